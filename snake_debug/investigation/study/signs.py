"""How much a program's path and code suggest that it solves Snake."""

from __future__ import annotations

import re
from enum import IntEnum

from snake_debug.programs.running.program import Program

_NUMBER = re.compile(r"(?<!\d)0?3190(?!\d)")
_SNAKE = re.compile(r"(?i)snake(?![-_ ]?(?:debug|case))|뱀|\u1107\u1162\u11b7")
# Names some problem: a number of four or five digits that is not a year, or Snakes and Ladders.
_PROBLEM = re.compile(r"(?i)(?<!\d)(?!20[123]\d(?!\d))[1-9]\d{3,4}(?!\d)|사다리|ladder")
_APPLE = re.compile(r"(?i)apple|사과")
# Whatever else a solution does, it tells L from D.
_TURN_LETTER = re.compile(
    r"""(['"`])[LDRU]{0,3}[LD][LDRU]{0,3}(?:\\[rn])*\1|[{,]\s*[LD]\s*:|[=!]=\s*(?:68|76)\b"""
)
_QUOTED_LETTER = re.compile(r"""['"]([A-Z])['"]""")
# Many problems have one or two of these beside an L or a D. Few but Snake have three.
_GAME_PARTS = (
    re.compile(r"%=?\s*4\b|&\s*3\b|[=>]=\s*4\b"),  # turning: (d + 1) % 4
    re.compile(r"(?i)deque|queue|LinkedList|pop\(0\)|shift\("),  # the body
    re.compile(r"0\s*,\s*-1|-1\s*,\s*0"),  # the steps: dx = [0, 1, 0, -1]
    re.compile(r"(?i)apple|사과|\btail|꼬리"),
)


class Likeness(IntEnum):
    """What becomes of a program that was found in a folder. Each is more than the one before."""

    NONE = 0
    """It is not run."""
    OTHER_PROBLEM = 1
    """It is not run: it has a weak sign, but its path names another problem."""
    FAINT = 2
    """It is checked if it nearly answers the samples, and otherwise skipped."""
    LIKELY = 3
    """It is checked if it nearly answers the samples, and otherwise gets a row with no verdict."""
    SURE = 4
    """It is checked, whatever it prints."""


def names_snake(path: str) -> bool:
    """`뱀/kim.py` does, and `16928 뱀과 사다리/kim.py` does not."""
    name = _problem_name(path)
    return bool(_NUMBER.search(name) or (name and not _PROBLEM.search(name)))


def likeness(program: Program, folder: str = "", inside: str = "") -> Likeness:
    """`folder` is the name of the one that is searched, and `inside` the path from there."""
    code, path = program.body, f"{folder}/{inside or program.name}"
    # A post's name says little of each of its programs.
    own_name = "" if program.excerpt and program.excerpt.number else program.name
    has_turns = bool(_TURN_LETTER.search(code))
    if _NUMBER.search(own_name) or (has_turns and _NUMBER.search(_problem_name(path))):
        return Likeness.SURE
    if not (names_snake(path) or has_turns or _NUMBER.search(code) or _SNAKE.search(code)):
        return Likeness.NONE
    parts = sum(bool(part.search(code)) for part in _GAME_PARTS)
    is_game = has_turns and (parts >= 3 or (parts == 2 and _has_only_turn_letters(code)))
    if _problem_name(inside) and not names_snake(inside):
        # The number may also be a date, or another judge's for this very problem.
        return Likeness.LIKELY if is_game or _NUMBER.search(code) else Likeness.OTHER_PROBLEM
    has_apples = _APPLE.search(code) and _SNAKE.search(f"{path} {code}")
    if is_game or (has_turns and (names_snake(own_name) or has_apples)):
        return Likeness.SURE
    return Likeness.LIKELY if parts or names_snake(own_name) else Likeness.FAINT


def _problem_name(path: str) -> str:
    """The innermost part of the path that names a problem, this one or another."""
    for part in reversed(path.split("/")):
        if _NUMBER.search(part) or _SNAKE.search(part) or _PROBLEM.search(part):
            return part
    return ""


def _has_only_turn_letters(code: str) -> bool:
    """A search of a map of land and water tests an L too, and a robot's orders have an R."""
    return set(_QUOTED_LETTER.findall(code)) in ({"D"}, {"D", "L"})
