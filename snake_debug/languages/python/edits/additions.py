"""Where a new statement can go, and the parts of the game that it is built from."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import JUMPS, Source, blocks, called
from snake_debug.languages.python.edits.usage import GridCell, Push, Shape
from snake_debug.syntax.edit import Edit, Place, insertion, places


def add(source: Source, place: Place, lines: list[str], kind: str, cost: float) -> Edit:
    change = insertion(source, place, lines)
    return Edit(kind, cost, (change,), place.statement, "\n".join(lines))


def add_else(source: Source, branch: ast.If, lines: list[str], kind: str, cost: float) -> Edit:
    block = ["else:", *(source.indent_step + line for line in lines)]
    return add(source, Place(branch, True), block, kind, cost)


def game_places(source: Source, shape: Shape, kind: type[ast.stmt] = ast.stmt) -> list[Place]:
    """The gaps in the blocks of the game's statements of this kind."""
    return [
        place
        for owner in source.all(kind)
        if shape.in_game(owner)
        for block in blocks(owner)
        for place in places(source, block)
        if not (place.after and isinstance(place.statement, JUMPS))
    ]


def before_the_game(source: Source, shape: Shape) -> list[Place]:
    """Just before each game loop, and before each call that starts a function of the game."""
    playing = {function.name for function in source.all(ast.FunctionDef) if shape.in_game(function)}
    calls = [call for call in source.all(ast.Call) if called(call) in playing]
    starts = [*shape.game_loops, *(source.statement(call) for call in calls)]
    return [
        place
        for start in dict.fromkeys(starts)
        if not shape.in_game(source.parent(start))
        for place in places(source, source.block(start))[source.block(start).index(start) :][:1]
    ]


def head_marks(source: Source, shape: Shape) -> Iterator[tuple[GridCell, str, ast.stmt]]:
    """Each statement of the game that fills a grid's cell, with the cell and the mark."""
    for node, cell in shape.cells.items():
        store = source.parent(node)
        if isinstance(store, ast.Assign) and node in store.targets and shape.in_game(node):
            mark = source.code(store.value)
            if mark != shape.blank(cell.grid):
                yield cell, mark, store


def head_pushes(shape: Shape) -> list[Push]:
    return [push for push in shape.pushes if shape.in_game(push.call)]


def heads(source: Source, shape: Shape) -> list[tuple[str, str]]:
    """The pairs that may be the head's cell: those that the game computes, tests or stores."""
    found = [(cell.row, cell.col) for node, cell in shape.cells.items() if shape.in_game(node)]
    for node in source.all(ast.expr):
        match node:
            case ast.Tuple(elts=[row, col]) | ast.List(elts=[row, col]) if shape.in_game(node):
                if isinstance(row, ast.Name) and isinstance(col, ast.Name):
                    found.append((row.id, col.id))
    return sorted(dict.fromkeys(found), key=found.count, reverse=True)[:3]


def unused(shape: Shape, *names: str) -> tuple[str, ...]:
    taken = {name for scope in shape.bound.values() for name in scope} | set(shape.reads)
    while taken & set(names):
        names = tuple(f"{name}_" for name in names)
    return names
