from dataclasses import dataclass


@dataclass
class Point:
    x: int
    y: int


class Game:
    def __init__(self):
        self.size = int(input())
        self.apples = []
        for _ in range(int(input())):
            row, col = map(int, input().split())
            self.apples.append(Point(col, row))
        self.turns = dict(input().split() for _ in range(int(input())))
        self.body = [Point(1, 1)]
        self.facing = 0
        self.clock = 0

    def is_deadly(self, point):
        if not (0 < point.x <= self.size and 0 < point.y <= self.size):
            return True
        return point in self.body

    def tick(self):
        self.clock += 1
        dx, dy = [(1, 0), (0, 1), (-1, 0), (0, -1)][self.facing]
        head = Point(self.body[-1].x + dx, self.body[-1].y + dy)
        # aim: head.y, head.x
        if self.is_deadly(head):
            return False
        self.body.append(head)
        if head in self.apples:
            self.apples.remove(head)
        else:
            self.body.pop(0)
        self.facing = (
            self.facing + {"D": 1, "L": -1, None: 0}[self.turns.get(str(self.clock))]
        ) % 4
        # snake: [(point.y, point.x) for point in self.body]
        return True


game = Game()
while game.tick():
    pass
print(game.clock)
