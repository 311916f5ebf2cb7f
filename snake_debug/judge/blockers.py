"""What a judge would reject in a program even when its logic is right, each with its line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from snake_debug.judge.answers import is_noisy
from snake_debug.judge.report import Blocker
from snake_debug.judge.runner import Outcome, Runner
from snake_debug.judge.sources import (
    MARK,
    code_only,
    java_layout,
    line_at,
    source_of,
    with_marked_prints,
)
from snake_debug.judge.toolchains import CompileError
from snake_debug.messages import msg
from snake_debug.running.process import Flag
from snake_debug.running.program import Program

_NOISY_EXAMPLES = 30
_CODING = re.compile(r"\s*#.*coding[:=]")
_NONZERO_EXIT = re.compile(r"\bexit\s*\(\s*[^0\s)]|\bexitCode\s*=")
_NONZERO_RETURN = re.compile(r"\breturn\s*\(?\s*[^0\s;(]")


def blocker(kind: str, line: int | None, **values: object) -> Blocker:
    return Blocker(kind, line, msg(f"blockers.{kind.replace('-', '_')}", **values))


def source_blockers(program: Program) -> Iterator[Blocker]:
    if program.language == "python" and not program.encoding.startswith("utf-8"):
        if not any(_CODING.match(line) for line in program.lines[:2]):
            numbered = enumerate(program.lines, 1)
            yield blocker("encoding", next((n for n, line in numbered if not line.isascii()), 1))
    elif program.language == "java":
        layout = java_layout(source_of(program))
        if layout.package:
            yield blocker("java-package", layout.package_line)
        if layout.main_class != "Main":
            yield blocker("java-class-name", layout.main_line, name=layout.main_class)
        elif layout.public_type not in (None, "Main"):
            yield blocker("java-class-name", layout.public_line, name=layout.public_type)


def run_blockers(runner: Runner) -> Iterator[Blocker]:
    """What the runs so far have shown. Extra output has no line yet: see `located_prints`."""
    outcomes = runner.results()
    remarks: dict[str, dict[int | None, None]] = {}
    for _, run in outcomes:
        for kind, line in run.remarks if run.errors else ():
            remarks.setdefault(kind, {})[line] = None

    def file_lines(kind: str, writes: bool) -> Sequence[int | None]:
        opened = [use.line for use in runner.build.file_uses if use.writes == writes]
        return [*remarks.get(kind, opened)] or [None]

    if runner.input_mode.as_file:
        yield from (blocker("reads-file", line) for line in file_lines("reads-file", False))
    if "writes-file" in remarks or "answer-in-file" in remarks:
        yield from (blocker("writes-file", line) for line in file_lines("writes-file", True))
    yield from (blocker("unflushed-exit", line) for line in remarks.get("unflushed-exit", ()))
    if runner.input_mode.windows_line_ends:
        yield blocker(
            "line-ends", line_at(source := source_of(runner.program), source.index("\\r"))
        )
    if code := next((run.code for _, run in outcomes if run.status == "ok" and run.code), 0):
        for line in remarks.get("exit-code") or [_exit_line(runner.program)]:
            yield blocker("exit-code", line, code=code)
    if _noisy_outcomes(runner):
        yield blocker("extra-output", None)


def located_prints(runner: Runner, cancel: Flag) -> list[Blocker]:
    """A blocker for each line that prints more than the answer, found by running a marked copy."""
    if runner.program.language == "command":
        return []
    trials = [outcome.trial for outcome in _noisy_outcomes(runner)[:_NOISY_EXAMPLES]]
    lines: dict[int, str] = {}
    try:
        with Runner(with_marked_prints(runner.program), runner.dialect, cancel) as marked:
            runs = marked.run(trials if marked.has_worker else trials[:3])
    except CompileError:
        return []
    for run in runs:
        _, *pieces = MARK.split(run.output.replace("\n...\n", "\n\x010\x02"))
        start, end = runner.reader.span("".join(pieces[1::2])) or (0, 0)
        for line, text in zip(map(int, pieces[::2]), pieces[1::2], strict=True):
            extra = text[: max(start, 0)] + text[max(end, 0) :]
            start, end = start - len(text), end - len(text)
            if line and extra.strip():
                lines.setdefault(line, extra.strip().splitlines()[0][:40])
    return [
        Blocker("extra-output", line, msg("blockers.extra_output_line", text=text))
        for line, text in sorted(lines.items())
    ]


def _noisy_outcomes(runner: Runner) -> list[Outcome]:
    """Runs that printed an answer and more."""
    return [
        outcome
        for outcome in runner.results()
        if is_noisy(outcome.run.output) and runner.number(outcome.run) is not None
    ]


def _exit_line(program: Program) -> int | None:
    """The only line that can be what sets the exit code, if there is only one."""
    code = code_only(source_of(program), program.language)
    found = list(_NONZERO_EXIT.finditer(code))
    if program.language in ("cpp", "c") and (main := re.search(r"\bmain\s*\(", code)):
        found += _NONZERO_RETURN.finditer(code, main.end())
    return line_at(code, found[0].start()) if len(found) == 1 else None
