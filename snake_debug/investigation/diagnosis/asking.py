"""Answers a user's watches and conditions on a Snake program, second by second."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from snake_debug.investigation.diagnosis.passes import likely_loops, marked_run
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.messages import msg
from snake_debug.programs.expressions.answers import Answers
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.loops import pass_starts
from snake_debug.programs.trace.values import Value
from snake_debug.snake.game.conditions.condition import judge_columns
from snake_debug.snake.game.recording import Recording

T = TypeVar("T")


def answer(
    diagnosis: Diagnosis,
    judge: Recording,
    questions: Questions,
    keep: Callable[[Value], T],
    cancel: Flag | None = None,
    only_hits: bool = False,
) -> Answers[T]:
    """For each second of the longer game. Runs the program again, and raises Cancelled.

    Without a proven reading its seconds are unknown, so passes of its main loop stand in for them.
    """
    program, steps = diagnosis.program, diagnosis.steps
    needs_loop = not diagnosis.aligned and any(one.names for one in questions.expressions)
    loop = next(iter(likely_loops(program, steps.trace)), None) if needs_loop else None
    if loop:
        marks = marked_run(steps.trace, steps.reruns, loop, (), cancel).marks
        steps = steps.with_ticks([0, *pass_starts(steps.trace, marks, loop)])
    count = max(judge.last_second, steps.last_tick) + 1
    rules, columns = language_of(program).arithmetic, judge_columns(judge)
    answers = Answers(questions, steps, count, rules, keep, columns, cancel, only_hits)
    if loop:
        answers.notes.insert(0, program.placed(msg("asking.by_passes", line=loop.line)))
    return answers
