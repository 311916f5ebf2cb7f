"""A learner's program for each slip: a right one, with the edits that put that one bug in."""

BAEKJOON = """\
n = int(input())
board = [[0] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1
lines = [input().split() for _ in range(int(input()))]
turns = [(int(x), letter) for x, letter in lines]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]

def turned(d, time):
    for x, letter in turns:
        if x == time:
            return (d + (1 if letter == "D" else -1)) % 4
    return d

snake = [(0, 0)]
board[0][0] = 2
r = c = d = 0
time = 0
while True:
    time += 1
    r, c = r + dr[d], c + dc[d]
    if not (0 <= r < n and 0 <= c < n):
        break
    eats = board[r][c] == 1
    if board[r][c] == 2:
        break
    if not eats:
        tr, tc = snake.pop(0)
        board[tr][tc] = 0
    snake.append((r, c))
    board[r][c] = 2
    d = turned(d, time)
print(time)
"""

CODETREE = """\
n, m, k = map(int, input().split())
board = [[0] * (n + 2) for _ in range(n + 2)]
for _ in range(m):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1
moves = []
for _ in range(k):
    letter, p = input().split()
    moves += ["RDLU".index(letter)] * int(p)
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]

snake = [(0, 0)]
board[0][0] = 2
r = c = 0
time = 0
for d in moves:
    time += 1
    r, c = r + dr[d], c + dc[d]
    if not (0 <= r < n and 0 <= c < n):
        break
    eats = board[r][c] == 1
    if not eats:
        tr, tc = snake.pop(0)
        board[tr][tc] = 0
    if board[r][c] == 2:
        break
    snake.append((r, c))
    board[r][c] = 2
print(time)
"""

BODY_TEST = "    if board[r][c] == 2:\n        break\n"
SHED = "    if not eats:\n        tr, tc = snake.pop(0)\n        board[tr][tc] = 0\n"
ENTER = "    snake.append((r, c))\n    board[r][c] = 2\n"
TICK = "    time += 1\n"
TURN = "    d = turned(d, time)\n"

UNMARKED = ("board[0][0] = 2\n", "")
FROM_ONE = ("time = 0\n", "time = 1\n")
TURN_FIRST = [(TURN, ""), (TICK, TICK + TURN)]
# Only the front of the queue is looked at, and it leaves only when its turn is made.
QUEUE = [("in turns:\n", "in turns[:1]:\n"), ("== time:\n", "== time:\n            del turns[0]\n")]
LOOKS_AHEAD = (TURN, "    d = turned(d, time + 1)\n")
TURN_IN_ELSE = (TURN, "    if not eats:\n    " + TURN)
TEXT_SORT = ("in lines]", "in sorted(lines)]")
WALL_TEST = "    if not (0 <= r < n and 0 <= c < n):\n        break\n"
# A function for one second, which leaves everything as it is if the move would be fatal.
STEP = """\
def step():
    global r, c, time
    y, x = r + dr[d], c + dc[d]
    if not (0 <= y < n and 0 <= x < n) or (y, x) in snake[{harmless}:]:
        return False
    r, c, time = y, x, time + 1
    snake.append((r, c))
    if board[r][c] != 1:
        snake.pop(0)
    board[r][c] = 0
    return True
"""
LEGS = """\
for x, letter in turns:
    while time < x:
        if not step():
            break
    d = turned(d, x)
while step():
    pass
print(time + 1)
"""
COMMANDS = """\
for d, p in moves:
    for _ in range(p):
        if hit := not step():
            break
print(time + (bool(moves) and hit))
"""


def capped(cap):
    return [(TICK, f"    if time == {cap}:\n        break\n{TICK}")]


def last_leg_capped(cap):
    return capped(f"max(turns[-1][0], {cap})")


def tail_by_neighbour(order):
    search = (
        "    if not eats:\n"
        f"        around = [(tr + dr[way], tc + dc[way]) for way in {order}]\n"
        "        tr, tc = next(((y, x) for y, x in around if board[y][x] == 2), (tr, tc))\n"
    )
    return [
        ("snake = [(0, 0)]", "tr = tc = 0"),
        ("        tr, tc = snake.pop(0)\n", ""),
        (ENTER, "    board[r][c] = 2\n" + search),
    ]


EDITS = {
    "apple-kept": [
        ("    board[a - 1][b - 1] = 1\n", "    apples.add((a - 1, b - 1))\n"),
        ("board = [", "apples = set()\nboard = ["),
        ("eats = board[r][c] == 1", "eats = (r, c) in apples"),
    ],
    "start-unmarked": [UNMARKED],
    "start-unmarked:erased": [UNMARKED, (SHED, ""), (ENTER, ENTER + SHED)],
    "time-capped": capped(100),
    "time-capped:n*n": capped("n * n"),
    "time-capped:1000": capped(1000),
    "time-capped:7": capped(7),
    "answer-minus-one": [(TICK, ""), (ENTER, ENTER + TICK)],
    "answer-plus-one": [("print(time)", "print(time + 1)")],
    "turn-early": TURN_FIRST,
    "turn-early:missed": [LOOKS_AHEAD],
    "turn-early:stuck": [LOOKS_AHEAD, *QUEUE],
    "turn-late": [(TURN, "    d = turned(d, time - 1)\n")],
    "clock-starts-at-1": [FROM_ONE, (TURN, ""), (TICK, TURN + TICK)],
    "clock-starts-at-1:missed": [FROM_ONE],
    "clock-starts-at-1:stuck": [FROM_ONE, *QUEUE],
    "times-as-durations": [
        ("    for x, letter in turns:\n", "    for x, letter in turns:\n        time -= x\n"),
        ("if x == time:", "if time == 0:"),
    ],
    "tail-first": [(BODY_TEST + SHED, SHED + BODY_TEST)],
    "head-first": [(SHED + BODY_TEST, BODY_TEST + SHED)],
    "neck-cleared": [("snake.pop(0)", "snake.pop()")],
    "apples-off-by-one": [("board[a - 1][b - 1]", "board[a][b]")],
    "apples-transposed": [("a, b = map", "b, a = map")],
    "starts-south": [("dr, dc =", "dc, dr =")],
    "stops-after-last-turn": [("while True:", "while time < turns[-1][0]:")],
    "first-turn-only": [("in lines]", "in lines[:1]]")],
    "turns-ignored": [("(int(x), letter)", "(x, letter)")],
    "turn-skipped-on-apple": [TURN_IN_ELSE],
    "turn-skipped-on-apple:stuck": [TURN_IN_ELSE, *QUEUE],
    "left-right-swapped": [('letter == "D"', 'letter == "L"')],
    "wall-near": [("r < n and 0 <= c < n", "r < n - 1 and 0 <= c < n - 1")],
    "wall-far": [("r < n and 0 <= c < n", "r <= n and 0 <= c <= n")],
    "no-body-check": [(BODY_TEST, "")],
    "never-grows": [("eats = board[r][c] == 1", "eats = board[r][c] == '1'")],
    "apple-cell-unmarked": [("    board[r][c] = 2\n", "    board[r][c] = 0 if eats else 2\n")],
    "apple-cell-unmarked:uneaten": [
        ("    board[r][c] = 2\n", "    board[r][c] = 1 if eats else 2\n")
    ],
    "walls-wrap": [("r + dr[d], c + dc[d]", "(r + dr[d]) % n, (c + dc[d]) % n")],
    "last-leg-capped": last_leg_capped(100),
    "last-leg-capped:n*n": last_leg_capped("n * n"),
    "last-leg-capped:n*n+1": last_leg_capped("n * n + 1"),
    "last-leg-capped:7": last_leg_capped(7),
    "head-mark-erased": [
        (SHED, ""),
        ("== 2:\n", "== 2 and (r, c) != snake[0]:\n"),
        (ENTER, ENTER + SHED),
    ],
    "goes-on-after-collision": [
        (BAEKJOON[BAEKJOON.index("while True:") :], STEP.format(harmless=0) + LEGS)
    ],
    "turns-one-way": [('letter == "D"', 'letter == "R"')],
    "turns-one-way:right": [('letter == "D"', 'letter == "D" or "R"')],
    "absolute-directions": [('(d + (1 if letter == "D" else -1)) % 4', '"RDLU".index(letter)')],
    "no-north-west-wall": [
        ("[[0] * (n + 2) for _ in range(n + 2)]", "[[0] * n for _ in range(n)]"),
        (WALL_TEST, "    try:\n        board[r][c]\n    except IndexError:\n        break\n"),
    ],
    "times-sorted-as-text": [TEXT_SORT, *QUEUE],
    "times-sorted-as-text:late": [
        TEXT_SORT,
        (TURN, "    while turns and turns[0][0] <= time:\n        d = turned(d, turns[0][0])\n"),
        *QUEUE,
    ],
    "tail-by-neighbour": tail_by_neighbour((0, 1, 2, 3)),
    "tail-by-neighbour:nswe": tail_by_neighbour((3, 1, 2, 0)),
}
CODETREE_EDITS = {
    "start-unmarked:erased": [UNMARKED, *EDITS["head-mark-erased"]],
    "goes-on-after-collision": [
        ('["RDLU".index(letter)] * int(p)', '[("RDLU".index(letter), int(p))]'),
        (CODETREE[CODETREE.index("for d in moves:") :], STEP.format(harmless=1) + COMMANDS),
    ],
}


def program(name, dialect):
    """With no name, the right program."""
    source, edits = (
        (CODETREE, EDITS | CODETREE_EDITS) if dialect == "codetree" else (BAEKJOON, EDITS)
    )
    for old, new in edits[name] if name else ():
        assert source.count(old) == 1, (name, old)
        source = source.replace(old, new)
    return source


def runner(source, patience=3_000):
    """A function from an input's text to the number printed, or None if the loop never ends."""
    code = compile(source.replace("while True:", "for _ in patience():"), "program", "exec")

    def rounds():
        yield from range(patience)
        raise TimeoutError

    def run(text):
        printed, lines = [], iter(text.splitlines())
        try:
            exec(code, {"input": lines.__next__, "print": printed.append, "patience": rounds})
        except TimeoutError:
            return None
        [number] = printed
        return number

    return run
