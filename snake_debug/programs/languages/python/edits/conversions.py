"""Mistakes with Python's types: text, floats, slices, tuples and shared lists."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    LOGIC,
    called,
    holder,
    integer,
    is_binary,
    is_literal,
    is_stored,
    is_variable,
    quoted,
    sides,
)

_LINES = ("input", "readline", "read", "strip", "rstrip")
_OPERATORS: dict[str, tuple[str, str, float]] = {
    "in": ("not in", "comparison", 4),
    "not in": ("in", "comparison", 4),
    "is": ("==", "identity", 1),
    "is not": ("!=", "identity", 1),
    "/": ("//", "operator", 3),
}


def identities(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """The operators that only Python has or needs, such as `is` for `==` and `/` for `//`."""
    for node in source.binaries(*_OPERATORS):
        new, kind, cost = _OPERATORS[node.operator]
        yield source.edit(node, [source.operator_splice(node, new)], kind, cost, new)


def numbers_and_text(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A conversion too few or too many, after which `3 == "3"` is quietly false."""
    for node in source.all("name", "subscript", "member", "call"):
        parent, arguments = holder(node), node.all("argument")
        is_pushed = called(parent) in source.phrases.pushes
        if called(node) in ("int", "str") and len(arguments) == 1:
            yield source.replace(node, arguments[0].text, "text", 5)
        elif called(node) == "split" and (name := node.child("name")):
            if arguments:
                yield source.edit(node, [Splice(name.end, node.end, "()")], "line_end", 2, "split")
            if parent.kind == "assign" or is_pushed or called(parent) in ("list", "tuple"):
                numbers = f"map(int, {node.text})"
                if is_pushed:
                    numbers = f"list({numbers})"
                yield source.replace(node, numbers, "text", 3.5)
        elif (cost := _text_cost(source, facts, node)) is not None:
            yield source.replace(node, f"int({node.text})", "text", cost, "int")
            if is_binary(parent, *COMPARISONS) or node.role == "index":
                yield source.replace(node, f"str({node.text})", "text", cost + 2, "str")
    for literal in source.all("constant"):
        if (digits := quoted(literal)) and digits.isdecimal():
            yield source.replace(literal, digits, "text", 2, "digits")


def _text_cost(source: Source, facts: CodeFacts, node: SyntaxNode) -> float | None:
    """The cost of putting `int()` around it. None where it is unlikely to be text."""
    parent = holder(node)
    if is_stored(node) or node.role == "object":
        return None
    if node.kind == "name" and not (is_variable(node) and facts.is_value(node)):
        return None
    if node.kind == "call":
        is_used = parent.kind == "assign" or called(parent) == "range"
        return 2 if is_used and node.name in _LINES else None
    if parent.kind in ("list", "subscript", "assign") or called(parent) in source.phrases.pushes:
        loops = source.loops(node)
        return 2.5 if loops and source.reads_input(loops[0]) else 6.5
    if is_binary(parent, *COMPARISONS):
        if any(map(is_literal, sides(parent))):
            return None
        return 3 if parent.operator in ("==", "in") else 4.5
    is_summed = parent.kind == "binary" and parent.operator not in LOGIC
    return 5.5 if is_summed or called(parent) == "range" else None


def whole_lines(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A line taken character by character, which only works while every number has one digit.

    line = input()
    row, col = int(line[0]), int(line[2])
    """
    for line in source.all("call"):
        if line.name not in _LINES or line.role == "object":
            continue
        words = f"{line.text}.split()"
        whole = holder(line) if called(holder(line)) == "list" else line
        user = holder(whole)
        if user.kind == "assign" or called(user) in (*source.phrases.pushes, "map"):
            split = source.splice(whole, words)
            yield source.edit(whole, [split], "digits", 2.5)
            indices = (look.children[-1] for look in source.all("subscript"))
            if seconds := [source.splice(index, "1") for index in indices if integer(index) == 2]:
                yield source.edit(whole, [split, *seconds], "digits", 2.6)


def floats(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`range(1e4)` is an error, and as a whole number it may still be too small."""
    for node in source.all("number"):
        if type(node.native.value) is float and node.native.value >= 10:
            yield source.replace(node, f"int({node.text})", "float", 1)
            yield source.replace(node, str(facts.problem.past_the_end), "float", 1.5)


def slices(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A test such as `cell in cells[1:]` with a stray slice, the wrong one, or none."""
    for node in source.all("subscript"):
        whole, index = node.children
        if isinstance(index.native, ast.Slice) and not is_stored(node):
            if called(whole) == "list" and len(whole.all("argument")) == 1:
                yield source.replace(node, whole.children[-1].text, "slice", 1.4, "slice")
            yield source.replace(node, whole.text, "slice", 1.5, "slice")
            for part in ("[1:]", "[:-1]"):
                yield source.replace(node, whole.text + part, "slice", 3, part)
    searched = [test.children[-1] for test in source.binaries("in", "not in")]
    for name in (*searched, *(loop.children[1] for loop in facts.main_nodes("each"))):
        if name.kind not in ("name", "member"):
            continue
        for part in ("[1:]", "[:-1]"):
            yield source.replace(name, name.text + part, "slice", 5, part)
            yield source.replace(name, f"list({name.text}){part}", "slice", 5.5, f"list{part}")


def tuples_and_lists(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`(1, 2) in [[1, 2]]` is false, and a list that is kept and then changed needs a copy."""
    for node in source.all("list", "name", "call", "subscript"):
        parent, code = holder(node), node.text
        if is_stored(node):
            continue
        if node.kind == "list" and len(node.children) in (2, 3) and node.operator != "{":
            yield from _other_brackets(source, node)
        elif code in ("list", "tuple"):
            other = "tuple" if code == "list" else "list"
            yield source.replace(node, other, "tuple", 3, other)
        elif called(node) == "map" and called(parent) not in ("list", "tuple"):
            for other in ("list", "tuple"):
                yield source.replace(node, f"{other}({code})", "tuple", 4)
        elif (is_variable(node) or node.kind == "subscript") and facts.in_main_loop(node):
            is_pushed = called(parent) in source.phrases.pushes and node.role == "argument"
            if is_binary(parent, "in", "not in") and node.role == "left":
                for other in ("list", "tuple"):
                    yield source.replace(node, f"{other}({code})", "tuple", 5, f"{other}()")
            elif parent.kind == "assign" or is_pushed:
                is_changed = any(one.startswith(f"{code}[") for one in facts.changed)
                yield source.replace(node, f"{code}[:]", "shared", 1.5 if is_changed else 5, "copy")


def _other_brackets(source: Source, node: SyntaxNode) -> Iterator[Edit]:
    parent = holder(node)
    is_bare = node.start == node.children[0].start
    items = node.text if is_bare else node.text[1:-1]
    cost = 2.2 if parent.kind == "binary" else 3
    if node.operator == "(":
        yield source.replace(node, f"[{items}]", "tuple", cost, "list")
    else:
        yield source.replace(node, f"({items})", "tuple", cost, "tuple")
    # `deque((0, 0))` holds two numbers, and no pair.
    if called(parent) == "deque":
        yield source.replace(node, f"[{node.text}]", "nesting", 1.5)


def shared_rows(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """In `[[0] * n] * n` every row is the same list."""
    for node in source.binaries("*"):
        rows, count = sides(node)
        is_one_row = rows.kind == "list" and len(rows.children) == 1
        if is_one_row and isinstance(rows.children[0].native, ast.BinOp | ast.ListComp):
            new = f"[{rows.children[0].text} for _ in range({count.bare.text})]"
            yield source.replace(node, new, "shared", 0.5, "rows")
