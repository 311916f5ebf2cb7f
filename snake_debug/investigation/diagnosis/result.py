"""What a diagnosis holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.diagnosis.recognition.hints import hints_text
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.statements import (
    BesideMended,
    Changed,
    Difference,
    DifferenceKind,
    Fact,
    Held,
    MissedCollision,
    Moved,
    OutOfOrder,
    Tested,
    Threw,
)
from snake_debug.messages import Message
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Ending
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering, Puzzle
from snake_debug.snake.game.state import State

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.replay import ProgramReplay
    from snake_debug.programs.trace.steps import Steps

ROLE_ORDER = ("snake", "clock", "direction", "grid", "apples")


class SecondAsRun(NamedTuple):
    """What the program did in one second, in the order in which it did it."""

    second: int
    events: tuple[Changed | Moved, ...]
    tests: tuple[Tested, ...]
    marks: tuple[OutOfOrder, ...] = ()


class WrongSecond(NamedTuple):
    """The part of a divergence that names no line."""

    second: int
    message: Message
    """What differs. Its cells can be `renumbered`."""
    at_latest: bool
    is_answer: bool
    """Whether only the printed number is wrong."""


class Divergence(NamedTuple):
    """The first wrong second, and the line on which it shows. That line need not be at fault."""

    difference: Difference
    shown: Fact | MissedCollision
    values: tuple[Held, ...]
    """What that line read."""
    seconds: tuple[SecondAsRun, ...]
    """The wrong second. Where the head goes astray after a turn, the second before it too."""
    comparison: BesideMended | None = None
    at_latest: bool = False
    """It may have gone wrong before: only the head was compared, or its last move may be the one
    that it took for fatal."""

    @property
    def second(self) -> int:
        return self.difference.second

    @property
    def kind(self) -> DifferenceKind:
        return self.difference.kind

    @property
    def message(self) -> Message:
        return self.difference.message

    @property
    def step(self) -> int:
        return self.shown.at.step

    @property
    def line(self) -> int:
        return self.shown.at.line

    @property
    def cause(self) -> BesideMended | None:
        """Where the run parts from the mended one, if that is before it shows."""
        found = self.comparison
        return found if found and found.at.step < self.step and found.at.line != self.line else None


class Diagnosis(NamedTuple):
    program: Program
    puzzle: Puzzle
    expected: int
    output: str
    """All that the program printed, unescaped; the middle of a flood is left out."""
    answer: int | None
    """The number in `output` that is taken for its answer."""
    ending: Ending
    """Finished, or the crash, syntax error or timeout."""
    recognition: Recognition | None
    divergence: Divergence | None
    replay: ProgramReplay | None
    """The program's game. Its snake can be empty, or off the board."""
    steps: Steps
    """The line-level view, which is there even when nothing is aligned."""
    notes: tuple[Message, ...]
    """What the reader must know: why nothing is aligned, a crash, what was not compared."""
    is_wrong: bool
    """There is a divergence, or the program failed on an input within the judge's limits."""
    is_slow: bool = False
    """The recording ran out of time before it was full: single statements take long."""
    crash: Threw | None = None
    """The statement that ended the run with an error, whether or not it has a second."""
    is_corrected: bool = False
    """Whether the user said how to read the variables."""
    second_alone: WrongSecond | None = None
    """Stands in for a `divergence` whose line is withheld. Ask for `wrong_second`."""

    @property
    def wrong_second(self) -> WrongSecond | None:
        if (found := self.divergence) is None:
            return self.second_alone
        return WrongSecond(found.second, found.message, found.at_latest, found.kind == "answer")

    @property
    def aligned(self) -> bool:
        return self.recognition is not None

    @property
    def traced(self) -> TracedRun:
        roles = self.recognition.roles if self.recognition else {}
        ranked = sorted(roles.items(), key=lambda pair: ROLE_ORDER.index(pair[1]))
        return TracedRun(self.program, self.steps, dict(ranked))

    @property
    def numbering(self) -> Numbering:
        """That of the program's snake, so that sentences agree with its variables."""
        if self.recognition is None:
            return FROM_ONE
        frame = self.recognition.frame
        return Numbering(frame.origin, frame.swapped)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the user may know better which variable is the snake."""
        return not (self.recognition and self.recognition.has_body)

    @property
    def hints_text(self) -> str:
        return hints_text(self.recognition)

    def second_of(self, step: int) -> int:
        """A program that just stops is wrong in the second after its last, at its last lines."""
        divergence, steps = self.divergence, self.steps
        if divergence and divergence.second > steps.last_tick and step >= divergence.step:
            return divergence.second
        if divergence and step == divergence.step:
            return divergence.second
        return steps.tick(step)

    def state_after(self, step: int) -> State | None:
        """The program's game in the middle of a second. None at a second's last step.

        It never runs the program, so it is None too until the step's variables have been loaded.
        """
        second, window = self.steps.tick(step), self.steps.reruns.loaded(step)
        if self.replay is None or window is None or step == self.steps.span(second)[-1]:
            return None
        return self.replay.midway(second, step, window)
