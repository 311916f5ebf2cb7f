"""What its runs show that a judge would reject in a program, even when its logic is right."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from snake_debug.judge.answers import is_noisy
from snake_debug.judge.grading import Outcome
from snake_debug.judge.runner import Runner
from snake_debug.languages.protocol import Blocker
from snake_debug.languages.sources import MARK, line_at
from snake_debug.messages import keyed, msg
from snake_debug.running.build import CompileError
from snake_debug.running.process import Flag

_NOISY_EXAMPLES = 30
_MESSAGES = keyed(
    "blockers.{}",
    ("reads-file", "writes-file", "unflushed-exit", "line-ends", "exit-code", "extra-output"),
)


def blocker(kind: str, line: int | None, **values: object) -> Blocker:
    return Blocker(kind, line, msg(_MESSAGES[kind], **values))


def run_blockers(runner: Runner) -> Iterator[Blocker]:
    """What the runs so far have shown. Extra output has no line yet: see `located_prints`."""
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
    if _noisy_outcomes(runner):
        yield blocker("extra-output", None)


def located_prints(runner: Runner, cancel: Flag) -> list[Blocker]:
    """A blocker for each line that prints more than the answer, found by running a marked copy."""
    if not runner.language.prints:
        return []
    trials = [outcome.trial for outcome in _noisy_outcomes(runner)[:_NOISY_EXAMPLES]]
    lines: dict[int, str] = {}
    copy = runner.language.with_marked_prints(runner.program)
    try:
        with Runner(copy, runner.dialect, cancel) as marked:
            runs = marked.run(trials if marked.pool.has_worker else trials[:3])
    except CompileError:
        return []
    for run in runs:
        _, *pieces = MARK.split(run.output.replace("\n...\n", "\n\x010\x02"))
        start, end = runner.grader.reader.span("".join(pieces[1::2])) or (0, 0)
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
        if is_noisy(outcome.run.output) and runner.grader.number(outcome.run) is not None
    ]
