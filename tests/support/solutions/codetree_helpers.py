from collections import deque

n, m, k = map(int, input().split())
apple = [[False] * n for _ in range(n)]
snake = [[False] * n for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    apple[a - 1][b - 1] = True
orders = [input().split() for _ in range(k)]
parts = deque([(0, 0)])
snake[0][0] = True


def target(letter):
    y, x = parts[0]
    if letter == "U":
        return y - 1, x
    if letter == "D":
        return y + 1, x
    return (y, x - 1) if letter == "L" else (y, x + 1)


def enter(y, x):
    # aim: y + 1, x + 1
    if y < 0 or x < 0 or y >= n or x >= n:
        return False
    if snake[y][x] and (y, x) != parts[-1]:
        return False
    if not apple[y][x]:
        ty, tx = parts.pop()
        snake[ty][tx] = False
    apple[y][x] = False
    snake[y][x] = True
    parts.appendleft((y, x))
    # snake: [(r + 1, c + 1) for r, c in parts]
    return True


def play():
    seconds = 0
    for letter, count in orders:
        for i in range(1, int(count) + 1):
            if not enter(*target(letter)):
                return seconds + i
        seconds += int(count)
    return seconds


print(play())
