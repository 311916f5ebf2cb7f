"""Writes many edits into one text, each behind a switch, so that one build runs them all.

A slot is a statement, a gap or an expression that some edit changes. It runs as it was written
unless an edit is chosen for it, and then in the form that this edit gives it. Edits whose slots lie
apart can be chosen together. Every loop and call burns fuel, so an endless edit stops after the
same number of steps on any machine.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from snake_debug.programs.syntax.edit import Edit, Splice, spliced
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import JUMPS, LOOPS, is_condition, is_literal, is_statement

CHOICE_FILE = "snake-debug-choice.txt"
"""The fuel, and then pairs of a slot's number and that of the edit chosen for it."""
OUT_OF_FUEL = 198
"""The exit code of a run that has burnt all its fuel."""

_WRAPPED = ("simple", "if", "switch", "label", "compound", "block", *LOOPS, *JUMPS)


class _Templates(NamedTuple):
    """The text around a slot. An edit's form has lines of its own, so an error can name it."""

    opening: str
    """Before the slot's own text, which runs if `{}` holds."""
    closing: str
    tested_form: str
    """Takes the test that an edit is the chosen one, and its form."""
    last_form: str
    end: str


_BRANCHES = ("}\n", "else if ({}) {{{}\n}}\n", "else {{{}\n}}\n")
_TEMPLATES = {
    "statement": _Templates("{{if ({}) {{", *_BRANCHES, "}"),
    "gap": _Templates("if ({}) {{", *_BRANCHES, ""),
    "expression": _Templates("({} ? (", ")\n", ": {} ? ({}\n)\n", ": ({}\n)\n", ")"),
}


class Wrap(NamedTuple):
    """Text around a part of the source that every run has, whichever edit is chosen."""

    start: int
    end: int
    opening: str
    closing: str


class Switches:
    """The code by which a schema reads which edit is chosen, in one language.

    The language's schema build, or its host, declares the names that this code uses, and sets them
    from CHOICE_FILE for each run.
    """

    chosen: str
    """The number of the edit that is chosen for slot `{}`, or 0."""
    burn: str
    """A statement that ends the program once the fuel has run out."""
    blame = "error"
    """Finds what a compiler says after the number of a line that is at fault."""

    def can_burn(self, node: SyntaxNode) -> bool:
        """Whether the body of this function or loop may hold `burn`."""
        return True

    def is_constant(self, declaration: SyntaxNode) -> bool:
        """Whether the compiler must know its values, so that no switch can choose them."""
        return False

    def loosened(self, source: Source) -> Iterator[Wrap]:
        """What stops the compiler from objecting to paths that no run takes."""
        return iter(())


class Slot(NamedTuple):
    start: int
    end: int
    kind: Literal["statement", "gap", "expression"]

    def meets(self, other: Slot) -> bool:
        """An edit's form of a slot has no switches for the slots inside it."""
        return self == other or (self.start < other.end and other.start < self.end)


class Schema(NamedTuple):
    text: str
    slots: Sequence[Mapping[Slot, int]]
    """Those of each edit, with their numbers. Edit 0 is none at all."""
    owners: dict[int, set[int]]
    """For a line of the text, the edits that an error there may come from."""

    def can_combine(self, number: int, others: Iterable[int]) -> bool:
        theirs = (slot for other in others for slot in self.slots[other])
        return not any(slot.meets(ours) for slot in theirs for ours in self.slots[number])

    def choice(self, numbers: Iterable[int], fuel: int) -> str:
        """The text of CHOICE_FILE that runs these edits together."""
        pairs = (f" {at} {number}" for number in numbers for at in self.slots[number].values())
        return f"{fuel}{''.join(pairs)}"


class _Piece(NamedTuple):
    """Text to put into the source."""

    offset: int
    order: tuple[int, ...]
    """Among the pieces at one offset. See `_around`."""
    text: str
    owners: frozenset[int] = frozenset()


class SchemaWriter:
    """Writes schemas for the edits of one `Source`.

    With no edit chosen, a schema does what the source does, and with some what the edited text
    does, until the fuel runs out. An edit that changes what the compiler must know, such as
    an array's size, cannot be switched and needs a build of its own. A schema fails to compile if
    one of its edits does, and `Schema.owners` then says which to drop.
    """

    def __init__(self, source: Source, switches: Switches) -> None:
        self._source = source
        self._switches = switches
        self._wraps = [*self._burns(), *switches.loosened(source)]
        self._slots: dict[Splice, list[tuple[Slot, Splice]] | None] = {}

    def can_switch(self, edit: Edit) -> bool:
        return all(map(self._slots_of, edit.splices))

    def schema(self, edits: Sequence[Edit]) -> Schema:
        """The edits are numbered from 1. Each must be one that it `can_switch`."""
        forms: dict[Slot, dict[int, list[Splice]]] = defaultdict(lambda: defaultdict(list))
        for number, edit in enumerate(edits, 1):
            for splice in edit.splices:
                for slot, part in self._slots_of(splice) or ():
                    forms[slot][number].append(part)
        used: list[dict[Slot, int]] = [{} for _ in range(len(edits) + 1)]
        pieces = [piece for wrap in self._wraps for piece in _pieces_of(wrap)]
        for at, (slot, changes) in enumerate(forms.items()):
            for number in changes:
                used[number][slot] = at
            depth = 2 if slot.kind == "expression" else 1
            pieces += _around(slot.start, slot.end, depth, self._switched(slot, at, changes))
        text, owners = _joined(self._source.text, pieces)
        return Schema(text, used, owners)

    def _switched(
        self, slot: Slot, at: int, changes: dict[int, list[Splice]]
    ) -> list[tuple[str, frozenset[int]]]:
        """What comes before the slot's own text and, piece by piece, what follows it."""
        templates = _TEMPLATES[slot.kind]
        chosen = self._switches.chosen.format(at)
        is_off = f"{chosen} == 0"
        everyone = frozenset(changes)
        texts = [(templates.opening.format(is_off), everyone), (templates.closing, everyone)]
        *others, last = changes
        for number in others:
            is_chosen = f"{chosen} == {number}"
            text = templates.tested_form.format(is_chosen, self._form(slot, changes[number]))
            texts.append((text, frozenset([number])))
        text = templates.last_form.format(self._form(slot, changes[last]))
        return [*texts, (text, frozenset([last])), (templates.end, everyone)]

    def _form(self, slot: Slot, splices: list[Splice]) -> str:
        """The slot's text with an edit, and with the fuel of those loops that it leaves whole."""
        burns = []
        for wrap in self._wraps:
            if not slot.start < wrap.start <= wrap.end <= slot.end:
                continue
            edges = wrap.start, wrap.end
            if not any(start <= edge <= end for start, end, _ in splices for edge in edges):
                burns += [Splice(one.offset, one.offset, one.text) for one in _pieces_of(wrap)]
        text = self._source.text[slot.start : slot.end]
        return spliced(text, [*splices, *burns], slot.start)

    def _burns(self) -> Iterator[Wrap]:
        for node in self._source.all("function", *LOOPS):
            body = node.child("body")
            if not (body and self._switches.can_burn(node)):
                continue
            if body.kind == "block":
                is_late = body.children and body.children[0].kind == "prologue"
                at = body.children[0].end if is_late else body.start + 1
                yield Wrap(at, at, self._switches.burn, "")
            elif node.kind != "function":
                yield Wrap(body.start, body.end, "{" + self._switches.burn, "}")

    def _slots_of(self, splice: Splice) -> list[tuple[Slot, Splice]] | None:
        """Each slot that it changes, with its part in that. None if it cannot be switched."""
        if splice not in self._slots:
            self._slots[splice] = self._find_slots(splice)
        return self._slots[splice]

    def _find_slots(self, splice: Splice) -> list[tuple[Slot, Splice]] | None:
        start, end, text = splice
        node = self._source.root
        while inner := next((c for c in node.children if _holds(c, start, end)), None):
            node = inner
        if text.lstrip().startswith("else"):
            # An `else` cannot stand alone, so a new one joins the slot of the `if` before it.
            if start == end:
                before = [child for child in node.children if child.end <= start]
                return [(Slot(before[-1].start, end, "statement"), splice)] if before else None
            if node.kind == "if" and node.start == start:
                return None
        if node.kind in ("block", "case") and start == end:
            return [(Slot(start, end, "gap"), splice)]
        if node.kind in ("block", "case") and not text:
            gone = [child for child in node.children if start <= child.start < end]
            # A declaration would be out of sight in a slot, so it goes with its whole block.
            if all(child.kind in _WRAPPED for child in gone):
                spans = ((child.start, child.end) for child in gone)
                return [(Slot(*span, "statement"), Splice(*span, "")) for span in spans]
        for around in (node, *node.ancestors()):
            if kind := self._slot_kind(around):
                return [(Slot(around.start, around.end, kind), splice)]
            if around.kind in ("declaration", "function", "class") and around.role != "init":
                break
        return None

    def _slot_kind(self, node: SyntaxNode) -> Literal["statement", "expression"] | None:
        parent = node.parent
        if parent is None:
            return None
        if is_statement(node):
            is_wrapped = node.kind in _WRAPPED or node.text == ";"
            return "statement" if is_wrapped and parent.kind != "label" else None
        if parent.kind == "function":
            return "expression" if node.role == "body" and node.kind != "block" else None
        if is_condition(node):
            is_fixed = (
                parent.kind == "switch" or node.kind == "declaration" or is_literal(node.bare)
            )
            return None if is_fixed else "expression"
        declaration = node.inside("declaration", "function", "simple")
        if node.text.startswith("{") or not declaration or declaration.kind != "declaration":
            return None
        is_value = parent.kind == "declarator" and node.role in ("value", "argument")
        is_entry = parent.kind == "list" and parent.text.startswith("{") and parent.role != "name"
        if (is_value or is_entry) and not self._switches.is_constant(declaration):
            return "expression"
        return None


def _holds(node: SyntaxNode, start: int, end: int) -> bool:
    """What is put just before or after a statement is not in it."""
    if start == end:
        return node.start < start < node.end
    return node.start <= start and end <= node.end


def _pieces_of(wrap: Wrap) -> list[_Piece]:
    texts = [(text, frozenset[int]()) for text in (wrap.opening, wrap.closing)]
    return _around(wrap.start, wrap.end, 0, texts)


def _around(
    start: int, end: int, depth: int, texts: Sequence[tuple[str, frozenset[int]]]
) -> list[_Piece]:
    """The first text goes before this span, and the others after it.

    Pieces at one offset must nest: first those that close a span, the innermost first; then those
    of a gap; then those that open a span, the outermost first. Of two equal spans, the one of
    greater `depth` is inside.
    """
    if start == end:
        return [_Piece(start, (1, depth, at), *text) for at, text in enumerate(texts)]
    closing = (_Piece(end, (0, -start, -depth, at), *text) for at, text in enumerate(texts[1:]))
    return [_Piece(start, (2, -end, depth), *texts[0]), *closing]


def _joined(source: str, pieces: list[_Piece]) -> tuple[str, dict[int, set[int]]]:
    """The source with the pieces in it, and the `Schema.owners` of that text."""
    parts: list[str] = []
    owners: dict[int, set[int]] = defaultdict(set)
    done, line = 0, 1
    for offset, _, text, numbers in sorted(pieces, key=lambda one: (one.offset, one.order)):
        line += source.count("\n", done, offset)
        for more in range(text.removesuffix("\n").count("\n") + 1):
            owners[line + more] |= numbers
        line += text.count("\n")
        parts += [source[done:offset], text]
        done = offset
    return "".join(parts) + source[done:], owners
