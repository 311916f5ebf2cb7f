n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = []
for _ in range(n):
    room.append(list(map(int, input().split())))
steps = [[-1, 0], [0, 1], [1, 0], [0, -1]]
cleaned = 0
while True:  # main loop
    if room[r][c] == 0:
        room[r][c] = 2  # writes
        cleaned += 1
    for _ in range(4):
        d = (d + 3) % 4
        nr, nc = r + steps[d][0], c + steps[d][1]
        if room[nr][nc] == 0:
            r, c = nr, nc
            break
    else:
        r, c = r - steps[d][0], c - steps[d][1]
        if room[r][c] == 1:
            break
print(cleaned)
