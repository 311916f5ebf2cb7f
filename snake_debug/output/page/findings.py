"""The reports of a check, and of one input's diagnosis."""

from __future__ import annotations

from functools import partial
from itertools import dropwhile

from snake_debug.investigation.findings import Findings, findings
from snake_debug.investigation.levels import Level
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import tr
from snake_debug.output.page.boards import boards_data
from snake_debug.output.page.content import Content, Playable
from snake_debug.output.page.hints import Telling, edit_hints, hints_of
from snake_debug.output.page.program_run import run_data
from snake_debug.output.page.steps import Watched
from snake_debug.output.text.check import (
    check_blocks,
    check_lines,
    mismatch,
    one_input_blocks,
    one_input_lines,
    opening_lines,
)
from snake_debug.output.text.divergence import outputs_text
from snake_debug.output.text.lines import input_lines, prose, spaced
from snake_debug.output.text.next_step import after_check, after_one_input
from snake_debug.programs.running.process import Flag
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import FROM_ONE, Puzzle
from snake_debug.snake.game.slips.catalogue import slipped_rules
from snake_debug.snake.game.slips.notes import slip_titles


def check_content(snapshot: Snapshot, watched: Watched | None = None) -> Content:
    def tell(level: Level) -> Telling:
        told = findings(snapshot, level)
        assert told.report
        samples = opening_lines(told.report, told.program)[1:]
        blocks = check_blocks(told, boards=False, with_input=False)
        return Telling(after_check(told), [samples, *blocks], check_blocks(told, with_input=False))

    told = findings(snapshot)
    report, diagnosis = told.report, told.diagnosis
    assert report
    title, *text = check_lines(snapshot)
    puzzle, example = report.failing_input, report.counterexample
    placed = (told.suspect, report.fault, *report.blockers, diagnosis and diagnosis.divergence)
    content = Content(
        title,
        list(dropwhile(lambda line: not line.text, text)),
        [*hints_of(tell, told.level, is_puzzling=puzzle is not None), *edit_hints(told)],
        str(mismatch(report, example)) if example else "",
        puzzle.text() if puzzle else "",
        told.program if told.program.text else None,
        [part.line for part in placed if part and part.line],
    )
    if diagnosis and diagnosis.steps.count:
        return content._replace(playable=partial(run_data, told, watched))
    return content._replace(playable=partial(_untraced, told, puzzle)) if puzzle else content


def diff_content(snapshot: Snapshot, watched: Watched | None = None) -> Content:
    """Of the input that the snapshot's diagnosis is about."""

    def tell(level: Level) -> Telling:
        told = findings(snapshot, level)
        return Telling(after_one_input(told), one_input_blocks(told, False), one_input_blocks(told))

    told = findings(snapshot)
    diagnosis = told.diagnosis
    assert diagnosis
    name, has_run = diagnosis.program.name, diagnosis.steps.count > 0
    if diagnosis.is_wrong:
        title = prose(tr("page.wrong_here", name=name), "rejected")
    else:
        title = prose(tr("page.on_one_input", name=name), "heading")
    hints = hints_of(tell, told.level, is_puzzling=diagnosis.is_wrong and has_run)
    placed = (told.suspect, diagnosis.ending, diagnosis.divergence) if diagnosis.is_wrong else ()
    return Content(
        title,
        spaced([one_input_lines(snapshot), input_lines(diagnosis.puzzle.text())]),
        [*hints, *edit_hints(told)] if diagnosis.is_wrong else hints,
        outputs_text(diagnosis),
        diagnosis.puzzle.text(),
        diagnosis.program,
        [part.line for part in placed if part and part.line],
        playable=(
            partial(run_data, told, watched)
            if has_run
            else partial(_untraced, told, diagnosis.puzzle)
        ),
    )


def _untraced(told: Findings, puzzle: Puzzle, share: float, cancel: Flag | None) -> Playable:
    """The game of the slip that was named stands in for the program's."""
    judge, dialect = record(puzzle), puzzle.dialect
    slips = told.report.slips if told.report else ()
    slipped = record(puzzle, slipped_rules(slips, dialect)) if slips else None
    labels = [tr("view.judge"), slip_titles(slips, dialect)]
    boards = boards_data(judge, slipped, labels, judge.last_second, FROM_ONE, share, cancel)
    return boards._replace(data=boards.data | {"rivalLevel": Level.SLIP})
