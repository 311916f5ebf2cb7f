"""The JSON of `check` and `diff`. docs/commands.md is its contract."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from snake_debug.investigation.pipeline import Snapshot
from snake_debug.programs.running.program import Program
from snake_debug.snake.game.slips.catalogue import bare_id

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis


def check_json(snapshot: Snapshot) -> dict[str, Any]:
    report = snapshot.report
    assert report
    example, fault, search = report.counterexample, report.fault, snapshot.revealed_fix
    fix, part = (search.fix, search.partial) if search else (None, None)
    suspect, crash = snapshot.suspect, report.other_crash
    found = {
        "program": snapshot.program.word,
        "verdict": report.verdict,
        "cases": report.cases,
        "blockers": [{"kind": kind, "line": line} for kind, line, _ in report.blockers],
        "warnings": [{"kind": kind, "line": line} for kind, line, _ in report.warnings],
        "samples": [
            {"name": name, "expected": expected, "output": output, "verdict": verdict}
            for name, expected, output, _, verdict in report.samples
        ],
        "heaviest": report.demand and report.demand._asdict(),
        "undefined_on": report.undefined_on and report.undefined_on.text(),
        "counterexample": example
        and {
            "input": example.puzzle.text(),
            "expected": example.expected,
            "output": example.output,
        },
        "slips": list(map(bare_id, report.slips)),
        "alternatives": [list(map(bare_id, slips)) for slips in report.alternatives],
        "error": fault and {"line": fault.line, "message": fault.words},
        "other_crash": crash
        and {"line": crash.fault.line, "message": crash.fault.words, "input": crash.puzzle.text()},
        "skipped": [puzzle.text() for puzzle in report.skipped],
        "notes": [str(snapshot.program.placed(note)) for note in snapshot.notes],
        "divergence": snapshot.diagnosis and _divergence(snapshot.diagnosis),
        "suspect": suspect and {"line": suspect.line, "proven": suspect.is_proven},
        "fix": {"line": fix.line, "source": fix.source} if fix else None,
        "partial_fix": {"line": part.line, "source": part.source} if part else None,
    }
    return with_cells(found, snapshot.program)


def diff_json(diagnosis: Diagnosis) -> dict[str, Any]:
    found = {
        "aligned": diagnosis.aligned,
        "expected": diagnosis.expected,
        "output": diagnosis.output,
        "divergence": _divergence(diagnosis),
        "ending": diagnosis.ending.kind,
        "recognised": diagnosis.hints_text or None,
    }
    return with_cells(found, diagnosis.program)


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


def _divergence(diagnosis: Diagnosis) -> dict[str, Any] | None:
    found = diagnosis.divergence
    if found is None:
        return None
    cause = found.cause and {"second": found.cause.second, "line": found.cause.line}
    return {"second": found.second, "line": found.line, "cause": cause}
