"""The ways in which a program's variables could hold a snake, judged by their values alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations, product

from snake_debug.diagnosis.recognition.layers import FRAMES
from snake_debug.diagnosis.recognition.reader import elements, pair
from snake_debug.diagnosis.recognition.roles import Container, Frame, Layer, Reading
from snake_debug.trace.format import Trace
from snake_debug.trace.values import Value, is_grid

_VERSIONS_TRIED = 200
_PARTS = ((0, 1), (1, 2))
_STRIDES = ((1, 0), (1, 1), (1, 2), (0, 100), (0, 101), (0, 102), (0, 1000))
_LONGEST_LIST = 2_000


class Candidates:
    def __init__(self, trace: Trace, size: int, apples: Sequence[Layer]) -> None:
        self._trace, self._size, self._apples = trace, size, apples
        self._values = {
            key: list(islice(history, _VERSIONS_TRIED)) for key, history in trace.histories.items()
        }

    def bodies(self) -> Iterator[Reading]:
        """Collections of cells, parallel lists and grids, each taken as it is."""
        number_lists = []
        for key, values in self._values.items():
            history = self._trace.histories[key]
            if is_grid(last := history[len(history) - 1], self._size):
                yield from self._grids(key, last)
                continue
            held = (elements(value) for value in values)
            firsts = [items[0] for items in held if items and len(items) < _LONGEST_LIST]
            for parts in _PARTS:
                if any(pair(first, parts) for first in firsts):
                    yield from _lists("cells", (key,), FRAMES, parts)
            is_one_cell = all(len(elements(value) or ()) == 2 for value in values)
            holds_numbers = firsts and all(type(first) is int for first in firsts)
            if len(values) > 3 and holds_numbers and not is_one_cell:
                number_lists.append(key)
                packed = [f._replace(stride=stride) for stride in _STRIDES for f in FRAMES]
                yield from _lists("cells", (key,), packed)
        for keys in permutations(number_lists, 2):
            yield from _lists("columns", keys, FRAMES)

    def heads(self) -> list[tuple[str, ...]]:
        """Pairs, and pairs of numbers of one function, that start at a corner and move."""
        pairs: list[tuple[str, ...]] = [
            (key,)
            for key, values in self._values.items()
            if sum(1 for value in values if pair(value)) > 2
        ]
        walkers = [key for key in self._numbers() if _walks(self._values[key])]
        still = [key for key in self._numbers() if set(self._values[key]) & {0, 1}]
        couples = (
            keys
            for keys in permutations(dict.fromkeys(walkers + still), 2)
            if _owner(keys[0]) == _owner(keys[1]) and set(keys) & set(walkers)
        )
        return [*pairs, *couples]

    def variants(self, body: Reading, heads: Sequence[Reading]) -> Iterator[Reading]:
        """A body that leaves out the head, is one head early, or is a trail that a number cuts."""
        for head in heads:
            if head.frame.origin == body.frame.origin and (
                len(head.keys) == 2 or head.frame.swapped == body.frame.swapped
            ):
                flip = head.frame.swapped != body.frame.swapped
                yield body._replace(head=head.keys[::-1] if flip else head.keys)
        if body.shape != "grid":
            yield body._replace(ahead=True)
        for key in self._numbers():
            numbers = [value for value in self._values[key] if type(value) is int]
            if all(later == earlier + 1 for earlier, later in pairwise(numbers[-12:])):
                for offset in (0, 1, -1):
                    yield body._replace(bound=(key, "length", offset))
                    yield body._replace(bound=(key, "tail", offset))

    def _numbers(self) -> list[str]:
        return [key for key, values in self._values.items() if int in map(type, values)]

    def _grids(self, key: str, last: Value) -> Iterator[Reading]:
        inside = Counter(value for row in last[1 : self._size] for value in row[1 : self._size])
        marks = [mark for layer in self._apples if layer.key == key for mark in layer.marks or ()]
        blanks = (*(value for value, _ in inside.most_common(1)), *marks)
        for frame in FRAMES:
            yield Reading("grid", (key,), frame, blanks=blanks)


def _lists(
    shape: Container,
    keys: tuple[str, ...],
    frames: Sequence[Frame],
    parts: tuple[int, int] = (0, 1),
) -> Iterator[Reading]:
    for frame, head_first in product(frames, (False, True)):
        yield Reading(shape, keys, frame, head_first, parts)


def _walks(values: list[Value]) -> bool:
    """Whether it ever counts 1, 2, 3, as a coordinate does along the first leg."""
    return any(
        values[at : at + 3] == [1, 2, 3] or values[at : at + 3] == [2, 3, 4]
        for at in range(len(values))
    )


def _owner(key: str) -> str:
    return key.rpartition(":")[0]
