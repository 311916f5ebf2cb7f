"""Finding the edit for one-bug programs.

In Python, the search against one process a case. In C++ and Java, the whole of `check --fix`
against one plain compile: with an empty cache, and after a save.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count, starmap
from pathlib import Path

from benchmarks.check import LOOP_CASES, loop_seconds
from benchmarks.common import SNAKE_DEBUG, report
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
    "cpp/deque_of_pairs.cpp": ("main.cpp", ["g++", "-O2", "-std=gnu++17", "-o", "plain"], 4),
    "java/deque_of_arrays.java": ("Main.java", ["javac"], 7),
}
PRECOMPILED_HEADERS = 4
MOST_WARMING_RUNS = 12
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


def compiled(style: str, name: str, compiler: list[str], target: int) -> None:
    right, saves = (SOLUTIONS / style).read_text(encoding="utf-8"), count()
    if name.endswith(".cpp"):
        right = "#include <bits/stdc++.h>\n" + re.sub(r"#include.*\n", "", right)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SNAKE_DEBUG_CACHE"] = folder

        def seconds(command: list[str]) -> tuple[float, bytes]:
            started = time.perf_counter()
            done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
            return time.perf_counter() - started, done.stdout

        def after_a_save(old: str, new: str) -> tuple[float, float]:
            source = f"{right.replace(old, new)}// {next(saves)}\n"
            Path(folder, name).write_text(source, encoding="utf-8")
            ours, output = seconds([*SNAKE_DEBUG, "check", name, "--fix", "--json"])
            if not json.loads(output)["fix"]:
                raise RuntimeError(f"no edit found for {old}")
            return ours, seconds([*compiler, name])[0]

        def is_warm() -> bool:
            made = Path(folder).glob("snake-debug-headers/*/*contents.json")
            return name.endswith(".java") or len(list(made)) >= PRECOMPILED_HEADERS

        report(f"{name}: cold, vs one compile", *after_a_save(*COMPILED_BUGS[0]), "s", "none")
        warming = 0
        while not is_warm() and warming < MOST_WARMING_RUNS:
            after_a_save(*COMPILED_BUGS[0])
            warming += 1
        print(f"{name}: {warming} more runs until the cache was warm")
        ours, peer = map(statistics.median, zip(*starmap(after_a_save, COMPILED_BUGS), strict=True))
        report(f"{name}: after a save, vs one compile", ours, peer, "s", f"<= {target}x")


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
    parser.add_argument("--compiled", action="store_true", help="leave Python out")
    options = parser.parse_args()
    if not options.compiled:
        interpreted(options.every)
    for style, settings in COMPILED.items():
        compiled(style, *settings)


if __name__ == "__main__":
    main()
