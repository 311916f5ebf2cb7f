"""`diff` on the 10,000-second game against the untraced program, as whole processes."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import (
    LONGEST,
    PLAIN_SOLUTION,
    SNAKE_DEBUG,
    interleaved_medians,
    process_seconds,
    report,
)

ROUNDS = 7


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


def measure(label: str, program: Path, game: Path, expected: str) -> None:
    traced = [*SNAKE_DEBUG, "diff", str(program), str(game)]
    said = subprocess.run([*traced, "--json"], capture_output=True, encoding="utf-8").stdout
    if '"aligned": true' not in said or expected not in said:
        raise RuntimeError(f"unexpected diagnosis: {said}")
    ours, peer = interleaved_medians(
        [
            lambda: process_seconds(traced),
            lambda: process_seconds([sys.executable, str(program)], LONGEST.text()),
        ],
        ROUNDS,
    )
    report(label, ours * 1000, peer * 1000, "ms", "50x")
    print(f"{'  peak memory':44}{peak_megabytes(traced):10.0f} MB  (target 300 MB)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game, wrong = Path(folder, "longest.in"), Path(folder, "wrong.py")
        game.write_text(LONGEST.text(), encoding="utf-8")
        source = PLAIN_SOLUTION.read_text(encoding="utf-8")
        capped = source.replace("if time in turns:", "if time in turns and time < 9900:")
        wrong.write_text(capped, encoding="utf-8")
        measure("diff, right program", PLAIN_SOLUTION, game, '"divergence": null')
        measure("diff, wrong in second 9,901", wrong, game, '"second": 9901')


if __name__ == "__main__":
    main()
