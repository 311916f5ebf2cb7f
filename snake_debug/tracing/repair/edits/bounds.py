"""Loops, arrays and recursions too short for the longest game, or ending with the last turn."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.tracing.repair.edit import Edit, Place, Splice, insertion, replace, splice
from snake_debug.tracing.repair.shape import Shape, reads_input
from snake_debug.tracing.repair.source import Source, called, integer

_PAST_THE_END = 10001
"""No legal game lasts this long, and no turn comes this late."""


def small_bounds(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        value, parent = integer(node), source.parent(node)
        sizes = isinstance(parent, ast.BinOp) and isinstance(parent.left, ast.List)
        if value is not None and value >= 10:
            cost = 1.5
        elif isinstance(node, ast.BinOp) and not isinstance(node.left, ast.List):
            if not (sizes or called(parent) == "range" or isinstance(parent, ast.Compare)):
                continue
            cost = 2 if any(isinstance(part, ast.Mult | ast.Pow) for part in ast.walk(node)) else 6
        elif isinstance(node, ast.Name) and node.id != "range":
            if not (sizes or called(parent) == "range"):
                continue
            cost = 6
        else:
            continue
        for rank, size in enumerate((_PAST_THE_END, _PAST_THE_END + 100, 100_000)):
            yield replace(source, node, str(size), "bound", cost + rank, f"bound{size}")
        if value is not None and value < 102:
            for size in (100, 101, 102):
                yield replace(source, node, str(size), "bound", cost, f"bound{size}")
    for loop in source.all(ast.While):
        if not isinstance(loop.test, ast.Constant):
            yield replace(source, loop.test, "True", "loop_end", 2.5)
    for counted in source.all(ast.For):
        if called(counted.iter) == "range" and counted in shape.game_loops:
            header = Splice(source.start(counted), source.end(counted.iter), "while True")
            yield Edit("loop_end", 3, (header,), counted.iter)


def recursion_limit(source: Source, shape: Shape) -> Iterator[Edit]:
    for function in source.all(ast.FunctionDef):
        if any(called(node) == function.name for node in ast.walk(function)):
            imports = [node for node in source.tree.body if isinstance(node, ast.Import)]
            has_sys = [node for node in imports if "sys" in (name.name for name in node.names)]
            lines = ["sys.setrecursionlimit(10**6)"]
            if has_sys:
                place = Place(has_sys[0], True)
            else:
                top = next(top for top in source.tree.body if function in ast.walk(top))
                place, lines = Place(top, False), ["import sys", *lines]
            yield Edit("recursion", 2, (insertion(source, place, lines),), place.statement)


def running_on(source: Source, shape: Shape) -> Iterator[Edit]:
    """A last turn that never comes keeps the snake running, and leaves a turn to look at."""
    for stored, lines in _last_turns(source, shape):
        if not source.owns_lines(stored):
            continue
        for line, container in lines:
            added = insertion(source, Place(stored, True), [line])
            yield Edit("run_on", 3, (added,), stored)
            for count in _turn_counts(source, shape, stored):
                longer = splice(source, count, f"len({container})")
                yield Edit("run_on", 3.5, (added, longer), stored)
    for loop in shape.game_loops:
        if isinstance(loop, ast.For) and called(loop.iter) == "range":
            yield from _one_more_line(source, loop)


def _last_turns(source: Source, shape: Shape) -> Iterator[tuple[ast.stmt, list[tuple[str, str]]]]:
    """After each statement that may store the turns, the ways to add one to that container."""
    time, letter = _PAST_THE_END, "'D'" if "'" in source.text else '"D"'
    for statement in source.all(ast.For, ast.Assign):
        assert isinstance(statement, ast.stmt)
        if shape.in_game(statement) or source.loops(statement) or not reads_input(statement):
            continue
        lines = []
        inside = set(ast.walk(statement))
        pushes = [push for push in shape.pushes if push.call in inside]
        for container, call, item in pushes:
            items = [f"[{time}, {letter}]" if isinstance(item, ast.List) else f"({time}, {letter})"]
            if isinstance(item, ast.Tuple | ast.List):
                items.append(f"({letter}, {time})")
            elif len(pushes) > 1:
                items = [str(time), letter]
            lines += [(f"{container}.{called(call)}({each})", container) for each in items]
        for node in inside:
            match node:
                case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))]):
                    lines.append((f"{name}[{time}] = {letter}", name))
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.ListComp() | ast.Call()):
                    if node is statement and shape.sort(name) == "container":
                        lines.append((f"{name}.append(({time}, {letter}))", name))
        yield statement, sorted(lines, key=lambda line: letter + ", " in line[0])


def _turn_counts(source: Source, shape: Shape, stored: ast.stmt) -> Iterator[ast.Name]:
    """Where the game goes by the number of turns that `stored` read."""
    counts = {
        name.id
        for node in ast.walk(stored)
        if isinstance(node, ast.Call) and called(node) == "range"
        for name in node.args
        if isinstance(name, ast.Name)
    }
    for node in source.all(ast.Name):
        if node.id in counts and isinstance(node.ctx, ast.Load) and shape.in_game(node):
            yield node


def _one_more_line(source: Source, loop: ast.For) -> Iterator[Edit]:
    """For a game that reads each turn as it goes."""
    match loop:
        case ast.For(
            target=ast.Name(id=counter),
            iter=ast.Call(args=[ast.Name() as count]),
            body=[ast.Assign(value=line), *_],
        ) if reads_input(line):
            last = f"{source.code(line)} if {counter} < {count.id} else ({_PAST_THE_END}, 'D')"
            longer = splice(source, count, f"{count.id}{source.spaced('+')}1")
            yield Edit("run_on", 3, (longer, splice(source, line, last)), loop.iter)
