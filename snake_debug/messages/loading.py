MESSAGES = {
    "warning_prefix": ("warning:", "[경고]"),
    "stdin": ("standard input", "표준 입력"),
    "no_input": (
        "no input: name a file or a folder, or pipe a case in (give - to type one)",
        "입력이 없습니다. 파일이나 폴더를 지정하거나 파이프로 넘겨 주세요 (직접 입력하려면 - 지정)",
    ),
    "type_it": (
        "Type or paste the input, then press {keys} on an empty line.",
        "입력을 쓰거나 붙여넣은 뒤 빈 줄에서 {keys} 키를 누르세요.",
    ),
    "no_such_case": (
        "there is no case {number}: the input has {count:# case|# cases}, counted from 1",
        "{number}번 케이스는 없습니다. 입력에 있는 케이스는 {count}개이고 번호는 1부터입니다",
    ),
    "first_of_many": (
        "the input has {count:,} cases and this is the first; choose another with --case K",
        "입력에 있는 케이스 {count:,}개 중 첫 번째입니다. 다른 케이스는 --case K로 고르세요",
    ),
    "help_inputs": (
        "a file, a folder, or - for standard input (default: what is piped in)",
        "파일, 폴더 또는 표준 입력을 뜻하는 - (기본 파이프로 넘긴 입력)",
    ),
    "help_case": (
        "which of the input's cases (default: 1)",
        "입력의 몇 번째 케이스를 쓸지 (기본 1)",
    ),
}
