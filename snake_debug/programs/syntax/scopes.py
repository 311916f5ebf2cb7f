"""Which variable each name stands for, and its key in a trace."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from snake_debug.programs.syntax.grammar import Grammar, NodeKind, SyntaxNode

_SCOPES: tuple[NodeKind, ...] = (
    "block", "if", "switch", "while", "for", "each", "compound", "class", "function",
)  # fmt: skip


class Binding(NamedTuple):
    """One declared variable. A method has one named `this`."""

    number: int
    name: str
    key: str
    """Empty for a field of an object, which has a key only through the object."""
    node: SyntaxNode
    """Its name in the declaration; for `this` and for a captured copy, the function."""
    scope: SyntaxNode
    function: SyntaxNode | None
    """None for a global or a field."""


class Scopes:
    """Every variable that a source declares, and which of them each use of a name means.

    Names are resolved from the syntax alone, without types. One that has no declaration here, such
    as the library's, has no binding and is its own key. docs/trace-format.md describes keys.
    """

    def __init__(
        self, root: SyntaxNode, grammar: Grammar, is_single: Callable[[SyntaxNode], bool]
    ) -> None:
        """The fields of a class that `is_single` count as globals."""
        self.bindings: list[Binding] = []
        self._root, self._grammar, self._is_single = root, grammar, is_single
        self._declared: dict[SyntaxNode, list[Binding]] = defaultdict(list)
        self._made: dict[SyntaxNode, list[Binding]] = defaultdict(list)
        self._classes = {class_name(node): node for node in root.walk() if node.kind == "class"}
        self._fields: set[str] = set()
        for node in root.walk():
            if node.kind == "member" and node.children[0].kind == "this":
                self._fields.add(node.name)
            elif node.kind == "function":
                owner = self.owner(node)
                if owner and not (self._is_static(node, owner) or is_single(owner)):
                    self._bind(node, "this", node, node)
                self._bind_all(node, node.all("parameter"), node)
                for name in grammar.capture_names(node):
                    self._bind(node, name, node, node)
            elif node.kind in ("declaration", "each"):
                around = node if node.kind == "each" else node.inside(*_SCOPES)
                if node.words.intersection(grammar.hoisting):
                    around = node.inside("function")
                parts = [c for c in node.children if c.role == "name" or c.kind == "declarator"]
                self._bind_all(node, parts, around or root)
            elif parts := grammar.introduced(node):
                self._bind_all(node, parts, _reach(node))

    def bind_copy(self, function: SyntaxNode, name: str) -> None:
        """From now on, this outer variable's name means the function's own copy inside it."""
        self._bind(function, name, function, function)

    def made_by(self, node: SyntaxNode) -> list[Binding]:
        """Those that it declares. A function's are its parameters and its copies."""
        return self._made[node]

    def owner(self, function: SyntaxNode) -> SyntaxNode | None:
        """The class of a method."""
        if named := function.child("object"):
            return self._classes.get(named.text)
        parent = function.parent
        return parent if parent and parent.kind == "class" else None

    def locals_at(self, node: SyntaxNode) -> list[Binding]:
        """The locals that are declared before this node and in scope at it, outermost first."""
        return [
            binding
            for scope in reversed(list(node.ancestors()))
            for binding in self._declared[scope]
            if binding.function and binding.node.start < node.start
        ]

    def top_block_variables_at(self, node: SyntaxNode) -> list[Binding]:
        declared = (binding for scope in node.ancestors() for binding in self._declared[scope])
        return [
            one for one in declared if one.node.start < node.start and self.is_in_top_block(one)
        ]

    def is_in_top_block(self, binding: Binding) -> bool:
        """Whether it is a block's outside all functions, and shares its key with no global."""
        is_in_block = not (
            binding.function or binding.scope is self._root or binding.scope.kind == "class"
        )
        return is_in_block and all(one.key != binding.key for one in self._declared[self._root])

    def binding(self, node: SyntaxNode) -> Binding | None:
        """Of a name, of `this`, or of a field that is reached through its class."""
        if node.kind == "member" and (base := node.child("object")):
            owner = None
            if base.kind == "this" and not self.binding(base):
                owner = node.inside("class")
            elif not self.binding(base):
                owner = self._classes.get(base.text)
            fields = self._declared[owner] if owner else []
            return next((field for field in fields if field.name == node.name), None)
        return self.find(node.text, node) if node.kind in ("name", "this") else None

    def key(self, node: SyntaxNode) -> str:
        """`robot.path` for `robot.path[0].x`; empty when it does not start from a variable."""
        node = node.bare
        if found := self.binding(node):
            if found.key:
                return found.key
            this = self.find("this", node)
            return f"{this.key}.{found.name}" if this else found.name
        if node.kind == "name":
            return node.text
        base = node.child("object")
        if not base or (node.kind == "call" and node.name not in self._grammar.accessors):
            return ""
        key = self.key(base)
        is_own = node.name in self._fields or node.name not in self._grammar.accessors
        is_field = node.kind == "member" and is_own
        return f"{key}.{node.name}" if key and is_field and _is_path(base.bare) else key

    def find(self, name: str, use: SyntaxNode) -> Binding | None:
        """The nearest earlier declaration, or else a later one, which a function may refer to."""
        later = None
        for around in use.ancestors():
            owner = self.owner(around) if around.kind == "function" else None
            for scope in filter(None, (around, owner)):
                for binding in reversed(self._declared[scope]):
                    if binding.name == name:
                        if binding.node.start <= use.start or scope.kind == "class":
                            return binding
                        later = later or binding
        return later

    def _is_static(self, method: SyntaxNode, owner: SyntaxNode) -> bool:
        """Of a method defined outside its class, only the declaration inside says `static`."""
        declared = (member for member in owner.children if member.name == method.name)
        return any("static" in node.words for node in (method, *declared))

    def _bind_all(self, maker: SyntaxNode, parts: list[SyntaxNode], scope: SyntaxNode) -> None:
        for part in parts:
            for name in _bound_names(part):
                self._bind(maker, name.text, name, scope)

    def _bind(self, maker: SyntaxNode, name: str, node: SyntaxNode, scope: SyntaxNode) -> None:
        function = scope if scope.kind == "function" else scope.inside("function")
        key = f"{function_name(function)}:{name}" if function else name
        if scope.kind == "class":
            function = None
            self._fields.add(name)
            key = name if "static" in maker.words or self._is_single(scope) else ""
            if key and any(other.key == key for other in self.bindings):
                key = f"{class_name(scope)}.{name}"
        elif any(other.key == key for other in self._rivals(maker, scope)):
            # It hides an outer variable of the same key, and each needs a history of its own.
            key += f"@{node.line}"
        binding = Binding(len(self.bindings), name, key, node, scope, function)
        for found in (self.bindings, self._declared[scope], self._made[maker]):
            found.append(binding)

    def _rivals(self, maker: SyntaxNode, scope: SyntaxNode) -> Iterator[Binding]:
        """The other variables that are alive beside a new one."""
        for around in scope.ancestors():
            yield from self._declared[around]
        if scope is self._root and not maker.words.intersection(self._grammar.hoisting):
            # Those of another namespace.
            for other in self._declared[scope]:
                declaration = other.node.inside("declaration")
                if declaration and declaration.parent is not maker.parent:
                    yield other


def class_name(members: SyntaxNode) -> str:
    return members.parent.name if members.parent else ""


def given_name(function: SyntaxNode) -> str:
    """Its own name, or that of the variable which it is stored in."""
    holder = function.parent if function.role == "value" else None
    name = function.name or (holder.name if holder and holder.kind == "declarator" else "")
    # Colons and dots separate the parts of a key, and probes put keys between quotes.
    return re.sub(r"""[\s.'"\\]""", "", name.rpartition(":")[2])


def function_name(function: SyntaxNode) -> str:
    return given_name(function) or f"function@{function.line}"


def _reach(maker: SyntaxNode) -> SyntaxNode:
    """The scope of the variables of a handler, a `case` or a pattern."""
    if maker.kind in ("compound", "case"):
        return maker
    is_negated = False
    for around in maker.ancestors():
        is_negated ^= around.operator == "!"
        if around.kind in (*_SCOPES, "simple", "return", "declaration"):
            # What follows `if (!(o instanceof Cell cell)) return;` may use `cell`.
            return (around.parent or around) if is_negated and around.kind == "if" else around
    return maker


def _bound_names(node: SyntaxNode) -> Iterator[SyntaxNode]:
    if node.kind == "name":
        yield node
    for child in node.children:
        if child.role == "name" or node.kind == "list":
            yield from _bound_names(child)


def _is_path(node: SyntaxNode) -> bool:
    if node.kind == "member" and (base := node.child("object")):
        return _is_path(base.bare)
    return node.kind in ("name", "this")
