"""Statements in the wrong place, or that should not be there."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import (
    JUMPS,
    Place,
    Script,
    blocks,
    called,
    last_line,
)
from snake_debug.languages.python.edits.usage import ANYTHING, Usage, reads_input
from snake_debug.syntax.edit import Edit, EditKind

_FIXED = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
_LONGEST_RUN = 3


def deletions(source: Script, usage: Usage) -> Iterator[Edit]:
    for statement in source.all(ast.stmt):
        if not _movable(source, statement) or reads_input(statement):
            continue
        if isinstance(statement, ast.For | ast.While) or _prints(statement):
            continue
        if len(source.block(statement)) > 1:
            leaves = isinstance(statement, ast.If) and not usage.in_game(statement)
            kind: EditKind = "shortcut" if leaves else "extra"
            change = source.removal(statement, statement)
            yield source.edit(statement, [change], kind, 3 if leaves else 4.5, "delete")


def moves(source: Script, usage: Usage) -> Iterator[Edit]:
    for owner in source.all(ast.AST):
        for block in blocks(owner):
            for first in range(len(block)):
                for size in range(1, min(_LONGEST_RUN, len(block) - first) + 1):
                    run = block[first : first + size]
                    if not all(_movable(source, statement) for statement in run):
                        break
                    if usage.in_game(run[0]):
                        yield from _moves_of(source, usage, block, run)
                    elif size == 1:
                        yield from (
                            edit._replace(cost=edit.cost + 2.5)
                            for edit in _moves_of(source, usage, block, run)
                            if edit.cost < 4
                        )


def _moves_of(
    source: Script, usage: Usage, block: list[ast.stmt], run: list[ast.stmt]
) -> Iterator[Edit]:
    indent = source.indent(run[0])
    old = [line.rstrip("\r\n") for line in source.lines[run[0].lineno - 1 : last_line(run[-1])]]
    lines = [line.removeprefix(indent) if line.strip() else "" for line in old]
    taken = source.removal(run[0], run[-1])
    for place, kind, cost in _destinations(source, usage, block, run):
        if not (place.after and isinstance(place.statement, JUMPS)):
            changes = taken, source.insertion(place, lines)
            edit = source.edit(run[0], changes, kind, cost + 1.2 * (len(run) - 1))
            yield edit._replace(is_move=True)


def _destinations(
    source: Script, usage: Usage, block: list[ast.stmt], run: list[ast.stmt]
) -> Iterator[tuple[Place, EditKind, float]]:
    first = block.index(run[0])
    last = first + len(run)
    for at, place in enumerate(source.places(block)):
        passed = block[at:first] or block[last:at]
        if passed and _interact(usage, run, passed):
            # Moving past many statements is the same as moving those, which reads worse.
            height = last_line(run[-1]) - run[0].lineno
            yield place, "order", 3 + 0.25 * len(passed) + 0.02 * height
    if len(run) == len(block):
        return
    # Into the block of a neighbour, which at its end is one more indent.
    for at, neighbour in enumerate(block):
        if neighbour not in run and not isinstance(neighbour, _FIXED):
            distance = first - at - 1 if at < first else at - last
            for depth, inner in _inner_blocks(neighbour):
                options = source.places(inner)
                for place in options:
                    nearest = place == options[-1 if at < first else 0]
                    yield place, "block", 3.5 + 0.6 * depth + min(distance, 2) + 1.8 * (not nearest)
    # Out of each block around it.
    for depth, owner in enumerate(source.ancestors(run[0])):
        if not isinstance(owner, ast.stmt) or isinstance(owner, _FIXED):
            break
        if source.owns_lines(owner):
            outer = source.block(owner)
            here = outer.index(owner)
            for at, place in enumerate(source.places(outer)):
                distance = here - at if at <= here else at - here - 1
                edge = last == len(block) if at > here else first == 0
                yield place, "block", 3.2 + 0.5 * depth + min(distance, 3) + (not edge)
        if depth == 0 and isinstance(owner, ast.If):
            for _, other in _inner_blocks(owner):
                if other is not block and not any(node in run for node in other):
                    for place in source.places(other):
                        if not set(run) & set(source.ancestors(place.statement)):
                            yield place, "block", 5.5


def _inner_blocks(statement: ast.stmt, depth: int = 0) -> Iterator[tuple[int, list[ast.stmt]]]:
    for block in blocks(statement):
        yield depth, block
        for inner in block:
            if depth < 2:
                yield from _inner_blocks(inner, depth + 1)


def _interact(usage: Usage, run: list[ast.stmt], passed: list[ast.stmt]) -> bool:
    """Whether their order can matter."""
    ours, theirs = (frozenset().union(*map(usage.touched, part)) for part in (run, passed))
    return bool(ours & theirs) or ANYTHING in ours | theirs


def _movable(source: Script, statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return source.owns_lines(statement) and not is_text and not isinstance(statement, _FIXED)


def _prints(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and called(statement.value) == "print"
