"""What the user's program printed."""

MESSAGES = {
    "title": ("Your output", "내 프로그램의 출력"),
    "heading": ("What your program printed:", "내 프로그램이 출력한 내용:"),
    "heading_part": (
        "What your program printed ({shown} of {count:,} lines):",
        "내 프로그램이 출력한 내용 ({count:,}줄 중 {shown}줄):",
    ),
    "at_second": ("second {second}, line {line}", "{second}초, {line}번째 줄"),
    "at_line": ("line {line}", "{line}번째 줄"),
    "nothing_yet": ("Nothing so far.", "아직 없습니다."),
    "choose": ("Go to the step that printed a line", "출력한 순간으로 이동"),
    "left_out": ("({count:,} lines are left out)", "({count:,}줄 생략)"),
    "in_second": ("second {second}", "{second}초"),
}
