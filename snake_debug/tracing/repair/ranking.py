"""Orders a program's edits by how well they fit what is known about its failure."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from typing import NamedTuple

from snake_debug.game.slips import bare_id
from snake_debug.judge.report import Report
from snake_debug.tracing.findings import Diagnosis
from snake_debug.tracing.repair.edit import Edit
from snake_debug.tracing.repair.edits import all_edits
from snake_debug.tracing.repair.source import Source, last_line
from snake_debug.tracing.trace import short_name

_TIMING = "order off_by_one count block"
_WALLS = "boundary off_by_one wall_test"
# The kinds of edit that mend each slip, each kind of divergence and each error.
_MENDS = {
    "apple-kept": "apple assign head",
    "start-unmarked": "start order",
    "time-capped": "bound loop_end",
    "answer-minus-one": "off_by_one count order",
    "answer-plus-one": "off_by_one extra order",
    "turn-early": _TIMING,
    "turn-late": _TIMING,
    "clock-starts-at-1": _TIMING,
    "times-as-durations": "elapsed",
    "tail-first": "order slice",
    "head-first": "order slice",
    "neck-cleared": "queue end cell",
    "apples-off-by-one": "off_by_one",
    "apples-transposed": "swapped directions",
    "starts-south": "swapped directions",
    "stops-after-last-turn": "run_on loop_end answer",
    "first-turn-only": "lookalike count step",
    "turns-ignored": "text unused global digits",
    "turn-skipped-on-apple": "block branch",
    "left-right-swapped": "sides directions sign",
    "wall-near": _WALLS,
    "wall-far": _WALLS,
    "no-body-check": "tuple body_test mark",
    "never-grows": "tuple text block",
    "apple-cell-unmarked": "assign head",
    "walls-wrap": "wall_test",
    "head": "sides directions sign swapped",
    "long": "apple tail",
    "short": "tuple swapped",
    "body": "end",
    "missed-wall": _WALLS,
    "missed-body": "start head body_test slice",
    "IndexError": "guard wrap boundary bound run_on test_order",
    "KeyError": "guard text",
    "TypeError": "text tuple nesting",
    "NameError": "name",
    "UnboundLocalError": "global",
    "RecursionError": "recursion",
}
_KIND_BONUS, _LINE_BONUS, _NAME_BONUS, _UNREACHED = 1.2, 1.0, 0.4, 3.0
# The parts of the game that each kind of divergence casts doubt on.
_ROLES = {
    "head": ("direction", "clock"),
    "long": ("apples", "snake"),
    "short": ("apples", "snake"),
    "body": ("snake",),
    "missed-body": ("grid", "snake"),
    "answer": ("clock",),
}


class Clues(NamedTuple):
    kinds: frozenset[str] = frozenset()
    lines: frozenset[int] = frozenset()
    """Where the failure shows."""
    names: frozenset[str] = frozenset()
    executed: frozenset[int] | None = None
    """The lines that a failing run executes, if they are known."""

    def general(self) -> Clues:
        """What may still hold once an edit has moved the lines and mended something."""
        return Clues(self.kinds)


def clues_from(report: Report, diagnosis: Diagnosis | None) -> Clues:
    signs = [bare_id(slip) for slips in (report.slips, *report.alternatives) for slip in slips]
    lines, names, executed = set(), set(), None
    if report.fault:
        signs += [error for error in _MENDS if f"{error}:" in report.fault.words]
        lines.add(report.fault.line or 0)
    if diagnosis and diagnosis.is_wrong:
        executed = frozenset(diagnosis.steps.executed_lines()) or None
    if diagnosis and (divergence := diagnosis.divergence):
        # A named slip says more than the kind of divergence that it causes.
        signs = signs or [divergence.kind]
        lines |= {divergence.line, divergence.cause.line if divergence.cause else 0}
        roles = diagnosis.recognition.roles if diagnosis.recognition else {}
        doubted = _ROLES.get(divergence.kind, ())
        names = {short_name(key) for key, role in roles.items() if role in doubted}
    kinds = frozenset(kind for sign in signs for kind in _MENDS.get(sign, "").split())
    return Clues(kinds, frozenset(lines), frozenset(names), executed)


def ranked_edits(source: Source, clues: Clues, experience: Mapping[int, float]) -> list[Edit]:
    """Likeliest first, with the clues and each edit's record counted into their costs."""
    by_statement = {
        statement: _statement_cost(source, statement, clues) for statement in source.all(ast.stmt)
    }

    def ranked(edit: Edit) -> Edit:
        here = by_statement[source.statement(edit.node)]
        if len(edit.splices) > 1 or isinstance(edit.node, ast.stmt):
            # It may act beside its statement, or in several places, so it can still be reached.
            here = min(here, _UNREACHED / 3)
        origin = source.start(edit.node)
        changes = [(start - origin, end - origin, text) for start, end, text in edit.splices]
        identity = hash((source.lines[edit.node.lineno - 1], edit.node.col_offset, *changes))
        cost = edit.cost + here + experience.get(identity, 0)
        cost -= _KIND_BONUS * (edit.kind in clues.kinds)
        return edit._replace(cost=cost, identity=identity)

    return sorted(map(ranked, all_edits(source)), key=lambda edit: edit.cost)


def _statement_cost(source: Source, statement: ast.stmt, clues: Clues) -> float:
    header = getattr(statement, "test", None) or getattr(statement, "iter", statement)
    lines = set(range(statement.lineno, last_line(header) + 1))
    if clues.executed is not None and not lines & clues.executed:
        return _UNREACHED
    names = {node.id for node in ast.walk(header) if isinstance(node, ast.Name)}
    return -_LINE_BONUS * bool(lines & clues.lines) - _NAME_BONUS * bool(names & clues.names)
