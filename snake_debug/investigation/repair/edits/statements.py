"""Statements in the wrong place, that should not be there, or that do nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.investigation.repair.edits.game_facts import ANYTHING, GameFacts
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    JUMPS,
    LOOPS,
    blocks,
    expression_of,
    is_binary,
    names_in,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_MOVABLE = ("if", "switch", "simple", "compound", *LOOPS, *JUMPS)
_LONGEST_RUN = 3

_Destination = tuple[Place, EditKind, float]


def deletions(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for statement in source.statements:
        if not _is_movable(statement) or statement.kind in LOOPS or source.reads_input(statement):
            continue
        if len(source.block(statement)) > 1 and not source.prints(statement):
            leaves = statement.kind == "if" and not facts.in_main_loop(statement)
            kind: EditKind = "shortcut" if leaves else "extra"
            change = source.removal(statement, statement) if source.owns_lines(statement) else None
            if not change and statement.text.endswith(";"):
                change = source.splice(statement, "")
            yield source.edit(statement, [change], kind, 3 if leaves else 4.5, "delete")


def moves(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for block in (block for owner in (source.root, *source.statements) for block in blocks(owner)):
        for first in range(len(block)):
            for size in range(1, min(_LONGEST_RUN, len(block) - first) + 1):
                run = block[first : first + size]
                if not (_is_movable(run[-1]) and source.owns_lines(run[-1])):
                    break
                if facts.in_main_loop(run[0]):
                    yield from _moves_of(source, facts, block, run)
                elif size == 1:
                    edits = _moves_of(source, facts, block, run)
                    yield from (one._replace(cost=one.cost + 2.5) for one in edits if one.cost < 4)


def _moves_of(
    source: Source, facts: GameFacts, block: list[SyntaxNode], run: list[SyntaxNode]
) -> Iterator[Edit]:
    lines = source.dedented(run[0], run[-1])
    taken = source.removal(run[0], run[-1])
    used = frozenset().union(*map(names_in, run)).intersection(source.visible(run[0]))
    jumps = (node for one in run for node in one.walk() if node.kind in ("break", "continue"))
    skips = any(source.loops(jump) == source.loops(run[0]) for jump in jumps)
    for place, kind, cost in _destinations(source, facts, block, run):
        there = place.statement
        is_reached = not (place.after and there.kind in JUMPS) and (
            source.loops(there) or not skips
        )
        if is_reached and source.owns_lines(there) and not source.is_out_of_scope(used, place):
            changes = taken, source.insertion(place, lines)
            edit = source.edit(run[0], changes, kind, cost + 1.2 * (len(run) - 1))
            yield edit._replace(is_move=True)


def _destinations(
    source: Source, facts: GameFacts, block: list[SyntaxNode], run: list[SyntaxNode]
) -> Iterator[_Destination]:
    first = block.index(run[0])
    last = first + len(run)
    for at, place in enumerate(source.places(block)):
        passed = block[at:first] or block[last:at]
        if passed and _interact(facts, run, passed):
            # Moving past many statements is the same as moving those, which reads worse.
            yield place, "order", 3 + 0.25 * len(passed) + 0.02 * (run[-1].last_line - run[0].line)
    if len(run) == len(block):
        return
    # Into the block of a neighbour, which at its end is one more indent.
    for at, neighbour in enumerate(block):
        if neighbour not in run and neighbour.kind in _MOVABLE:
            distance = first - at - 1 if at < first else at - last
            for depth, inner in _inner_blocks(neighbour):
                options = source.places(inner)
                for place in options:
                    nearest = place == options[-1 if at < first else 0]
                    yield place, "block", 3.5 + 0.6 * depth + min(distance, 2) + 1.8 * (not nearest)
    # Out of each block around it.
    owner, depth = source.owner(run[0]), 0
    while owner.kind in _MOVABLE:
        outer = source.block(owner)
        here = outer.index(owner)
        for at, place in enumerate(source.places(outer)):
            distance = here - at if at <= here else at - here - 1
            edge = last == len(block) if at > here else first == 0
            yield place, "block", 3.2 + 0.5 * depth + min(distance, 3) + (not edge)
        for _, other in _inner_blocks(owner) if depth == 0 and owner.kind == "if" else ():
            if other != block and not set(run) & {*other[0].ancestors()}:
                yield from ((place, "block", 5.5) for place in source.places(other))
        owner, depth = source.owner(owner), depth + 1


def _inner_blocks(statement: SyntaxNode, depth: int = 0) -> Iterator[tuple[int, list[SyntaxNode]]]:
    for block in blocks(statement):
        yield depth, block
        for inner in block if depth < 2 else ():
            yield from _inner_blocks(inner, depth + 1)


def _interact(facts: GameFacts, run: Sequence[SyntaxNode], passed: Sequence[SyntaxNode]) -> bool:
    """Whether their order can matter."""
    ours, theirs = (frozenset().union(*map(facts.touched, part)) for part in (run, passed))
    return bool(ours & theirs) or ANYTHING in ours | theirs


def _is_movable(statement: SyntaxNode) -> bool:
    expression = expression_of(statement) if statement.kind == "simple" else None
    return statement.kind in _MOVABLE and not (expression and expression.kind == "constant")


def idle_statements(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """Statements whose value is thrown away."""
    for statement in source.all("simple"):
        if not (node := expression_of(statement)):
            continue
        if is_binary(node, "=="):
            yield source.edit(statement, [source.operator_splice(node, "=")], "assign", 0, "==")
        elif is_binary(node, "+", "-", "%"):
            change = source.operator_splice(node, f"{node.operator}=")
            yield source.edit(statement, [change], "unused", 0.5)
            for name in sorted(names_in(node.children[0])):
                yield source.replace(node, f"{name} = {node.text}", "unused", 1)
        elif node.kind in ("member", "name"):
            yield source.replace(node, f"{node.text}()", "uncalled", 0.5, "call")
        elif node.kind == "call" and node.name in facts.functions:
            if "void" in facts.functions[node.name].text.partition("(")[0].split():
                continue
            for argument in node.all("argument"):
                if argument.kind in ("name", "member"):
                    new = f"{argument.text} = {node.text}"
                    yield source.replace(node, new, "unused", 3.5, "result")
            if facts.functions[node.name] in node.ancestors():
                yield source.replace(
                    statement, f"return {statement.text}", "no_return", 1, "return"
                )
            elif not facts.in_main_loop(node):
                yield source.replace(node, source.phrases.printing.format(node.text), "unused", 4)
