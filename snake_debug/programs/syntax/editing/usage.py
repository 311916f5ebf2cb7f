"""What a program's variables are used for, read from its syntax.

This only decides which edits get tried, so a wrong guess costs time and nothing else.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import NodeKind, SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    LOOPS,
    called,
    calls_in,
    holder,
    increment,
    integer,
    is_binary,
    is_literal,
    is_stored,
    is_variable,
    names_in,
    pair_of,
    quoted,
    sides,
    stored,
)
from snake_debug.programs.syntax.scopes import given_name

EXITS = ("exit", "quit")
ANYTHING = "*"
PAST_THE_END = 10001
"""No legal game lasts this long, and no turn comes this late."""
_AXES = ("row col", "Row Col", "first second", "x y", "X Y", "r c", "R C", "i j", "[0] [1]")


class GridCell(NamedTuple):
    """`grid[row][col]`, as code."""

    grid: str
    row: str
    col: str

    def __str__(self) -> str:
        return f"{self.grid}[{self.row}][{self.col}]"


class Push(NamedTuple):
    container: str
    call: SyntaxNode
    item: SyntaxNode
    """The call itself, if it makes the item of its arguments."""


class Usage:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.variables = list(filter(is_variable, source.all("name")))
        self.reads = Counter(node.text for node in self.variables if not _is_replaced(node))
        self.functions = {given_name(node): node for node in source.all("function")}
        self.partners: dict[str, set[str]] = defaultdict(set)
        """Names that stand side by side, as in `x, y`."""
        self._containers: set[str] = set()
        self._sorts: dict[int, dict[str, str]] = {}
        self._read_names()
        self.cells = {
            node: GridCell(node.children[0].children[0].text, pair[0].text, pair[1].text)
            for node in source.all("subscript")
            if (pair := pair_of(node)) and integer(pair[1]) is None and pair[1].kind != "other"
        }
        self.pushes = list(self._find_pushes())
        outermost = (loop for loop in source.all(*LOOPS) if not source.loops(loop))
        self.game_loops = list(filter(self._plays, outermost))
        """The outermost loops that do more than read the input and lay out the board."""
        game_parts = *self.game_loops, *self._find_game_functions()
        self._playing = {node for part in game_parts for node in part.walk()}
        self.changed = {node.text for node in self._playing if is_stored(node)}
        """What the game assigns to."""
        counted = (increment(node) for node in self.playing("assign", "update"))
        self.counters = list(
            dict.fromkeys(
                node.text
                for node in counted
                if node and node.kind == "name" and holder(node).role != "update"
            )
        )
        self.grids: dict[str, SyntaxNode] = {}
        """Each grid that one statement makes and fills, with that statement."""
        self._blanks: dict[str, str] = {}
        self._find_grids()
        self._touched: dict[SyntaxNode, frozenset[str]] = {}
        self.marks = self._find_marks()
        """The literals that each grid's cells are set to or compared with."""

    def blank(self, grid: str) -> str:
        """The mark of an empty cell."""
        return self._blanks.get(grid, "0")

    def touched(self, statement: SyntaxNode) -> frozenset[str]:
        """The names in it, and ANYTHING if it jumps or calls a function of the program's own."""
        if statement not in self._touched:
            jumps = any(node.kind in JUMPS for node in statement.walk())
            leaves = jumps or calls_in(statement) & {*self.functions, *EXITS} - {""}
            self._touched[statement] = names_in(statement) | ({ANYTHING} if leaves else set())
        return self._touched[statement]

    def sorts(self, node: SyntaxNode) -> dict[str, str]:
        """The names that may be used there. One can stand for another of the same sort."""
        visible = self.source.visible(node)
        if id(visible) not in self._sorts:
            self._sorts[id(visible)] = {n: kind or self._sort(n) for n, kind in visible.items()}
        return self._sorts[id(visible)]

    def is_value(self, node: SyntaxNode) -> bool:
        """Whether a name may hold a number."""
        return self.sorts(node).get(node.text, "") == "value"

    def in_game(self, node: SyntaxNode | None) -> bool:
        """Whether it runs second after second, as opposed to once."""
        return node in self._playing

    def playing(self, *kinds: NodeKind) -> list[SyntaxNode]:
        """The game's nodes of these kinds."""
        return [node for node in self.source.all(*kinds) if node in self._playing]

    def unused(self, *names: str) -> tuple[str, ...]:
        """These names, or ones like them that the program does not have."""
        while {node.text for node in self.variables} & set(names):
            names = tuple(f"{name}_" for name in names)
        return names

    @cached_property
    def values(self) -> set[str]:
        """The names that the game can use, and that may hold numbers."""
        sorts = (self.sorts(statement).items() for statement in self.game_statements)
        return {name for items in sorts for name, sort in items if sort == "value"}

    @cached_property
    def turn_letter(self) -> str:
        """`D`, quoted as the program quotes its letters."""
        letters = (node.text for node in self.source.all("constant") if quoted(node) in ("D", "L"))
        return next(letters, "'D'").replace("L", "D")

    @cached_property
    def input_names(self) -> set[str]:
        """The variables of the statements that read the input."""
        reading = filter(self.source.reads_input, self.source.all("simple", "declaration"))
        return {n.text for statement in reading for n in statement.walk() if is_stored(n)}

    @cached_property
    def input_counts(self) -> list[str]:
        """The numbers of the input that say how many lines of it follow."""
        source = self.source
        loops = (node for node in source.all(*LOOPS, "other") if source.reads_input(node))
        tests = (part for loop in loops for part in loop.children if part.role != "body")
        used = (name for test in tests for name in test.walk() if name.text in self.input_names)
        return list(dict.fromkeys(n.text for n in used if is_variable(n) and self.is_value(n)))

    @cached_property
    def game_statements(self) -> list[SyntaxNode]:
        return list(filter(self.in_game, self.source.statements))

    @cached_property
    def parts(self) -> list[tuple[str, str]]:
        """What follows a cell's name to give its two numbers, as `.x` and `.y` do."""
        fields = dict.fromkeys(node.name for node in self.source.all("member"))
        found = [(f".{name}", f".{mirrored(name)}") for name in fields if mirrored(name) in fields]
        found = [(one, other) for one, other in found if one < other]
        grids = {cell.grid for cell in self.cells.values()}
        seconds = (node for node in self.source.all("subscript") if integer(node.children[-1]) == 1)
        is_numbered = any(node.text.partition("[")[0] not in grids for node in seconds)
        return found + [("[0]", "[1]")] * (is_numbered or not found)

    def _sort(self, name: str) -> str:
        if name in self.functions:
            return "function"
        return "container" if name in self._containers else "value"

    def _read_names(self) -> None:
        for node in self.variables:
            parent = holder(node)
            if _used_as_container(node, parent):
                self._containers.add(node.text)
            for around in (parent, holder(parent)):
                if node in (pair := pair_of(around) or ()):
                    self.partners[node.text] |= {part.text for part in pair}
            if parent.kind == "list":
                self.partners[node.text] |= {part.text for part in parent.children}

    def _find_pushes(self) -> Iterator[Push]:
        for call in self.source.all("call"):
            container, arguments = call.child("object"), call.all("argument")
            if container and arguments and call.name in self.source.phrases.pushes:
                is_made = call.name.startswith("emplace") and len(arguments) > 1
                yield Push(container.text, call, call if is_made else arguments[-1])

    def _plays(self, loop: SyntaxNode) -> bool:
        body = [part for child in loop.all("body") for part in child.walk()]
        kinds = {part.kind for part in body}
        if kinds & {"while", "do", "break", "return"} or calls_in(loop).intersection(EXITS):
            return True
        if loop.kind in ("while", "do") and not self.source.reads_input(loop):
            return True
        counts = (p for p in body if p.kind in ("assign", "update") and p.operator != "=")
        return "if" in kinds and any(part.role != "update" for part in counts)

    def _find_game_functions(self) -> list[SyntaxNode]:
        functions = {name: node for name, node in self.functions.items() if name}
        found = [node for name, node in functions.items() if name in calls_in(node)]
        callers = [*self.game_loops, *found]
        for caller in callers:
            names = calls_in(caller)
            new = [node for name, node in functions.items() if name in names and node not in found]
            found += new
            callers += new
        return found

    def _find_grids(self) -> None:
        source = self.source
        for statement in source.all("simple", "declaration"):
            for node in statement.children if not self.in_game(statement) else ():
                target, value = stored(node) or (node.child("object"), node)
                if target and target in self.cells and is_literal(value):
                    is_filling = len(source.loops(node)) > 1
                    if is_filling and not source.reads_input(source.loops(node)[-1]):
                        self._blanks.setdefault(self.cells[target].grid, value.text)
                elif target and (fill := next(_fills(value), None)):
                    self._blanks.setdefault(target.text, fill.text)
                    if value is not node:
                        self.grids.setdefault(target.text, statement)

    def _find_marks(self) -> dict[str, list[str]]:
        marks: dict[str, list[str]] = defaultdict(list)
        true, false = self.source.phrases.true, self.source.phrases.false
        for node, cell in self.cells.items():
            parent = holder(node)
            is_paired = stored(parent) or is_binary(parent, "==", "!=", "<", "<=", ">", ">=")
            if is_paired and sides(parent)[0] is node:
                value = parent.children[-1]
                marks[cell.grid] += [value.text] * (
                    is_literal(value) or value.kind in ("name", "member")
                )
        for grid, values in marks.items():
            for mark in values:
                if mark in (true, false) or re.search("(?i)empty|blank", mark):
                    self._blanks.setdefault(grid, false if mark == true else mark)
            values += [false, true] if self.blank(grid) == false else [self.blank(grid)]
        return {grid: list(dict.fromkeys(values)) for grid, values in marks.items()}


EditGenerator = Callable[[Source, Usage], Iterator[Edit]]


@lru_cache(maxsize=1024)
def mirrored(code: str) -> str:
    """The column's name for the row's, or the other way round. Unchanged if it names neither."""
    for one, other in map(str.split, _AXES):
        for old, new in ((one, other), (other, one)):
            # At an end of a name, so that the `x` of `next_y` is left alone.
            for pattern in (rf"{re.escape(old)}$", rf"^{re.escape(old)}(?![a-z]{{2}})"):
                if re.search(pattern, code):
                    return re.sub(pattern, new, code)
    return code


def _is_replaced(node: SyntaxNode) -> bool:
    return is_stored(node) and holder(node).operator in ("", "=", "(", "[")


def _fills(value: SyntaxNode) -> Iterator[SyntaxNode]:
    """What the rows inside it are filled with, as in `[0] * n` and `fill(0)`."""
    for row in list(value.walk())[1:]:
        if is_binary(row, "*") and row.children[0].kind == "list":
            parts = row.children[0].children
        else:
            parts = row.all("element", *(["argument"] * (called(row) == "fill")))
        if len(parts) == 1 and (is_literal(parts[0]) or parts[0].kind == "name"):
            yield parts[0]


def _used_as_container(node: SyntaxNode, parent: SyntaxNode) -> bool:
    if node.role == "object" or (parent.kind == "each" and node.role == "value"):
        return True
    if is_binary(parent, "in", "not in"):
        return node is parent.children[-1]
    target, value = stored(parent) or (None, node)
    is_made = value.text.startswith(("[", "{", "new ")) or called(value) == "deque"
    return target is node and is_made
