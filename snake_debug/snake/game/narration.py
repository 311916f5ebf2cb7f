"""Says in a plain sentence what happened in a second or a phase, and which rule made it so."""

from __future__ import annotations

from typing import get_args

from snake_debug.messages import keyed, tr
from snake_debug.snake.game.phases import Phase, target
from snake_debug.snake.game.puzzle import (
    DIRECTIONS,
    FROM_ONE,
    STEPS,
    Direction,
    Numbering,
    cell_text,
)
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import FATAL_ENDS, End

_END_LABELS = keyed("story.{}", get_args(End))
_DIRECTIONS = keyed("story.{}", DIRECTIONS)
_INITIALS = keyed("story.initial_{}", DIRECTIONS)
_ENDINGS = keyed("story.end_{}", (end for end in get_args(End) if end not in FATAL_ENDS))


def narrate(
    recording: Recording, second: int, phase: Phase | None = None, numbering: Numbering = FROM_ONE
) -> str:
    story = _Story(recording, second, numbering)
    if second == 0:
        keys = ["story.start", *story.clock_ending()]
    else:
        keys = story.whole_second() if phase is None else story.phase(phase)
    return " ".join(tr(key, **story.values) for key in keys)


def direction_name(direction: Direction) -> str:
    return tr(_DIRECTIONS[direction])


def direction_initial(direction: Direction) -> str:
    return tr(_INITIALS[direction])


def direction_text(direction: Direction) -> str:
    """With what a move does to the head, as in `south (row +1)`."""
    down, right = STEPS[direction]
    key = "story.along_rows" if down else "story.along_columns"
    return tr(key, direction=direction_name(direction), step=down + right)


def numbering_text(numbering: Numbering) -> str:
    key = "story.column_first" if numbering.swapped else "story.row_first"
    return tr(key, origin=numbering.origin)


def event_labels(recording: Recording, second: int) -> list[tuple[str, str]]:
    """(event, a word or two) for each event of the second."""
    labels = [("apple", tr("story.apple"))] if recording.ate(second) else []
    if turn := recording.turn(second):
        labels.append(("turn", tr("story.turn", letter=recording.puzzle.turns[turn.line].letter)))
    if recording.end and second == recording.last_second:
        labels.append(("end", tr(_END_LABELS[recording.end])))
    return labels


class _Story:
    """The methods give the message keys of one second's sentences, and `values` fills them."""

    def __init__(self, recording: Recording, second: int, numbering: Numbering) -> None:
        self.recording = recording
        self.second = second
        self.codetree = recording.puzzle.dialect == "codetree"
        self.fatal = second > recording.last_move
        self.before = recording.snake(max(second - 1, 0))
        self.cell = target(recording, second) if second else self.before[-1]
        self.turn = recording.turn(second)
        self.last_turn = recording.turn(second - 1) if second else None
        _, _, lines, dialect = recording.puzzle
        self.values = {
            "second": second,
            "next_second": second + 1,
            "answer": recording.answer,
            "cell": cell_text(self.cell, numbering),
            "head": cell_text(self.before[-1], numbering),
            "tail": cell_text(recording.freed(second) or self.before[0], numbering),
            "heading": direction_name(recording.heading(second)),
            "facing": direction_name(recording.direction(second)),
            "length": recording.length(second),
            "turn": lines[self.turn.line].text(dialect) if self.turn else None,
            "last_turn": lines[self.last_turn.line].text(dialect) if self.last_turn else None,
        }

    def whole_second(self) -> list[str]:
        shows = ["story.turn_shows"] if self.last_turn and not self.codetree else []
        if self.fatal:
            return [*shows, *self.collision()]
        if self.recording.ate(self.second):
            move = "story.meal"
        elif self.cell == self.before[0]:
            move = "story.tail_chase"
        else:
            was_eaten = self.recording.was_eaten(self.cell, self.second)
            move = "story.move_eaten" if was_eaten else "story.move"
        if self.turn:
            return [move, self.turning(), *self.clock_ending()]
        return [*shows, move, *self.clock_ending()]

    def phase(self, phase: Phase) -> list[str]:
        eats = self.recording.ate(self.second)
        if phase == "advance":
            return ["story.advance"]
        if phase == "collide":
            return self.collision() if self.fatal else ["story.safe"]
        if phase == "feed":
            return ["story.meal" if eats else "story.move"]
        if phase == "shed":
            return ["story.shed_kept" if eats else "story.shed"]
        if phase == "enter":
            return ["story.enter_meal" if eats else "story.enter"]
        if self.turn:
            return [self.turning()]
        return self.clock_ending() or ["story.same_command" if self.codetree else "story.no_turn"]

    def turning(self) -> str:
        return "story.next_command" if self.codetree else "story.turns"

    def collision(self) -> list[str]:
        counts = ["story.fatal_counts"] if self.recording.rules.food_seed is None else []
        if self.recording.end == "wall":
            return ["story.hit_wall", *counts]
        return ["story.hit_tail" if self.cell == self.before[0] else "story.hit_body", *counts]

    def clock_ending(self) -> list[str]:
        end = self.recording.end
        return [_ENDINGS[end]] if end and self.second == self.recording.last_second else []
