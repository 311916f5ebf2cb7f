import sys

words = iter(sys.stdin.read().split())
n = int(next(words))
apples = {(int(next(words)) - 1) * n + int(next(words)) - 1 for _ in range(int(next(words)))}
turns = {int(next(words)): next(words) for _ in range(int(next(words)))}
cells = [0]
r = c = d = time = 0
while True:
    time += 1
    r, c = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
    # aim: r + 1, c + 1
    if not (0 <= r < n and 0 <= c < n) or r * n + c in cells:
        break
    cells.append(r * n + c)
    if r * n + c not in apples:
        cells.pop(0)
    apples.discard(r * n + c)
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # snake: [(cell // n + 1, cell % n + 1) for cell in cells]
print(time)
