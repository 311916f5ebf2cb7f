MESSAGES = {
    "help_program": (
        "your solution in Python, C, C++, Java or JavaScript; or several, or a folder of them",
        "채점할 풀이 (Python, C, C++, Java, JavaScript). 여러 개나 폴더도 됩니다",
    ),
    "help_inputs": (
        "your own cases, tried after the samples: a file, a folder, or - for standard input",
        "예제 다음에 채점할 내 케이스: 파일, 폴더, 또는 표준 입력을 뜻하는 -",
    ),
    "help_command": (
        "the command that starts a program in any language, in place of PROGRAM",
        "PROGRAM 대신, 다른 언어로 쓴 프로그램을 실행하는 명령",
    ),
    "help_fix": (
        "also look for a small edit that makes the program pass; the same as --reveal edit",
        "프로그램을 통과시키는 수정안도 찾습니다 (--reveal edit과 같음)",
    ),
    "help_save": ("write the counter-example to a new file", "반례를 새 파일로 저장합니다"),
    "help_seed": (
        "another seed gives other random games (default: 0)",
        "시드를 바꾸면 다른 무작위 게임으로 채점합니다 (기본 0)",
    ),
    "help_budget": (
        "the most time to take in all, with --fix too (default: 30 for the check, and a fixed amount of work for the search)",
        "--fix까지 합쳐서 쓸 최대 시간 (기본: 채점은 30초, 수정안 탐색은 정해진 작업량만큼)",
    ),
    "help_json": (
        "print one JSON object for each program",
        "프로그램마다 JSON 객체 하나로 출력합니다",
    ),
    "no_budget": ("at least 1 second is needed", "1초 이상이어야 합니다"),
    "no_program": (
        "name the program to judge, as in: snake-debug check snake.py",
        "snake-debug check snake.py처럼 채점할 프로그램을 지정하세요",
    ),
    "program_and_command": (
        "give either {path} or --command, not both",
        "프로그램 파일({path})과 --command 중 하나만 지정하세요",
    ),
    "idle_pipe": (
        "nothing came on standard input, so it is not read. To wait for it, give - as INPUT",
        "표준 입력으로 들어온 것이 없어 읽지 않습니다. 기다리려면 INPUT 자리에 - 기호를 쓰세요",
    ),
    "fixing": (
        "Looking for a fix: {tried:,} edits tried, {percent}% of the search...",
        "수정안을 찾는 중: {tried:,}개 시도, {percent}% 진행...",
    ),
    "verifying": (
        "One of {tried:# edit|# edits} looks right; running the whole check on it...",
        "수정안 {tried:,}개 중 하나가 유력해 전체 채점 중입니다...",
    ),
    "tracing": ("Following the program line by line...", "프로그램을 한 줄씩 따라가는 중..."),
    "saved": ("Saved the counter-example as {path}", "반례를 저장했습니다: {path}"),
    "input": ("Input", "입력"),
    "board": ("The judge's game at second {second:,}", "정답 게임의 {second:,}초"),
    "long_input": (
        "The input has {count} lines. To get all of it, add --save FILE.",
        "입력은 모두 {count}줄입니다. 전체를 보려면 --save FILE 옵션을 붙이세요.",
    ),
    "also_rejected": (
        "A judge would also reject this:",
        "제출하기 전에 다음도 고쳐야 합니다:",
    ),
}
