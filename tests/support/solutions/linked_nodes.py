class Node:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.ahead = None


def walk(node):
    return [(node.row, node.col), *walk(node.ahead)] if node else []


n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
head = tail = Node(1, 1)
d = time = 0
while True:
    time += 1
    r, c = head.row + (0, 1, 0, -1)[d], head.col + (1, 0, -1, 0)[d]
    # aim: r, c
    if not (0 < r <= n and 0 < c <= n) or (r, c) in walk(tail):
        break
    head.ahead = Node(r, c)
    head = head.ahead
    if (r, c) not in apples:
        tail = tail.ahead
    apples.discard((r, c))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else -1)) % 4
    # snake: (f := lambda p: [(p.row, p.col), *f(p.ahead)] if p else [])(tail)
print(time)
