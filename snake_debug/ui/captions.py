"""The debugger's title bar, and the sentence under its panes."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.game.comparison import difference
from snake_debug.game.narration import narrate
from snake_debug.messages import Message, plain, tr
from snake_debug.ui.document import Document
from snake_debug.ui.rows import Row, Run, fit, spread, width_of, wrap
from snake_debug.ui.view import View

_BANNER_ROWS = 3


def title(view: View, document: Document, position: str, status: str, width: int) -> Row:
    """Gives up the product's name, then the summary, before it cuts the case's name."""
    recording = view.recording
    puzzle = recording.puzzle
    key = "view.summary_codetree" if puzzle.dialect == "codetree" else "view.summary"
    summary = tr(key, size=puzzle.size, apples=len(puzzle.apples), turns=len(puzzle.turns))
    answer = (
        tr("view.unfinished")
        if recording.answer is None
        else tr("view.answer", answer=recording.answer)
    )
    if recording.rules.food_seed is not None:
        summary = f"{tr('play.classic')} {puzzle.size}x{puzzle.size}"
        answer = tr("view.over") if recording.end else answer
    modes = [status, tr("view.zero_based") if view.origin == 0 else ""]
    right: Row = (*((f"{mode}  ", "key") for mode in modes if mode), (f"{answer} ", "good"))
    room = width - width_of(right) - 1
    name: Run = (f" {plain(document.case.name)}{'*' * document.unsaved}", "strong")
    details: list[Run] = [(f" {position}", "quiet")] if position else []
    brand: Run = (" snake-debug ", "title")
    more: Run = (f"  {summary}", "quiet")
    for left in ((brand, name, *details, more), (name, *details, more), (name, *details)):
        if width_of(left) <= room:
            return spread(left, right, width)
    return spread(((fit(name[0], room), "strong"),), right, width)


def warning(warnings: Sequence[Message]) -> list[Run]:
    if not warnings:
        return []
    more = tr("view.more_warnings", count=len(warnings) - 1) if len(warnings) > 1 else ""
    return [(f"! {more}", "bad"), (str(warnings[0]), "warning")]


def banner(lines: Sequence[list[Run]], width: int) -> list[Row]:
    """A line may wrap once while the banner stays within three rows."""
    lines = [line for line in lines if line]
    rows: list[Row] = []
    for index, line in enumerate(lines):
        rows += wrap(line, width, 2 if len(rows) + len(lines) - index < _BANNER_ROWS else 1)
    return rows


def sentence(view: View, shows_code: bool) -> list[Run]:
    return _about_the_program(view, shows_code) or _about_the_game(view)


def _about_the_program(view: View, shows_code: bool) -> list[Run]:
    """The diagnosis, while the cursor is on the line that it is about."""
    code = view.code
    if code is None or (view.rival and view.rival.slips and not shows_code):
        return []
    from snake_debug.diagnosis.result import counted_from

    diagnosis, step = code.diagnosis, code.step_at(view.second)
    divergence = diagnosis.divergence
    if divergence is None:
        at_the_end = step == diagnosis.steps.count - 1
        untied = shows_code and not diagnosis.aligned
        return [(str(note), "warning") for note in diagnosis.notes if at_the_end or untied]
    if step == divergence.step and view.cursor == (divergence.second, None):
        values = ", ".join(f"{text} = {value}" for text, value in divergence.values)
        return [
            (tr("code.at_second", second=divergence.second), "bad"),
            (counted_from(view.origin, divergence.message), "rival"),
            (tr("editing.at_line", line=divergence.line), "bad"),
            (f"{counted_from(view.origin, divergence.why)}{':' if values else '.'}", ""),
            (values, "code-name"),
        ]
    if (cause := divergence.cause) and code.picked == cause.step:
        said = counted_from(view.origin, cause.message)
        return [(tr("code.cause_here", line=cause.line), "bad"), (said, "")]
    return []


def _about_the_game(view: View) -> list[Run]:
    recording, rival, (second, phase) = view.recording, view.rival, view.cursor
    story: list[Run] = []
    if second <= recording.last_second:
        story = [(narrate(recording, second, phase, view.origin), "")]
    if rival is None or phase is not None:
        return story
    if rival.parts_at is None or second < rival.parts_at:
        return story
    differs = difference(recording, rival.replay, second, view.origin)
    found: list[Run] = [(str(differs), "rival")] if differs else []
    if second == rival.parts_at:
        reasons = [(str(reason), "") for reason in rival.reasons]
        return [(tr("view.parts_here"), "bad"), *found, *(reasons or story)]
    return [*found, *story]
