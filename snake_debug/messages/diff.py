MESSAGES = {
    "help_program": ("your program's source file", "내 프로그램의 소스 파일"),
    "help_json": ("print the result as JSON", "결과를 JSON으로 출력합니다"),
    "help_recognise": (
        "correct the recognition, as in 'snake=body head=first origin=0'",
        "인식 결과를 바로잡습니다. 예: 'snake=body head=first origin=0'",
    ),
    "swapped": (
        "the program comes first: snake-debug diff PROGRAM INPUT",
        "snake-debug diff PROGRAM INPUT 순서로 프로그램을 먼저 쓰세요",
    ),
    "wrong": ("wrong in second {second}:", "[{second}초에 틀림]"),
    "failed": ("wrong:", "[틀림]"),
    "right": ("right:", "[맞음]"),
    "unjudged": ("not judged:", "[판정 안 함]"),
    "agrees": (
        "Your snake follows the judge's through all {seconds:# second|# seconds}.",
        "내 뱀이 {seconds}초 내내 정답의 뱀과 같습니다.",
    ),
    "outputs": ("Answer {expected}, your output {answer}.", "정답 {expected}, 내 출력 {answer}."),
    "no_output": (
        "Answer {expected}; your program printed no clear one.",
        "정답은 {expected}인데 내 프로그램의 출력에서 답을 찾을 수 없습니다.",
    ),
    "judge": ("the judge", "정답"),
    "yours": ("your program", "내 프로그램"),
    "cause": ("cause in second {second}:", "[원인은 {second}초]"),
    "crash_second": ("That is in second {second}.", "{second}초에 일어난 일입니다."),
    "note": ("note:", "[참고]"),
    "recognised": ("Read from your variables: {parts}.", "내 변수에서 읽은 것: {parts}."),
    "correct_it": (
        'If that is wrong, correct it with --recognise "{hints}"',
        '잘못 인식했다면 이렇게 고쳐 쓰세요: --recognise "{hints}"',
    ),
    "name_it": (
        "Name its variable with --recognise snake=NAME, or step through the lines in the debugger.",
        "--recognise snake=변수이름 옵션으로 알려 주거나, 디버거에서 한 줄씩 따라가 보세요.",
    ),
    "cells_as_yours": ("Cells are {cells}, as in your code.", "좌표는 내 코드처럼 {cells} 셉니다."),
    "cells": ("Cells are {cells}.", "좌표는 {cells} 셉니다."),
    "help_budget": (
        "the most time to take (default: 30)",
        "쓸 최대 시간 (기본 30)",
    ),
    "no_time": (
        "the program could not be followed within {seconds:g} s, so there is no result. Allow more with --budget SECONDS",
        "{seconds:g}초 안에 프로그램을 끝까지 따라가지 못해 결과가 없습니다. --budget 초 옵션으로 시간을 늘리세요",
    ),
}
