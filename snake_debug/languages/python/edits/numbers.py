"""Comparisons, constants and expressions that are off by one, or have the wrong sign."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import Script, called, integer, is_read
from snake_debug.languages.python.edits.usage import Usage
from snake_debug.syntax.edit import Edit, EditKind, Splice

_COMPARISONS: dict[type[ast.cmpop], dict[str, float]] = {
    ast.Lt: {"<=": 1.5, ">": 4.5, ">=": 4.5, "==": 6, "!=": 6.5},
    ast.LtE: {"<": 1.5, ">=": 4.5, ">": 4.5, "==": 5},
    ast.Gt: {">=": 1.5, "<": 4.5, "<=": 4.5, "==": 6, "!=": 6.5},
    ast.GtE: {">": 1.5, "<=": 4.5, "<": 4.5, "==": 5},
    ast.Eq: {"!=": 3.5, ">=": 5, "<=": 5.5, ">": 6, "<": 6},
    ast.NotEq: {"==": 3.5, "<": 5.5, ">": 5.5},
    ast.In: {"not in": 4},
    ast.NotIn: {"in": 4},
    ast.Is: {"==": 1},
    ast.IsNot: {"!=": 1},
}
_ARITHMETIC: dict[type[ast.operator], dict[str, float]] = {
    ast.Add: {"-": 3.5, "*": 7},
    ast.Sub: {"+": 3.5},
    ast.Mult: {"+": 6},
    ast.Div: {"//": 3, "%": 3},
    ast.FloorDiv: {"%": 3},
}


def comparisons(source: Script, usage: Usage) -> Iterator[Edit]:
    kind: EditKind
    for node in source.all(ast.Compare):
        operands = [node.left, *node.comparators]
        for old, left, right in zip(node.ops, operands, node.comparators, strict=False):
            for new, cost in _COMPARISONS[type(old)].items():
                kind = "boundary" if cost == 1.5 else "identity" if cost == 1 else "comparison"
                change = source.operator_splice(left, right, new)
                yield source.edit(node, [change], kind, cost, f"{type(old).__name__}{new}")


def constants(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        if isinstance(node, ast.Constant) and isinstance(node.value, bool):
            if not isinstance(source.parent(node), ast.While):
                yield source.replace(node, str(not node.value), "value", 4, "flip")
        elif (value := integer(node)) is not None and integer(source.parent(node)) is None:
            for new, (kind, cost) in _other_values(source, usage, node, value).items():
                yield source.replace(node, str(new), kind, cost, f"{value}>{new}")


def _other_values(
    source: Script, usage: Usage, node: ast.expr, value: int
) -> dict[int, tuple[EditKind, float]]:
    parent = source.parent(node)
    options: dict[int, tuple[EditKind, float]]
    options = dict.fromkeys((0, 1, 2, 3, 4, -1), ("value", 6.5))
    options[-value] = ("sign", 4)
    near = 4.0 if isinstance(parent, ast.Subscript | ast.List | ast.Tuple) else 2.5
    options |= {value + step: ("off_by_one", near) for step in (1, -1)}
    if isinstance(parent, ast.Subscript) and value in (0, -1):
        options[-1 - value] = ("end", 3)
    if isinstance(parent, ast.BinOp) and parent.right is node:
        # `x + 0` and `x - -1` are spelled better by other edits.
        options = {other: how for other, how in options.items() if other > 0}
    for sibling in ast.iter_child_nodes(parent):
        if isinstance(sibling, ast.Subscript) and sibling in usage.cells:
            marks = usage.marks.get(usage.cells[sibling].grid, [])
            if not isinstance(parent, ast.Subscript):
                options |= {int(mark): ("mark", 3) for mark in marks if mark.lstrip("-").isdigit()}
    options.pop(value, None)
    return options


def arithmetic(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.BinOp):
        for new, cost in _ARITHMETIC.get(type(node.op), {}).items():
            change = source.operator_splice(node.left, node.right, new)
            kind: EditKind = "sign" if new in "+-" else "operator"
            yield source.edit(node, [change], kind, cost, f"op{new}")
        if isinstance(node.op, ast.Add | ast.Sub):
            step = integer(node.right)
            group = f"{'-' if isinstance(node.op, ast.Add) else '+'}1" if step == 1 else "term"
            kind, cost = ("off_by_one", 2) if step == 1 else ("operator", 5.5)
            yield source.edit(node, [_keep_only(source, node, node.left)], kind, cost, group)
    for negation in source.all(ast.UnaryOp):
        if isinstance(negation.op, ast.USub) and integer(negation) is None:
            yield source.replace(negation, source.operand(negation.operand), "sign", 4)
    for update in source.all(ast.AugAssign):
        opposite = "-=" if isinstance(update.op, ast.Add) else "+="
        for new, kind, cost in ((opposite, "sign", 3.5), ("=", "operator", 5.5)):
            change = source.operator_splice(update.target, update.value, new)
            yield source.edit(update, [change], kind, cost, new)
    for store in usage.playing(ast.Assign):
        if len(store.targets) == 1:
            yield from _accumulations(source, store)


def _accumulations(source: Script, store: ast.Assign) -> Iterator[Edit]:
    target, value = store.targets[0], store.value
    if isinstance(target, ast.Tuple) or isinstance(value, ast.List | ast.Tuple):
        return
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd | ast.USub):
        typed = "+=" if isinstance(value.op, ast.UAdd) else "-="
        change = Splice(source.end(target), source.start(value.operand), f" {typed} ")
        yield source.edit(store, [change], "operator", 1 if typed == "+=" else 4)
    for new, cost in (("+=", 5), ("-=", 7)):
        change = source.operator_splice(target, value, new)
        yield source.edit(store, [change], "operator", cost, new)


def _keep_only(source: Script, node: ast.expr, part: ast.expr) -> Splice:
    start, end = source.start(node), source.end(node)
    is_operand = isinstance(source.parent(node), ast.BinOp)
    if is_operand and source.text[start - 1] + source.text[end : end + 1] == "()":
        return Splice(start - 1, end + 1, source.operand(part))
    return Splice(start, end, source.code(part))


def offsets(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Name, ast.Subscript, ast.Call, ast.BinOp, ast.Attribute):
        cost = _offset_cost(source, usage, node)
        if cost is None:
            continue
        parent, code = source.parent(node), source.code(node)
        if _is_read_cell(source, usage, node):
            cost -= 1.2
        for sign in "+-":
            new = f"{code}{source.spaced(sign)}1"
            if isinstance(parent, ast.BinOp) and not source.is_bracketed(node):
                new = f"({new})"
            yield source.replace(node, new, "off_by_one", cost, f"{sign}1")
        if isinstance(parent, ast.List | ast.Tuple) and not isinstance(node, ast.BinOp):
            yield source.replace(node, f"-{code}", "sign", 6.5)


def _is_read_cell(source: Script, usage: Usage, node: ast.expr) -> bool:
    """An apple's row or column on its way from the input, which counts from 1."""
    is_part = isinstance(source.parent(node), ast.Subscript | ast.Tuple | ast.List)
    return is_part and bool(source.loops(node)) and not usage.in_game(node)


def elapsed_times(source: Script, usage: Usage) -> Iterator[Edit]:
    """A turn's time counts from the start, so a leg lasts that long less the time so far."""
    for call in usage.playing(ast.Call):
        if called(call) == "range" and len(call.args) == 1 and integer(call.args[0]) is None:
            [time] = call.args
            for clock in usage.counters:
                new = f"{source.code(time)}{source.spaced('-')}{clock}"
                yield source.replace(time, new, "elapsed", 3.5)


def _offset_cost(source: Script, usage: Usage, node: ast.expr) -> float | None:
    """None where `node` is no number, or where another edit says `± 1` better."""
    if not is_read(node):
        return None
    if isinstance(node, ast.Name) and usage.sort(node.id) != "value":
        return None
    if isinstance(node, ast.BinOp):
        shifted = isinstance(node.op, ast.Add | ast.Sub) and integer(node.right) is not None
        if shifted or isinstance(node.left, ast.List):
            return None
    if called(node) in ("input", "split", "map", "list", "tuple", "deque", "range", "readline"):
        return None
    match source.parent(node):
        case ast.Call(args=args) as call if node in args:
            known = {"print": 1.5, "range": 3, "len": None, "int": None, "map": None}
            return known.get(called(call), 4.5)
        case ast.Return():
            return 2.2
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn()]):
            return 3.5 if node is left else None
        case ast.Compare(left=left, comparators=others):
            literal = any(isinstance(other, ast.Constant) for other in (left, *others))
            return None if literal else 3
        case ast.Subscript(slice=index) if node is index:
            return 3.8
        case ast.BinOp(op=ast.Mult() | ast.Mod()):
            return 3.5
        case ast.List() | ast.Tuple():
            return 4
        case ast.Assign():
            return 4.5
    return None
