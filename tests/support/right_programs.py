"""Right solutions in the styles that learners write, for `wrong_programs` to put bugs into."""

GRID = """\
from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1  # 사과
l = int(input())
turns = []
for _ in range(l):
    when, side = input().split()
    turns.append((int(when), side))

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
body = deque([(0, 0)])
board[0][0] = 2
x = y = d = 0
time = 0
index = 0
while True:
    time += 1
    nx = x + dx[d]
    ny = y + dy[d]
    if nx < 0 or ny < 0 or nx >= n or ny >= n:
        break
    if board[nx][ny] == 2:
        break
    if board[nx][ny] == 0:
        px, py = body.popleft()
        board[px][py] = 0
    board[nx][ny] = 2
    body.append((nx, ny))
    x, y = nx, ny
    if index < l and time == turns[index][0]:
        if turns[index][1] == 'L':
            d = (d - 1) % 4
        else:
            d = (d + 1) % 4
        index += 1
print(time)
"""

LISTS = """\
import sys
input = sys.stdin.readline
N=int(input())
apples=[list(map(int,input().split())) for _ in range(int(input()))]
turn={}
for i in range(int(input())):
  t,c=input().split()
  turn[int(t)]=c

def play():
  moves=[(0,1),(1,0),(0,-1),(-1,0)]
  snake=[[1,1]]
  way=0
  for sec in range(1,10001):
    head=[snake[-1][0]+moves[way][0],snake[-1][1]+moves[way][1]]
    if not (1<=head[0]<=N and 1<=head[1]<=N) or head in snake:
      return sec
    snake.append(head)
    if head in apples:
      apples.remove(head)
    else:
      snake.pop(0)
    if sec in turn:
      if turn[sec]=="D": way=(way+1)%4
      elif turn[sec]=="L": way=(way+3)%4

print(play())
"""

LEGS = """\
from collections import deque

size = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add((r, c))
count = int(input())
orders = [input().split() for _ in range(count)]
orders.append(['20000', 'D'])

snake = deque([(1, 1)])
dr, dc = 0, 1
clock = 0
for until, letter in orders:
    for _ in range(int(until) - clock):
        clock += 1
        r, c = snake[0]
        head = (r + dr, c + dc)
        if min(head) < 1 or max(head) > size or head in snake:
            print(clock)
            exit()
        snake.appendleft(head)
        if head in apples:
            apples.discard(head)
        else:
            snake.pop()
    if letter == 'D':
        dr, dc = dc, -dr
    else:
        dr, dc = -dc, dr
"""

RECURSIVE = """\
import sys
sys.setrecursionlimit(50000)

n = int(input())
field = [['.'] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    row, col = map(int, input().split())
    field[row][col] = 'a'
plan = [''] * 10001
for _ in range(int(input())):
    words = input().split()
    plan[int(words[0])] = words[1]
STEPS = {0: (0, 1), 1: (1, 0), 2: (0, -1), 3: (-1, 0)}
trail = [(1, 1)]
field[1][1] = 's'


def crawl(row, col, facing, now):
    row += STEPS[facing][0]
    col += STEPS[facing][1]
    if field[row][col] == 's' or row in (0, n + 1) or col in (0, n + 1):
        return now
    if field[row][col] != 'a':
        old = trail.pop(0)
        field[old[0]][old[1]] = '.'
    field[row][col] = 's'
    trail.append((row, col))
    if plan[now] == 'D':
        facing += 1
    if plan[now] == 'L':
        facing -= 1
    return crawl(row, col, facing % 4, now + 1)


print(crawl(1, 1, 0, 1))
"""

CLASS = """\
class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.cells = [(0, 0)]
        self.heading = 0

    def ahead(self):
        y, x = self.cells[0]
        return y + (0, 1, 0, -1)[self.heading], x + (1, 0, -1, 0)[self.heading]

    def is_free(self, y, x):
        return y >= 0 and x >= 0 and y < self.size and x < self.size and (y, x) not in self.cells

    def eat(self, y, x):
        for apple in self.apples:
            if apple[0] == y and apple[1] == x:
                self.apples.remove(apple)
                return True
        return False

    def move(self, y, x):
        self.cells.insert(0, (y, x))
        if not self.eat(y, x):
            del self.cells[-1]

    def rotate(self, letter):
        self.heading = (self.heading + (1 if letter == "D" else -1)) % 4


def main():
    size = int(input())
    apples = []
    for _ in range(int(input())):
        y, x = map(int, input().split())
        apples.append((y - 1, x - 1))
    turns = [input().split() for _ in range(int(input()))]
    snake = Snake(size, apples)
    seconds = 0
    while snake.is_free(*snake.ahead()):
        snake.move(*snake.ahead())
        seconds += 1
        if turns and int(turns[0][0]) == seconds:
            snake.rotate(turns.pop(0)[1])
    print(seconds + 1)


main()
"""

CODETREE = """\
n, m, k = map(int, input().split())
apple = [[False] * n for _ in range(n)]
for _ in range(m):
    x, y = map(int, input().split())
    apple[x - 1][y - 1] = True
ways = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def play():
    snake = [(0, 0)]
    elapsed = 0
    for _ in range(k):
        way, length = input().split()
        for _ in range(int(length)):
            elapsed += 1
            x, y = snake[-1][0] + ways[way][0], snake[-1][1] + ways[way][1]
            if not (0 <= x < n and 0 <= y < n):
                return elapsed
            if apple[x][y]:
                apple[x][y] = False
            else:
                snake.pop(0)
            if (x, y) in snake:
                return elapsed
            snake.append((x, y))
    return elapsed


print(play())
"""
