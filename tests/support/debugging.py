"""The app, opened on the README's wrong program or on a variant of it."""

from contextlib import asynccontextmanager

from snake_debug.investigation.pipeline import Investigation
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.driver import opened, write
from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS

WRONG = (DOCS / "snake.py").read_text(encoding="utf-8")
RIGHT = WRONG.replace("while True:", "board[0][0] = 2\nwhile True:")
BITES_THE_START = Puzzle(4, ((1, 2), (2, 2), (2, 1)), (Turn(1, "D"), Turn(2, "D"), Turn(3, "D")))
# Prints what a program with its apples transposed would, so only its trace tells the two apart.
STARTS_SOUTH = RIGHT.replace(
    "dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]", "dx, dy = [1, 0, -1, 0], [0, 1, 0, -1]"
)


@asynccontextmanager
async def debugging(path, source, given=None, size=(80, 24)):
    write(path, source)
    async with opened(given or SAMPLE_1, size=size) as user:
        investigation = Investigation(load_program(path), budget=300)
        user.features.investigating.begin(investigation, has_input=given is not None)
        yield user


async def settled(user):
    investigating = user.features.investigating
    await user.wait_until(lambda: investigating.report and not investigating.is_busy)
    await user.wait_until(lambda: "Fetching" not in user.text)
    await user.wait_until(lambda: user.view.watches.answers or not user.view.watches.columns)


def lit_line(user):
    code = user.view.code
    diagnosis = code.diagnosis
    return diagnosis.program.lines[diagnosis.steps.line(code.step) - 1].strip()
