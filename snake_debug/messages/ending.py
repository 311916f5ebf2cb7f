MESSAGES = {
    "crashed": (
        "snake-debug itself has crashed. This is not your program's fault.",
        "snake-debug에 에러가 생겨 종료했습니다. 내 프로그램의 잘못이 아닙니다.",
    ),
    "game": ("game", "게임"),
    "rescued": (
        "Your unsaved work on {name} is kept in {path}",
        "저장하지 않은 내용({name})을 다음 파일에 보관했습니다: {path}",
    ),
    "not_rescued": (
        "Your unsaved work on {name} could not be written to any folder. Here it is:",
        "저장하지 않은 내용({name})을 어느 폴더에도 쓸 수 없어 아래에 출력합니다:",
    ),
}
