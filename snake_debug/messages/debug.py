MESSAGES = {
    "needs_terminal": (
        "the app needs a terminal. For scripts, use the solve, trace, show or check command",
        "앱을 열려면 터미널이 필요합니다. 스크립트에서는 solve, trace, show, check 명령을 쓰세요",
    ),
    "help_inputs": (
        "input files, folders or - for standard input, and your program's source file",
        "입력 파일, 폴더, 표준 입력(-), 그리고 내 프로그램의 소스 파일",
    ),
    "help_tick": ("open at this second", "이 시각(초)에서 엽니다"),
    "help_break": (
        "set a breakpoint and open at its first hit, e.g. 'length >= 2'",
        "중단 조건을 걸고 처음 걸리는 시각에서 엽니다. 예: 'length >= 2'",
    ),
    "help_compare": (
        "show the game with these slips beside the judge's, e.g. turn-early",
        "이 실수가 있는 게임을 정답과 나란히 보여 줍니다. 예: turn-early",
    ),
    "help_dialect": (
        "the rules to judge the program by (default: those of the inputs, else baekjoon)",
        "프로그램을 채점할 규칙 (기본 입력의 규칙, 입력이 없으면 baekjoon)",
    ),
    "help_budget": (
        "the most time for each check of the program (default: 30), and for each search for an edit",
        "프로그램을 한 번 채점하는 데(기본 30), 그리고 수정안을 한 번 찾는 데 쓸 최대 시간",
    ),
    "two_programs": (
        "give one program at a time, not both {first} and {second}",
        "프로그램은 한 번에 하나만 열 수 있습니다 ({first}, {second})",
    ),
    "no_such_second": (
        "there is no second {second}: this game runs from second 0 to {last}",
        "{second}초는 없습니다. 이 게임은 0초부터 {last}초까지입니다",
    ),
    "help_json": ("print one JSON object a line", "한 줄에 JSON 객체 하나씩 출력합니다"),
    "help_board": ("add the board of each second", "매초의 보드도 출력합니다"),
    "help_slip": (
        "play with these slips, e.g. turn-early",
        "이 실수가 있는 게임을 봅니다. 예: turn-early",
    ),
    "help_where": (
        "keep the seconds where this holds, e.g. '\"apple\" in events'",
        "이 조건이 맞는 시각만 출력합니다. 예: '\"apple\" in events'",
    ),
    "help_show_tick": ("the second to show (default: the last)", "보여 줄 시각(초) (기본 마지막)"),
    "show_heading": ("Second {second} of {last}", "{second}초 (전체 {last}초)"),
    "help_whole": (
        "print all of a large board and of a long snake",
        "큰 보드와 긴 뱀도 줄이지 않고 전부 출력합니다",
    ),
    "cropped": (
        "(the part of the {size}x{size} board around the head; --whole prints all of it)",
        "({size}x{size} 보드 중 머리 주변입니다. 전부 보려면 --whole)",
    ),
    "tail_to_head": ("(tail to head)", "(꼬리부터 머리까지)"),
    "several_cases": (
        "the text holds {count} cases; parse_all reads them all",
        "케이스가 {count}개 있습니다. 모두 읽으려면 parse_all을 쓰세요",
    ),
    "slip_prints": (
        "with these slips a program prints {answer}",
        "이 실수가 있는 프로그램의 출력: {answer}",
    ),
    "slip_endless": (
        "with these slips the game never ends; it was cut off after second {second}",
        "이 실수가 있으면 게임이 끝나지 않아 {second}초에서 중단했습니다",
    ),
    "list_cut": ("(--whole prints the whole snake)", "(뱀을 전부 보려면 --whole)"),
}
