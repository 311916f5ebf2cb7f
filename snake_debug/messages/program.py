MESSAGES = {
    "missing": ("{path}: there is no such file", "{path}: 파일이 없습니다"),
    "folder": (
        "{path} is a folder. Name the program's source file",
        "{path}: 폴더입니다. 프로그램의 소스 파일을 지정하세요",
    ),
    "unreadable": ("cannot read {path}: {reason}", "{path}: 파일을 읽을 수 없습니다 ({reason})"),
    "unknown_suffix": (
        "{path} is not a source file that can be run ({known}). For another language, use --command",
        "{path}: 실행할 수 있는 소스 파일({known})이 아닙니다. 다른 언어는 --command를 쓰세요",
    ),
    "too_large": (
        "{path} is over {most} MB, too large for a solution",
        "{path}: {most} MB를 넘어 풀이 코드로 보기에는 너무 큽니다",
    ),
    "binary": (
        "{path} is not text. To judge a compiled program, use --command",
        "{path}: 텍스트 파일이 아닙니다. 컴파일된 프로그램은 --command로 채점하세요",
    ),
    "unknown_encoding": (
        "{path}: its encoding is not UTF-8, UTF-16, CP949 or Windows-1252, or it mixes two of them. Save it as UTF-8",
        "{path}: 인코딩이 UTF-8, UTF-16, CP949, Windows-1252가 아니거나 두 가지가 섞여 있습니다. UTF-8로 저장하세요",
    ),
    "none_inside": (
        "{path} holds no whole program: no code in it both reads the input and prints. For a language other than Python, C, C++, Java and JavaScript, use --command",
        "{path}: 입력을 읽고 답을 출력하는 완성된 프로그램이 없습니다. Python, C, C++, Java, JavaScript 이외의 언어는 --command를 쓰세요",
    ),
    "several": (
        "{path} holds {count} programs. Name one: {choices}",
        "{path}에 프로그램이 {count}개 있습니다. 하나를 지정하세요: {choices}",
    ),
    "no_such_number": (
        "{path} has no program {number}: it holds {count:# program|# programs}, counted from 1",
        "{path}에 {number}번 프로그램은 없습니다. 프로그램은 {count}개이고 번호는 1부터입니다",
    ),
    "not_a_notebook": (
        "{path} is not a Jupyter notebook: it has no list of cells",
        "{path}: 셀 목록이 없어 Jupyter 노트북으로 읽을 수 없습니다",
    ),
    "broken_notebook": (
        "{path}, line {line}: the notebook's JSON is broken here",
        "{path} {line}번째 줄: 노트북의 JSON이 깨져 있습니다",
    ),
    "tangled_notebook": (
        "{path}: its programs share so many cells that together they pass {most:,} lines. Copy the one to check into a file of its own",
        "{path}: 여러 프로그램이 같은 셀을 함께 써서 모두 합치면 {most:,}줄을 넘습니다. 채점할 프로그램만 따로 파일로 옮기세요",
    ),
    # It stands for the number in "line {line}" and "{line}번째 줄".
    "in_cell": ("{line} of cell {cell}", "{cell}번째 셀 {line}"),
    "at_lines": ("lines {first}-{last}", "{first}~{last}번째 줄"),
    "at_cell": ("cell {first}", "{first}번째 셀"),
    "at_cells": ("cells {first}-{last}", "{first}~{last}번째 셀"),
    "open_quote": (
        "a quote is not closed in the command: {command}",
        "명령의 따옴표가 닫히지 않았습니다: {command}",
    ),
    "empty_command": ("the command is empty", "명령이 비어 있습니다"),
    "shell_operator": (
        "the command runs without a shell, so '{operator}' has no meaning. Give only the command that starts the program",
        "명령은 셸 없이 실행되므로 '{operator}' 기호를 쓸 수 없습니다. 프로그램을 실행하는 명령만 적으세요",
    ),
    "batch_argument": (
        "a batch file cannot be given '{word}' unchanged, since it holds a quote, a % or a line break",
        "'{word}': 큰따옴표, %, 줄바꿈이 들어 있어 배치 파일에 그대로 넘길 수 없습니다",
    ),
    "cannot_start": (
        "cannot start {command}: {reason}",
        "{command}: 실행할 수 없습니다 ({reason})",
    ),
    "tool_setting": (
        "{variable} names '{tool}', which was not found",
        "{variable}에 지정한 '{tool}' 프로그램을 찾을 수 없습니다",
    ),
    "needs_compiler": (
        "{tool} was not found. Install it with `{command}`, or name a compiler in {variable}. A program that you have built yourself can be judged with --command",
        "{tool:을} 찾을 수 없습니다. `{command}` 명령으로 설치하거나 {variable}에 컴파일러를 지정하세요. 직접 빌드한 프로그램은 --command로 채점할 수 있습니다",
    ),
    "needs_jdk": (
        "no working javac was found. Install a JDK ({install}), or set JAVA_HOME",
        "실행되는 javac를 찾을 수 없습니다. JDK를 설치하거나({install}) JAVA_HOME을 지정하세요",
    ),
    "needs_node": (
        "node was not found. Install Node.js ({install}), or name it in SNAKE_DEBUG_NODE",
        "node를 찾을 수 없습니다. Node.js를 설치하거나({install}) SNAKE_DEBUG_NODE에 지정하세요",
    ),
    "slow_build": (
        "the compiler ran out of time or memory",
        "컴파일러가 시간 또는 메모리 한도를 넘었습니다",
    ),
    "changes_files": (
        "{where} would delete, move or overwrite a file, or start another program, so it is not run. A check redirects a program's files and runs it thousands of times, which could destroy yours. Take that out, or run it unchanged with --command",
        "{where}에서 파일을 지우거나 옮기거나 덮어쓰려 하거나 다른 프로그램을 띄우려 해서 실행하지 않습니다. 채점할 때는 파일 입출력을 다른 곳으로 돌린 채 수천 번 실행하므로 내 파일을 잃을 수 있습니다. 그 부분을 지우거나, --command로 그대로 실행하세요",
    ),
    "line_of": (
        "line {line} of {name}",
        "{name}의 {line}번째 줄",
    ),
}
