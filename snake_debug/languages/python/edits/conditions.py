"""Tests with a part too many, a part missing, or the wrong logic."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import Script, integer
from snake_debug.languages.python.edits.usage import Usage
from snake_debug.syntax.edit import Edit, Splice


def logic(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.BoolOp):
        other = "or" if isinstance(node.op, ast.And) else "and"
        neighbours = list(zip(node.values, node.values[1:], strict=False))
        flips = tuple(source.operator_splice(left, right, other) for left, right in neighbours)
        for changes in (flips, *((flip,) for flip in flips)):
            yield source.edit(node, changes, "logic", 3.5 if changes is flips else 4)
        for part in node.values:
            rest = [_clause(source, value) for value in node.values if value is not part]
            cost = 1.5 if isinstance(part, ast.Constant) else 4.5
            yield source.replace(node, _joiner(node).join(rest), "extra_test", cost)
        for at, left in enumerate(node.values[:-1]):
            if any(isinstance(inner, ast.Subscript) for inner in ast.walk(left)):
                parts = [*node.values[:at], *node.values[at + 1 :], left]
                new = _joiner(node).join(_clause(source, part) for part in parts)
                yield source.replace(node, new, "test_order", 4)
    for bits in source.all(ast.BinOp):
        if word := {ast.BitAnd: "and", ast.BitOr: "or"}.get(type(bits.op)):
            change = source.operator_splice(bits.left, bits.right, word)
            yield source.edit(bits, [change], "bitwise", 2, word)
    for negation in source.all(ast.UnaryOp):
        if isinstance(negation.op, ast.Not):
            yield source.replace(negation, _clause(source, negation.operand), "logic", 4)
    for branch in source.all(ast.If):
        if not isinstance(branch.test, ast.Compare | ast.UnaryOp):
            yield source.replace(branch.test, f"not {source.operand(branch.test)}", "logic", 5)
        start = source.start(branch)
        if source.is_elif(branch):
            change = Splice(start, start + 4, "if")
            yield source.edit(_chain_top(source, branch), [change], "branch", 3.5)
            if not branch.orelse and not source.is_bracketed(branch.test):
                otherwise = Splice(start, source.end(branch.test), "else")
                yield source.edit(branch.test, [otherwise], "extra_test", 4.5)
        elif (at := source.block(branch).index(branch)) and isinstance(
            source.block(branch)[at - 1], ast.If
        ):
            yield source.edit(branch, [Splice(start, start + 2, "elif")], "branch", 4)


def _chain_top(source: Script, branch: ast.stmt) -> ast.stmt:
    while source.is_elif(branch):
        branch = source.statement(source.parent(branch))
    return branch


def exits(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.Break):
        yield source.replace(node, "continue", "exit", 6)
        if len(source.loops(node)) > 1:
            leave = "exit()" if source.scope(node) is source.module else "return"
            yield source.replace(node, leave, "exit", 4, "leave")
    for skip in source.all(ast.Continue, ast.Pass):
        yield source.replace(skip, "break", "exit", 4, "break")


def guards(source: Script, usage: Usage) -> Iterator[Edit]:
    """`turns and ...` or `i < len(turns) and ...` before a look at the next turn."""
    for branch in source.all(ast.If):
        first = branch.test
        if isinstance(first, ast.BoolOp) and isinstance(first.op, ast.And):
            first = first.values[0]
        for node in ast.walk(branch.test):
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name | ast.Attribute):
                container, index = source.code(node.value), source.code(node.slice)
                if source.parent(node) in usage.cells or isinstance(node.slice, ast.Slice):
                    continue
                tests = [container]
                if integer(node.slice) is None:
                    tests = [f"{index} < len({container})", f"{index} in {container}"]
                for test in tests:
                    new = f"{test} and {_clause(source, first)}"
                    yield source.replace(first, new, "guard", 2.8, f"guard {container}")


def _joiner(node: ast.BoolOp) -> str:
    return " and " if isinstance(node.op, ast.And) else " or "


def _clause(source: Script, node: ast.expr) -> str:
    loose = isinstance(node, ast.BoolOp | ast.IfExp)
    return f"({source.code(node)})" if loose else source.code(node)
