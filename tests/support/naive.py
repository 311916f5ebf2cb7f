"""The rules written the plain way, sharing nothing with the engine, and games to try them on."""

from snake_debug.snake.game.puzzle import Puzzle, Turn

STEP = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
RIGHT = {"E": "S", "S": "W", "W": "N", "N": "E"}
LEFT = {after: before for before, after in RIGHT.items()}
COMMAND = {"R": "E", "D": "S", "L": "W", "U": "N"}


def simulate(puzzle):
    """(snake, direction, apples, end) at the end of each second, from second 0."""
    codetree = puzzle.dialect == "codetree"
    moves = [COMMAND[letter] for time, letter in puzzle.turns for _ in range(time) if codetree]
    snake, apples, facing = [(1, 1)], set(puzzle.apples), moves[0] if moves else "E"
    seconds = [(list(snake), facing, set(apples), "commands" if codetree and not moves else None)]
    while seconds[-1][3] is None:
        second = len(seconds)
        head = (snake[-1][0] + STEP[facing][0], snake[-1][1] + STEP[facing][1])
        rest = snake if head in apples else snake[1:]
        end = None
        if min(head) < 1 or max(head) > puzzle.size:
            end = "wall"
        elif head in (rest if codetree else snake):
            end = "body"
        else:
            snake = [*rest, head]
            apples.discard(head)
            if codetree and second == len(moves):
                end = "commands"
            elif codetree:
                facing = moves[second]
            elif (second, "D") in puzzle.turns:
                facing = RIGHT[facing]
            elif (second, "L") in puzzle.turns:
                facing = LEFT[facing]
        seconds.append((list(snake), facing, set(apples), end))
    return seconds


def naive_answer(puzzle):
    return len(simulate(puzzle)) - 1


def wandering_puzzle(rng, dialect="baekjoon", largest=8):
    """A legal input whose walk mostly stays on the board, so that the snake meets itself."""
    size = rng.randint(2, largest)
    cells = [(row, col) for row in range(1, size + 1) for col in range(1, size + 1)][1:]
    apples = rng.sample(cells, rng.randint(0, min(len(cells), rng.choice([2, 6, 20]))))
    (row, col), facing, walk = (1, 1), "E", []
    for second in range(rng.randint(1, 60)):
        options = [facing, facing, LEFT[facing], RIGHT[facing]]
        inside = [
            way for way in options if 0 < row + STEP[way][0] <= size >= col + STEP[way][1] > 0
        ]
        if second or dialect == "codetree":
            facing = rng.choice(inside if inside and rng.random() < 0.98 else options)
        if dialect == "codetree" and rng.random() < 0.03:
            facing = RIGHT[RIGHT[facing]]
        row, col = row + STEP[facing][0], col + STEP[facing][1]
        walk.append(facing)
    turns = []
    for second, way in enumerate(walk):
        if dialect == "codetree":
            letter = next(letter for letter in COMMAND if COMMAND[letter] == way)
            length = turns.pop().time if turns and turns[-1].letter == letter else 0
            turns.append(Turn(length + 1, letter))
        elif second and way != walk[second - 1]:
            turns.append(Turn(second, "D" if way == RIGHT[walk[second - 1]] else "L"))
    return Puzzle(size, tuple(apples), tuple(turns or [Turn(len(walk) + 2, "D")]), dialect)


SAMPLE_1 = Puzzle(6, ((3, 4), (2, 5), (5, 3)), (Turn(3, "D"), Turn(15, "L"), Turn(17, "D")))
LONGEST = Puzzle(
    100,
    tuple((1, col) for col in range(2, 101)),
    tuple(Turn(99 * lap, "D") for lap in range(1, 101)),
)
