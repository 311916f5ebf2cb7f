import sys

words = iter(sys.stdin.read().split())
n, m, k = int(next(words)), int(next(words)), int(next(words))
food = {int(next(words)) * 101 + int(next(words)) for _ in range(m)}
steps = {"U": -101, "D": 101, "L": -1, "R": 1}
trail = [102] * 10001
taken = {102}
head = tail = left = 0
while left > 0 or k > 0:
    if left == 0:
        step, left = steps[next(words)], int(next(words))
        k -= 1
    left -= 1
    cell = trail[head] + step
    # aim: divmod(cell, 101)
    head += 1
    trail[head] = cell
    if cell in food:
        food.remove(cell)
    else:
        taken.remove(trail[tail])
        tail += 1
    if cell in taken or not (0 < cell // 101 <= n and 0 < cell % 101 <= n):
        break
    taken.add(cell)
    # snake: [divmod(cell, 101) for cell in trail[tail : head + 1]]
print(head)
