"""Comparisons, constants and expressions that are off by one, or have the wrong sign."""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    EQUALS,
    LOOPS,
    ORDERS,
    SIGNS,
    bracketed,
    called,
    holder,
    integer,
    is_binary,
    is_literal,
    is_stored,
    is_variable,
    sides,
    stored,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_COMPARISONS: dict[str, dict[str, float]] = {
    "<": {"<=": 1.5, ">": 4.5, ">=": 4.5, "==": 6, "!=": 6.5},
    "<=": {"<": 1.5, ">=": 4.5, ">": 4.5, "==": 5},
    ">": {">=": 1.5, "<": 4.5, "<=": 4.5, "==": 6, "!=": 6.5},
    ">=": {">": 1.5, "<=": 4.5, "<": 4.5, "==": 5},
    "==": {"!=": 3.5, ">=": 5, "<=": 5.5, ">": 6, "<": 6},
    "!=": {"==": 3.5, "<": 5.5, ">": 5.5},
}
_ARITHMETIC: dict[str, dict[str, float]] = {
    "+": {"-": 3.5, "*": 7},
    "-": {"+": 3.5},
    "*": {"+": 6},
    "/": {"%": 3},
    "//": {"%": 3},
}
# Several libraries have these, and learners give the same names to their own helpers.
_NOT_NUMBERS = ("input", "split", "map", "range", "next", "readline", "readLine", "nextToken")


def comparisons(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.binaries(*_COMPARISONS):
        is_ordered = not any(side.kind == "constant" for side in sides(node))
        for new, cost in _COMPARISONS[node.operator].items():
            if is_ordered or new in EQUALS:
                kind: EditKind = "boundary" if cost == 1.5 else "comparison"
                change = source.operator_splice(node, new)
                yield source.edit(node, [change], kind, cost, node.operator + new)


def constants(source: Source, facts: GameFacts) -> Iterator[Edit]:
    truths = [source.phrases.true, source.phrases.false]
    for node in source.all("number", "unary", "constant"):
        if node.text in truths and node.kind == "constant":
            if holder(node).kind not in LOOPS or node.text == truths[1]:
                yield source.replace(node, truths[node.text == truths[0]], "value", 4, "flip")
        elif (value := integer(node)) is not None and integer(node.parent) is None:
            if holder(node).kind == "case":
                continue
            for new, (kind, cost) in _other_values(facts, node, value).items():
                yield source.replace(node, str(new), kind, cost, f"{value}>{new}")


def _other_values(
    facts: GameFacts, node: SyntaxNode, value: int
) -> dict[int, tuple[EditKind, float]]:
    parent = holder(node)
    options: dict[int, tuple[EditKind, float]]
    options = dict.fromkeys((0, 1, 2, 3, 4, -1), ("value", 6.5))
    options[-value] = ("sign", 4)
    near = 4.0 if parent.kind in ("subscript", "list") else 2.5
    options |= {value + step: ("off_by_one", near) for step in (1, -1)}
    if parent.kind == "subscript" and value in (0, -1):
        options[-1 - value] = ("end", 3)
    if (
        is_binary(parent, *_ARITHMETIC, "%") or parent.operator in ("+=", "-=")
    ) and node.role == "right":
        # `x + 0`, `x += 0` and `x - -1` are spelled better by other edits.
        options = {other: how for other, how in options.items() if other > 0}
    for sibling in parent.children if parent.kind != "subscript" else ():
        marks = facts.marks.get(facts.cells[sibling].grid, []) if sibling in facts.cells else []
        options |= {int(mark): ("mark", 3) for mark in marks if mark.lstrip("-").isdigit()}
        if (
            marks
            and is_binary(parent, *EQUALS)
            and (held := facts.held_numbers(facts.cells[sibling].grid))
        ):
            # A test for a mark that the grid never holds is switched off, and not mended.
            options = {other: how for other, how in options.items() if other in held}
    options.pop(value, None)
    return options


def arithmetic(source: Source, facts: GameFacts) -> Iterator[Edit]:
    kind: EditKind
    for node in source.binaries(*_ARITHMETIC):
        left, right = sides(node)
        for new, cost in _ARITHMETIC[node.operator].items():
            kind = "sign" if new in SIGNS else "operator"
            yield source.edit(node, [source.operator_splice(node, new)], kind, cost, f"op{new}")
        if node.operator in SIGNS:
            group = f"{'-' if node.operator == '+' else '+'}1" if integer(right) == 1 else "term"
            kind, cost = ("off_by_one", 2) if integer(right) == 1 else ("operator", 5.5)
            whole = bracketed(node) if holder(node).kind == "binary" else node
            kept = left.text if whole is node else source.operand(left)
            yield source.edit(node, [source.splice(whole, kept)], kind, cost, group)
    for negation in source.all("unary"):
        if negation.operator in SIGNS and integer(negation) is None:
            sign = "-" * (negation.operator == "+")
            yield source.replace(negation, sign + negation.children[-1].text, "sign", 4)
    for count in source.all("update"):
        other = count.text.replace(count.operator, "--" if count.operator == "++" else "++")
        yield source.replace(count, other, "sign", 3.5, "count")
        if holder(count).kind not in ("simple", "for"):
            name = count.children[0].text
            other = count.operator + name if count.text.startswith(name) else name + count.operator
            yield from (source.replace(count, new, "off_by_one", 3) for new in (other, name))
    for update in source.all("assign"):
        yield from _assignments(source, facts, update)


def _assignments(source: Source, facts: GameFacts, store: SyntaxNode) -> Iterator[Edit]:
    target, value = sides(store)
    options: list[tuple[str, EditKind, float]] = []
    if store.operator != "=":
        options = [("-=" if store.operator == "+=" else "+=", "sign", 3.5), ("=", "operator", 5.5)]
    elif facts.in_main_loop(store) and "list" not in (target.kind, value.kind):
        options = [("+=", "operator", 5), ("-=", "operator", 7)]
        if value.text[0] in SIGNS:
            change = Splice(target.end, value.start + 1, f" {value.text[0]}= ")
            yield source.edit(store, [change], "operator", 1 if value.text[0] == "+" else 4)
    for new, kind, cost in options:
        yield source.edit(store, [source.operator_splice(store, new)], kind, cost, new)


def offsets(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.all("name", "subscript", "call", "binary", "member"):
        if (cost := _offset_cost(source, facts, node)) is None:
            continue
        parent = holder(node)
        # An apple's row or column on its way from the input, which counts from 1.
        is_part = node.role in ("index", "argument") or parent.kind == "list"
        if is_part and source.loops(node) and not facts.in_main_loop(node):
            cost -= 1.2
        for sign in SIGNS:
            new = f"{node.text}{source.spaced(sign)}1"
            is_tight = is_binary(node.parent, "*", "%")
            yield source.replace(
                node, f"({new})" if is_tight else new, "off_by_one", cost, f"{sign}1"
            )
        if parent.kind == "list" and node.kind != "binary":
            yield source.replace(node, f"-{node.text}", "sign", 6.5)


def _offset_cost(source: Source, facts: GameFacts, node: SyntaxNode) -> float | None:
    """None where it is no number, or where another edit says `± 1` better."""
    parent = holder(node)
    if node.kind == "name" and not (is_variable(node) and facts.is_value(node)):
        return None
    if node.kind == "binary":
        is_shifted = node.operator in SIGNS and integer(node.children[-1]) is not None
        if is_shifted or node.operator not in (*_ARITHMETIC, "%") or node.text[0] == "[":
            return None
    if (
        node.kind == "member"
        and node.children[0].text not in source.visible(node)
        and node.text[0].isupper()
    ):
        return None
    if is_stored(node) or node.role == "object":
        return None
    if called(node) in _NOT_NUMBERS or called(node) in source.phrases.not_numbers:
        return None
    if node.kind == "call" and (node.operator or node.name in source.phrases.pops):
        return None
    is_given = node.role == "argument" or (is_binary(parent, "<<") and node.role == "right")
    if is_given and source.prints(source.statement(node)):
        return 1.5
    if node.role == "argument":
        if called(parent) in ("map", *source.phrases.exact_arguments):
            return None
        return 3 if called(parent) == "range" else 4.5
    if is_binary(parent, *COMPARISONS):
        if parent.operator not in (*ORDERS, *EQUALS):
            return 3.5 if node.role == "left" else None
        if any(map(is_literal, sides(parent))):
            return None
        # Shifting one side of `time == due` mostly makes up for a statement that is out of order.
        return (3.8 if parent.operator in EQUALS else 3) + 0.3 * (node.role == "left")
    if node.role == "index":
        return 3.8
    if is_binary(parent, "*", "%"):
        return 3.5
    return 4.5 if stored(parent) else {"return": 2.2, "list": 4}.get(parent.kind)


def wraps(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """Directions are counted round four."""
    wrap, is_signed = f"{source.spaced('%')}4", source.phrases.has_negative_remainders

    def wrapped(left: str, sign: str, right: SyntaxNode) -> str:
        if is_signed and sign == "-" and integer(right) == 1:
            return f"({left}{source.spaced('+')}3){wrap}"
        lift = (
            f"{source.spaced('+')}4" if is_signed and (sign == "-" or not is_literal(right)) else ""
        )
        return f"({left}{source.spaced(sign)}{source.operand(right)}{lift}){wrap}"

    for node in source.binaries(*SIGNS):
        (left, right), parent = sides(node), holder(node)
        if is_binary(right, "%"):
            yield source.replace(
                node, wrapped(left.text, node.operator, right.children[0]), "wrap", 1, "()"
            )
        elif (
            is_binary(parent, "%") and is_signed and (node.operator == "-" or not is_literal(right))
        ):
            yield source.replace(
                parent, wrapped(left.text, node.operator, right), "negative", 1, "4"
            )
        elif stored(parent) or parent.kind in ("return", "choice"):
            cost = 2 if integer(right) in (1, 3) else 5
            new = wrapped(left.text, node.operator, right)
            yield source.edit(node, [source.splice(bracketed(node), new)], "wrap", cost, "wrap")
    for update in source.all("assign", "update"):
        if update.operator in ("+=", "-=", "++", "--") and holder(update).kind == "simple":
            target, sign = update.children[0].text, update.operator[0]
            turned = f"({target}{source.spaced('+')}{1 if sign == '+' else 3}){wrap}"
            new = turned if update.kind == "update" else wrapped(target, sign, update.children[-1])
            yield source.replace(update, f"{target} = {new}", "wrap", 3.2, "wrap")
    for look in facts.main_nodes("subscript"):
        index = look.children[-1]
        if index.kind == "name" and look not in facts.cells and holder(look) not in facts.cells:
            yield source.replace(index, index.text + wrap, "wrap", 5, f"{index.text}%")


def elapsed_times(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A turn's time counts from the start, so a leg lasts that long less the time so far."""
    ranges = (call for call in facts.main_nodes("call") if call.name == "range")
    for time in (call.children[-1] for call in ranges if len(call.all("argument")) == 1):
        for clock in facts.counters if integer(time) is None else ():
            yield source.replace(time, f"{time.text}{source.spaced('-')}{clock}", "elapsed", 3.5)
    for loop in filter(source.loops, facts.main_nodes("for")):
        for first in (node for part in loop.all("init") for node in part.walk()):
            for clock in facts.counters if integer(first) == 0 else ():
                yield source.replace(first, clock, "elapsed", 3.5)
