MESSAGES = {
    "variables": ("Variables", "변수"),
    "all_variables": ("all", "전체"),
    "loading": ("Fetching the values...", "값을 가져오는 중..."),
    "no_variables": ("No variable exists yet.", "아직 만들어진 변수가 없습니다."),
    "step_of": ("step {step:,}/{count:,}", "{step:,}/{count:,}단계"),
    "choose_variable": (
        "Variables at this line",
        "이 줄의 변수",
    ),
    "role_snake": ("snake", "뱀"),
    "role_clock": ("clock", "시각"),
    "role_direction": ("direction", "방향"),
    "role_apples": ("apples", "사과"),
    "role_grid": ("board", "보드"),
    "searching": (
        "Looking for the last change of {name}...",
        "{name} 값을 마지막으로 바꾼 줄을 찾는 중...",
    ),
    "changed_here": (
        "Line {line} last changed {name}.",
        "{name} 값을 마지막으로 바꾼 곳은 {line}번째 줄입니다.",
    ),
    "never_changed": ("No earlier line changed {name}.", "이전에 {name} 값을 바꾼 줄은 없습니다."),
    "at_start": ("This is the first line that ran.", "가장 먼저 실행된 줄입니다."),
    "at_end": ("This is the last line that was recorded.", "기록된 마지막 줄입니다."),
    "ask_break": ("Set or clear the breakpoint on line", "중단점을 걸거나 풀 줄 번호"),
    "line_up_to": (
        "Type a line number from {first} to {last}.",
        "{first}부터 {last}까지의 줄 번호를 입력하세요.",
    ),
    "never_runs": (
        "Line {line} never runs on this input.",
        "이 입력에서 {line}번째 줄은 실행되지 않습니다.",
    ),
    "no_later_break": (
        "No breakpoint is reached after this line.",
        "이후에는 걸리는 중단점이 없습니다.",
    ),
    "no_earlier_break": (
        "No breakpoint is reached before this line.",
        "이전에는 걸리는 중단점이 없습니다.",
    ),
    "ask_hints": (
        "What was recognised in your program. Correct it here",
        "내 프로그램에서 알아낸 내용 (여기서 고칠 수 있습니다)",
    ),
    "hints_help": (
        "For example: snake=body head=first origin=0 axes=swapped clock=t grid=none. Whatever you leave out is found again.",
        "예: snake=body head=first origin=0 axes=swapped clock=t grid=none. 적지 않은 것은 다시 찾습니다.",
    ),
    "at_second": ("Second {second}:", "[{second}초]"),
    "by_second": ("By second {second}:", "[늦어도 {second}초]"),
    "link_here": ("{name} gets its value {value} here.", "여기서 {name} 값이 {value:이} 됩니다."),
    "suspect_here": (
        "A small edit here makes every case pass. f shows it, and ! the first wrong second.",
        "여기를 조금 고치면 모든 케이스를 통과합니다. f 키는 수정안을, ! 키는 처음 틀린 시각을 보여 줍니다.",
    ),
    "suspect_among": (
        "Small edits here and elsewhere make every case pass. f shows them, and ! the first wrong second.",
        "여기와 다른 곳을 조금 고치면 모든 케이스를 통과합니다. f 키는 수정안을, ! 키는 처음 틀린 시각을 보여 줍니다.",
    ),
    "step_here": (
        "A small edit here mends the first bug, though not the whole program. f looks for the edits, and ! shows the first wrong second.",
        "여기를 조금 고치면 첫 번째 버그는 없어지지만 아직 통과하지는 못합니다. f 키는 수정안을 찾고, ! 키는 처음 틀린 시각을 보여 줍니다.",
    ),
    "missing_here": (
        "A statement is missing beside this line. f shows it, and ! the first wrong second.",
        "이 줄 근처에 빠진 문장이 있습니다. f 키는 수정안을, ! 키는 처음 틀린 시각을 보여 줍니다.",
    ),
}
