"""Failures that are no fault of the user's program."""

MESSAGES = {
    "own_fault": (
        "snake-debug itself failed, not your program: {error} at {where}",
        "내 프로그램이 아니라 snake-debug에서 에러가 났습니다 ({where}, {error})",
    ),
    "refused": (
        "this computer failed, not your program: {reason}",
        "내 프로그램이 아니라 이 컴퓨터의 문제입니다 ({reason})",
    ),
    "refused_file": (
        "this computer cannot use {path}: {reason}",
        "이 컴퓨터에서 {path} 경로를 쓸 수 없습니다 ({reason})",
    ),
}
