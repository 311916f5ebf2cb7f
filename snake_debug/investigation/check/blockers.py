"""What its runs show that a judge would reject in a program, even when its logic is right."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.investigation.check.prints import noisy_trials
from snake_debug.investigation.check.runner import Runner
from snake_debug.messages import keyed, msg
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running.runs import Problem

_MESSAGES = keyed(
    "blockers.{}",
    ("reads-file", "writes-file", "unflushed-exit", "line-ends", "exit-code", "extra-output"),
)


def blocker(kind: str, line: int | None, **values: object) -> Problem:
    return Problem(kind, line, msg(_MESSAGES[kind], **values))


def run_blockers(runner: Runner) -> Iterator[Problem]:
    """What the runs so far have shown. Extra output has no line yet: see `located_prints`."""
    yield from runner.pool.build.blockers
    outcomes = runner.results()
    remarks: dict[str, dict[int | None, None]] = {}
    for _, run in outcomes:
        for kind, line in run.remarks if run.errors else ():
            remarks.setdefault(kind, {})[line] = None

    def file_lines(kind: str, writes: bool) -> Sequence[int | None]:
        opened = [use.line for use in runner.pool.build.file_uses if use.writes == writes]
        return [*remarks.get(kind, opened)] or [None]

    if runner.pool.input_mode.as_file:
        yield from (blocker("reads-file", line) for line in file_lines("reads-file", False))
    if "writes-file" in remarks or "answer-in-file" in remarks:
        yield from (blocker("writes-file", line) for line in file_lines("writes-file", True))
    yield from (blocker("unflushed-exit", line) for line in remarks.get("unflushed-exit", ()))
    if runner.pool.input_mode.windows_line_ends:
        source = runner.program.source
        yield blocker("line-ends", line_at(source, source.index("\\r")))
    if code := next((run.code for _, run in outcomes if run.status == "ok" and run.code), 0):
        possible = runner.language.exit_lines(runner.program)
        for line in remarks.get("exit-code") or [possible[0] if len(possible) == 1 else None]:
            yield blocker("exit-code", line, code=code)
    if noisy_trials(runner):
        yield blocker("extra-output", None)
