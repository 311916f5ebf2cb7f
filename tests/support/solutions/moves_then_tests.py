n = int(input())
apples = [list(map(int, input().split())) for _ in range(int(input()))]
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
parts = [[1, 1]]
d = time = 0
while True:
    last = parts[-1][:]
    for i in range(len(parts) - 1, 0, -1):
        parts[i] = parts[i - 1][:]
    parts[0][0] += (0, 1, 0, -1)[d]
    parts[0][1] += (1, 0, -1, 0)[d]
    # aim: parts[0]
    time += 1
    if parts[0][0] < 1 or parts[0][0] > n or parts[0][1] < 1 or parts[0][1] > n:
        break
    if parts[0] in parts[1:] or parts[0] == last:
        break
    if parts[0] in apples:
        apples.remove(parts[0])
        parts.append(last)
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # snake: parts
print(time)
