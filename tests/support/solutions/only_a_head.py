n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
entered = {"r1c1": 0}
row, col, d, time, tail_time = 1, 1, 0, 0, 0
while True:
    time += 1
    row += (0, 1, 0, -1)[d]
    col += (1, 0, -1, 0)[d]
    # aim: row, col
    if not (0 < row <= n and 0 < col <= n) or entered.get(f"r{row}c{col}", -1) >= tail_time:
        break
    entered[f"r{row}c{col}"] = time
    if (row, col) not in apples:
        tail_time += 1
    apples.discard((row, col))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # head: [(row, col)]
print(time)
