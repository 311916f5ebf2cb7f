"""The debugger's title bar, and the sentence under its panes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from snake_debug.messages import Message, tr
from snake_debug.snake.game.comparison import difference
from snake_debug.snake.game.narration import narrate, numbering_text
from snake_debug.snake.game.puzzle import FROM_ONE
from snake_debug.ui.code.watch_table import condition_spans
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.legend import Entry
from snake_debug.ui.kit.rows import Row, Span, fit, spread, width_of, wrap

_BANNER_ROWS = 3
_ROLES = {"place": "bad", "difference": "rival", "plain": "", "values": "code-name"}


def title(view: View, document: Document, others: str, status: str, width: int) -> Row:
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
    if document.broken:
        summary, answer = "", tr("view.answer", answer="?")
    elif recording.rules.food_seed is not None:
        summary = f"{tr('play.classic')} {puzzle.size}x{puzzle.size}"
        answer = tr("view.over") if recording.end else answer
    modes = [status, _numbering(view)]
    right: Row = (*((f"{mode}  ", "key") for mode in modes if mode), (f"{answer} ", "good"))
    room = width - width_of(right) - 1
    name: Span = (f" {document.label}", "strong")
    details: list[Span] = [(f" {others}", "quiet")] if others else []
    brand: Span = (" snake-debug ", "title")
    more: Span = (f"  {summary}", "quiet")
    for left in ((brand, name, *details, more), (name, *details, more), (name, *details)):
        if width_of(left) <= room:
            return spread(left, right, width)
    return spread(((fit(name[0], room), "strong"),), right, width)


def _numbering(view: View) -> str:
    if view.numbering == view.program_numbering:
        return tr("view.cells_as_yours", cells=numbering_text(view.numbering))
    is_usual = view.numbering == FROM_ONE and view.program_numbering is None
    return "" if is_usual else numbering_text(view.numbering)


def banner(
    view: View, verdict: list[list[Span]], warnings: Sequence[Message], width: int, is_low: bool
) -> list[Row]:
    """A line may wrap once while the banner stays within three rows. A low screen has two."""
    lines = [line for line in (_comparison(view), *verdict) if line]
    if warnings:
        more = tr("view.more_warnings", count=len(warnings) - 1) if len(warnings) > 1 else ""
        lines.append([(f"! {more}", "bad"), (str(warnings[0]), "warning")])
    if view.condition:
        is_known = not view.condition.names or view.watches.hits(view.condition) is not None
        lines.append(condition_spans(view.condition, view.hits if is_known else None))
    if view.watches.answers and view.watches.answers.notes:
        lines.append([(str(note), "warning") for note in view.watches.answers.notes])
    return _laid_out(tuple(map(tuple, lines)), width, is_low)


@lru_cache(maxsize=2)
def _laid_out(lines: tuple[Row, ...], width: int, is_low: bool) -> list[Row]:
    """Cached, since the layout asks too, and a step seldom changes the banner."""
    if is_low and lines:
        run_on = wrap([span for line in lines for span in line], width, 2)
        is_pair = len(run_on) == len(lines) == 2
        return [wrap(line, width, 1)[0] for line in lines] if is_pair else run_on
    rows: list[Row] = []
    for index, line in enumerate(lines):
        needed = len(rows) + len(lines[index:])
        rows += wrap(line, width, 2 if needed < _BANNER_ROWS else 1)
    return rows


def _comparison(view: View) -> list[Span]:
    if not (view.rival and view.chosen_slips):
        return []
    printed, second = view.rival.replay.answer, view.diverges_at
    outcome = tr("comparing.never_ends" if printed is None else "comparing.prints", answer=printed)
    where = tr("compare.none" if second is None else "comparing.diverges_at", second=second)
    return [(f"{view.rival.label()}:", "rival"), (f"{outcome} {where}", "")]


def other_marks(view: View) -> list[Entry]:
    """For the legend: those of the timeline, the scrubber, the code and the variables."""
    letters = "U D L R" if view.recording.puzzle.dialect == "codetree" else "D L"
    marks = []
    if view.rival:
        marks.append(Entry("!=", "differs-empty", "view.legend_differs"))
    if view.shows_code:
        marks.append(Entry("*", "changed", "view.legend_changed"))
    marks.append(Entry(letters, "event-turn", "view.legend_turn"))
    if view.condition or view.line_breaks:
        marks.append(Entry("#", "breakpoint", "view.legend_break"))
    return marks


def input_problem(document: Document) -> list[Span]:
    if (error := document.error) is None:
        return []
    if not document.text.strip():
        return [(tr("editing.empty"), "")]
    where = tr("editing.at_line", line=error.line) if error.line else ""
    board = "" if document.broken else tr("editing.last_good")
    return [(f"{where} {error.problem}", "bad"), (board, "quiet")]


def sentence(view: View, shows_code: bool) -> list[Span]:
    return _about_the_program(view, shows_code) or _about_the_game(view)


def _about_the_program(view: View, shows_code: bool) -> list[Span]:
    """The diagnosis, while the cursor is on the line that it is about."""
    code = view.code
    if code is None or (view.rival and view.rival.slips and not shows_code):
        return []
    from snake_debug.output.text.remarks import remarks, second_remark

    diagnosis, step = code.diagnosis, code.step
    divergence, program = diagnosis.divergence, diagnosis.program
    if view.suspect and code.picked is not None and code.picked == view.suspect_step:
        line = program.line_name(view.suspect.line)
        key = "code.suspect_among" if view.suspect.others else "code.suspect_here"
        key = "code.missing_here" if view.suspect.is_missing else key
        said = tr("code.step_here" if view.suspect.is_step else key)
        return [(tr("editing.at_line", line=line), "bad"), (said, "")]
    if (wrong := diagnosis.second_alone) and view.cursor == (wrong.second, None):
        return [(text, _ROLES[role]) for text, role in second_remark(diagnosis, view.numbering)]
    if divergence is None:
        at_the_end = step == diagnosis.steps.count - 1
        untied = shows_code and not diagnosis.aligned
        notes = diagnosis.notes if at_the_end or untied else ()
        return [(str(program.placed(note)), "warning") for note in notes]
    is_at_fault = step == divergence.step and view.cursor == (divergence.second, None)
    if not (is_at_fault or step == code.picked):
        return []
    return [(text, _ROLES[role]) for text, role in remarks(diagnosis, view.numbering).get(step, [])]


def _about_the_game(view: View) -> list[Span]:
    recording, rival = view.recording, view.rival
    second, phase = view.cursor
    story: list[Span] = []
    if second <= recording.last_second:
        story = [(narrate(recording, second, phase, view.numbering), "")]
    if rival is None or phase is not None:
        return story
    if rival.diverges_at is None or second < rival.diverges_at:
        return story
    differs = difference(recording, rival.replay, second, view.numbering)
    found: list[Span] = [(str(differs), "rival")] if differs else []
    if second == rival.diverges_at:
        reasons = [(str(reason), "") for reason in rival.reasons]
        return [(tr("view.diverges_here"), "bad"), *found, *(reasons or story)]
    return [*found, *story]
