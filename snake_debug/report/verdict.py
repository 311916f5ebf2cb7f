"""Puts a check's report into words, for the command line and the app alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from snake_debug.game.puzzle import Dialect
from snake_debug.game.slips.notes import slip_note
from snake_debug.judge.report import Counterexample, Progress, Report
from snake_debug.messages import Message, msg
from snake_debug.running.program import Program
from snake_debug.running.runs import Fault

Topic = Literal["verdict", "counterexample", "fault", "slip", "blocker", "note"]

_SHOWN_OUTPUT = 60


class Finding(NamedTuple):
    """A headline, the lines to quote under it, then further sentences."""

    topic: Topic
    headline: Message
    line: int | None = None
    """The line of the program that it is about."""
    quoted: tuple[str, ...] = ()
    """That source line, and a tool's own words. Raw text: show it through `messages.plain`."""
    details: tuple[Message, ...] = ()


def findings(report: Report, program: Program) -> list[Finding]:
    """In reading order, the verdict first. The caller shows the input and the board itself."""
    found = [Finding("verdict", verdict_message(report))]
    if example := report.counterexample:
        found.append(Finding("counterexample", _mismatch(report, example)))
    if report.fault:
        found.append(_fault(report, report.fault, program))
    if example:
        found += _slips(report, example.puzzle.dialect)
    for _, line, message in report.blockers:
        headline = msg("check.blocker_at", line=line, problem=message) if line else message
        found.append(Finding("blocker", headline, line, _source(program, line)))
    return found + [Finding("note", note) for note in report.notes]


def verdict_message(report: Report) -> Message:
    if report.verdict == "AC" and report.blockers:
        return msg("check.AC_but", cases=report.cases)
    return msg(f"check.{report.verdict}", cases=report.cases)


def progress_message(progress: Progress) -> Message:
    if progress.stage == "shrinking" and progress.counterexample:
        inline = " / ".join(progress.counterexample.puzzle.text().splitlines())
        return msg("check.shrinking", verdict=progress.verdict, input=inline)
    return msg(f"check.{progress.stage}", cases=progress.cases)


def _mismatch(report: Report, example: Counterexample) -> Message:
    expected, output = example.expected, example.output.strip()
    if report.verdict != "WA":
        return msg(f"check.instead_{report.verdict}", expected=expected)
    if example.printed is not None:
        return msg("check.printed", expected=expected, printed=example.printed)
    if not output:
        return msg("check.printed_nothing", expected=expected)
    shown = output if len(output) <= _SHOWN_OUTPUT else "..." + output[-_SHOWN_OUTPUT:]
    return msg("check.printed_other", expected=expected, output=shown)


def _fault(report: Report, fault: Fault, program: Program) -> Finding:
    kind = {"CE": "compile_error", "RE": "crash"}.get(report.verdict, "undefined")
    headline = msg(f"check.{kind}_at", line=fault.line) if fault.line else msg(f"check.{kind}")
    source = _source(program, fault.line)
    # Compilers quote the line themselves.
    if source and program.lines[(fault.line or 1) - 1].strip() in fault.words:
        source = ()
    details = (fault.explanation,) if fault.explanation else ()
    return Finding("fault", headline, fault.line, (*source, *fault.words.splitlines()), details)


def _slips(report: Report, dialect: Dialect) -> Iterator[Finding]:
    for name in report.slips:
        note = slip_note(name, dialect)
        details = [note.does, msg("check.rule", rule=note.rule), msg("check.look", look=note.look)]
        if name == report.slips[-1]:
            details += [msg("check.alternative", slips=" + ".join(a)) for a in report.alternatives]
        yield Finding(
            "slip", msg("check.slip", name=name, title=note.title), None, (), tuple(details)
        )


def _source(program: Program, line: int | None) -> tuple[str, ...]:
    lines = program.lines
    return (f"{line} | {lines[line - 1].strip()[:200]}",) if line and line <= len(lines) else ()
