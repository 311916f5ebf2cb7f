n = int(input())
field = [["#"] * (n + 2) for _ in range(n + 2)]
for y in range(1, n + 1):
    for x in range(1, n + 1):
        field[y][x] = "."
for _ in range(int(input())):
    y, x = map(int, input().split())
    field[y][x] = "@"
plan = [""] * 10002
for _ in range(int(input())):
    when, letter = input().split()
    plan[int(when)] = letter

x, y, vx, vy = 1, 1, 1, 0
body = [(x, y)]
field[y][x] = "#"
for second in range(1, 20000):
    x += vx
    y += vy
    # aim: y, x
    if field[y][x] == "#":
        break
    if field[y][x] != "@":
        old_x, old_y = body.pop(0)
        field[old_y][old_x] = "."
    field[y][x] = "#"
    body.append((x, y))
    if second <= 10000 and plan[second]:
        vx, vy = (-vy, vx) if plan[second] == "D" else (vy, -vx)
    # snake: [(r, c) for c, r in body]
print(second)
