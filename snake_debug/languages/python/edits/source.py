"""A program's text beside its syntax tree, so that edits touch only the characters they mean."""

from __future__ import annotations

import ast
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

Located = ast.expr | ast.stmt
Scope = ast.Module | ast.FunctionDef
LOOPS = (ast.For, ast.While)
JUMPS = (ast.Break, ast.Continue, ast.Return)
_Node = TypeVar("_Node", bound=ast.AST)

# `str.splitlines` also breaks at characters that Python's parser does not.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_ATOMS = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.Call, ast.List)
# The parser uses one object for each of these throughout a tree.
_SHARED = (ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)


def split_lines(text: str) -> list[str]:
    return _LINE.findall(text)


class Source:
    """Raises SyntaxError if the text is no Python. Lines count from 1, offsets from 0."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = split_lines(text)
        self._starts = [0, *accumulate(map(len, self.lines))]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.tree = ast.parse(text)
        ending = re.search(r"\r\n|\r|\n", text)
        self.newline = ending.group() if ending else "\n"
        self._parents: dict[ast.AST, ast.AST] = {}
        self._statements: dict[ast.AST, ast.stmt] = {}
        self._nodes: list[ast.AST] = []
        self._kinds: dict[tuple[type, ...], list[Any]] = {}
        self._codes: dict[Located, str] = {}
        self._index(self.tree)

    def _index(self, node: ast.AST) -> None:
        self._nodes.append(node)
        if isinstance(node, ast.stmt):
            self._statements[node] = node
        elif node is not self.tree:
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

    # The tree

    def all(self, *kinds: type[_Node]) -> list[_Node]:
        if kinds not in self._kinds:
            self._kinds[kinds] = [node for node in self._nodes if isinstance(node, kinds)]
        return self._kinds[kinds]

    def parent(self, node: ast.AST) -> ast.AST:
        return self._parents.get(node, self.tree)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def statement(self, node: ast.AST) -> ast.stmt:
        return self._statements[node]

    def scope(self, node: ast.AST) -> Scope:
        functions = (up for up in self.ancestors(node) if isinstance(up, ast.FunctionDef))
        return next(functions, self.tree)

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

    def line_start(self, line: int) -> int:
        return self._starts[line - 1]

    def line_at(self, offset: int) -> int:
        return min(bisect_right(self._starts, offset), len(self.lines))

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


def last_line(node: Located) -> int:
    return node.end_lineno or node.lineno


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    found = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    return [block for block in found if isinstance(block, list) and block]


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
