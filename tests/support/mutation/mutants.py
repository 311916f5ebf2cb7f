"""Every program that is one small change away from a right one."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_OPPOSITES = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Mod: ast.FloorDiv,
    ast.FloorDiv: ast.Mod,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
_PAIRS = (
    "L D, L R, U D, x y, r c, a b, nx ny, dx dy, dr dc, hr hc, tr tc, tx ty, px py, vx vy, xs ys, "
    "row col, i j, old_x old_y, n m, m k, min max, append appendleft, pop popleft"
)
_REMOVABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Delete, ast.Return, ast.If, ast.Break)


class Mutant(NamedTuple):
    source: str
    line: str
    """The right program's line, without its indentation."""
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.line}   [{self.old} -> {self.new}]"


def mutants(source: str) -> list[Mutant]:
    """Distinct ones, in the order of the source."""
    tree, lines = ast.parse(source), source.splitlines()
    found = {ast.unparse(tree): None}
    for node, put in list(_places(tree)):
        for other in _changes(node):
            put(other)
            text = ast.unparse(tree)
            put(node)
            old, new = (ast.unparse(part).partition("\n")[0] for part in (node, other))
            found.setdefault(text, Mutant(text, lines[node.lineno - 1].strip(), old, new))
    return [mutant for mutant in found.values() if mutant]


def _places(parent: ast.AST) -> Iterator[tuple]:
    """Each node, with a function that puts another in its place."""
    for field, value in ast.iter_fields(parent):
        if isinstance(value, list):
            for index, node in enumerate(value):
                if isinstance(node, ast.AST):
                    yield node, lambda new, nodes=value, at=index: nodes.__setitem__(at, new)
                    yield from _places(node)
        elif isinstance(value, ast.AST):
            yield value, lambda new, name=field: setattr(parent, name, new)
            yield from _places(value)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, _REMOVABLE):
        yield ast.Pass()
    match node:
        case ast.Break():
            yield ast.Continue()
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(value)):
            yield from map(ast.Constant, _partners(value))
        case ast.Name(name, ast.Load()):
            yield from map(ast.Name, _partners(name))
            if name in ("n", "N", "size"):
                yield from (ast.BinOp(node, op(), ast.Constant(1)) for op in (ast.Add, ast.Sub))
        case ast.Attribute(value, name, ast.Load()):
            yield from (ast.Attribute(value, other) for other in _partners(name))
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.BinOp(left, op, right) if type(op) in _OPPOSITES:
            yield from (ast.BinOp(left, _OPPOSITES[type(op)](), right), left)
        case ast.AugAssign(target, op, value) if type(op) in _OPPOSITES:
            yield ast.AugAssign(target, _OPPOSITES[type(op)](), value)
        case ast.BoolOp(op, values):
            yield ast.BoolOp(_OPPOSITES[type(op)](), values)
            for index in range(len(values)):
                yield ast.BoolOp(op, values[:index] + values[index + 1 :])
        case ast.Compare(left, ops, others):
            for index, op in enumerate(ops):
                kinds = _ORDERS if isinstance(op, _ORDERS) else [_OPPOSITES.get(type(op))]
                for kind in filter(None, kinds):
                    yield ast.Compare(left, [*ops[:index], kind(), *ops[index + 1 :]], others)


def _partners(word: str) -> list[str]:
    """The words that are easily written in its place."""
    pairs = (pair.split() for pair in _PAIRS.split(", "))
    return [pair[1 - pair.index(word)] for pair in pairs if word in pair]
