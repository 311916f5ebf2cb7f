"""The lines of a report that every problem shares: the verdict, the fault and the blockers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from snake_debug.messages import Message, msg, plain, tr
from snake_debug.output.text.lines import LineKind, ReportLine, prose, spaced
from snake_debug.programs.judging.outcomes import T
from snake_debug.programs.judging.report import UNDEFINED, Report
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault, Objection


def verdict_line(
    report: Report[T], program: Program, words: Message, if_blocked: Message
) -> ReportLine:
    """`words` are the problem's for the verdict, and `if_blocked` for an AC with a blocker."""
    kind: LineKind
    if report.verdict is None:
        kind = "heading"
    elif report.verdict != "AC":
        kind = "rejected"
    elif report.accepted:
        kind = "accepted"
    else:
        kind = "blocked"
        words = msg("check.AC_undefined", cases=report.cases) if report.undefined_on else if_blocked
    return prose(f"{plain(program.name)}: {words}", kind)


def fault_lines(report: Report[T], program: Program) -> list[ReportLine]:
    """The compile error, the undefined behaviour or the crash, if there is one."""
    if report.fault is None:
        return []
    if report.undefined_on:
        return headed_fault(report.fault, program, "check.undefined_at", "check.undefined")
    if report.verdict == "CE":
        return headed_fault(report.fault, program, "check.compile_error_at", "check.compile_error")
    return headed_fault(report.fault, program, "check.crash_at", "check.crash")


def headed_fault(
    fault: Fault, program: Program, key_with_line: str, key_without_line: str
) -> list[ReportLine]:
    heading = msg(key_with_line, line=fault.line) if fault.line else msg(key_without_line)
    lines = [prose(program.placed(heading), "fault")]
    # Compilers quote the line themselves.
    if fault.line and program.line(fault.line).strip() not in fault.words:
        lines.append(source_line(program, fault.line))
    lines += map(_quoted, fault.words.splitlines())
    if fault.explanation:
        lines.append(prose(fault.explanation, indent=2))
    return lines


def blocker_lines(report: Report[T], program: Program) -> list[ReportLine]:
    """The blockers and then the warnings. Undefined behaviour is left to `fault_lines`."""
    blockers = list(_objections((one for one in report.blockers if one.kind != UNDEFINED), program))
    if blockers and report.verdict and (report.verdict != "AC" or report.undefined_on):
        blockers.insert(0, prose(tr("check_command.also_rejected"), "heading"))
    warnings = list(_objections(report.warnings, program))
    if warnings:
        warnings.insert(0, prose(tr("check.warnings"), "heading"))
    return spaced([blockers, warnings])


def source_line(program: Program, line: int) -> ReportLine:
    return _quoted(f"{program.place(line)} | {program.line(line).strip()[:200]}")


def _objections(objections: Iterable[Objection], program: Program) -> Iterator[ReportLine]:
    for _, line, message in objections:
        said = msg("check.blocker_at", line=line, problem=message) if line else message
        yield prose(program.placed(said), "blocker")
        if line:
            yield source_line(program, line)


def _quoted(text: str) -> ReportLine:
    return ReportLine(f"  {plain(text.expandtabs(4))}", "code")
