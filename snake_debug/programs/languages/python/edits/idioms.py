"""Edits that only Python's scopes, limits and loops call for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.programs.languages.python.edits.source import PythonSource
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.nodes import (
    blocks,
    called,
    calls_in,
    expression_of,
    holder,
    is_literal,
    is_stored,
    is_variable,
    stored,
)


def missing_globals(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A function that assigns to a name of the top level makes a local of it."""
    assert isinstance(source, PythonSource)
    for function in source.all("function"):
        first = blocks(function)[0][0]
        assigned = {
            node.text for node in function.walk() if node.kind == "name" and is_stored(node)
        }
        parameters = {parameter.text for parameter in function.all("parameter")}
        shadowed = sorted((assigned - parameters) & source.bound[None].keys())
        options = list(shadowed)
        if len(shadowed) > 1:
            options.append(", ".join(shadowed))
        for names in options:
            change = source.insertion(Place(first, False), [f"global {names}"])
            yield source.edit(first, [change], "global", 4)
        # `d = 0` atop a function silences the error of a missing `global d`, and resets it.
        reset = stored(expression_of(first) or first)
        if reset and is_literal(reset[1]) and reset[0].text in shadowed:
            yield source.replace(first, f"global {reset[0].text}", "global", 2.5)


def reused_names(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A loop takes a name for its own use, and so overwrites a variable that is needed later."""
    for loop in source.all("each", "while"):
        inside = [node for node in loop.walk() if is_variable(node) and node.text != "_"]
        first_uses = {node.text: node for node in reversed(inside)}
        taken = []
        for name, first in reversed(first_uses.items()):
            others = [node for node in facts.variables if node.text == name and node not in inside]
            is_set = any(is_stored(node) and node.start < loop.start for node in others)
            is_read = any(not is_stored(node) and facts.in_main_loop(node) for node in others)
            if is_set and is_read and is_stored(first) and holder(first).kind in ("list", "each"):
                taken.append(name)
        for names in dict.fromkeys([*((name,) for name in taken), tuple(taken)]):
            new = dict(zip(names, facts.unused(*(f"{name}2" for name in names)), strict=True))
            changes = [source.splice(node, new[node.text]) for node in inside if node.text in new]
            yield source.edit(loop, changes, "reused_name", 2)


def recursion_limit(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A function that calls itself for each step stops at a depth of 1,000."""
    top = source.root.children
    imports = [node for node in top if re.match(r"import .*\bsys\b", node.text)]
    for function in source.all("function"):
        if function.name not in calls_in(function):
            continue
        lines = ["sys.setrecursionlimit(10**6)"]
        if imports:
            place = Place(imports[0], True)
        else:
            owner = next(node for node in top if node.end >= function.end)
            place = Place(owner, False)
            lines.insert(0, "import sys")
        yield source.edit(place.statement, [source.insertion(place, lines)], "recursion", 2)


def counted_loops(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A main loop that is `for t in range(100)` may end too early, and `while True` does not."""
    for loop in facts.main_loops:
        if loop.kind == "each" and called(loop.children[1]) == "range":
            items = loop.children[1]
            yield source.edit(items, [Splice(loop.start, items.end, "while True")], "loop_end", 3)
