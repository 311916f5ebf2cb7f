"""What the words near a case say about it. Cases are found without any of this."""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple


class Rank(IntEnum):
    """How surely a number is meant as the right answer."""

    WRONG = 0
    """It is what a wrong program printed."""
    GUESS = 1
    """Nothing says so; it counts only if it is the judge's answer."""
    OUTPUT = 2
    ANSWER = 3


class Remark(NamedTuple):
    value: int | None
    rank: Rank
    """It applies to `value`, or without one to a number on the next line."""
    firm: bool
    """The value cannot be a heading's number, as the 1 of `Output 1` can."""
    opens: bool
    """It introduces a case."""


_LONGEST = 300
_CUE = re.compile(
    r"""(?P<WRONG>오답|틀린\s?(?:답|출력|결과)|실제\s?출력
        | (?<![가-힣])(?:내|제|나의|저의|현재)\s?(?:코드\S?\s?)?(?:답|출력|결과)
        | \b(?:wrong|incorrect|my|your|actual)(?:\s(?:code|answer|output|result)){0,2}\b
        | \b(?:got|received|mine|wa)\b)
    | (?P<ANSWER>[정해]답|(?<![가-힣])답(?![글변장])|기[대댓]|예상|올바른|나와야
        | (?<![a-z])(?:answers?|ans|expect(?:ed|s)?|correct|should\s(?:be|print)|want)(?![a-z]))
    | (?P<OUTPUT>출력|결과|아웃풋|[-=]>|[→⇒⇨➔➜➡]
        | (?<![a-z])(?:outputs?|out|results?|res|prints?)(?![a-z]))""",
    re.IGNORECASE | re.VERBOSE,
)
_VALUE = re.compile(
    r"""(?P<index>\s?\#?\d+\s?(?:[:=)]|->)(?=\W*\d))?
    (?P<glue>(?:[\W_]|[은는이가값]|출력|결과|정답|is|value|output|answer|result){0,24})
    (?P<value>\d{1,18})(?![\d%]|[.:]\d|\s?(?:ms|[kKM]B|번))""",
    re.IGNORECASE | re.VERBOSE,
)
_VALUE_BEFORE = re.compile(r"(?<![\d.])(\d{1,18})\s?초?[이가]?\W{0,8}$")
_NUMBERED_ANSWER = re.compile(
    r"(?:#|case\s?#)\d+:?\s+(\d{1,18})|\W*(\d{1,18})\s?(?:초|s|sec(?:ond)?s?)\W*", re.IGNORECASE
)
_OPENING = re.compile(
    r"입력|인풋|예제|예시|반례|테스트|테케|케이스|\d번"
    r"|(?<![a-z])(?:input|in|case|test|testcase|tc|example|sample|ex|counterexample)(?![a-z])",
    re.IGNORECASE,
)
_OPENING_BEFORE = re.compile(rf"(?:{_OPENING.pattern})\W{{0,3}}$", re.IGNORECASE)
_SIZE = re.compile(r"크기|보드|(?<![a-z])(?:n|size|board)(?![a-z])", re.IGNORECASE)
_APPLES = re.compile(r"사과|(?<![a-z])(?:k|apples?)(?![a-z])", re.IGNORECASE)
_LIKE_SECONDS = re.compile(r"\d(?:\W*$|\s?(?:초|sec))")
_NUMBER = re.compile(r"\d+(?:[.:/-]\d+)*")


@lru_cache(maxsize=1024)
def remark(text: str) -> Remark:
    text = " ".join(text[:_LONGEST].split())
    opens = bool(_OPENING.search(text))
    if numbered := _NUMBERED_ANSWER.fullmatch(text):
        return Remark(int(numbered[1] or numbered[2]), Rank.OUTPUT, True, False)
    found = _cued(text)
    if values := [one for one in found if one.value is not None and one.rank > Rank.WRONG]:
        return max(values, key=lambda one: one.rank)._replace(opens=opens)
    if found:
        last = found[-1]
        return Remark(None, last.rank if last.value is None else Rank.GUESS, False, False)
    numbers = _NUMBER.findall(text)
    lone = len(numbers) == 1 and numbers[0].isdecimal() and not opens
    lone = lone and bool(_LIKE_SECONDS.search(text))
    return Remark(int(numbers[0]) if lone else None, Rank.GUESS, False, opens)


def names_size(label: str) -> bool:
    return bool(_SIZE.search(label[-_LONGEST:]))


def introduces_size(label: str) -> bool:
    """Whether the label ends like `input:` or `N =`, so that a case starts on its line."""
    return bool(re.search(r"(?i)(?:입력|\binput|\bn)\W{1,9}$", label[-_LONGEST:]))


def names_apples(label: str) -> bool:
    return bool(_APPLES.search(label[-_LONGEST:]))


def names_input(label: str) -> bool:
    return bool(_OPENING.search(label[-_LONGEST:]))


def names_answer(text: str) -> bool:
    """Whether the last thing that the text names is a program's output."""
    cues = [cue for cue in _CUE.finditer(text[-_LONGEST:]) if cue[0][0].isalpha()]
    if not cues:
        return False
    rest = text[-_LONGEST:][cues[-1].end() :]
    return not (names_input(rest) or names_size(rest))


def _cued(text: str) -> list[Remark]:
    """A remark for each word such as `answer` or `got`, with the number beside it."""
    found = []
    at = 0
    while cue := _CUE.search(text, at):
        rank = Rank[cue.lastgroup or ""]
        value = None
        firm = False
        if after := _VALUE.match(text, cue.end()):
            firm = bool(after["index"] or after["glue"].strip(" #")) or not cue[0][0].isalpha()
            if firm or rank != Rank.OUTPUT or not _OPENING_BEFORE.search(text, 0, cue.start()):
                value = int(after["value"])
        elif before := _VALUE_BEFORE.search(text, at, cue.start()):
            numbers_a_case = _OPENING_BEFORE.search(text, 0, before.start())
            if rank != Rank.OUTPUT and not numbers_a_case:
                value = int(before[1])
        found.append(Remark(value, rank, firm, False))
        at = after.end() if after else cue.end()
    return found
