"""A game that a player steers: the key queue and taking back, around the one engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from random import Random

from snake_debug.snake.game.engine import Game
from snake_debug.snake.game.puzzle import DIRECTIONS, Dialect, Direction, Puzzle
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.rules import Rules, classic_rules
from snake_debug.snake.game.state import State
from snake_debug.snake.game.steering import Steering, steered

SMALLEST_CLASSIC = 5
# The console game gains its first speed again with every so many meals, up to a ceiling.
_MEALS_PER_GAIN = 40
_FASTEST_PACE = 2.5


class LiveGame:
    """A game on a puzzle's board and apples, with the player's turns in place of the puzzle's.

    It has no clock: the caller calls `step` for each second, and `press` for each arrow key. Keys
    queue, and each second takes one. At any moment, `puzzle()` is a judge input that replays the
    game so far, except for the console game, whose food no input can describe.
    """

    def __init__(self, board: Puzzle, rules: Rules | None = None) -> None:
        self.board = board._replace(turns=())
        self._game = Game(self.board, rules)
        self._game.take_over()
        self._queue: deque[int] = deque()

    @classmethod
    def classic_game(cls, size: int, seed: int) -> LiveGame:
        return cls(Puzzle(size, (), (), "codetree"), classic_rules(seed))

    @classmethod
    def taken_over(cls, recording: Recording, second: int) -> LiveGame:
        """The recording's game as it stands at `second`, or just before its crash."""
        live = cls(recording.puzzle, recording.rules)
        second = min(second, recording.last_move)
        turns = [(turn.after, turn.facing) for turn in recording.turns if turn.after <= second]
        live._replay(turns, second)
        return live

    @property
    def second(self) -> int:
        return self._game.second

    @property
    def over(self) -> bool:
        return self._game.end is not None

    @property
    def classic(self) -> bool:
        return self._game.rules.food_seed is not None

    @property
    def score(self) -> int:
        return len(self._game.log.meals)

    @property
    def pace(self) -> float:
        """The speed now, as a multiple of the first."""
        return pace(self.score) if self.classic else 1

    @property
    def state(self) -> State:
        return self._game.recording()[-1]

    @property
    def must_go_east(self) -> bool:
        """Baekjoon's input has no way to turn before the first move."""
        return self.board.dialect == "baekjoon" and self.second == 0

    def press(self, direction: Direction) -> bool:
        """Queue a turn, for a second of its own. False for a reversal, where that is ignored."""
        facing = DIRECTIONS.index(direction)
        before = self._queue[-1] if self._queue else self._heading()
        if (facing - before) % 4 == 2 and (self.classic or self.board.dialect == "baekjoon"):
            return False
        # A held key repeats, and must not delay the next turn. Going straight on is queued only
        # to undo a turn that was made in this second, before the game was taken over.
        undoes_turn = not self._queue and facing != self._game.facing
        if facing != before or undoes_turn:
            self._queue.append(facing)
        return True

    def drop_keys(self) -> None:
        self._queue.clear()

    def step(self) -> None:
        if self.over:
            return
        if self._queue and not self.must_go_east:
            self._game.steer(self._queue.popleft())
        self._game.advance()

    def take_back(self) -> None:
        """Undo the last second with its turn, and forget the keys in the queue."""
        second = max(self.second - 1, 0)
        self._replay([turn for turn in self._steerings() if turn[0] < second], second)

    def puzzle(self) -> Puzzle:
        """The judge input that replays the game so far."""
        return steered(self.board, self._steerings(), self.second, self.board.size + 1)

    def recording(self) -> Recording:
        """The game so far, played from `puzzle()` so that each turn has its line."""
        game = Game(self.puzzle(), self._game.rules)
        game.advance(self.second)
        game.take_over()
        return game.recording()

    def _steerings(self) -> list[Steering]:
        return [(turn.after, turn.facing) for turn in self._game.log.turns]

    def _heading(self) -> int:
        """The direction of the last move. A turn made in this second does not count."""
        moved = (turn for turn in reversed(self._game.log.turns) if turn.after < self.second)
        return next((turn.facing for turn in moved), 0)

    def _replay(self, steerings: Iterable[Steering], second: int) -> None:
        self.drop_keys()
        self._game = game = Game(self.board, self._game.rules)
        game.take_over()
        for after, facing in steerings:
            game.advance(after - game.second)
            game.steer(facing)
        game.advance(second - game.second)


def pace(score: int) -> float:
    """The console game's speed at this score, as a multiple of its first."""
    return min(1 + score / _MEALS_PER_GAIN, _FASTEST_PACE)


def random_board(size: int, apples: int, seed: int, dialect: Dialect) -> Puzzle:
    """A puzzle without turns. Its apples are all different, and none is on the start."""
    places = sorted(Random(seed).sample(range(1, size * size), apples))
    return Puzzle(size, tuple((at // size + 1, at % size + 1) for at in places), (), dialect)
