MESSAGES = {
    "cases": ("Cases", "케이스 목록"),
    "column_answer": ("answer", "정답"),
    "column_stated": ("stated", "예제 출력"),
    "warning_count": ("{count:# warning|# warnings}", "경고 {count}개"),
    "broken": ("cannot be read", "읽을 수 없음"),
    "new_input": ("Type or paste an input...", "입력을 직접 쓰거나 붙여넣기..."),
    "paste_anywhere": (
        "You can also paste at any time: a blog post, a comment, several cases at once.",
        "아무 때나 붙여넣어도 됩니다. 블로그 글, 주석, 여러 케이스도 그대로 읽습니다.",
    ),
    "welcome": (
        "Pick a sample to step through, or paste an input of your own.",
        "예제를 골라 1초씩 살펴보거나, 가지고 있는 입력을 붙여넣으세요.",
    ),
    "welcome_program": ("To find the bug in your program, run:", "내 프로그램의 버그를 찾으려면:"),
    "welcome_command": ("snake-debug snake.py", "snake-debug 내풀이.py"),
    "pasted_name": ("pasted {number}", "붙여넣기 {number}"),
    "pasted": (
        "Opened {count:# pasted case|# pasted cases}.",
        "붙여넣은 케이스 {count}개를 열었습니다.",
    ),
    "edited_copy": ("{name} (your edits)", "{name} (편집본)"),
    "reloaded": (
        "{name} changed on disk and was read again.",
        "{name} 파일이 바뀌어 다시 읽었습니다.",
    ),
    "reloaded_kept": (
        "{name} changed on disk. Your edits are kept here; the new version is in the case list.",
        "{name} 파일이 바뀌었습니다. 편집한 내용은 그대로 두고, 새 내용은 케이스 목록에 넣었습니다.",
    ),
    "not_reloaded": (
        "The file changed but cannot be read, so this is its last good version. {problem}",
        "바뀐 파일을 읽을 수 없어 이전 내용을 보여 줍니다. {problem}",
    ),
    "one_case": (
        "a second case starts here. To open several, close the editor and paste them",
        "여기서 두 번째 케이스가 시작됩니다. 여러 개를 열려면 편집기를 닫고 붙여넣으세요",
    ),
    "empty": (
        "Type or paste an input: N, the number of apples and their cells, then the number of turns and their lines. The game replays as you type.",
        "입력을 쓰거나 붙여넣으세요. N, 사과의 개수와 위치, 방향 전환 횟수와 내용 순서입니다. 쓰는 대로 바로 재생됩니다.",
    ),
    "at_line": ("Line {line}:", "{line}번째 줄:"),
    "last_good": (
        "(The board shows the last good input.)",
        "(보드는 마지막 정상 입력 기준입니다.)",
    ),
    "fix_first": (
        "The input has an error. Fix it in the editor, or undo, first.",
        "입력에 에러가 있습니다. 먼저 편집기에서 고치거나 되돌리세요.",
    ),
    "no_apple_on_start": (
        "The judge puts no apple on the start cell.",
        "시작 칸에는 사과를 놓을 수 없습니다.",
    ),
    "no_turn_at_zero": (
        "The first possible turn is after second 1. Step forwards first.",
        "방향 전환은 1초가 끝난 뒤부터 할 수 있습니다. 먼저 앞으로 이동하세요.",
    ),
    "save_as": ("Save the input as", "입력을 저장할 파일"),
    "saved": ("Saved {path}.", "저장했습니다: {path}"),
    "replace": ("{path} already exists.", "{path} 파일이 이미 있습니다."),
    "do_replace": ("Replace it", "덮어쓰기"),
    "holds_more": (
        "{path} holds more than one bare case, which saving would destroy. Choose another name.",
        "{path} 파일에는 케이스 하나 말고도 다른 내용이 있어 저장하면 사라집니다. 다른 이름을 쓰세요.",
    ),
    "copied": ("Copied.", "복사했습니다."),
    "copy_sent": (
        "Sent to the terminal's clipboard. If it does not paste, save it instead.",
        "터미널 클립보드로 보냈습니다. 붙여넣어지지 않으면 파일로 저장하세요.",
    ),
    "unsaved": ("Unsaved edits: {names}", "저장하지 않은 편집이 있습니다: {names}"),
    "quit_save": ("Save...", "저장..."),
    "quit_back": ("Go back", "돌아가기"),
    "quit_quit": ("Quit without saving", "저장하지 않고 종료"),
    "column_yours": ("yours", "내 출력"),
}
