"""Slips of Python itself: types, slices, wraps, `==` for `=`, and shared lists."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import Source, called, integer
from snake_debug.languages.python.edits.usage import PUSHES, Shape, reads_input
from snake_debug.syntax.edit import (
    Edit,
    Place,
    Splice,
    insertion,
    operator_splice,
    replace,
    splice,
)

_VALUES = (ast.Name, ast.Subscript, ast.Attribute, ast.Call)
_LINES = ("input", "readline", "read", "strip", "rstrip")


def wraps(source: Source, shape: Shape) -> Iterator[Edit]:
    wrap = f"{source.spaced('%')}4"
    for node in source.all(ast.BinOp):
        if not isinstance(node.op, ast.Add | ast.Sub):
            continue
        parent, right = source.parent(node), node.right
        if isinstance(right, ast.BinOp) and isinstance(right.op, ast.Mod):
            start, end = source.start(node), source.end(right.left)
            yield Edit("wrap", 1, (Splice(start, end, f"({source.text[start:end]})"),), node, "()")
        elif isinstance(parent, ast.Assign | ast.Return | ast.IfExp):
            code = source.code(node)
            new = f"({code}){wrap}"
            if source.is_bracketed(node):
                closing = source.text.index(")", source.end(node)) + 1
                change = Splice(closing, closing, wrap)
            else:
                change = Splice(source.start(node), source.end(node), new)
            yield Edit("wrap", 2 if integer(right) in (1, 3) else 5, (change,), node, "wrap")
    for update in source.all(ast.AugAssign):
        if isinstance(update.op, ast.Add | ast.Sub):
            target, sign = source.code(update.target), "+-"[isinstance(update.op, ast.Sub)]
            new = f"{target} = ({target}{source.spaced(sign)}{source.operand(update.value)}){wrap}"
            yield replace(source, update, new, "wrap", 3.2, "wrap")
    for look in source.all(ast.Subscript):
        if isinstance(look.slice, ast.Name) and look not in shape.cells and shape.in_game(look):
            new = look.slice.id + wrap
            yield replace(source, look.slice, new, "wrap", 5, f"{look.slice.id}%")


def numbers_and_text(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        if not isinstance(node, _VALUES) or not isinstance(
            getattr(node, "ctx", ast.Load()), ast.Load
        ):
            continue
        parent, code = source.parent(node), source.code(node)
        if isinstance(node, ast.Call) and called(node) in ("int", "str") and len(node.args) == 1:
            yield replace(source, node, source.code(node.args[0]), "text", 5)
        elif called(node) == "split" and isinstance(node, ast.Call):
            if node.args:
                change = Splice(source.end(node.func), source.end(node), "()")
                yield Edit("line_end", 2, (change,), node, "split")
            if isinstance(parent, ast.Assign) or called(parent) in ("list", "tuple", *PUSHES):
                whole = f"map(int, {code})" if called(parent) not in PUSHES else None
                yield replace(source, node, whole or f"list(map(int, {code}))", "text", 3.5)
        elif (cost := _text_cost(source, shape, node)) is not None:
            yield replace(source, node, f"int({code})", "text", cost, "int")
            if isinstance(parent, ast.Compare | ast.Subscript):
                yield replace(source, node, f"str({code})", "text", cost + 2, "str")
    for literal in source.all(ast.Constant):
        if isinstance(literal.value, str) and literal.value.isdecimal():
            yield replace(source, literal, literal.value, "text", 2, "digits")


def _text_cost(source: Source, shape: Shape, node: ast.expr) -> float | None:
    if isinstance(node, ast.Name) and shape.sort(node.id) != "value":
        return None
    parent = source.parent(node)
    if isinstance(node, ast.Call):
        is_line = called(node) in _LINES
        return (
            2 if is_line and (isinstance(parent, ast.Assign) or called(parent) == "range") else None
        )
    if isinstance(parent, ast.Subscript) and parent.value is node:
        return None
    if isinstance(getattr(parent, "ctx", None), ast.Store) and not isinstance(
        parent, ast.Subscript
    ):
        return None
    if (
        isinstance(parent, ast.Tuple | ast.List | ast.Subscript | ast.Assign)
        or called(parent) in PUSHES
    ):
        return 2.5 if any(map(reads_input, source.loops(node)[:1])) else 6.5
    if isinstance(parent, ast.Compare):
        if any(isinstance(side, ast.Constant) for side in (parent.left, *parent.comparators)):
            return None
        return 3 if isinstance(parent.ops[0], ast.Eq | ast.In) else 4.5
    return 5.5 if isinstance(parent, ast.BinOp) or called(parent) == "range" else None


def whole_lines(source: Source, shape: Shape) -> Iterator[Edit]:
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
            split = splice(source, line, words)
            yield Edit("digits", 2.5, (split,), line)
            thirds = [look.slice for look in source.all(ast.Subscript) if integer(look.slice) == 2]
            if thirds:
                seconds = (splice(source, third, "1") for third in thirds)
                yield Edit("digits", 2.6, (split, *seconds), line)


def slices(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.Subscript):
        if isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load):
            whole = node.value
            if isinstance(whole, ast.Call) and called(whole) == "list" and len(whole.args) == 1:
                yield replace(source, node, source.code(whole.args[0]), "slice", 1.4, "slice")
            yield replace(source, node, source.operand(whole), "slice", 1.5, "slice")
            for part in ("[1:]", "[:-1]"):
                yield replace(source, node, source.operand(whole) + part, "slice", 3, part)
    for test in source.all(ast.Compare):
        if isinstance(test.ops[0], ast.In | ast.NotIn) and isinstance(
            test.comparators[0], ast.Name
        ):
            name = test.comparators[0]
            for part in ("[1:]", "[:-1]"):
                yield replace(source, name, name.id + part, "slice", 5, part)
                yield replace(source, name, f"list({name.id}){part}", "slice", 5.5, f"list{part}")


def idle_statements(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.Expr):
        match node.value:
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
                yield Edit("assign", 0, (operator_splice(source, left, right, "="),), node, "==")
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() | ast.Mod() as op, right=right):
                new = {ast.Add: "+=", ast.Sub: "-=", ast.Mod: "%="}[type(op)]
                yield Edit("unused", 0.5, (operator_splice(source, left, right, new),), node)
                for name in dict.fromkeys(n.id for n in ast.walk(left) if isinstance(n, ast.Name)):
                    yield replace(source, node, f"{name} = {source.code(node)}", "unused", 1)
            case ast.Attribute() | ast.Name():
                yield replace(source, node, f"{source.code(node)}()", "uncalled", 0.5, "call")
            case ast.Call(func=ast.Name(id=name), args=args) if name in shape.bound[source.tree]:
                for argument in args:
                    if isinstance(argument, ast.Name):
                        new = f"{argument.id} = {source.code(node)}"
                        yield replace(source, node, new, "unused", 3.5, "result")
                if getattr(source.scope(node), "name", "") == name:
                    yield replace(source, node, f"return {source.code(node)}", "unused", 2)
                elif not shape.in_game(node):
                    yield replace(source, node, f"print({source.code(node)})", "unused", 4)


def tuples_and_lists(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        parent, code = source.parent(node), source.code(node)
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            continue
        if isinstance(node, ast.Tuple | ast.List) and len(node.elts) in (2, 3):
            is_tuple = isinstance(node, ast.Tuple)
            bare = source.start(node) == source.start(node.elts[0])
            inner = code if bare else code[1:-1]
            new = f"[{inner}]" if is_tuple else f"({inner})"
            cost = 2.2 if isinstance(parent, ast.Compare) else 3
            yield replace(source, node, new, "tuple", cost, "list" if is_tuple else "tuple")
            if called(parent) == "deque":
                yield replace(source, node, f"[{code}]", "nesting", 1.5)
        elif isinstance(node, ast.Name) and node.id in ("list", "tuple"):
            other = "tuple" if node.id == "list" else "list"
            yield replace(source, node, other, "tuple", 3, other)
        elif called(node) == "map" and called(parent) not in ("list", "tuple"):
            for other in ("list", "tuple"):
                yield replace(source, node, f"{other}({code})", "tuple", 4)
        elif isinstance(node, ast.Name | ast.Subscript) and shape.in_game(node):
            if isinstance(parent, ast.Compare) and parent.left is node:
                if isinstance(parent.ops[0], ast.In | ast.NotIn):
                    for other in ("list", "tuple"):
                        yield replace(source, node, f"{other}({code})", "tuple", 5, f"{other}()")
            elif called(parent) in PUSHES or isinstance(parent, ast.Assign):
                yield replace(source, node, f"{code}[:]", "shared", 5, "copy")


def shared_rows(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.BinOp):
        match node:
            case ast.BinOp(
                left=ast.List(elts=[ast.BinOp() | ast.ListComp() as row]), op=ast.Mult()
            ):
                new = f"[{source.code(row)} for _ in range({source.code(node.right)})]"
                yield replace(source, node, new, "shared", 0.5, "rows")


def missing_globals(source: Source, shape: Shape) -> Iterator[Edit]:
    for function in source.all(ast.FunctionDef):
        first = function.body[0]
        arguments = {argument.arg for argument in function.args.args}
        stored = {
            node.id
            for node in ast.walk(function)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        shadowed = sorted((stored - arguments) & shape.bound[source.tree].keys() - {"_"})
        if source.owns_lines(first):
            for names in dict.fromkeys([*shadowed, ", ".join(shadowed)]):
                if names:
                    change = insertion(source, Place(first, False), [f"global {names}"])
                    yield Edit("global", 4, (change,), first)
        # `d = 0` atop a function silences the error of a missing `global d`, and resets it.
        if isinstance(first, ast.Assign) and isinstance(first.value, ast.Constant):
            name = source.code(first.targets[0])
            if name in shadowed:
                yield replace(source, first, f"global {name}", "global", 2.5)
