"""Tells which cells of a notebook make one program. Nothing is run to find out.

A program ends with a cell that prints, and takes from the cells above it whatever it uses but does
not define. So a notebook may hold one solution in pieces, several tries, or other problems.
"""

from __future__ import annotations

import ast
import re
import warnings
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.languages.documents.listing import CodeLine, text_of
from snake_debug.programs.languages.python import PRINTS, READS
from snake_debug.programs.languages.python.language import LANGUAGE
from snake_debug.programs.languages.sources import code_only

_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile|file|python)")
_TIMED = re.compile(r"^(\s*)%time\s+")
_MAGIC = re.compile(r"\s*(?:%%?[a-z]|![\w./])|\?*[\w.]+\?+\s*$|pip3? install ")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
# Of all the programs together. A long cell that many programs use counts once for each.
_MOST_LINES = 1_000_000


class _Piece(NamedTuple):
    """A cell, or an import or a definition in one."""

    lines: Sequence[CodeLine]
    binds: set[str]
    needs: set[str]
    """What it uses before it binds it."""


class _Cell(NamedTuple):
    whole: _Piece
    declarations: list[_Piece]
    """What another program can borrow without running the rest."""
    reads: bool
    prints: bool
    loops: bool
    ends_with_call: bool
    """Its last statement is anything but an assignment."""
    only_looks: bool
    """It reads no input and holds only expressions, such as `for row in board: print(row)`."""


def programs(sources: Sequence[Sequence[CodeLine]], name: str) -> list[list[CodeLine]]:
    """The lines of each program, in the notebook's order. Raises UserError for too many lines."""
    cells, groups = _grouped(sources)
    dependencies = _Dependencies(cells)
    later = _LaterPrograms()
    total = 0
    # From the last one up, since what a later program goes on to use is no program of its own.
    for group in reversed(groups):
        last = cells[group[-1]]
        own = set(last.whole.lines)
        is_glance = last.only_looks and re.search(PRINTS, _code(last.whole.lines))
        if not is_glance and later.use(own):
            continue
        lines = dependencies.completed(group)
        total += len(lines)
        if total > _MOST_LINES:
            raise UserError(msg("program.tangled_notebook", path=name, most=_MOST_LINES))
        # `print(board)` only shows the work of the cells above it.
        if not (is_glance and later.use(lines - own)):
            later.add(lines)
    return [
        sorted(lines, key=lambda line: (line.place.cell, line.place.line))
        for lines in reversed(later.programs)
    ]


class _LaterPrograms:
    """The programs found so far, indexed by line so that `use` need not try them all."""

    def __init__(self) -> None:
        self.programs: list[set[CodeLine]] = []
        self._by_line: dict[CodeLine, list[set[CodeLine]]] = defaultdict(list)

    def add(self, program: set[CodeLine]) -> None:
        self.programs.append(program)
        for line in program:
            self._by_line[line].append(program)

    def use(self, lines: set[CodeLine]) -> bool:
        """Whether one of them holds all these lines."""
        fewest = min((self._by_line[line] for line in lines), key=len, default=self.programs)
        return any(program >= lines for program in fewest)


def _grouped(sources: Sequence[Sequence[CodeLine]]) -> tuple[list[_Cell], list[list[int]]]:
    """The cells, and the indices of each run of them that ends with a print."""
    cells: list[_Cell] = []
    groups: list[list[int]] = [[]]
    for cell in _cells(sources):
        # A cell that only looks at what the cells above left behind is no part of the program.
        is_answered = not groups[-1] and cells and cells[-1].ends_with_call
        if cell.only_looks and is_answered and any(cells[at].loops for at in groups[-2]):
            continue
        groups[-1].append(len(cells))
        cells.append(cell)
        if cell.prints:
            groups.append([])
    return cells, [group for group in groups if group and cells[group[-1]].prints]


def _cells(sources: Sequence[Sequence[CodeLine]]) -> list[_Cell]:
    cells = []
    printers: set[str] = set()
    for source in sources:
        if not _OTHER_LANGUAGE.match(text_of(source)) and (lines := _without_magics(source)):
            cells.append(_cell(lines, printers))
    return cells


def _without_magics(lines: Sequence[CodeLine]) -> list[CodeLine]:
    """`% 4` may also continue an expression, so a cell that parses is left alone."""
    if _parsed(lines) is not None:
        return list(lines)
    timed = (line._replace(text=_TIMED.sub(r"\1", line.text)) for line in lines)
    return [line for line in timed if not _MAGIC.match(line.text)]


def _parsed(lines: Sequence[CodeLine]) -> list[ast.stmt] | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text_of(lines)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _cell(lines: Sequence[CodeLine], printers: set[str]) -> _Cell:
    """`printers` gathers the functions that print, since it is their call that ends a program."""
    code = _code(lines)
    body = _parsed(lines)
    reads = bool(re.search(READS, code))
    loops = "while" in code
    if body is None:
        binds = set(re.findall(r"(\w+)(?=[\w, ]{0,80}=(?!=))", code))
        whole = _Piece(lines, binds, set(re.findall(r"\w+", code)) - binds)
        return _Cell(whole, [], reads, bool(re.search(PRINTS, code)), loops, False, False)
    whole = _Piece(lines, set(), set())
    declarations = []
    prints = False
    # A function's body runs later, so it may use what the rest of the cell binds.
    late: set[str] = set()
    for node in body:
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        piece = _piece(node, lines[first - 1 : node.end_lineno])
        would_print = bool(re.search(PRINTS, _code(piece.lines)) or piece.needs & printers)
        if isinstance(node, _DEFINITIONS):
            if would_print:
                printers.update(piece.binds)
            late |= piece.needs
        else:
            prints |= would_print
            whole.needs.update(piece.needs - whole.binds)
        if isinstance(node, (*_DEFINITIONS, ast.Import, ast.ImportFrom)) or _is_constant(node):
            declarations.append(piece)
        whole.binds.update(piece.binds)
    whole.needs.update(late - whole.binds)
    ends_with_call = bool(body) and not isinstance(body[-1], (ast.Assign, ast.AugAssign))
    only_looks = not reads and all(map(_only_looks, body))
    return _Cell(whole, declarations, reads, prints, loops, ends_with_call, only_looks)


def _code(lines: Sequence[CodeLine]) -> str:
    return code_only(text_of(lines), LANGUAGE.not_code)


def _is_constant(node: ast.stmt) -> bool:
    """Such as the table of directions, or another name for the function that reads."""
    parts = ast.walk(node)
    return isinstance(node, ast.Assign) and not any(isinstance(one, ast.Call) for one in parts)


def _only_looks(node: ast.stmt) -> bool:
    if isinstance(node, ast.For):
        return all(map(_only_looks, node.body))
    return isinstance(node, ast.Expr)


def _piece(statement: ast.stmt, lines: Sequence[CodeLine]) -> _Piece:
    first_bound: dict[str, tuple[int, int]] = {}
    first_used: dict[str, tuple[int, int]] = {}
    local: set[str] = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            first_bound[f"*{node.module}"] = 0, 0
        elif isinstance(node, ast.alias) and node.name != "*":
            first_bound[(node.asname or node.name).partition(".")[0]] = 0, 0
        elif isinstance(node, ast.arg):
            local.add(node.arg)
        elif isinstance(node, ast.comprehension):
            local.update(one.id for one in ast.walk(node.target) if isinstance(one, ast.Name))
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            _note(first_used, node.target.id, (node.lineno, 0))
        elif isinstance(node, ast.Name):
            is_bound = isinstance(node.ctx, ast.Store)
            # Within a line, the right side runs first.
            _note(first_bound if is_bound else first_used, node.id, (node.lineno, is_bound))
    needs = {name for name, at in first_used.items() if at <= first_bound.get(name, at)} - local
    binds = {statement.name} if isinstance(statement, _DEFINITIONS) else set(first_bound) - local
    return _Piece(lines, binds, needs)


def _note(firsts: dict[str, tuple[int, int]], name: str, at: tuple[int, int]) -> None:
    firsts[name] = min(at, firsts.get(name, at))


class _Dependencies:
    """Finds what a program needs from the cells above it, visiting only the cells that give some.

    A cell gives a name by binding it, or by filling what an earlier cell has bound, as
    `for _ in range(k): rows.append(input())` does.
    """

    def __init__(self, cells: list[_Cell]) -> None:
        self._cells = cells
        self._filled: list[set[str]] = []
        self._givers: dict[str, list[int]] = defaultdict(list)
        """For each name, the indices of the cells that give it, in order."""
        bound: set[str] = set()
        declared: set[str] = set()
        for at, cell in enumerate(cells):
            filled = set() if cell.prints else (cell.whole.needs & bound) - declared
            self._filled.append(filled)
            for name in cell.whole.binds | filled:
                self._givers[name].append(at)
            bound |= cell.whole.binds
            declared |= _declared(cell)
        # Nobody can tell which names `from collections import *` binds, so every program takes it.
        self._stars = {name for name in bound if name.startswith("*")}

    def completed(self, group: list[int]) -> set[CodeLine]:
        """The group's lines, and those above that they depend on."""
        pieces = [self._cells[at].whole for at in group]
        needs = set(self._stars)
        bound: set[str] = set()
        for piece in pieces:
            needs |= piece.needs - bound
            bound |= piece.binds
        # A function may use what a later cell of its own program defines.
        needs -= {name for piece in pieces for name in piece.binds - piece.needs}
        at = group[0]
        while (at := self._nearest_giver(needs, at)) >= 0:
            cell = self._cells[at]
            is_whole = self._is_needed_whole(at, needs)
            for piece in [cell.whole] if is_whole else cell.declarations[::-1]:
                if is_whole or piece.binds & needs:
                    pieces.append(piece)
                    needs = (needs - piece.binds) | piece.needs
        return {line for piece in pieces for line in piece.lines}

    def _nearest_giver(self, names: set[str], below: int) -> int:
        """-1 if no cell above gives any of them."""
        nearest = -1
        for givers in (self._givers[name] for name in names):
            if above := bisect_left(givers, below):
                nearest = max(nearest, givers[above - 1])
        return nearest

    def _is_needed_whole(self, at: int, needs: set[str]) -> bool:
        cell = self._cells[at]
        declared = _declared(cell)
        if (cell.whole.binds - declared) & needs or self._filled[at] & needs:
            return True
        return not (cell.prints or cell.reads) and bool((declared & needs) - self._stars)


def _declared(cell: _Cell) -> set[str]:
    return {name for piece in cell.declarations for name in piece.binds}
