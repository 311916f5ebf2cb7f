MESSAGES = {
    "key": ("The call stack, with arguments", "호출 스택과 인자 보기"),
    "key_close": ("Back to the running function", "실행 중인 함수로 돌아가기"),
    "bar": ("stack", "스택"),
    "bar_close": ("back", "돌아가기"),
    "title": (
        "Call stack: choose a call to see its variables",
        "호출 스택: 호출을 고르면 그 변수를 보여 줍니다",
    ),
    "top_level": ("(top level)", "(함수 밖)"),
    "line": ("line {line}", "{line}번째 줄"),
    "left_out": ("{count:# call|# calls} in between", "그 사이의 호출 {count:,}개"),
    "waiting": (
        "This caller, {count:# call|# calls} up, waits on line {line}. Esc goes back to the running function.",
        "{count:,}단계 위에서 호출한 함수입니다. {line}번째 줄에서 호출이 끝나기를 기다립니다. Esc를 누르면 실행 중인 함수로 돌아갑니다.",
    ),
    "variables": ("In {name}()", "{name}()의 변수"),
    "variables_then": ("In {name}(), as it called", "{name}(), 호출할 때의 값"),
}
