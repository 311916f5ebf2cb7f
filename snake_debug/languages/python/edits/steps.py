"""One of the things that each second does, left out altogether or from one branch."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import pairwise

from snake_debug.languages.python.edits.additions import add, game_places, head_pushes, heads
from snake_debug.languages.python.edits.source import JUMPS, Place, Script, called, integer
from snake_debug.languages.python.edits.usage import POPS, Usage
from snake_debug.syntax.edit import Edit, EditKind

_NewLine = tuple[str, EditKind, float]
"""A line of code, its kind and its cost."""


def forgotten_steps(source: Script, usage: Usage) -> Iterator[Edit]:
    steps: dict[str, tuple[EditKind, float]] = {}
    for part in (_copies, _stale_values, _head_moves, _head_records):
        for line, kind, cost in part(source, usage):
            if line not in steps or cost < steps[line][1]:
                steps[line] = kind, cost
    for place in game_places(source, usage):
        block = source.block(place.statement)
        present = {source.code(statement) for statement in block}
        ending = [statement for statement in block if not isinstance(statement, JUMPS)][-1:]
        is_last = not ending or place == Place(ending[0], True)
        if is_last and source.loops(place.statement):
            yield add(source, place, ["break"], "exit", 4.5)
        for line, (kind, cost) in steps.items():
            # A line that exists already is mostly missing from the end of a like branch.
            if line not in present and (is_last or cost < 6):
                yield add(source, place, [line], kind, cost + (0 if is_last else 1.5))
    for idle in source.all(ast.Pass):
        for line, (kind, cost) in steps.items():
            yield source.replace(idle, line, kind, cost - 1)


def _copies(source: Script, usage: Usage) -> Iterator[_NewLine]:
    for statement in usage.playing(ast.stmt):
        if statement.lineno != statement.end_lineno:
            continue
        match statement:
            case ast.AugAssign(value=value) if integer(value) == 1:
                yield source.code(statement), "count", 4
            case ast.Assign(targets=[target]) if target in usage.cells:
                yield source.code(statement), "step", 4.5
            case ast.Expr(value=call) if called(call) not in ("", "print"):
                yield source.code(statement), "step", 5
            case ast.Assign() | ast.AugAssign() | ast.Delete():
                yield source.code(statement), "step", 6


def _stale_values(source: Script, usage: Usage) -> Iterator[_NewLine]:
    """A counter that never counts, and a list whose first item is looked at for ever."""
    for store in source.all(ast.Assign):
        targets = getattr(store.targets[0], "elts", store.targets)
        values = getattr(store.value, "elts", [store.value])
        for target, value in zip(targets, values, strict=False):
            name = source.code(target)
            if integer(value) in (0, 1) and usage.reads[name] and name not in usage.changed:
                yield f"{name} += 1", "count", 2.5
                yield from ((f"{name} = {other}", "step", 5.5) for other in usage.counters)
    popped = {
        source.code(call.func.value)
        for call in source.all(ast.Call)
        if isinstance(call.func, ast.Attribute) and call.func.attr in POPS
    }
    for node in usage.playing(ast.Subscript):
        name, index = source.code(node.value), integer(node.slice)
        is_stuck = isinstance(node.value, ast.Name) and name not in popped | usage.changed
        if is_stuck and index in (0, -1):
            for method in ("pop(0)", "popleft()") if index == 0 else ("pop()",):
                yield f"{name}.{method}", "step", 3.5


def _head_moves(source: Script, usage: Usage) -> Iterator[_NewLine]:
    """`x, y = nx, ny`."""
    moved: list[tuple[str, str]] = []
    for store in usage.playing(ast.Assign):
        target, value = store.targets[0], store.value
        news, steps = getattr(target, "elts", [target]), getattr(value, "elts", [value])
        for new, step in zip(news, steps, strict=False):
            if isinstance(step, ast.BinOp) and isinstance(new, ast.Name):
                old = step.left if isinstance(step.left, ast.Name) else step.right
                if isinstance(old, ast.Name) and old.id != new.id:
                    moved.append((old.id, new.id))
    for old_name, new_name in moved:
        yield f"{old_name} = {new_name}", "step", 6 if old_name in usage.changed else 3.5
    for (row, next_row), (col, next_col) in pairwise(moved):
        yield f"{row}, {col} = {next_row}, {next_col}", "step", 6 if row in usage.changed else 2.5


def _head_records(source: Script, usage: Usage) -> Iterator[_NewLine]:
    """The head marked on a grid that is tested, or joining a queue that only ever shrinks."""
    for node, cell in usage.cells.items():
        if isinstance(source.parent(node), ast.Compare) and usage.in_game(node):
            for mark in usage.marks.get(cell.grid, ()):
                if mark != usage.blank(cell.grid):
                    yield f"{cell} = {mark}", "head", 4
    growing = {push.container for push in head_pushes(usage)}
    for call in usage.playing(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr in POPS:
            queue = source.code(call.func.value)
            method = "appendleft" if call.func.attr == "pop" and not call.args else "append"
            for rank, head in enumerate(heads(source, usage) if queue not in growing else ()):
                for form in ("({}, {})", "[{}, {}]"):
                    yield f"{queue}.{method}({form.format(*head)})", "head", 3.5 + rank


def endings(source: Script, usage: Usage) -> Iterator[Edit]:
    """A game that goes on after its end, or ends without its answer."""
    for statement in filter(source.owns_lines, source.all(ast.stmt)):
        after = Place(statement, True)
        match statement:
            case ast.Expr(value=call) if called(call) == "print" and usage.in_game(call):
                if statement is source.block(statement)[-1]:
                    yield add(source, after, ["exit()"], "exit", 3)
            case ast.For() | ast.While() if source.loops(statement):
                for test in dict.fromkeys(_raised_flags(source, statement)):
                    yield add(
                        source, after, [f"if {test}:", source.indent_step + "break"], "exit", 3.5
                    )
            case ast.For() | ast.While() if statement in usage.game_loops:
                for counter in usage.counters:
                    yield add(source, after, [f"print({counter})"], "answer", 4)
                    if source.scope(statement) is not source.module:
                        yield add(source, after, [f"return {counter}"], "answer", 4)


def _raised_flags(source: Script, loop: ast.stmt) -> Iterator[str]:
    for node in ast.walk(loop):
        match node:
            case ast.Assign(
                targets=[ast.Name(id=flag)], value=ast.Constant(value=True | False | 0 | 1 as value)
            ):
                if isinstance(source.block(node)[-1], ast.Break):
                    yield flag if value else f"not {flag}"
