"""A check's report, in the order in which it gives the bug away."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import get_args

from snake_debug.investigation.check.report import Crash, Demand, SnakeReport
from snake_debug.investigation.findings import Findings, findings, next_level
from snake_debug.investigation.levels import Level
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import Message, keyed, msg, tr
from snake_debug.output.text.divergence import (
    BOARD_SPAN,
    comparison_lines,
    crash_lines,
    diff_blocks,
    divergence_blocks,
    recognition_lines,
)
from snake_debug.output.text.judged import (
    blocker_lines,
    fault_lines,
    headed_fault,
    verdict_line,
)
from snake_debug.output.text.lines import ReportLine, prose, spaced
from snake_debug.output.text.next_step import after_check, after_one_input, after_search, more_hints
from snake_debug.output.text.output import example_output
from snake_debug.programs.judging.outcomes import Result, Verdict
from snake_debug.programs.judging.report import Progress, Stage
from snake_debug.programs.running.process import MEGABYTE
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import Dialect, Numbering, Puzzle
from snake_debug.snake.game.scene import board_lines, legend_line, side_by_side
from snake_debug.snake.game.slips.notes import slip_choices, slip_heading, slip_note

_SHOWN_OUTPUT = 60
_INPUT_LINES = 30
_VERDICTS = keyed("check.{}", get_args(Verdict))
_STAGES = keyed("check.{}", get_args(Stage))
_INSTEAD = keyed("check.instead_{}", ("RE", "TLE", "MLE", "OLE"))


def check_lines(
    snapshot: Snapshot, *, numbering: Numbering | None = None, boards: bool = True
) -> list[ReportLine]:
    """The verdict is the first line. Leave out `boards` where they are on the screen anyway."""
    told = findings(snapshot)
    assert told.report
    opening = opening_lines(told.report, told.program)
    return spaced([opening, after_check(told), *check_blocks(told, numbering, boards)])


def check_blocks(
    told: Findings, numbering: Numbering | None = None, boards: bool = True, with_input: bool = True
) -> list[list[ReportLine]]:
    """All that follows the next step. No block mixes two levels, so a page can fold each away.

    A page has the input and the two answers at its top, and so asks for them not `with_input`.
    """
    program, report, diagnosis = told.program, told.report, told.diagnosis
    assert report
    example, blocks, traced = report.counterexample, [], []
    found = diagnosis.divergence if diagnosis else None
    is_crash = found is not None and found.kind == "crash"
    if diagnosis and diagnosis.wrong_second:
        is_told = is_crash and report.fault is not None
        traced = divergence_blocks(diagnosis, numbering, boards, is_told)

    if example:
        puzzle = example.trial.puzzle
        # The first wrong second brings boards of its own.
        has_board = not told.is_outside_game and (not traced or (is_crash and bool(report.fault)))
        if with_input:
            blocks.append([prose(mismatch(report, example), "heading")])
        if with_input or (boards and has_board):
            blocks.append(_input(puzzle, has_board) if boards else [_inline(puzzle)])
    # A crash that has a second is told there.
    outside = crash_lines(diagnosis) if diagnosis and report.fault and not is_crash else []
    faults = [[*fault_lines(report, program), *outside]]
    later = []
    if (trial := report.undefined_on) and not (example and example.trial == trial):
        given = _input(trial.puzzle, with_board=False) if boards else [_inline(trial.puzzle)]
        # All that is said of the counter-example comes before another input.
        faults, later = [], [*faults, [prose(tr("check.shown_by"), "heading"), *given]]
    blocks += faults

    if report.slips:
        blocks += _slips(told)
    blocks += traced
    if example:
        blocks.append(example_output(example, diagnosis, told.level >= Level.LINE))
    blocks += later
    if diagnosis:
        blocks += ([line] for line in recognition_lines(diagnosis, with_endings=False))
    notes = (note for note in told.notes if note != report.outside_game)
    blocks += ([prose(program.placed(note), "note")] for note in notes)
    if report.partial_slips:
        blocks += _slips(told)
    if report.other_crash:
        blocks.append(list(_other_crash(report.other_crash, program)))
    return [*blocks, blocker_lines(report, program)]


def opening_lines(report: SnakeReport, program: Program) -> list[ReportLine]:
    """The start of `check_lines`, which nothing after the check changes."""
    words = msg(_VERDICTS[report.verdict], cases=report.cases)
    verdict = verdict_line(report, program, words, msg("check.AC_but", cases=report.cases))
    return [verdict, *_samples(report), *_demand(report)]


def traced_lines(snapshot: Snapshot) -> list[ReportLine]:
    """`check_lines` before a slow search for the edit, less the slips, which that may refute."""
    assert snapshot.checked
    checked = replace(snapshot.checked, slips=(), alternatives=(), partial_slips=())
    return check_lines(snapshot._replace(checked=checked))


def lines_after_search(traced: Snapshot, snapshot: Snapshot) -> list[ReportLine]:
    """What follows `traced_lines` once the search has ended."""
    told, shown = findings(snapshot), traced.notes
    assert told.diagnosis
    late = ([prose(told.program.placed(note), "note")] for note in told.notes if note not in shown)
    return spaced([comparison_lines(told.diagnosis), *_slips(told), *late, after_search(told)])


def one_input_lines(
    snapshot: Snapshot, boards: bool = True, numbering: Numbering | None = None
) -> list[ReportLine]:
    """All that `diff` says of the input that the snapshot's diagnosis is about, but the edit."""
    told = findings(snapshot)
    return spaced([after_one_input(told), *one_input_blocks(told, boards, numbering)])


def one_input_blocks(
    told: Findings, boards: bool = True, numbering: Numbering | None = None
) -> list[list[ReportLine]]:
    """As `check_blocks`."""
    diagnosis = told.diagnosis
    assert diagnosis
    # Where the program is wrong here, a failure outside the game is the next step.
    outside = told.report.outside_game if told.report and not diagnosis.is_wrong else None
    notes = [[prose(told.program.placed(one), "note")] for one in (told.broke_off, outside) if one]
    slips = _slips(told) if diagnosis.is_wrong else []
    blocks = diff_blocks(diagnosis, boards, numbering, told.level >= Level.LINE)
    return [*blocks, *slips, *notes]


def closing_lines(snapshot: Snapshot) -> list[ReportLine]:
    """Ends a command's report on a failing program: the edit, or how to get the next hint."""
    from snake_debug.output.text.fix import fix_lines

    told = findings(snapshot)
    return fix_lines(told.fix, told.program) if told.fix else more_hints(next_level(snapshot))


def progress_message(progress: Progress[Trial]) -> Message:
    example = progress.counterexample
    verdict, inline = (example.verdict, example.trial.puzzle.inline()) if example else (None, "")
    return msg(_STAGES[progress.stage], cases=progress.cases, verdict=verdict, input=inline)


def activity(snapshot: Snapshot) -> str:
    """What the investigation is busy with. Empty between its stages."""
    if snapshot.progress:
        return str(progress_message(snapshot.progress))
    if progress := snapshot.fix_progress:
        key = "check_command.verifying" if progress.verifying else "check_command.fixing"
        return tr(key, tried=progress.tried, percent=round(100 * progress.share))
    return tr("check_command.tracing") if snapshot.is_tracing else ""


def demand_values(demand: Demand) -> dict[str, object]:
    """For a sentence on what was `used`, and the `seconds` and `megabytes` that are allowed."""
    seconds, memory, allowed, room, _ = demand
    used = tr(
        "check.time_and_memory" if memory else "check.time",
        seconds=max(seconds, 0.01),
        megabytes=-(-(memory or 0) // MEGABYTE),
    )
    return {"used": used, "seconds": allowed, "megabytes": room // MEGABYTE}


def _samples(report: SnakeReport) -> Iterator[ReportLine]:
    if any(sample.verdict != "AC" for sample in report.samples):
        results = []
        for number, (trial, _, verdict, printed, *_) in enumerate(report.samples, 1):
            if verdict == "WA" and printed is not None:
                values = {"printed": printed, "expected": trial.expected}
                results.append(tr("check.sample_wrong", number=number, verdict=verdict, **values))
            else:
                results.append(tr("check.sample", number=number, verdict=verdict))
        yield prose(", ".join(results) + ".")
    elif report.samples:
        key = "check.samples_pass" if report.verdict == "AC" else "check.samples_miss"
        yield prose(tr(key, count=len(report.samples)))


def _demand(report: SnakeReport) -> Iterator[ReportLine]:
    if report.demand and report.verdict == "AC":
        key = "check.demand" if report.demand.is_for_language else "check.demand_base"
        yield prose(tr(key, **demand_values(report.demand)))


def mismatch(report: SnakeReport, example: Result[Trial]) -> Message:
    expected, output = example.trial.expected, example.run.output.strip()
    if report.verdict != "WA":
        return msg(_INSTEAD[report.verdict], expected=expected)
    if example.printed is not None:
        return msg("check.printed", expected=expected, printed=example.printed)
    if not output:
        return msg("check.printed_nothing", expected=expected)
    shown = output if len(output) <= _SHOWN_OUTPUT else "..." + output[-_SHOWN_OUTPUT:]
    return msg("check.printed_other", expected=expected, output=shown)


def _inline(puzzle: Puzzle) -> ReportLine:
    return prose(" / ".join(_abridged(puzzle.text().splitlines())), "code", 2)


def _abridged(lines: list[str]) -> list[str]:
    return [*lines[:8], "...", *lines[-4:]] if len(lines) > _INPUT_LINES else lines


def _input(puzzle: Puzzle, with_board: bool) -> list[ReportLine]:
    given, closing = puzzle.text().splitlines(), []
    if len(given) > _INPUT_LINES:
        closing = [prose(tr("check_command.long_input", count=len(given)))]
        given = _abridged(given)
    if with_board:
        game = record(puzzle)
        last = game.last_second
        board = board_lines(game.size, game[last], BOARD_SPAN)
        heading = tr("check_command.board", second=last)
        given = side_by_side(
            [tr("check_command.input"), *given], [heading, *board, legend_line([game[last]])]
        )
        closing = [ReportLine(""), prose(narrate(game, last), indent=2), *closing]
    return [*(ReportLine(f"  {line}", "code") for line in given), *closing]


def _other_crash(crash: Crash, program: Program) -> Iterator[ReportLine]:
    yield from headed_fault(crash.fault, program, "check.also_crashes_at", "check.also_crashes")
    yield prose(tr("check.shown_by"), indent=2)
    yield _inline(crash.puzzle)


def _slips(told: Findings) -> list[list[ReportLine]]:
    """Those in every fitting set are stated. The others are all explained alike, as possible."""
    report = told.report
    if not (report and report.counterexample and (report.slips or report.partial_slips)):
        return []
    sets = report.partial_slips or (report.slips, *report.alternatives)
    dialect, language = report.counterexample.trial.puzzle.dialect, told.program.language
    certain = [name for name in sets[0] if all(name in slips for slips in sets)]
    stated = [_slip("check.slip", name, dialect, language) for name in certain]
    if len(sets) == 1:
        return stated
    choices = [[name for name in slips if name not in certain] for slips in sets]
    names = dict.fromkeys(chain.from_iterable(choices))
    possible = [
        [prose(tr("check.undecided", slips=slip_choices(choices, dialect)), "heading")],
        *(_slip("check.possible_slip", name, dialect, language) for name in names),
    ]
    return stated + possible if sets[0][0] in certain else possible + stated


def _slip(key: str, name: str, dialect: Dialect, language: str) -> list[ReportLine]:
    note = slip_note(name, dialect, language)
    details = [
        msg("check.does", does=note.does),
        msg("check.rule", rule=note.rule),
        msg("check.look", look=note.look),
    ]
    heading = prose(tr(key, heading=slip_heading(name, dialect)), "slip")
    return [heading, *(prose(detail, indent=2) for detail in details)]
