"""A program's text beside its nodes, so that edits touch only the characters they mean."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from snake_debug.programs.syntax.edit import Edit, Splice, spliced
from snake_debug.programs.syntax.editing.phrases import Phrases
from snake_debug.programs.syntax.grammar import NodeKind, SyntaxNode
from snake_debug.programs.syntax.nodes import BODIES, LOOPS, blocks, is_binary, is_statement, sides
from snake_debug.programs.syntax.text import SourceText

_ATOMS = ("name", "number", "constant", "subscript", "member", "call", "group")
_OPPOSITES = {"==": "!=", "!=": "==", "in": "not in", "not in": "in"}
# A backslash continues a line.
_SPACES = " \t\r\n\\"


class Place(NamedTuple):
    """A gap between the statements of a block."""

    statement: SyntaxNode
    after: bool


class Source(SourceText, ABC):
    """One text of a program, parsed, from which edits are made.

    It never changes: the methods under "Changes" return splices and edits of `text`, and an edited
    text needs a new `Source`. New code copies the user's indentation, line ends and spacing. A
    method that cannot make its splice returns None, and `edit` passes that on as an edit with no
    splices. A language adds its `phrases`, its scopes and the shape of its blocks. Making one
    raises ParseError if the text does not parse.
    """

    phrases: Phrases

    def __init__(self, text: str, root: SyntaxNode) -> None:
        super().__init__(text)
        self.root = root
        self.nodes = list(root.walk())
        """Each before those inside it."""
        self.statements = list(filter(is_statement, self.nodes))
        self._statements = {statement: statement for statement in self.statements}
        for node in self.nodes:
            self._statements.setdefault(node, self._statements.get(node.parent or root, root))
        self._kinds: dict[tuple[NodeKind, ...], list[SyntaxNode]] = {}

    @abstractmethod
    def visible(self, node: SyntaxNode) -> dict[str, str]:
        """The program's own names that may be used there, each with its type if declared."""

    @abstractmethod
    def branch(self, test: str, lines: Sequence[str]) -> list[str]:
        """The lines of an `if` around these."""

    @abstractmethod
    def otherwise(self, lines: Sequence[str]) -> list[str]:
        """The lines of an `else` around these."""

    @abstractmethod
    def inline(self, place: Place, lines: Sequence[str]) -> Splice | None:
        """Adds statements where they can have no lines of their own."""

    @abstractmethod
    def leaving(self, node: SyntaxNode) -> str:
        """The statement that leaves every loop around this node."""

    def is_undefined(self, name: str) -> bool:
        """For a name that is not `visible`: whether the library lacks it too."""
        return False

    def is_in_scope(self, edit: Edit) -> bool:
        """Whether the variables in its new code can be seen where that code goes."""
        return True

    # The tree

    def all(self, *kinds: NodeKind) -> list[SyntaxNode]:
        if kinds not in self._kinds:
            self._kinds[kinds] = [node for node in self.nodes if node.kind in kinds]
        return self._kinds[kinds]

    def binaries(self, *operators: str) -> list[SyntaxNode]:
        return [node for node in self.all("binary") if node.operator in operators]

    def statement(self, node: SyntaxNode) -> SyntaxNode:
        """The innermost statement that is or holds this node, or the root."""
        return self._statements[node]

    def owner(self, statement: SyntaxNode) -> SyntaxNode:
        """The statement that it stands in, or the root."""
        return self.statement(statement.parent or self.root)

    def loops(self, node: SyntaxNode) -> list[SyntaxNode]:
        """The loops around it, innermost first."""
        return [up for up in node.ancestors() if up.kind in LOOPS]

    def block(self, statement: SyntaxNode) -> list[SyntaxNode]:
        """The statements of its block, itself included. A body without braces is alone."""
        parent = statement.parent
        if parent is None:
            return []
        if statement.role in BODIES and parent.kind != "case":
            return [statement]
        return list(filter(is_statement, parent.children))

    def header_end(self, statement: SyntaxNode) -> int:
        """The header of a branch or a loop ends with its test or range. Others are all header."""
        header = [child for child in statement.children if child.role not in BODIES]
        if not (header and blocks(statement)) or statement.kind in ("do", "block", "case"):
            return statement.end
        closing = re.compile(r"\s*\)").match(self.text, header[-1].end)
        return closing.end() if closing else header[-1].end

    def can_use(self, name: str, where: SyntaxNode, code: str) -> bool:
        """Whether the declared type of this collection has what the code asks of it."""
        declared = self.visible(where).get(name, "")
        lacking = (uses for kind, uses in self.phrases.lacks.items() if re.search(kind, declared))
        return not any(re.search(uses, code.replace(name, "")) for uses in lacking)

    def reads_input(self, node: SyntaxNode) -> bool:
        names = (part.text for part in node.walk() if part.kind == "name")
        return any(name in self.phrases.readers for name in names)

    def prints(self, node: SyntaxNode) -> bool:
        is_simple = node.kind == "simple"
        return is_simple and any(part.text in self.phrases.printers for part in node.walk())

    # The text

    def operand(self, node: SyntaxNode) -> str:
        """Its code, bracketed unless it is safe beside any operator."""
        is_atom = node.kind in _ATOMS or node.text.startswith("[")
        return node.text if is_atom else f"({node.text})"

    def negated(self, test: SyntaxNode) -> str:
        if test.kind == "unary" and test.operator == "!":
            return test.children[-1].bare.text
        if is_binary(test, *_OPPOSITES) and sides(test)[0] is test.children[0]:
            change = self.operator_splice(test, _OPPOSITES[test.operator])
            return spliced(test.text, [change], test.start)
        return self.spelled("!") + self.operand(test)

    def indent(self, statement: SyntaxNode) -> str:
        return self.text[self.line_start(statement.line) : statement.start]

    def dedented(self, first: SyntaxNode, last: SyntaxNode) -> list[str]:
        """The lines of these statements, ready to be indented anew."""
        old = (line.rstrip("\r\n") for line in self.lines[first.line - 1 : last.last_line])
        return [line.removeprefix(self.indent(first)) if line.strip() else "" for line in old]

    def owns_lines(self, statement: SyntaxNode) -> bool:
        """Whether it is in a block and its lines hold nothing else, so that they can be moved."""
        rest = self.text[statement.end : self.line_start(statement.last_line + 1)].strip(" \t;\r\n")
        return self._begins_line(statement) and (not rest or rest.startswith(self.phrases.comment))

    def _begins_line(self, statement: SyntaxNode) -> bool:
        is_listed = statement.parent is not None and statement.parent.kind not in ("if", *LOOPS)
        return is_listed and not self.indent(statement).strip()

    # The user's style

    def spaced(self, operator: str) -> str:
        """An arithmetic operator with the spaces that this user would put around it."""
        return operator if self._writes_tightly else f" {operator} "

    def spelled(self, operator: str) -> str:
        """As the language writes it, which for `&&` may be `and`."""
        return self.phrases.operators.get(operator, operator)

    def ended(self, code: str) -> str:
        """The code as a statement: with a `;` if most of the program's have one."""
        return code + self._terminator

    @cached_property
    def indent_step(self) -> str:
        indents = (self.indent(node) for node in self.statements if self.owns_lines(node))
        return min(filter(None, indents), key=len, default="    ")

    @cached_property
    def _terminator(self) -> str:
        ends = [node.text.endswith(";") for node in self.all("simple")]
        return ";" if 2 * sum(ends) > len(ends) else ""

    @cached_property
    def _writes_tightly(self) -> bool:
        sums = (sides(node) for node in self.all("binary") if is_binary(node, "+", "-", "*", "%"))
        gaps = [right.start - left.end for left, right in sums]
        return 2 * gaps.count(1) > len(gaps)

    # Changes

    def edit(
        self,
        node: SyntaxNode,
        splices: Iterable[Splice | None],
        kind: str,
        cost: float,
        group: str = "",
    ) -> Edit:
        """If a splice could not be made, the edit has none, and is never offered."""
        given = list(splices)
        made = tuple(filter(None, given))
        return Edit(kind, cost, made if len(made) == len(given) else (), node, group)

    def splice(self, node: SyntaxNode, text: str) -> Splice:
        return Splice(node.start, node.end, text)

    def replace(self, node: SyntaxNode, text: str, kind: str, cost: float, group: str = "") -> Edit:
        return self.edit(node, [self.splice(node, text)], kind, cost, group)

    def swap(self, first: SyntaxNode, second: SyntaxNode) -> tuple[Splice, Splice]:
        return self.splice(first, second.text), self.splice(second, first.text)

    def operator_splice(self, node: SyntaxNode, operator: str) -> Splice:
        """Replaces the operator between its sides, and leaves any comments beside it."""
        left, right = sides(node)
        gap = self.text[left.end : right.start]
        comments = rf"{self.phrases.comment}.*|/\*.*?\*/"
        gap = re.sub(comments, lambda comment: " " * len(comment[0]), gap)
        first = len(gap) - len(gap.lstrip(_SPACES))
        last = len(gap.rstrip(_SPACES))
        text = self.spelled(operator)
        if gap[first:last] in ("===", "!==") and operator in ("==", "!="):
            text = f"{operator}="
        # A word needs the spaces that `a&b` does without.
        if text[0].isalpha():
            if first == 0:
                text = f" {text}"
            if last == len(gap):
                text = f"{text} "
        return Splice(left.end + first, left.end + last, text)

    def insertion(self, place: Place, lines: Sequence[str]) -> Splice | None:
        """Adds these lines, indented as the place's statement is."""
        statement, newline = place.statement, self.newline
        if not (self.owns_lines if place.after else self._begins_line)(statement):
            return self.inline(place, lines)
        indent = self.indent(statement)
        text = "".join(indent + line + newline if line else newline for line in lines)
        line = statement.last_line + 1 if place.after else self._first_line(statement)
        offset = self.line_start(line)
        if offset == len(self.text) and not self.text.endswith(("\n", "\r")):
            text = newline + text.removesuffix(newline)
        return Splice(offset, offset, text)

    def removal(self, first: SyntaxNode, last: SyntaxNode) -> Splice:
        """Removes the whole lines of these statements, which must own them."""
        return Splice(self.line_start(first.line), self.line_start(last.last_line + 1), "")

    def places(self, block: Sequence[SyntaxNode]) -> list[Place]:
        return [Place(block[0], False), *(Place(statement, True) for statement in block)]

    def _first_line(self, statement: SyntaxNode) -> int:
        """The comments and decorators above a statement belong to it."""
        line, indent = statement.line, self.indent(statement)
        starts = indent + self.phrases.comment, f"{indent}@"
        # The first two lines stay first, since they may name the interpreter and the encoding.
        while line > 3 and self.lines[line - 2].startswith(starts):
            line -= 1
        return line


Parse = Callable[[str], Source]
"""Raises ParseError."""
