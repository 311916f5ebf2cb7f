"""Three grid simulations, each with an input, a bug, and a cell that the wrong program writes."""

from pathlib import Path
from typing import NamedTuple

from tests.support.groups import written
from tests.support.paths import OTHER_PROBLEMS


class Simulation(NamedTuple):
    input: str
    output: str
    bugs: list[tuple[str, str]]
    """The first that fits the source is made."""
    grid: str
    cell: tuple[int, int]
    tick: int
    """In which the wrong program last writes the cell."""


SIMULATIONS = {
    # Turning right, the robot goes (2,2), (2,3), (3,3) and so on.
    "vacuum": Simulation(
        "5 6\n2 2 0\n1 1 1 1 1 1\n1 0 0 1 0 1\n1 1 0 0 0 1\n1 0 0 0 1 1\n1 1 1 1 1 1\n",
        "6\n",
        [("(d + 3) % 4", "(d + 1) % 4")],
        "room",
        (3, 3),
        3,
    ),
    # The die picks up the 7, carries it over four rolls, and leaves a copy on (0,5).
    "dice": Simulation(
        "2 6 0 0 6\n0 7 0 0 0 0\n0 0 0 0 0 0\n1 1 1 1 1 4\n",
        "0\n0\n7\n0\n0\n0\n",
        [("print(die[0])", "print(die[5])"), ("<< die[0]", "<< die[5]"), ("(die[0])", "(die[5])")],
        "floor",
        (0, 5),
        5,
    ),
    "fire": Simulation(
        "1\n3 5 3\nFTTTT\n...T.\nTTTTT\n",
        "FFFFT\n...T.\nTTTTT\n",
        [("range(hours)", "range(hours + 1)"), ("hour < hours", "hour <= hours")],
        "wood",
        (1, 3),
        4,
    ),
}


def source_of(file, is_wrong=False):
    text = (OTHER_PROBLEMS / file).read_text(encoding="utf-8")
    if not is_wrong:
        return text
    old, new = next(bug for bug in SIMULATIONS[Path(file).stem].bugs if bug[0] in text)
    return text.replace(old, new)


def line_with(file, comment):
    return next(n for n, text in enumerate(source_of(file).split("\n"), 1) if comment in text)


def problem_folder(folder, file, is_wrong=True):
    """As online-judge-tools lays it out. Gives the program's path."""
    simulation = SIMULATIONS[Path(file).stem]
    written(folder, "test/sample-1.in", simulation.input)
    written(folder, "test/sample-1.out", simulation.output)
    return written(folder, file, source_of(file, is_wrong))
