"""All that a diagnosis can say.

A statement is a fact of the recording, a comparison with the mended program, or the result of an
experiment. Its fields are its evidence, and its sentence is made from them alone: none takes a
message, so nothing can be said without the run that shows it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, get_args

from snake_debug.investigation.diagnosis.recognition.reader import Snake
from snake_debug.investigation.diagnosis.recognition.roles import CollisionTest, Proof
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.trace.operands import Outside
from snake_debug.snake.game.narration import direction_name
from snake_debug.snake.game.puzzle import Cell, Direction, Numbering, cell_text

DifferenceKind = Literal[
    "head",  # the head went to another cell
    "still",  # the second passed and the snake did not move
    "long",
    "short",
    "body",  # the right head and length, but other cells
    "missed-wall",
    "missed-body",
    "missed-end",  # Codetree: moved on after the last command
    "ended",  # the program's game is over, and the judge's is not
    "crash",
    "endless",
    "answer",  # every move agrees, and the printed number is wrong or missing
]
Doing = Literal["clock", "aim", "head", "tail", "turn"]
Milestone = Literal["second", "loop", "exit", "print"]

_DIFFERENCES = keyed("divergence.{}", get_args(DifferenceKind))
_MILESTONES = keyed("divergence.reached_{}", get_args(Milestone))
_MISSED = keyed("divergence.ends_at_{}", ("wall", "body"))


class Moment(NamedTuple):
    """One step of the program's run."""

    step: int
    line: int
    second: int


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


def _truth(value: bool) -> Message:
    return msg("divergence.true" if value else "divergence.false")


@dataclass(frozen=True)
class Statement(ABC):
    @property
    @abstractmethod
    def message(self) -> Message: ...


# Facts of the recording


@dataclass(frozen=True)
class Fact(Statement):
    at: Moment


@dataclass(frozen=True)
class Held(Fact):
    """A part of a statement had this value as the statement began."""

    text: str
    value: str
    since: Moment | None = None
    """The link back: the step that gave it this value, where that was looked for."""

    @property
    def message(self) -> Message:
        if self.since is None:
            return msg("divergence.held", name=self.text, value=self.value)
        key = "divergence.held_since" if self.since.second else "divergence.held_from_start"
        _, line, second = self.since
        return msg(key, name=self.text, value=self.value, line=line, second=second)


@dataclass(frozen=True)
class Tested(Fact):
    """A condition came out so."""

    text: str
    outcome: bool
    parts: tuple[tuple[str, bool], ...] = ()
    """Those of its parts under and, or and not that were evaluated, in order."""
    times: int = 1
    """How often it came out just so in this second."""

    @property
    def message(self) -> Message:
        runs = groupby(self.parts or [(self.text, self.outcome)], key=lambda part: part[1])
        said: Message | None = None
        for outcome, parts in runs:
            tests = ", ".join(f"`{text}`" for text, _ in parts)
            one = msg("divergence.tested", tests=tests, outcome=_truth(outcome))
            said = msg("divergence.and", first=said, second=one) if said else one
        assert said
        return msg("divergence.times", said=said, count=self.times) if self.times > 1 else said


@dataclass(frozen=True)
class EndedGame(Tested):
    """From this test the run went out of its game, through the flags and returns that it set."""

    @property
    def message(self) -> Message:
        return msg("divergence.ended_game", test=self.text, outcome=_truth(self.outcome))


@dataclass(frozen=True)
class Changed(Fact):
    """The clock, the direction or the next cell's coordinates got new values."""

    phase: Doing
    values: tuple[tuple[str, str], ...]
    way: Direction | None = None
    """Where the snake went with that direction, in the games that proved it."""

    @property
    def label(self) -> Doing:
        return self.phase

    @property
    def message(self) -> Message:
        values = ", ".join(f"{name} = {value}" for name, value in self.values)
        if self.way is None:
            return msg("divergence.changed", values=values)
        return msg("divergence.turned", values=values, way=direction_name(self.way))


@dataclass(frozen=True)
class Moved(Fact):
    """The snake gained a cell (`head`) or lost one (`tail`)."""

    phase: Doing
    cell: Cell
    is_behind: bool = False
    """Whether a cell was gained at the tail's end, as some programs grow."""
    is_head_only: bool = False
    """Whether only two numbers were read, which may name a cell that is still to be tested."""

    @property
    def label(self) -> Doing:
        return "tail" if self.is_behind else self.phase

    @property
    def message(self) -> Message:
        key = "divergence.gains" if self.phase == "head" else "divergence.loses"
        return msg("divergence.points_at" if self.is_head_only else key, cell=CellName(self.cell))


@dataclass(frozen=True)
class Reached(Fact):
    """The run was here: as a second began, in a loop that did not end, as it left the game's loop,
    or as it printed its answer."""

    what: Milestone

    @property
    def message(self) -> Message:
        return msg(_MILESTONES[self.what])


@dataclass(frozen=True)
class Threw(Fact):
    """This statement raised an error."""

    outside: Outside | None
    """A subscript of it that is out of range."""
    caught_on: int | None = None
    """The line of the handler. None if the error ended the program."""

    @property
    def message(self) -> Message:
        said = msg("divergence.threw")
        if self.outside:
            said = msg("divergence.outside", **self.outside._asdict())
        return msg("divergence.caught", said=said, line=self.caught_on) if self.caught_on else said


# Comparisons with the mended program


@dataclass(frozen=True)
class BesideMended(Statement):
    """The program beside its verified edit, on one input. `at` is in the program's own run."""

    at: Moment


@dataclass(frozen=True)
class OtherValue(BesideMended):
    """A variable differs at the end of the second in which `at` last changed it."""

    name: str
    value: str
    mended_value: str

    @property
    def message(self) -> Message:
        key = "divergence.other_value" if self.at.second else "divergence.other_start"
        values = {"name": self.name, "value": self.value, "mended": self.mended_value}
        return msg(key, second=self.at.second, **values)


@dataclass(frozen=True)
class OtherWay(BesideMended):
    """The first test of its second that the two runs answer differently."""

    text: str
    outcome: bool

    @property
    def message(self) -> Message:
        outcomes = {"outcome": _truth(self.outcome), "mended": _truth(not self.outcome)}
        return msg("divergence.other_way", second=self.at.second, test=self.text, **outcomes)


# Results of experiments


@dataclass(frozen=True)
class Experiment(Statement):
    """It rests on runs of other inputs, which could have refuted it."""


@dataclass(frozen=True)
class Difference(Experiment):
    """The program's game beside the judge's, in the first second in which they differ."""

    proof: Proof | None
    """Of the reading that gives `theirs`. None where the user named it."""
    second: int
    kind: DifferenceKind
    theirs: Snake
    before: Snake
    """The program's snake a second earlier."""
    ours: Snake
    target: Cell
    """Where the judge's head goes."""
    answer: int | None
    expected: int
    error: str

    @property
    def message(self) -> Message:
        kind, key, theirs, ours = self.kind, _DIFFERENCES[self.kind], self.theirs, self.ours
        if kind == "answer":
            key = "divergence.no_answer" if self.answer is None else key
            return msg(key, answer=self.answer, expected=self.expected)
        if kind == "crash":
            return msg(key, error=self.error)
        if kind == "head":
            return msg(key, theirs=CellName(self.head), ours=CellName(self.target))
        if kind in ("long", "short"):
            return msg(key, theirs=len(set(theirs)), ours=len(ours))
        if kind == "body":
            extra, missing = min({*theirs} - {*ours}), min({*ours} - {*theirs})
            return msg(key, theirs=CellName(extra), ours=CellName(missing))
        return msg(key, cell=CellName(self.target))

    @property
    def head(self) -> Cell:
        """The cell that the program's snake went to."""
        new = (cell for cell in reversed(self.theirs) if cell not in (*self.before, self.target))
        return next(new, self.theirs[-1])


@dataclass(frozen=True)
class MissedCollision(Experiment):
    """The test that ended a known game at such a collision, as it came out in this one."""

    test: Tested
    known: CollisionTest

    @property
    def at(self) -> Moment:
        return self.test.at

    @property
    def message(self) -> Message:
        return msg(_MISSED[self.known.end], test=self.test.text, outcome=_truth(self.test.outcome))


@dataclass(frozen=True)
class OutOfOrder(Experiment):
    """Another order than the judge's is often right. This one is not, by a slip or by the edit."""

    event: Changed | Moved
    slip: str | None
    """None where the edit moves its line."""

    @property
    def message(self) -> Message:
        return msg("divergence.too_early" if self.slip else "divergence.moved_by_edit")
