"""What a program's variables and loops are for, guessed from its syntax."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import NodeKind, SyntaxNode
from snake_debug.programs.syntax.nodes import (
    LOOPS,
    called,
    calls_in,
    holder,
    increment,
    is_binary,
    is_stored,
    is_variable,
    stored,
)
from snake_debug.programs.syntax.scopes import given_name

EXITS = ("exit", "quit")


class InputFacts(NamedTuple):
    """What a language's traps need to know of the problem."""

    letters: Collection[str]
    """Those that an input may hold."""
    past_the_end: int
    """A bound that is large enough for any loop."""


class CodeFacts:
    """The facts about one `Source` that decide which edits are offered, and at what cost.

    Each is a guess from the syntax, and no program is run. A wrong guess costs time or misses a
    fix, and cannot give a wrong one, since an edit is judged by running it. Any source that
    parses has facts, though they may be empty. The main loop is what runs over and over once the
    input is read: the `main_loops`, every recursive function, and the functions that these call.
    """

    def __init__(self, source: Source, problem: InputFacts) -> None:
        self.source = source
        self.problem = problem
        self.variables = list(filter(is_variable, source.all("name")))
        self.reads = Counter(node.text for node in self.variables if not _is_replaced(node))
        self.functions = {given_name(node): node for node in source.all("function")}
        self._containers = {node.text for node in self.variables if self._is_container(node)}
        self._sorts: dict[int, dict[str, str]] = {}
        outermost = (loop for loop in source.all(*LOOPS) if not source.loops(loop))
        self.main_loops = list(filter(self._is_main_loop, outermost))
        """The outermost loops that do more than read the input and fill arrays."""
        parts = *self.main_loops, *self._repeated_functions()
        self._main_nodes = {node for part in parts for node in part.walk()}
        self.changed = {node.text for node in self._main_nodes if is_stored(node)}
        """What the main loop assigns to."""
        self.counters = self._find_counters()
        """The names that the main loop adds one to, other than in the header of a `for`."""

    def in_main_loop(self, node: SyntaxNode | None) -> bool:
        return node in self._main_nodes

    def main_nodes(self, *kinds: NodeKind) -> list[SyntaxNode]:
        """The main loop's nodes of these kinds, in the order of the text."""
        return [node for node in self.source.all(*kinds) if node in self._main_nodes]

    def sorts(self, node: SyntaxNode) -> dict[str, str]:
        """The names that may be used there. One can stand for another of the same sort.

        A sort is a declared type, or else `function`, `container` or `value`.
        """
        visible = self.source.visible(node)
        if id(visible) not in self._sorts:
            self._sorts[id(visible)] = {
                name: declared or self._sort(name) for name, declared in visible.items()
            }
        return self._sorts[id(visible)]

    def is_value(self, node: SyntaxNode) -> bool:
        """Whether a name may hold a number."""
        return self.sorts(node).get(node.text) == "value"

    def unused(self, *names: str) -> tuple[str, ...]:
        """These names, or ones like them that the program does not have."""
        while {node.text for node in self.variables} & set(names):
            names = tuple(f"{name}_" for name in names)
        return names

    @cached_property
    def input_names(self) -> set[str]:
        """The variables that are set by the statements that read the input."""
        reading = filter(self.source.reads_input, self.source.all("simple", "declaration"))
        return {node.text for statement in reading for node in statement.walk() if is_stored(node)}

    @cached_property
    def loop_variables(self) -> set[str]:
        """Such as the `i` of `for i in range(n)`, which often goes unread."""
        return {name.text for loop in self.source.all("each") for name in loop.all("name")}

    def _sort(self, name: str) -> str:
        if name in self.functions:
            return "function"
        return "container" if name in self._containers else "value"

    def _is_container(self, node: SyntaxNode) -> bool:
        """Whether this use of a name shows one, as `a[i]`, `x in a` and `a = []` do."""
        parent = holder(node)
        if node.role == "object" or (parent.kind == "each" and node.role == "value"):
            return True
        if is_binary(parent, "in", "not in"):
            return node is parent.children[-1]
        target, value = stored(parent) or (None, node)
        if target is not node:
            return False
        makers = self.source.phrases.container_makers
        return value.text.startswith(("[", "{", "new ")) or called(value) in makers

    def _is_main_loop(self, loop: SyntaxNode) -> bool:
        body = [part for child in loop.all("body") for part in child.walk()]
        kinds = {part.kind for part in body}
        if kinds & {"while", "do", "break", "return"} or calls_in(loop).intersection(EXITS):
            return True
        if loop.kind in ("while", "do") and not self.source.reads_input(loop):
            return True
        # A `for` that never leaves early must test something and count, as with `time += 1`.
        changes = (part for part in body if part.kind in ("assign", "update"))
        counts = any(part.operator != "=" and part.role != "update" for part in changes)
        return "if" in kinds and counts

    def _repeated_functions(self) -> list[SyntaxNode]:
        """The recursive ones, and all that they or the main loops call."""
        functions = {name: node for name, node in self.functions.items() if name}
        found = [node for name, node in functions.items() if name in calls_in(node)]
        callers = [*self.main_loops, *found]
        for caller in callers:
            names = calls_in(caller)
            new = [node for name, node in functions.items() if name in names and node not in found]
            found += new
            callers += new
        return found

    def _find_counters(self) -> list[str]:
        names = []
        for change in self.main_nodes("assign", "update"):
            counted = increment(change)
            if counted and counted.kind == "name" and holder(counted).role != "update":
                names.append(counted.text)
        return list(dict.fromkeys(names))


Trap = Callable[[Source, CodeFacts], Iterator[Edit]]
"""Offers the edits for one mistake that a language invites."""


def _is_replaced(node: SyntaxNode) -> bool:
    """Whether it is written without being read: `x = 1` and `x, y = cell`, but not `x += 1`."""
    return is_stored(node) and holder(node).operator in ("", "=", "(", "[")
