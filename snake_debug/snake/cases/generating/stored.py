"""The default seed's games, kept in a file because making them takes longer than running them.

`benchmarks.store_cases` writes the files anew, and a test compares them with the games.
"""

from __future__ import annotations

import gzip
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from snake_debug.snake.game.puzzle import Cell, Dialect, Puzzle, Turn


def stored_file(dialect: Dialect) -> Path:
    return Path(__file__).with_name(f"{dialect}.txt.gz")


def store(dialect: Dialect, games: Iterable[tuple[Puzzle, str, int]]) -> None:
    """Each input is followed by its answer, after an equals sign, and by an empty line."""
    text = "".join(f"{text}={expected}\n\n" for _, text, expected in games)
    stored_file(dialect).write_bytes(gzip.compress(text.encode("ascii"), mtime=0))


def stored_games(dialect: Dialect) -> Iterator[tuple[Puzzle, str, int]]:
    """Each puzzle with its text and its answer. The text is clean, so it needs no full reader."""
    for entry in gzip.decompress(stored_file(dialect).read_bytes()).decode().split("\n\n")[:-1]:
        text, expected = entry.split("=")
        lines = text.splitlines()
        if dialect == "codetree":
            size, count, _ = map(int, lines[0].split())
            apples, turns = lines[1 : 1 + count], lines[1 + count :]
        else:
            size, count = int(lines[0]), int(lines[1])
            apples, turns = lines[2 : 2 + count], lines[3 + count :]
        puzzle = Puzzle(size, tuple(map(_cell, apples)), tuple(map(_turn, turns)), dialect)
        yield puzzle, text, int(expected)


@cache
def _cell(line: str) -> Cell:
    row, col = line.split()
    return int(row), int(col)


@cache
def _turn(line: str) -> Turn:
    # Digits sort before letters, whichever the dialect writes first.
    time, letter = sorted(line.split())
    return Turn(int(time), letter)
