"""Every step of a few runs, as the debugger shows it. UPDATE_GOLDEN=1 rewrites the files."""

import os
from pathlib import Path

import pytest

from snake_debug.investigation.diagnosis.diagnose import diagnose
from tests.support.styles import program, puzzle

GAME = puzzle(3, "1,2", "2D")
# Only on this board, so that the larger ones prove its snake.
CRASH = ("    x, y = nx, ny\n", "    x, y = nx, ny\n    print('at', x, y, 1 // (5 - n - time))\n")
RUNS = {
    "deque_and_grid": ("deque_and_grid",),
    "objects": ("objects",),
    "recursion": ("recursion",),
    "linked_nodes": ("linked_nodes",),
    "crash": ("deque_and_grid", CRASH),
}


def listing(diagnosis):
    steps = diagnosis.steps
    for step in range(steps.count):
        second = steps.tick(step)
        stack = " > ".join(f"{call.function}:{call.line}" for call in steps.stack(step))
        changed = [f"{one.name}={one.text}" for one in steps.variables(step) if one.changed]
        printed = [repr(piece.text) for piece in steps.prints(second) if piece.step == step]
        yield "  ".join([f"t={second}", stack, *changed, *printed])
    yield repr(tuple(diagnosis.ending))


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.quick_rows(2)
def test_the_steps_and_their_changes(name):
    found = "\n".join(listing(diagnose(program(*RUNS[name]), GAME))) + "\n"
    path = Path(__file__).with_name("golden") / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(found, encoding="utf-8", newline="\n")
    assert found == path.read_text(encoding="utf-8")
