import sys

sys.setrecursionlimit(20000)


def crawl(body, way, time):
    # from second 0: body
    if time in turns:
        way = (way + (1 if turns[time] == "D" else -1)) % 4
    r, c = body[0]
    r, c = r + (0, 1, 0, -1)[way], c + (1, 0, -1, 0)[way]
    # aim: r, c
    if r < 1 or c < 1 or r > n or c > n or (r, c) in body:
        return time + 1
    kept = body if (r, c) in apples else body[:-1]
    apples.discard((r, c))
    return crawl([(r, c), *kept], way, time + 1)


n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
print(crawl([(1, 1)], 0, 0))
