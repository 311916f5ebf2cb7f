"""A wall or the body left out of the tests that end the game, or a wall tested too late."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from snake_debug.investigation.repair.edits.game import (
    add,
    endings,
    head_marks,
    head_pushes,
    heads,
    within,
)
from snake_debug.investigation.repair.edits.game_facts import GameFacts, GridCell, mirrored
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    LOGIC,
    ORDERS,
    bracketed,
    clauses,
    condition_of,
    expression_of,
    holder,
    integer,
    is_binary,
    is_stored,
    sides,
)
from snake_debug.snake.game.slips.edit_kinds import EditKind


class _Test(NamedTuple):
    hit: str
    """For a condition of `or`s, which holds on a collision."""
    miss: str
    """For a condition of `and`s, which holds where the way is free."""


def missing_clauses(source: Source, facts: GameFacts) -> Iterator[Edit]:
    bodies = _body_tests(source, facts)
    for node in facts.main_nodes("if", "while", "return"):
        test = expression_of(node) or condition_of(node)
        if not test or not (
            is_binary(test, *COMPARISONS, *LOGIC) or test.kind in ("unary", "call")
        ):
            continue
        if clause := _wall_clause(test):
            for wall in _wall_tests(source, facts, test):
                yield from _joined(source, clause, wall, "wall_test", 3.8)
        if clause or _ending(node):
            last = test.children[-1] if is_binary(test, *LOGIC) else test
            for body in bodies:
                yield from _joined(source, last, body, "body_test", 4.6)


def missing_branches(source: Source, facts: GameFacts) -> Iterator[Edit]:
    leaving = {branch: lines for branch in facts.main_nodes("if") if (lines := _ending(branch))}
    ending = next(iter(leaving.values()), [source.ended("break")])
    neighbours = list(filter(source.owns_lines, leaving))
    for branch in neighbours:
        for body in _body_tests(source, facts):
            yield add(
                source, Place(branch, True), source.branch(body.hit, ending), "body_test", 4.8
            )
    size = _board_size(source, facts)
    for head in heads(facts) if size else ():
        moves = (name for name in facts.main_nodes("name") if name.text in head and is_stored(name))
        options = [Place(move, True) for move in dict.fromkeys(map(source.statement, moves))]
        for place in (*options, *(Place(branch, False) for branch in neighbours)):
            for first, operator in ((0, "<"), (1, "<=")):
                parts = (source.phrases.inside.format(first, part, operator, size) for part in head)
                test = f"{source.spelled('!')}({_join(source, '&&', *parts)})"
                yield add(source, place, source.branch(test, ending), "wall_test", 5)


def walls_first(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The program's own test of the walls, before a statement that looks at the cell."""
    exits = [(branch, lines) for branch in facts.main_nodes("if") for lines in endings(branch)]
    for node, cell in facts.cells.items():
        if not facts.in_main_loop(node) or is_stored(node):
            continue
        statement, test = source.statement(node), condition_of(source.statement(node))
        home = statement.inside("function")
        ours = dict.fromkeys(tuple(lines) for at, lines in exits if at.inside("function") is home)
        for wall in dict.fromkeys(_own_wall_tests(source, facts, cell)):
            if wall.miss in statement.text[: node.start - statement.start]:
                continue
            if test:
                rest = source.operand(test) if is_binary(test, "||") else test.text
                guarded = _join(source, "&&", wall.miss, rest)
                yield source.replace(test, guarded, "wall_first", 3.4, "guard")
            for lines in ours:
                leaving = source.branch(wall.hit, lines)
                yield add(source, Place(statement, False), leaving, "wall_first", 3)


def _own_wall_tests(source: Source, facts: GameFacts, cell: GridCell) -> Iterator[_Test]:
    """The calls and the clauses by which the program could tell that this cell is off the board."""
    negation = source.spelled("!")
    for call in facts.main_nodes("call"):
        function, pair = facts.functions.get(call.name), call.all("argument")[:2]
        if not (function and pair[1:] and len(_orderings(function)) > 1):
            continue
        if any(node in facts.cells for node in function.walk()):
            continue
        for order in ((cell.row, cell.col), (cell.col, cell.row)):
            asked = within(call, list(map(source.splice, pair, order)))
            # Whether it says inside or outside is left to the tests.
            yield from (_Test(negation + asked, asked), _Test(asked, negation + asked))
    for node in facts.main_nodes("binary"):
        if is_binary(node, *LOGIC) and not is_binary(node.parent, node.operator):
            parts = [part for part in clauses(node) if _orderings(part) and "[" not in part.text]
            if {cell.row, cell.col} <= {one.text for part in parts for one in part.walk()}:
                text = _join(source, node.operator, *(part.text for part in parts))
                other = f"{negation}({text})"
                yield _Test(text, other) if node.operator == "||" else _Test(other, text)


def _join(source: Source, operator: str, *parts: str) -> str:
    return f" {source.spelled(operator)} ".join(parts)


def _joined(
    source: Source, clause: SyntaxNode, test: _Test, kind: EditKind, cost: float
) -> Iterator[Edit]:
    clause = bracketed(clause)
    around = clause.parent if clause.parent and is_binary(clause.parent, *LOGIC) else None
    for operator, new in (("||", test.hit), ("&&", test.miss)):
        if (not around or around.operator == operator) and new not in (around or clause).text:
            yield source.replace(clause, _join(source, operator, clause.text, new), kind, cost, new)


def _ending(node: SyntaxNode) -> list[str]:
    """The lines with which it leaves the game, or none."""
    return next(endings(node), [])


def _orderings(test: SyntaxNode) -> list[SyntaxNode]:
    return [node for node in test.walk() if is_binary(node, *ORDERS)]


def _wall_clause(test: SyntaxNode) -> SyntaxNode | None:
    """The last clause that tests a bound: a new one must come before the grid is looked at."""
    clause = max(_orderings(test), key=lambda node: node.end, default=None)
    return holder(clause) if clause and holder(clause).kind == "unary" else clause


def _wall_tests(source: Source, facts: GameFacts, test: SyntaxNode) -> list[_Test]:
    """Each test of a compared value, or of its twin, against a bound."""
    compared = sorted((s for node in _orderings(test) for s in sides(node)), key=lambda s: s.start)
    terms = dict.fromkeys(side.text for side in compared if integer(side) is None)
    size = _board_size(source, facts)
    values = [term for term in terms if term in facts.changed or "[" in term or "." in term]
    values = values or [term for term in terms if term != size]
    bounds = [term for term in terms if term not in values] or [size] * bool(size)
    twins = [mirrored(value) for value in values]
    values += [twin for twin in twins if twin in source.visible(test) or not twin.isidentifier()]
    forms = [_Test("{0} < 0", "{0} >= 0"), _Test("{0} < 1", "{0} >= 1")]
    for bound in (bound.replace("{", "{{").replace("}", "}}") for bound in bounds):
        forms += [
            _Test(f"{{0}} >= {bound}", f"{{0}} < {bound}"),
            _Test(f"{{0}} > {bound}", f"{{0}} <= {bound}"),
        ]
        for first, below, above in ((0, "<", ">="), (1, "<=", ">")):
            outside = _join(source, "||", f"{{0}} < {first}", f"{{0}} {above} {bound}")
            forms.append(_Test(outside, source.phrases.inside.format(first, "{0}", below, bound)))
    values = list(dict.fromkeys(values))[:4]
    return [
        _Test(
            _join(source, "||", *map(hit.format, some)),
            _join(source, "&&", *map(miss.format, some)),
        )
        for some in (*combinations(values, 1), *combinations(values, 2))
        for hit, miss in forms
    ]


def _body_tests(source: Source, facts: GameFacts) -> list[_Test]:
    found = [
        _Test(*(form.format(container, item.text) for form in forms))
        for container, call, item in head_pushes(facts)
        for forms in source.phrases.membership
        if item is not call and source.can_use(container, call, forms[0])
    ]
    for cell, mark, _ in head_marks(facts):
        if mark == source.phrases.true:
            found.append(_Test(str(cell), f"{source.spelled('!')}{cell}"))
        else:
            found.append(_Test(f"{cell} == {mark}", f"{cell} != {mark}"))
    return list(dict.fromkeys(found))


def _board_size(source: Source, facts: GameFacts) -> str:
    """The first number that is read from the input."""
    for statement in filter(source.reads_input, source.all("simple", "declaration")):
        for node in statement.walk():
            is_used = node.kind == "name" and facts.reads[node.text] > 1
            if is_used and facts.is_value(node) and node.text not in source.phrases.readers:
                return node.text
    return ""
