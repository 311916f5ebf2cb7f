n = int(input())
life = [[0] * (n + 1) for _ in range(n + 1)]
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}

r, c, dr, dc, length, time = 1, 1, 0, 1, 1, 0
life[1][1] = 1
while True:
    time += 1
    r, c = r + dr, c + dc
    # aim: r, c
    if r < 1 or c < 1 or r > n or c > n or life[r][c] > 0:
        break
    if (r, c) in apples:
        apples.remove((r, c))
        length += 1
    else:
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                if life[i][j] > 0:
                    life[i][j] -= 1
    life[r][c] = length
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
    # snake: [(i, j) for i in range(n + 1) for j in range(n + 1) if life[i][j]]
print(time)
