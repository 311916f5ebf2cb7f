"""An ordinary right solution: the peer that the product is timed against."""

from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = letter

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
snake = deque([(0, 0)])
board[0][0] = 2
r = c = d = time = 0
while True:
    time += 1
    r += dr[d]
    c += dc[d]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == 2:
        break
    if board[r][c] != 1:
        tail_r, tail_c = snake.popleft()
        board[tail_r][tail_c] = 0
    board[r][c] = 2
    snake.append((r, c))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
print(time)
