"""The second in which the games diverge, and what differs in it."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from snake_debug.investigation.diagnosis.divergence.alignment import Alignment, Mismatch
from snake_debug.investigation.diagnosis.divergence.detail import Detail
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.result import CellName
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import Value, text
from snake_debug.snake.game.puzzle import Cell

_STEPS_LOOKED_AT = 60_000
_VALUE_WIDTH = 20
_AT_TARGET = keyed(
    "divergence.{}", ("endless", "still", "missed-wall", "missed-body", "missed-end")
)


class SnakeChange(NamedTuple):
    step: int
    added: set[Cell]
    removed: set[Cell]


def about_test(key: str, decision: Decision, **values: object) -> Message:
    """A sentence that quotes a condition and says how it came out."""
    assert decision.condition
    outcome = msg("divergence.true" if decision.value else "divergence.false")
    return msg(key, test=decision.condition.text, outcome=outcome, **values)


class WrongSecond:
    def __init__(self, alignment: Alignment, steps: Steps, mismatch: Mismatch) -> None:
        self.alignment, self.steps, self.second, self.kind = alignment, steps, *mismatch
        self.span = steps.span(mismatch.second)[:_STEPS_LOOKED_AT]
        self.judged = alignment.judge[mismatch.second]
        self.target: Cell = self.judged.hit or self.judged.head
        """Where the judge's head goes."""

    @cached_property
    def detail(self) -> Detail:
        return self.alignment.detail(self.span)

    @cached_property
    def changes(self) -> list[SnakeChange]:
        reader, found = self.detail.reader, []
        before = reader.after(self.span.start - 1) or ()
        for step in reader.changes(self.span):
            if (after := reader.after(step)) is not None and after != before:
                # A snake that is passed to a function changes in the statement that calls it.
                is_argument = self.alignment.trace.site(step).kind == "entry"
                statement = self.detail.flow.statement(step - is_argument)
                found.append(SnakeChange(statement, {*after} - {*before}, {*before} - {*after}))
                before = after
        return found

    def text(self, value: Value) -> str:
        return text(value, _VALUE_WIDTH, self.steps.spelling)

    def arrival(self) -> tuple[int, Cell] | None:
        """The step that gave the snake a new cell in this second, and the cell."""
        old = set(self.alignment.movement.snakes[self.second - 1])
        return next(((step, min(new - old)) for step, new, _ in self.changes if new - old), None)

    def difference(self, answer: int | None) -> Message:
        alignment, kind, second = self.alignment, self.kind, self.second
        target, expected = CellName(self.target), alignment.judge.last_second
        if kind == "answer":
            if answer is None:
                return msg("divergence.no_answer", expected=expected)
            is_short = answer == expected - 1 and self.judged.hit
            key = "divergence.answer_short" if is_short else "divergence.answer"
            return msg(key, answer=answer, expected=expected)
        if kind == "crash":
            return msg("divergence.crash", error=alignment.trace.ending.error)
        if kind == "ended":
            return self._early_end()
        if kind in _AT_TARGET:
            return msg(_AT_TARGET[kind], cell=target)
        theirs, before = alignment.movement.snakes[second], alignment.movement.snakes[second - 1]
        ours = self.judged.snake
        if kind == "head":
            head = next((cell for cell in reversed(theirs) if cell not in before), theirs[-1])
            return msg("divergence.head", theirs=CellName(head), ours=target)
        if kind != "body":
            key = "divergence.long" if kind == "long" else "divergence.short"
            return msg(key, theirs=len(set(theirs)), ours=len(ours))
        extra, missing = (min(set(a) - set(b)) for a, b in ((theirs, ours), (ours, theirs)))
        return msg("divergence.body", theirs=CellName(extra), ours=CellName(missing))

    def _early_end(self) -> Message:
        game_over, target = self.alignment.game_over, CellName(self.target)
        assert game_over
        # A program that tests before it moves aims at its own head, and goes nowhere.
        head = self.alignment.judge.head(self.second - 1)
        if (aim := self.alignment.last_aim) and aim not in (self.target, head):
            return msg("divergence.ends_elsewhere", theirs=CellName(aim), ours=target)
        if game_over.collided and not self.judged.hit:
            return msg("divergence.ends_early", cell=target)
        expected = self.alignment.judge.last_second
        return msg("divergence.stopped", second=self.second - 1, expected=expected)
