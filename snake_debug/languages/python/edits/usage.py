"""What a program's variables are used for, read from its syntax.

This only decides which edits get tried, so a wrong guess costs time and nothing else.
"""

from __future__ import annotations

import ast
import builtins
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from snake_debug.languages.python.edits.source import (
    JUMPS,
    LOOPS,
    Namespace,
    Native,
    Script,
    called,
    calls_in,
    integer,
    is_stored,
    names_in,
)

Sort = Literal["function", "container", "value"]

PUSHES = ("append", "appendleft", "insert", "add")
POPS = ("pop", "popleft")
EXITS = ("exit", "quit")
ANYTHING = "*"
_READS = ("input", "readline", "read", "readlines", "split")
_CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.Set, ast.DictComp, ast.SetComp)
_AXES = ("row col", "Row Col", "x y", "X Y", "r c", "R C", "i j", "[0] [1]")


class GridCell(NamedTuple):
    """`grid[row][col]`, as code."""

    grid: str
    row: str
    col: str

    def __str__(self) -> str:
        return f"{self.grid}[{self.row}][{self.col}]"


class Push(NamedTuple):
    container: str
    call: ast.Call
    item: ast.expr


class Usage:
    def __init__(self, source: Script) -> None:
        self.source = source
        self.reads: Counter[str] = Counter()
        self.bound: dict[Namespace, dict[str, int]] = defaultdict(dict)
        """The names of each scope, with the line that first sets them."""
        self._sorts: dict[str, Sort] = {}
        self.partners: dict[str, set[str]] = defaultdict(set)
        """Names that stand side by side, as in `x, y`."""
        self._read_names()
        self.names = {name for scope in self.bound.values() for name in scope}
        self.cells = {
            node: GridCell(*map(source.code, (node.value.value, node.value.slice, node.slice)))
            for node in source.all(ast.Subscript)
            if isinstance(node.value, ast.Subscript)
            and not isinstance(node.slice, ast.Slice)
            and not isinstance(node.value.slice, ast.Slice)
            and integer(node.slice) is None
        }
        self.pushes = [
            Push(source.code(node.func.value), node, node.args[-1])
            for node in source.all(ast.Call)
            if isinstance(node.func, ast.Attribute) and node.func.attr in PUSHES and node.args
        ]
        self.game_loops = self._find_game_loops()
        game_parts = *self.game_loops, *self._find_game_functions()
        self._playing = {node for part in game_parts for node in ast.walk(part)}
        self.changed = {source.code(node) for node in self.playing(ast.expr) if is_stored(node)}
        """What the game assigns to."""
        self.counters = list(dict.fromkeys(self._find_counters()))
        self.grids: dict[str, ast.stmt] = {}
        """Each grid, with the statement that makes it."""
        self._blanks: dict[str, str] = {}
        self._find_grids()
        self._touched: dict[ast.stmt, frozenset[str]] = {}
        self.marks = self._find_marks()
        """The literals that each grid's cells are set to or compared with."""

    def blank(self, grid: str) -> str:
        """The mark of an empty cell."""
        return self._blanks.get(grid, "0")

    def touched(self, statement: ast.stmt) -> frozenset[str]:
        """The names in it, and ANYTHING if it jumps or calls a function of the program's own."""
        if statement not in self._touched:
            names = names_in(statement)
            own = {function.name for function in self.source.all(ast.FunctionDef)}
            jumps = any(isinstance(node, JUMPS) for node in ast.walk(statement))
            leaves = jumps or calls_in(statement) & {*own, *EXITS}
            self._touched[statement] = names | {ANYTHING} if leaves else names
        return self._touched[statement]

    def sort(self, name: str) -> Sort:
        return self._sorts.get(name, "value")

    def visible(self, node: ast.expr | ast.stmt) -> list[str]:
        """The program's own names that may hold a value when `node` runs."""
        scope, loops = self.source.scope(node), self.source.loops(node)
        horizon = (loops[-1].end_lineno or 0) if loops else node.lineno
        names = [name for name, line in self.bound[scope].items() if line <= horizon]
        if scope is not self.source.module:
            names += [name for name in self.bound[self.source.module] if name not in names]
        return [name for name in names if name != "_"]

    def is_undefined(self, node: ast.Name) -> bool:
        return node.id not in self.names and not hasattr(builtins, node.id)

    def in_game(self, node: ast.AST) -> bool:
        """Whether `node` runs second after second, as opposed to once."""
        return node in self._playing

    def playing(self, kind: type[Native]) -> list[Native]:
        """The game's nodes of this kind."""
        return [node for node in self.source.all(kind) if node in self._playing]

    def _read_names(self) -> None:
        source = self.source
        for node in ast.walk(source.module):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self.reads[node.id] += 1
        for definition in source.all(ast.FunctionDef, ast.ClassDef):
            assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
            if not isinstance(source.parent(definition), ast.ClassDef):
                self.bound[source.scope(definition)][definition.name] = 0
                self._sorts[definition.name] = "function"
        for argument in source.all(ast.arg):
            self.bound[source.scope(argument)][argument.arg] = 0
        shared = {name for node in source.all(ast.Global) for name in node.names}
        for node in source.all(ast.Name):
            parent = source.parent(node)
            if isinstance(node.ctx, ast.Store):
                scope = source.module if node.id in shared else source.scope(node)
                self.bound[scope].setdefault(node.id, 0 if node.id in shared else node.lineno)
            if isinstance(parent, ast.Call) and parent.func is node:
                self._sorts[node.id] = "function"
            elif _used_as_container(node, parent):
                self._sorts.setdefault(node.id, "container")
            if isinstance(parent, ast.Tuple | ast.List):
                self.partners[node.id] |= {getattr(item, "id", "") for item in parent.elts}

    def _find_game_loops(self) -> list[ast.For | ast.While]:
        """The outermost loops that do more than read the input and lay out the board."""
        loops = [node for node in self.source.all(ast.stmt) if isinstance(node, LOOPS)]
        return [loop for loop in loops if not self.source.loops(loop) and _plays(loop)]

    def _find_game_functions(self) -> list[ast.FunctionDef]:
        functions = self.source.all(ast.FunctionDef)
        found = [function for function in functions if function.name in calls_in(function)]
        callers: list[ast.AST] = [*self.game_loops, *found]
        for caller in callers:
            names = calls_in(caller)
            new = [each for each in functions if each.name in names and each not in found]
            found += new
            callers += new
        return found

    def _find_counters(self) -> Iterator[str]:
        for node in self.playing(ast.stmt):
            match node:
                case (
                    ast.AugAssign(target=ast.Name(id=name), op=ast.Add(), value=step)
                    | ast.Assign(
                        targets=[ast.Name(id=name)], value=ast.BinOp(op=ast.Add(), right=step)
                    )
                ) if integer(step) == 1:
                    yield name

    def _find_grids(self) -> None:
        source = self.source
        for row in source.all(ast.expr):
            match row:
                case ast.BinOp(left=ast.List(elts=[fill]), op=ast.Mult()) | ast.ListComp(elt=fill):
                    is_filled = isinstance(fill, ast.Constant | ast.UnaryOp | ast.Name)
                case _:
                    continue
            match made := source.statement(row):
                case ast.Assign(targets=[grid], value=value) if is_filled and value is not row:
                    self.grids.setdefault(source.code(grid), made)
                    self._blanks.setdefault(source.code(grid), source.code(fill))
                case ast.Expr(value=ast.Call(func=ast.Attribute(value=grid))) if is_filled:
                    self._blanks.setdefault(source.code(grid), source.code(fill))

    def _find_marks(self) -> dict[str, list[str]]:
        marks: dict[str, list[str]] = defaultdict(list)
        for node, cell in self.cells.items():
            parent = self.source.parent(node)
            value = None
            if isinstance(parent, ast.Assign) and node in parent.targets:
                value = parent.value
            elif isinstance(parent, ast.Compare) and node is parent.left:
                value = parent.comparators[0]
            if isinstance(value, ast.Constant | ast.UnaryOp | ast.Name):
                marks[cell.grid].append(self.source.code(value))
        for grid, values in marks.items():
            values += ["False", "True"] if self.blank(grid) == "False" else [self.blank(grid)]
        return {grid: list(dict.fromkeys(values)) for grid, values in marks.items()}


def reads_input(node: ast.AST) -> bool:
    return not calls_in(node).isdisjoint(_READS)


def mirrored(code: str) -> str:
    """The column's name for the row's, or the other way round. Unchanged if it names neither."""
    for one, other in map(str.split, _AXES):
        for old, new in ((one, other), (other, one)):
            # At an end of a name, so that the `x` of `next_y` is left alone.
            for pattern in (rf"{re.escape(old)}$", rf"^{re.escape(old)}(?![a-z]{{2}})"):
                if re.search(pattern, code):
                    return re.sub(pattern, new, code)
    return code


def _plays(loop: ast.stmt) -> bool:
    kinds = set(map(type, ast.walk(loop)))
    can_end = kinds & {ast.While, ast.Break, ast.Return} or calls_in(loop).intersection(EXITS)
    return bool(can_end) or {ast.If, ast.AugAssign} <= kinds


def _used_as_container(node: ast.Name, parent: ast.AST) -> bool:
    match parent:
        case ast.Subscript(value=value) | ast.Attribute(value=value):
            return value is node
        case ast.For(iter=value) | ast.comprehension(iter=value):
            return value is node
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[value]):
            return value is node
        case ast.Assign(targets=[target], value=value):
            return target is node and (isinstance(value, _CONTAINERS) or called(value) == "deque")
    return False
