"""The live game in a real pty (POSIX): the bytes written per move, and the clock's drift."""

import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect

from benchmarks.common import report
from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.puzzle import DIRECTIONS, Puzzle

SPEED = 30
MOVES = 200
DRIFT_MOVES = 900


class Lapping(LiveGame):
    """Steers itself along the walls, and notes when each move was made."""

    def __init__(self, size: int, length: int) -> None:
        lap = [(1, col) for col in range(2, size + 1)] + [(row, size) for row in range(2, size + 1)]
        lap += [(size, col) for col in range(size - 1, 0, -1)]
        super().__init__(Puzzle(size, tuple(lap[: length - 1]), ()))
        self.times: list[float] = []
        self.after_move = lambda: None

    def step(self) -> None:
        self.times.append(time.perf_counter())
        self.press(DIRECTIONS[self.second // (self.board.size - 1) % 4])
        super().step()
        self.after_move()


def play(size: int, length: int, moves: int, log: Path) -> None:
    """Runs in the pty: the real screen, which pauses after `moves`."""
    from snake_debug.ui.app import SnakeApp, debugger_for
    from snake_debug.ui.play.screen import PlayScreen
    from snake_debug.ui.play.setup import PlaySetup

    live = Lapping(size, length)
    for _ in range(length):
        live.step()
    live.times.clear()
    screen = PlayScreen(live, PlaySetup(SPEED), debugger_for)

    def after_move() -> None:
        if len(live.times) == moves:
            assert len(live.state.snake) == length and not live.over
            screen.game.pause()
            log.write_text(json.dumps(live.times), encoding="utf-8")

    live.after_move = after_move
    app = SnakeApp(screen)
    app.call_after_refresh(screen.game.pause)
    app.run()


def drain(child: pexpect.spawn, quiet: float) -> int:
    count = 0
    try:
        while True:
            count += len(child.read_nonblocking(1 << 16, quiet))
    except pexpect.TIMEOUT:
        return count


def measure(size: int, length: int, terminal: tuple[int, int], moves: int = MOVES):
    """The bytes per move, and the time of each move."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "times.json")
        words = [__file__, *map(str, (size, length, moves, log))]
        env = os.environ | {
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "SNAKE_DEBUG_LANG": "en",
        }
        child = pexpect.spawn(sys.executable, words, dimensions=terminal[::-1], env=env)
        child.expect("Paused", timeout=60)
        drain(child, 1)
        child.send(" ")
        written = 0
        while not log.exists():
            written += drain(child, 1)
        child.close(force=True)
        return written / moves, json.loads(log.read_text(encoding="utf-8"))


def whole(size: int) -> tuple[int, int]:
    """A terminal that shows all of the board."""
    return max(2 * size + 40, 80), size + 9


def main() -> None:
    small = measure(15, 4, whole(15))[0]
    for size, length in ((15, 40), (40, 4), (40, 100), (100, 4), (100, 250)):
        label = f"{size}x{size}, length {length} vs 15x15, length 4"
        report(label, measure(size, length, whole(size))[0], small, "B/move", "no growth")
    scrolled = measure(100, 4, (80, 24))[0]
    report("scrolling in 80x24: 100x100 vs 15x15", scrolled, small, "B/move", "none")
    for size, length in ((100, 250), (1000, 4)):
        label = f"scrolling: {size}x{size}, length {length}"
        report(label, measure(size, length, (80, 24))[0], scrolled, "B/move", "none")

    times = measure(100, 100, whole(100), DRIFT_MOVES)[1]
    due = (len(times) - 1) / SPEED
    report(f"{DRIFT_MOVES} moves at {SPEED}/s vs the clock", times[-1] - times[0], due, "s", "1x")
    lags = [(at - times[0] - move / SPEED) * 1000 for move, at in enumerate(times)]
    drift = statistics.median(lags[-100:]) - statistics.median(lags[:100])
    print(f"the last 100 moves lag {drift:+.1f} ms more than the first 100")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        play(*map(int, sys.argv[1:4]), Path(sys.argv[4]))
    else:
        main()
