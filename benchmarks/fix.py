"""The search for an edit, on one-bug programs, against a loop of one process for each case."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.check import LOOP_CASES, loop_seconds
from benchmarks.common import report
from benchmarks.right_programs import GRID
from benchmarks.wrong_programs import BUGS, with_bugs
from snake_debug.diagnosis.diagnose import diagnose
from snake_debug.judge.check import check
from snake_debug.languages.loading import load_program
from snake_debug.repair.find import find_fix

PEER_CASES = 300
BUGS_BETWEEN_LOOPS = 10


def search_seconds(source: Path, dialect: str) -> tuple[float, bool]:
    """From the finished diagnosis to a verified edit, or to giving up."""
    program = load_program(source)
    found = check(program, dialect=dialect)
    diagnosis = diagnose(program, found.counterexample.puzzle)
    started = time.perf_counter()
    result = find_fix(program, found, diagnosis=diagnosis)
    return time.perf_counter() - started, result.fix is not None


def main() -> None:
    searches, loops, fixed = [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        right, wrong = Path(folder, "right.py"), Path(folder, "wrong.py")
        right.write_text(GRID, encoding="utf-8")
        for number, (name, bug) in enumerate(BUGS.items()):
            if number % BUGS_BETWEEN_LOOPS == 0:
                loops.append(loop_seconds([sys.executable, str(right)]) * PEER_CASES / LOOP_CASES)
            wrong.write_text(with_bugs(name), encoding="utf-8")
            seconds, is_fixed = search_seconds(wrong, bug.dialect)
            print(f"{name:28}{seconds:6.1f} s  {'' if is_fixed else 'no edit found'}", flush=True)
            searches.append(seconds)
            fixed += is_fixed
    print(f"{fixed} of {len(BUGS)} programs got an edit")
    ours, peer = statistics.median(searches), statistics.median(loops)
    report(f"median search vs {PEER_CASES} cases", ours, peer, "s", "<= 1x")


if __name__ == "__main__":
    main()
