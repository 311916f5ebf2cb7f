"""How soon a wrong C++ or Java program has its verdict, and then its second and its line.

Each round starts from an empty build cache. The peer is one plain compile.
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.common import SNAKE_DEBUG, report
from tests.support.paths import SOLUTIONS

ROUNDS = 3
PROGRAMS = (
    ("cpp/deque_of_pairs.cpp", "main.cpp", ["g++", "-O2", "-std=gnu++17", "-o", "plain"]),
    ("java/deque_of_arrays.java", "Main.java", ["javac"]),
)


def one_round(source: str, name: str, compiler: list[str]) -> tuple[float, float, float]:
    """The seconds of a compile, to the verdict, and to the second with its line."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(source, encoding="utf-8")
        started = time.perf_counter()
        subprocess.run([*compiler, name], cwd=folder, check=True)
        compiled = time.perf_counter()
        settings = {"SNAKE_DEBUG_CACHE": str(Path(folder, "cache")), "SNAKE_DEBUG_LANG": "en"}
        with subprocess.Popen(
            [*SNAKE_DEBUG, "check", name],
            cwd=folder,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        ) as check:
            verdict, judged = check.stdout.readline(), time.perf_counter()
            has_second = any(b"wrong in second" in line for line in check.stdout)
            traced = time.perf_counter()
            rest = check.stdout.read()
        if b"(WA)" not in verdict or not has_second:
            raise RuntimeError(f"unexpected report: {verdict + rest}")
        return compiled - started, judged - compiled, traced - compiled


def main() -> None:
    for style, name, compiler in PROGRAMS:
        # The start cell is not marked.
        source = (SOLUTIONS / style).read_text(encoding="utf-8").replace("board[0][0] = 2;", "")
        rounds = [one_round(source, name, compiler) for _ in range(ROUNDS)]
        plain, verdict, whole = map(statistics.median, zip(*rounds, strict=True))
        report(f"{name}: the verdict", verdict, plain, "s", "none")
        report(f"{name}: the second and the line", whole, plain, "s", "5x")


if __name__ == "__main__":
    main()
