"""Says in a plain sentence what happened in a second or a phase, and which rule made it so."""

from __future__ import annotations

from snake_debug.game.phases import Phase, target
from snake_debug.game.puzzle import DIRECTIONS, STEPS, Direction, cell_text
from snake_debug.game.recording import Recording
from snake_debug.messages import tr


def narrate(recording: Recording, second: int, phase: Phase | None = None, origin: int = 1) -> str:
    story = _Story(recording, second, origin)
    if second == 0:
        names = ["start", *story.clock_ending()]
    else:
        names = story.whole_second() if phase is None else story.phase(phase)
    return " ".join(tr(f"story.{name}", **story.values) for name in names)


def direction_name(direction: Direction) -> str:
    return tr(f"story.{direction}")


def direction_text(direction: Direction) -> str:
    """Name, index and step, as in `south, 1, (+1,0)`."""
    step = ",".join(f"{part:+}" if part else "0" for part in STEPS[direction])
    return f"{direction_name(direction)}, {DIRECTIONS.index(direction)}, ({step})"


def event_labels(recording: Recording, second: int) -> list[tuple[str, str]]:
    """(event, a word or two) for each event of the second."""
    labels: list[tuple[str, str]] = []
    for event in recording.events(second):
        if event == "turn" and (turn := recording.turn(second)):
            labels.append((event, tr("story.turn", letter=_turn_line(recording, turn.line)[1])))
        else:
            labels.append((event, tr(f"story.{recording.end if event == 'end' else event}")))
    return labels


def _turn_line(recording: Recording, line: int) -> tuple[str, str]:
    turn = recording.puzzle.turns[line]
    return turn.text(recording.puzzle.dialect), turn.letter


class _Story:
    """Chooses the sentences of one second, and holds the values that fill them."""

    def __init__(self, recording: Recording, second: int, origin: int) -> None:
        self.recording = recording
        self.second = second
        self.codetree = recording.puzzle.dialect == "codetree"
        self.fatal = second > recording.last_move
        self.before = recording.snake(max(second - 1, 0))
        self.cell = target(recording, second) if second else self.before[-1]
        self.turn = recording.turn(second)
        self.last_turn = recording.turn(second - 1) if second else None
        turn, last_turn = self.turn, self.last_turn
        self.values = {
            "second": second,
            "next_second": second + 1,
            "answer": recording.answer,
            "cell": cell_text(self.cell, origin),
            "head": cell_text(self.before[-1], origin),
            "tail": cell_text(self.before[0], origin),
            "heading": direction_name(recording.heading(second)),
            "facing": direction_name(recording.direction(second)),
            "length": recording.length(second),
            "turn": turn and _turn_line(recording, turn.line)[0],
            "last_turn": last_turn and _turn_line(recording, last_turn.line)[0],
        }

    def whole_second(self) -> list[str]:
        shows = ["turn_shows"] if self.last_turn and not self.codetree else []
        if self.fatal:
            return [*shows, *self.collision()]
        if self.recording.ate(self.second):
            move = "meal"
        elif self.cell == self.before[0]:
            move = "tail_chase"
        else:
            move = "move_eaten" if self.cell in self.recording.eaten_cells(self.second) else "move"
        if self.turn:
            return [move, self.turning(), *self.clock_ending()]
        return [*shows, move, *self.clock_ending()]

    def phase(self, phase: Phase) -> list[str]:
        eats = self.recording.ate(self.second)
        if phase == "advance":
            return ["advance"]
        if phase == "collide":
            return self.collision() if self.fatal else ["safe"]
        if phase == "feed":
            return ["meal" if eats else "move"]
        if phase == "shed":
            return ["shed_kept" if eats else "shed"]
        if phase == "enter":
            return ["enter_meal" if eats else "enter"]
        if self.turn:
            return [self.turning()]
        return self.clock_ending() or ["same_command" if self.codetree else "no_turn"]

    def turning(self) -> str:
        return "next_command" if self.codetree else "turns"

    def collision(self) -> list[str]:
        counts = ["fatal_counts"] if self.recording.rules.food_seed is None else []
        if self.recording.end == "wall":
            return ["hit_wall", *counts]
        return ["hit_tail" if self.cell == self.before[0] else "hit_body", *counts]

    def clock_ending(self) -> list[str]:
        end = self.recording.end
        return [f"end_{end}"] if end and self.second == self.recording.last_second else []
