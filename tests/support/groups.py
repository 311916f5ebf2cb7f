"""A study group's folder, and the documents in it."""

import json

from tests.support.paths import DOCS

WRONG = (DOCS / "snake.py").read_text(encoding="utf-8")
RIGHT = WRONG.replace("while True:", "board[0][0] = 2\nwhile True:")
READING, GAME = WRONG[: WRONG.index("\n\ndx, dy")], WRONG[WRONG.index("dx, dy") :]
FILES = {
    "week1/a/3190.py": WRONG,
    "week1/b/뱀.md": f"```python\n{RIGHT}```\n",
    "week1/c/boj_3190.py": "print(",
    "week1/d/3190.kt": "fun main() {}",
    "week2/homework.py": RIGHT.replace("snake", "q").split("\n", 1)[1],
    "week2/keypad.py": "print('L' if input() == '1' else 'R')",
    "week2/sum.py": "print(sum(map(int, input().split())))",
}


def written(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def study_folder(parent, files=FILES):
    for name, text in files.items():
        written(parent / "study", name, text)
    return parent / "study"


def notebook(*sources):
    def cell(source):
        kind = "markdown" if source.startswith("## ") else "code"
        return {"cell_type": kind, "source": source.splitlines(True)}

    return json.dumps({"cells": list(map(cell, sources))})
