MESSAGES = {
    "input": ("the failing input", "틀리는 입력"),
    "second": ("the wrong second", "틀리는 시각"),
    "slip": ("the kind of mistake", "실수의 종류"),
    "line": ("the line", "살펴볼 줄"),
    "edit": ("the edit", "수정안"),
    "help": (
        "how much to tell: input, second, slip, line (default) or edit. Each includes those before it",
        "어디까지 알려 줄지 정합니다. input(입력), second(시각), slip(실수), line(줄, 기본), edit(수정안) 순이고 앞 단계를 포함합니다",
    ),
    "with_fix": (
        "--fix means --reveal edit, so it does not go with --reveal {word}",
        "--fix는 --reveal edit과 같은 뜻이라 --reveal {word} 옵션과 함께 쓸 수 없습니다",
    ),
    "more": (
        "For the next hint, {name}, run this with --reveal {word}.",
        "다음 힌트({name})를 보려면 --reveal {word} 옵션으로 실행하세요.",
    ),
    "key": ("(f gives the next hint)", "(f 키: 다음 힌트)"),
    "wrong": ("Wrong in second {second}.", "{second}초에 틀립니다."),
    "wrong_by": ("Wrong by second {second}.", "늦어도 {second}초에는 틀립니다."),
    "heading": ("Hint {number}: {name}", "힌트 {number}: {name}"),
    "button": ("Next hint: {name}", "다음 힌트: {name}"),
    "withheld": (
        "That is in a later hint. The f key gives the next.",
        "다음 힌트에서 알려 줍니다. f 키를 누르세요.",
    ),
}
