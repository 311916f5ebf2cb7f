"""A diagnosis, laid out like a compiler's error."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from snake_debug.messages import keyed, plain, tr
from snake_debug.output.text.lines import ReportLine, prose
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
    from snake_debug.investigation.diagnosis.result import Diagnosis, WrongSecond
    from snake_debug.investigation.diagnosis.statements import Statement

BOARD_SPAN = 14
_CONTEXT_LINES = 2
_PROOFS = keyed("diff.proof_{}", ("judge", "slip", "edit"))
_ENDINGS = (
    *("divergence.crash", "divergence.crash_unnamed", "divergence.note_crash"),
    *("divergence.note_timeout", "divergence.note_memory"),
)


def diff_blocks(
    diagnosis: Diagnosis,
    boards: bool = True,
    numbering: Numbering | None = None,
    with_lines: bool = True,
) -> list[list[ReportLine]]:
    """What the run on one input shows. `with_lines` is for the places of its debug prints."""
    ending, expected, wrong = diagnosis.ending, diagnosis.expected, diagnosis.wrong_second
    outputs = outputs_text(diagnosis)
    if wrong:
        closing = [] if wrong.is_answer else [ReportLine(outputs)]
        blocks = [*divergence_blocks(diagnosis, numbering, boards), closing]
    elif diagnosis.is_wrong:
        where = _excerpt(diagnosis, ending.line) if ending.line else []
        blocks = [[ReportLine(f"{tr('diff.failed')} {outputs}")], [*where, *crash_lines(diagnosis)]]
    elif diagnosis.answer != expected or ending.kind != "finished":
        blocks = [[ReportLine(f"{tr('diff.unjudged')} {outputs}")]]
    else:
        # Every note without a divergence says that something was not compared.
        is_compared = diagnosis.replay and not diagnosis.notes
        agrees = [tr("diff.agrees", seconds=expected)] if is_compared else []
        blocks = [[ReportLine(" ".join([tr("diff.right"), *agrees, outputs]))]]
    footer = recognition_lines(diagnosis)
    if wrong and diagnosis.is_in_doubt:
        footer.append(prose(tr("diff.correct_it", hints=diagnosis.hints_text), "note"))
    elif diagnosis.steps.count and not (diagnosis.aligned or diagnosis.is_slow):
        footer.append(prose(tr("diff.name_it"), "note"))
    return [*blocks, diagnosis_output(diagnosis, with_lines), *([line] for line in footer)]


def outputs_text(diagnosis: Diagnosis) -> str:
    key = "diff.no_output" if diagnosis.answer is None else "diff.outputs"
    return tr(key, expected=diagnosis.expected, answer=diagnosis.answer)


def recognition_lines(diagnosis: Diagnosis, with_endings: bool = True) -> list[ReportLine]:
    """What was not compared, and how a correction was taken. A check words the endings itself."""
    notes = (note for note in diagnosis.notes if with_endings or note.key not in _ENDINGS)
    lines = [f"{tr('diff.note')} {diagnosis.program.placed(note)}" for note in notes]
    if (recognition := diagnosis.recognition) and diagnosis.is_corrected:
        parts = "; ".join(map(str, recognition.description))
        lines.append(f"{tr('diff.recognised', parts=parts)} {proof_text(diagnosis)}".rstrip())
    return [prose(line, "note") for line in lines]


def proof_text(diagnosis: Diagnosis) -> str:
    """Why the reading of the variables is believed. Empty for one that the user named."""
    proof = diagnosis.recognition.proof if diagnosis.recognition else None
    return tr(_PROOFS[proof.source], games=proof.games, seconds=proof.seconds) if proof else ""


def sentence(diagnosis: Diagnosis, statement: Statement | WrongSecond, numbering: Numbering) -> str:
    from snake_debug.investigation.diagnosis.statements import renumbered

    return plain(renumbered(numbering, diagnosis.program.placed(statement.message)))


def divergence_blocks(
    diagnosis: Diagnosis,
    numbering: Numbering | None = None,
    boards: bool = True,
    is_told: bool = False,
) -> list[list[ReportLine]]:
    """The second with both boards. Then, unless that is withheld, the line on which it shows, the
    second as it ran, and where the run parts from the mended one.

    Cells are numbered as in the program, unless `numbering` is given.
    For a crash that `is_told` already, only what the recording adds.
    """
    numbering, wrong = numbering or diagnosis.numbering, diagnosis.wrong_second
    assert wrong
    cells = _numbering(diagnosis, numbering)
    heading = tr("diff.wrong_by" if wrong.at_latest else "diff.wrong", second=wrong.second)
    blocks = [[prose(f"{heading} {sentence(diagnosis, wrong, numbering)}", "fault"), *cells]]
    if boards and not is_told:
        blocks.append(_boards(diagnosis, wrong.second, numbering))
    if (found := diagnosis.divergence) is None:
        return blocks
    values = _values(diagnosis, found.values, numbering)
    if is_told:
        key = "diff.crash_by_head" if found.at_latest else "diff.crash_second"
        when = prose(tr(key, second=found.second), "fault")
        # The input's board, above this, is numbered as the judge does.
        blocks = [[when, *cells, *crash_lines(diagnosis), *values]]
    else:
        shown = prose(sentence(diagnosis, found.shown, numbering), indent=_gutter(diagnosis) + 3)
        excerpt = _excerpt(diagnosis, found.line, found.shown.message.values.get("test"))
        blocks.append([prose(tr("diff.shows_here"), "heading"), *excerpt, shown, *values])
    for as_run in found.seconds:
        blocks += second_lines(diagnosis, as_run, lambda one: sentence(diagnosis, one, numbering))
    return [*blocks, comparison_lines(diagnosis, numbering)]


def comparison_lines(diagnosis: Diagnosis, numbering: Numbering | None = None) -> list[ReportLine]:
    """Where the run parts from that of the mended program. A line is not quoted twice."""
    divergence = diagnosis.divergence
    if not (divergence and (found := divergence.comparison)):
        return []
    said = sentence(diagnosis, found, numbering or diagnosis.numbering)
    where = _excerpt(diagnosis, found.at.line, found.message.values.get("test"), context=0)
    heading = prose(f"{tr('diff.compared')} {said}", "heading")
    is_quoted = found.at.line == divergence.line and "test" in found.message.values
    return [heading] if is_quoted else [heading, *where]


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


def _boards(diagnosis: Diagnosis, second: int, numbering: Numbering) -> list[ReportLine]:
    assert diagnosis.replay
    ours = record(diagnosis.puzzle)[second]
    theirs = state_at(diagnosis.replay, second)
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
