"""Right solutions in many styles. Their comments are for the oracle."""

import shutil
from difflib import SequenceMatcher

import pytest

from snake_debug.investigation.diagnosis.diagnose import Known
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.claims.oracle import observe
from tests.support.paths import SOLUTIONS

STYLES = sorted(path.stem for path in SOLUTIONS.glob("*.py"))
TOOLS = {".cpp": "g++", ".c": "gcc", ".java": "javac", ".js": "node"}


def needs_tool(suffix):
    if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
        pytest.skip(f"no {TOOLS[suffix]}")


def program(style, *edits):
    """The program, with each (old, new) text replaced."""
    loaded = load_program(SOLUTIONS / f"{style}.py")
    text = loaded.text
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new, 1)
    return loaded.with_source(text)


def mended(style, wrong):
    """What is known of a wrong program once a search has found the style's own text."""
    right = program(style)
    origins = [0] * len(right.lines)
    for how, at, _, start, stop in SequenceMatcher(None, wrong.lines, right.lines).get_opcodes():
        if how in ("equal", "replace"):
            origins[start:stop] = range(at + 1, at + 1 + stop - start)
    return Known(copy=EditedCopy(right.text, origins))


def puzzle(size, apples, turns, dialect="baekjoon"):
    """`puzzle(6, "3,4 2,5", "3D 15L")`"""
    cells = tuple(tuple(map(int, cell.split(","))) for cell in apples.split())
    return Puzzle(size, cells, tuple(Turn(int(t[:-1]), t[-1]) for t in turns.split()), dialect)


def true_wrong_second(source, game):
    return observe(source, game).wrong_second()
