"""Right solutions to Codetree's problem, in more of the styles that learners write."""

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
