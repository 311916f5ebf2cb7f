"""Posts and notebooks of 200, 2,000 and 20,000 programs: time and memory against the size.

python -m benchmarks.documents

The time is for searching it as `check FOLDER` does, and reading its cases. The memory is Python's
peak in taking the programs out of its text. Following that is slow, so it leaves out the largest.
"""

import json
import tempfile
import time
import tracemalloc
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.common import interleaved_medians
from snake_debug.investigation.study.finding import find_solutions
from snake_debug.programs.languages.loading import programs_of_document
from snake_debug.snake.cases.files import cases_in_program

COUNTS = (200, 2_000, 20_000)
READING = "n = int(input())\nturns = [input().split() for _ in range(n)]\n"
PRINTING = "left = sum(side == 'D' for _, side in turns)\nprint(left)\n"


def post(count: int) -> str:
    return "".join(f"## Try {n}\n\n```python\n{READING}{PRINTING}```\n\n" for n in range(count))


def notebook(sources: list[str]) -> str:
    return json.dumps({"cells": [{"cell_type": "code", "source": text} for text in sources]})


DOCUMENTS = {
    "a fence for each program": ("a.md", post),
    "a cell for each program": ("a.ipynb", lambda n: notebook([READING + PRINTING] * n)),
    "two cells for each program": ("a.ipynb", lambda n: notebook([READING, PRINTING] * n)),
    "programs that share a cell": ("a.ipynb", lambda n: notebook([READING, *[PRINTING] * n])),
}


def seconds(file: Path) -> float:
    # The cases of an unchanged text are kept, so each round needs another text.
    file.write_bytes(file.read_bytes() + b"\n")
    started = time.process_time()
    for found in find_solutions([file.parent]).candidates[:1]:
        cases_in_program(found.program.path)
    return time.process_time() - started


def megabytes(file: Path) -> float:
    text = file.read_text("utf-8")
    tracemalloc.start()
    programs_of_document(file, text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def growth(figures: list[float], unit: str) -> str:
    steps = (f"{later:.2f} ({later / earlier:.1f}x)" for earlier, later in pairwise(figures))
    return f"{figures[0]:.2f} {unit}, " + ", ".join(steps)


def main() -> None:
    for label, (name, text) in DOCUMENTS.items():
        with tempfile.TemporaryDirectory() as parent:
            files = [Path(parent, str(count), name) for count in COUNTS]
            for file, count in zip(files, COUNTS, strict=True):
                file.parent.mkdir()
                file.write_text(text(count), "utf-8")
            times = interleaved_medians([partial(seconds, file) for file in files], rounds=3)
            memory = list(map(megabytes, files[:2]))
        print(f"{label:28}{growth(times, 's'):44}{growth(memory, 'MB')}", flush=True)


if __name__ == "__main__":
    main()
