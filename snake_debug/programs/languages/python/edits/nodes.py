"""Reads a program with `ast`, into the neutral nodes. tree-sitter would accept invalid code."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

from snake_debug.programs.syntax.grammar import NodeKind, ParseError, SyntaxNode
from snake_debug.programs.syntax.text import SourceText

_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.BitAnd: "&", ast.BitOr: "|", ast.And: "&&", ast.Or: "||", ast.Not: "!",
    ast.USub: "-", ast.UAdd: "+", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Eq: "==", ast.NotEq: "!=", ast.In: "in", ast.NotIn: "not in", ast.Is: "is",
    ast.IsNot: "is not", ast.Tuple: "(", ast.List: "[", ast.Set: "{",
}  # fmt: skip
_PLAIN: dict[type, NodeKind] = {
    ast.Break: "break", ast.Continue: "continue", ast.Return: "return", ast.Pass: "simple",
    ast.Expr: "simple", ast.Delete: "simple", ast.Name: "name", ast.Constant: "constant",
    ast.JoinedStr: "constant", ast.Try: "compound", ast.With: "compound",
    ast.ExceptHandler: "compound",
}  # fmt: skip
_CLOSING = re.compile(r"\s*\)")


def read(text: str) -> SyntaxNode:
    """Raises ParseError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            module = ast.parse(text)
        reader = _Reader(text)
        return reader.made("block", 0, len(text), map(reader.node, module.body), module)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise ParseError from error


class _Reader(SourceText):
    """Gives each node the kind, and its children the roles, that `NodeKind` lists."""

    def made(
        self,
        kind: NodeKind,
        start: int,
        end: int,
        children: Iterable[SyntaxNode | None] = (),
        native: Any = None,
        operator: str = "",
    ) -> SyntaxNode:
        lines = self.line_at(start), self.line_at(max(start, end - 1))
        node = SyntaxNode(start, end, *lines, native, kind, "", self.text[start:end])
        node.children = list(filter(None, children))
        node.operator = operator
        for child in node.children:
            child.parent = node
        return node

    def node(self, native: Any, role: str = "") -> SyntaxNode:
        start = self._offset(native.lineno, native.col_offset)
        end = self._offset(native.end_lineno, native.end_col_offset)
        if isinstance(native, ast.BoolOp | ast.Compare):
            return _as(role, self._chain(native, start, end))
        kind, children = self._parts(native, start, end)
        operator = _OPERATORS.get(type(getattr(native, "op", native)), "")
        return _as(role, self.made(kind, start, end, children, native, operator))

    def _parts(self, native: Any, start: int, end: int) -> tuple[NodeKind, Sequence[Any]]:
        def part(inner: Any, role: str = "") -> SyntaxNode:
            return self._grouped(inner, role, start, end)

        node, block = self.node, self._block
        match native:
            case ast.If(test, body, [ast.If() as rest]) if rest.col_offset == native.col_offset:
                return "if", [part(test, "condition"), block(body, "then"), node(rest, "else")]
            case ast.If(test, body, rest):
                return "if", [part(test, "condition"), block(body, "then"), block(rest, "else")]
            case ast.While(test, body, rest):
                return "while", [part(test, "condition"), block(body, "body"), block(rest, "else")]
            case ast.For(target, items, body, rest):
                header = node(target, "name"), node(items, "value")
                return "each", [*header, block(body, "body"), block(rest, "else")]
            case ast.FunctionDef() | ast.ClassDef():
                name = self._name(self.text.index(native.name, start + 4), native.name)
                if isinstance(native, ast.ClassDef):
                    return "other", [name, block(native.body, "body", "class")]
                names = (node(one, "parameter") for one in native.args.args)
                return "function", [name, *names, block(native.body, "body")]
            case ast.Assign(targets, value):
                return "simple", [self._assignment(targets, part(value), "=", end)]
            case ast.AnnAssign(target, _, ast.expr() as value):
                return "simple", [self._assignment([target], part(value), "=", end)]
            case ast.AugAssign(target, op, value):
                operator = f"{_OPERATORS.get(type(op), '?')}="
                return "simple", [self._assignment([target], part(value), operator, end)]
            case ast.BinOp(left, _, right):
                return "binary", [part(left, "left"), part(right, "right")]
            case ast.UnaryOp(_, operand):
                return "unary", [part(operand)]
            case ast.IfExp(test, body, rest):
                return "choice", [part(body, "then"), part(test, "condition"), part(rest, "else")]
            case ast.Subscript(value, index):
                return "subscript", [part(value, "object"), node(index, "index")]
            case ast.Attribute(value, name):
                return "member", [part(value, "object"), self._name(end - len(name), name)]
            case ast.Call(function, arguments, keywords):
                named = node(function, "name")
                given = [node(one, "argument") for one in arguments]
                callee = named.children if named.kind == "member" else [named]
                return "call", [*callee, *given, *(node(one.value) for one in keywords)]
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return "list", list(map(node, items))
            case ast.Dict(keys, values):
                entries = []
                for key, value in zip(keys, values, strict=True):
                    # `**other` has no key.
                    if key:
                        entries.append(node(key))
                    entries.append(node(value, "value"))
                return "other", entries
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return "other", [node(native.elt, "element"), *self._inner(native.generators)]
            case ast.arg():
                return "name", []
            case ast.Constant(value) if type(value) in (int, float):
                return "number", []
            # Before Python 3.12, positions inside an f-string are unreliable.
            case ast.JoinedStr() | ast.AnnAssign():
                return _PLAIN.get(type(native), "other"), []
        fields = (field for _, field in ast.iter_fields(native))
        return _PLAIN.get(type(native), "other"), self._inner(fields)

    def _inner(self, values: Iterable[Any]) -> list[SyntaxNode]:
        """The expressions and blocks in the fields of a node that has no rule of its own."""
        found: list[SyntaxNode | None] = []
        for value in values:
            if isinstance(value, list):
                if value and isinstance(value[0], ast.stmt):
                    found.append(self._block(value, "body"))
                else:
                    found += self._inner(value)
            elif isinstance(value, ast.expr | ast.ExceptHandler):
                found.append(self.node(value))
            elif isinstance(value, ast.AST):
                found += self._inner(inner for _, inner in ast.iter_fields(value))
        return list(filter(None, found))

    def _block(
        self, statements: Sequence[ast.stmt], role: str, kind: NodeKind = "block"
    ) -> SyntaxNode | None:
        inner = list(map(self.node, statements))
        return _as(role, self.made(kind, inner[0].start, inner[-1].end, inner)) if inner else None

    def _name(self, start: int, name: str) -> SyntaxNode:
        return _as("name", self.made("name", start, start + len(name)))

    def _assignment(
        self, targets: Sequence[ast.expr], value: SyntaxNode, operator: str, end: int
    ) -> SyntaxNode:
        for target in reversed(targets):
            both = self.node(target, "left"), _as("right", value)
            value = self.made("assign", both[0].start, end, both, operator=operator)
        return value

    def _chain(self, native: ast.BoolOp | ast.Compare, start: int, end: int) -> SyntaxNode:
        """Reads `a < b < c` as `(a < b) < c`, the shape that it has in a language with braces."""
        if isinstance(native, ast.Compare):
            operands = [native.left, *native.comparators]
            operators = list(map(type, native.ops))
        else:
            operands = native.values
            operators = [type(native.op)] * (len(operands) - 1)
        left, *others = (self._grouped(operand, "", start, end) for operand in operands)
        for operator, right in zip(operators, others, strict=True):
            both = _as("left", left), _as("right", right)
            left = self.made("binary", start, right.end, both, native, _OPERATORS[operator])
        return left

    def _grouped(self, native: ast.expr, role: str, start: int, end: int) -> SyntaxNode:
        """With the brackets that stand around it between these offsets, which `ast` leaves out."""
        node = self.node(native)
        while True:
            before = self.text[start : node.start].rstrip()
            closing = _CLOSING.match(self.text, node.end, end)
            if not (closing and before.endswith("(")):
                return _as(role, node)
            node = self.made("group", start + len(before) - 1, closing.end(), [node])

    def _offset(self, line: int, utf8_column: int) -> int:
        start, text = self.line_start(line), self.lines[line - 1]
        if text.isascii():
            return start + utf8_column
        return start + len(text.encode("utf-8")[:utf8_column].decode("utf-8"))


def _as(role: str, node: SyntaxNode) -> SyntaxNode:
    node.role = role
    return node
