"""Loops, arrays and recursions too short for the longest game."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.source import Place, Script, called, calls_in, integer
from snake_debug.languages.python.edits.usage import Usage
from snake_debug.syntax.edit import Edit, Splice

PAST_THE_END = 10001
"""No legal game lasts this long, and no turn comes this late."""


def small_bounds(source: Script, usage: Usage) -> Iterator[Edit]:
    for node in source.all(ast.expr):
        value, parent = integer(node), source.parent(node)
        sizes = isinstance(parent, ast.BinOp) and isinstance(parent.left, ast.List)
        if isinstance(node, ast.Constant) and type(node.value) is float and node.value >= 10:
            # `range(1e4)` is an error, and as a whole number it may still be too small.
            whole = f"int({source.code(node)})"
            yield source.replace(node, whole, "float", 1)
            yield source.replace(node, str(PAST_THE_END), "float", 1.5)
            continue
        if isinstance(node, ast.Constant) and type(node.value) is str and node.value.isdecimal():
            # A last turn that is written like those of the input.
            longer = source.code(node).replace(node.value, str(PAST_THE_END))
            yield source.replace(node, longer, "bound", 1.5 if len(node.value) > 1 else 6)
            continue
        if value is not None and value >= 10:
            cost = 1.5 if value <= PAST_THE_END else 4
        elif isinstance(node, ast.BinOp) and not isinstance(node.left, ast.List):
            is_product = any(isinstance(part, ast.Mult | ast.Pow) for part in ast.walk(node))
            is_stored = is_product and isinstance(parent, ast.Assign | ast.Tuple | ast.List)
            if not (
                sizes or is_stored or called(parent) == "range" or isinstance(parent, ast.Compare)
            ):
                continue
            cost = 2 if is_product else 6
        elif isinstance(node, ast.Name) and node.id != "range":
            if not (sizes or called(parent) == "range"):
                continue
            cost = 6
        else:
            continue
        for rank, size in enumerate((PAST_THE_END, PAST_THE_END + 100, 100_000)):
            yield source.replace(node, str(size), "bound", cost + rank, f"bound{size}")
        if value is not None and value < 102:
            for size in (100, 101, 102):
                yield source.replace(node, str(size), "bound", cost, f"bound{size}")
    for loop in source.all(ast.While):
        if not isinstance(loop.test, ast.Constant):
            yield source.replace(loop.test, "True", "loop_end", 2.5 if usage.in_game(loop) else 6)
    for counted in source.all(ast.For):
        if called(counted.iter) == "range" and counted in usage.game_loops:
            header = Splice(source.start(counted), source.end(counted.iter), "while True")
            yield source.edit(counted.iter, [header], "loop_end", 3)


def recursion_limit(source: Script, usage: Usage) -> Iterator[Edit]:
    for function in source.all(ast.FunctionDef):
        if function.name in calls_in(function):
            imports = [node for node in source.module.body if isinstance(node, ast.Import)]
            has_sys = [node for node in imports if "sys" in (name.name for name in node.names)]
            lines = ["sys.setrecursionlimit(10**6)"]
            if has_sys:
                place = Place(has_sys[0], True)
            else:
                top = next(top for top in source.module.body if function in ast.walk(top))
                place, lines = Place(top, False), ["import sys", *lines]
            yield source.edit(place.statement, [source.insertion(place, lines)], "recursion", 2)
