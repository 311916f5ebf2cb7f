"""The ways in which a program's variables could hold a snake, by their values and their use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise, product

from snake_debug.investigation.diagnosis.recognition.layers import FRAMES, apple_layers
from snake_debug.investigation.diagnosis.recognition.reader import elements, pair
from snake_debug.investigation.diagnosis.recognition.roles import Bound, Container, Frame, Reading
from snake_debug.investigation.diagnosis.recognition.sites import GameUsage
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.values import List, Value, is_grid
from snake_debug.snake.game.puzzle import Puzzle

_VERSIONS_TRIED = 200
_PARTS = ((0, 1), (1, 2))
_STRIDES = ((1, 0), (1, 1), (1, 2), (0, 100), (0, 101), (0, 102), (0, 1000))
_PACKED = [frame._replace(stride=stride) for stride in _STRIDES for frame in FRAMES]
_SHORTEST_ARRAY = 8
_MOST_COUNTERS = 3
_BOUNDS: tuple[Bound, ...] = ("length", "tail")


class Candidates:
    def __init__(self, trace: Trace, puzzle: Puzzle, usage: GameUsage) -> None:
        self._trace, self._size, self._usage = trace, puzzle.size, usage
        self.apples = apple_layers(trace, puzzle)
        # One that the game does not name may still be changed, under another name.
        self._values = {
            key: list(islice(history, _VERSIONS_TRIED))
            for key, history in trace.histories.items()
            if usage.writers(key) or key.endswith("*") or len(history) > len(puzzle.apples) + 3
        }
        self._numbers = [key for key, values in self._values.items() if int in map(type, values)]

    def bodies(self) -> Iterator[Reading]:
        """Collections of cells, parallel lists and grids, each taken as it is."""
        listed = {layer.key for layer in self.apples if layer.marks is None}
        # The chain from the head of a linked list is only its end.
        chains = {
            key: max(len(elements(value) or ()) for value in values)
            for key, values in self._values.items()
            if key.endswith("*")
        }
        listed |= {key for key, most in chains.items() if most < max(chains.values())}
        numbers: dict[str, list[int]] = {}
        for key, values in self._values.items():
            history = self._trace.histories[key]
            # The end of the game may put something else in its place.
            latest = [history[at] for at in range(len(history))[-2:]]
            if last := next((one for one in latest[::-1] if is_grid(one, self._size)), None):
                yield from self._grids(key, last)
            elif key not in listed:
                held = [items for value in values if (items := elements(value))]
                some = [item for items in held for item in (*items[:2], items[-1])]
                for parts in _PARTS:
                    if any(pair(item, parts) for item in some):
                        yield from self._lists("cells", (key,), FRAMES, parts)
                if set(map(type, some)) == {int} and set(map(len, held)) != {2}:
                    numbers[key] = [
                        n for n in (*some, *held[-1][: 2 * self._size]) if type(n) is int
                    ]
        small = [key for key, found in numbers.items() if max(found) <= self._size + 1]
        for keys in combinations(small, 2):
            if self._is_array(keys[0]) == self._is_array(keys[1]):
                yield from self._lists("columns", keys, FRAMES)
        for key in numbers:
            if key not in small or len(small) == 1:
                yield from self._lists("cells", (key,), _PACKED)

    def heads(self) -> list[Reading]:
        """Pairs, and pairs of numbers that are used together and start in a corner."""
        pairs = [(key,) for key, values in self._values.items() if any(map(pair, values))]
        cornered = [
            key
            for key in self._numbers
            if {*self._values[key][:3]} & {0, 1, 2} and not self._is_one_way(key)
        ]
        couples = (
            keys
            for keys in combinations(cornered, 2)
            if _owner(keys[0]) == _owner(keys[1]) and self._usage.are_read_together(*keys)
        )
        return [Reading("head", keys, frame) for keys in (*pairs, *couples) for frame in FRAMES]

    def variants(
        self, body: Reading, heads: Sequence[Reading], is_trail: bool
    ) -> Iterator[Reading]:
        """A body that leaves out the head, is one head early, or is a trail that a number cuts."""
        for head in heads:
            if head.frame.origin == body.frame.origin and (
                len(head.keys) == 2 or head.frame.swapped == body.frame.swapped
            ):
                flip = head.frame.swapped != body.frame.swapped
                yield body._replace(head=head.keys[::-1] if flip else head.keys)
        if body.shape != "grid":
            yield body._replace(ahead=True)
        key = body.keys[0]
        indices = {name for site in self._usage.writers(key) for name in site.reads}
        counters = self._usage.counters(key)
        for name, offset in product(self._numbers if is_trail else (), (0, 1, -1)):
            # A count of the apples would also cut a list that never sheds, and so hide that bug.
            is_used = name in counters or self._usage.are_read_together(name, key)
            writers = {site.kind for site in self._usage.writers(name)}
            if is_used and writers and "loop" not in writers and name not in indices:
                yield body._replace(bound=(name, "length", offset))
                yield body._replace(bound=(name, "tail", offset))

    def _is_one_way(self, key: str) -> bool:
        """One statement that adds a constant makes a clock, and no coordinate."""
        return [site.reads for site in self._usage.writers(key)] == [{key}]

    def _counts_up(self, key: str) -> bool:
        """By one at a time, but for where the index of a ring wraps."""
        numbers = [value for value in self._values.get(key, ()) if type(value) is int]
        rises = [new == old + 1 for old, new in pairwise(numbers)]
        return sum(rises) * 2 >= len(rises) > 0

    def _is_array(self, key: str) -> bool:
        sizes = {len(value) for value in self._values[key] if type(value) is List} - {0}
        return len(sizes) == 1 and max(sizes) >= _SHORTEST_ARRAY

    def _lists(
        self,
        shape: Container,
        keys: tuple[str, ...],
        frames: Sequence[Frame],
        parts: tuple[int, int] = (0, 1),
    ) -> Iterator[Reading]:
        plain = Reading(shape, keys, parts=parts)
        orders = [plain, plain._replace(head_first=True)]
        for reading in self._indexed(plain) if self._is_array(keys[0]) else orders:
            yield from (reading._replace(frame=frame) for frame in frames)

    def _indexed(self, array: Reading) -> list[Reading]:
        """The part of an array up to an index: from its start, from the tail's, or of a length."""
        key = array.keys[0]
        beside = [name for name in self._usage.counters(key) if self._counts_up(name)]
        written = {name for site in self._usage.writers(key) for name in site.reads}
        counters = sorted(beside, key=lambda name: name not in written)[:_MOST_COUNTERS]
        found = []
        for name, offset in product(counters, (0, -1)):
            ended = array._replace(end=(name, offset))
            found += [ended, ended._replace(head_first=True)]
            for other, more in product(counters if name in written else (), (0, 1)):
                if other != name:
                    found += [ended._replace(bound=(other, way, more)) for way in _BOUNDS]
        return found

    def _grids(self, key: str, last: Value) -> Iterator[Reading]:
        inside = Counter(value for row in last[1 : self._size] for value in row[1 : self._size])
        marks = [mark for layer in self.apples if layer.key == key for mark in layer.marks or ()]
        blanks = (*(value for value, _ in inside.most_common(1)), *marks)
        for frame in FRAMES:
            yield Reading("grid", (key,), frame, blanks=blanks)


def _owner(key: str) -> str:
    """A variable's function or, for an entry of a dict, that dict."""
    return key.rpartition("[" if key.endswith("]") else ":")[0]
