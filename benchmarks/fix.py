"""The search for an edit on one-bug programs, against one process a case, or one compile."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.check import LOOP_CASES, loop_seconds
from benchmarks.common import report
from snake_debug.investigation.check.check import check
from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.investigation.repair.find import find_fix
from snake_debug.programs.languages.loading import load_program
from tests.support.paths import SOLUTIONS
from tests.support.right_programs import GRID
from tests.support.wrong_programs import BUGS, with_bugs

PEER_CASES = 100
BUGS_BETWEEN_LOOPS = 10
COMPILED = {
    "cpp/deque_of_pairs.cpp": ("main.cpp", ["g++", "-O2", "-std=gnu++17", "-o", "plain"]),
    "java/deque_of_arrays.java": ("Main.java", ["javac"]),
}
COMPILED_BUGS = (
    ("board[0][0] = 2;", ""),
    ("board[nx][ny] == 2", "board[ny][nx] == 2"),
    ("nx < 0", "nx < 1"),
)


def search_seconds(source: Path, dialect: str) -> tuple[float, bool]:
    """From the finished diagnosis to a verified edit, or to giving up."""
    program = load_program(source)
    found = check(program, dialect=dialect)
    diagnosis = diagnose(program, found.counterexample.trial.puzzle)
    started = time.perf_counter()
    result = find_fix(program, found, diagnosis=diagnosis)
    return time.perf_counter() - started, result.fix is not None


def compiled(style: str, name: str, compiler: list[str]) -> None:
    searches, compiles, right = [], [], (SOLUTIONS / style).read_text(encoding="utf-8")
    for old, new in COMPILED_BUGS:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, name).write_text(right.replace(old, new), encoding="utf-8")
            started = time.perf_counter()
            subprocess.run([*compiler, name], cwd=folder, check=True)
            compiles.append(time.perf_counter() - started)
            seconds, is_fixed = search_seconds(Path(folder, name), "baekjoon")
        print(f"{name} {old:22}{seconds:6.1f} s  {'' if is_fixed else 'no edit found'}", flush=True)
        searches.append(seconds)
    ours, peer = statistics.median(searches), statistics.median(compiles)
    report(f"{name}: median search vs one compile", ours, peer, "s", "<= 8x")


def interpreted(every: int) -> None:
    searches, loops, fixed = [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        right, wrong = Path(folder, "right.py"), Path(folder, "wrong.py")
        right.write_text(GRID, encoding="utf-8")
        for number, (name, bug) in enumerate(list(BUGS.items())[::every]):
            if number % BUGS_BETWEEN_LOOPS == 0:
                loops.append(loop_seconds([sys.executable, str(right)]) * PEER_CASES / LOOP_CASES)
            wrong.write_text(with_bugs(name), encoding="utf-8")
            seconds, is_fixed = search_seconds(wrong, bug.dialect)
            print(f"{name:28}{seconds:6.1f} s  {'' if is_fixed else 'no edit found'}", flush=True)
            searches.append(seconds)
            fixed += is_fixed
    print(f"{fixed} of {len(searches)} programs got an edit")
    ours, peer = statistics.median(searches), statistics.median(loops)
    report(f"median search vs {PEER_CASES} cases", ours, peer, "s", "<= 1x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take every nth Python program")
    interpreted(parser.parse_args().every)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SNAKE_DEBUG_CACHE"] = cache
        for style, (name, compiler) in COMPILED.items():
            compiled(style, name, compiler)


if __name__ == "__main__":
    main()
