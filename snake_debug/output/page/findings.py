"""The reports of a check, of one input's diagnosis, and of a plain replay."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import dropwhile
from typing import TYPE_CHECKING

from snake_debug.messages import plain, tr
from snake_debug.output.page.boards import boards_data
from snake_debug.output.page.content import Content, Fold, Playable
from snake_debug.output.page.steps import steps_data
from snake_debug.output.text.divergence import BOARD_SPAN
from snake_debug.output.text.lines import ReportLine, input_lines, prose, spaced
from snake_debug.output.text.remarks import remarks
from snake_debug.programs.running.process import Flag
from snake_debug.snake.game.comparison import state_at
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import board_lines, legend_line, side_by_side
from snake_debug.snake.game.slips.catalogue import slipped_rules
from snake_debug.snake.game.slips.notes import slip_titles
from snake_debug.snake.game.state import Replay

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.snapshot import Snapshot


def check_content(snapshot: Snapshot) -> Content:
    from snake_debug.output.text.check import check_lines

    report, diagnosis, suspect = snapshot.report, snapshot.diagnosis, snapshot.suspect
    assert report
    title, *text = check_lines(snapshot)
    marked = [part.line for part in (suspect, report.fault, *report.blockers) if part and part.line]
    content = Content(
        title,
        list(dropwhile(lambda line: not line.text, text)),
        check_lines(snapshot, boards=False)[1:],
        program=snapshot.program if snapshot.program.text else None,
        lit_line=next(iter(marked), None),
        marked_lines=marked,
        folds=edit_folds(snapshot),
    )
    if diagnosis and diagnosis.steps.count:
        return _with_run(content, diagnosis)
    if (puzzle := report.failing_input) is None:
        return content
    judge, dialect = record(puzzle), puzzle.dialect
    slipped = record(puzzle, slipped_rules(report.slips, dialect)) if report.slips else None
    labels = [tr("view.judge"), slip_titles(report.slips, dialect)]
    playable = partial(boards_data, judge, slipped, labels, judge.last_second, FROM_ONE)
    return content._replace(input=puzzle.text(), playable=playable)


def edit_folds(snapshot: Snapshot) -> list[Fold]:
    from snake_debug.output.text.fix import fix_lines

    fix = snapshot.revealed_fix
    title = tr("page.edit" if fix and fix.offered else "page.no_edit")
    return [Fold(title, fix_lines(fix, snapshot.program))] if fix else []


def diff_content(snapshot: Snapshot) -> Content:
    """Of the input that the snapshot's diagnosis is about."""
    from snake_debug.output.text.check import one_input_lines

    diagnosis = snapshot.diagnosis
    assert diagnosis
    found, name = diagnosis.divergence, diagnosis.program.name
    if found and not found.at_latest:
        title = prose(tr("page.wrong_at", name=name, second=found.second), "rejected")
    elif diagnosis.is_wrong:
        title = prose(tr("page.wrong_here", name=name), "rejected")
    else:
        title = prose(tr("page.on_one_input", name=name), "heading")
    given = input_lines(diagnosis.puzzle.text())
    content = Content(
        title,
        spaced([one_input_lines(snapshot), given]),
        one_input_lines(snapshot, boards=False),
        program=diagnosis.program,
        lit_line=diagnosis.ending.line,
    )
    return _with_run(content, diagnosis)


def replay_content(
    judge: Recording,
    rival: Replay | None,
    labels: Sequence[str],
    second: int,
    numbering: Numbering = FROM_ONE,
) -> Content:
    """A game, or two side by side, at `second`. The last label is also the report's title."""
    games: list[Replay] = [judge, rival] if rival else [judge]
    states = [state_at(game, second) for game in games]
    boards = [
        [plain(label), *board_lines(judge.size, state, BOARD_SPAN, origin=numbering.origin)]
        for label, state in zip(labels, states, strict=True)
    ]
    drawn = side_by_side(boards[0], boards[1]) if rival else boards[0][1:]
    story = narrate(judge, min(second, judge.last_second), None, numbering)
    given = judge.puzzle.text() if judge.rules.food_seed is None else ""
    blocks = [
        [prose(tr("debug.show_heading", second=second, last=judge.last_second), "heading")],
        [*(ReportLine(line, "code") for line in (*drawn, legend_line(states))), prose(story)],
        input_lines(given),
    ]
    answer = tr("view.answer", answer=judge.answer) if judge.answer is not None else ""
    return Content(
        prose(", ".join(filter(None, (plain(labels[-1]), answer))), "heading"),
        spaced(blocks),
        input=given,
        playable=partial(boards_data, judge, rival, labels, second, numbering),
    )


def _with_run(content: Content, diagnosis: Diagnosis) -> Content:
    if found := diagnosis.divergence:
        marked = [*content.marked_lines, found.line]
        content = content._replace(lit_line=found.line, marked_lines=marked)
    return content._replace(input=diagnosis.puzzle.text(), playable=partial(_playable, diagnosis))


def _playable(diagnosis: Diagnosis, share: float, cancel: Flag | None) -> Playable:
    found, steps, judge = diagnosis.divergence, diagnosis.steps, record(diagnosis.puzzle)
    focus = found.step if found else steps.count - 1
    is_tied = bool(diagnosis.aligned) and steps.count > 0
    second = diagnosis.second_of(focus) if is_tied else judge.last_second
    labels = [tr("view.judge"), diagnosis.program.name]
    boards = boards_data(
        judge, diagnosis.replay, labels, second, diagnosis.numbering, share, cancel
    )
    if not steps.count:
        return boards
    said = {
        step: " ".join(text for text, _ in parts)
        for step, parts in remarks(diagnosis, diagnosis.numbering).items()
    }
    run = steps_data(diagnosis.traced, focus, said, diagnosis.second_of, share, cancel)
    data = boards.data | {"run": run.data | {"isTied": is_tied}}
    return Playable(data, [*run.left_out, *boards.left_out])
