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

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
snake = deque([(0, 0)])
board[0][0] = 2
x, y, d, time = 0, 0, 0, 0
while True:
    time += 1
    nx = x + dx[d]
    ny = y + dy[d]
    # aim: nx + 1, ny + 1
    if nx < 0 or nx >= n or ny < 0 or ny >= n:
        break
    if board[nx][ny] == 2:
        break
    if board[nx][ny] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[nx][ny] = 2
    snake.append((nx, ny))
    x, y = nx, ny
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
    # snake: [(r + 1, c + 1) for r, c in snake]
print(time)
