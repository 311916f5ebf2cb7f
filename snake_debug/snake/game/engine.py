"""The one simulation loop."""

from __future__ import annotations

from array import array
from collections.abc import Generator
from functools import lru_cache

from snake_debug.snake.game.limits import MAX_SECONDS
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.recording import Log, Recording, TurnTaken
from snake_debug.snake.game.rules import JUDGE_RULES, Rules
from snake_debug.snake.game.schedule import schedule
from snake_debug.snake.game.state import FATAL_ENDS, End

APPLE, BODY, WALL = 1, 2, 4
_NEVER = 1 << 62


def record(puzzle: Puzzle, rules: Rules | None = None, limit: int = MAX_SECONDS) -> Recording:
    """Play the whole game. One still running after `limit` seconds ends as "endless"."""
    return Game(puzzle, rules).finish(limit).recording()


def answer(puzzle: Puzzle, rules: Rules | None = None, limit: int = MAX_SECONDS) -> int | None:
    """What a program with these rules prints, or None if it is still running after `limit`."""
    return Game(puzzle, rules).finish(limit).answer


class Game:
    """A game in progress, which a player or a test generator may steer between seconds.

    It plays any `Rules`, so the two judges, every slip and the console game share this loop. A
    new game stands at second 0. `advance` and `finish` play on until `end` is set, and `recording`
    gives the game so far, which later play does not change. The puzzle is not checked: it must be
    playable, as those from the reader are.

    A cell is an index into one flat `grid` with walls around it, `row * width + col`, and holds
    the bits APPLE, BODY and WALL.
    """

    def __init__(self, puzzle: Puzzle, rules: Rules | None = None) -> None:
        self.puzzle = puzzle
        self.rules = rules = rules or JUDGE_RULES[puzzle.dialect]
        self.reach = puzzle.size + rules.wall_offset
        """The last row and column inside the walls."""
        self.width = width = puzzle.size + 3
        self.steps = (1, width, -1, -width)
        self.grid = grid = bytearray(_walled_grid(width, self.reach))
        self.second = 0
        self.facing = int(rules.axes_swapped)
        self.end: End | None = None
        self._schedule = schedule(puzzle, rules)
        self._next_turn = 0
        self._stop = _NEVER if self._schedule.stop is None else self._schedule.stop
        self._is_absolute = puzzle.dialect == "codetree" or rules.turns_are_absolute
        self._dropped = 0
        """The seconds of Codetree's commands that collisions have cut off."""
        self._is_negative = [False, False]
        """With `negative_wraps`: whether the head's column, and its row, is a negative index."""

        apples = puzzle.apples
        if rules.apples_transposed:
            apples = tuple((col, row) for row, col in apples)
        if offset := rules.apple_offset:
            apples = tuple((row + offset, col + offset) for row, col in apples)
        for row, col in apples:
            grid[row * width + col] |= APPLE
        path = array("i", range(width + 1, width + 1 + rules.start_length))
        if rules.start_is_marked:
            for cell in path:
                grid[cell] |= BODY
        tails = path[:1] if rules.tail_search else path
        self.log = Log(width, path, tails, apples, [], [], [])
        if rules.food_seed is not None:
            self._serve_food()
        self._moves = self._play()
        next(self._moves)
        self._finish_second()

    @property
    def answer(self) -> int | None:
        if self.end is None or self.end == "endless":
            return None
        counted = self.second
        if self.end in FATAL_ENDS and not self.rules.counts_fatal_second:
            counted -= 1
        return counted + self.rules.answer_offset

    def advance(self, seconds: int = 1) -> None:
        """Play on for `seconds`, or to the end if that comes first."""
        until = self.second + seconds
        due = self._schedule.seconds
        while self.end is None and self.second < until:
            turn = due[self._next_turn] if self._next_turn < len(due) else _NEVER
            self._moves.send(min(until, turn - self._dropped, self._stop))
            if self.end and self.rules.collision_ends_leg:
                self._end_leg()
            if self.end is None:
                self._finish_second()

    def finish(self, limit: int = MAX_SECONDS) -> Game:
        """Play to the end. A game that is still running in second `limit` ends as "endless"."""
        if self.rules.walls_wrap:
            # After its last turn the snake laps one line of the board. It grows in every lap or
            # never again, so if it survives a lap for each cell of the line, it always will.
            last_turn = max(self._schedule.seconds, default=0)
            patience = last_turn + self.width * self.width
            limit = min(limit, patience if self._stop == _NEVER else self._stop)
        self.advance(limit - self.second)
        self.end = self.end or "endless"
        return self

    def take_over(self) -> None:
        """Drop the turns still to come, so that only `steer` turns the snake."""
        self._next_turn = len(self._schedule.seconds)
        self._stop = _NEVER
        if self.end not in FATAL_ENDS:
            self.end = None

    def steer(self, facing: int) -> None:
        """Face DIRECTIONS[facing] for the next move, in place of any turn made in this second."""
        turns = self.log.turns
        if turns and turns[-1].after == self.second:
            turns.pop()
        if facing != (turns[-1].facing if turns else 0):
            turns.append(TurnTaken(self.second, len(turns), facing))
        self.facing = facing

    def recording(self) -> Recording:
        """The game so far."""
        return Recording(self.puzzle, self.rules, self.log, self.second, self.end, self.answer)

    def _play(self) -> Generator[None, int, None]:
        """Move straight ahead up to each second that is sent in.

        A generator, so that the hot loop's locals survive between single steps.
        """
        rules, grid, path, meals = self.rules, self.grid, self.log.path, self.log.meals
        deadly = WALL | (BODY if rules.body_is_deadly else 0)
        tail_first, frees_neck, grows = rules.tail_first, rules.frees_neck, rules.grows
        erases_head, tails = rules.tail_erases_head, self.log.tails
        wraps = rules.walls_wrap or rules.negative_wraps
        around = [self.steps["ESWN".index(way)] for way in rules.tail_search or ""]
        sheds_oddly = erases_head or bool(around)
        lingers = rules.apples_last_until_tail
        after_meal = BODY if rules.apple_cell_is_marked else 0
        if rules.apples_stay or lingers:
            after_meal |= APPLE
        # The bits that a cell keeps when the tail leaves it.
        after_tail = 0 if lingers else APPLE
        lay = path.append
        tail = 0
        while True:
            until = yield
            head, second, step = path[-1], self.second, self.steps[self.facing]
            for second in range(second + 1, until + 1):  # noqa: B020
                leaving = head if frees_neck else tails[tail]
                head += step
                found = grid[head]
                if found:
                    if wraps and found & WALL and (rules.walls_wrap or self._cross_zero()):
                        head -= step * self.reach
                        found = grid[head]
                    if tail_first and head == leaving and not (found & APPLE and grows):
                        found &= ~BODY
                    if found & deadly:
                        self.end = "wall" if found & WALL else "body"
                        self.log = self.log._replace(hit=head)
                        break
                    if found & APPLE:
                        lay(head)
                        meals.append(second)
                        if not grows:
                            grid[leaving] &= ~BODY
                            tail += 1
                        grid[head] = after_meal
                        if rules.food_seed is not None:
                            self._serve_food()
                        continue
                lay(head)
                grid[leaving] &= after_tail
                tail += 1
                grid[head] = BODY
                if sheds_oddly:
                    if erases_head and head == leaving:
                        grid[head] = 0
                    if around:
                        for way in around:
                            if grid[leaving + way] & BODY:
                                leaving += way
                                break
                        tails.append(leaving)
            self.second = second

    def _cross_zero(self) -> bool:
        """At a wall, with `negative_wraps`: whether the head passes through it.

        A program that tests only `if x >= n` goes from `board[0]` on to `board[-1]`, and can come
        back the same way. It dies past n - 1, and past -n.
        """
        is_falling, axis = divmod(self.facing, 2)
        if self._is_negative[axis] == is_falling:
            return False
        self._is_negative[axis] = bool(is_falling)
        return True

    def _end_leg(self) -> None:
        """Take the fatal move back and make the next turn due, if a leg follows that."""
        due, line = self._schedule.seconds, self._next_turn
        codetree = self.puzzle.dialect == "codetree"
        legs_to_come = len(due) - line
        if self.rules.stops_after_turns and not codetree:
            # The game stops at the last turn, so that turn starts no leg.
            legs_to_come -= 1
        if legs_to_come <= 0:
            return
        self.end = None
        self.log = self.log._replace(hit=None)
        self.second -= 1
        if codetree:
            cut = due[line] - self._dropped - self.second
            self._dropped += cut
            self._stop -= cut
        else:
            due[line] = self.second

    def _finish_second(self) -> None:
        """Apply the turns that are due, and stop if the clock says so."""
        due, values, lines, _ = self._schedule
        second, rules, meals = self.second, self.rules, self.log.meals
        while self._next_turn < len(due) and due[self._next_turn] - self._dropped <= second:
            line = self._next_turn
            self._next_turn += 1
            if due[line] < 0 or (rules.apple_skips_turn and meals and meals[-1] == second):
                if rules.missed_turn_blocks:
                    self._next_turn = len(due)
                continue
            turned_from = 0 if self._is_absolute else self.facing
            self.facing = (turned_from + values[line]) % 4
            self.log.turns.append(TurnTaken(second, lines[line], self.facing))
        if second >= self._stop:
            codetree = self.puzzle.dialect == "codetree"
            ran_out = codetree and second + self._dropped == sum(t.time for t in self.puzzle.turns)
            self.end = "commands" if ran_out else "stopped"

    def _serve_food(self) -> None:
        """Put the console game's next food on a free cell, if there is one."""
        from random import Random

        if 0 in self.grid:
            # Seeded by the meal's number, so that replaying the same moves serves the same food.
            draw = Random(f"{self.rules.food_seed}:{len(self.log.meals)}").randrange
            cell = draw(len(self.grid))
            while self.grid[cell]:
                cell = draw(len(self.grid))
            self.grid[cell] = APPLE
            self.log.served.append(divmod(cell, self.width))


@lru_cache(maxsize=128)
def _walled_grid(width: int, reach: int) -> bytes:
    wall = bytes([WALL])
    row = wall + bytes(reach) + wall * (width - reach - 1)
    return wall * width + row * reach + wall * width * (width - reach - 1)
