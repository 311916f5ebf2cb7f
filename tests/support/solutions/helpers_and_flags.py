def inside(r, c):
    return 0 <= r < n and 0 <= c < n


def bites(r, c):
    for part in worm:  # noqa: SIM110 - written as a learner would
        if part == [r, c]:
            return True
    return False


def advance(way):
    r = worm[-1][0] + [0, 1, 0, -1][way]
    c = worm[-1][1] + [1, 0, -1, 0][way]
    # aim: r + 1, c + 1
    if not inside(r, c) or bites(r, c):
        return False
    worm.append([r, c])
    if food[r][c]:
        food[r][c] = False
    else:
        del worm[0]
    # snake: [(r + 1, c + 1) for r, c in worm]
    return True


n = int(input())
food = [[False] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    food[a - 1][b - 1] = True
orders = [input().split() for _ in range(int(input()))]
orders.append(["20000", "D"])
worm = [[0, 0]]
facing = elapsed = 0
alive = True
for moment, side in orders:
    for _ in range(int(moment) - elapsed):
        elapsed += 1
        alive = advance(facing)
        if not alive:
            break
    if not alive:
        break
    facing = (facing + (1 if side == "D" else -1)) % 4
print(elapsed)
