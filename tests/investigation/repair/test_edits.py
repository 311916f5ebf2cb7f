"""The edits that are offered for a text. No program is run."""

import ast
import re
from pathlib import Path
from textwrap import indent
from typing import get_args

import pytest

import snake_debug
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.repair.edits import GENERATORS, LATE_GENERATORS
from snake_debug.investigation.repair.search.clues import clues_from
from snake_debug.programs.languages.python.edits import EDITS
from snake_debug.programs.running.runs import Fault
from snake_debug.programs.syntax.grammar import ParseError
from snake_debug.snake.game.slips.catalogue import SLIPS
from snake_debug.snake.game.slips.edit_kinds import EditKind
from tests.support.offering import offered, support_for
from tests.support.right_programs import CLASS, GRID, LEGS, LISTS, RECURSIVE
from tests.support.wrong_programs import BUGS, Bug

QUEUE_OF_CELLS = """\
board = [[0] * 9 for _ in range(9)]
x = y = 0
body = [(0, 0)]
while y < 8:
    y += 1
    board[x][y] = 2
    body.append((x, y))
    tx, ty = body.pop(0)
    board[tx][ty] = 0
"""
STAMPS = """\
while True:
    t += 1
    if (seen[x][y] != 0 or (x == 0 and y == 0)) and t - seen[x][y] <= size:
        break
    seen[x][y] = t
"""
LOOP = "while t < 9:\n    t += 1\n    x += 1\n    if x > n:\n        break\n    y += 1\n"
TWO_LOOPS = f"{LOOP}{LOOP}print(t)\n"
READS_AS_IT_GOES = """\
for t, c in [input().split() for _ in range(n)] + [(10001, 'D')]:
    while time < int(t):
        time += 1
"""
HEAD_FIRST = """\
while t < 9:
    if board[x][y] == 2:
        break
    if (x, y) not in apples:
        body.append((x, y))
        tx, ty = body.pop(0)
        board[tx][ty] = 0
    board[x][y] = 2
"""
FREEING = "        tx, ty = body.pop(0)\n        board[tx][ty] = 0\n"
TAIL_FIRST = HEAD_FIRST.replace(FREEING, "").replace(
    ":\n", f":\n    if (x, y) not in apples:\n{FREEING}", 1
)
EXEMPTION = " and (x, y) != body[0]"
WALL = "    if x >= n or y >= n:\n        break\n"
LOOKS = f"while t < 9:\n{WALL}    meals += board[x][y]\n{WALL}"
PUTS_BACK = "while t < 9:\n    board[x][y] = 2\n    body.append((a, b))\n    board[a][b] = 2\n"
TURNS = "d = 0\nfor t, d2 in turns:\n    plan[t] = d2\nwhile t < 9:\n    x += dx[d]\n"
STATES = """\
while t < 9:
    if way == "east":
        way = "south"
    elif way == "south" or way != "east":
        way = "east"
"""
JOINED = HEAD_FIRST.replace("if board", "if x > n or board")
PARTED = HEAD_FIRST.replace("board[x][y] == 2", "x > n").replace(
    FREEING, f"{FREEING}    if board[x][y] == 2:\n        break\n"
)
UNGUARDED = "while t < 9:\n    due = turns[0]\n    if due == t:\n        d += 1\n"
GUARDED = "while t < 9:\n    if turns:\n" + indent(UNGUARDED.partition("\n")[2], "    ")
LAST_TURN = "orders.append([10001, 'D'])\n"
RECURSION_LIMIT = "sys.setrecursionlimit(10**6)\n"
START = "board[0][0] = 2\n"

# For each generator, a bug that no other one undoes, and the kind of the edit that does.
UNDONE = {
    "comparisons": ("boundary", BUGS["wall too far"]),
    "constants": ("off_by_one", BUGS["clock from 1"]),
    "arithmetic": ("off_by_one", BUGS["one short"]),
    "offsets": ("off_by_one", BUGS["fatal second uncounted"]),
    "elapsed_times": ("elapsed", BUGS["times as durations"]),
    "names": ("name", BUGS["dx for dy"]),
    "names_for_numbers": ("lookalike", BUGS["1 for l"]),
    "attributes": ("name", Bug(CLASS, "not in self.cells", "not in self.apples")),
    "cells": ("cell", Bug(GRID, "board[nx][ny] = 2", "board[x][y] = 2")),
    "indices": ("swapped", BUGS["apples transposed"]),
    "letters": ("sides", BUGS["sides swapped"]),
    "direction_tables": ("directions", Bug(GRID, "dx = [0, 1, 0, -1]", "dx = [0, -1, 0, 1]")),
    "queue_ends": ("end", BUGS["wrong end"]),
    "wraps": ("wrap", BUGS["no wrap"]),
    "numbers_and_text": ("text", BUGS["no int"]),
    "whole_lines": ("digits", BUGS["one digit"]),
    "slices": ("slice", BUGS["stray slice"]),
    "idle_statements": ("assign", BUGS["== for ="]),
    "tuples_and_lists": ("tuple", BUGS["tuple for list"]),
    "shared_rows": ("shared", BUGS["shared rows"]),
    "missing_globals": (
        "global",
        Bug("d = 1\ndef turn():\n    global d\n    d += 1\n", "    global d\n", ""),
    ),
    "small_bounds": ("bound", BUGS["array too small"]),
    "recursion_limit": (
        "recursion",
        Bug(RECURSIVE.replace("(50000)", "(10**6)"), RECURSION_LIMIT, ""),
    ),
    "running_on": ("run_on", Bug(LEGS.replace("'20000'", "10001"), LAST_TURN, "")),
    "logic": ("logic", Bug(GRID, "index < l and time", "index < l or time")),
    "exits": ("exit", BUGS["break for exit"]),
    "guards": ("guard", BUGS["past the last turn"]),
    "missing_clauses": ("body_test", Bug(LISTS, " or head in snake", "")),
    "missing_branches": ("body_test", BUGS["no body test"]),
    "deletions": ("extra", BUGS["turn skipped on apple"]),
    "moves": ("order", BUGS["test before tail"]),
    "start_cell": (
        "start",
        Bug(GRID.replace(START, "").replace("while", f"{START}while"), START, ""),
    ),
    "eaten_apple": ("apple", BUGS["apple kept in a scan"]),
    "freed_tail": ("tail", BUGS["tail never freed"]),
    "moving_tail": ("tail", Bug(LISTS, "    else:\n      snake.pop(0)\n", "")),
    "remembered_tail": (
        "queue",
        Bug(
            QUEUE_OF_CELLS,
            QUEUE_OF_CELLS[QUEUE_OF_CELLS.index("body") :],
            "while y < 8:\n    y += 1\n    board[x][y] = 2\n    board[x][y - 1] = 0\n",
        ),
    ),
    "forgotten_steps": ("step", Bug(GRID, "    x, y = nx, ny\n", "")),
    "endings": ("answer", Bug(GRID, "print(time)\n", "")),
    "branches": ("branch", Bug("if a:\n    x = 1\nif b:\n    x = 2\n", "if b", "elif b")),
    "identities": ("identity", Bug(GRID, "board[nx][ny] == 2", "board[nx][ny] is 2")),
    "floats": ("float", Bug("for t in range(10001):\n    break\n", "10001", "1e4")),
    "one_more_read": (
        "run_on",
        Bug(
            READS_AS_IT_GOES,
            "t, c in [input().split() for _ in range(n)] + [(10001, 'D')]:\n",
            "_ in range(n):\n    t, c = input().split()\n",
        ),
    ),
    "counted_loops": (
        "loop_end",
        Bug(
            QUEUE_OF_CELLS.replace("y < 8", "True") + "    break\n",
            "while True",
            "for t in range(99)",
        ),
    ),
    "unstamped_start": (
        "start",
        Bug(STAMPS, "(seen[x][y] != 0 or (x == 0 and y == 0))", "seen[x][y] != 0"),
    ),
    "uncopied_steps": (
        "step",
        Bug(TWO_LOOPS, "    if x > n:\n        break\n    y += 1\nprint", "    y += 1\nprint"),
    ),
    "walls_first": ("wall_first", Bug(LOOKS, f"9:\n{WALL}", "9:\n")),
    "freed_before_the_test": ("tail_first", Bug(TAIL_FIRST, TAIL_FIRST, HEAD_FIRST)),
    "exempted_tail": (
        "tail_first",
        Bug(HEAD_FIRST.replace("== 2", f"== 2{EXEMPTION}"), EXEMPTION, ""),
    ),
    "words": ("letter", Bug(STATES, 'way = "east"', 'way = "right"')),
    "tested_after_the_tail": ("tail_first", Bug(PARTED, PARTED, JOINED)),
    "guarded_blocks": ("guard", Bug(GUARDED, GUARDED, UNGUARDED)),
    "unmarked_pushes": ("head", Bug(PUTS_BACK, "    board[a][b] = 2\n", "")),
    "reused_names": ("reused_name", Bug(TURNS, TURNS, TURNS.replace("d2", "d"))),
    "repeated": ("boundary", Bug(GRID, "nx >= n or ny >= n", "nx > n or ny > n")),
}


def test_every_generator_has_a_bug_to_undo():
    # That one is for the languages with braces, and has its rows in `test_braces.py`.
    assert {*UNDONE, "read_or_made_up"} == {
        "repeated",
        *(generate.__name__ for generate in (*GENERATORS, *EDITS.traps, *LATE_GENERATORS)),
    }


@pytest.mark.parametrize("generator", UNDONE)
def test_a_generator_offers_the_edit_that_undoes_its_bug(generator):
    kind, bug = UNDONE[generator]
    assert bug.program.count(bug.right) == 1
    text = bug.program.replace(bug.right, bug.wrong)
    edits = offered(text)
    assert bug.program in [edit.apply(text) for edit in edits if edit.kind == kind]


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (GRID, "board[nx][y] == 2", "board[nx][ny] == 2"),
        ("while t:\n    if not (a and b):\n        break\n", "not a and b", "not (a and b)"),
        ("while t:\n    if a:\n        pass\n    t -= 1\n", "continue", "pass"),
        ("ways = {'U': 1, 'D': 2, 'L': 3, 'R': 0}\n", "2, 'D': 3, 'L': 1", "1, 'D': 2, 'L': 3"),
        ("n = 3\nturns.append((10001, 'X'))\n", "(n, 'X')", "(10001, 'X')"),
        (STAMPS, "t > size", "(seen[x][y] != 0 or (x == 0 and y == 0))"),
    ],
)
def test_a_common_mistake_has_a_cheap_edit(text, wrong, right):
    broken = text.replace(right, wrong)
    assert broken != text
    assert text in [edit.apply(broken) for edit in offered(broken) if edit.cost <= 3]


def test_a_test_of_a_grid_is_not_switched_off_by_a_mark_that_it_never_holds():
    tested = {
        re.search(r"board\[nx\]\[ny\] == (-?\d+):\n +break", edit.apply(GRID))
        for edit in offered(GRID)
    }
    assert {int(found[1]) for found in tested if found} == {0, 1, 2}


def test_statements_that_touch_files_are_never_edited():
    text = BUGS["1 for l"].program + "open('log' + str(1), 'w').write(str(time + 1))\n"
    edited = [edit.apply(text) for edit in offered(text)]
    assert len(edited) > 100
    assert all("open('log' + str(1), 'w')" in version for version in edited)


def test_a_reset_local_becomes_a_global():
    text = "d = 1\ndef turn():\n    d = 0\n    d += 1\nwhile True:\n    turn()\n"
    edited = {edit.apply(text) for edit in offered(text)}
    assert text.replace("d = 0", "global d") in edited


def test_a_text_that_is_no_program_is_a_parse_error():
    for text in ("print(9\n", "x = 1\0\n", "x = 1" + " + 1" * 2000):
        with pytest.raises(ParseError):
            EDITS.parse(text)


def test_a_crash_points_to_the_kinds_that_mend_it():
    def kinds(words):
        return clues_from(
            EDITS.parse(GRID), SnakeReport("RE", 1, fault=Fault(1, words)), None
        ).kinds

    assert kinds("KeyError: 3") == {"guard", "text"}
    assert not kinds("ZeroDivisionError: division by zero")


def test_a_slip_points_to_the_kinds_that_mend_it():
    source = EDITS.parse(GRID)

    def kinds(*names):
        return clues_from(source, SnakeReport("WA", 1, slips=names), None).kinds

    assert kinds("times-as-durations", "time-capped:250") == {
        "elapsed",
        "bound",
        "loop_end",
        "recursion",
    }
    for slip_id in SLIPS:
        assert set() < kinds(slip_id) <= set(get_args(EditKind))


def test_every_kind_of_edit_is_a_known_one():
    """To `programs/` a kind is any string, so the type checker would miss a misspelt one."""
    package = Path(snake_debug.__file__).parent
    kinds = set()
    for pattern in ("*/*/edit*/*.py", "*/*/*/edits/*.py", "*/*/*/editing.py"):
        for path in package.glob(pattern):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                callee = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
                is_edit = callee in ("source.edit", "source.replace")
                if is_edit and isinstance(node.args[2], ast.Constant):
                    kinds.add(node.args[2].value)
    assert kinds >= {"run_on", "fall_through", "equals", "global"}
    for language in ("python", "cpp", "java", "javascript"):
        kinds.update(*support_for("", language).parse("").phrases.mends.values())
    assert kinds <= set(get_args(EditKind))
