from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = deque(input().split() for _ in range(int(input())))
behind = deque()
r, c, d, time = 1, 1, 0, 0
while True:
    if turns and int(turns[0][0]) == time:
        d = (d + (1 if turns.popleft()[1] == "D" else -1)) % 4
        continue
    behind.append((r, c))
    r, c = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
    # aim: r, c
    time += 1
    if not (0 < r <= n and 0 < c <= n) or (r, c) in behind:
        break
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        behind.popleft()
    # snake: [*behind, (r, c)]
print(time)
