"""What the benchmarks share: the longest game, a plain solution and process timing."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import snake_debug

PLAIN_SOLUTION = Path(__file__).with_name("plain_solution.py")
SNAKE_DEBUG = [sys.executable, "-m", "snake_debug"]

# An installed package has its bytecode, as the peers do. A checkout may not.
compileall.compile_dir(snake_debug.__path__[0], quiet=1)


def process_seconds(command: list[str], stdin: str = "") -> float:
    started = time.perf_counter()
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, check=False)
    elapsed = time.perf_counter() - started
    if done.returncode not in (0, 1) or b"Traceback" in done.stderr:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    return elapsed


def interleaved_medians(measures: list, rounds: int) -> list[float]:
    """The median of each measure, taken in turns so that a busy spell slows them all."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def report(label: str, ours: float, peer: float, unit: str, target: str) -> None:
    print(f"{label:44}{ours:10.2f} vs {peer:8.2f} {unit:8}{ours / peer:7.2f}x  (target {target})")
