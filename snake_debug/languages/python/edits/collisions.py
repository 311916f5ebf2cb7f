"""A wall or the body left out of the tests that end the game."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from snake_debug.languages.python.edits.additions import add, head_marks, head_pushes, heads
from snake_debug.languages.python.edits.source import Place, Script, called, integer
from snake_debug.languages.python.edits.usage import EXITS, Usage, mirrored, reads_input
from snake_debug.syntax.edit import Edit, EditKind

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class _Test(NamedTuple):
    hit: str
    """For a condition of `or`s, which holds on a collision."""
    miss: str
    """For a condition of `and`s, which holds where the way is free."""


def missing_clauses(source: Script, usage: Usage) -> Iterator[Edit]:
    bodies = _body_tests(source, usage)
    for node in usage.playing(ast.stmt):
        test = node.value if isinstance(node, ast.Return) else getattr(node, "test", None)
        if not isinstance(test, ast.Compare | ast.BoolOp | ast.UnaryOp | ast.Call):
            continue
        for clause in _wall_clauses(source, test):
            for wall in _wall_tests(source, usage, test):
                yield from _joined(source, clause, wall, "wall_test", 3.8)
        if _wall_clauses(source, test) or _ending(source, node):
            last = test.values[-1] if isinstance(test, ast.BoolOp) else test
            for body in bodies:
                yield from _joined(source, last, body, "body_test", 4.6)


def missing_branches(source: Script, usage: Usage) -> Iterator[Edit]:
    branches = usage.playing(ast.If)
    endings = {branch: lines for branch in branches if (lines := _ending(source, branch))}
    ending = next(iter(endings.values()), ["break"])
    block = [source.indent_step + line for line in ending]
    neighbours = [branch for branch in endings if source.owns_lines(branch)]
    for branch in neighbours:
        for body in _body_tests(source, usage):
            yield add(source, Place(branch, True), [f"if {body.hit}:", *block], "body_test", 4.8)
    size = _board_size(source)
    for row, col in heads(source, usage) if size else ():
        moves = [
            source.statement(name)
            for name in usage.playing(ast.Name)
            if name.id in (row, col) and isinstance(name.ctx, ast.Store)
        ]
        options = [Place(move, True) for move in dict.fromkeys(moves) if source.owns_lines(move)]
        for place in (*options, *(Place(branch, False) for branch in neighbours)):
            for inside in ("0 <= {} < {}", "1 <= {} <= {}"):
                test = f"if not ({inside.format(row, size)} and {inside.format(col, size)}):"
                yield add(source, place, [test, *block], "wall_test", 5)


def _joined(
    source: Script, clause: ast.expr, test: _Test, kind: EditKind, cost: float
) -> Iterator[Edit]:
    joint = getattr(source.parent(clause), "op", None)
    condition = source.code(source.parent(clause) if joint else clause)  # type: ignore[arg-type]
    for word, excluded, new in (("or", ast.And, test.hit), ("and", ast.Or, test.miss)):
        if not isinstance(joint, excluded) and new not in condition:
            yield source.replace(clause, f"{source.code(clause)} {word} {new}", kind, cost, new)


def _ending(source: Script, node: ast.stmt) -> list[str]:
    """The lines of a short block that leaves the game, or none."""
    block = node.body if isinstance(node, ast.If) else []
    if not 0 < len(block) <= 3 or any(line.lineno != line.end_lineno for line in block):
        return []
    last = block[-1]
    exits = isinstance(last, ast.Expr) and called(last.value) in EXITS
    return [*map(source.code, block)] if exits or isinstance(last, ast.Break | ast.Return) else []


def _orderings(test: ast.expr) -> list[ast.Compare]:
    compares = (node for node in ast.walk(test) if isinstance(node, ast.Compare))
    return [node for node in compares if isinstance(node.ops[0], _ORDERINGS)]


def _wall_clauses(source: Script, test: ast.expr) -> list[ast.expr]:
    """The last clause that tests a bound: a new one must come before the grid is looked at."""
    orderings = sorted(_orderings(test), key=source.start)
    for clause in orderings[-1:]:
        around = source.parent(clause)
        return [around if isinstance(around, ast.UnaryOp) else clause]
    return []


def _wall_tests(source: Script, usage: Usage, test: ast.expr) -> list[_Test]:
    """Each test of a compared value, or of its twin, against a bound."""
    sides = [side for node in _orderings(test) for side in (node.left, *node.comparators)]
    terms = dict.fromkeys(source.code(side) for side in sides if integer(side) is None)
    size = _board_size(source)
    values = [term for term in terms if term in usage.changed or "[" in term or "." in term]
    values = values or [term for term in terms if term != size]
    bounds = [term for term in terms if term not in values] or [size] * bool(size)
    twins = (mirrored(value) for value in values)
    values += [twin for twin in twins if twin in usage.names or not twin.isidentifier()]
    forms = [_Test("{} < 0", "{} >= 0"), _Test("{} < 1", "{} >= 1")]
    for bound in (bound.replace("{", "{{").replace("}", "}}") for bound in bounds):
        forms += [
            _Test(f"{{}} >= {bound}", f"{{}} < {bound}"),
            _Test(f"{{}} > {bound}", f"{{}} <= {bound}"),
        ]
        for inside in (f"0 <= {{}} < {bound}", f"1 <= {{}} <= {bound}"):
            forms.append(_Test(f"not {inside}", inside))
    values = list(dict.fromkeys(values))[:4]
    return [
        _Test(" or ".join(map(hit.format, some)), " and ".join(map(miss.format, some)))
        for some in (*combinations(values, 1), *combinations(values, 2))
        for hit, miss in forms
    ]


def _body_tests(source: Script, usage: Usage) -> list[_Test]:
    found = []
    for container, _, item in head_pushes(usage):
        cell = source.code(item)
        found.append(_Test(f"{cell} in {container}", f"{cell} not in {container}"))
    for grid_cell, mark, _ in head_marks(source, usage):
        found.append(_Test(f"{grid_cell} == {mark}", f"{grid_cell} != {mark}"))
    return list(dict.fromkeys(found))


def _board_size(source: Script) -> str:
    """The first name that is read from the input."""
    for store in source.all(ast.Assign):
        if isinstance(store.value, ast.Call) and reads_input(store):
            return source.code(getattr(store.targets[0], "elts", store.targets)[0])
    return ""
