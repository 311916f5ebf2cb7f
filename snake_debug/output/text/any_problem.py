"""The report on another problem's program, as lines and as JSON.

It names a line only for a crash, a compile error, undefined behaviour or a blocker.
"""

from __future__ import annotations

from typing import Any

from snake_debug.investigation.any_problem.examples import MOST_BYTES, Example
from snake_debug.investigation.any_problem.judge import LIMITS
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.messages import Message, keyed, msg, plain, tr
from snake_debug.output.text.as_json import report_json, with_cells
from snake_debug.output.text.judged import blocker_lines, fault_lines, verdict_line
from snake_debug.output.text.lines import ReportLine, input_lines, prose, spaced
from snake_debug.output.text.next_step import judged_step, lead
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.running.process import MEGABYTE

_VERDICTS = keyed("any.{}", ("AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"))
_OUTCOMES = keyed("any.outcome_{}", ("AC", "RE", "TLE", "MLE", "OLE"))
_OUTPUT_LINES = 8
_LINE_LENGTH = 200
_LISTED = 12


def any_verdict_line(report: AnyReport) -> ReportLine:
    unjudged = "any.too_little" if report.cases else "any.unjudged"
    key = _VERDICTS[report.verdict] if report.verdict else unjudged
    if_blocked = msg("any.AC_but", count=report.cases)
    return verdict_line(report, report.program, msg(key, count=report.cases), if_blocked)


def any_progress_message(progress: Progress[Example], is_hunting: bool) -> Message:
    if progress.stage == "inspecting":
        return msg("any.inspecting")
    if not is_hunting or progress.stage == "building":
        return msg("any.running")
    return msg("any.smaller" if progress.counterexample else "any.hunting", count=progress.cases)


def outcome(result: Result[Example]) -> Message:
    """Of one input."""
    if result.verdict is None:
        return msg("any.outcome_unknown")
    if result.verdict != "WA":
        limits = {"seconds": round(LIMITS.seconds), "memory": LIMITS.memory // MEGABYTE}
        return msg(_OUTCOMES[result.verdict], most=MOST_BYTES >> 20, **limits)
    assert result.mismatch
    return result.mismatch.message


def remarks(report: AnyReport) -> list[Message]:
    """The report's notes, after those that count its inputs."""
    notes, hunt = [], report.hunt
    if hunt and hunt.failure and hunt.failure == report.counterexample:
        notes.append(msg("any.smallest", count=hunt.generated))
    if report.skipped_count:
        notes.append(msg("any.right_failed", count=report.skipped_count))
    if unjudged := sum(result.verdict is None for result in report.samples):
        notes.append(msg("any.not_compared", count=unjudged))
    return [*notes, *report.notes]


def any_lines(report: AnyReport) -> list[ReportLine]:
    """The verdict is the first line."""
    opening = [any_verdict_line(report), *sample_lines(report)]
    return spaced([opening, any_next_step(report), *any_blocks(report)])


def any_next_step(report: AnyReport) -> list[ReportLine]:
    # A few given inputs are no ground for advising a submission.
    step = msg("next.more_inputs") if report.accepted and not report.hunt else judged_step(report)
    if step is None and report.counterexample:
        step = msg("next.step_back" if report.verdict == "WA" else "next.step_through")
    return [lead(step, report.program)] if step else []


def any_blocks(report: AnyReport, with_input: bool = True) -> list[list[ReportLine]]:
    """All that follows the next step."""
    blocks = []
    shown = report.counterexample
    if shown is None and len(report.samples) == 1 and not report.undefined_on:
        [shown] = report.samples
    if shown:
        blocks.append([prose(f"{plain(shown.trial.name)}: {outcome(shown)}", "heading")])
        if with_input and shown.fails:
            blocks.append(input_lines(shown.trial.text))
        blocks += _outputs(shown)
    blocks.append(fault_lines(report, report.program))
    example = report.undefined_on
    if example and not (shown and shown.trial is example):
        blocks.append([prose(f"{plain(example.name)}: {tr('any.undefined_here')}", "heading")])
        blocks.append(input_lines(example.text) if with_input else [])
    blocks += ([prose(note, "note")] for note in remarks(report))
    return [*blocks, blocker_lines(report, report.program)]


def any_check_json(report: AnyReport) -> dict[str, Any]:
    """With every field of Snake's `check`, so that one script reads both."""
    names = [result.trial.name for result in report.samples]
    fields = report_json(report, report.program, names, remarks(report))
    if report.fault and report.fault.line:
        fields["suspect"] = {"line": report.fault.line, "proven": False}
    fields["right_failed"] = report.skipped_count
    fields["generated"] = report.hunt.generated if report.hunt else 0
    return with_cells(fields, report.program)


def any_diff_json(report: AnyReport) -> dict[str, Any]:
    """With every field of Snake's `diff`."""
    result = report.samples[0] if report.samples else None
    endings = {"ok": "finished", "flood": "timeout"}
    status = result.run.status if result else "syntax"
    return {
        "aligned": False,
        "expected": result.trial.expected if result else None,
        "output": result.run.output if result else "",
        **dict.fromkeys(("divergence", "suspect", "fix", "partial_fix", "no_fix")),
        "slips": [],
        "alternatives": [],
        "ending": endings.get(status, status),
        "recognised": None,
        "verdict": report.verdict,
        "error": any_check_json(report)["error"],
    }


def sample_lines(report: AnyReport) -> list[ReportLine]:
    """Each given input's verdict, if there are several. Of very many, only the first failures."""
    listed = list(report.samples)
    if len(listed) > _LISTED:
        listed = [result for result in listed if result.fails][:_LISTED]
    if len(report.samples) < 2 or not listed:
        return []
    return [prose(", ".join(f"{plain(one.trial.name)} {one.verdict or '-'}" for one in listed))]


def _outputs(result: Result[Example]) -> list[list[ReportLine]]:
    if result.verdict == "AC" or result.run.ran_away:
        return []
    number = result.mismatch.token if result.mismatch else 1
    texts = {"any.expected": result.trial.expected, "output.title": result.run.output}
    return [_excerpt(tr(key), text, number) for key, text in texts.items() if text and text.strip()]


def _excerpt(heading: str, text: str, token: int) -> list[ReportLine]:
    """The lines around the one that holds this token."""
    lines = text.rstrip().splitlines()
    first = max(min(_line_of(token, lines) - _OUTPUT_LINES // 2, len(lines) - _OUTPUT_LINES), 0)
    shown = lines[first : first + _OUTPUT_LINES]
    if len(shown) < len(lines):
        last = first + len(shown)
        heading = tr("any.part", heading=heading, first=first + 1, last=last, count=len(lines))
    return [prose(heading, "heading"), *map(_quoted, shown)]


def _line_of(token: int, lines: list[str]) -> int:
    """Its index, or the last line's if the text ends before that token."""
    seen = 0
    for index, line in enumerate(lines):
        seen += len(line.split())
        if seen >= token:
            return index
    return len(lines) - 1


def _quoted(line: str) -> ReportLine:
    ellipsis = "..." if len(line) > _LINE_LENGTH else ""
    return ReportLine(f"  {plain(line[:_LINE_LENGTH])}{ellipsis}", "code")
