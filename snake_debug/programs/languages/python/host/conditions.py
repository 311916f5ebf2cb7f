"""Wraps each truth value that a statement works out, so that its outcome is recorded."""

from __future__ import annotations

import ast
import re

from .operands import operand_texts
from .statements import Scope, accesses

_OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Conditions:
    """Rewrites `if a or b:` as `if hook(0, hook(1, a) or hook(2, b)):`, and lists each in `rows`.

    `hook` must return its second argument. Lambdas and comprehensions are left alone. `rows` is the
    `conditions` of `sites.json`.
    """

    def __init__(self, source: str, hook: str) -> None:
        self.rows: list[list[object]] = []
        # Columns count bytes.
        self._lines = source.encode("utf-8").splitlines(keepends=True)
        self._hook = hook

    def wrap(self, node: ast.stmt, site: int, scope: Scope) -> None:
        self._site, self._scope = site, scope
        if isinstance(node, (ast.If, ast.While)):
            node.test = self._condition(node.test, None)
        elif not (hasattr(node, "body") or hasattr(node, "cases")):
            self._search(node)

    def _search(self, node: ast.AST) -> None:
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                value[:] = map(self._visited, value)
            elif field == "test":
                setattr(node, field, self._condition(value, None))
            else:
                setattr(node, field, self._visited(value))

    def _visited(self, node: object) -> object:
        if isinstance(node, ast.expr) and (_parts(node) or isinstance(node, ast.Compare)):
            return self._condition(node, None)
        if isinstance(node, ast.AST) and not isinstance(node, _OWN_SCOPES):
            self._search(node)
        return node

    def _condition(self, node: ast.expr, whole: int | None) -> ast.expr:
        number = len(self.rows)
        parts = _parts(node)
        is_noted = whole is None or not parts
        whole = number if whole is None else whole
        if is_noted:
            reads, _, calls, traits = accesses([node], self._scope)
            used = reads, calls, traits, operand_texts(node)
            self.rows.append([self._site, node.lineno, self.text(node), whole, *used])
        if isinstance(node, ast.BoolOp):
            node.values = [self._condition(part, whole) for part in parts]
        elif isinstance(node, ast.UnaryOp) and parts:
            node.operand = self._condition(parts[0], whole)
        if not is_noted:
            return node
        call = ast.Call(ast.Name(self._hook, ast.Load()), [ast.Constant(number), node], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    def text(self, node: ast.expr) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        text = b"".join(lines)[node.col_offset :].decode("utf-8", "replace")
        return re.sub(r"\s*\\?[\r\n]\s*", " ", text)


def _parts(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return [node.operand]
    return node.values if isinstance(node, ast.BoolOp) else []
