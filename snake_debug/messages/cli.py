MESSAGES = {
    "error_prefix": ("error:", "[에러]"),
    "usage_error": (
        "{problem} (see {command} --help)",
        "{problem} ({command} --help 참고)",
    ),
    "bad_language": (
        "--lang takes en or ko, not '{code}'",
        "--lang에는 '{code}' 대신 en 또는 ko를 쓰세요",
    ),
    "not_a_number": (
        "expected a whole number, not '{text}'",
        "'{text}' 대신 0 이상의 정수를 쓰세요",
    ),
    "commands": ("commands (each has its own --help):", "명령 (명령마다 --help가 있습니다):"),
    "help_lang": ("the interface's language", "화면에 쓸 언어"),
    "help_version": ("show the version", "버전을 보여 줍니다"),
    "about_debug": (
        "Step through a Snake (Baekjoon 3190) game, or find where your program goes wrong.",
        "뱀(백준 3190) 게임을 1초씩 살펴보고, 내 프로그램이 어디서 틀리는지 찾습니다.",
    ),
    "about_solve": ("Print each case's answer.", "케이스마다 정답을 출력합니다."),
    "about_trace": ("Print one row for each second.", "매초의 상태를 한 줄씩 출력합니다."),
    "about_show": (
        "Print the board and the state at one second.",
        "특정 시각의 보드와 상태를 출력합니다.",
    ),
    "about_explain": (
        "List the slips that give a wrong answer.",
        "그 오답이 나올 수 있는 실수를 찾아 줍니다.",
    ),
    "about_play": ("Play the game yourself.", "게임을 직접 해 봅니다."),
    "about_export": ("Save a picture or an animation.", "그림이나 애니메이션으로 저장합니다."),
    "about_check": (
        "Judge your program and find the smallest input that breaks it.",
        "내 프로그램을 채점하고 가장 작은 반례를 찾습니다.",
    ),
    "about_diff": (
        "Show the second and the line where your program leaves the rules.",
        "내 프로그램이 규칙과 달라지는 시각과 줄을 보여 줍니다.",
    ),
}
