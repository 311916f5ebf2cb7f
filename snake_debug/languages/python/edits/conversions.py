"""Slips of Python itself: types, slices, wraps, `==` for `=`, and shared lists."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import (
    Place,
    Script,
    called,
    integer,
    is_read,
    is_stored,
)
from snake_debug.languages.python.edits.usage import PUSHES, Usage, reads_input
from snake_debug.syntax.edit import Edit, Splice

_LINES = ("input", "readline", "read", "strip", "rstrip")


def wraps(source: Script, usage: Usage) -> Iterator[Edit]:
    wrap = f"{source.spaced('%')}4"
    for node in source.all(ast.BinOp):
        if not isinstance(node.op, ast.Add | ast.Sub):
            continue
        parent, right = source.parent(node), node.right
        if isinstance(right, ast.BinOp) and isinstance(right.op, ast.Mod):
            start, end = source.start(node), source.end(right.left)
            change = Splice(start, end, f"({source.text[start:end]})")
            yield source.edit(node, [change], "wrap", 1, "()")
        elif isinstance(parent, ast.Assign | ast.Return | ast.IfExp):
            code = source.code(node)
            new = f"({code}){wrap}"
            if source.is_bracketed(node):
                closing = source.text.index(")", source.end(node)) + 1
                change = Splice(closing, closing, wrap)
            else:
                change = Splice(source.start(node), source.end(node), new)
            yield source.edit(node, [change], "wrap", 2 if integer(right) in (1, 3) else 5, "wrap")
    for update in source.all(ast.AugAssign):
        if isinstance(update.op, ast.Add | ast.Sub):
            target, sign = source.code(update.target), "+-"[isinstance(update.op, ast.Sub)]
            new = f"{target} = ({target}{source.spaced(sign)}{source.operand(update.value)}){wrap}"
            yield source.replace(update, new, "wrap", 3.2, "wrap")
    for look in usage.playing(ast.Subscript):
        if isinstance(look.slice, ast.Name) and look not in usage.cells:
            new = look.slice.id + wrap
            yield source.replace(look.slice, new, "wrap", 5, f"{look.slice.id}%")


def numbers_and_text(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in filter(is_read, source.all(ast.Name, ast.Subscript, ast.Attribute, ast.Call)):
        parent, code = source.parent(node), source.code(node)
        if isinstance(node, ast.Call) and called(node) in ("int", "str") and len(node.args) == 1:
            yield source.replace(node, source.code(node.args[0]), "text", 5)
        elif called(node) == "split" and isinstance(node, ast.Call):
            if node.args:
                change = Splice(source.end(node.func), source.end(node), "()")
                yield source.edit(node, [change], "line_end", 2, "split")
            if isinstance(parent, ast.Assign) or called(parent) in ("list", "tuple", *PUSHES):
                whole = f"map(int, {code})" if called(parent) not in PUSHES else None
                yield source.replace(node, whole or f"list(map(int, {code}))", "text", 3.5)
        elif (cost := _text_cost(source, usage, node)) is not None:
            yield source.replace(node, f"int({code})", "text", cost, "int")
            if isinstance(parent, ast.Compare | ast.Subscript):
                yield source.replace(node, f"str({code})", "text", cost + 2, "str")
    for literal in source.all(ast.Constant):
        if isinstance(literal.value, str) and literal.value.isdecimal():
            yield source.replace(literal, literal.value, "text", 2, "digits")


def _text_cost(source: Script, usage: Usage, node: ast.expr) -> float | None:
    if isinstance(node, ast.Name) and usage.sort(node.id) != "value":
        return None
    parent = source.parent(node)
    if isinstance(node, ast.Call):
        is_used = isinstance(parent, ast.Assign) or called(parent) == "range"
        return 2 if is_used and called(node) in _LINES else None
    if isinstance(parent, ast.Subscript) and parent.value is node:
        return None
    if is_stored(parent) and not isinstance(parent, ast.Subscript):
        return None
    is_kept = isinstance(parent, ast.Tuple | ast.List | ast.Subscript | ast.Assign)
    if is_kept or called(parent) in PUSHES:
        return 2.5 if any(map(reads_input, source.loops(node)[:1])) else 6.5
    if isinstance(parent, ast.Compare):
        if any(isinstance(side, ast.Constant) for side in (parent.left, *parent.comparators)):
            return None
        return 3 if isinstance(parent.ops[0], ast.Eq | ast.In) else 4.5
    return 5.5 if isinstance(parent, ast.BinOp) or called(parent) == "range" else None


def whole_lines(source: Script, usage: Usage) -> Iterator[Edit]:
    """A line taken character by character, which only works while every number has one digit."""
    for line in source.all(ast.Call):
        parent = source.parent(line)
        if called(line) not in _LINES or isinstance(parent, ast.Attribute):
            continue
        words = f"{source.code(line)}.split()"
        if called(parent) == "list":
            assert isinstance(parent, ast.Call)
            line, parent = parent, source.parent(parent)
        if isinstance(parent, ast.Assign) or called(parent) in (*PUSHES, "map"):
            split = source.splice(line, words)
            yield source.edit(line, [split], "digits", 2.5)
            thirds = [look.slice for look in source.all(ast.Subscript) if integer(look.slice) == 2]
            if thirds:
                seconds = (source.splice(third, "1") for third in thirds)
                yield source.edit(line, [split, *seconds], "digits", 2.6)


def slices(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Subscript):
        if isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load):
            whole = node.value
            if isinstance(whole, ast.Call) and called(whole) == "list" and len(whole.args) == 1:
                yield source.replace(node, source.code(whole.args[0]), "slice", 1.4, "slice")
            yield source.replace(node, source.operand(whole), "slice", 1.5, "slice")
            for part in ("[1:]", "[:-1]"):
                yield source.replace(node, source.operand(whole) + part, "slice", 3, part)
    for test in source.all(ast.Compare):
        name = test.comparators[0]
        if isinstance(test.ops[0], ast.In | ast.NotIn) and isinstance(name, ast.Name):
            for part in ("[1:]", "[:-1]"):
                yield source.replace(name, name.id + part, "slice", 5, part)
                yield source.replace(name, f"list({name.id}){part}", "slice", 5.5, f"list{part}")


def idle_statements(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Expr):
        match node.value:
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
                change = source.operator_splice(left, right, "=")
                yield source.edit(node, [change], "assign", 0, "==")
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() | ast.Mod() as op, right=right):
                new = {ast.Add: "+=", ast.Sub: "-=", ast.Mod: "%="}[type(op)]
                yield source.edit(node, [source.operator_splice(left, right, new)], "unused", 0.5)
                for name in dict.fromkeys(n.id for n in ast.walk(left) if isinstance(n, ast.Name)):
                    yield source.replace(node, f"{name} = {source.code(node)}", "unused", 1)
            case ast.Attribute() | ast.Name():
                yield source.replace(node, f"{source.code(node)}()", "uncalled", 0.5, "call")
            case ast.Call(func=ast.Name(id=name), args=args) if name in usage.bound[source.module]:
                for argument in args:
                    if isinstance(argument, ast.Name):
                        new = f"{argument.id} = {source.code(node)}"
                        yield source.replace(node, new, "unused", 3.5, "result")
                if getattr(source.scope(node), "name", "") == name:
                    yield source.replace(node, f"return {source.code(node)}", "unused", 2)
                elif not usage.in_game(node):
                    yield source.replace(node, f"print({source.code(node)})", "unused", 4)


def tuples_and_lists(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in filter(is_read, source.all(ast.expr)):
        parent, code = source.parent(node), source.code(node)
        if isinstance(node, ast.Tuple | ast.List) and len(node.elts) in (2, 3):
            is_tuple = isinstance(node, ast.Tuple)
            bare = source.start(node) == source.start(node.elts[0])
            inner = code if bare else code[1:-1]
            new = f"[{inner}]" if is_tuple else f"({inner})"
            cost = 2.2 if isinstance(parent, ast.Compare) else 3
            yield source.replace(node, new, "tuple", cost, "list" if is_tuple else "tuple")
            if called(parent) == "deque":
                yield source.replace(node, f"[{code}]", "nesting", 1.5)
        elif isinstance(node, ast.Name) and node.id in ("list", "tuple"):
            other = "tuple" if node.id == "list" else "list"
            yield source.replace(node, other, "tuple", 3, other)
        elif called(node) == "map" and called(parent) not in ("list", "tuple"):
            for other in ("list", "tuple"):
                yield source.replace(node, f"{other}({code})", "tuple", 4)
        elif isinstance(node, ast.Name | ast.Subscript) and usage.in_game(node):
            if isinstance(parent, ast.Compare) and parent.left is node:
                if isinstance(parent.ops[0], ast.In | ast.NotIn):
                    for other in ("list", "tuple"):
                        yield source.replace(node, f"{other}({code})", "tuple", 5, f"{other}()")
            elif called(parent) in PUSHES or isinstance(parent, ast.Assign):
                yield source.replace(node, f"{code}[:]", "shared", 5, "copy")


def shared_rows(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.BinOp):
        match node:
            case ast.BinOp(
                left=ast.List(elts=[ast.BinOp() | ast.ListComp() as row]), op=ast.Mult()
            ):
                new = f"[{source.code(row)} for _ in range({source.code(node.right)})]"
                yield source.replace(node, new, "shared", 0.5, "rows")


def missing_globals(source: Script, usage: Usage) -> Iterator[Edit]:
    for function in source.all(ast.FunctionDef):
        first = function.body[0]
        arguments = {argument.arg for argument in function.args.args}
        stored = {n.id for n in ast.walk(function) if isinstance(n, ast.Name) and is_stored(n)}
        shadowed = sorted((stored - arguments) & usage.bound[source.module].keys() - {"_"})
        if source.owns_lines(first):
            for names in dict.fromkeys([*shadowed, ", ".join(shadowed)]):
                if names:
                    change = source.insertion(Place(first, False), [f"global {names}"])
                    yield source.edit(first, [change], "global", 4)
        # `d = 0` atop a function silences the error of a missing `global d`, and resets it.
        if isinstance(first, ast.Assign) and isinstance(first.value, ast.Constant):
            name = source.code(first.targets[0])
            if name in shadowed:
                yield source.replace(first, f"global {name}", "global", 2.5)
