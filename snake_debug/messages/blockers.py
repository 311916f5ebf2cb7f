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
        "More than the answer is printed, such as: {text}",
        "답 외의 것도 출력합니다. 예: '{text}'",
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
        "A judge cannot run a class in a package. Remove the package line when you submit.",
        "채점기는 패키지 안의 클래스를 실행하지 못합니다. 제출할 때는 package 줄을 지우세요.",
    ),
    "java_class_name": (
        "The class is called {name}. A judge needs it to be called Main.",
        "클래스 이름이 {name}입니다. 제출할 때는 Main으로 바꾸세요.",
    ),
    "undefined_behaviour": (
        "This is undefined behaviour, so the result may differ on the judge.",
        "정의되지 않은 동작이어서 채점기에서는 결과가 다를 수 있습니다.",
    ),
    "imports_file": (
        "The program needs {name}, a file of yours. A judge gets only the one file, so copy that code into it.",
        "내 컴퓨터에 있는 {name} 파일이 필요합니다. 채점기에는 파일 하나만 제출하므로 그 코드를 이 파일로 옮기세요.",
    ),
    "maybe_uninitialised": (
        "The compiler warns that {name} may be read before it is given a value.",
        "{name}에 값을 넣기 전에 읽을 수 있다고 컴파일러가 경고합니다.",
    ),
    "missing_return": (
        "The compiler warns that a function can end without returning a value.",
        "값을 반환하지 않고 끝날 수 있는 함수가 있다고 컴파일러가 경고합니다.",
    ),
    "windows_header": (
        "The judge has no {name}. Remove its line, and include the standard headers that you use.",
        "채점기에는 {name} 헤더가 없습니다. 그 줄을 지우고 필요한 표준 헤더를 include하세요.",
    ),
    "windows_function": (
        "The judge's compiler has no {name}. Write {standard} instead.",
        "채점기의 컴파일러에는 {name:이} 없습니다. 대신 {standard:을} 쓰세요.",
    ),
    "windows_call": (
        "The judge's compiler has no {name}. Remove the call.",
        "채점기의 컴파일러에는 {name} 함수가 없습니다. 그 호출을 지우세요.",
    ),
    "void_main": (
        "The judge's compiler needs int main, which returns 0.",
        "채점기의 컴파일러에서는 main의 반환형이 int여야 하고 0을 반환해야 합니다.",
    ),
    "name_clash": (
        "The name {name} clashes with the standard library under the judge's g++, although Visual Studio accepts it. Rename it, say to my_{name}.",
        "이름 {name:은} Visual Studio에서는 괜찮아도 채점기의 g++에서는 표준 라이브러리와 겹칩니다. my_{name} 같은 다른 이름으로 바꾸세요.",
    ),
    "cpp_as_c": (
        "This is C++ in a .c file. Submit it as C++, and name the file .cpp.",
        ".c 파일에 C++ 코드가 들어 있습니다. 확장자를 .cpp로 바꾸고 C++로 제출하세요.",
    ),
    "newer_java": (
        "Baekjoon's Java {judges} does not compile this: {what}. It needs a newer Java.",
        "백준의 Java {judges}에서는 컴파일되지 않습니다: {what}. 더 높은 버전의 Java가 필요한 코드입니다.",
    ),
    "newer_java_known": (
        "Baekjoon's Java {judges} does not compile this: {what}. The program compiles with Java {release}.",
        "백준의 Java {judges}에서는 컴파일되지 않습니다: {what}. 이 프로그램은 Java {release}에서 컴파일됩니다.",
    ),
    "new_main": (
        "Only Java 25 and later start this form of main. Baekjoon's Java {judges} needs public static void main(String[] args) in a class Main.",
        "이런 형태의 main은 Java 25부터 실행됩니다. 백준의 Java {judges}에서는 Main 클래스 안에 public static void main(String[] args)가 있어야 합니다.",
    ),
    "test_count": (
        "The program reads a count of tests first, but this problem's input is one case and starts with N. The logic was judged with a 1 put before each case.",
        "테스트 개수를 먼저 읽지만, 이 문제의 입력은 케이스 하나이고 N으로 시작합니다. 풀이는 케이스마다 맨 앞에 1을 붙여서 채점했습니다.",
    ),
    "function": (
        "The judge calls no function: it gives the case on standard input, and reads what is printed. The logic was judged by calls such as {call}",
        "채점기는 함수를 호출하지 않습니다. 표준 입력으로 케이스를 주고 출력을 읽습니다. 풀이는 다음과 같이 호출해서 채점했습니다: {call}",
    ),
    "function_from_zero": (
        "The judge calls no function: it gives the case on standard input, and reads what is printed. It also numbers the apples from 1, and this function needs them from 0. The logic was judged by calls such as {call}",
        "채점기는 함수를 호출하지 않습니다. 표준 입력으로 케이스를 주고 출력을 읽습니다. 또 채점기의 사과 좌표는 1부터인데 이 함수는 0부터 세는 좌표가 필요합니다. 풀이는 다음과 같이 호출해서 채점했습니다: {call}",
    ),
    "no_main": (
        "The program has no main, so a judge cannot start it. The logic was judged by calling {name}.",
        "main이 없어서 채점기가 실행하지 못합니다. 풀이는 {name} 함수를 호출해서 채점했습니다.",
    ),
}
