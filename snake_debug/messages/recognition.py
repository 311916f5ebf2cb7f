MESSAGES = {
    "snake_head_last": ("snake: {name}, head last", "뱀 {name}(머리는 맨 뒤)"),
    "snake_head_first": ("snake: {name}, head first", "뱀 {name}(머리는 맨 앞)"),
    "snake_cells": ("snake: {name}", "뱀 {name}"),
    "snake_grid": ("snake: the marks on {name}", "뱀 {name}에 표시한 칸"),
    "snake_head": ("snake: only its head, {name}", "뱀의 머리만 {name}"),
    "head": ("head: {name}", "머리 {name}"),
    "length": ("length: {name}", "길이 {name}"),
    "end": ("its end: {name}", "끝 위치 {name}"),
    "tail": ("tail's index: {name}", "꼬리 인덱스 {name}"),
    "axes_normal": ("cells: (row, column) from {origin}", "좌표 (행,열) {origin}부터"),
    "axes_swapped": ("cells: (column, row) from {origin}", "좌표 (열,행) {origin}부터"),
    "clock": ("clock: {name}", "시각 {name}"),
    "direction": ("direction: {name}", "방향 {name}"),
    "apples": ("apples: {name}", "사과 {name}"),
    "apples_marked": ("apples: {mark} in {name}", "사과 {name}의 {mark}"),
    "grid": ("body marks: {name}", "몸 표시 {name}"),
    "hint_form": (
        "write each hint as PART=VALUE, such as snake=body, not '{word}'",
        "힌트는 '{word}' 대신 snake=body처럼 항목=값 꼴로 쓰세요",
    ),
    "hint_unknown": (
        "there is no hint '{field}'; the hints are {known}",
        "'{field}' 힌트는 없습니다. {known} 중에서 고르세요",
    ),
    "hint_twice": ("the hint {field} is given twice", "{field} 힌트가 두 번 나옵니다"),
    "hint_choice": (
        "{field} takes {one} or {other}, not '{value}'",
        "{field}에는 '{value}' 대신 {one} 또는 {other} 중 하나를 쓰세요",
    ),
    "hint_variable": (
        "{field} takes a variable's name, not '{value}'",
        "{field}에는 '{value}' 대신 변수 이름을 쓰세요",
    ),
    "hint_no_variable": (
        "the program has no variable {name}; it has {known}",
        "프로그램에 {name} 변수가 없습니다. 있는 변수: {known}",
    ),
    "hint_not_snake": (
        "no snake can be read from the variables with these hints",
        "이 힌트로는 변수에서 뱀을 읽어 낼 수 없습니다",
    ),
    "hint_misfit": (
        "the values of {name} do not fit the hint {field}",
        "{name}의 값이 {field} 힌트와 맞지 않습니다",
    ),
}
