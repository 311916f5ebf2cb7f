"""Turns a chain of edits into sentences and a diff, by the line numbers of the user's file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.repair.result import DiffLine, Fix, Instruction
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.syntax.edit import Chain, Edit, Splice, edited, spliced, splices_of
from snake_debug.programs.syntax.editing.source import Source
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
# What these add is there for the sake of the statement after it.
_COMING_FIRST: set[EditKind] = {"wall_first", "tail_first", "guard"}
_CONTEXT_LINES = _LINES_QUOTED = 2
_LONGEST_QUOTE = 48


class _Origin(NamedTuple):
    line: int
    """The line of the user's file that this one is, or for a new line, the one before it."""
    state: Literal["kept", "changed", "moved", "new"]


class _Said(NamedTuple):
    line: int
    what: Message
    edit: Edit


def describe(source: Source, chain: Chain, cases: int, for_others: Chain = ()) -> Fix:
    """`for_others` are those of the edits that the counter-example does not need."""
    copy, origins = edited_copy(source, chain), _origins(source, chain)
    told = [said for edit in chain for said in _line_changes(source, edit)]
    told += _replacements(source, chain)
    instructions = [
        Instruction(
            line, what, _reason(edit), edit.kind, what.key == "fix.add", edit not in for_others
        )
        for line, what, edit in sorted(told, key=lambda said: said.line)
    ]
    diff = _diff(split_lines(source.text), split_lines(copy.source), origins)
    return Fix(copy, tuple(instructions), diff, cases)


def edited_copy(source: Source, chain: Chain) -> EditedCopy:
    origins = _origins(source, chain)
    lines = tuple(0 if state == "new" else line for line, state in origins)
    moved = frozenset(line for line, state in origins if state == "moved")
    return EditedCopy(edited(source.text, chain), lines, moved)


def _reason(edit: Edit) -> Message | None:
    return msg(_WHY[edit.kind]) if edit.kind in _WHY else None


def _line_changes(source: Source, edit: Edit) -> Iterator[_Said]:
    """The whole lines that it moves, adds and deletes."""
    if edit.is_move:
        yield _Said(*_move(source, *edit.splices), edit)
        return
    for change in sorted(edit.splices):
        if _adds_lines(change):
            added = [line for line in split_lines(change.text) if line.strip()]
            # The diff shows the rest.
            is_long = len(added) > _LINES_QUOTED
            code = _quoted(f"{added[0]} ...") if is_long else ", ".join(map(_quoted, added))
            line, where = max(1, _indented_like(source, change, None)), _where(source, change)
            if edit.kind in _COMING_FIRST and change.start <= edit.node.start:
                line, where = edit.node.line, msg("fix.above", line=edit.node.line)
            yield _Said(line, msg("fix.add", where=where, code=code), edit)
        elif _removes_lines(source, change):
            lines, code = _span(source, change)
            yield _Said(
                source.line_at(change.start), msg("fix.delete", lines=lines, code=code), edit
            )


def _replacements(source: Source, chain: Chain) -> Iterator[_Said]:
    """The changes within lines. Those whose quotes would overlap are told as one."""
    changes = {
        change: edit
        for edit in chain
        for change in edit.splices
        if not (edit.is_move or _adds_lines(change) or _removes_lines(source, change))
    }
    quotes: list[tuple[int, int]] = []
    for change in sorted(changes):
        start, end = _quote_around(source, change)
        while quotes and start < quotes[-1][1]:
            start, end = min(start, quotes[-1][0]), max(end, quotes.pop()[1])
        quotes.append((start, end))
    for start, end in quotes:
        inside = [change for change in changes if start <= change.start <= change.end <= end]
        old, line = source.text[start:end], source.line_at(start)
        new = spliced(old, inside, start)
        what = msg("fix.replace", line=line, old=_quoted(old), new=_quoted(new))
        yield _Said(line, what, changes[inside[0]])


def _move(source: Source, *splices: Splice) -> tuple[int, Message]:
    taken, put = splices
    lines, code = _span(source, taken)
    line = source.line_at(taken.start)
    low, high = sorted((put.start, taken.start if put.start <= taken.start else taken.end))
    passed = map(str.strip, split_lines(source.text[low:high]))
    if all(not text or text.startswith(source.phrases.comment) for text in passed):
        like = _indented_like(source, put, skipped=taken)
        return line, msg("fix.indent", lines=lines, code=code, like=like)
    return line, msg("fix.move", lines=lines, code=code, where=_where(source, put, taken))


def _span(source: Source, taken: Splice) -> tuple[Message, str]:
    """Which lines these are, and how they begin."""
    first, last = source.line_at(taken.start), source.line_at(taken.end - 1)
    statement = next(node for node in source.statements if node.line == first)
    code = split_lines(source.text[statement.start : statement.end])[0].strip()
    if first == last:
        return msg("fix.line", line=first), _quoted(code)
    return msg("fix.lines", first=first, last=last), _quoted(f"{code} ...")


def _where(source: Source, put: Splice, taken: Splice | None = None) -> Message:
    after, like = _lines_before(source, put.start), _indented_like(source, put, taken)
    if like > after:
        return msg("fix.above", line=like)
    if like == after:
        return msg("fix.below", line=after)
    return msg("fix.below_like", line=after, like=like)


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
    is_at_start = change.start == source.line_start(source.line_at(change.start))
    is_whole = source.text[change.end - 1] in "\r\n" or change.end == len(source.text)
    return not change.text and is_at_start and is_whole


def _lines_before(source: Source, offset: int) -> int:
    return len(source.lines) if offset == len(source.text) else source.line_at(offset) - 1


def _origins(source: Source, chain: Chain) -> list[_Origin]:
    """Of the lines that the chain leaves."""
    result = [_Origin(line, "kept") for line in range(1, len(split_lines(source.text)) + 1)]
    moved = {edit.splices[1]: edit.splices[0] for edit in chain if edit.is_move}
    for change in sorted(splices_of(chain), reverse=True):
        first = source.line_at(change.start) - 1
        if _adds_lines(change):
            at, count = _lines_before(source, change.start), len(split_lines(change.text.strip()))
            new = [_Origin(max(at, 1), "new")] * count
            if taken := moved.get(change):
                lines = range(source.line_at(taken.start), source.line_at(taken.end - 1) + 1)
                new = [_Origin(line, "moved") for line in lines]
            result[at:at] = new
        elif _removes_lines(source, change):
            del result[first : source.line_at(change.end - 1)]
        else:
            count = len(split_lines(f".{change.text}."))
            result[first : source.line_at(change.end)] = [_Origin(first + 1, "changed")] * count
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
