"""Right solutions to Codetree's problem, in more of the styles that learners write."""

GRID = """\
from collections import deque

n, m, k = map(int, input().split())
board = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(m):
    r, c = map(int, input().split())
    board[r][c] = 1
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
body = deque([(1, 1)])
board[1][1] = 2
r, c, time = 1, 1, 0
for _ in range(k):
    letter, count = input().split()
    d = "UDLR".index(letter)
    for _ in range(int(count)):
        time += 1
        r, c = r + dr[d], c + dc[d]
        if r < 1 or c < 1 or r > n or c > n:
            print(time)
            exit()
        if board[r][c] != 1:
            tr, tc = body.popleft()
            board[tr][tc] = 0
        if board[r][c] == 2:
            print(time)
            exit()
        board[r][c] = 2
        body.append((r, c))
print(time)
"""

STAMPS = """\
n, m, k = map(int, input().split())
apples = {tuple(map(int, input().split())) for _ in range(m)}
moves = "".join(d * int(p) for d, p in (input().split() for _ in range(k)))
entered = {(1, 1): 0}
x, y, length, now = 1, 1, 1, 0
for letter in moves:
    now += 1
    x += (letter == "D") - (letter == "U")
    y += (letter == "R") - (letter == "L")
    if min(x, y) < 1 or max(x, y) > n:
        break
    if (x, y) in entered:
        if now - entered[x, y] < length:
            break
    elif (x, y) in apples:
        length += 1
    entered[x, y] = now
print(now)
"""

PACKED = """\
import sys

words = iter(sys.stdin.read().split())
n, m, k = int(next(words)), int(next(words)), int(next(words))
food = {int(next(words)) * 101 + int(next(words)) for _ in range(m)}
steps = {"U": -101, "D": 101, "L": -1, "R": 1}
trail = [102] * 10001
taken = {102}
head = tail = left = 0
while left > 0 or k > 0:
    if left == 0:
        step, left = steps[next(words)], int(next(words))
        k -= 1
    left -= 1
    cell = trail[head] + step
    head += 1
    trail[head] = cell
    if cell in food:
        food.remove(cell)
    else:
        taken.remove(trail[tail])
        tail += 1
    if cell in taken or not (0 < cell // 101 <= n and 0 < cell % 101 <= n):
        break
    taken.add(cell)
print(head)
"""

HELPERS = """\
from collections import deque

n, m, k = map(int, input().split())
apple = [[False] * n for _ in range(n)]
snake = [[False] * n for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = True
orders = [input().split() for _ in range(k)]
parts = deque([(0, 0)])
snake[0][0] = True


def target(letter):
    y, x = parts[0]
    if letter == "U":
        return y - 1, x
    if letter == "D":
        return y + 1, x
    return (y, x - 1) if letter == "L" else (y, x + 1)


def enter(y, x):
    if y < 0 or x < 0 or y >= n or x >= n:
        return False
    if snake[y][x] and (y, x) != parts[-1]:
        return False
    if not apple[y][x]:
        ty, tx = parts.pop()
        snake[ty][tx] = False
    apple[y][x] = False
    snake[y][x] = True
    parts.appendleft((y, x))
    return True


def play():
    seconds = 0
    for letter, count in orders:
        for i in range(1, int(count) + 1):
            if not enter(*target(letter)):
                return seconds + i
        seconds += int(count)
    return seconds


print(play())
"""

WALLED = """\
n, m, k = map(int, input().split())
field = [["#"] * (n + 2)] + [["#"] + ["."] * n + ["#"] for _ in range(n)] + [["#"] * (n + 2)]
for _ in range(m):
    row, col = map(int, input().split())
    field[row][col] = "@"
ways = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}
hr = hc = tr = tc = 1
answer, over = 0, False
for _ in range(k):
    way, far = input().split()
    far = int(far)
    while far > 0 and not over:
        far -= 1
        answer += 1
        field[hr][hc] = way
        hr, hc = hr + ways[way][0], hc + ways[way][1]
        if field[hr][hc] != "@":
            dr, dc = ways[field[tr][tc]]
            field[tr][tc] = "."
            tr, tc = tr + dr, tc + dc
            over = field[hr][hc] != "."
print(answer)
"""

CLASS = """\
class Snake:
    def __init__(self):
        self.path = [(0, 0)]
        self.cells = {(0, 0)}

    def crawl(self, dy, dx):
        y, x = self.path[-1]
        head = (y + dy, x + dx)
        if head in apples:
            apples.discard(head)
        else:
            self.cells.discard(self.path[-len(self.cells)])
        self.path.append(head)
        if head in self.cells:
            return False
        self.cells.add(head)
        return 0 <= head[0] < n and 0 <= head[1] < n


n, m, k = map(int, input().split())
apples = set()
for _ in range(m):
    y, x = map(int, input().split())
    apples.add((y - 1, x - 1))
moves = []
for _ in range(k):
    d, p = input().split()
    moves += [{"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[d]] * int(p)
snake = Snake()
for move in moves:
    if not snake.crawl(*move):
        break
print(len(snake.path) - 1)
"""
