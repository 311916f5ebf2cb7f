"""Statements that were never written, built from the program's own variables."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from itertools import pairwise

from snake_debug.tracing.repair.edit import Edit, Place, Splice, insertion, places, replace, splice
from snake_debug.tracing.repair.shape import POPS, GridCell, Push, Shape
from snake_debug.tracing.repair.source import Source, blocks, called, integer

_JUMPS = (ast.Break, ast.Continue, ast.Return)
_EMPTY = ("0", "False")
_STARTS = (("0", "0"), ("1", "1"))


def start_cell(source: Source, shape: Shape) -> Iterator[Edit]:
    lines = [
        f"{GridCell(cell.grid, *start)} = {mark}"
        for cell, mark, _ in _head_marks(source, shape)
        for start in _STARTS
    ]
    for container, call, item in _head_pushes(shape):
        forms = ["[{}, {}]"] if isinstance(item, ast.List) else ["({}, {})"]
        if not isinstance(item, ast.List | ast.Tuple):
            forms.append("[{}, {}]")
        method = "add" if called(call) == "add" else "append"
        lines += [
            f"{container}.{method}({form.format(*start)})" for form in forms for start in _STARTS
        ]
    for rank, place in enumerate(_before_the_game(source, shape)):
        for line in dict.fromkeys(lines):
            yield _add(source, place, [line], "start", 2 + 0.5 * rank)


def eaten_apple(source: Source, shape: Shape) -> Iterator[Edit]:
    for branch in source.all(ast.If):
        if not shape.in_game(branch):
            continue
        for line in dict.fromkeys(_apple_removals(source, shape, branch.test)):
            for block in blocks(branch):
                if not any(isinstance(statement, _JUMPS) for statement in block):
                    for place in places(source, block)[:1]:
                        yield _add(source, place, [line], "apple", 2.2)
            if (
                not branch.orelse
                and source.owns_lines(branch)
                and source.owns_lines(branch.body[0])
            ):
                step = source.indent(branch.body[0]).removeprefix(source.indent(branch))
                yield _add(source, Place(branch, True), ["else:", step + line], "apple", 2.4)


def _apple_removals(source: Source, shape: Shape, test: ast.expr) -> Iterator[str]:
    for node in ast.walk(test):
        if isinstance(node, ast.Subscript) and not isinstance(source.parent(node), ast.Subscript):
            if node in shape.cells or node.value in shape.cells:
                grid = shape.cells[node].grid if node in shape.cells else ""
                empty = "False" if "False" in shape.marks.get(grid, ()) else "0"
                yield f"{source.code(node)} = {empty}"
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            apples = node.comparators[0]
            if isinstance(apples, ast.Name | ast.Attribute):
                yield f"{source.code(apples)}.remove({source.code(node.left)})"


def freed_tail(source: Source, shape: Shape) -> Iterator[Edit]:
    """The tail leaves the queue but stays on the grid, or the other way round, or does neither."""
    grids = _marked_grids(source, shape)
    row, col = _unused(shape, "tx", "ty")
    for call in source.all(ast.Call):
        statement = source.statement(call)
        if called(call) not in POPS or not shape.in_game(call) or not source.owns_lines(statement):
            continue
        for grid, empty in grids:
            match statement:
                case ast.Expr():
                    for cell in (GridCell(grid, row, col), GridCell(grid, col, row)):
                        named = splice(source, statement, f"{row}, {col} = {source.code(call)}")
                        freed = insertion(source, Place(statement, True), [f"{cell} = {empty}"])
                        yield Edit("tail", 2.5, (named, freed), statement)
                case ast.Assign(targets=[target]):
                    name = source.code(target)
                    parts = [source.code(part) for part in getattr(target, "elts", ())]
                    first, second = parts[:2] if len(parts) > 1 else (f"{name}[0]", f"{name}[1]")
                    unread = not shape.reads[first.partition("[")[0]]
                    for cell in (GridCell(grid, first, second), GridCell(grid, second, first)):
                        line = f"{cell} = {empty}"
                        yield _add(
                            source, Place(statement, True), [line], "tail", 2.5 - 1.5 * unread
                        )
    for pop in dict.fromkeys(_tail_pops(shape)):
        options = [[pop]]
        options += [
            [f"{row}, {col} = {pop}", f"{GridCell(grid, row, col)} = {empty}"]
            for grid, empty in grids
        ]
        cost = 5.5 if pop in source.text else 3
        for lines in options:
            for place in _game_places(source, shape, branches_only=True):
                yield _add(source, place, lines, "tail", cost + 0.3 * (not place.after))
            for branch in source.all(ast.If):
                if shape.in_game(branch) and not branch.orelse and source.owns_lines(branch):
                    step = source.indent(branch.body[0]).removeprefix(source.indent(branch))
                    block = ["else:", *(step + line for line in lines)]
                    if source.owns_lines(branch.body[0]):
                        yield _add(source, Place(branch, True), block, "tail", cost)


def remembered_tail(source: Source, shape: Shape) -> Iterator[Edit]:
    """A program with only a grid cannot know its tail, so it gets a queue of the body's cells."""
    (queue,), (row, col) = _unused(shape, "body"), _unused(shape, "tx", "ty")
    marks = list(_head_marks(source, shape))
    for node, cell in shape.cells.items():
        clear = source.parent(node)
        if not isinstance(clear, ast.Assign) or source.code(clear.value) not in _EMPTY:
            continue
        ours = [(head, store) for head, _, store in marks if head.grid == cell.grid]
        if not ours or not shape.in_game(clear) or not source.owns_lines(clear):
            continue
        freed = f"{GridCell(cell.grid, row, col)} = {source.code(clear.value)}"
        popped = insertion(source, Place(clear, False), [f"{row}, {col} = {queue}.pop(0)"])
        changes = [popped, splice(source, clear, freed)]
        for head, store in ours:
            pushed = f"{queue}.append(({head.row}, {head.col}))"
            changes.append(insertion(source, Place(store, True), [pushed]))
        for place in _before_the_game(source, shape)[:1]:
            for start in _STARTS:
                made = insertion(source, place, [f"{queue} = [({', '.join(start)})]"])
                yield Edit("queue", 5 if _head_pushes(shape) else 3, (made, *changes), clear)


def forgotten_steps(source: Source, shape: Shape) -> Iterator[Edit]:
    """One of the things that each second does, left out altogether or from one branch."""
    everywhere = _game_places(source, shape)
    for line, kind, cost in dict.fromkeys(_steps(source, shape)):
        for place in everywhere:
            block = source.block(place.statement)
            if any(source.code(statement) == line for statement in block):
                continue
            ending = [statement for statement in block if not isinstance(statement, _JUMPS)][-1:]
            last = (place.after and [place.statement] == ending) or not ending
            if line == "break" and not last:
                continue
            yield _add(source, place, [line], kind, cost + (0 if last else 1.5))
    for idle in source.all(ast.Pass):
        for line, kind, cost in dict.fromkeys(_steps(source, shape)):
            yield replace(source, idle, line, kind, cost - 1)


def _steps(source: Source, shape: Shape) -> Iterator[tuple[str, str, float]]:
    changed = {
        node.id
        for node in source.all(ast.Name)
        if isinstance(node.ctx, ast.Store) and shape.in_game(node)
    }
    popped = {
        source.code(call.func.value)
        for call in source.all(ast.Call)
        if isinstance(call.func, ast.Attribute) and call.func.attr in POPS
    }
    yield "break", "exit", 5
    for statement in source.all(ast.Assign, ast.AugAssign, ast.Expr):
        assert isinstance(statement, ast.stmt)
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if integer(value) in (0, 1):
                if name not in changed and shape.reads[name]:
                    yield f"{name} += 1", "count", 2.5
        if shape.in_game(statement) and statement.lineno == statement.end_lineno:
            counts = isinstance(statement, ast.AugAssign) and integer(statement.value) == 1
            if not isinstance(statement, ast.Expr) or called(statement.value) not in ("", "print"):
                yield source.code(statement), "count" if counts else "step", 4 if counts else 6
    for node in source.all(ast.Subscript):
        name = source.code(node.value)
        if (
            (
                integer(node.slice) in (0, -1)
                and isinstance(node.value, ast.Name)
                and name not in popped
            )
            and isinstance(source.parent(node), ast.Subscript)
            and shape.in_game(node)
        ):
            for method in ("pop(0)", "popleft()") if integer(node.slice) == 0 else ("pop()",):
                yield f"{name}.{method}", "step", 3.5
    for node, cell in shape.cells.items():
        if isinstance(source.parent(node), ast.Compare) and shape.in_game(node):
            for mark in shape.marks.get(cell.grid, ()):
                if mark not in _EMPTY:
                    yield f"{cell} = {mark}", "head", 4.5
    yield from _head_moves(source, shape, changed)


def _head_moves(
    source: Source, shape: Shape, changed: set[str]
) -> Iterator[tuple[str, str, float]]:
    """`x, y = nx, ny`, and the head joining a queue that only ever shrinks."""
    moved: list[tuple[str, str]] = []
    for store in source.all(ast.Assign):
        target, value = store.targets[0], store.value
        for new, step in zip(
            getattr(target, "elts", [target]), getattr(value, "elts", [value]), strict=False
        ):
            if isinstance(step, ast.BinOp) and shape.in_game(store) and isinstance(new, ast.Name):
                old = step.left if isinstance(step.left, ast.Name) else step.right
                if isinstance(old, ast.Name) and old.id != new.id:
                    moved.append((old.id, new.id))
    for old_name, new_name in moved:
        yield f"{old_name} = {new_name}", "step", 6 if old_name in changed else 3.5
    for (row, next_row), (col, next_col) in pairwise(moved):
        yield f"{row}, {col} = {next_row}, {next_col}", "step", 6 if row in changed else 2.5
    growing = {push.container for push in _head_pushes(shape)}
    heads = {
        (cell.row, cell.col): None for node, cell in shape.cells.items() if shape.in_game(node)
    }
    for call in source.all(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr in POPS and shape.in_game(call):
            queue = source.code(call.func.value)
            method = "appendleft" if call.func.attr == "pop" and not call.args else "append"
            for head in heads if queue not in growing else ():
                for form in ("({}, {})", "[{}, {}]"):
                    yield f"{queue}.{method}({form.format(*head)})", "head", 4.5


def _add(source: Source, place: Place, lines: list[str], kind: str, cost: float) -> Edit:
    change: Splice = insertion(source, place, lines)
    return Edit(kind, cost, (change,), place.statement, "\n".join(lines))


def _head_marks(source: Source, shape: Shape) -> Iterator[tuple[GridCell, str, ast.stmt]]:
    for node, cell in shape.cells.items():
        store = source.parent(node)
        if isinstance(store, ast.Assign) and node in store.targets and shape.in_game(node):
            mark = source.code(store.value)
            if mark not in _EMPTY and source.owns_lines(store):
                yield cell, mark, store


def _marked_grids(source: Source, shape: Shape) -> list[tuple[str, str]]:
    """Each grid that the head writes on, with its mark for an empty cell."""
    marks = _head_marks(source, shape)
    return list({cell.grid: "False" if mark == "True" else "0" for cell, mark, _ in marks}.items())


def _head_pushes(shape: Shape) -> list[Push]:
    return [push for push in shape.pushes if shape.in_game(push.call)]


def _tail_pops(shape: Shape) -> Iterator[str]:
    for container, call, _ in _head_pushes(shape):
        if called(call) == "append":
            if "deque" in shape.source.text:
                yield f"{container}.popleft()"
            yield f"{container}.pop(0)"
        elif called(call) != "add":
            yield f"{container}.pop()"


def _before_the_game(source: Source, shape: Shape) -> list[Place]:
    """Just before each game loop, and before each call that starts a function of the game."""
    starts: list[ast.stmt] = [*shape.game_loops]
    playing = {function.name for function in source.all(ast.FunctionDef) if shape.in_game(function)}
    starts += [
        source.statement(call)
        for call in source.all(ast.Call)
        if called(call) in playing and not shape.in_game(call)
    ]
    outside = [start for start in starts if not shape.in_game(source.parent(start))]
    found = []
    for start in filter(source.owns_lines, outside):
        found.append(places(source, source.block(start))[source.block(start).index(start) :][:1])
    return [place for options in found for place in options]


def _game_places(source: Source, shape: Shape, *, branches_only: bool = False) -> list[Place]:
    owners: Iterable[ast.stmt] = source.all(ast.If) if branches_only else source.all(ast.stmt)
    return [
        place
        for owner in owners
        if shape.in_game(owner)
        for block in blocks(owner)
        for place in places(source, block)
        if not (place.after and isinstance(place.statement, _JUMPS))
    ]


def _unused(shape: Shape, *names: str) -> tuple[str, ...]:
    taken = {name for scope in shape.bound.values() for name in scope}
    while taken & set(names):
        names = tuple(f"{name}_" for name in names)
    return names
