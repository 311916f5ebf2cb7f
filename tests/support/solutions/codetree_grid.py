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
        # aim: r, c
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
        # snake: body
print(time)
