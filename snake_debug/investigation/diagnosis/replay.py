"""A traced program's game, in the form in which the judge's is shown."""

from __future__ import annotations

from functools import cached_property

from snake_debug.investigation.diagnosis.game_run import GameRun
from snake_debug.investigation.diagnosis.recognition.layers import apples_after
from snake_debug.investigation.diagnosis.recognition.reader import Reader
from snake_debug.programs.trace.format import Trace
from snake_debug.snake.game.puzzle import Cell, Direction
from snake_debug.snake.game.state import End, Event, State


class ProgramReplay:
    def __init__(self, run: GameRun) -> None:
        self._run, self._movement = run, run.movement
        self.size, self.answer = run.judge.size, run.answer
        self._hit, self._half_done = run.hit, run.half_done
        self._last_asked: State | None = None
        self._midway: tuple[int, State] | None = None
        """These two are the last that were asked for, since several panes ask for the same."""
        self._end: End = "endless"
        self._last_move = self.last_second = self._movement.moves
        if self._hit and run.final_second:
            self.last_second = run.judge.last_second if run.ends_rightly else run.final_second
            self._last_move = self.last_second - 1
            # A wall that stands too near is hit on the board, but not on the snake.
            self._end = "body" if self._hit in self._covered() else "wall"
        elif run.ending:
            ran_out = run.judge.end == "commands" and self.last_second == run.judge.last_second
            self._end = "commands" if ran_out else "stopped"

    def __getitem__(self, second: int, /) -> State:
        # Other threads may ask too, so it is read once.
        state = self._last_asked
        if state is None or state.second != second:
            state = self._last_asked = self._state(second)
        return state

    def _state(self, second: int) -> State:
        if not 0 <= second <= self.last_second:
            raise IndexError(f"the game runs from second 0 to {self.last_second}")
        moved = min(second, self._last_move)
        before = self._movement.snakes[max(0, second - 1)]
        snake = before if moved == self._half_done else self._movement.snakes[moved]
        if len(entered := set(snake) - set(before)) == 1:
            # The head is where the snake went, wherever in its list the program puts that cell.
            snake = tuple(sorted(snake, key=entered.__contains__))
        elif not entered and snake != before and (bitten := self._bitten(second)):
            snake = (*(cell for cell in snake if cell != bitten), bitten)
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
            next(iter(set(before) - set(snake)), None) if self._run.recognition.has_body else None,
            self._hit if is_over else None,
        )

    def midway(self, second: int, step: int, window: Trace) -> State:
        """The game as this step of the second left it. `window` has every variable there."""
        if self._midway is None or self._midway[0] != step:
            self._midway = step, self._read_midway(min(second, self.last_second), step, window)
        return self._midway[1]

    def _read_midway(self, second: int, step: int, window: Trace) -> State:
        run, end = self._run, self[second]
        before = self[second - 1] if second else end._replace(snake=())
        reading = run.recognition.snake._replace(ahead=False)
        cells = Reader(reading, window, self.size).after(step)
        # A ring's index may point at a slot that is yet to be filled, which is no cell of a snake.
        known = dict.fromkeys(filter(None, (*before.snake, *end.snake, end.hit)))
        snake = before.snake
        if cells is not None and set(cells) == set(end.snake) != set(before.snake):
            snake = end.snake
        elif cells is not None:
            snake = tuple(filter(set(cells).__contains__, known))
        has_ended = end.end is not None and (run.ending is None or step >= run.ending.step)
        if has_ended and set(snake) == {*end.snake, end.hit}:
            snake = end.snake
        facing = run.recognition.direction
        way = (
            facing.meanings.get(window.after(facing.key, step))
            if facing and end.direction
            else None
        )
        apples = self._apples_held(window, step)
        if apples is None:
            apples = list(end.apples if snake == end.snake else before.apples)
        return State(
            second,
            snake,
            way,
            tuple(sorted(apples)),
            end=end.end if has_ended else None,
            freed=None if end.freed in snake else end.freed,
            hit=end.hit if has_ended else None,
        )

    def _bitten(self, second: int) -> Cell | None:
        """The cell of the judge's bite, if a program that plays on has only marks on a grid.

        They do not show a head that enters a marked cell.
        """
        run = self._run
        is_due = second == run.judge.last_second == run.agreed + 1 and run.judge.end == "body"
        plays_on = self._last_move > second and run.recognition.snake.shape == "grid"
        return run.judge[-1].hit if is_due and plays_on else None

    def _covered(self) -> set[Cell]:
        """Every cell that the snake has been on, where a stale mark may lie."""
        if self._run.judge.end == "body" and self._hit == self._run.judge[-1].hit:
            return {self._hit} if self._hit else set()
        return {
            cell for snake in self._movement.snakes[: self._last_move + 1] for cell in snake[-1:]
        }

    def _last_step(self, second: int) -> int:
        starts = self._run.starts
        return (starts[second + 1] if second + 1 < len(starts) else len(self._run.trace.steps)) - 1

    def _direction(self, second: int) -> Direction | None:
        if not (facing := self._run.recognition.direction):
            return None
        if facing.turns_first and second < self._movement.moves:
            # The next move shows it; a later pass of that second may already turn again.
            step = self._movement.passes[second + 1].stop - 1
        else:
            step = self._last_step(second + facing.turns_first)
        way = facing.meanings.get(self._run.trace.after(facing.key, step))
        # Past the judge's game the variable is not proven, so a move has to bear it out.
        moves = range(max(second, 1), min(second + 1, self._movement.moves) + 1)
        is_past = second > self._run.judge.last_move and not self._run.ends_rightly
        return None if is_past and way not in map(self._movement.heading, moves) else way

    def _apples(self, second: int) -> list[Cell]:
        held = self._apples_held(self._run.trace, self._last_step(second))
        if held is None:
            apples = self._run.judge.puzzle.apples
            return [at for at in apples if self._first_visits.get(at, second + 1) > second]
        return held

    def _apples_held(self, trace: Trace, step: int) -> list[Cell] | None:
        run = self._run
        layer, grid = run.recognition.apples, run.recognition.grid
        held = layer and apples_after(trace, layer, run.judge.puzzle, step)
        if layer is None or held is None:
            return None
        if grid and grid.key == layer.key:
            # Shown where the snake meets them, which is elsewhere if they were misplaced.
            return [grid.frame.cell(*layer.frame.index(apple)) for apple in held]
        return held

    @cached_property
    def _first_visits(self) -> dict[Cell | None, int]:
        return {self._movement.head(t): t for t in range(self._last_move, 0, -1)}
