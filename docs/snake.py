# One bug to find: snake-debug docs/snake.py
from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    when, side = input().split()
    turns[int(when)] = side

dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
x, y, d, time = 0, 0, 0, 0
snake = deque([(0, 0)])
while True:
    time += 1
    x, y = x + dx[d], y + dy[d]
    if not (0 <= x < n and 0 <= y < n):
        break
    if board[x][y] == 2:
        break
    if board[x][y] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[x][y] = 2
    snake.append((x, y))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
print(time)
