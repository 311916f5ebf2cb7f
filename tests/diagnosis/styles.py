"""Solutions in many styles, and their true first wrong second, found without the tracer.

Each program says in a comment where a second is complete and which cells its snake covers then.
The oracle turns those comments into code and compares with the naive simulation.
"""

import contextlib
import io
import re
from pathlib import Path
from unittest import mock

from snake_debug.game.puzzle import Puzzle, Turn
from snake_debug.languages.loading import load_program
from tests.naive import simulate

FOLDER = Path(__file__).with_name("programs")
STYLES = sorted(path.stem for path in FOLDER.glob("*.py"))
_STATE = re.compile(r"# (snake|head|from second 0): (.*)")


def program(style, *edits):
    """The program, with each (old, new) text replaced."""
    loaded = load_program(FOLDER / f"{style}.py")
    text = loaded.text
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new, 1)
    return loaded.with_source(text)


def puzzle(size, apples, turns, dialect="baekjoon"):
    """`puzzle(6, "3,4 2,5", "3D 15L")`"""
    cells = tuple(tuple(map(int, cell.split(","))) for cell in apples.split())
    return Puzzle(size, cells, tuple(Turn(int(t[:-1]), t[-1]) for t in turns.split()), dialect)


class _Enough(Exception):
    pass


def true_wrong_second(source, game):
    """None when the snake and the answer are both right."""
    judge, seen, output = simulate(game), [], io.StringIO()
    last, form = len(judge) - 1, _STATE.search(source)[1]

    def note(cells):
        seen.append(set(map(tuple, cells)))
        if len(seen) > last + 2:
            raise _Enough

    code = _STATE.sub(r"_note(\2)", source)
    with (
        mock.patch("sys.stdin", io.StringIO(game.text())),
        contextlib.redirect_stdout(output),
        contextlib.suppress(Exception, SystemExit),
    ):
        exec(code, {"_note": note, "__name__": "__main__"})
    seen = seen[form == "from second 0" :]
    last_move = last - (judge[last][3] != "commands")
    for second, cells in enumerate(seen[:last_move], 1):
        snake = judge[second][0]
        if cells != set(snake[-1:] if form == "head" else snake):
            return second
    if len(seen) < last_move:
        return len(seen) + 1
    return None if len(seen) == last_move and output.getvalue().split() == [str(last)] else last
