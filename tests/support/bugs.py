"""Puts bugs into a right program of any language, each on one line, and moves no line."""

import re
from typing import NamedTuple

from tests.support.claims.oracle import NOTE

_SWAPS = (
    "< <=, > >=, == !=, + -, += -=, ++ --, and or, && ||, True False, true false, break continue, "
    "x y, r c, a b, nx ny, nr nc, dx dy, dr dc, hr hc, tr tc, tx ty, vx vy, xs ys, row col, i j, "
    "min max, append appendleft, pop popleft, first second, front back, push_back push_front, "
    "pop_back pop_front, addFirst addLast, pollFirst pollLast, removeFirst removeLast, "
    "peekFirst peekLast, getFirst getLast, push unshift, pop shift, === !==, "
    "\"L\" \"D\", 'L' 'D'"
)
_TOKEN = re.compile(r"\"[^\"]*\"|'[^']*'|\w+|[<>]{2}|[=!]==|[-+<>=!]=|\+\+|--|->|=>|&&|\|\||\S")
_SKIPPED = re.compile(r"\s*(#|//|@|import |from |using |def |class |$)")
_SIMPLE = re.compile(
    r"(\s+)(?!return|if|else|for|while|case)[\w.\[\], ]+(\(.*\)|[-+]?= .*|\+\+|--);?$"
)


class Bug(NamedTuple):
    line: int
    text: str
    """The line with the bug."""


def bugs(source):
    found = []
    for number, line in enumerate(source.splitlines(), 1):
        if _SKIPPED.match(line) or NOTE.search(line):
            continue
        for token in _TOKEN.finditer(line.partition("  #")[0]):
            others = _replacements(token[0])
            found += [
                Bug(number, line[: token.start()] + new + line[token.end() :]) for new in others
            ]
        if simple := _SIMPLE.match(line):
            found.append(Bug(number, simple[1] + (";" if line.endswith(";") else "pass")))
    return found


def with_bugs(source, chosen):
    lines = source.splitlines()
    for line, text in chosen:
        lines[line - 1] = text
    return "\n".join(lines) + "\n"


def _replacements(token):
    if token.isdigit():
        return [str(int(token) + 1), *([str(int(token) - 1)] if token != "0" else [])]
    pairs = (pair.split() for pair in _SWAPS.split(", "))
    return [pair[1 - pair.index(token)] for pair in pairs if token in pair]
