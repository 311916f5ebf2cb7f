"""The JSON of `check` and `diff`. docs/commands.md is its contract."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from snake_debug.investigation.findings import Findings, findings
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import Message
from snake_debug.programs.judging.outcomes import Result, T
from snake_debug.programs.judging.report import Report
from snake_debug.programs.running.program import Program
from snake_debug.snake.game.slips.catalogue import bare_id

if TYPE_CHECKING:
    from snake_debug.investigation.check.report import SnakeReport
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.repair.result import FixResult

_SAMPLE_NAMES = {"baekjoon": "sample", "codetree": "codetree"}


def report_json(
    report: Report[T], program: Program, sample_names: Iterable[str], notes: Iterable[Message]
) -> dict[str, Any]:
    """Every field of `check`. Those that only Snake fills are empty or null."""
    example, fault = report.counterexample, report.fault
    return {
        "program": program.word,
        "verdict": report.verdict,
        "cases": report.cases,
        "blockers": [{"kind": kind, "line": line} for kind, line, _ in report.blockers],
        "warnings": [{"kind": kind, "line": line} for kind, line, _ in report.warnings],
        "samples": [
            {"name": name, **_outputs(sample), "verdict": sample.verdict}
            for name, sample in zip(sample_names, report.samples, strict=True)
        ],
        "heaviest": None,
        "undefined_on": report.undefined_on.text if report.undefined_on else None,
        "counterexample": {"input": example.trial.text, **_outputs(example)} if example else None,
        "slips": [],
        "alternatives": [],
        "error": {"line": fault.line, "message": fault.words} if fault else None,
        "other_crash": None,
        "skipped": [trial.text for trial in report.skipped],
        "notes": [str(program.placed(note)) for note in notes],
        "divergence": None,
        "suspect": None,
        "fix": None,
        "partial_fix": None,
    }


def check_json(snapshot: Snapshot) -> dict[str, Any]:
    told = findings(snapshot)
    report = told.report
    assert report
    names = [
        f"{_SAMPLE_NAMES[sample.trial.puzzle.dialect]}-{number}"
        for number, sample in enumerate(report.samples, 1)
    ]
    fields = report_json(report, told.program, names, told.notes)
    fields |= _slips(report)
    if report.demand:
        fields["heaviest"] = report.demand._asdict()
        del fields["heaviest"]["is_for_language"]
    if report.other_crash:
        puzzle, fault = report.other_crash
        fields["other_crash"] = {"line": fault.line, "message": fault.words, "input": puzzle.text()}
    if told.diagnosis:
        fields["divergence"] = _divergence(told.diagnosis)
    fields["suspect"] = _suspect(told)
    return with_cells(fields | _edit(told.fix, told.program), told.program)


def diff_json(snapshot: Snapshot) -> dict[str, Any]:
    told = findings(snapshot)
    diagnosis = told.diagnosis
    assert diagnosis
    report, search = (told.report, told.fix) if diagnosis.is_wrong else (None, None)
    found = {
        "aligned": diagnosis.aligned,
        "expected": diagnosis.expected,
        "output": diagnosis.output,
        "divergence": _divergence(diagnosis),
        "suspect": _suspect(told) if diagnosis.is_wrong else None,
        **_slips(report),
        "ending": diagnosis.ending.kind,
        "recognised": diagnosis.hints_text or None,
    }
    return with_cells(found | _edit(search, told.program), diagnosis.program)


def with_cells(fields: dict[str, Any], program: Program) -> dict[str, Any]:
    """In a notebook each `line` counts within its cell, and gets a `cell` beside it."""

    def placed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(placed, value))
        return with_cells(value, program) if isinstance(value, dict) else value

    if not program.has_cells:
        return fields
    place = program.place(fields["line"])._asdict() if fields.get("line") else {}
    return {name: placed(value) for name, value in fields.items()} | place


def _outputs(result: Result[T]) -> dict[str, Any]:
    return {"expected": result.trial.expected, "output": result.run.output}


def _divergence(diagnosis: Diagnosis) -> dict[str, Any] | None:
    wrong, found = diagnosis.wrong_second, diagnosis.divergence
    if wrong is None:
        return None
    cause = found.cause.at if found and found.cause else None
    return {
        "second": wrong.second,
        "line": found.line if found else None,
        "cause": {"second": cause.second, "line": cause.line} if cause else None,
        "at_latest": wrong.at_latest,
    }


def _slips(report: SnakeReport | None) -> dict[str, Any]:
    sets = (report.slips, *report.alternatives) if report else [()]
    first, *others = (list(map(bare_id, slips)) for slips in sets)
    return {"slips": first, "alternatives": others}


def _edit(search: FixResult | None, program: Program) -> dict[str, Any]:
    fields: dict[str, Any] = dict.fromkeys(("fix", "partial_fix", "no_fix"))
    if search is None:
        return fields
    if not search.fix:
        why = filter(None, (search.message, search.note))
        fields["no_fix"] = " ".join(str(program.placed(part)) for part in why)
    for name, fix in (("fix", search.fix), ("partial_fix", search.partial)):
        if fix:
            fields[name] = {"line": fix.line, "source": fix.source}
    return fields


def _suspect(told: Findings) -> dict[str, Any] | None:
    if (suspect := told.suspect) is None:
        return None
    return {"line": suspect.line, "proven": suspect.is_proven, "missing": suspect.is_missing}
