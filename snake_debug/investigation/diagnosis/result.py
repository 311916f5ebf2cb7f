"""What a diagnosis holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from snake_debug.investigation.diagnosis.recognition.hints import hints_text
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.messages import Message
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Ending
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.snake.game.puzzle import FROM_ONE, Cell, Numbering, Puzzle, cell_text
from snake_debug.snake.game.state import Replay

if TYPE_CHECKING:
    from snake_debug.programs.trace.steps import Steps

ROLE_ORDER = ("snake", "clock", "direction", "grid", "apples")

DivergenceKind = Literal[
    "head",  # the head went to another cell
    "still",  # the second passed and the snake did not move
    "long",
    "short",
    "body",  # the right head and length, but other cells
    "missed-wall",
    "missed-body",
    "missed-end",  # Codetree: moved on after the last command
    "ended",  # a collision that is none, or a loop that just stops
    "crash",
    "endless",
    "answer",  # the games agree, and the printed number is wrong or missing
]

ShownValues = tuple[tuple[str, str], ...]
"""The few (expression, value) texts that matter, as a line found them. Safe to show."""


class CellName(NamedTuple):
    """A cell in a message, which `renumbered` can write in another way."""

    cell: Cell

    def __str__(self) -> str:
        return cell_text(self.cell)


def renumbered(numbering: Numbering, message: Message) -> str:
    values = {
        name: cell_text(value.cell, numbering) if isinstance(value, CellName) else value
        for name, value in message.values.items()
    }
    return str(message._replace(values=values))


class Cause(NamedTuple):
    """An earlier moment at which a direction, an apple or a grid cell was already wrong."""

    second: int
    line: int
    step: int
    message: Message
    values: ShownValues = ()


class Divergence(NamedTuple):
    second: int
    line: int
    step: int
    kind: DivergenceKind
    message: Message
    """What differs."""
    why: Message
    """What this line did. A condition that it quotes is its `test`."""
    values: ShownValues
    cause: Cause | None = None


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
    replay: Replay | None
    """The program's game. Its snake can be empty, or off the board."""
    steps: Steps
    """The line-level view, which is there even when nothing is aligned."""
    notes: tuple[Message, ...]
    """What the reader must know: why nothing is aligned, a crash, what was not compared."""
    is_wrong: bool
    """There is a divergence, or the program failed on an input within the judge's limits."""
    is_slow: bool = False
    """The recording ran out of time before it was full: single statements take long."""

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
        frame = self.recognition.snake.frame
        return Numbering(frame.origin, frame.swapped)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the user may know better which variable is the snake."""
        found = self.recognition
        return not (found and found.proven and found.snake.shape != "head")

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
