n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
queue = [(1, 1)]
d = time = 0
while True:
    r, c = queue[-1]
    if not (0 < r <= n and 0 < c <= n) or (r, c) in queue[:-1]:
        break
    if time > 0 and (r, c) not in apples:
        queue.pop(0)
    apples.discard((r, c))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # from second 0: queue
    queue.append((r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]))
    # aim: queue[-1]
    time += 1
print(time)
