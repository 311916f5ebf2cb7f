"""Where a new statement can go, and the parts of the game that it is built from."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import JUMPS, Place, Script, blocks, called
from snake_debug.languages.python.edits.usage import GridCell, Push, Usage
from snake_debug.syntax.edit import Edit, EditKind


def add(source: Script, place: Place, lines: list[str], kind: EditKind, cost: float) -> Edit:
    change = source.insertion(place, lines)
    return source.edit(place.statement, [change], kind, cost, "\n".join(lines))


def add_else(source: Script, branch: ast.If, lines: list[str], kind: EditKind, cost: float) -> Edit:
    block = ["else:", *(source.indent_step + line for line in lines)]
    return add(source, Place(branch, True), block, kind, cost)


def game_places(source: Script, usage: Usage, kind: type[ast.stmt] = ast.stmt) -> list[Place]:
    """The gaps in the blocks of the game's statements of this kind."""
    return [
        place
        for owner in usage.playing(kind)
        for block in blocks(owner)
        for place in source.places(block)
        if not (place.after and isinstance(place.statement, JUMPS))
    ]


def before_the_game(source: Script, usage: Usage) -> list[Place]:
    """Just before each game loop, and before each call that starts a function of the game."""
    playing = {function.name for function in usage.playing(ast.FunctionDef)}
    calls = [call for call in source.all(ast.Call) if called(call) in playing]
    starts = [*usage.game_loops, *(source.statement(call) for call in calls)]
    return [
        place
        for start in dict.fromkeys(starts)
        if not usage.in_game(source.parent(start))
        for place in source.places(source.block(start))[source.block(start).index(start) :][:1]
    ]


def head_marks(source: Script, usage: Usage) -> Iterator[tuple[GridCell, str, ast.stmt]]:
    """Each statement of the game that fills a grid's cell, with the cell and the mark."""
    for node, cell in usage.cells.items():
        store = source.parent(node)
        if isinstance(store, ast.Assign) and node in store.targets and usage.in_game(node):
            mark = source.code(store.value)
            if mark != usage.blank(cell.grid):
                yield cell, mark, store


def head_pushes(usage: Usage) -> list[Push]:
    return [push for push in usage.pushes if usage.in_game(push.call)]


def heads(source: Script, usage: Usage) -> list[tuple[str, str]]:
    """The pairs that may be the head's cell: those that the game computes, tests or stores."""
    found = [(cell.row, cell.col) for node, cell in usage.cells.items() if usage.in_game(node)]
    for node in usage.playing(ast.expr):
        match node:
            case ast.Tuple(elts=[row, col]) | ast.List(elts=[row, col]):
                if isinstance(row, ast.Name) and isinstance(col, ast.Name):
                    found.append((row.id, col.id))
    return sorted(dict.fromkeys(found), key=found.count, reverse=True)[:3]


def unused(usage: Usage, *names: str) -> tuple[str, ...]:
    taken = usage.names | set(usage.reads)
    while taken & set(names):
        names = tuple(f"{name}_" for name in names)
    return names
