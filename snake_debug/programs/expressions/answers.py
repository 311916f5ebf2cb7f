"""The values of watches, and where conditions hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from snake_debug.messages import Message, msg
from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.expressions.compiler import Expression
from snake_debug.programs.expressions.evaluating import Asked, evaluate
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import GONE, UNKNOWN, Value

T = TypeVar("T")


class Answers(Generic[T]):
    """The answers to some questions on one run. Making them runs the program again.

    A watch's value in a tick is that after the tick's last step at which its variables exist.
    `keep` makes of each value what is wanted of it, such as its text. With `only_hits`, it is
    called only in the ticks in which the condition holds. `problem` is that of `Moments`.
    """

    def __init__(
        self,
        questions: Questions,
        steps: Steps,
        tick_count: int,
        arithmetic: Arithmetic,
        keep: Callable[[Value], T],
        problem: Any = None,
        cancel: Flag | None = None,
        only_hits: bool = False,
    ) -> None:
        self.questions, self.steps, self.tick_count = questions, steps, tick_count
        self.notes: list[Message] = []
        """What would otherwise pass for an answer: an empty column, or no hit."""
        self._cancel = cancel
        watches, condition, line_conditions = questions
        asked = [Asked(one) for one in (*watches, condition) if one]
        asked += [Asked(one, line) for line, one in line_conditions]
        series = evaluate(asked, steps, tick_count, arithmetic, problem, cancel)
        found = dict(zip(asked, series, strict=True))

        self.hit_steps: Mapping[int, int | None] = {}
        """For each tick in which the condition holds, the step after which it was tested."""
        if condition:
            ats, truths = found[Asked(condition)]
            holding = self._kept(condition, truths, lambda truth: truth is True)
            self.hit_steps = {tick: ats[tick] for tick, holds in enumerate(holding) if holds}
        self.hits = list(self.hit_steps)
        wanted = self.hit_steps if only_hits and condition else None
        self.columns: Sequence[Sequence[T]] = [
            self._kept(watch, values, keep, wanted)
            for watch, (_, values) in zip(watches, series, strict=False)
        ]
        """For each watch, an item for each tick or, with `only_hits`, for each hit."""
        self.line_hits: dict[int, list[int]] = {}
        """By line, the steps at which its condition holds."""
        for line, test in line_conditions:
            ats, truths = found[Asked(test, line)]
            holding = self._kept(test, truths, lambda truth: truth is True)
            pairs = zip(ats, holding, strict=True)
            self.line_hits[line] = [at for at, holds in pairs if holds and at is not None]

    def _kept(
        self,
        expression: Expression,
        values: Iterable[Value],
        keep: Callable[[Value], Any],
        ticks: Mapping[int, object] | None = None,
    ) -> list[Any]:
        kept: list[Any] = []
        exists, unknown = False, 0
        last: tuple[Value, Any] | None = None
        for tick, value in enumerate(values):
            if self._cancel and self._cancel.is_set():
                raise Cancelled
            exists = exists or value is not GONE
            unknown += value is UNKNOWN
            if ticks is None or tick in ticks:
                if last is None or last[0] is not value:
                    last = value, keep(value)
                kept.append(last[1])
        if not exists:
            self.notes.append(msg("asking.never_exists", text=expression.text))
        elif unknown:
            self.notes.append(msg("asking.unknown", text=expression.text, count=unknown))
        return kept
