n = int(input())
apples = [list(map(int, input().split())) for _ in range(int(input()))]
turns = [input().split() for _ in range(int(input()))]
trail = [[1, 1]]
length, d, time = 1, 0, 0
while True:
    x, y = trail[-1]
    spot = [x + (0, 1, 0, -1)[d], y + (1, 0, -1, 0)[d]]
    # aim: spot
    if 0 in spot or n + 1 in spot or spot in trail[-length:]:
        break
    trail.append(spot)
    if spot in apples:
        apples.remove(spot)
        length += 1
    time += 1
    for when, letter in turns:
        if int(when) == time:
            d = (d + (1 if letter == "D" else -1)) % 4
    # snake: trail[-length:]
print(time + 1)
