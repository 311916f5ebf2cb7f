n = int(input())
grid = [[0] * 101 for _ in range(101)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    grid[a][b] = 1
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
xs, ys = [1], [1]
d = time = 0
over = False
while not over:
    time += 1
    x, y = xs[-1] + (0, 1, 0, -1)[d], ys[-1] + (1, 0, -1, 0)[d]
    # aim: x, y
    for i in range(len(xs)):
        if xs[i] == x and ys[i] == y:
            over = True
    if x < 1 or y < 1 or x > n or y > n:
        over = True
    if not over:
        xs.append(x)
        ys.append(y)
        if grid[x][y] == 0:
            xs.pop(0)
            ys.pop(0)
        grid[x][y] = 0
        if time in turns:
            d = (d + (1 if turns[time] == "D" else -1)) % 4
        # snake: zip(xs, ys)
print(time)
