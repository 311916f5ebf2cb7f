"""What a program's variables are used for, read from its syntax.

This only decides which edits get tried, so a wrong guess costs time and nothing else.
"""

from __future__ import annotations

import ast
import builtins
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from snake_debug.tracing.repair.source import LOOPS, Scope, Source, called, integer

Sort = Literal["function", "container", "value"]

PUSHES = ("append", "appendleft", "insert", "add")
POPS = ("pop", "popleft")
_READS = ("input", "readline", "read", "readlines", "split")
_CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.Set, ast.DictComp, ast.SetComp)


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


class Shape:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.reads: Counter[str] = Counter()
        self.bound: dict[Scope, dict[str, int]] = defaultdict(dict)
        """The names of each scope, with the line that first sets them."""
        self._sorts: dict[str, Sort] = {}
        self.partners: dict[str, set[str]] = defaultdict(set)
        """Names that stand side by side, as in `x, y`."""
        self._read_names()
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
        self._game_functions = self._find_game_functions()
        self.marks = self._find_marks()
        """The literals that each grid's cells are set to or compared with."""

    def sort(self, name: str) -> Sort:
        return self._sorts.get(name, "value")

    def visible(self, node: ast.expr | ast.stmt) -> list[str]:
        """The program's own names that may hold a value when `node` runs."""
        scope, loops = self.source.scope(node), self.source.loops(node)
        horizon = (loops[-1].end_lineno or 0) if loops else node.lineno
        names = [name for name, line in self.bound[scope].items() if line <= horizon]
        if scope is not self.source.tree:
            names += [name for name in self.bound[self.source.tree] if name not in names]
        return [name for name in names if name != "_"]

    def is_undefined(self, node: ast.Name) -> bool:
        anywhere = any(node.id in names for names in self.bound.values())
        return not anywhere and not hasattr(builtins, node.id)

    def in_game(self, node: ast.AST) -> bool:
        """Whether `node` runs second after second, as opposed to once."""
        around = (node, *self.source.ancestors(node))
        return any(up in self.game_loops or up in self._game_functions for up in around)

    def _read_names(self) -> None:
        source = self.source
        for node in ast.walk(source.tree):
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
                scope = source.tree if node.id in shared else source.scope(node)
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
        return [
            loop
            for loop in loops
            if not self.source.loops(loop)
            and any(
                isinstance(node, ast.While | ast.Break | ast.Return) or called(node) == "exit"
                for node in ast.walk(loop)
            )
        ]

    def _find_game_functions(self) -> list[ast.FunctionDef]:
        functions = self.source.all(ast.FunctionDef)
        found = [
            function
            for function in functions
            if any(called(node) == function.name for node in ast.walk(function))
        ]
        callers: list[ast.AST] = [*self.game_loops, *found]
        for caller in callers:
            names = {called(node) for node in ast.walk(caller)}
            new = [each for each in functions if each.name in names and each not in found]
            found += new
            callers += new
        return found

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
        for values in marks.values():
            values += ["False", "True"] if {"False", "True"} & set(values) else ["0"]
        return {grid: list(dict.fromkeys(values)) for grid, values in marks.items()}


def reads_input(node: ast.AST) -> bool:
    return any(called(inner) in _READS for inner in ast.walk(node))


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
