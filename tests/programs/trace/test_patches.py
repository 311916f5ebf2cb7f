"""What the host sends as patches is read back as the values that the program had."""

import json
from collections import deque

from hypothesis import given
from hypothesis import strategies as st

from snake_debug.programs.languages.python.host.shadows import Shadow, copy, wire
from snake_debug.programs.trace.history import History
from snake_debug.programs.trace.values import Set, decode

NUMBERS = st.integers(-2, 5)
CELLS = st.tuples(NUMBERS, NUMBERS)
ITEMS = st.one_of(NUMBERS, CELLS, st.lists(NUMBERS, max_size=5), st.text("ab", max_size=2))


def round_trip(values):
    """Each value is yielded in turn, and may be the last one changed in place."""
    shadow, changes, expected = Shadow(), [], []
    for step, value in enumerate(values):
        if (patch := shadow.update(value)) is not None:
            changes.append((step, json.loads(json.dumps(patch))))
        expected.append(decode(wire(copy(value))))
    history = History(changes)
    # Backwards first, which reads from the keyframes.
    for step in [*reversed(range(len(expected))), *range(len(expected))]:
        found, wanted = history.after(step), expected[step]
        assert type(found) is type(wanted)
        assert sorted(found) == sorted(wanted) if type(found) is Set else found == wanted
    return [patch for _, patch in changes]


@given(st.lists(st.tuples(st.integers(0, 5), ITEMS), max_size=20), st.sampled_from([list, deque]))
def test_a_queue(changes, kind):
    def values():
        queue = kind()
        for how, item in changes:
            if how < 2 or not queue:
                queue.insert(how * len(queue), item)
            elif how < 4:
                del queue[2 - how]
            elif how == 4:
                queue[len(queue) // 2] = item
            else:
                queue.reverse()
            yield queue

    round_trip(values())


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), NUMBERS), max_size=20))
def test_a_grid(changes):
    def values():
        grid = [[0] * 5 for _ in range(5)]
        for row, col, mark in changes:
            grid[row][col] = mark
            yield grid

    round_trip(values())


@given(
    st.lists(
        st.one_of(
            ITEMS, st.none(), st.sets(CELLS, max_size=4), st.dictionaries(CELLS, ITEMS, max_size=3)
        ),
        max_size=8,
    )
)
def test_a_variable_that_takes_any_value(values):
    round_trip(values)


def test_a_long_queue_that_moves_costs_one_item_a_step():
    patches = round_trip([(0, col) for col in range(t, t + 30)] for t in range(900))
    assert patches[1:] == [["ends", [], 1, 30, [[0, t + 29]]] for t in range(1, 900)]
