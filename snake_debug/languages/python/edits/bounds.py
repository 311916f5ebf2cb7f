"""Loops, arrays and recursions too short for the longest game."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import Source, called, integer
from snake_debug.languages.python.edits.usage import Shape
from snake_debug.syntax.edit import Edit, Place, Splice, insertion, replace

PAST_THE_END = 10001
"""No legal game lasts this long, and no turn comes this late."""


def small_bounds(source: Source, shape: Shape) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        value, parent = integer(node), source.parent(node)
        sizes = isinstance(parent, ast.BinOp) and isinstance(parent.left, ast.List)
        if isinstance(node, ast.Constant) and type(node.value) is float and node.value >= 10:
            # `range(1e4)` is an error, and as a whole number it may still be too small.
            whole = f"int({source.code(node)})"
            yield replace(source, node, whole, "float", 1)
            yield replace(source, node, str(PAST_THE_END), "float", 1.5)
            continue
        if value is not None and value >= 10:
            cost = 1.5 if value <= PAST_THE_END else 4
        elif isinstance(node, ast.BinOp) and not isinstance(node.left, ast.List):
            if not (sizes or called(parent) == "range" or isinstance(parent, ast.Compare)):
                continue
            cost = 2 if any(isinstance(part, ast.Mult | ast.Pow) for part in ast.walk(node)) else 6
        elif isinstance(node, ast.Name) and node.id != "range":
            if not (sizes or called(parent) == "range"):
                continue
            cost = 6
        else:
            continue
        for rank, size in enumerate((PAST_THE_END, PAST_THE_END + 100, 100_000)):
            yield replace(source, node, str(size), "bound", cost + rank, f"bound{size}")
        if value is not None and value < 102:
            for size in (100, 101, 102):
                yield replace(source, node, str(size), "bound", cost, f"bound{size}")
    for loop in source.all(ast.While):
        if not isinstance(loop.test, ast.Constant):
            yield replace(source, loop.test, "True", "loop_end", 2.5 if shape.in_game(loop) else 6)
    for counted in source.all(ast.For):
        if called(counted.iter) == "range" and counted in shape.game_loops:
            header = Splice(source.start(counted), source.end(counted.iter), "while True")
            yield Edit("loop_end", 3, (header,), counted.iter)


def recursion_limit(source: Source, shape: Shape) -> Iterator[Edit]:
    for function in source.all(ast.FunctionDef):
        if any(called(node) == function.name for node in ast.walk(function)):
            imports = [node for node in source.tree.body if isinstance(node, ast.Import)]
            has_sys = [node for node in imports if "sys" in (name.name for name in node.names)]
            lines = ["sys.setrecursionlimit(10**6)"]
            if has_sys:
                place = Place(has_sys[0], True)
            else:
                top = next(top for top in source.tree.body if function in ast.walk(top))
                place, lines = Place(top, False), ["import sys", *lines]
            yield Edit("recursion", 2, (insertion(source, place, lines),), place.statement)
