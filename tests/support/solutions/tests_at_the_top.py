from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
snake = deque()
x = y = d = time = 0
while 0 <= x < n and 0 <= y < n and board[x][y] != 2:
    if board[x][y] == 0 and snake:
        a, b = snake.popleft()
        board[a][b] = 0
    board[x][y] = 2
    snake.append((x, y))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # from second 0: [(r + 1, c + 1) for r, c in snake]
    x += (0, 1, 0, -1)[d]
    y += (1, 0, -1, 0)[d]
    # aim: x + 1, y + 1
    time += 1
print(time)
