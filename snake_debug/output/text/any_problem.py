"""The findings as lines and as JSON. They name no line but a crash's or a compile error's."""

from __future__ import annotations

from typing import Any

from snake_debug.investigation.any_problem.examples import MOST_BYTES
from snake_debug.investigation.any_problem.result import Findings, Tried
from snake_debug.investigation.any_problem.running import LIMITS
from snake_debug.messages import Message, keyed, msg, plain, tr
from snake_debug.output.text.as_json import with_cells
from snake_debug.output.text.check import fault_lines
from snake_debug.output.text.lines import LineKind, ReportLine, input_lines, prose, spaced
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import MEGABYTE

_VERDICTS = keyed("any.{}", ("AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"))
_OUTCOMES = keyed("any.outcome_{}", ("AC", "RE", "TLE", "MLE", "OLE"))
_TOKEN_LENGTH = 40
_OUTPUT_LINES = 8
_LISTED = 12


def verdict_line(findings: Findings) -> ReportLine:
    verdict = findings.verdict
    words = tr(_VERDICTS[verdict] if verdict else "any.unjudged", count=findings.compared)
    kind: LineKind = "accepted" if verdict == "AC" else "rejected" if verdict else "heading"
    return prose(f"{plain(findings.program.name)}: {words}", kind)


def outcome(tried: Tried) -> Message:
    """Of one input."""
    verdict, found = tried.verdict, tried.mismatch
    if verdict is None:
        return msg("any.outcome_unknown")
    if verdict != "WA" or found is None:
        limits = {"seconds": round(LIMITS.seconds), "memory": LIMITS.memory // MEGABYTE}
        return msg(_OUTCOMES[verdict], most=MOST_BYTES >> 20, **limits)
    number, expected, printed = found
    key = "any.token_extra" if not expected else "any.token" if printed else "any.token_missing"
    return msg(key, number=number, expected=_short(expected), printed=_short(printed))


def remarks(findings: Findings) -> list[Message]:
    unjudged = sum(one.verdict is None for one in findings.given)
    counted = {"any.right_failed": findings.skipped_count, "any.not_compared": unjudged}
    notes = [msg(key, count=count) for key, count in counted.items() if count]
    hunt = findings.hunt
    if hunt and hunt.failure and hunt.failure is findings.failure:
        notes.insert(0, msg("any.smallest", count=hunt.generated))
    if findings.verdict == "AC" and language_of(findings.program).has_undefined_behaviour:
        notes.append(msg("any.undefined_unchecked"))
    return [*notes, *findings.notes]


def findings_lines(findings: Findings, with_input: bool = True) -> list[ReportLine]:
    """The verdict is the first line."""
    given = findings.given
    listed = given if len(given) <= _LISTED else [one for one in given if one.fails][:_LISTED]
    results = ", ".join(f"{plain(one.example.name)} {one.verdict or '-'}" for one in listed)
    blocks = [[verdict_line(findings), *([prose(results)] if len(given) > 1 and results else [])]]
    if shown := findings.failure or (given[0] if len(given) == 1 else None):
        blocks.append([prose(f"{plain(shown.example.name)}: {outcome(shown)}", "heading")])
        blocks.append(input_lines(shown.example.text) if with_input and shown.fails else [])
        blocks += _outputs(shown)
    if fault := findings.fault:
        blocks.append(
            fault_lines(fault, "CE" if findings.compile_error else "RE", findings.program)
        )
    return spaced([*blocks, *([prose(note, "note")] for note in remarks(findings))])


def findings_json(findings: Findings) -> dict[str, Any]:
    """With every field of Snake's `check`, so that one script reads both."""
    failure, fault = findings.failure, findings.fault
    fields = {
        "program": findings.program.word,
        "verdict": findings.verdict,
        "cases": findings.compared,
        "samples": [
            {
                "name": one.example.name,
                "expected": one.example.expected,
                "output": one.run.output,
                "verdict": one.verdict,
            }
            for one in findings.given
        ],
        "counterexample": failure
        and {
            "input": failure.example.text,
            "expected": failure.example.expected,
            "output": failure.run.output,
        },
        "error": fault and {"line": fault.line, "message": fault.words},
        "suspect": {"line": fault.line, "proven": False} if fault and fault.line else None,
        "skipped": [example.text for example in findings.skipped],
        "right_failed": findings.skipped_count,
        "generated": findings.hunt.generated if findings.hunt else 0,
        "notes": list(map(str, remarks(findings))),
    }
    lists = ("blockers", "warnings", "slips", "alternatives")
    absent = ("heaviest", "undefined_on", "other_crash", "divergence", "fix", "partial_fix")
    return (
        with_cells(fields, findings.program) | {name: [] for name in lists} | dict.fromkeys(absent)
    )


def one_input_json(findings: Findings) -> dict[str, Any]:
    """With every field of Snake's `diff`."""
    tried = findings.given[0] if findings.given else None
    endings = {"ok": "finished", "flood": "timeout"}
    status = tried.run.status if tried else "syntax"
    return {
        "aligned": False,
        "expected": tried and tried.example.expected,
        "output": tried.run.output if tried else "",
        "divergence": None,
        "ending": endings.get(status, status),
        "recognised": None,
        "verdict": findings.verdict,
        "error": findings_json(findings)["error"],
    }


def _outputs(tried: Tried) -> list[list[ReportLine]]:
    if tried.verdict == "AC" or tried.run.ran_away:
        return []
    token = tried.mismatch.number if tried.mismatch else 1
    texts = {"any.expected": tried.example.expected, "output.title": tried.run.output}
    return [_excerpt(tr(key), text, token) for key, text in texts.items() if text and text.strip()]


def _excerpt(heading: str, text: str, token: int) -> list[ReportLine]:
    """The lines around the one that holds this token."""
    lines, at = text.rstrip().splitlines(), 0
    while at < len(lines) - 1 and (token := token - len(lines[at].split())) > 0:
        at += 1
    first = max(min(at - _OUTPUT_LINES // 2, len(lines) - _OUTPUT_LINES), 0)
    shown = lines[first : first + _OUTPUT_LINES]
    if len(shown) < len(lines):
        heading = tr(
            "any.part", heading=heading, first=first + 1, last=first + len(shown), count=len(lines)
        )
    quoted = (
        ReportLine(f"  {plain(line[:200])}{'...' * bool(line[200:])}", "code") for line in shown
    )
    return [prose(heading, "heading"), *quoted]


def _short(token: str | None) -> str:
    text = token or ""
    return text if len(text) <= _TOKEN_LENGTH else text[: _TOKEN_LENGTH - 3] + "..."
