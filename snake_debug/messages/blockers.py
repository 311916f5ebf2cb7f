MESSAGES = {
    "reads_file": (
        "The input is read from a file. A judge gives it on standard input.",
        "입력을 파일에서 읽습니다. 채점기는 표준 입력으로 입력을 줍니다.",
    ),
    "writes_file": (
        "The program writes to a file. A judge reads only standard output.",
        "파일에 출력합니다. 채점기는 표준 출력만 읽습니다.",
    ),
    "extra_output": (
        "The program prints more than the answer. A judge wants the number alone.",
        "답 외의 내용도 출력합니다. 채점기에는 답 하나만 출력해야 합니다.",
    ),
    "extra_output_line": (
        "This prints more than the answer: {text}",
        "답 외의 내용을 출력합니다: {text}",
    ),
    "unflushed_exit": (
        "os._exit ends the program before its output is written, so a judge sees nothing. Use sys.exit.",
        "os._exit 때문에 출력이 나가기 전에 프로그램이 끝나서 채점기에는 아무것도 보이지 않습니다. sys.exit를 쓰세요.",
    ),
    "exit_code": (
        "The program ends with exit code {code}. A judge counts anything but 0 as a runtime error.",
        "종료 코드 {code:으로} 끝납니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 처리합니다.",
    ),
    "line_ends": (
        "The program needs Windows line ends (\\r\\n). A judge's lines end in \\n alone.",
        "Windows 줄바꿈(\\r\\n)이 있어야 동작합니다. 채점기의 입력은 줄이 \\n으로만 끝납니다.",
    ),
    "encoding": (
        "The file is not saved as UTF-8, so Python refuses to run it. Save it as UTF-8.",
        "파일이 UTF-8로 저장되어 있지 않아 Python이 실행을 거부합니다. UTF-8로 저장하세요.",
    ),
    "java_package": (
        "A judge cannot run a class in a package. Remove this line when you submit.",
        "채점기는 패키지 안의 클래스를 실행하지 못합니다. 제출할 때는 이 줄을 지우세요.",
    ),
    "java_class_name": (
        "The class is called {name}. A judge needs it to be called Main.",
        "클래스 이름이 {name}입니다. 제출할 때는 Main으로 바꾸세요.",
    ),
}
