"""What a host reports about one run. docs/trace-format.md specifies the files."""

from __future__ import annotations

import json
from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from snake_debug.programs.trace.history import History
from snake_debug.programs.trace.operands import EvaluatedOperands
from snake_debug.programs.trace.operands import Operand as Operand
from snake_debug.programs.trace.operands import Outside as Outside
from snake_debug.programs.trace.outside import EvaluatedOutside
from snake_debug.programs.trace.values import GONE, Spelling, Value, decode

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
    """The keys of the variables that it uses."""
    writes: frozenset[str]
    calls: frozenset[str]
    traits: frozenset[str]
    """Any of `orders` (uses < or >), `searches` (tests membership), `relays` (only passes on a
    flag or a call's verdict), `flags` (stores a constant in a variable), `breaks` and `catches` (is
    the header of a handler)."""
    loop: int
    """Its number among the loops and recursive functions, from 1; otherwise 0."""


class SiteCondition(NamedTuple):
    """A truth value that a statement works out: a whole test, or a part under and, or and not."""

    site: int
    line: int
    text: str
    whole: int
    """The number of the condition that it is part of; its own if it is a whole one."""
    reads: frozenset[str]
    calls: frozenset[str]
    traits: frozenset[str]
    operands: frozenset[str] = frozenset()
    """The texts of its statement's operands that stand inside it."""


class ConditionOutcome(NamedTuple):
    step: int
    """The latest step, which is a return if the condition made a call."""
    condition: int
    value: bool


class Mark(NamedTuple):
    """A loop starts its first pass or another one with `step`, or was left just before it."""

    step: int
    loop: int
    kind: int


class Print(NamedTuple):
    step: int
    text: str
    """As the program wrote it: pass it through `messages.plain` before showing it."""
    is_error: bool = False
    """Whether it is no part of the answer: it went to standard error, or to a file beside it."""


class Ending(NamedTuple):
    kind: Literal["finished", "crash", "syntax", "timeout", "memory", "halted"]
    line: int | None = None
    error: str = ""
    """The language's own words for a crash."""


class Trace(NamedTuple):
    """One recorded run. Reading it never runs the program.

    It has every step and print up to where the recording stopped, but only the marks, variables and
    operands that its `Watch` and `TraceLimits` asked for. Steps count from 0, and mean the same in
    every trace of one program on one input. A run that left no report has no steps.
    """

    sites: Sequence[Site]
    steps: Sequence[int]
    """The site of each step."""
    marks: Sequence[Mark]
    histories: dict[str, History]
    operands: Mapping[int, tuple[Operand, ...]]
    prints: Sequence[Print]
    ending: Ending
    complete: bool
    """False when the program ran on after the recording was full."""
    conditions: Sequence[SiteCondition] = ()
    outcomes: Sequence[ConditionOutcome] = ()
    """In the order of evaluation, so a whole condition follows its parts."""
    locals: Sequence[Sequence[str]] = ()
    """By site, the keys of the locals in scope. Empty where a local lives as long as its call."""
    spelling: Spelling = Spelling()
    out_of_range: Mapping[int, tuple[Outside, ...]] = {}
    """By the step that began a statement. Ask `outside`."""
    inexact: Collection[str] = ()
    """The keys of the variables of which a list or a string was at some time cut short."""

    def after(self, key: str, step: int) -> Value:
        """The value as last read at or before this step. GONE if it had none, or was not read."""
        history = self.histories.get(key)
        return history.after(step) if history else GONE

    def changes(self, keys: Iterable[str], steps: range) -> list[int]:
        """The steps among these that changed any of the variables, in order."""
        histories = (self.histories[key] for key in keys if key in self.histories)
        return sorted({step for history in histories for step in history.changes(steps)})

    def site(self, step: int) -> Site:
        return self.sites[self.steps[step]]

    def operands_of(self, step: int, condition: int) -> tuple[Operand, ...]:
        """Those of the step's statement that stand inside the condition of this number.

        A return stands for the statement that it comes back to, as it does in an outcome.
        """
        start, asked = self._start(step), self.conditions[condition]
        found = self.operands.get(start, ())
        if not found or self.steps[start] != asked.site:
            return ()
        return tuple(operand for operand in found if operand.text in asked.operands)

    def outside(self, step: int) -> tuple[Outside, ...]:
        """The subscripts of the step's statement that are surely out of range, in source order.

        One that `and`, `or` or a conditional expression skipped is left out. Only steps that have
        operands have any, and a return stands for the statement that it comes back to.
        """
        return self.out_of_range.get(self._start(step), ())

    def _start(self, step: int) -> int:
        """The step that began this step's statement, before any calls that it made."""
        if not 0 < step < len(self.steps):
            return step
        site = self.steps[step]
        if site != RETURN and self.steps[step - 1] != RETURN:
            return step
        start, depth = (step if site == RETURN else step - 1), 0
        while start > 0 and (depth or self.steps[start] == RETURN):
            depth += (self.steps[start] == RETURN) - (self.site(start).kind == "entry")
            start -= 1
        if site == RETURN:
            return start
        # A statement that throws after a call is stepped on again, just before the throw moves on.
        after = self.site(step + 1) if step + 1 < len(self.steps) else None
        has_thrown = after is None or after.kind == "return" or "catches" in after.traits
        return start if has_thrown and self.steps[start] == site else step

    @property
    def output(self) -> str:
        return "".join(piece.text for piece in self.prints if not piece.is_error)


def leaf(key: str) -> str:
    """`path` for `robot.path` and for `move:self.path`, which are likely one thing."""
    return short_name(key).partition("[")[0].rpartition(".")[2]


def uses(names: Iterable[str], *keys: str) -> bool:
    """Whether any of a site's reads or writes is likely one of these variables."""
    leaves = {leaf(key) for key in keys}
    return any(leaf(name) in leaves for name in names)


def compares(used: Site | SiteCondition) -> bool:
    return not used.traits.isdisjoint(("orders", "searches"))


def cells_key(key: str) -> str:
    """The history of a grid's watched cells."""
    return key + "[]"


def short_name(key: str) -> str:
    return key.rpartition(":")[2]


def read_trace(folder: Path) -> Trace:
    """Its ending is `finished` unless the host stopped the run: only the process knows more."""
    if not (folder / "report.json").exists():
        return Trace((), (), (), {}, {}, (), Ending("finished"), complete=False)
    report = json.loads((folder / "report.json").read_text(encoding="utf-8"))
    source = json.loads((folder / "sites.json").read_text(encoding="utf-8"))
    # As in the check, a file holds the answer only if standard output is blank.
    has_output = any(text.strip() for _, text, stream in report["prints"] if stream == "output")
    asides = ("errors", "file") if has_output else ("errors",)
    sites = [
        Site(
            kind, line, function, parent, frozenset(reads), frozenset(writes), frozenset(calls),
            frozenset(traits), loop,
        )
        for kind, line, function, parent, reads, writes, calls, traits, loop in source["sites"]
    ]  # fmt: skip
    conditions = [
        SiteCondition(site, line, text, whole, *map(frozenset, used))
        for site, line, text, whole, *used in source["conditions"]
    ]
    histories = {key: History(changes) for key, changes in report["changes"].items()}
    steps = array("I", (folder / "steps.bin").read_bytes())
    operands: Mapping[int, tuple[Operand, ...]]
    outside: Mapping[int, tuple[Outside, ...]]
    if "operands" in source:
        request = json.loads((folder / "request.json").read_text(encoding="utf-8"))
        window = range(*request["window"])
        operands = EvaluatedOperands(
            source["operands"], steps, histories, window, request["operands"]
        )
        # A site that has run more often than this has no fresh values.
        runs = min(request["operands"], request["most_runs"])
        outside = EvaluatedOutside(
            source["subscripts"],
            EvaluatedOperands(source["operands"], steps, histories, window, runs),
            steps,
            [(site.kind == "entry") - (site.kind == "return") for site in sites],
            report["outcomes"],
            report.get("inexact", ()),
            window.stop,
        )
    else:
        outside = {step: tuple(map(Outside._make, rows)) for step, rows in report["outside"]}
        operands = {step: _reported_operands(rows) for step, rows in report["operands"]}
    return Trace(
        sites,
        steps,
        list(map(Mark._make, report["marks"])),
        histories,
        operands,
        [Print(step, text, stream in asides) for step, text, stream in report["prints"]],
        Ending(report["stopped"] or "finished"),
        report["complete"],
        conditions,
        list(map(ConditionOutcome._make, report["outcomes"])),
        source.get("locals", ()),
        Spelling(**source.get("spelling", {})),
        outside,
        frozenset(report.get("inexact", ())),
    )


def _reported_operands(rows: Sequence[Sequence[Any]]) -> tuple[Operand, ...]:
    return tuple(Operand(text, decode(value), key, decode(at)) for text, value, key, at in rows)
