"""Turns a chain of edits into sentences and a diff, by the line numbers of the user's file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.repair.result import DiffLine, Fix, Instruction
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Parse, Source
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    LOGIC,
    blocks,
    is_binary,
    is_condition,
    is_statement,
)
from snake_debug.programs.syntax.text import split_lines
from snake_debug.snake.game.slips.edit_kinds import EditKind

# Each has a fact of the language that holds for every edit of its kind. That an edit passes does
# not show what went wrong in the game, so no other kind has a reason.
_OF_THE_LANGUAGE: set[EditKind] = {
    "boundary", "identity", "line_end", "assign", "unused", "uncalled", "nesting", "shared",
    "global", "bitwise", "branch", "test_order", "digits", "tuple", "equals", "no_equals",
    "negative", "fall_through", "no_return", "uninitialised", "narrow", "empty_body", "chained",
    "test_assigns", "letter_read",
}  # fmt: skip
_WHY = keyed("fix.why_{}", _OF_THE_LANGUAGE)
_CONTEXT_LINES = 2
_LONGEST_QUOTE = 48


class _Origin(NamedTuple):
    line: int
    """The line of the user's file that this one is, or for a new line, the one before it."""
    state: Literal["kept", "changed", "moved", "new"]


def describe(parse: Parse, text: str, edits: Sequence[Edit], cases: int) -> Fix:
    """Each edit is one of the text that the edits before it leave."""
    before = split_lines(text)
    origins = [_Origin(line, "kept") for line in range(1, len(before) + 1)]
    instructions: list[Instruction] = []
    rewritten: Counter[int] = Counter()
    for edit in edits:
        source = parse(text)
        why = msg(_WHY[edit.kind]) if edit.kind in _WHY else None
        numbers = [0, *(origin.line for origin in origins)]
        sentences = list(_sentences(source, edit, numbers))
        rewritten.update({line for line, what in sentences if what.key == "fix.replace"})
        for line, what in sentences:
            instructions.append(Instruction(line, what, why, edit.kind, what.key == "fix.add"))
        text, origins = edit.apply(text), _follow(source, edit, origins)
    for line in (line for line, count in rewritten.items() if count > 1):
        pairs = zip(split_lines(text), origins, strict=True)
        made = [new for new, origin in pairs if origin.line == line and origin.state != "new"]
        instructions = _as_net_change(instructions, line, before[line - 1], "".join(made))
    instructions.sort(key=lambda instruction: instruction.line)
    lines = tuple(0 if state == "new" else line for line, state in origins)
    moved = frozenset(line for line, state in origins if state == "moved")
    diff = _diff(before, split_lines(text), origins)
    return Fix(EditedCopy(text, lines, moved), tuple(instructions), diff, cases)


def _as_net_change(
    instructions: list[Instruction], line: int, old: str, new: str
) -> list[Instruction]:
    """Where several edits rewrote one line, the user never sees what lay between them."""
    steps = [one for one in instructions if one.line == line and one.what.key == "fix.replace"]
    others = [one for one in instructions if one not in steps]
    if not new or (others and old.split() == new.split()):
        return others or instructions
    what = msg("fix.replace", line=line, old=_quoted(old), new=_quoted(new))
    return [*others, steps[-1]._replace(what=what, why=None)]


def _sentences(source: Source, edit: Edit, numbers: list[int]) -> Iterator[tuple[int, Message]]:
    if edit.is_move:
        yield _move(source, *edit.splices, numbers=numbers)
        return
    quotes: list[tuple[int, int]] = []
    for change in sorted(edit.splices):
        if _adds_lines(change):
            added = [line for line in split_lines(change.text) if line.strip()]
            # The diff shows the rest.
            code = _quoted(f"{added[0]} ...") if added[2:] else ", ".join(map(_quoted, added))
            where = _where(source, change, numbers)
            line = max(1, numbers[_indented_like(source, change, None)])
            yield line, msg("fix.add", where=where, code=code)
        elif _removes_lines(source, change):
            lines, code = _span(source, change, numbers)
            yield numbers[source.line_at(change.start)], msg("fix.delete", lines=lines, code=code)
        else:
            start, end = _quote_around(source, change)
            while quotes and start < quotes[-1][1]:
                start, end = min(start, quotes[-1][0]), max(end, quotes.pop()[1])
            quotes.append((start, end))
    for start, end in quotes:
        inside = tuple(
            Splice(change.start - start, change.end - start, change.text)
            for change in edit.splices
            if start <= change.start <= change.end <= end and not _adds_lines(change)
        )
        old = source.text[start:end]
        new = edit._replace(splices=inside).apply(old)
        line = numbers[source.line_at(start)]
        yield line, msg("fix.replace", line=line, old=_quoted(old), new=_quoted(new))


def _move(source: Source, *splices: Splice, numbers: list[int]) -> tuple[int, Message]:
    taken, put = splices
    lines, code = _span(source, taken, numbers)
    line = numbers[source.line_at(taken.start)]
    low, high = sorted((put.start, taken.start if put.start <= taken.start else taken.end))
    passed = map(str.strip, split_lines(source.text[low:high]))
    if all(not text or text.startswith(source.phrases.comment) for text in passed):
        like = numbers[_indented_like(source, put, skipped=taken)]
        return line, msg("fix.indent", lines=lines, code=code, like=like)
    return line, msg("fix.move", lines=lines, code=code, where=_where(source, put, numbers, taken))


def _span(source: Source, taken: Splice, numbers: list[int]) -> tuple[Message, str]:
    """Which lines these are, and how they begin."""
    first, last = source.line_at(taken.start), source.line_at(taken.end - 1)
    statement = next(node for node in source.statements if node.line == first)
    code = split_lines(source.text[statement.start : statement.end])[0].strip()
    if first == last:
        return msg("fix.line", line=numbers[first]), _quoted(code)
    return msg("fix.lines", first=numbers[first], last=numbers[last]), _quoted(f"{code} ...")


def _where(source: Source, put: Splice, numbers: list[int], taken: Splice | None = None) -> Message:
    after, like = _lines_before(source, put.start), _indented_like(source, put, taken)
    if like > after:
        return msg("fix.above", line=numbers[like])
    if like == after:
        return msg("fix.below", line=numbers[after])
    return msg("fix.below_like", line=numbers[after], like=numbers[like])


def _indented_like(source: Source, put: Splice, skipped: Splice | None) -> int:
    """The nearest line of the block that `put` joins."""
    first = put.text.lstrip("\r\n")
    indent = first[: len(first) - len(first.lstrip())]
    after = _lines_before(source, put.start)
    peers = [
        statement
        for statement in source.statements
        if source.indent(statement) == indent
        and not (skipped and skipped.start <= statement.start < skipped.end)
    ]
    above = [peer.line for peer in peers if peer.last_line == after]
    return above[0] if above else min((p.line for p in peers if p.line > after), default=after)


def _quote_around(source: Source, change: Splice) -> tuple[int, int]:
    """As much code around the change as makes it easy to find, and stays short."""
    holding = [
        node for node in source.nodes if node.start <= change.start and change.end <= node.end
    ]
    statement = source.statement(holding[-1])
    around = holding[holding.index(statement) + bool(blocks(statement)) :]
    if not around or around[0].kind in ("block", "class") or not is_statement(statement):
        # A change to the header of a block, or at its very end.
        line = source.line_at(change.start)
        start, text = source.line_start(line), source.lines[line - 1].rstrip()
        return start + len(text) - len(text.lstrip()), max(change.end, start + len(text))
    chosen, *outer = reversed(around)
    for node in outer:
        is_test = is_binary(chosen, *COMPARISONS) or chosen.kind == "unary"
        if is_test and is_binary(node, *LOGIC):
            break
        if node.kind == "group" and is_condition(node):
            break
        if node.end - node.start <= _LONGEST_QUOTE and node.line == node.last_line:
            chosen = node
    return chosen.start, chosen.end


def _quoted(code: str) -> str:
    return "`" + " ".join(line.strip() for line in split_lines(code)) + "`"


def _adds_lines(change: Splice) -> bool:
    return change.start == change.end and any(end in change.text for end in "\r\n")


def _removes_lines(source: Source, change: Splice) -> bool:
    return not change.text and change.start == source.line_start(source.line_at(change.start))


def _lines_before(source: Source, offset: int) -> int:
    return len(source.lines) if offset == len(source.text) else source.line_at(offset) - 1


def _follow(source: Source, edit: Edit, origins: list[_Origin]) -> list[_Origin]:
    """The origins of the lines that `edit` leaves."""
    moved = []
    if edit.is_move:
        taken = edit.splices[0]
        moved = origins[source.line_at(taken.start) - 1 : source.line_at(taken.end - 1)]
    result = list(origins)
    for change in sorted(edit.splices, reverse=True):
        first = source.line_at(change.start) - 1
        if _adds_lines(change):
            at, count = _lines_before(source, change.start), len(split_lines(change.text.strip()))
            new = [_Origin(line, "new" if state == "new" else "moved") for line, state in moved]
            result[at:at] = new or [_Origin(origins[max(at - 1, 0)].line, "new")] * count
        elif _removes_lines(source, change):
            del result[first : source.line_at(change.end - 1)]
        else:
            line, state = result[first]
            changed = _Origin(line, "changed" if state == "kept" else state)
            count = len(split_lines(f".{change.text}."))
            result[first : source.line_at(change.end)] = [changed] * count
    return result


def _diff(before: list[str], after: list[str], origins: list[_Origin]) -> tuple[DiffLine, ...]:
    rows: list[DiffLine] = []
    added: list[DiffLine] = []
    shown = 0
    end = ("", _Origin(len(before) + 1, "kept"))
    for text, origin in (*zip(after, origins, strict=True), end):
        if origin.state != "kept":
            number = origin.line if origin.state == "changed" else None
            added.append(DiffLine("added", number, text.rstrip("\r\n")))
            continue
        for gone in range(shown + 1, origin.line):
            rows.append(DiffLine("removed", gone, before[gone - 1].rstrip("\r\n")))
        rows += [*added, DiffLine("context", origin.line, text.rstrip("\r\n"))]
        added, shown = [], origin.line
    rows.pop()
    changed = [at for at, row in enumerate(rows) if row.kind != "context"]
    kept: list[DiffLine] = []
    for at, row in enumerate(rows):
        if any(abs(at - other) <= _CONTEXT_LINES for other in changed):
            kept.append(row)
        elif kept and kept[-1].kind != "gap" and at < changed[-1]:
            kept.append(DiffLine("gap", None, ""))
    return tuple(kept)
