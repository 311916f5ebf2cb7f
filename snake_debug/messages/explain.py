MESSAGES = {
    "help_got": (
        "what your program printed, or 'nothing' if it printed nothing or never ended",
        "내 프로그램의 출력 (출력이 없거나 끝나지 않으면 nothing)",
    ),
    "help_then": (
        "what it printed on the input that explain offered; repeat for each further one",
        "explain이 제안한 입력에서 나온 출력 (제안받을 때마다 덧붙입니다)",
    ),
    "help_all": (
        "show every pair of slips, and the slips whose game never ends",
        "실수 두 개의 조합과 게임이 끝나지 않는 실수까지 모두 보여 줍니다",
    ),
    "help_json": ("print JSON", "JSON으로 출력합니다"),
    "bad_got": (
        "expected a whole number or 'nothing', not '{text}'",
        "'{text}' 대신 정수 또는 nothing을 쓰세요",
    ),
    "no_question": (
        "'--then {printed}' answers no question: explain had no further input to offer",
        "제안할 입력이 더 없어서 '--then {printed}' 옵션을 쓸 곳이 없습니다",
    ),
    "progress": ("Trying pairs: {done}/{total}", "조합 확인 중: {done}/{total}"),
    "right": (
        "{answer} is the right answer for this input. To look for an input that your program gets wrong, run `snake-debug check PROGRAM`.",
        "{answer:은} 이 입력의 정답입니다. 반례를 찾으려면 `snake-debug check PROGRAM` 명령을 쓰세요.",
    ),
    "verdict": (
        "The answer is {answer}, and your program printed {got}.",
        "정답은 {answer}인데 내 프로그램은 {got:을} 출력했습니다.",
    ),
    "verdict_nothing": (
        "The answer is {answer}, and your program printed nothing.",
        "정답은 {answer}인데 내 프로그램은 아무것도 출력하지 않았습니다.",
    ),
    "outside_limits": (
        "This input is outside the judge's limits, where right programs disagree too. Your program may have no slip at all.",
        "이 입력은 문제의 제한을 벗어나서 맞는 프로그램끼리도 답이 다를 수 있습니다. 실수가 전혀 없을 수도 있습니다.",
    ),
    "singles": (
        "Slips that would do the same, likeliest first:",
        "같은 결과가 나오는 실수 (흔한 순서):",
    ),
    "pairs": ("Or two slips together:", "또는 실수 두 개의 조합:"),
    "only_pairs": (
        "No single slip would do the same, but two together would:",
        "실수 하나로는 이 결과가 나오지 않지만, 두 개가 겹치면 나옵니다:",
    ),
    "more_pairs": (
        "... and {count:# more pair|# more pairs} (--all lists them)",
        "... 그 밖에 {count}개 (--all 옵션으로 모두 보기)",
    ),
    "alternative": ("or, with the same output, {slips}", "또는 {slips} (출력이 같음)"),
    "none": (
        "No known slip, and no pair of them, would do the same. `snake-debug check PROGRAM` runs your code and finds where it leaves the rules.",
        "알려진 실수 하나나 두 개로는 이 결과가 나오지 않습니다. `snake-debug check PROGRAM` 명령은 코드를 직접 실행해서 규칙과 달라지는 곳을 찾아 줍니다.",
    ),
    "cut_off": (
        "Cut off, as the game never ends: {slips}",
        "게임이 끝나지 않아 중단한 실수: {slips}",
    ),
    "question": (
        "To tell them apart, run your program on this input, whose answer is {answer}:",
        "어느 쪽인지 가리려면 프로그램에 이 입력을 넣어 보세요. 정답은 {answer}입니다.",
    ),
    "it_prints": ("Prints", "출력"),
    "points_to": ("Slip", "실수"),
    "nothing": ("nothing", "없음"),
    "then": (
        "Add `--then NUMBER` with what it prints, and the list narrows.",
        "나온 값을 `--then 값` 꼴로 덧붙이면 후보가 좁혀집니다.",
    ),
    "compare": (
        "Watch it beside the right game: `snake-debug INPUT --compare {slips}`",
        "정답 게임과 나란히 보기: `snake-debug INPUT --compare {slips}`",
    ),
}
