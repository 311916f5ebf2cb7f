"""Nodes that are alike in every language, and how tree-sitter reads a source into them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

from snake_debug.programs.syntax.text import SourceText
from snake_debug.programs.trace.operands import RangeRule

# After each kind, the roles of its children.
NodeKind = Literal[
    "block",
    "if",  # init, condition, then, else
    "switch",  # condition, body
    "case",  # value
    "while", "do", "for",  # init, condition, update, body
    "each",  # name, value, body
    "label",  # name
    "compound",  # holds statements and is no step itself, as a `try`
    "break", "continue", "goto",  # name
    "return",  # or a throw
    "declaration",  # name or declarator
    "simple",  # any other statement that is a step
    "prologue",  # must stay the first statement of its function or file
    "class",  # the braces around its members; its parent has the name
    "function",  # object (its class, if defined outside), name, parameter, body
    "declarator",  # name, value
    "name", "this", "number", "constant",
    "member",  # object, name
    "subscript",  # object, index
    "call",  # object, name, argument; its operator is `new` if it makes an object of the arguments
    "list",  # of values, or of names to bind
    "binary", "assign",  # left, right
    "unary", "update",
    "choice",  # condition, then, else
    "group",  # brackets or a cast: the last child is the value
    "other",  # as a statement it is no step
    "inline",  # is replaced by its children, which take its role unless they have their own
    "skip",  # is left out
]  # fmt: skip

Capture = Literal["shared", "copy"]

_ROLES = {"consequence": "then", "alternative": "else", "arguments": "argument"}


class ParseError(Exception):
    """The language's parser cannot read the text."""


@dataclass(eq=False, repr=False)
class SyntaxNode:
    """A piece of a source, in terms that fit every language.

    `kind` says what it is and `role` what it is to its parent; `NodeKind` lists both. `start` and
    `end` count characters, and lines count from 1. Nodes are equal only to themselves, so they can
    be keys. Once its tree is built, a node does not change.
    """

    start: int
    end: int
    line: int
    last_line: int
    native: Any
    """The parser's own node, which only its language and `Grammar` look at."""
    kind: NodeKind
    role: str
    text: str
    parent: SyntaxNode | None = None
    children: list[SyntaxNode] = field(default_factory=list)
    operator: str = ""
    words: frozenset[str] = frozenset()
    """Its keywords and signs, and the texts of the children that were left out."""
    is_filled: bool = False
    """Whether its parent may store input in it, with no assignment. Its language says so."""

    def child(self, role: str) -> SyntaxNode | None:
        return next((child for child in self.children if child.role == role), None)

    def all(self, *roles: str) -> list[SyntaxNode]:
        return [child for child in self.children if child.role in roles]

    def walk(self) -> Iterator[SyntaxNode]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[SyntaxNode]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def inside(self, *kinds: NodeKind) -> SyntaxNode | None:
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    @property
    def name(self) -> str:
        return found.text if (found := self.child("name")) else ""

    @property
    def bare(self) -> SyntaxNode:
        """Without the brackets and casts around it."""
        return self.children[-1].bare if self.kind == "group" and self.children else self


class Grammar:
    """A language's table from tree-sitter's nodes to neutral ones, and what its library does.

    A subclass fills in the tables, and overrides a method where a table cannot say enough. `parse`
    gives a tree only for a source without any syntax error, and otherwise raises ParseError. The
    library is known by names alone, so a method of the program's own that is called `add` counts as
    changing its object too.
    """

    kinds: Mapping[NodeKind, str] = {}
    """The node types of each kind, between spaces. Any other type is `other`."""
    roles: Mapping[str, str] = {}
    """From `type.field` or `field` to a role; `type.` is for children in no field.
    A field that is not listed is its own role."""
    operators: Mapping[str, str] = {}
    """Other spellings of `&&`, `||`, `!`, `==` and `!=`."""
    optional: Collection[str] = ()
    """Each `type.field` that the parser calls missing in a source that is right."""
    hoisting: Collection[str] = ()
    """Keywords that declare a variable for its whole function."""
    mutators: Collection[str] = ()
    """Methods that change their object."""
    writers: Mapping[str, int] = {}
    """Functions that change so many of their first arguments."""
    searches: Collection[str] = ()
    """Calls and operators that test membership."""
    measures: Collection[str] = ()
    """Other calls whose result is the library's, and no verdict of the program's to relay."""
    exits: Collection[str] = ("exit",)
    """Functions that end the program."""
    integer_suffixes = ""
    """The letters that may follow a whole number's digits."""
    accessors: Mapping[str, int | Literal["size", "item"]] = {}
    """Methods and fields that give the element at this index, the size, or `[argument]`."""
    unsigned = ""
    """A pattern for the types, literals and calls that may give a number without a sign."""

    def __init__(self, language: object) -> None:
        """`language` is what the grammar's package gives as `language()`."""
        import tree_sitter

        self._language = tree_sitter.Language(language)
        self._kinds = {name: kind for kind, names in self.kinds.items() for name in names.split()}

    def kind_of(self, native: Any) -> NodeKind:
        return self._kinds.get(native.type, "other")

    def adjust(self, node: SyntaxNode) -> None:
        """Mends what the table cannot say. The children are done, and the parent is not set."""

    def written(self, node: SyntaxNode) -> list[SyntaxNode]:
        """What this expression changes, other than by assigning to it."""
        if node.kind != "call":
            return []
        if node.name in self.writers and node.child("argument"):
            return node.all("argument")[: self.writers[node.name]]
        return node.all("object") if node.name in self.mutators else []

    def introduced(self, node: SyntaxNode) -> list[SyntaxNode]:
        """The parts that name new variables, of what is no declaration, `each` or function."""
        return node.all("parameter") if self.is_handler(node) else []

    def is_use(self, node: SyntaxNode) -> bool:
        """Whether it is a name that surely stands for a variable, and for no function or field."""
        return bool(node.native.type == "identifier" and node.role != "name")

    def capture(self, function: SyntaxNode, name: str, declared: SyntaxNode) -> Capture | None:
        """How a function holds an outer variable that it uses. None if it does without."""
        return "shared"

    def capture_names(self, function: SyntaxNode) -> list[str]:
        """The variables that a function is given when it is made, and that no other has."""
        return []

    def accessor(self, node: SyntaxNode, declaration: SyntaxNode | None) -> int | str | None:
        """For a call or a member, whose object is the variable of this declaration if known."""
        return self.accessors.get(node.name)

    def range_rule(self, node: SyntaxNode) -> RangeRule:
        """For a subscript, or a call that gives an item."""
        return "plain"

    def is_handler(self, node: SyntaxNode) -> bool:
        return bool(node.native.type == "catch_clause")

    def is_cast(self, node: SyntaxNode) -> bool:
        return node.kind == "group" and node.native.child_by_field_name("type") is not None

    def parse(self, text: str, masked: str | None = None) -> SyntaxNode:
        """Raises ParseError. `masked` is as long as the text, and is parsed in its place."""
        import tree_sitter

        source = SourceText(text)
        read = text if masked is None else masked
        root = tree_sitter.Parser(self._language).parse(read.encode("utf-8", "replace")).root_node
        # tree-sitter counts bytes.
        sizes = (len(char.encode("utf-8", "replace")) for char in read)
        offsets = {byte: at for at, byte in enumerate(accumulate(sizes, initial=0))}

        def convert(native: Any, role: str) -> list[SyntaxNode]:
            start, end = offsets[native.start_byte], offsets[native.end_byte]
            lines = source.line_at(start), source.line_at(max(start, end - 1))
            if native.is_error or native.is_missing:
                raise ParseError(f"line {lines[0]}")
            kind = self.kind_of(native)
            node = SyntaxNode(start, end, *lines, native, kind, role, text[start:end])
            for index, child in enumerate(() if kind == "constant" else native.children):
                name = native.field_name_for_child(index) or ""
                if child.is_missing and f"{native.type}.{name}" in self.optional:
                    continue
                # A loop's body may be a bare `;`.
                is_node = child.is_named or name == "body"
                if child.is_missing or (is_node and self.kind_of(child) != "skip"):
                    inherited = role if kind == "inline" else ""
                    node.children += convert(child, self._role(native.type, name) or inherited)
                elif not child.is_extra:
                    word = text[offsets[child.start_byte] : offsets[child.end_byte]]
                    node.words |= {*word.split()}
                    if name == "operator":
                        node.operator = self.operators.get(word, word)
            if kind == "assign":
                node.operator = node.operator or "="
            named = node.child("name") if kind in ("call", "function") else None
            if named and named.kind == "member":
                # The call `queue.pop()` holds `queue` and `pop` itself, as its object and name.
                at = node.children.index(named)
                node.children[at : at + 1] = named.children
            self.adjust(node)
            for child in node.children:
                child.parent = node
            if node.kind == "skip":
                return []
            return node.children if node.kind == "inline" else [node]

        return convert(root, "")[0]

    def _role(self, parent_type: str, field_name: str) -> str:
        listed = self.roles.get(f"{parent_type}.{field_name}") or self.roles.get(field_name)
        return listed or _ROLES.get(field_name, field_name)
