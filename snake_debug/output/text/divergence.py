"""A diagnosis, laid out like a compiler's error."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from snake_debug.messages import keyed, plain, tr
from snake_debug.output.text.lines import ReportLine, prose, spaced
from snake_debug.output.text.order import second_lines
from snake_debug.output.text.output import diagnosis_output
from snake_debug.programs.running.program import Program
from snake_debug.snake.game.comparison import state_at
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import numbering_text
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering
from snake_debug.snake.game.scene import (
    board_lines,
    column_rulers,
    legend_line,
    marks,
    side_by_side,
    text_width,
    window,
)

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis, Divergence
    from snake_debug.investigation.diagnosis.statements import Statement

BOARD_SPAN = 14
_CONTEXT_LINES = 2
_PROOFS = keyed("diff.proof_{}", ("judge", "slip", "edit"))
_ENDINGS = (
    "divergence.crash", "divergence.note_crash", "divergence.note_timeout", "divergence.note_memory"
)  # fmt: skip


def diff_lines(
    diagnosis: Diagnosis, boards: bool = True, numbering: Numbering | None = None
) -> list[ReportLine]:
    """What the run on one input shows."""
    ending, expected, found = diagnosis.ending, diagnosis.expected, diagnosis.divergence
    key = "diff.no_output" if diagnosis.answer is None else "diff.outputs"
    outputs = tr(key, expected=expected, answer=diagnosis.answer)
    if found:
        closing = [] if found.kind == "answer" else [ReportLine(outputs)]
        wrong = divergence_lines(diagnosis, numbering, boards)
        lines = spaced([wrong, comparison_lines(diagnosis, numbering), closing])
    elif diagnosis.is_wrong:
        where = _excerpt(diagnosis, ending.line) if ending.line else []
        lines = [ReportLine(f"{tr('diff.failed')} {outputs}"), *where, *crash_lines(diagnosis)]
    elif diagnosis.answer != expected or ending.kind != "finished":
        lines = [ReportLine(f"{tr('diff.unjudged')} {outputs}")]
    else:
        # Every note without a divergence says that something was not compared.
        agrees = [] if diagnosis.notes else [tr("diff.agrees", seconds=expected)]
        lines = [ReportLine(" ".join([tr("diff.right"), *agrees, outputs]))]
    footer = recognition_lines(diagnosis)
    if found and diagnosis.is_in_doubt:
        footer.append(ReportLine(tr("diff.correct_it", hints=diagnosis.hints_text)))
    elif diagnosis.steps.count and not (diagnosis.aligned or diagnosis.is_slow):
        footer.append(ReportLine(tr("diff.name_it")))
    return spaced([lines, diagnosis_output(diagnosis), footer])


def recognition_lines(diagnosis: Diagnosis, with_endings: bool = True) -> list[ReportLine]:
    """What was not compared, and which variables were read. A check words the endings itself."""
    notes = (note for note in diagnosis.notes if with_endings or note.key not in _ENDINGS)
    lines = [f"{tr('diff.note')} {diagnosis.program.placed(note)}" for note in notes]
    if recognition := diagnosis.recognition:
        said = [tr("diff.recognised", parts="; ".join(map(str, recognition.description)))]
        if proof := recognition.proof:
            said.append(tr(_PROOFS[proof.source], games=proof.games, seconds=proof.seconds))
        lines.append(" ".join(said))
    return [prose(line, "note") for line in lines]


def wrong_second_text(found: Divergence) -> str:
    return tr("diff.wrong_by" if found.at_latest else "diff.wrong", second=found.second)


def sentence(diagnosis: Diagnosis, statement: Statement, numbering: Numbering) -> str:
    from snake_debug.investigation.diagnosis.statements import renumbered

    return plain(renumbered(numbering, diagnosis.program.placed(statement.message)))


def divergence_lines(
    diagnosis: Diagnosis,
    numbering: Numbering | None = None,
    boards: bool = True,
    is_told: bool = False,
) -> list[ReportLine]:
    """The second, the line on which it shows, its values, both boards, and the second as it ran.

    Cells are numbered as in the program, unless `numbering` is given.
    For a crash that `is_told` already, only what the recording adds.
    """
    numbering, found = numbering or diagnosis.numbering, diagnosis.divergence
    assert found
    values = _values(diagnosis, found.values, numbering)
    if is_told:
        key = "diff.crash_by_head" if found.at_latest else "diff.crash_second"
        when = prose(tr(key, second=found.second), "fault")
        # The input's board, above this, is numbered as the judge does.
        blocks = [[when, *_numbering(diagnosis, numbering), *crash_lines(diagnosis), *values]]
    else:
        heading = f"{wrong_second_text(found)} {sentence(diagnosis, found.difference, numbering)}"
        blocks = [
            [
                prose(heading, "fault"),
                *_numbering(diagnosis, numbering),
                prose(tr("diff.shows_here")),
                *_excerpt(diagnosis, found.line, found.shown.message.values.get("test")),
                prose(sentence(diagnosis, found.shown, numbering), indent=_gutter(diagnosis) + 3),
                *values,
            ],
            _boards(diagnosis, found, numbering) if boards else [],
        ]
    for as_run in found.seconds:
        blocks += second_lines(diagnosis, as_run, lambda one: sentence(diagnosis, one, numbering))
    return spaced(blocks)


def comparison_lines(diagnosis: Diagnosis, numbering: Numbering | None = None) -> list[ReportLine]:
    """Where the run parts from that of the mended program."""
    if not (found := diagnosis.divergence and diagnosis.divergence.comparison):
        return []
    said = sentence(diagnosis, found, numbering or diagnosis.numbering)
    where = _excerpt(diagnosis, found.at.line, found.message.values.get("test"), context=0)
    return [prose(f"{tr('diff.compared')} {said}", "heading"), *where]


def crash_lines(diagnosis: Diagnosis) -> list[ReportLine]:
    """The subscript that was out of range, if the recording has one."""
    crash = diagnosis.crash
    if not (crash and crash.outside):
        return []
    return [prose(sentence(diagnosis, crash, diagnosis.numbering), indent=2)]


def _numbering(diagnosis: Diagnosis, numbering: Numbering) -> list[ReportLine]:
    """The judge's own way goes without saying."""
    if numbering == FROM_ONE:
        return []
    key = "diff.cells_as_yours" if numbering == diagnosis.numbering else "diff.cells"
    return [prose(tr(key, cells=numbering_text(numbering)), "note")]


def _values(
    diagnosis: Diagnosis, values: Iterable[Statement], numbering: Numbering
) -> list[ReportLine]:
    margin = " " * _gutter(diagnosis)
    return [
        ReportLine(f"{margin} = {sentence(diagnosis, one, numbering)}", "code") for one in values
    ]


def _excerpt(
    diagnosis: Diagnosis, line: int, part: object = None, context: int = _CONTEXT_LINES
) -> list[ReportLine]:
    """A source line after those that lead up to it, with this part or else all of it underlined."""
    source, gutter = diagnosis.program.lines, _gutter(diagnosis)
    line = min(line, len(source))
    numbers = [
        n for n in range(max(1, line - context), line + 1) if n == line or source[n - 1].strip()
    ]
    texts = [plain(source[number - 1].expandtabs(4).rstrip()) for number in numbers]
    shared = min(len(text) - len(text.lstrip()) for text in texts)
    marked = texts[-1][shared:]
    found = re.search(rf"(?<![\w.]){re.escape(str(part))}(?!\w)", marked) if part else None
    start, stop = found.span() if found else (len(marked) - len(marked.lstrip()), len(marked))
    underline = " " * text_width(marked[:start]) + "^" * text_width(marked[start:stop])
    program = diagnosis.program
    numbered = zip(map(program.place, numbers), texts, strict=True)
    return [
        ReportLine(f"{'':{gutter}}--> {_location(program, line)}", "context"),
        *(ReportLine(f"{n!s:>{gutter}} | {text[shared:]}", "code") for n, text in numbered),
        ReportLine(f"{'':{gutter}} | {underline}"),
    ]


def _location(program: Program, line: int) -> str:
    """As editors take it, except in a notebook."""
    name = program.path.name if program.path else program.name
    if program.has_cells:
        return f"{plain(name)}, {tr('output.at_line', line=program.line_name(line))}"
    return f"{plain(name)}:{line}"


def _gutter(diagnosis: Diagnosis) -> int:
    return diagnosis.program.place_width + 1


def _boards(diagnosis: Diagnosis, divergence: Divergence, numbering: Numbering) -> list[ReportLine]:
    assert diagnosis.replay
    ours = record(diagnosis.puzzle)[divergence.second]
    theirs = state_at(diagnosis.replay, divergence.second)
    size, states = diagnosis.puzzle.size, (ours, theirs)
    boards = [board_lines(size, state, BOARD_SPAN, ours.head, numbering.origin) for state in states]
    # A cell above the board adds a row to it, which the other board needs too to stay level.
    rows, cols = (window(size, at, BOARD_SPAN) for at in ours.head)
    overhangs = [0 in rows and any(row == 0 for row, _ in marks(state)) for state in states]
    for board, has_row in zip(boards, overhangs, strict=True):
        if any(overhangs) and not has_row:
            board.insert(len(column_rulers(size, cols, numbering.origin)), "")
    left, right = [tr("diff.judge"), *boards[0]], [tr("diff.yours"), *boards[1]]
    lines = [ReportLine(f"  {line}".rstrip()) for line in side_by_side(left, right)]
    return [*lines, ReportLine(f"  {legend_line(states)}", "note")]
