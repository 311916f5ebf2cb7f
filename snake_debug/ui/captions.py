"""The debugger's title bar, and the sentence under its panes."""

from __future__ import annotations

from snake_debug.game.comparison import difference
from snake_debug.game.narration import narrate
from snake_debug.messages import plain, tr
from snake_debug.ui.document import Document
from snake_debug.ui.rows import Row, Run, fit, spread, width_of
from snake_debug.ui.view import View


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


def sentence(view: View) -> list[Run]:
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
