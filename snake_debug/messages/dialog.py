MESSAGES = {
    "move": ("move", "이동"),
    "choose": ("choose", "선택"),
    "ok": ("OK", "확인"),
    "close": ("close", "닫기"),
    "cancel": ("Cancel", "취소"),
    "help": ("Keys: choose one to run it", "단축키 (골라서 바로 실행할 수 있습니다)"),
    "number_up_to": (
        "Type a whole number from 0 to {most}.",
        "0부터 {most}까지의 정수를 입력하세요.",
    ),
    "scroll": ("scroll", "스크롤"),
}
