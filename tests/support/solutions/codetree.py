from collections import deque

n, m, k = map(int, input().split())
apples = {tuple(map(int, input().split())) for _ in range(m)}
steps = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
snake = deque([(1, 1)])
time = 0


def move(letter):
    r, c = snake[-1][0] + steps[letter][0], snake[-1][1] + steps[letter][1]
    # aim: r, c
    if not (1 <= r <= n and 1 <= c <= n):
        return False
    if (r, c) not in apples:
        snake.popleft()
    if (r, c) in snake:
        return False
    apples.discard((r, c))
    snake.append((r, c))
    # snake: snake
    return True


alive = True
for _ in range(k):
    letter, count = input().split()
    for _ in range(int(count)):
        time += 1
        if not move(letter):
            alive = False
            break
    if not alive:
        break
print(time)
