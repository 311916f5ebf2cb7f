n = int(input())
cells = [[-1] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    cells[r - 1][c - 1] = 9
turns = dict(input().split() for _ in range(int(input())))

dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
hr = hc = tr = tc = d = t = 0
while True:
    t += 1
    cells[hr][hc] = d
    hr, hc = hr + dr[d], hc + dc[d]
    # aim: hr + 1, hc + 1
    if not (0 <= hr < n and 0 <= hc < n) or 0 <= cells[hr][hc] < 4:
        break
    if cells[hr][hc] != 9:
        way = cells[tr][tc]
        cells[tr][tc] = -1
        tr, tc = tr + dr[way], tc + dc[way]
    cells[hr][hc] = d
    if str(t) in turns:
        d = (d + (1 if turns[str(t)] == "D" else 3)) % 4
    # snake: [(r + 1, c + 1) for r in range(n) for c in range(n) if 0 <= cells[r][c] < 4]
print(t)
