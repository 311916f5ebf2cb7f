"""Statements in the wrong place, that should not be there, or that do nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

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
    is_stored,
    names_in,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind

_MOVABLE = ("if", "switch", "simple", "compound", *LOOPS, *JUMPS)
_LONGEST_RUN = 3
_LINES_OF_A_PHASE = 14

_Destination = tuple[Place, EditKind, float]


def deletions(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for statement in source.statements:
        if not _is_movable(statement) or statement.kind in LOOPS or source.reads_input(statement):
            continue
        if statement.kind == "continue":
            # It mostly means to skip the tail, and skips the turn too.
            is_removable = statement.text.endswith(";") or source.block(statement)[1:]
            gone = source.splice(statement, source.phrases.empty_statement)
            if is_removable and source.owns_lines(statement):
                gone = source.removal(statement, statement)
            yield source.edit(statement, [gone], "extra", 2.6, "delete")
        elif len(source.block(statement)) > 1 and not source.prints(statement):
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
                    yield from _moves_of(source, facts, block, run, 1.2 * (size - 1))
                elif size == 1 and source.reads_input(run[0]):
                    yield from (
                        one
                        for one in _moves_of(source, facts, block, run, 0.5)
                        if one.kind == "order"
                    )
                elif size == 1:
                    yield from (
                        one for one in _moves_of(source, facts, block, run, 2.5) if one.cost < 6.5
                    )
        for phase in _phases(source, block) if facts.in_main_loop(block[0]) else ():
            yield from (
                one for one in _moves_of(source, facts, block, phase, 0.4) if one.kind == "order"
            )


def _phases(source: Source, block: list[SyntaxNode]) -> Iterator[list[SyntaxNode]]:
    """Statements that belong together: a paragraph, or a variable's first store with its uses."""
    gaps = [at for at in range(1, len(block)) if block[at].line > block[at - 1].last_line + 1]
    spans = set(pairwise([0, *gaps, len(block)]))
    for at, statement in enumerate(block):
        made = {node.text for node in statement.walk() if node.kind == "name" and is_stored(node)}
        if not (blocks(statement) or any(made & names_in(one) for one in block[:at])):
            uses = [end for end, one in enumerate(block, 1) if made & names_in(one)]
            spans |= {(at, end) for end in uses[-1:]}
    for first, end in sorted(spans):
        run = block[first:end]
        is_short = run[-1].last_line - run[0].line < _LINES_OF_A_PHASE
        if run[1:] and is_short and all(map(source.owns_lines, run)):
            yield run


def _moves_of(
    source: Source, facts: GameFacts, block: list[SyntaxNode], run: list[SyntaxNode], extra: float
) -> Iterator[Edit]:
    lines = source.dedented(run[0], run[-1])
    taken = source.removal(run[0], run[-1])
    jumps = (node for one in run for node in one.walk() if node.kind in ("break", "continue"))
    skips = any(source.loops(jump) == source.loops(run[0]) for jump in jumps)
    for place, kind, cost in _destinations(source, facts, block, run):
        there = place.statement
        is_reached = not (place.after and there.kind in JUMPS) and (
            source.loops(there) or not skips
        )
        if is_reached and source.owns_lines(there):
            edit = source.edit(run[0], (taken, source.insertion(place, lines)), kind, cost + extra)
            yield edit._replace(is_move=True)


def _destinations(
    source: Source, facts: GameFacts, block: list[SyntaxNode], run: list[SyntaxNode]
) -> Iterator[_Destination]:
    first = block.index(run[0])
    last = first + len(run)
    for at, place in enumerate(source.places(block)):
        passed = block[at:first] or block[last:at]
        # What is moved from before the game to after it is as good as deleted, and should say so.
        is_output = all(map(source.prints, run))
        crosses_game = not is_output and any(one in facts.main_loops for one in (*run, *passed))
        if passed and not crosses_game and _interact(facts, run, passed):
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
