import sys
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
snake = deque([(1, 1)])
ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
way = time = 0
for _ in range(int(input())):
    until, letter = input().split()
    while time < int(until):
        time += 1
        head = (snake[-1][0] + ways[way][0], snake[-1][1] + ways[way][1])
        # aim: head
        if min(head) < 1 or max(head) > n or head in snake:
            print(time)
            sys.exit()
        snake.append(head)
        if head in apples:
            apples.remove(head)
        else:
            snake.popleft()
        # snake: snake
    way = (way + (1 if letter == "D" else 3)) % 4

while True:
    time += 1
    cell = (snake[-1][0] + ways[way][0], snake[-1][1] + ways[way][1])
    # aim: cell
    if min(cell) < 1 or max(cell) > n or cell in snake:
        break
    snake.append(cell)
    if cell not in apples:
        snake.popleft()
    apples.discard(cell)
    # snake: snake
print(time)
