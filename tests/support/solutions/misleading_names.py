import sys


def solve(read):
    size = int(read())
    snake = [list(map(int, read().split())) for _ in range(int(read()))]
    apple = [read().split() for _ in range(int(read()))]
    board = [[1, 1]]
    time, count = "R", 0
    steps = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
    while True:
        count += 1
        tail = [board[0][0] + steps[time][0], board[0][1] + steps[time][1]]
        # aim: tail
        if not (1 <= tail[0] <= size and 1 <= tail[1] <= size) or tail in board:
            return count
        board.insert(0, tail)
        if tail in snake:
            snake.remove(tail)
        else:
            board.pop()
        if apple and int(apple[0][0]) == count:
            order = "RDLUR" if apple.pop(0)[1] == "D" else "RULDR"
            time = order[order.index(time) + 1]
        # snake: board


print(solve(sys.stdin.readline))
