"""What a probe reports about one run. docs/tracing.md describes the format."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from snake_debug.tracing.values import GONE, Value, decode, patched

RETURN = 0
"""The site number of the step in which a call has come back to its caller's line."""

ENTER, AGAIN, LEAVE = 0, 1, 2

SiteKind = Literal["return", "entry", "loop", "test", "exit", "plain"]


class Site(NamedTuple):
    """One statement of the program. A compound statement's site is its header."""

    kind: SiteKind
    line: int
    function: str
    """Empty at the top level."""
    parent: int
    """The site of the enclosing test, loop or function; 0 for none."""
    reads: frozenset[str]
    """The keys of the variables that it uses, without their fields."""
    writes: frozenset[str]
    calls: frozenset[str]
    traits: frozenset[str]
    """Any of `orders` (uses < or >), `searches` (tests membership), `relays` (only passes on a
    flag or a call's verdict) and `flags` (stores a constant)."""
    loop: int
    """Its number among the loops and recursive functions, from 1; otherwise 0."""


class Mark(NamedTuple):
    """A loop starts its first pass or another one with `step`, or was left just before it."""

    step: int
    loop: int
    kind: int


class Operand(NamedTuple):
    """A part of a statement, such as `board[nx][ny]`, as it was before the statement ran."""

    text: str
    value: Value
    key: str
    """The variable that it starts from."""
    indices: tuple[Value, ...]


class Print(NamedTuple):
    step: int
    text: str
    """As the program wrote it: pass it through `messages.plain` before showing it."""
    is_error: bool = False
    """Whether it went to standard error."""


class Ending(NamedTuple):
    kind: Literal["finished", "crash", "syntax", "timeout", "memory", "halted"]
    line: int | None = None
    error: str = ""
    """The language's own words, such as `IndexError: list index out of range`."""
    step: int | None = None
    """Where the crash was raised."""


class History:
    """The values that one variable took, each with the step that left it so."""

    def __init__(self) -> None:
        self.steps: list[int] = []
        self.values: list[Value] = []

    def after(self, step: int) -> Value:
        at = bisect_right(self.steps, step)
        return self.values[at - 1] if at else GONE

    def changes(self, steps: range) -> list[int]:
        low, high = (bisect_right(self.steps, step - 1) for step in (steps.start, steps.stop))
        return self.steps[low:high]


class Trace(NamedTuple):
    sites: Sequence[Site]
    steps: Sequence[int]
    """The site of each step."""
    marks: Sequence[Mark]
    histories: dict[str, History]
    operands: dict[int, tuple[Operand, ...]]
    prints: Sequence[Print]
    ending: Ending
    complete: bool
    """False when the program ran on after the recording was full."""

    def after(self, key: str, step: int) -> Value:
        history = self.histories.get(key)
        return history.after(step) if history else GONE

    def site(self, step: int) -> Site:
        return self.sites[self.steps[step]]

    @property
    def output(self) -> str:
        return "".join(piece.text for piece in self.prints if not piece.is_error)


def root(key: str) -> str:
    """The variable that holds a field: `snake` for `snake.body`."""
    return key.partition(".")[0].partition("[")[0]


def short_name(key: str) -> str:
    return key.rpartition(":")[2]


def parse_trace(report: dict[str, Any], steps: Sequence[int]) -> Trace:
    sites = [
        Site(
            kind, line, function, parent, frozenset(reads), frozenset(writes), frozenset(calls),
            frozenset(traits), loop,
        )
        for kind, line, function, parent, reads, writes, calls, traits, loop in report["sites"]
    ]  # fmt: skip
    histories = {}
    for key, changes in report["changes"].items():
        history = histories[key] = History()
        value: Value = GONE
        for step, patch in changes:
            if type(patch) is list:
                value = patched(value, patch)
            else:
                value = GONE if patch is None else patch
            history.steps.append(step)
            history.values.append(value)
    operands = {
        step: tuple(Operand(text, decode(value), key, decode(at)) for text, value, key, at in found)
        for step, found in report["operands"]
    }
    return Trace(
        sites,
        steps,
        list(map(Mark._make, report["marks"])),
        histories,
        operands,
        [Print(*piece) for piece in report["prints"]],
        Ending(*report["ending"]),
        report["complete"],
    )
