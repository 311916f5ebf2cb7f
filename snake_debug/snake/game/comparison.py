"""Where another game, a slip's or a program's, parts from the judge's."""

from __future__ import annotations

from snake_debug.messages import Message, keyed, msg
from snake_debug.snake.game.narration import direction_name
from snake_debug.snake.game.puzzle import FROM_ONE, Cell, Numbering, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import FATAL_ENDS, Replay, State

_KINDS = (
    *("already_over", "cut_off", "stopped", "never_ends", "runs_on", "missed_wall", "missed_body"),
    *("false_wall", "false_body", "head", "length", "body", "direction", "apple_missing"),
    *("apple_extra", "answer"),
)
_OF_A_PROGRAM, _OF_A_SLIP = keyed("compare.{}", _KINDS), keyed("slipped.{}", _KINDS)


def state_at(replay: Replay, second: int) -> State:
    """A game that is over stays as it ended, and frees no more cells."""
    last = replay.last_second
    return replay[second] if second <= last else replay[last]._replace(freed=None)


def first_difference(judge: Recording, slipped: Recording) -> int | None:
    """The first second at which the two games, or in the end only their answers, differ."""
    # Between events both snakes go straight on, so a difference starts at or just after one.
    events = {*judge.event_seconds, *slipped.event_seconds, slipped.strays_at or 0}
    last = max(judge.last_second, slipped.last_second)
    for second in sorted({*events, *(event + 1 for event in events if event < last)}):
        if difference(judge, slipped, second):
            return second
    return None


def difference(
    judge: Replay, other: Replay, second: int, numbering: Numbering = FROM_ONE
) -> Message | None:
    """The most important thing that differs at the end of `second`."""
    ours, theirs = state_at(judge, second), state_at(other, second)
    # Only a slip's game is played by our engine. Any other is the user's own.
    keys = _OF_A_SLIP if isinstance(other, Recording) else _OF_A_PROGRAM
    if second > other.last_second:
        if theirs.end in FATAL_ENDS:
            key = keys["already_over"]
        elif theirs.end == "endless":
            key = keys["cut_off"]
        else:
            key = keys["stopped"]
        return msg(key, second=other.last_second, answer=judge.answer)
    if second > judge.last_second:
        endless = other[other.last_second].end == "endless"
        return msg(keys["never_ends"] if endless else keys["runs_on"], second=judge.last_second)
    if ours.hit and not theirs.hit:
        key = keys["missed_wall"] if ours.end == "wall" else keys["missed_body"]
        return msg(key, cell=cell_text(ours.hit, numbering))
    if theirs.hit and not ours.hit:
        key = keys["false_wall"] if theirs.end == "wall" else keys["false_body"]
        return msg(key, cell=cell_text(theirs.hit, numbering))
    heads = [cell_text(s.hit or s.head, numbering) for s in (ours, theirs) if s.hit or s.snake]
    if len(set(heads)) == 2:
        return msg(keys["head"], ours=heads[0], theirs=heads[1])
    if len(ours.snake) != len(theirs.snake):
        return msg(keys["length"], ours=len(ours.snake), theirs=len(theirs.snake))
    if extra := set(theirs.snake) - set(ours.snake):
        return msg(keys["body"], cell=cell_text(min(extra), numbering))
    if ours.direction and theirs.direction and ours.direction != theirs.direction:
        names = direction_name(ours.direction), direction_name(theirs.direction)
        return msg(keys["direction"], ours=names[0], theirs=names[1])
    if apples := set(ours.apples) ^ set(theirs.apples):
        key = keys["apple_missing"] if min(apples) in ours.apples else keys["apple_extra"]
        return msg(key, cell=cell_text(min(apples), numbering))
    both_end = second == judge.last_second == other.last_second
    if both_end and other.answer is not None and other.answer != judge.answer:
        return msg(keys["answer"], ours=judge.answer, theirs=other.answer)
    return None


def differing_cells(ours: State, theirs: State) -> set[Cell]:
    """The cells that hold snake, an apple, the head or the hit in only one of the two states."""
    cells = set(ours.snake) ^ set(theirs.snake)
    cells |= set(ours.apples) ^ set(theirs.apples)
    cells |= set(ours.snake[-1:]) ^ set(theirs.snake[-1:])
    if ours.hit != theirs.hit:
        cells.update(hit for hit in (ours.hit, theirs.hit) if hit)
    return cells
