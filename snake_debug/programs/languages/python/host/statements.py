"""What a statement uses and changes, as far as its text tells."""

from __future__ import annotations

import ast
from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_OWN_SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Lambda, ast.comprehension)
_MUTATORS = {
    "add", "append", "appendleft", "clear", "discard", "extend", "extendleft", "get_nowait",
    "insert", "pop", "popitem", "popleft", "put", "remove", "reverse", "rotate", "sort", "update",
}  # fmt: skip
_EXITS = {"exit", "quit", "_exit"}


class Scope:
    """The locals of one function, from which `key` tells whose variable a name is.

    Without a `node` it is the top level, where every name is its own key.
    """

    def __init__(self, node: ast.AST | None = None, outer: Scope | None = None) -> None:
        self.outer = outer
        self.name: str = getattr(node, "name", "")
        self.locals: set[str] = set()
        self.is_generator = isinstance(node, ast.AsyncFunctionDef)
        self.is_recursive = False
        shared = set()
        for child in _own_nodes(node) if node else ():
            if isinstance(child, ast.arg):
                self.locals.add(child.arg)
            elif isinstance(child, ast.Name) and not isinstance(child.ctx, ast.Load):
                self.locals.add(child.id)
            elif isinstance(child, (ast.Global, ast.Nonlocal)):
                shared.update(child.names)
            elif isinstance(child, (ast.Yield, ast.YieldFrom)):
                self.is_generator = True
            elif isinstance(child, ast.Call) and _callee(child) == self.name:
                receiver = getattr(child.func, "value", None)
                self.is_recursive |= receiver is None or getattr(receiver, "id", "") == "self"
        self.locals -= shared

    def key(self, path: str) -> str:
        owner = self.owner(path.partition(".")[0])
        return f"{owner.name}:{path}" if owner else path

    def owner(self, name: str) -> Scope | None:
        """None for a global."""
        if name in self.locals:
            return self
        return self.outer.owner(name) if self.outer else None


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    pending = list(ast.iter_child_nodes(node))
    while pending:
        child = pending.pop()
        yield child
        if not isinstance(child, _OWN_SCOPES):
            pending.extend(ast.iter_child_nodes(child))


def header(node: ast.AST) -> list[ast.AST]:
    """The parts that run on a statement's own line."""
    if isinstance(node, (ast.If, ast.While)):
        return [node.test]
    if isinstance(node, (ast.For, ast.AsyncFor)):
        return [node.target, node.iter]
    if isinstance(node, (ast.With, ast.AsyncWith)):
        return list(node.items)
    if hasattr(node, "cases"):
        return [node.subject]  # type: ignore[attr-defined]
    return [] if hasattr(node, "body") else [node]


def path(node: ast.AST) -> str:
    """`self.body` for `self.body[0][1]`; empty when it does not start from a variable."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Subscript):
        return path(node.value)
    if isinstance(node, ast.Attribute):
        base = path(node.value)
        return f"{base}.{node.attr}" if base and not isinstance(node.value, ast.Subscript) else base
    return ""


def accesses(
    parts: list[ast.AST], scope: Scope
) -> tuple[list[str], list[str], list[str], list[str]]:
    """Their reads, writes, calls and traits."""
    reads, writes, calls, traits = (set[str]() for _ in range(4))
    nodes = [child for part in parts for child in ast.walk(part)]
    # The `i` of `[0 for i in row]` is the comprehension's own, and no variable of the statement.
    targets = (node.target for node in nodes if isinstance(node, ast.comprehension))
    own = {name for target in targets for name in ast.walk(target)}
    for child in (node for node in nodes if node not in own):
        if isinstance(child, (ast.Name, ast.Attribute, ast.Subscript)):
            (reads if isinstance(child.ctx, ast.Load) else writes).add(path(child))
        elif isinstance(child, ast.Call):
            calls.add(_callee(child))
            if isinstance(child.func, ast.Attribute) and child.func.attr in _MUTATORS:
                writes.add(path(child.func.value))
        elif isinstance(child, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
            traits.add("orders")
        elif isinstance(child, (ast.In, ast.NotIn)):
            traits.add("searches")
        elif isinstance(child, ast.AugAssign):
            reads.add(path(child.target))
        elif isinstance(child, ast.Delete):
            reads.update(map(path, child.targets))

    def keys(paths: set[str]) -> list[str]:
        return sorted(scope.key(name) for name in paths if name)

    return keys(reads), keys(writes), sorted(calls), sorted(traits)


def facts(node: ast.AST, scope: Scope) -> tuple[str, list[str], list[str], list[str], list[str]]:
    """The kind, reads, writes, calls and traits of a site."""
    if isinstance(node, FUNCTIONS):
        names = (one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg))
        return "entry", [], sorted(map(scope.key, names)), [], []
    reads, writes, calls, traits = accesses(header(node), scope)
    if isinstance(node, (ast.If, ast.While)) and _relays(node.test):
        traits.append("relays")
    if isinstance(node, ast.Break):
        traits.append("breaks")
    if isinstance(node, ast.ExceptHandler):
        traits.append("catches")
    if isinstance(node, ast.Assign) and _sets_flag(node):
        traits.append("flags")
    if isinstance(node, (ast.While, ast.For)):
        kind = "loop"
    elif isinstance(node, ast.If):
        kind = "test"
    elif isinstance(node, (ast.Break, ast.Return, ast.Raise)) or _EXITS.intersection(calls):
        kind = "exit"
    else:
        kind = "plain"
    return kind, reads, writes, calls, traits


def _sets_flag(node: ast.Assign) -> bool:
    """`dead = True` does; `board[x][y] = 0` marks a cell."""
    marks_cell = any(
        isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Constant)
        for target in node.targets
    )
    return isinstance(node.value, ast.Constant) and not marks_cell


def _callee(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _relays(test: ast.expr) -> bool:
    if isinstance(test, ast.UnaryOp):
        return _relays(test.operand)
    if isinstance(test, ast.Compare):
        plain = isinstance(test.ops[0], (ast.Eq, ast.NotEq, ast.Is, ast.IsNot))
        return plain and isinstance(test.comparators[-1], ast.Constant) and _relays(test.left)
    if isinstance(test, ast.Call):
        return _callee(test) not in ("any", "all", "len", "count")
    return isinstance(test, (ast.Name, ast.Attribute, ast.Constant))
