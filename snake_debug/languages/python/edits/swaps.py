"""Two things in each other's place: indices, letters, directions, or the ends of a queue."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from snake_debug.languages.python.edits.source import Script, called, integer
from snake_debug.languages.python.edits.usage import Usage
from snake_debug.syntax.edit import Edit, EditKind, Splice

_CLOCKWISE = ((0, 1), (1, 0), (0, -1), (-1, 0))
_OTHER_END = {
    "pop()": ("popleft()", "pop(0)"),
    "pop(-1)": ("pop(0)",),
    "pop(0)": ("pop()",),
    "popleft()": ("pop()",),
    "append(": ("appendleft(", "insert(0, "),
    "appendleft(": ("append(",),
    "extend(": ("append(",),
}


def indices(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        match node:
            case ast.Subscript(value=ast.Subscript(slice=first), slice=second):
                if isinstance(first, ast.Slice) or isinstance(second, ast.Slice):
                    continue
                cost = 2.8 if node in usage.cells else 5.5
            case ast.Tuple(elts=[first, second]) | ast.List(elts=[first, second]):
                cost = 3.2
            case ast.Call(args=[_, _, *_] as arguments) if called(node) not in ("map", "print"):
                for first, second in pairwise(arguments):
                    yield source.edit(node, source.swap(first, second), "swapped", 4.5)
                continue
            case ast.BinOp(left=first, op=ast.Sub(), right=second) if integer(second) is None:
                cost = 5
            case _:
                continue
        if source.code(first) != source.code(second):
            yield source.edit(node, source.swap(first, second), "swapped", cost, "swap")


def letters(source: Script, usage: Usage) -> Iterator[Edit]:
    found = [
        (node, node.value)
        for node in source.all(ast.Constant)
        if isinstance(node.value, str) and len(node.value) == 1 and node.value in "LDRUldru"
    ]
    used = {letter for _, letter in found}

    def respell(node: ast.Constant, letter: str) -> Splice:
        return source.splice(node, source.code(node).replace(str(node.value), letter))

    for node, letter in found:
        for other in sorted(({"L", "D"} | used) - {letter}):
            sides = {letter, other} == {"L", "D"}
            cost = 2.5 if sides else 1.5 if other == letter.upper() or letter + other == "RD" else 4
            kind: EditKind = "sides" if sides else "letter"
            yield source.edit(node, [respell(node, other)], kind, cost, f"{letter}>{other}")
    for pair in combinations(sorted(used), 2):
        partner = dict(zip(pair, reversed(pair), strict=True))
        sites = [(node, partner[letter]) for node, letter in found if letter in pair]
        groups = [sites, *(sites[at : at + 2] for at in range(len(sites) - 1))]
        for group in groups:
            if len({letter for _, letter in group}) == 2:
                changes = tuple(respell(node, letter) for node, letter in group)
                kind, cost = ("sides", 2.4) if pair == ("D", "L") else ("letter", 4)
                yield source.edit(group[0][0], changes, kind, cost + (group is not sites))


def direction_tables(source: Script, usage: Usage) -> Iterator[Edit]:
    tables = [table for table in map(_entries, source.all(ast.expr)) if len(table) == 4]
    for table in tables:
        for first, second in combinations(table, 2):
            if source.code(first) != source.code(second):
                yield source.edit(first, source.swap(first, second), "directions", 4)
    layouts: list[list[tuple[ast.expr, ast.expr]]] = [
        list(zip(first, second, strict=True)) for first, second in pairwise(tables)
    ]
    for table in tables:
        entries = [_entries(entry) for entry in table]
        if all(len(entry) == 2 for entry in entries):
            layouts.append([(row, col) for row, col in entries])
    for layout in layouts:
        if all(integer(part) in (-1, 0, 1) for step in layout for part in step):
            yield from _compass_orders(source, layout)


def _entries(node: ast.expr) -> list[ast.expr]:
    return node.values if isinstance(node, ast.Dict) else getattr(node, "elts", [])


def _compass_orders(source: Script, layout: list[tuple[ast.expr, ast.expr]]) -> Iterator[Edit]:
    """The eight ways to list the four steps in turning order."""
    for order in (_CLOCKWISE, _CLOCKWISE[::-1]):
        for first in range(4):
            changes = tuple(
                source.splice(part, str(value))
                for step, values in zip(layout, order[first:] + order[:first], strict=True)
                for part, value in zip(step, values, strict=True)
                if integer(part) != value
            )
            if changes:
                yield source.edit(layout[0][0], changes, "directions", 2.6 + 0.1 * len(changes))


def queue_ends(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Call):
        if not isinstance(node.func, ast.Attribute):
            continue
        start = source.end(node.func) - len(node.func.attr)
        for old, options in _OTHER_END.items():
            if source.text.startswith(old, start):
                for new in options:
                    change = Splice(start, start + len(old), new)
                    yield source.edit(node, [change], "end", 3.5, f"{old}>{new}")
        if node.func.attr == "insert" and len(node.args) == 2:
            change = Splice(start, source.start(node.args[1]), "append(")
            yield source.edit(node, [change], "end", 3.5, "insert>append")
    for look in usage.playing(ast.Subscript):
        stored = isinstance(source.parent(look), ast.Assign) and isinstance(look.ctx, ast.Load)
        if integer(look.slice) in (0, -1) and stored:
            for method in ("popleft()", "pop(0)") if integer(look.slice) == 0 else ("pop()",):
                yield source.replace(look, f"{source.code(look.value)}.{method}", "end", 5)
