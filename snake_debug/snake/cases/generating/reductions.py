"""Ways to make an input smaller. Each yields its boldest tries first; some are not legal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from snake_debug.snake.cases.generating.edges import game_lasting
from snake_debug.snake.cases.generating.trials import Trial
from snake_debug.snake.cases.generating.walks import cells_of, is_walkable, walk_of, walked_puzzle
from snake_debug.snake.game.puzzle import START, Cell, Puzzle, Turn

# A longer walk is cut only in large pieces, since every try plays the whole game.
_FINE_WALK = 120


def plain_games(trial: Trial) -> Iterator[Puzzle]:
    """For a fault that needs nothing but a long game."""
    if trial.expected > 10:
        for seconds in (*_below(trial.expected, 2), trial.expected):
            yield game_lasting(seconds, trial.puzzle.dialect)


def early_ends(trial: Trial) -> Iterator[Puzzle]:
    """The start of the game, then straight on or one turn, which may be fatal."""
    puzzle, walk = trial.puzzle, walk_of(trial.puzzle)
    for kept in _below(len(walk), 1):
        for way in range(4):
            yield from _rebuilt(trial, puzzle.size, puzzle.apples, [*walk[:kept], way])


def fewer_apples(trial: Trial) -> Iterator[Puzzle]:
    puzzle = trial.puzzle
    for start, end in _pieces(len(puzzle.apples)):
        yield puzzle._replace(apples=puzzle.apples[:start] + puzzle.apples[end:])
    yield puzzle._replace(apples=tuple(sorted(puzzle.apples)))


def fewer_turns(trial: Trial) -> Iterator[Puzzle]:
    puzzle, turns = trial.puzzle, trial.puzzle.turns
    for count in _below(len(turns), 0):
        yield puzzle._replace(turns=turns[:count])
    for start, end in _pieces(len(turns)):
        yield puzzle._replace(turns=turns[:start] + turns[end:])
    if puzzle.dialect == "codetree":
        for index, (turn, following) in enumerate(pairwise(turns)):
            joined = Turn(turn.time + following.time, turn.letter)
            yield puzzle._replace(turns=(*turns[:index], joined, *turns[index + 2 :]))


def smaller_board(trial: Trial) -> Iterator[Puzzle]:
    puzzle = trial.puzzle
    for size in _below(puzzle.size, 1):
        yield puzzle._replace(size=size, apples=tuple(a for a in puzzle.apples if max(a) <= size))


def closed_gaps(trial: Trial) -> Iterator[Puzzle]:
    """Takes rows or columns out of the board, with the moves that enter them."""
    puzzle, walk = trial.puzzle, walk_of(trial.puzzle)
    cells = cells_of(walk)
    for start, end in _pieces(puzzle.size - 1, 8 if len(walk) > _FINE_WALK else None):
        # For each row or column, its number once the gap is closed.
        closed = [place - max(0, min(place - 1, end) - start) for place in range(puzzle.size + 2)]
        same = range(puzzle.size + 2)
        for rows, cols in ((closed, closed), (closed, same), (same, closed)):
            steps = zip(walk, pairwise((rows[row], cols[col]) for row, col in cells), strict=True)
            kept = [way for way, (before, after) in steps if before != after]
            apples = [(rows[row], cols[col]) for row, col in puzzle.apples]
            # The board is square, so it shrinks only if it loses both rows and columns.
            size = puzzle.size - (end - start) if rows is cols else puzzle.size
            yield from _rebuilt(trial, size, apples, kept)


def shorter_walks(trial: Trial) -> Iterator[Puzzle]:
    """Cuts seconds out of the game. An apple stays on its cell, or goes with its second."""
    puzzle, walk = trial.puzzle, walk_of(trial.puzzle)
    cells, apples = cells_of(walk), set(puzzle.apples)
    meals = {cell: second for second, cell in reversed(list(enumerate(cells))) if cell in apples}
    uneaten = [apple for apple in puzzle.apples if apple not in meals]
    cuts = list(_pieces(len(walk), 8 if len(walk) > _FINE_WALK else None))
    if len(walk) <= _FINE_WALK:
        cuts += [(start, start + span) for span in (4, 3, 2) for start in range(len(walk) - span)]
    for start, end in cuts:
        kept = walk[:start] + walk[end:]
        yield from _rebuilt(trial, puzzle.size, puzzle.apples, kept)
        if meals:
            passed = cells_of(kept)
            seconds = (s if s <= start else s - (end - start) for s in meals.values())
            carried = [passed[second] for second in seconds if second > 0]
            yield from _rebuilt(trial, puzzle.size, [*carried, *uneaten], kept)


def earlier_turns(trial: Trial) -> Iterator[Puzzle]:
    puzzle, turns = trial.puzzle, trial.puzzle.turns
    # Baekjoon's times count from the start of the game, and Codetree's from the command before.
    counts_on = puzzle.dialect == "baekjoon"
    for index in reversed(range(max(0, len(turns) - 12), len(turns))):
        time, letter = turns[index]
        floor = turns[index - 1].time + 1 if counts_on and index else 1
        rest = turns[index + 1 :]
        for earlier in _below(time, floor):
            start = (*turns[:index], Turn(earlier, letter))
            yield puzzle._replace(turns=(*start, *rest))
            if counts_on and rest:
                following = (Turn(turn.time - time + earlier, turn.letter) for turn in rest)
                yield puzzle._replace(turns=(*start, *following))
        for other in ("LD" if counts_on else "UDLR").replace(letter, ""):
            yield puzzle._replace(turns=(*turns[:index], Turn(time, other), *rest))


REDUCTIONS: tuple[Callable[[Trial], Iterator[Puzzle]], ...] = (
    plain_games,
    early_ends,
    fewer_apples,
    fewer_turns,
    smaller_board,
    closed_gaps,
    shorter_walks,
    earlier_turns,
)


def _rebuilt(trial: Trial, size: int, apples: Sequence[Cell], walk: list[int]) -> Iterator[Puzzle]:
    """The input for a changed walk, without and with the turns that the game never reached."""
    dialect = trial.puzzle.dialect
    if not is_walkable(walk, dialect):
        return
    placed = (a for a in dict.fromkeys(apples) if a != START and min(a) > 0 and max(a) <= size)
    puzzle = walked_puzzle(size, placed, walk, dialect)
    yield puzzle
    if dialect == "baekjoon":
        saved = trial.expected - len(walk)
        late = [
            Turn(t.time - saved, t.letter) for t in trial.puzzle.turns if t.time >= trial.expected
        ]
        if late:
            yield puzzle._replace(turns=(*puzzle.turns, *late))


def _pieces(length: int, most: int | None = None) -> Iterator[tuple[int, int]]:
    """The whole, its halves, its quarters and so on, as (start, end), down to `most` parts."""
    span = length
    while span and (most is None or span * most >= length):
        yield from ((start, min(start + span, length)) for start in range(0, length, span))
        span = (span + 1) // 2 if span > 1 else 0


def _below(value: int, floor: int) -> list[int]:
    """Numbers from `floor` up to just under `value`, dense at both ends."""
    gaps = {1 << power for power in range(max(0, value - floor).bit_length())}
    found = {floor, *(value - gap for gap in gaps), *(floor + gap for gap in gaps)}
    return sorted(number for number in found if floor <= number < value)
