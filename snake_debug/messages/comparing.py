MESSAGES = {
    "never_ends": ("the game never ends.", "게임이 끝나지 않습니다."),
    "prints": ("prints {answer}.", "{answer:을} 출력합니다."),
    "diverges_at": ("It first differs at second {second}.", "{second}초에서 처음 달라집니다."),
    "smallest_name": ("smallest input", "가장 작은 입력"),
    "no_smallest": (
        "No small input is known that exposes this.",
        "이 실수가 드러나는 작은 입력을 찾지 못했습니다.",
    ),
    "already_right": (
        "{got} is the right answer for this input. To search for a failing one, run: snake-debug snake.py",
        "{got:은} 이 입력의 정답입니다. 반례를 찾으려면 `snake-debug 내풀이.py` 명령을 쓰세요.",
    ),
    "ask_got": (
        "The answer is {answer}. What did your program print?",
        "정답은 {answer}입니다. 내 프로그램은 무엇을 출력했나요?",
    ),
    "ask_next": (
        "What does your program print on this input?",
        "이 입력에서 내 프로그램은 무엇을 출력하나요?",
    ),
    "choose": (
        "Compare the judge's game (answer {answer}) with a slip",
        "정답 게임({answer}초)과 비교할 실수",
    ),
    "gives": ("prints {answer}", "출력 {answer}"),
    "rule": ("The rule:", "규칙:"),
    "look": ("To check:", "살펴볼 곳:"),
    "narrow": (
        "Tell them apart: type what your program prints on a small input...",
        "작은 입력에서 나온 내 출력으로 후보 좁히기...",
    ),
    "copy_question": ("Copy that input", "그 입력 복사"),
    "would_print": ("would print", "예상 출력"),
    "searching": (
        "{count} found so far; still searching...",
        "지금까지 {count}개를 찾았습니다. 계속 찾는 중...",
    ),
    "fitting": (
        "{count:# explanation fits|# explanations fit} {runs:# run|# runs}, likeliest first. Choose one to watch it.",
        "실행 결과 {runs}개와 맞는 후보가 {count}개입니다 (흔한 순서). 고르면 나란히 보여 줍니다.",
    ),
    "none": (
        "No known slip, and no pair of them, would do the same. To have your code traced, run: snake-debug snake.py",
        "알려진 실수 하나나 두 개로는 이 결과가 나오지 않습니다. 코드를 직접 따라가려면 `snake-debug 내풀이.py` 명령을 쓰세요.",
    ),
}
