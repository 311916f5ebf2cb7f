"""Tests with a part too many, a part missing, or the wrong logic."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.tracing.repair.edit import Edit, Splice, operator_splice, replace
from snake_debug.tracing.repair.shape import Shape
from snake_debug.tracing.repair.source import Source, called, integer

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def logic(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.BoolOp):
        other = "or" if isinstance(node.op, ast.And) else "and"
        neighbours = list(zip(node.values, node.values[1:], strict=False))
        flips = tuple(operator_splice(source, left, right, other) for left, right in neighbours)
        for changes in (flips, *((flip,) for flip in flips)):
            yield Edit("logic", 3.5 if changes is flips else 4, changes, node)
        for part in node.values:
            rest = [_clause(source, value) for value in node.values if value is not part]
            yield replace(source, node, _joiner(node).join(rest), "extra_test", 4.5)
        for at, left in enumerate(node.values[:-1]):
            if any(isinstance(inner, ast.Subscript) for inner in ast.walk(left)):
                parts = [*node.values[:at], *node.values[at + 1 :], left]
                new = _joiner(node).join(_clause(source, part) for part in parts)
                yield replace(source, node, new, "test_order", 4)
    for negation in source.all(ast.UnaryOp):
        if isinstance(negation.op, ast.Not):
            yield replace(source, negation, _clause(source, negation.operand), "logic", 4)
    for branch in source.all(ast.If):
        if not isinstance(branch.test, ast.Compare | ast.UnaryOp):
            yield replace(source, branch.test, f"not {source.operand(branch.test)}", "logic", 5)
        start = source.start(branch)
        if source.is_elif(branch):
            yield Edit("branch", 3.5, (Splice(start, start + 4, "if"),), _chain_top(source, branch))
        elif (at := source.block(branch).index(branch)) and isinstance(
            source.block(branch)[at - 1], ast.If
        ):
            yield Edit("branch", 4, (Splice(start, start + 2, "elif"),), branch)


def _chain_top(source: Source, branch: ast.stmt) -> ast.stmt:
    while source.is_elif(branch):
        branch = source.statement(source.parent(branch))
    return branch


def exits(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.Break):
        yield replace(source, node, "continue", "exit", 6)
        if len(source.loops(node)) > 1:
            leave = "exit()" if source.scope(node) is source.tree else "return"
            yield replace(source, node, leave, "exit", 4, "leave")
    for skip in source.all(ast.Continue, ast.Pass):
        assert isinstance(skip, ast.stmt)
        yield replace(source, skip, "break", "exit", 4, "break")


def guards(source: Source, shape: Shape) -> Iterator[Edit]:
    """`turns and ...` or `i < len(turns) and ...` before a look at the next turn."""
    for branch in source.all(ast.If):
        for node in ast.walk(branch.test):
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name | ast.Attribute):
                container, index = source.code(node.value), source.code(node.slice)
                if source.parent(node) in shape.cells or isinstance(node.slice, ast.Slice):
                    continue
                tests = [container]
                if integer(node.slice) is None:
                    tests = [f"{index} < len({container})", f"{index} in {container}"]
                for test in tests:
                    new = f"{test} and {_clause(source, branch.test, within_and=True)}"
                    yield replace(source, branch.test, new, "guard", 3, f"guard {container}")


def missing_tests(source: Source, shape: Shape) -> Iterator[Edit]:
    """A wall or the body left out of the test that ends the game."""
    bodies = list(dict.fromkeys(_body_tests(source, shape)))
    for test in _wall_tests(source, shape):
        walls = [(node, _walls(source, shape, test)) for node in (test,)]
        for node, clauses in walls:
            for kind, cost, options in (("wall_test", 5, clauses), ("body_test", 4, bodies)):
                for hit, miss in options:
                    is_and = isinstance(getattr(node, "op", None), ast.And)
                    is_or = isinstance(getattr(node, "op", None), ast.Or)
                    code = source.code(node)
                    if not is_and and hit not in code:
                        yield replace(source, node, f"{code} or {hit}", kind, cost, hit)
                    if not is_or and miss not in code:
                        yield replace(source, node, f"{code} and {miss}", kind, cost, miss)


def _wall_tests(source: Source, shape: Shape) -> Iterator[ast.expr]:
    for node in source.all(ast.If, ast.While):
        assert isinstance(node, ast.If | ast.While)
        ends = any(isinstance(inner, ast.Break | ast.Return) for inner in node.body + node.orelse)
        ordered = any(isinstance(inner, _ORDERINGS) for inner in ast.walk(node.test))
        if shape.in_game(node) and (ends or ordered) and not isinstance(node.test, ast.Constant):
            yield node.test


def _walls(source: Source, shape: Shape, test: ast.expr) -> list[tuple[str, str]]:
    """Each (hit, miss) test of a compared value against a bound that the test already knows."""
    sides = [
        side
        for node in ast.walk(test)
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], _ORDERINGS)
        for side in (node.left, *node.comparators)
    ]
    terms = list(dict.fromkeys(source.code(side) for side in sides if integer(side) is None))
    in_game = {
        node.id
        for node in source.all(ast.Name)
        if isinstance(node.ctx, ast.Store) and shape.in_game(node)
    } | {argument.arg for argument in source.all(ast.arg)}
    bounds = [term for term in terms if term not in in_game and "[" not in term]
    found = []
    for value in (term for term in terms if term not in bounds):
        found += [(f"{value} < {low}", f"{value} >= {low}") for low in (0, 1)]
        for bound in bounds:
            found.append((f"{value} >= {bound}", f"{value} < {bound}"))
            found.append((f"{value} > {bound}", f"{value} <= {bound}"))
    return found


def _body_tests(source: Source, shape: Shape) -> Iterator[tuple[str, str]]:
    for container, call, item in shape.pushes:
        if shape.in_game(call) and called(call) != "print":
            yield f"{source.code(item)} in {container}", f"{source.code(item)} not in {container}"
    for node, cell in shape.cells.items():
        store = source.parent(node)
        if isinstance(store, ast.Assign) and node in store.targets and shape.in_game(node):
            mark = source.code(store.value)
            if mark not in ("0", "False"):
                yield f"{cell} == {mark}", f"{cell} != {mark}"


def _joiner(node: ast.BoolOp) -> str:
    return " and " if isinstance(node.op, ast.And) else " or "


def _clause(source: Source, node: ast.expr, *, within_and: bool = False) -> str:
    loose = isinstance(node, ast.BoolOp | ast.IfExp)
    if within_and and isinstance(getattr(node, "op", None), ast.And):
        loose = False
    return f"({source.code(node)})" if loose else source.code(node)
