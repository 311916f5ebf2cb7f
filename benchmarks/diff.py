"""`diff` on the 10,000-second game: against the plain program, by language, and with watches."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import (
    PLAIN_SOLUTION,
    SNAKE_DEBUG,
    interleaved_medians,
    process_seconds,
    report,
)
from tests.support.naive import LONGEST
from tests.support.paths import SOLUTIONS

ROUNDS = 5
STYLES = (
    "cpp/deque_of_pairs.cpp",
    "java/deque_of_arrays.java",
    "c/ring_buffer.c",
    "javascript/array_and_grid.js",
)
# The clock and the snake's length, with the direction or else with the cell under the head.
# For that cell the whole board is recorded.
WATCHES = {
    PLAIN_SOLUTION: ("time", "len(my.snake)", "d", "board[r][c]"),
    SOLUTIONS / STYLES[0]: ("t", "body.size()", "dir", "board[nx][ny]"),
    SOLUTIONS / STYLES[1]: ("time", "my.snake.size()", "d", "board[x][y]"),
    SOLUTIONS / STYLES[2]: ("t", "rear - front", "d", "map[r][c]"),
    SOLUTIONS / STYLES[3]: ("time", "my.snake.length", "d", "board[x][y]"),
}
# `diff` goes on to check a wrong program and to search for its edit. This stops before that.
TRACE_ALONE = """
import sys
from pathlib import Path
from snake_debug import parse
from snake_debug.investigation.pipeline import Investigation
from snake_debug.programs.languages.loading import load_program
program, game = map(Path, sys.argv[1:])
diagnosis = Investigation(load_program(program)).trace(parse(game.read_text()))
assert diagnosis.divergence.second == 9901
"""


def peak_megabytes(command: list[str]) -> float:
    """The most that the process and its children held together."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as root:
        while root.poll() is None:
            with suppress(psutil.Error):
                family = [root, *root.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.002)
    return peak / 2**20


def diff_command(program: Path, game: Path, second: int | None) -> list[str]:
    """Its first run, here, also builds the program."""
    command = [*SNAKE_DEBUG, "diff", str(program), str(game)]
    said = json.loads(subprocess.run([*command, "--json"], capture_output=True).stdout)
    if not said["aligned"] or (said["divergence"] or {}).get("second") != second:
        raise RuntimeError(f"unexpected diagnosis: {said}")
    return command


def measure(label: str, command: list[str], peer: list[str], target: str) -> None:
    timers = [lambda one=one: process_seconds(one, LONGEST.text()) for one in (command, peer)]
    ours, theirs = interleaved_medians(timers, ROUNDS)
    report(label, ours * 1000, theirs * 1000, "ms", target)
    print(f"{'  peak memory':44}{peak_megabytes(command):10.0f} MB  (target 300 MB)")


def measure_watches(game: Path) -> None:
    for program, (clock, length, *thirds) in WATCHES.items():
        plain = diff_command(program, game, None)
        commands = [
            [*plain, *(f"--watch={one}" for one in (clock, length, third))] for third in thirds
        ]
        for command in commands:
            said = json.loads(subprocess.run([*command, "--json"], capture_output=True).stdout)
            if None in said["watches"][5_000]["values"].values():
                raise RuntimeError(f"a watch has no value: {said['watches'][5_000]}")
        timers = [lambda one=one: process_seconds(one) for one in (plain, *commands)]
        peer, *times = interleaved_medians(timers, ROUNDS)
        for third, seconds in zip(thirds, times, strict=True):
            report(
                f"three watches, {program.suffix}, with {third}",
                seconds * 1000,
                peer * 1000,
                "ms",
                "1.5x",
            )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game, wrong = Path(folder, "longest.in"), Path(folder, "wrong.py")
        game.write_text(LONGEST.text(), encoding="utf-8")
        source = PLAIN_SOLUTION.read_text(encoding="utf-8")
        capped = source.replace("if time in turns:", "if time in turns and time < 9900:")
        wrong.write_text(capped, encoding="utf-8")
        right = diff_command(PLAIN_SOLUTION, game, None)
        measure("diff, right program", right, [sys.executable, str(PLAIN_SOLUTION)], "25x")
        untraced = [sys.executable, str(wrong)]
        trace = [sys.executable, "-c", TRACE_ALONE, str(wrong), str(game)]
        measure("the trace, wrong in second 9,901", trace, untraced, "25x")
        measure(
            "diff, with the check and the search", diff_command(wrong, game, 9901), trace, "none"
        )
        for style in STYLES:
            measure(style, diff_command(SOLUTIONS / style, game, None), right, "3x")
        measure_watches(game)


if __name__ == "__main__":
    main()
