"""What a real judge would reject in a program, even when its logic is right."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from snake_debug.messages import keyed, msg
from snake_debug.programs.judging.judge import Judge
from snake_debug.programs.judging.outcomes import T
from snake_debug.programs.languages.sources import line_at
from snake_debug.programs.running.runs import Objection

_MESSAGES = keyed(
    "blockers.{}", ("reads-file", "writes-file", "unflushed-exit", "line-ends", "exit-code")
)


def run_blockers(judge: Judge[T]) -> Iterator[Objection]:
    """Those that the build and the runs so far have shown. The source's are the language's."""
    pool, program = judge.pool, judge.program
    yield from pool.build.blockers

    # What a worker showed counts only while the worker is trusted.
    runs = [run for _, run in judge.history() if run.is_decisive or pool.has_worker]
    lines_of: dict[str, list[int | None]] = defaultdict(list)
    for kind, line in dict.fromkeys(remark for run in runs for remark in run.remarks):
        lines_of[kind].append(line)

    def file_lines(kind: str, writes: bool) -> Sequence[int | None]:
        opened = [use.line for use in pool.build.file_uses if use.writes == writes]
        return lines_of[kind] or opened or [None]

    if pool.input_mode.as_file:
        for line in file_lines("reads-file", writes=False):
            yield _blocker("reads-file", line)
    if lines_of["writes-file"] or lines_of["answer-in-file"]:
        for line in file_lines("writes-file", writes=True):
            yield _blocker("writes-file", line)
    for line in lines_of["unflushed-exit"]:
        yield _blocker("unflushed-exit", line)
    if pool.input_mode.windows_line_ends:
        yield _blocker("line-ends", line_at(program.source, program.source.index("\\r")))

    code = next((run.code for run in runs if run.status == "ok" and run.code), 0)
    if code:
        possible = judge.language.exit_lines(program)
        only_line = possible[0] if len(possible) == 1 else None
        for line in lines_of["exit-code"] or [only_line]:
            yield _blocker("exit-code", line, code=code)


def _blocker(kind: str, line: int | None, **values: object) -> Objection:
    return Objection(kind, line, msg(_MESSAGES[kind], **values))
