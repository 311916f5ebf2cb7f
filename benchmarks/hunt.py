"""The hunt for a failing input, against a loop that starts all three programs for each case.

python -m benchmarks.hunt      (OJ=path names online-judge-tools' `oj`, if it is not on PATH)

The two programs are right, so nothing stops early. Each side is timed as a whole.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common import SNAKE_DEBUG, interleaved_medians, report
from tests.support.paths import OTHER_PROBLEMS

PROGRAM = RIGHT = str(OTHER_PROBLEMS / "vacuum.py")
SEEDED = "random.seed(int(input()))\n"
PEER_CASES = 100


def ours(generator: str) -> float:
    words = ["check", PROGRAM, "--against", RIGHT, "--generator", generator, "--json"]
    started = time.perf_counter()
    done = subprocess.run([*SNAKE_DEBUG, *words], input=b"", capture_output=True, check=True)
    # Only distinct inputs count, although the peers are credited with every one.
    return json.loads(done.stdout)["cases"] / (time.perf_counter() - started)


def loop(generator: str) -> float:
    def output(program: str, given: bytes) -> bytes:
        return subprocess.check_output([sys.executable, program], input=given)

    started = time.perf_counter()
    for _ in range(PEER_CASES):
        given = output(generator, b"")
        assert output(PROGRAM, given).split() == output(RIGHT, given).split()
    return PEER_CASES / (time.perf_counter() - started)


def oj_hack(oj: str, generator: str) -> float:
    """It stops only at a failure, so the program gives one wrong answer, on its last run."""
    with tempfile.TemporaryDirectory() as folder:
        tiring = Path(folder, "tiring.py")
        tiring.write_text(
            Path(PROGRAM).read_text()
            + "with open('runs', 'a') as runs:\n"
            + f"    if runs.write('x') and runs.tell() >= {PEER_CASES}: print('wrong')\n"
        )
        made, right, wrong = (
            shlex.join([sys.executable, str(p)]) for p in (generator, RIGHT, tiring)
        )
        command = [oj, "generate-input", made, "1", "--hack-expected", right, "--hack", wrong]
        started = time.perf_counter()
        subprocess.run(command, cwd=folder, input=b"", capture_output=True, check=True)
        return Path(folder, "runs").stat().st_size / (time.perf_counter() - started)


def main() -> None:
    oj = os.environ.get("OJ") or shutil.which("oj")
    if oj is None:
        sys.exit("oj was not found: pip install online-judge-tools setuptools")
    with tempfile.TemporaryDirectory() as folder:
        generator = str(Path(folder, "rooms.py"))
        Path(generator).write_text((OTHER_PROBLEMS / "rooms.py").read_text().replace(SEEDED, ""))
        measures = [
            lambda: ours(generator),
            lambda: loop(generator),
            lambda: oj_hack(oj, generator),
        ]
        hunted, looped, hacked = interleaved_medians(measures, 3)
    report("the hunt, against three processes a case", hunted, looped, "cases/s", ">= 20x")
    report("the hunt, against oj generate-input --hack", hunted, hacked, "cases/s", "none")


if __name__ == "__main__":
    main()
