"""In Codetree's game the tail leaves first, so the head may enter the cell that it frees."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from snake_debug.investigation.repair.edits.game import endings, head_marks, head_pushes, tail_ends
from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    JUMPS,
    LOGIC,
    blocks,
    called,
    calls_in,
    condition_of,
    holder,
    is_binary,
    is_stored,
    pair_of,
    stored,
)

_LONGEST_RUN = 5
_SEARCHES = ("contains", "count", "find", "has", "includes")


class _Cell(NamedTuple):
    """The code for a cell: as one value, as its two numbers, or both."""

    whole: str = ""
    parts: tuple[str, ...] = ()


def freed_before_the_test(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """Takes the lines that free the tail out of their branch, with a copy of its test."""
    for branch in facts.main_nodes("if"):
        for guard, block in _guarded_blocks(source, branch):
            for run in _freeing_runs(source, facts, block):
                lines = source.branch(guard, source.dedented(run[0], run[-1]))
                for test in _tests_before(source, facts, branch):
                    changes = (
                        source.insertion(Place(test, False), lines),
                        source.removal(run[0], run[-1]),
                    )
                    yield source.edit(test, changes, "tail_first", 2.6 - 0.1 * len(run))


def _guarded_blocks(source: Source, branch: SyntaxNode) -> Iterator[tuple[str, list[SyntaxNode]]]:
    """Each block that the branch decides on, with the test under which it runs."""
    test, own = condition_of(branch), blocks(branch)
    if not (test and own):
        return
    yield test.text, own[0]
    if own[1:]:
        yield source.negated(test), own[1]
    elif own[0][-1].kind in JUMPS:
        block = source.block(branch)
        yield source.negated(test), block[block.index(branch) + 1 :]


def _freeing_runs(
    source: Source, facts: GameFacts, block: list[SyntaxNode]
) -> Iterator[list[SyntaxNode]]:
    """The short runs of the block that hold all its lines that take a cell out or clear one."""

    def frees(node: SyntaxNode) -> bool:
        target, value = stored(node) or (node, node)
        cell = facts.cells.get(target) if target is not node else None
        is_cleared = cell is not None and value.text == facts.blank(cell.grid)
        return is_cleared or called(node) in source.phrases.pops

    freeing = {statement for statement in block if any(map(frees, statement.walk()))}
    for first in range(len(block)) if freeing else ():
        for end in range(first + 1, min(first + _LONGEST_RUN, len(block)) + 1):
            run = block[first:end]
            is_plain = all(source.owns_lines(one) and not blocks(one) for one in run)
            # A branch that holds nothing else is moved whole by another edit.
            if is_plain and freeing <= {*run} and len(run) < len(source.block(run[0])):
                yield run


def _tests_before(source: Source, facts: GameFacts, branch: SyntaxNode) -> Iterator[SyntaxNode]:
    """The branches and loops that a second passes on its way to this one, the nearest three."""
    found, inner = [], branch
    while facts.in_main_loop(inner) and inner.kind == "if":
        block = source.block(inner)
        found += [one for one in block[: block.index(inner)][::-1] if blocks(one)]
        inner = source.owner(inner)
        found += [inner] * (inner.kind == "if")
    return iter([one for one in found if one.role != "else"][:3])


def tested_after_the_tail(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """Parts the body's test from the wall's, which has to stay before any look at the board."""
    for clause, _ in _body_tests(source, facts):
        branch, test = source.statement(clause), holder(clause)
        if not (
            is_binary(test, "||") and condition_of(branch) is test and test.children[-1] is clause
        ):
            continue
        wall, block = source.splice(test, test.children[0].text), source.block(branch)
        later = block[block.index(branch) + 1 :]
        for lines in endings(branch):
            for freeing in (one for one in later if calls_in(one) & {*source.phrases.pops}):
                added = source.insertion(Place(freeing, True), source.branch(clause.text, lines))
                yield source.edit(test, [wall, added], "tail_first", 2.2)


def exempted_tail(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The test of the body lets the tail's cell pass."""
    tails = _tails(source, facts)
    for clause, head in _body_tests(source, facts):
        around = holder(clause)
        for tail in tails:
            for same, other in _comparisons(source, head, tail):
                for operator, new in (("&&", other), ("||", same)):
                    both = f"{clause.text} {source.spelled(operator)} {new}"
                    is_mixed = is_binary(clause.parent, *LOGIC) and around.operator != operator
                    yield source.replace(
                        clause, f"({both})" if is_mixed else both, "tail_first", 2.8, new
                    )


def _body_tests(source: Source, facts: GameFacts) -> Iterator[tuple[SyntaxNode, _Cell]]:
    """Each clause that looks for a cell on a marked grid or in a collection, with that cell."""
    marked = {cell.grid for cell, _, _ in head_marks(facts)}
    for node in facts.main_nodes("subscript", "binary", "call"):
        cell, item = facts.cells.get(node), None
        if is_binary(node, "in", "not in"):
            item = node.children[0]
        elif called(node) in _SEARCHES:
            item = node.child("argument")
        if item:
            head = _Cell(item.text, tuple(part.text for part in pair_of(item) or ()))
        elif cell and cell.grid in marked and not is_stored(node):
            head = _Cell(parts=(cell.row, cell.col))
        else:
            continue
        clause = node
        while holder(clause).kind == "unary" or is_binary(holder(clause), *COMPARISONS):
            clause = holder(clause)
        if holder(clause).kind in ("if", "while", "return") or is_binary(holder(clause), *LOGIC):
            yield clause, head


def _tails(source: Source, facts: GameFacts) -> list[_Cell]:
    """The cells that the game clears, and the oldest of each queue."""
    tails = []
    for node, cell in facts.cells.items():
        target, value = stored(holder(node)) or (None, node)
        if target is node and facts.in_main_loop(node) and value.text == facts.blank(cell.grid):
            whole = cell.row.removesuffix("[0]")
            is_pair = cell.col == f"{whole}[1]"
            tails.append(_Cell(whole if is_pair else "", (cell.row, cell.col)))
    for queue in dict.fromkeys(push.container for push in head_pushes(facts)):
        for peek in dict.fromkeys(peek for peek, _ in tail_ends(facts, queue)):
            for parts in facts.parts:
                tails += [_Cell(peek, (peek + a, peek + b)) for a, b in (parts, parts[::-1])]
    return list(dict.fromkeys(tails))


def _comparisons(source: Source, head: _Cell, tail: _Cell) -> Iterator[tuple[str, str]]:
    """Tests that the two are the same cell, each with its opposite."""
    same, other = source.phrases.equality
    if head.whole and tail.whole:
        yield same.format(head.whole, tail.whole), other.format(head.whole, tail.whole)
    if not (head.parts and tail.parts) or head.parts == tail.parts:
        return
    if source.phrases.unpacking:
        for form in source.phrases.pairs if tail.whole else source.phrases.pairs[:1]:
            ours, theirs = form.format(*head.parts), tail.whole or form.format(*tail.parts)
            yield same.format(ours, theirs), other.format(ours, theirs)
    else:
        (row, col), (tail_row, tail_col) = head.parts, tail.parts
        both = f"{row} == {tail_row} && {col} == {tail_col}"
        yield f"({both})", f"!({both})"
