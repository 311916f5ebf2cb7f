"""Stand-alone programs that are right but for one fault at one of the judge's limits."""

BAEKJOON = """\
from collections import deque


def apple_key(r, c):
    return r, c


def body_key(r, c):
    return r, c


def byte(number):
    return (number + 128) % 256 - 128


n = int(input())
places = [tuple(map(int, input().split())) for _ in range(int(input()))]
orders = [input().split() for _ in range(int(input()))]
apples = {apple_key(r, c) for r, c in places}
turns = {int(x): letter for x, letter in orders}
body = deque([body_key(1, 1)])
taken = {body_key(1, 1)}
r, c, d, time, length = 1, 1, 0, 0, 1
while True:
    time += 1
    r, c = r + (0, 1, 0, -1)[d % 4], c + (1, 0, -1, 0)[d % 4]
    if r < 1 or c < 1 or r > n or c > n or body_key(r, c) in taken:
        break
    if apple_key(r, c) in apples:
        apples.remove(apple_key(r, c))
        length += 1
    else:
        taken.discard(body.popleft())
    body.append(body_key(r, c))
    taken.add(body_key(r, c))
    if time in turns:
        d += 1 if turns[time] == "D" else -1
print(time)
"""

CODETREE = (
    BAEKJOON.partition("n = int")[0]
    + """\
n, m, k = map(int, input().split())
places = [tuple(map(int, input().split())) for _ in range(m)]
orders = [input().split() for _ in range(k)]
apples = {apple_key(r, c) for r, c in places}
moves = "".join(letter * int(p) for letter, p in orders)
body = deque([body_key(1, 1)])
taken = {body_key(1, 1)}
r, c, time, length = 1, 1, 0, 1
for letter in moves:
    time += 1
    r, c = r + (letter == "D") - (letter == "U"), c + (letter == "R") - (letter == "L")
    if apple_key(r, c) in apples:
        apples.remove(apple_key(r, c))
        length += 1
    else:
        taken.discard(body.popleft())
    if r < 1 or c < 1 or r > n or c > n or body_key(r, c) in taken:
        break
    body.append(body_key(r, c))
    taken.add(body_key(r, c))
print(time)
"""
)

RIGHT = {"baekjoon": BAEKJOON, "codetree": CODETREE}
_LAID = "    taken.add(body_key(r, c))\n"


def limit_faults(dialect: str) -> dict[str, str]:
    """Each program, by the name of its fault."""
    own = _baekjoon_edits() if dialect == "baekjoon" else _codetree_edits()
    right, programs = RIGHT[dialect], {}
    for name, (old, new) in {**_board_edits(), **_key_edits(), **own}.items():
        assert right.count(old) == 1, name
        programs[name] = right.replace(old, new)
    return programs


def _board_edits():
    edits = {
        "board of 99": ("r > n or c > n", "max(r, c) > min(n, 99)"),
        "clock in a byte": ("print(time)", "print(byte(time))"),
        "clock in an unsigned byte": ("print(time)", "print(time % 256)"),
        "clock of four digits": ("print(time)", "print(time % 10000)"),
        "trail array of 10,000": _array("time", 10_000, "    time += 1\n"),
    }
    for axis, name in (("r", "row"), ("c", "column")):
        edits |= {
            f"wall before {name} 100": (f"{axis} > n", f"{axis} > min(n, 99)"),
            f"no wall past {name} 100": (f"{axis} > n", f"({axis} > n and n < 100)"),
            f"no first {name} wall when N is 100": (f"{axis} < 1", f"({axis} < 1 and n < 100)"),
            f"no array room past {name} 100": _array(axis, 101, "    if r < 1", before=True),
            f"no array room for {name} 100": _array(axis, 100, _LAID),
        }
        for far in (10, 64, 99, 100):
            edits[f"apples lost from {name} {far} on"] = _apples_kept(f"{axis} < {far}")
            edits[f"tail not freed from {name} {far} on"] = (
                "taken.discard(body.popleft())",
                f"tail = body.popleft(); tail[{'rc'.index(axis)}] < {far} and taken.discard(tail)",
            )
        edits[f"body unmarked in {name} 100"] = _LAID, f"    if {axis} < 100:\n    {_LAID}"
    for corner in ((1, 100), (100, 1), (100, 100)):
        edits[f"apple lost on {corner}"] = _apples_kept(f"(r, c) != {corner}")
    for cap in (100, 127, 1000, 5000, 9999):
        edits[f"stops at second {cap}"] = "print(time)", f"print(min(time, {cap}))"
    for cap in (10, 50, 64, 99):
        edits[f"grows to {cap} at most"] = _grows_to(cap)
    return edits


def _key_edits():
    keys = {"glued as text": "f'{r}{c}'", "glued column first": "f'{c}{r}'"}
    for stride in (10, 16, 50, 64, 99):
        keys[f"packed by rows of {stride}"] = f"r * {stride} + c"
        keys[f"packed by columns of {stride}"] = f"c * {stride} + r"
    keys |= {
        "packed into a byte": "byte(r * n + c)",
        "in six bits each": "(r % 64, c % 64)",
        "read by one digit": "(str(r)[0], str(c)[0])",
        "of two digits": "(str(r)[:2], str(c)[:2])",
    }
    return {
        f"{part} cells {name}": (
            f"def {part}_key(r, c):\n    return r, c",
            f"def {part}_key(r, c):\n    return {key}",
        )
        for name, key in keys.items()
        for part in ("apple", "body")
    }


def _baekjoon_edits():
    turns = "for x, letter in orders"
    edits = {
        "100th apple lost": ("in places}", "in places[:99]}"),
        "first of 100 apples lost": ("in places}", "in places[-99:]}"),
        "100th turn lost": (turns, f"{turns}[:99]"),
        "first of 100 turns lost": (turns, f"{turns}[-99:]"),
        "apple array one short": _array("len(places)", 100, "apples = ", before=True),
        "turn array one short": _array("len(orders)", 100, "apples = ", before=True),
        "no array room for X of 10,000": _array("max(turns)", 10_000, "body = ", before=True),
        "X in a byte": ("{int(x):", "{int(x) % 256:"),
        "X of three digits": ("{int(x):", "{int(x[:3]):"),
        "snake array of 100": _array("length - 1", 100, _LAID),
        "snake array of 101, from 1": _array("length", 101, _LAID),
        "tail forgotten past 100": _forgets_past(100),
        "tail forgotten past 64": _forgets_past(64),
        "heading wraps only once": _array("abs(d)", 8, _LAID),
        "heading made positive by adding 40": _array("max(0, -d)", 41, _LAID),
        "walls only after 1,000 seconds": _no_bite_after(1000),
        "walls only after 9,000 seconds": _no_bite_after(9000),
    }
    for late in (100, 1000, 5000, 9899):
        edits[f"turns lost after second {late}"] = turns, f"{turns} if int(x) <= {late}"
    return edits


def _codetree_edits():
    commands = "for letter, p in orders"
    edits = {
        "1,000th command lost": (commands, f"{commands}[:999]"),
        "101st command lost": (commands, f"{commands}[:100]"),
        "command array one short": _array("k", 1000, "apples = ", before=True),
        "p of 100 cut to 99": ("int(p)", "min(int(p), 99)"),
        "p of two digits": ("int(p)", "int(p[:2])"),
        "p of one digit": ("int(p)", "int(p[0])"),
        "apple array one short": _array("m", 9999, "apples = ", before=True),
        "snake array one short": _array("length", 10_000, _LAID),
        "length in a byte": (_LAID, f"{_LAID}    assert byte(length) > 0\n"),
        "walls only after 1,000 seconds": _no_bite_after(1000),
        "walls only after 9,000 seconds": _no_bite_after(9000),
        "a full board ends the game": (
            _LAID,
            f"{_LAID}    if 1 < length == n * n:\n        break\n",
        ),
    }
    for count in (100, 1000, 9998):
        edits[f"apples lost after {count}"] = "in places}", f"in places[:{count}]}}"
    for cap in (100, 127, 255, 1000, 1024, 4096, 5000):
        edits[f"grows to {cap} at most"] = _grows_to(cap)
    for cap in (100, 127, 255, 1000, 1024, 4096, 5000):
        edits[f"tail forgotten past {cap}"] = _forgets_past(cap)
    return edits


def _array(index: str, size: int, place: str, before: bool = False) -> tuple[str, str]:
    """Indexes an array of this size. A range stands for it, since it costs nothing to make."""
    indent = place[: len(place) - len(place.lstrip())]
    line = f"{indent}range({size})[{index}]\n"
    return place, line + place if before else place + line


def _apples_kept(condition: str) -> tuple[str, str]:
    return "in places}", f"in places if {condition}}}"


def _grows_to(cap: int) -> tuple[str, str]:
    return " in apples:", f" in apples and length < {cap}:"


def _forgets_past(cap: int) -> tuple[str, str]:
    """A full queue drops its oldest cell, which stays marked as body."""
    return "deque([body_key(1, 1)])", f"deque([body_key(1, 1)], {cap})"


def _no_bite_after(second: int) -> tuple[str, str]:
    return "body_key(r, c) in taken", f"(time <= {second} and body_key(r, c) in taken)"
