"""`check FOLDER` on 20 and on 200 programs, against one `check` for each of the 20.

python -m benchmarks.study      (about a quarter of an hour)

The programs are the Python styles of the tests, every second one with a seeded bug. The 200 are
ten copies of the 20, each with a comment of its own.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import SNAKE_DEBUG, process_seconds, report
from tests.support.paths import SOLUTIONS

COUNT = 20


def sources() -> list[str]:
    texts = [path.read_text("utf-8") for path in sorted(SOLUTIONS.glob("*.py"))]
    texts = [text for text in texts if '"D"' in text and '"U"' not in text]
    chosen = (texts[index % len(texts)] for index in range(COUNT))
    return [text.replace('"D"', '"L"') if index % 2 else text for index, text in enumerate(chosen)]


def study_folder(folder: Path, copies: int) -> Path:
    folder.mkdir()
    for copy in range(copies):
        for index, text in enumerate(sources()):
            (folder / f"3190_{copy}_{index}.py").write_text(f"{text}# {copy}\n", "utf-8")
    return folder


def checked_together(folder: Path) -> tuple[float, float]:
    """The seconds, and the most megabytes that the command itself held."""
    command, peak = [*SNAKE_DEBUG, "check", str(folder), "--yes", "--json"], 0
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        child = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        while child.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, child.memory_info().rss)
            time.sleep(0.1)
        seconds = time.perf_counter() - started
        output.seek(0)
        verdicts = [json.loads(line)["verdict"] for line in output]
    if len(verdicts) != len(list(folder.iterdir())) or None in verdicts:
        sys.exit("not every program was judged")
    print(f"{len(verdicts)} programs, {verdicts.count('AC')} of them right")
    return seconds, peak / 2**20


def main() -> None:
    with tempfile.TemporaryDirectory() as parent:
        few, many = study_folder(Path(parent, "few"), 1), study_folder(Path(parent, "many"), 10)
        alone = sum(process_seconds([*SNAKE_DEBUG, "check", str(path)]) for path in few.iterdir())
        seconds, memory = checked_together(few)
        long_seconds, long_memory = checked_together(many)
    report("20 together, against one by one", seconds, alone, "s", "<= 1x")
    report("200 together, against 20 one by one", long_seconds, alone, "s", "<= 10x")
    report("200 together, against 20 together", long_seconds, seconds, "s", "about 10x")
    report("the memory for 200, against 20", long_memory, memory, "MB", "flat")


if __name__ == "__main__":
    main()
