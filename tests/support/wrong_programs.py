"""Programs with one known bug each. Bugs in one program combine."""

from typing import NamedTuple

from tests.support.right_programs import CLASS, CODETREE, GRID, LEGS, LISTS, RECURSIVE


class Bug(NamedTuple):
    program: str
    right: str
    wrong: str

    @property
    def dialect(self) -> str:
        return "codetree" if self.program is CODETREE else "baekjoon"


_GRID_BODY_TEST = "    if board[nx][ny] == 2:\n        break\n"
_GRID_TAIL = (
    "    if board[nx][ny] == 0:\n        px, py = body.popleft()\n        board[px][py] = 0\n"
)
_CODETREE_TAIL = """\
            if apple[x][y]:
                apple[x][y] = False
            else:
                snake.pop(0)
"""
_CODETREE_BODY_TEST = "            if (x, y) in snake:\n                return elapsed\n"

BUGS = {
    "wall too far": Bug(GRID, "ny >= n", "ny > n"),
    "1 for l": Bug(GRID, "index < l", "index < 1"),
    "dx for dy": Bug(GRID, "y + dy[d]", "y + dx[d]"),
    "clock from 1": Bug(GRID, "time = 0", "time = 1"),
    "apples from 1": Bug(GRID, "board[a - 1][b - 1]", "board[a][b]"),
    "apples transposed": Bug(GRID, "board[a - 1][b - 1]", "board[b - 1][a - 1]"),
    "== for =": Bug(GRID, "board[px][py] = 0", "board[px][py] == 0"),
    "start unmarked": Bug(GRID, "board[0][0] = 2\n", ""),
    "tail never freed": Bug(GRID, "        board[px][py] = 0\n", ""),
    "wrong end": Bug(GRID, "body.popleft()", "body.pop()"),
    "no wrap": Bug(GRID, "(d - 1) % 4", "d - 1"),
    "no brackets": Bug(GRID, "(d + 1) % 4", "d + 1 % 4"),
    "no int": Bug(GRID, "(int(when), side)", "(when, side)"),
    "shared rows": Bug(GRID, "[[0] * n for _ in range(n)]", "[[0] * n] * n"),
    "two walls missing": Bug(GRID, "nx < 0 or ny < 0 or ", ""),
    "no body test": Bug(GRID, _GRID_BODY_TEST, ""),
    "counted in one branch": Bug(GRID, "        index += 1", "            index += 1"),
    "ends with the turns": Bug(GRID, "while True:", "while index < l:"),
    "tuple for list": Bug(LISTS, "snake=[[1,1]]", "snake=[(1,1)]"),
    "stray slice": Bug(LISTS, "head in snake", "head in snake[1:]"),
    "time capped": Bug(LISTS, "range(1,10001)", "range(1,N*N+1)"),
    "float for a bound": Bug(LISTS, "range(1,10001)", "range(1,1e4)"),
    "apple kept": Bug(LISTS, "apples.remove(head)", "pass"),
    "R for D": Bug(LISTS, '=="D"', '=="R"'),
    "turn skipped on apple": Bug(LISTS, "remove(head)\n", "remove(head)\n      continue\n"),
    "one short": Bug(LISTS, "return sec", "return sec-1"),
    "no last leg": Bug(LEGS, "orders.append(['20000', 'D'])\n", ""),
    "times as durations": Bug(LEGS, "int(until) - clock", "int(until)"),
    "break for exit": Bug(LEGS, "exit()", "break"),
    "sides swapped": Bug(LEGS, "letter == 'D'", "letter == 'L'"),
    "starts south": Bug(LEGS, "dr, dc = 0, 1", "dr, dc = 1, 0"),
    "deep recursion": Bug(RECURSIVE, "sys.setrecursionlimit(50000)\n", ""),
    "array too small": Bug(RECURSIVE, "[''] * 10001", "[''] * 101"),
    "result dropped": Bug(RECURSIVE, "    return crawl(", "    crawl("),
    "start unmarked on letters": Bug(RECURSIVE, "field[1][1] = 's'\n", ""),
    "one digit": Bug(RECURSIVE, "words = input().split()", "words = input()"),
    "apple kept in a scan": Bug(CLASS, "                self.apples.remove(apple)\n", ""),
    "past the last turn": Bug(CLASS, "turns and ", ""),
    "fatal second uncounted": Bug(CLASS, "seconds + 1", "seconds"),
    "x for y": Bug(CLASS, "apple[0] == y", "apple[0] == x"),
    "turn before move": Bug(
        LISTS,
        "    if sec in turn:\n"
        '      if turn[sec]=="D": way=(way+1)%4\n'
        '      elif turn[sec]=="L": way=(way+3)%4\n',
        "    if sec+1 in turn:\n"
        '      if turn[sec+1]=="D": way=(way+1)%4\n'
        '      elif turn[sec+1]=="L": way=(way+3)%4\n',
    ),
    "tail before test": Bug(
        GRID, _GRID_BODY_TEST + _GRID_TAIL, _GRID_TAIL.replace("== 0", "!= 1") + _GRID_BODY_TEST
    ),
    "test before tail": Bug(
        CODETREE, _CODETREE_TAIL + _CODETREE_BODY_TEST, _CODETREE_BODY_TEST + _CODETREE_TAIL
    ),
}


def with_bugs(*names: str) -> str:
    text = BUGS[names[0]].program
    for name in names:
        _, right, wrong = BUGS[name]
        if text.count(right) != 1:
            raise ValueError(f"{name!r} does not fit this program")
        text = text.replace(right, wrong)
    return text
