"""The debugger against a bare Textual app, both in a 160x45 pty, on the 10,000-second game.

python -m benchmarks.app      (needs the test extra, and a POSIX system)
"""

import os
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import pexpect
import psutil

from benchmarks.common import PLAIN_SOLUTION, SNAKE_DEBUG, interleaved_medians, report
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.naive import LONGEST

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
RIGHT, HOME, END, PAGE_UP, PAGE_DOWN = "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"
DOWN = "\x1b[B"
PRESSES = 200


class Running:
    def __init__(self, command: list[str]) -> None:
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        started = time.perf_counter()
        self.child = pexpect.spawn(
            command[0], command[1:], dimensions=(45, 160), env=env | {"SNAKE_DEBUG_LANG": "en"}
        )
        self.child.delaybeforesend = None
        self.child.maxread = 1 << 20
        # The last word of the last row.
        self.child.expect_exact(b"quit")
        self.first_paint = time.perf_counter() - started

    def drain(self, quiet: float) -> None:
        while self.child.expect([rb"(?s).+", pexpect.TIMEOUT], timeout=quiet) == 0:
            pass

    def cpu_per_key(self, keys: list[str]) -> float:
        """Each key waits for its own repaint, so that no two share a frame."""
        process = psutil.Process(self.child.pid)
        self.drain(0.3)
        before = sum(process.cpu_times()[:2])
        for index in range(PRESSES):
            self.child.send(keys[index % len(keys)])
            self.child.expect(rb"(?s).+", timeout=10)
            self.drain(0.03)
        return (sum(process.cpu_times()[:2]) - before) / PRESSES * 1000


def first_paint(command: list[str]) -> float:
    app = Running(command)
    app.child.close(force=True)
    return app.first_paint * 1000


def cpu(command: list[str], keys: list[str]) -> float:
    app = Running(command)
    try:
        return app.cpu_per_key(keys)
    finally:
        app.child.close(force=True)


def cpu_with_program(command: list[str], keys: list[str]) -> float:
    """Once the check has ended and the watches have their values."""
    app = Running(command)
    try:
        app.child.expect_exact(b"AC", timeout=120)
        app.drain(3)
        return app.cpu_per_key(keys)
    finally:
        app.child.close(force=True)


def recording_bytes(seconds: int) -> int:
    laps = Puzzle(100, LONGEST.apples, tuple(Turn(x, "D") for x in range(99, seconds - 99, 99)))
    tracemalloc.start()
    recording = record(laps)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert seconds - 100 <= recording.last_second <= seconds
    return held


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "longest.in")
        path.write_text(LONGEST.text())
        ours = [*SNAKE_DEBUG, str(path)]
        at_full_length = [*ours, "--tick", "5000"]
        paints = [lambda: first_paint(ours), lambda: first_paint(BARE)]
        report("first paint, against a bare app", *interleaved_medians(paints, 15), "ms", "<= 1.3x")
        keys = [
            lambda: cpu(at_full_length, [RIGHT]),
            lambda: cpu(BARE, [RIGHT]),
            lambda: cpu(ours, [END, HOME]),
            lambda: cpu(ours, [PAGE_DOWN, PAGE_UP]),
        ]
        step, line, far, near = interleaved_medians(keys, 3)
        report("one step, against one line", step, line, "ms CPU", "<= 3x")
        report("a seek of 10,000 s, against 100 s", far, near, "ms CPU", "<= 1.5x")
        watches = [f"--watch={text}" for text in ("r + c", "len(my.snake)", "board[r][c]")]
        watching = [*at_full_length, str(PLAIN_SOLUTION), *watches]
        keys = [lambda key=key: cpu_with_program(watching, [key]) for key in (RIGHT, DOWN)]
        second, statement, line = interleaved_medians([*keys, lambda: cpu(BARE, [RIGHT])], 5)
        report("a second with three watches and the code", second, line, "ms CPU", "<= 3x")
        report("a line with three watches and the code", statement, line, "ms CPU", "<= 3x")
    record(LONGEST)
    for seconds in (10_000, 100_000, 1_000_000):
        held = recording_bytes(seconds)
        print(
            f"a recording of {seconds:>9,} s holds {held:>10,} bytes, {held / seconds:.1f} a second"
        )


if __name__ == "__main__":
    main()
