"""A program's text beside its syntax tree, so that edits touch only the characters they mean."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from snake_debug.syntax.edit import Edit, EditKind, Splice
from snake_debug.syntax.nodes import Expression, Statement
from snake_debug.syntax.tree import ParseError, Tree

Located = ast.expr | ast.stmt
Namespace = ast.Module | ast.FunctionDef
LOOPS = (ast.For, ast.While)
JUMPS = (ast.Break, ast.Continue, ast.Return)
Native = TypeVar("Native", bound=ast.AST)

_ATOMS = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.Call, ast.List)
# The parser uses one object for each of these throughout a tree.
_SHARED = (ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)
_EXPRESSION_KINDS: dict[type, Any] = {
    ast.BoolOp: "and_or",
    ast.Compare: "comparison",
    ast.UnaryOp: "unary",
}


class Place(NamedTuple):
    """A gap between the statements of a block."""

    statement: ast.stmt
    after: bool


class Script(Tree):
    """A tree that also answers in the terms of `ast`, which the generators of edits work in."""

    comment_start = "#"

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._parents: dict[ast.AST, ast.AST] = {}
        self._statements: dict[ast.AST, ast.stmt] = {}
        self._nodes: list[ast.AST] = []
        self._kinds: dict[tuple[type, ...], list[Any]] = {}
        self._codes: dict[Located, str] = {}
        self._neutral: dict[Located, Any] = {}
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.module = ast.parse(text)
            self._index(self.module)
        except (SyntaxError, ValueError, RecursionError) as error:
            raise ParseError from error

    def _index(self, node: ast.AST) -> None:
        self._nodes.append(node)
        if isinstance(node, ast.stmt):
            self._statements[node] = node
        elif node is not self.module:
            self._statements[node] = self._statements[self._parents[node]]
        # Before Python 3.12, positions inside an f-string are unreliable.
        if isinstance(node, ast.JoinedStr):
            return
        for field, value in ast.iter_fields(node):
            if field not in ("annotation", "returns"):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST) and not isinstance(child, _SHARED):
                        self._parents[child] = node
                        self._index(child)

    # The neutral nodes

    def statements(self) -> list[Statement]:
        return list(map(self.neutral, self.all(ast.stmt)))

    def expressions(self) -> list[Expression]:
        return list(map(self.neutral, self.all(ast.expr)))

    def neutral(self, node: Located) -> Any:
        """The Statement of a statement, or the Expression of an expression."""
        if node not in self._neutral:
            span = self.start(node), self.end(node), node.lineno, last_line(node), node
            if isinstance(node, ast.stmt):
                header = getattr(node, "test", None) or getattr(node, "iter", node)
                details = self.indent(node), bool(blocks(node)), self.end(header), names_in(header)
                self._neutral[node] = Statement(*span, *details)
            else:
                kind = _EXPRESSION_KINDS.get(type(node), "other")
                self._neutral[node] = Expression(*span, self.neutral(self.statement(node)), kind)
        return self._neutral[node]

    # The tree

    def all(self, *kinds: type[Native]) -> list[Native]:
        if kinds not in self._kinds:
            self._kinds[kinds] = [node for node in self._nodes if isinstance(node, kinds)]
        return self._kinds[kinds]

    def parent(self, node: ast.AST) -> ast.AST:
        return self._parents.get(node, self.module)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def statement(self, node: ast.AST) -> ast.stmt:
        return self._statements[node]

    def scope(self, node: ast.AST) -> Namespace:
        functions = (up for up in self.ancestors(node) if isinstance(up, ast.FunctionDef))
        return next(functions, self.module)

    def loops(self, node: ast.AST) -> list[ast.For | ast.While]:
        """The loops around `node`, innermost first."""
        return [up for up in self.ancestors(node) if isinstance(up, LOOPS)]

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        return next(block for block in blocks(self.parent(statement)) if statement in block)

    # The text

    def start(self, node: Located) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Located) -> int:
        return self._offset(last_line(node), node.end_col_offset or 0)

    def _offset(self, line: int, utf8_column: int) -> int:
        start, text = self._starts[line - 1], self.lines[line - 1]
        if text.isascii():
            return start + utf8_column
        return start + len(text.encode("utf-8")[:utf8_column].decode("utf-8"))

    def code(self, node: Located) -> str:
        if node not in self._codes:
            self._codes[node] = self.text[self.start(node) : self.end(node)]
        return self._codes[node]

    def operand(self, node: ast.expr) -> str:
        """The node's code, bracketed unless it is safe beside any operator."""
        code = self.code(node)
        return code if isinstance(node, _ATOMS) else f"({code})"

    def is_bracketed(self, node: ast.expr) -> bool:
        before, after = self.text[: self.start(node)], self.text[self.end(node) :]
        return before.rstrip(" ").endswith("(") and after.lstrip(" ").startswith(")")

    def indent(self, statement: ast.stmt) -> str:
        return self.text[self.line_start(statement.lineno) : self.start(statement)]

    def owns_lines(self, statement: ast.stmt) -> bool:
        """Whether its lines hold nothing else, so that they can be moved as they are."""
        rest = self.text[self.end(statement) : self.line_start(last_line(statement) + 1)]
        alone = not self.indent(statement).strip() and rest.strip(" \t;\r\n")[:1] in ("", "#")
        return alone and not self.is_elif(statement)

    def is_elif(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.If) and self.text.startswith("elif", self.start(statement))

    # The user's style

    def spaced(self, operator: str) -> str:
        """An arithmetic operator with the spaces that this user would put around it."""
        return operator if self._writes_tightly else f" {operator} "

    @cached_property
    def indent_step(self) -> str:
        inner = [node for node in self.all(ast.stmt) if node.col_offset and self.owns_lines(node)]
        return min(map(self.indent, inner), key=len, default="    ")

    @cached_property
    def _writes_tightly(self) -> bool:
        gaps = [self.start(node.right) - self.end(node.left) for node in self.all(ast.BinOp)]
        return 2 * gaps.count(1) > len(gaps)

    # Changes

    def edit(
        self, node: Located, splices: Iterable[Splice], kind: EditKind, cost: float, group: str = ""
    ) -> Edit:
        return Edit(kind, cost, tuple(splices), self.neutral(node), group)

    def splice(self, node: Located, text: str) -> Splice:
        span = self.neutral(node)
        return Splice(span.start, span.end, text)

    def replace(
        self, node: Located, text: str, kind: EditKind, cost: float, group: str = ""
    ) -> Edit:
        return self.edit(node, [self.splice(node, text)], kind, cost, group)

    def swap(self, first: Located, second: Located) -> tuple[Splice, Splice]:
        return self.splice(first, self.code(second)), self.splice(second, self.code(first))

    def operator_splice(self, left: Located, right: Located, text: str) -> Splice:
        """Replaces the operator between the two, whatever brackets and comments are about it."""
        start = self.end(left)
        gap = self.text[start : self.start(right)]
        gap = re.sub(r"#.*", lambda comment: " " * len(comment[0]), gap)
        first, last = len(gap) - len(gap.lstrip(") \t\r\n\\")), len(gap.rstrip("( \t\r\n\\"))
        if text[0].isalpha():
            text = " " * (first == 0) + text + " " * (last == len(gap))
        return Splice(start + first, start + last, text)

    def insertion(self, place: Place, lines: list[str]) -> Splice:
        indent, newline = self.indent(place.statement), self.newline
        text = "".join((indent + line if line else "") + newline for line in lines)
        line = last_line(place.statement) + 1 if place.after else self._first_line(place.statement)
        offset = self.line_start(line)
        if offset == len(self.text) and not self.text.endswith(("\n", "\r")):
            text = newline + text.removesuffix(newline)
        return Splice(offset, offset, text)

    def removal(self, first: ast.stmt, last: ast.stmt) -> Splice:
        return Splice(self.line_start(first.lineno), self.line_start(last_line(last) + 1), "")

    def _first_line(self, statement: ast.stmt) -> int:
        """The comments above a statement belong to it."""
        line = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
        comment = self.indent(statement) + self.comment_start
        while line > 3 and self.lines[line - 2].startswith(comment):
            line -= 1
        return line

    def places(self, block: list[ast.stmt]) -> list[Place]:
        if not all(map(self.owns_lines, block)):
            return []
        return [Place(block[0], False), *(Place(statement, True) for statement in block)]


def last_line(node: Located) -> int:
    return node.end_lineno or node.lineno


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    found = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    return [block for block in found if isinstance(block, list) and block]


def names_in(node: ast.AST) -> frozenset[str]:
    return frozenset(inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name))


def calls_in(node: ast.AST) -> set[str]:
    return set(map(called, ast.walk(node)))


def is_read(node: ast.AST) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def integer(node: ast.AST | None) -> int | None:
    """The value of a whole-number literal, with its sign."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = integer(node.operand)
        return None if value is None else -value
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return node.value
    return None


def called(node: ast.AST) -> str:
    """The name of the function or method that `node` calls, or ""."""
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "id", "") or getattr(node.func, "attr", "")
