"""Tests with a part too many, a part missing, or the wrong logic."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    LOGIC,
    blocks,
    called,
    clauses,
    condition_of,
    holder,
    integer,
    is_binary,
    is_literal,
    is_stored,
    names_in,
)


def logic(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.binaries(*LOGIC):
        if is_binary(node.parent, node.operator):
            continue
        parts, other = clauses(node), LOGIC[node.operator == "&&"]
        joiner = f" {source.spelled(node.operator)} "
        flips = [source.operator_splice(part.parent or node, other) for part in parts[1:]]
        for changes in (flips, *([flip] for flip in flips)):
            yield source.edit(node, changes, "logic", 3.5 if changes is flips else 4)
        if parts[0].kind == "unary" and parts[0].operator == "!":
            # `not a and b` for `not (a and b)`.
            whole = source.text[parts[0].children[-1].start : node.end]
            yield source.replace(node, f"{source.spelled('!')}({whole})", "logic", 2.5, "not")
        for part in parts:
            rest = [one.text for one in parts if one is not part]
            cost = 1.5 if is_literal(part) else 4.5
            yield source.replace(node, joiner.join(rest), "extra_test", cost)
            if part is not parts[-1] and any(inner.kind == "subscript" for inner in part.walk()):
                yield source.replace(node, joiner.join([*rest, part.text]), "test_order", 4)
    for bits in source.binaries("&", "|"):
        change = source.operator_splice(bits, bits.operator * 2)
        yield source.edit(bits, [change], "bitwise", 2, bits.operator)
    for negation in source.all("unary"):
        if negation.operator == "!":
            yield source.replace(negation, negation.children[-1].text, "logic", 4)
    for test in filter(None, map(condition_of, source.all("if"))):
        if not is_binary(test, *COMPARISONS) and test.kind != "unary":
            yield source.replace(test, source.spelled("!") + source.operand(test), "logic", 5)


def branches(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A second `if` for an `else if`, and the other way round."""
    else_if = source.phrases.else_if
    ending_in_else_if = re.compile(else_if.replace(" ", r"\s+") + "$")
    for branch in source.all("if"):
        keyword = branch.start + len(else_if if branch.text.startswith(else_if) else "if")
        above = branch.parent or branch
        word = ending_in_else_if.search(source.text, above.start, keyword)
        if branch.role == "else" and word:
            yield source.edit(above, [Splice(word.start(), keyword, "if")], "branch", 3.5)
            if not branch.child("else"):
                otherwise = Splice(word.start(), source.header_end(branch), "else")
                yield source.edit(branch, [otherwise], "extra_test", 4.5)
        elif (at := source.block(branch).index(branch)) and source.block(branch)[
            at - 1
        ].kind == "if":
            change = Splice(branch.start, keyword, else_if)
            yield source.edit(branch, [change], "branch", 4)


def exits(source: Source, facts: GameFacts) -> Iterator[Edit]:
    for node in source.all("break"):
        yield source.replace(node, source.ended("continue"), "exit", 6)
        around = [up for up in node.ancestors() if up.kind == "switch"] + source.loops(node)
        if len(around) > 1:
            yield source.replace(node, source.ended(source.leaving(node)), "exit", 4, "leave")
    for skip in source.all("continue", "simple"):
        if skip.kind == "continue" or not skip.children:
            yield source.replace(skip, source.ended("break"), "exit", 4, "break")


def guards(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A test that there is a next turn, before the look at it."""
    for test in filter(None, map(condition_of, source.all("if", "while"))):
        first = clauses(test)[0] if is_binary(test, "&&") else test
        rest = f"({first.text})" if is_binary(first, "||") or first.kind == "choice" else first.text
        for node in test.walk():
            for container, guard in _guards_of(source, facts, node):
                new = f"{guard} {source.spelled('&&')} {rest}"
                yield source.replace(first, new, "guard", 2.8, f"guard {container}")


def guarded_blocks(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The same around a statement that looks at the next item, and those that use what it saw."""
    for statement in (one for one in facts.game_statements if not blocks(one)):
        made = {node.text for node in statement.walk() if node.kind == "name" and is_stored(node)}
        block = source.block(statement)
        rest = block[block.index(statement) :]
        for container, guard in dict.fromkeys(
            pair for node in statement.walk() for pair in _guards_of(source, facts, node)
        ):
            uses = [at for at, one in enumerate(rest) if names_in(one) & {*made, container}]
            run = rest[: max(uses, default=0) + 1]
            if made and run[1:] and run[-1].kind == "if" and all(map(source.owns_lines, run)):
                lines = source.branch(guard, source.dedented(run[0], run[-1]))
                changes = (
                    source.insertion(Place(run[0], False), lines),
                    source.removal(run[0], run[-1]),
                )
                yield source.edit(statement, changes, "guard", 3.2)


def _guards_of(source: Source, facts: GameFacts, node: SyntaxNode) -> Iterator[tuple[str, str]]:
    phrases, container = source.phrases, node.child("object")
    index = node.child("index") or node.child("argument")
    if not container or container.kind not in ("name", "member") or holder(node) in facts.cells:
        return
    is_lookup = node.kind == "subscript" or called(node) == "get" or (called(node) and not index)
    if not is_lookup or (index and index.kind == "other"):
        return
    name, guards = container.text, [phrases.is_filled.format(container.text)]
    if index and integer(index) is None:
        guards = [f"{index.text} < {length.format(name)}" for length in phrases.lengths]
        guards += [is_in.format(name, index.text) for is_in, _ in phrases.membership]
        guards += [f"{index.text} < {n}" for n in facts.input_counts if n in source.visible(node)]
    yield from ((name, guard) for guard in guards if source.can_use(name, node, guard))
