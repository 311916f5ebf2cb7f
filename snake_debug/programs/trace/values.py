"""A traced program's values, in a form that knows no language.

Numbers, strings, booleans and None stand for themselves. Every container is an immutable tuple,
so two moments of a variable share whatever did not change between them.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from snake_debug.messages import plain

Value = Any
Index = tuple[int, int]
"""A cell as the program indexes it: `grid[i][j]`."""

TEXT_LIMIT = 400
_CELL_LIMIT = 8
_LONG_LIST = 50
_LONG_RUN = 8
WIDEST_ITEM = 3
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
        is_number = inner[0] == "=" and type(inner[1]) is int
        items[index] = inner[1] if is_number else patched(items[index], inner)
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
    if width < size or (width <= WIDEST_ITEM and width != len(value)):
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


def text(value: Value, limit: int = TEXT_LIMIT, spelling: Spelling = DEFAULT_SPELLING) -> str:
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
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        # The commonest item of a long list, at a fifth of the cost.
        yield f"{value[0]}, {value[1]}".join(spelling.tuples)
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
