"""One name typed for another, or for a number."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from snake_debug.languages.python.edits.source import Script, called, integer, is_read
from snake_debug.languages.python.edits.usage import Usage, mirrored
from snake_debug.syntax.edit import Edit, EditKind, Splice

_LOOKALIKES = {"l": 1, "I": 1, "O": 0, "o": 0}


def names(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Name):
        undefined = usage.is_undefined(node)
        visible = usage.visible(node)
        if node.id == "_" or not (undefined or node.id in usage.names):
            continue
        for other in visible:
            if other != node.id and (undefined or usage.sort(other) == usage.sort(node.id)):
                cost = _name_cost(usage, node, other) - (4 if node.id not in visible else 0)
                cost = max(cost, 0.5) + _strangeness(source, node, other)
                yield source.replace(node, other, "name", cost, f"{node.id}>{other}")
        if isinstance(node.ctx, ast.Load) and usage.sort(node.id) == "value":
            yield from _numbers_for(source, node)


def _name_cost(usage: Usage, node: ast.Name, other: str) -> float:
    cost = 7.5 - 3 * _likeness(node.id, other)
    is_twin = other == mirrored(node.id)
    if is_twin or other in usage.partners[node.id]:
        cost = min(cost - 1.5, 3.8 if is_twin else cost)
        if _is_doubled(usage.source, node):
            return 1.2
    if isinstance(node.ctx, ast.Store):
        return cost + (1 if usage.reads[node.id] else -1.5)
    if not usage.reads[other]:
        # A value that is computed and never read was meant for somewhere.
        cost -= 4 if _likeness(node.id, other) >= 0.5 else 1
    return cost


def _strangeness(source: Script, node: ast.Name, other: str) -> float:
    """In `ny = y + dx[d]` the odd one out is `dx`, and in `nx = x + dx[d]` there is none."""
    store = source.statement(node)
    if other != mirrored(node.id) or not isinstance(store, ast.Assign | ast.AugAssign):
        return 0
    target = source.code(store.targets[0] if isinstance(store, ast.Assign) else store.target)
    return 1 if target.isidentifier() and target != node.id and target[-1] == node.id[-1] else 0


def _is_doubled(source: Script, node: ast.Name) -> bool:
    """As in `board[x][x]` and `(x, x)`."""
    parent = source.parent(node)
    around = [source.code(up) for up in (parent, source.parent(parent)) if isinstance(up, ast.expr)]
    pairs = (f"[{node.id}][{node.id}]", f"({node.id},{node.id})", f"[{node.id},{node.id}]")
    return any(code.replace(" ", "").endswith(pairs) for code in around)


@lru_cache(maxsize=4096)
def _likeness(first: str, second: str) -> float:
    if len(first) == len(second) == 1:
        return 0.5
    return SequenceMatcher(None, first.lower(), second.lower()).ratio()


def _numbers_for(source: Script, node: ast.Name) -> Iterator[Edit]:
    parent = source.parent(node)
    if node.id in _LOOKALIKES and called(parent) != "range":
        number = _LOOKALIKES[node.id]
        yield source.replace(node, str(number), "lookalike", 1.6, f"{node.id}>{number}")
        if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.Lt):
            rest = source.text[source.start(parent.comparators[0]) : source.end(parent)]
            new = f"{number} <= {rest}"
            if node is parent.left and not source.is_bracketed(parent.comparators[0]):
                yield source.replace(parent, new, "lookalike", 1.2, f"{node.id}>{number}<=")
    if isinstance(parent, ast.Compare | ast.Subscript | ast.BinOp):
        for number in (0, 1, 4) if isinstance(parent, ast.BinOp) else (0, 1):
            yield source.replace(node, str(number), "name", 7.5, f"{node.id}>{number}")


def names_for_numbers(source: Script, usage: Usage) -> Iterator[Edit]:
    kind: EditKind
    for node in source.all(ast.Constant):
        parent, value = source.parent(node), integer(node)
        if value is None or not (
            isinstance(parent, ast.Compare | ast.BinOp | ast.Subscript) or called(parent) == "range"
        ):
            continue
        bounds = isinstance(parent, ast.Compare) or called(parent) == "range"
        for name in usage.visible(node):
            if usage.sort(name) != "value":
                continue
            if _LOOKALIKES.get(name) == value:
                kind, cost = "lookalike", 1.6 if bounds else 5.0
            else:
                # A number above 4 is no direction or mark, but may be copied from a sample.
                kind, cost = "name", 4 if value > 4 else 7.5 if bounds else 9
            yield source.replace(node, name, kind, cost, f"{value}>{name}")


def attributes(source: Script, usage: Usage) -> Iterator[Edit]:
    nodes = source.all(ast.Attribute)
    fields = {node.attr for node in nodes if isinstance(node.ctx, ast.Store)}
    methods = {
        method.name
        for method in source.all(ast.FunctionDef)
        if isinstance(source.parent(method), ast.ClassDef) and method.name != "__init__"
    }
    for node in nodes:
        peers = fields if node.attr in fields else methods if node.attr in methods else set()
        for other in sorted(peers - {node.attr}):
            end = source.end(node)
            change = Splice(end - len(node.attr), end, other)
            yield source.edit(node, [change], "name", 6.5 - 4 * _likeness(node.attr, other))


def cells(source: Script, usage: Usage) -> Iterator[Edit]:
    """One cell for another: `board[x][y]` for `board[nx][ny]`, and so in pairs and calls."""
    pairs: list[tuple[ast.expr, ast.expr, ast.expr]] = []
    for node in source.all(ast.expr):
        match node:
            case (
                ast.Subscript(value=ast.Subscript(slice=ast.Name() as row), slice=ast.Name() as col)
                | ast.Tuple(elts=[ast.Name() as row, ast.Name() as col])
                | ast.List(elts=[ast.Name() as row, ast.Name() as col])
                | ast.Call(args=[ast.Name() as row, ast.Name() as col])
            ):
                pairs.append((node, row, col))
    known = dict.fromkeys((source.code(row), source.code(col)) for _, row, col in pairs)
    for node, first, second in pairs:
        if is_read(first):
            visible, old = set(usage.visible(node)), {source.code(first), source.code(second)}
            for new in known:
                if set(new) <= visible and not set(new) & old:
                    changes = source.splice(first, new[0]), source.splice(second, new[1])
                    cost = 5 - 2 * _likeness(source.code(first), new[0])
                    yield source.edit(node, changes, "cell", cost)
