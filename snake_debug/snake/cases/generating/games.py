"""Random games that are steered to stay alive, since a random input dies within five seconds."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from snake_debug.snake.cases.generating.walks import EAST, cells_of, walked_puzzle
from snake_debug.snake.game.engine import APPLE, BODY, WALL, Game
from snake_debug.snake.game.limits import JUDGE_APPLES, JUDGE_SIZE, JUDGE_TIME, JUDGE_TURNS
from snake_debug.snake.game.puzzle import (
    COMMAND_LETTERS,
    DIRECTIONS,
    START,
    Cell,
    Dialect,
    Puzzle,
    Turn,
    neighbour,
)
from snake_debug.snake.game.rules import JUDGE_RULES

_AVOID, _BITE = -10.0, 10.0
_SECONDS_TO_BITE = 10


def tiny_game(rng: Random, dialect: Dialect) -> Puzzle:
    return steered_game(rng, dialect, rng.choice((2, 3, 3, 3, 4, 4)), rng.randint(1, 7))


def any_game(rng: Random, dialect: Dialect) -> Puzzle:
    kind = rng.random()
    if kind < 0.2:
        return steered_game(rng, dialect, rng.randint(2, 6), rng.randint(1, 9))
    if kind < 0.92:
        return steered_game(rng, dialect, rng.randint(3, 8), rng.randint(8, 26))
    if kind < 0.97:
        return steered_game(rng, dialect, rng.randint(4, 14), rng.randint(30, 90))
    return _large_game(rng, dialect, rng.randint(10, JUDGE_SIZE if kind > 0.99 else 30))


def steered_game(
    rng: Random, dialect: Dialect, size: int, life: int, blind: bool = False
) -> Puzzle:
    """A snake with random preferences lives for `life` seconds, then bites itself or runs on.

    A `blind` one goes on through its own body, which shows the slips that miss a collision.
    """
    cells = _free_cells(size)
    share = rng.choice((0.05, 0.15, 0.3, 0.5, 0.8, 1.0)) * (0.5 + rng.random())
    apples = rng.sample(cells, min(round(len(cells) * share), len(cells), 6 + life // 2))
    rules = JUDGE_RULES[dialect]._replace(body_is_deadly=not blind)
    game = Game(Puzzle(size, tuple(apples), (), dialect), rules)
    game.take_over()
    random, grid, steps, width = rng.random, game.grid, game.steps, game.width
    path, meals = game.log.path, game.log.meals
    # How strongly it is drawn to apples, to cells where it ate, to going straight, to its tail.
    to_apples = random() * 1.5
    to_eaten = random() ** 2
    to_straight = random() - 0.2
    to_tail = random() if random() < 0.4 else 0.0
    ending = rng.choice(("wall", "wall", "tail", "tail", "body"))
    tail_is_safe = rules.tail_first
    bends = (0, 1, 3, 2) if dialect == "codetree" else (0, 1, 3)
    eaten: set[int] = set()
    walk: list[int] = []
    facing = EAST
    longest = life if ending == "wall" else life + _SECONDS_TO_BITE
    while game.end is None and len(walk) < longest:
        is_due = len(walk) >= life
        head, tail = path[-1], path[-1 - len(meals)]
        pull = 1.0 if is_due else to_tail
        best, choice = 2 * _AVOID, facing
        for bend in bends if walk or dialect == "codetree" else (0,):
            way = (facing + bend) % 4
            cell = head + steps[way]
            found, score = grid[cell], random()
            if found & WALL:
                score += _AVOID
            elif found & BODY and not (blind or (tail_is_safe and cell == tail)):
                score += _BITE if is_due and (cell == tail or ending == "body") else _AVOID
            else:
                if found & APPLE:
                    score += to_apples
                elif cell in eaten:
                    score += to_eaten
                if bend == 0:
                    score += to_straight
                elif bend == 2:
                    score -= 0.7
                if pull:
                    gap = abs(cell // width - tail // width) + abs(cell % width - tail % width)
                    score -= pull * gap / 2
            if score > best:
                best, choice = score, way
        facing = choice
        if grid[head + steps[facing]] & APPLE:
            eaten.add(head + steps[facing])
        walk.append(facing)
        game.steer(facing)
        game.advance()
    if dialect == "baekjoon":
        game.finish()
    elif game.end is None and random() < 0.5:
        walk += [facing] * rng.randint(1, size)
    return _with_extra_turns(rng, walked_puzzle(size, apples, walk, dialect), game.second)


def restless_game(rng: Random, size: int) -> Puzzle:
    """Baekjoon's snake never grows, and crosses its old way until its turns run out."""
    walk = [EAST]
    cell = neighbour(START, "E")
    turns = 0
    while turns < JUDGE_TURNS["baekjoon"]:
        way = (walk[-1] + rng.choice((0, 1, 3))) % 4
        ahead = neighbour(cell, DIRECTIONS[way])
        if min(ahead) > 0 and max(ahead) <= size:
            cell = ahead
            if way != walk[-1]:
                turns += 1
            walk.append(way)
    return walked_puzzle(size, [], walk, "baekjoon")


def _large_game(rng: Random, dialect: Dialect, size: int) -> Puzzle:
    """Long legs on a large board, with most apples on the way and some only near it."""
    walk: list[int] = []
    row, col = START
    facing = EAST
    for _ in range(rng.randint(2, rng.choice((6, 12, 40)))):
        room = (size - col, size - row, col - 1, row - 1)
        if walk:
            facing = rng.choice([way for way in range(4) if (way - facing) % 2 and room[way]])
        length = rng.choice((room[facing], rng.randint(1, room[facing]), min(2, room[facing])))
        walk += [facing] * length
        row += (0, length, 0, -length)[facing]
        col += (length, 0, -length, 0)[facing]
    passed = cells_of(walk)
    most = rng.choice((3, 20, JUDGE_APPLES - 10))
    apples = rng.choices(passed, k=rng.randint(0, most))
    apples += [(col, row) for row, col in rng.choices(passed, k=rng.randint(0, 10))]
    unique = [cell for cell in dict.fromkeys(apples) if cell != START]
    return _with_extra_turns(rng, walked_puzzle(size, unique, walk, dialect), len(walk) + size)


def _with_extra_turns(rng: Random, puzzle: Puzzle, over_by: int) -> Puzzle:
    """Half of the inputs get turns that are never reached, as the judge's have."""
    turns, dialect = list(puzzle.turns), puzzle.dialect
    if dialect == "codetree":
        index = rng.randrange(len(turns))
        time, letter = turns[index]
        if time > 1 and rng.random() < 0.5:
            part = rng.randrange(1, time)
            turns[index : index + 1] = Turn(part, letter), Turn(time - part, letter)
    for _ in range(rng.choice((0, 0, 0, 1, 1, 3))):
        if dialect == "codetree":
            turns.append(Turn(rng.choice((1, 2, JUDGE_TIME[dialect])), rng.choice(COMMAND_LETTERS)))
        else:
            time = max(turns[-1].time + 1, over_by) + rng.choice((0, 0, 1, 2, 10, 1000))
            if time <= JUDGE_TIME[dialect]:
                turns.append(Turn(time, rng.choice("LD")))
    return puzzle._replace(turns=tuple(turns[: JUDGE_TURNS[dialect]]))


@lru_cache(maxsize=32)
def _free_cells(size: int) -> list[Cell]:
    return [(row, col) for row in range(1, size + 1) for col in range(1, size + 1)][1:]
