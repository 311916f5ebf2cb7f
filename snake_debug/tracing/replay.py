"""A traced program's game, in the form in which the judge's is shown."""

from __future__ import annotations

from functools import cached_property

from snake_debug.game.puzzle import Cell, Direction
from snake_debug.game.state import End, Event, State
from snake_debug.tracing.layers import apples_after
from snake_debug.tracing.parting import Match


class ProgramReplay:
    def __init__(self, match: Match, answer: int | None) -> None:
        self._match, self._course = match, match.course
        self.size, self.answer = match.judge.size, answer
        finale = match.finale
        self._hit: Cell | None = None
        self._end: End = "endless"
        self._last_move = self.last_second = self._course.moves
        if finale and finale.collided:
            self.last_second, self._last_move = finale.second, finale.second - 1
            self._hit = finale.hit
            # A wall that stands too near is hit on the board, but not on the snake.
            is_bite = finale.hit is None or finale.hit in self._covered()
            self._end = "body" if is_bite else "wall"
        elif finale:
            ran_out = match.judge.end == "commands" and self.last_second == match.judge.last_second
            self._end = "commands" if ran_out else "stopped"

    def __getitem__(self, second: int, /) -> State:
        if not 0 <= second <= self.last_second:
            raise IndexError(f"the game runs from second 0 to {self.last_second}")
        moved = min(second, self._last_move)
        snake, before = self._course.snakes[moved], self._course.snakes[max(0, second - 1)]
        is_over = second == self.last_second
        direction = self._direction(moved)
        events: list[Event] = ["apple"] if len(snake) > len(before) else []
        if second == moved > 0 and direction != self._direction(second - 1):
            events.append("turn")
        return State(
            second,
            snake,
            direction,
            tuple(sorted(self._apples(moved))),
            (*events, "end") if is_over else tuple(events),
            self._end if is_over else None,
            next(iter(set(before) - set(snake)), None),
            self._hit if is_over else None,
        )

    def _covered(self) -> set[Cell]:
        """Every cell that the snake has been on, where a stale mark may lie."""
        if self._match.judge.end == "body" and self._hit == self._match.judge[-1].hit:
            return {self._hit} if self._hit else set()
        return {cell for snake in self._course.snakes[: self._last_move + 1] for cell in snake[-1:]}

    def _last_step(self, second: int) -> int:
        starts = self._match.starts
        return (
            starts[second + 1] if second + 1 < len(starts) else len(self._match.trace.steps)
        ) - 1

    def _direction(self, second: int) -> Direction | None:
        if not (compass := self._match.recognition.direction):
            return None
        if compass.turns_first and second < self._course.moves:
            # The next move shows it; a later pass of that second may already turn again.
            step = self._course.passes[second + 1].stop - 1
        else:
            step = self._last_step(second + compass.turns_first)
        return compass.meaning(self._match.trace.after(compass.key, step))

    def _apples(self, second: int) -> list[Cell]:
        match, puzzle = self._match, self._match.judge.puzzle
        layer, grid = match.recognition.apples, match.recognition.grid
        held = layer and apples_after(match.trace, layer, puzzle, self._last_step(second))
        if layer is None or held is None:
            return [at for at in puzzle.apples if self._first_visits.get(at, second + 1) > second]
        if grid and grid.key == layer.key:
            # Shown where the snake meets them, which is elsewhere if they were misplaced.
            return [grid.frame.cell(*layer.frame.index(apple)) for apple in held]
        return held

    @cached_property
    def _first_visits(self) -> dict[Cell | None, int]:
        return {self._course.head(t): t for t in range(self._last_move, 0, -1)}
