n = int(input())
seen = [[-99999] * n for _ in range(n)]
apple = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = 1
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}

moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
y, x, d, size, now = 0, 0, 0, 1, 0
seen[0][0] = 0
while True:
    now += 1
    y += moves[d][0]
    x += moves[d][1]
    # aim: y + 1, x + 1
    if not (0 <= y < n and 0 <= x < n) or now - seen[y][x] <= size:
        break
    seen[y][x] = now
    if apple[y][x]:
        apple[y][x] = 0
        size += 1
    if now in turns:
        d = (d + (1 if turns[now] == "D" else -1)) % 4
    # snake: [(i + 1, j + 1) for i in range(n) for j in range(n) if now - seen[i][j] < size]
print(now)
