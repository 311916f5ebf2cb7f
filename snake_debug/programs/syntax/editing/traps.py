"""Traps that the languages with braces share."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    BODIES,
    JUMPS,
    LOOPS,
    ORDERS,
    blocks,
    condition_of,
    holder,
    integer,
    is_binary,
    is_stored,
    sides,
)


def missing_breaks(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A `case` that runs on into the next. Offers a `break` for each, and one edit for all."""
    for switch in source.all("switch"):
        ends = [block[-1] for block in blocks(switch)[:-1] if holder(block[0]).kind == "case"]
        ends = [blocks(end)[0][-1] if end.kind == "block" and blocks(end) else end for end in ends]
        breaks = [
            (end, source.insertion(Place(end, True), [source.ended("break")]))
            for end in ends
            if end.kind not in JUMPS
        ]
        for end, change in breaks:
            yield source.edit(end, [change], "fall_through", 1)
        if len(breaks) > 1:
            yield source.edit(breaks[0][0], (change for _, change in breaks), "fall_through", 0.8)


def mistyped_tests(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`if (a = b)`, `0 <= x < n`, and a `;` that is a whole body."""
    for owner in source.all("if", *LOOPS):
        test = condition_of(owner)
        for node in test.walk() if test else ():
            if node.kind == "assign" and node.operator == "=":
                yield source.edit(node, [source.operator_splice(node, "==")], "test_assigns", 0.5)
        bodies = [body.text for body in owner.all(*BODIES)]
        if owner.text.endswith(";") and bodies in ([], [";"]):
            yield source.edit(owner, [Splice(owner.end - 1, owner.end, "")], "empty_body", 0.5)
    for node in source.binaries(*ORDERS):
        if is_binary(node.children[0], *ORDERS):
            middle = sides(node)[0]
            change = source.splice(middle, f"{middle.text} && {middle.text}")
            yield source.edit(node, [change], "chained", 0.5, "chained")


def small_arrays(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """For each statement, larger sizes for all the arrays that it looks into."""
    sizes = _array_sizes(source, facts)
    looks: dict[SyntaxNode, set[str]] = defaultdict(set)
    for look in source.all("subscript"):
        looks[source.statement(look)] |= {look.children[0].text} & sizes.keys()
    for statement, arrays in looks.items():
        for more in (1, 2):
            changes = {_enlarged(source, size, more) for array in arrays for size in sizes[array]}
            # `a[100]` is too small only on the largest inputs, and `a[n]` on small ones too.
            if all(change.text.isdigit() for change in changes):
                edit = source.edit(statement, sorted(changes), "size", 0.8 + 0.4 * more)
            else:
                edit = source.edit(statement, sorted(changes), "off_by_one", 0.3 + more)
            yield edit._replace(is_repeated=len(changes) > 1)


def _array_sizes(source: Source, facts: CodeFacts) -> dict[str, list[SyntaxNode]]:
    """A size belongs to the last name set before it, as in `a[9]` and `a = new int[9]`."""
    sizes: dict[str, list[SyntaxNode]] = defaultdict(list)
    for node in source.nodes:
        if node.role == "size" or (node.role == "dimensions" and node.children):
            names = (name for name in facts.variables if name.end <= node.start and is_stored(name))
            array = max(names, key=lambda name: name.end, default=node).text
            sizes[array].append(node if node.role == "size" else node.children[0])
    return sizes


def _enlarged(source: Source, size: SyntaxNode, more: int) -> Splice:
    """Where a constant names the size, that is what changes."""
    definition = source.phrases.named_constant.format(re.escape(size.text))
    if found := re.search(rf"(?:{definition})(\d+)\s*[;,\r\n/]", source.text):
        return Splice(*found.span(1), str(int(found[1]) + more))
    if (value := integer(size)) is None:
        return source.splice(size, f"{size.text}{source.spaced('+')}{more}")
    return source.splice(size, str(value + more))


def narrow_types(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A counter that overflows, as `byte time` does at 128, or a cast to such a type."""
    for declaration in source.all("declaration"):
        found = re.match(
            r"(?:(?:static|unsigned|private)\s+)*(byte|short|char)\b", declaration.text
        )
        if found and any(node.text in facts.counters for node in declaration.walk()):
            start = declaration.start
            change = Splice(start + found.start(1), start + found.end(1), "int")
            yield source.edit(declaration, [change], "narrow", 1.5)

    for cast in source.all("group"):
        if re.match(r"\((byte|short|char)\)", cast.text):
            yield source.replace(cast, cast.children[-1].text, "narrow", 1.5)


BRACE_TRAPS = (missing_breaks, mistyped_tests)
