"""A traced program's values, in a form that knows no language.

Numbers, strings, booleans and None stand for themselves. Every container is an immutable tuple,
so two moments of a variable share whatever did not change between them.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from snake_debug.messages import plain

Value = Any
Index = tuple[int, int]
"""A cell as the program indexes it: `grid[i][j]`."""

_TEXT_LIMIT = 400
_CELL_LIMIT = 8
_LONG_LIST = 50
_LONG_RUN = 8
_PADDING = 2
_WIDEST_ITEM = 3
"""A list of lists up to this wide is more likely a queue of cells than a grid."""


class List(tuple[Value, ...]):
    __slots__ = ()


class Set(tuple[Value, ...]):
    __slots__ = ()


class Map(tuple[Value, ...]):
    """(key, value) pairs."""

    __slots__ = ()


class Record(tuple[Value, ...]):
    """An object's (field, value) pairs."""

    name = ""
    """Its class's, where the host tells it."""


class Char(str):
    """One character, in a language that tells it from a string."""

    __slots__ = ()


class Enumerator(int):
    """A member of an enumeration: a number that is shown by its name."""

    name = ""


class Opaque(str):
    """Something that can be named but not opened."""

    __slots__ = ()


GONE = Opaque("<undefined>")
"""No value: the variable does not exist there."""
UNKNOWN = Opaque("<unknown>")
"""A value that exists, but that the recording does not tell."""
_CONTAINERS = {"list": List, "set": Set, "map": Map, "record": Record}


class Spelling(NamedTuple):
    """How a language writes values."""

    true: str = "True"
    false: str = "False"
    null: str = "None"
    quote: str = "'"
    """Around a string."""
    lists: str = "[]"
    """The brackets, as for the next two."""
    tuples: str = "()"
    records: str = "()"
    field: str = "="
    """Between a field's name and its value."""
    entry: str = ": "
    """Between a map's key and its value."""


DEFAULT_SPELLING = Spelling()


class Variable(NamedTuple):
    """One variable at one step. Its texts are safe to show."""

    key: str
    """`name` for a global and `function:name` for a local. Queries take this."""
    name: str
    """A field of an object is a variable of its own, such as `robot.path`."""
    function: str
    """Empty for a global."""
    text: str
    rows: tuple[tuple[str, ...], ...] | None
    """The cells, when it is a grid. Of an oversize one, the part in use."""
    changed: bool
    changed_cells: frozenset[Index]
    shape: Index = (0, 0)
    """How many rows and columns the whole grid has."""

    @property
    def is_board(self) -> bool:
        """Whether it reads better as a grid than as a list of short lists."""
        height, width = self.shape
        return bool(self.rows) and (width > _WIDEST_ITEM or height == width)


class GridSize(NamedTuple):
    """How large the input's board is, which tells what part of `int a[101][101]` is in use."""

    rows: int
    columns: int
    is_sure: bool = True
    """Whether only a variable that covers a square of this size is a grid."""


def decode(wire: Any) -> Value:
    """A JSON array is a tuple, and `{kind: content}` is any other container."""
    if type(wire) is list:
        return tuple(_decode_all(wire))
    if type(wire) is not dict:
        return wire
    ((kind, content),) = wire.items()
    if kind in _CONTAINERS:
        return _CONTAINERS[kind](_decode_all(content))
    if kind == "opaque":
        return Opaque(content)
    if kind == "char":
        return Char(content)
    named = Enumerator(content[1]) if kind == "enum" else Record(_decode_all(content[1]))
    named.name = content[0]
    return named


def _decode_all(items: list[Any]) -> list[Value]:
    return [item if type(item) is int else decode(item) for item in items]


def patched(value: Value, patch: list[Any]) -> Value:
    """Apply `["=", new]`, `["ends", front, start, stop, back]` or `["at", [[index, patch]]]`."""
    if patch[0] == "=":
        return decode(patch[1])
    if patch[0] == "ends":
        _, front, start, stop, back = patch
        return type(value)((*_decode_all(front), *value[start:stop], *_decode_all(back)))
    items = list(value)
    for index, inner in patch[1]:
        items[index] = patched(items[index], inner)
    new = type(value)(items)
    if type(value) is Record:
        new.name = value.name
    return new


def is_sequence(value: Value) -> bool:
    return type(value) in (List, tuple)


def is_grid(value: Value, size: int) -> bool:
    """Whether it is rows of one length that cover a square of this side."""
    if not (is_sequence(value) and len(value) >= size and type(value[0]) is List):
        return False
    width = len(value[0])
    # `[[1, 1], [1, 2], [2, 2]]` covers a square of side 2, but is more likely a list of cells.
    if width < size or (width <= _WIDEST_ITEM and width != len(value)):
        return False
    return all(is_sequence(row) and len(row) == width for row in value)


def as_grid(value: Value) -> Value | None:
    """Rows of one length, in any shape. A row that is a string is cut into its characters."""
    if not (type(value) is List and len(value) > 1 and type(value[0]) in (List, str)):
        return None
    kind, width = type(value[0]), len(value[0])
    if not (width and all(type(row) is kind and len(row) == width for row in value)):
        return None
    return value if kind is List else List(List(map(Char, row)) for row in value)


def cell_of(grid: Value, index: Index) -> Value:
    try:
        return GONE if grid is GONE else grid[index[0]][index[1]]
    except (IndexError, TypeError):
        return GONE


def differing_cells(old: Value, new: Value) -> list[Index]:
    """Where two grids of one shape differ."""
    return [
        (i, j)
        for i, (old_row, row) in enumerate(zip(old, new, strict=False))
        if old_row is not row
        for j, (before, after) in enumerate(zip(old_row, row, strict=False))
        if before != after
    ]


def variable(
    key: str,
    name: str,
    old: Value,
    new: Value,
    size: GridSize,
    spelling: Spelling = DEFAULT_SPELLING,
) -> Variable:
    changed = old is not new and (type(old) is not type(new) or old != new)

    def grid_of(value: Value) -> Value | None:
        if not size.is_sure:
            return as_grid(value)
        return value if is_grid(value, size.rows) else None

    rows, shape = None, (0, 0)
    cells = frozenset[Index]()
    if grid := grid_of(new):
        if changed and (earlier := grid_of(old)):
            cells = frozenset(differing_cells(earlier, grid))
        shape = len(grid), len(grid[0])
        new = _part_in_use(grid, size, cells)
        rows = tuple(tuple(cell_text(cell, spelling) for cell in row) for row in new)
    shown = text(new, spelling=spelling)
    return Variable(key, plain(name), key.rpartition(":")[0], shown, rows, changed, cells, shape)


def _part_in_use(grid: Value, size: GridSize, changed: Collection[Index]) -> Value:
    """The board, and as much more as has changed or holds anything but the far corner's value.

    A grid that has only a border around the board is kept whole.
    """
    if len(grid[0]) <= _WIDEST_ITEM:
        return grid
    blank = grid[-1][-1]
    used = [(i, row) for i, row in enumerate(grid) if row.count(blank) < len(row)]
    beyond = (j for _, row in used for j in range(size.columns, len(row)) if row[j] != blank)
    height = max([size.rows - 1, *(i for i, _ in (*used[-1:], *changed))]) + 1
    width = max([size.columns - 1, *beyond, *(j for _, j in changed)]) + 1
    # A program that counts from 1 needs one more of each, which shows in either direction first.
    border = _PADDING if size.is_sure else int(height > size.rows or width > size.columns)
    height, width = max(height, size.rows + border), max(width, size.columns + border)
    if len(grid) <= size.rows + _PADDING and len(grid[0]) <= size.columns + _PADDING:
        return grid
    return type(grid)(type(row)(row[:width]) for row in grid[:height])


def text(value: Value, limit: int = _TEXT_LIMIT, spelling: Spelling = DEFAULT_SPELLING) -> str:
    """At most about `limit` characters. A long list keeps both its ends, where a queue changes."""
    if type(value) is List and len(value) > _LONG_LIST:
        value = List(_without_runs(value, spelling))
    whole = _clipped(value, limit, spelling)
    if not (type(value) is List and len(value) > 2 and whole.endswith("...")):
        return whole
    last = _clipped(value[-1], limit // 2, spelling)
    kept = []
    room = limit - len(last) - len("[..., ]")
    for item in value[:-1]:
        shown = _clipped(item, limit, spelling)
        room -= len(shown) + 2
        if room < 0:
            break
        kept.append(shown)
    return ", ".join([*kept, "...", last]).join(spelling.lists) if kept else whole


def _without_runs(items: List, spelling: Spelling) -> Iterator[Value]:
    """`0 x9990` for the part of an oversize array that is not in use."""
    for item, group in groupby(items):
        run = list(group)
        if len(run) < _LONG_RUN:
            yield from run
        else:
            yield Opaque(f"{_clipped(item, _LONG_LIST, spelling)} x{len(run)}")


def cell_text(value: Value, spelling: Spelling = DEFAULT_SPELLING) -> str:
    if type(value) is int:
        return str(value)
    if type(value) is bool:
        return "T" if value else "F"
    if type(value) in (str, Char):
        return "." if value == "\0" else plain(value[:_CELL_LIMIT])
    return _clipped(value, 2 * _CELL_LIMIT, spelling).replace(" ", "")


def _clipped(value: Value, limit: int, spelling: Spelling) -> str:
    shown = ""
    for piece in _pieces(value, spelling):
        shown += piece
        if len(shown) > limit:
            return plain(shown[: max(1, limit - 3)]) + "..."
    return plain(shown)


def _scalar_text(value: Value, spelling: Spelling) -> str:
    kind = type(value)
    if value is None:
        return spelling.null
    if kind is bool:
        return spelling.true if value else spelling.false
    if kind is str and spelling.quote == '"':
        return json.dumps(value, ensure_ascii=False)
    if kind is Char:
        return repr(value).replace("x00", "0")
    if isinstance(value, Enumerator):
        return value.name
    return str(value) if kind is Opaque else repr(value)


def _pieces(value: Value, spelling: Spelling) -> Iterator[str]:
    kind = type(value)
    if not isinstance(value, tuple):
        yield _scalar_text(value, spelling)
        return
    brackets = {List: spelling.lists, Record: spelling.records, tuple: spelling.tuples}
    opening, closing = tuple(brackets.get(kind, "{}"))
    yield getattr(value, "name", "") + opening
    for position, item in enumerate(value):
        if position:
            yield ", "
        if kind is Record:
            yield f"{item[0]}{spelling.field}"
        elif kind is Map:
            yield from _pieces(item[0], spelling)
            yield spelling.entry
        yield from _pieces(item[1] if kind in (Record, Map) else item, spelling)
    yield closing
