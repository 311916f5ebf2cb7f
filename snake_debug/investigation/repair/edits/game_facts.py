"""Which of a program's variables hold the board and the snake, guessed from its syntax."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.facts import EXITS, CodeFacts, InputFacts
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    EQUALS,
    JUMPS,
    LOOPS,
    ORDERS,
    called,
    calls_in,
    holder,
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

ANYTHING = "*"
PAST_THE_END = 10001
"""No legal game lasts this long, and no turn comes this late."""
_TURN_LETTERS = ("D", "L")
_AXES = ("row col", "Row Col", "first second", "x y", "X Y", "r c", "R C", "i j", "[0] [1]")


class GridCell(NamedTuple):
    """`grid[row][col]`, as code."""

    grid: str
    row: str
    col: str

    def __str__(self) -> str:
        return f"{self.grid}[{self.row}][{self.col}]"


class Push(NamedTuple):
    """A call that adds to a collection, as `body.append((x, y))` does."""

    container: str
    call: SyntaxNode
    item: SyntaxNode
    """The call itself, if it makes the item of its arguments."""


class GameFacts(CodeFacts):
    """`CodeFacts` for a program that plays Snake, whose main loop is the game.

    It adds the grids with their marks, the collections that are pushed to, and the names that
    pair up as a row and a column. These too are guesses, and may be empty.
    """

    def __init__(self, source: Source) -> None:
        super().__init__(source, InputFacts(_TURN_LETTERS, PAST_THE_END))
        self.partners = self._find_partners()
        """Names that stand side by side, as in `x, y`."""
        self.cells = self._find_cells()
        self.pushes = list(self._find_pushes())
        self.grids: dict[str, SyntaxNode] = {}
        """Each grid that one statement makes and fills, with that statement."""
        self._blanks: dict[str, str] = {}
        self._find_grids()
        self.marks = self._find_marks()
        """The literals and names that each grid's cells are set to or compared with."""
        self._touched: dict[SyntaxNode, frozenset[str]] = {}

    def blank(self, grid: str) -> str:
        """The mark of an empty cell."""
        return self._blanks.get(grid, "0")

    def held_numbers(self, grid: str) -> set[int]:
        """All that its cells can hold. Empty unless only whole numbers are stored in them."""
        stores = (
            node for node, cell in self.cells.items() if cell.grid == grid and is_stored(node)
        )
        values = [(stored(holder(node)) or (node, node))[1].text for node in stores]
        values.append(self.blank(grid))
        is_plain = values[1:] and all(value.lstrip("-").isdigit() for value in values)
        return set(map(int, values)) if is_plain else set()

    def touched(self, statement: SyntaxNode) -> frozenset[str]:
        """The names in it, and ANYTHING if it jumps or calls a function of the program's own."""
        if statement not in self._touched:
            names = names_in(statement)
            jumps = any(node.kind in JUMPS for node in statement.walk())
            callees = calls_in(statement) - {""}
            if jumps or callees & {*self.functions, *EXITS}:
                names |= {ANYTHING}
            self._touched[statement] = names
        return self._touched[statement]

    @cached_property
    def game_statements(self) -> list[SyntaxNode]:
        return list(filter(self.in_main_loop, self.source.statements))

    @cached_property
    def values(self) -> set[str]:
        """The names that the game can use, and that may hold numbers."""
        sorts = (self.sorts(statement).items() for statement in self.game_statements)
        return {name for items in sorts for name, sort in items if sort == "value"}

    @cached_property
    def turn_letter(self) -> str:
        """`D`, quoted as the program quotes its letters."""
        for node in self.source.all("constant"):
            if quoted(node) in _TURN_LETTERS:
                return node.text.replace("L", "D")
        return "'D'"

    @cached_property
    def input_counts(self) -> list[str]:
        """The numbers of the input that say how many lines of it follow."""
        loops = filter(self.source.reads_input, self.source.all(*LOOPS, "other"))
        headers = (part for loop in loops for part in loop.children if part.role != "body")
        used = (node for part in headers for node in part.walk() if node.text in self.input_names)
        counts = (node.text for node in used if is_variable(node) and self.is_value(node))
        return list(dict.fromkeys(counts))

    @cached_property
    def parts(self) -> list[tuple[str, str]]:
        """What follows a cell's name to give its two numbers, as `.x` and `.y` do."""
        fields = dict.fromkeys(node.name for node in self.source.all("member"))
        found = [(f".{name}", f".{mirrored(name)}") for name in fields if mirrored(name) in fields]
        found = [(one, other) for one, other in found if one < other]
        if not found and "pair<" in self.source.text:
            found.append((".first", ".second"))
        grids = {cell.grid for cell in self.cells.values()}
        at_one = (node for node in self.source.all("subscript") if integer(node.children[-1]) == 1)
        is_numbered = any(node.text.partition("[")[0] not in grids for node in at_one)
        if is_numbered or not found:
            found.append(("[0]", "[1]"))
        return found

    def _find_partners(self) -> dict[str, set[str]]:
        partners: dict[str, set[str]] = defaultdict(set)
        for node in self.variables:
            parent = holder(node)
            for around in (parent, holder(parent)):
                pair = pair_of(around)
                if pair and node in pair:
                    partners[node.text] |= {part.text for part in pair}
            if parent.kind == "list":
                partners[node.text] |= {part.text for part in parent.children}
        return partners

    def _find_cells(self) -> dict[SyntaxNode, GridCell]:
        """`board[x][y]` is a cell. `turns[i][0]` and `board[x][1:]` are not."""
        cells = {}
        for node in self.source.all("subscript"):
            if pair := pair_of(node):
                row, col = pair
                if integer(col) is None and col.kind != "other":
                    cells[node] = GridCell(node.children[0].children[0].text, row.text, col.text)
        return cells

    def _find_pushes(self) -> Iterator[Push]:
        phrases = self.source.phrases
        for call in self.source.all("call"):
            container, arguments = call.child("object"), call.all("argument")
            if container and arguments and call.name in phrases.pushes:
                is_made = call.name in phrases.making_pushes and len(arguments) > 1
                yield Push(container.text, call, call if is_made else arguments[-1])

    def _find_grids(self) -> None:
        """Finds what each grid is filled with before the game, cell by cell or all at once."""
        source = self.source
        for statement in source.all("simple", "declaration"):
            if self.in_main_loop(statement):
                continue
            for node in statement.children:
                target, value = stored(node) or (node.child("object"), node)
                if target and target in self.cells and is_literal(value):
                    loops = source.loops(node)
                    if len(loops) > 1 and not source.reads_input(loops[-1]):
                        self._blanks.setdefault(self.cells[target].grid, value.text)
                elif target and (fill := next(_fills(value), None)):
                    self._blanks.setdefault(target.text, fill.text)
                    if value is not node:
                        self.grids.setdefault(target.text, statement)

    def _find_marks(self) -> dict[str, list[str]]:
        marks: dict[str, list[str]] = {}
        for node, cell in self.cells.items():
            parent = holder(node)
            is_paired = stored(parent) or is_binary(parent, *EQUALS, *ORDERS)
            if is_paired and sides(parent)[0] is node:
                values, value = marks.setdefault(cell.grid, []), parent.children[-1]
                if is_literal(value) or value.kind in ("name", "member"):
                    values.append(value.text)
        true, false = self.source.phrases.true, self.source.phrases.false
        for grid, values in marks.items():
            for mark in values:
                if mark in (true, false) or re.search("(?i)empty|blank", mark):
                    self._blanks.setdefault(grid, false if mark == true else mark)
            values += [false, true] if self.blank(grid) == false else [self.blank(grid)]
        return {grid: list(dict.fromkeys(values)) for grid, values in marks.items()}


EditGenerator = Callable[[Source, GameFacts], Iterator[Edit]]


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


def _fills(value: SyntaxNode) -> Iterator[SyntaxNode]:
    """What the rows inside it are filled with, as in `[0] * n` and `fill(0)`."""
    for row in list(value.walk())[1:]:
        if is_binary(row, "*") and row.children[0].kind == "list":
            parts = row.children[0].children
        elif called(row) == "fill":
            parts = row.all("argument")
        else:
            parts = row.all("element")
        if len(parts) == 1 and (is_literal(parts[0]) or parts[0].kind == "name"):
            yield parts[0]
