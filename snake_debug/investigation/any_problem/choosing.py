"""Guesses the main loop, the grid and the position. The user can choose others."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Site, Trace, leaf
from snake_debug.programs.trace.values import Variable

_RIVAL = 0.4
"""An inner loop with this share of the statements may be the main one."""
_READING = re.compile(r"(?i)\b(?:input\(|scanf|cin\b|read_?line|next(?:int|line|token)?\()")


class Loop(NamedTuple):
    """A loop, or a recursive function."""

    number: int
    line: int
    site: int
    is_call: bool
    passes: int
    """About as many: marks count them exactly, but cost too much for every loop."""
    sites: frozenset[int]
    """Of its statements, and those of the functions that it calls."""


def ranked_loops(program: Program, trace: Trace) -> list[Loop]:
    """Those that ran. A simulation's step has more statements than reading or printing has."""
    sites, runs = trace.sites, Counter(trace.steps)
    children, entries = defaultdict(list), defaultdict(list)
    for number, site in enumerate(sites[1:], 1):
        children[site.parent].append(number)
        if site.kind == "entry":
            entries[_last_word(site.function)].append(number)

    def reach(start: int) -> frozenset[int]:
        found, waiting = {start}, [start]
        for number in waiting:
            called = (entry for name in sites[number].calls for entry in entries[_last_word(name)])
            fresh = {*children[number], *called} - found
            found |= fresh
            waiting += fresh
        return frozenset(found)

    def loop_at(number: int) -> Loop:
        site = sites[number]
        is_call = site.kind == "entry"
        body = (child for child in children[number] if not (is_call or sites[child].loop))
        return Loop(site.loop, site.line, number, is_call, runs[next(body, number)], reach(number))

    loops = [loop_at(number) for number, site in enumerate(sites) if site.loop and runs[number]]

    def weight(loop: Loop) -> int:
        """A loop over test cases gives way to the large loop inside it."""
        inner = [one for one in loops if one.sites < loop.sites]
        has_rival = any(
            one.passes > 1 and len(one.sites) >= _RIVAL * len(loop.sites) for one in inner
        )
        lines = {sites[number].line for number in loop.sites}
        reads = sum(bool(_READING.search(program.line(line))) for line in lines)
        is_over_cases = loop.passes < 2 or (len(inner) == len(loops) - 1 and reads > 1)
        return 0 if has_rival and is_over_cases else len(loop.sites)

    return sorted(loops, key=lambda loop: (-weight(loop), loop.passes))


def best_grid(variables: Sequence[Variable], sites: Sequence[Site]) -> Variable | None:
    """One that the loop writes comes before one that it only reads, and then the larger."""
    written, read = _leaves(site.writes for site in sites), _leaves(site.reads for site in sites)

    def rank(grid: Variable) -> tuple[bool, bool, bool, int]:
        name, rows = leaf(grid.key), grid.rows or ((),)
        is_flags = {cell for row in rows for cell in row} <= {"T", "F"}
        # A table of directions and a queue of cells are two wide.
        is_board = len(rows[0]) > 2 or len(rows) == 2
        return (
            is_board and name in written | read,
            name in written,
            not is_flags,
            len(rows) * len(rows[0]),
        )

    return max((one for one in variables if one.rows), key=rank, default=None)


def best_position(
    program: Program, variables: Sequence[Variable], sites: Sequence[Site]
) -> tuple[str, str] | None:
    """Two numbers that exist before the loop, that it changes, and that index a grid together."""
    written = _leaves(site.writes for site in sites)
    keys = {
        leaf(one.key): one.key for one in variables if is_number(one) and leaf(one.key) in written
    }
    text = " ".join(program.line(line) for line in sorted({site.line for site in sites}))
    pairs = Counter(re.findall(r"\[\s*(?:\w+\.)?(\w+)\s*\]\s*\[\s*(?:\w+\.)?(\w+)\s*\]", text))
    indices = [pair for pair, _ in pairs.most_common()]
    # `board[ny][nx]` tells that y is the row.
    bare = [(re.sub(r"^(?:next_?|n)", "", a), re.sub(r"^(?:next_?|n)", "", b)) for a, b in indices]
    for row, column in (*indices, *((a.lower(), b.lower()) for a, b in bare)):
        if row != column and row in keys and column in keys:
            return keys[row], keys[column]
    return None


def is_number(variable: Variable) -> bool:
    return variable.text.removeprefix("-").isdecimal()


def _leaves(groups: Iterable[Iterable[str]]) -> set[str]:
    return {leaf(key) for keys in groups for key in keys}


def _last_word(name: str) -> str:
    return re.split(r"[.:]", name)[-1]
