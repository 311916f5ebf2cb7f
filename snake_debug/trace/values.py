"""A traced program's values, in a form that knows no language.

Numbers, strings, booleans and None stand for themselves. Every container is an immutable tuple,
so two moments of a variable share whatever did not change between them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from snake_debug.messages import plain

Value = Any
Index = tuple[int, int]
"""A cell as the program indexes it: `grid[i][j]`."""

_TEXT_LIMIT = 400
_CELL_LIMIT = 8


class List(tuple[Value, ...]):
    __slots__ = ()


class Set(tuple[Value, ...]):
    __slots__ = ()


class Map(tuple[Value, ...]):
    """(key, value) pairs."""

    __slots__ = ()


class Record(tuple[Value, ...]):
    """An object's (field, value) pairs."""

    __slots__ = ()


class Opaque(str):
    """Something that can be named but not opened."""

    __slots__ = ()


GONE = Opaque("<undefined>")
_CONTAINERS = {"list": List, "set": Set, "map": Map, "record": Record}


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
    """The cells, when it is a grid."""
    changed: bool
    changed_cells: frozenset[Index]


def decode(wire: Any) -> Value:
    """A JSON array is a tuple, and `{kind: content}` is any other container."""
    if type(wire) is list:
        return tuple(_decode_all(wire))
    if type(wire) is not dict:
        return wire
    ((kind, content),) = wire.items()
    return Opaque(content) if kind == "opaque" else _CONTAINERS[kind](_decode_all(content))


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
    return type(value)(items)


def is_sequence(value: Value) -> bool:
    return type(value) in (List, tuple)


def is_grid(value: Value, size: int) -> bool:
    """Whether it is rows of one length that cover a board of this size."""
    if not (is_sequence(value) and len(value) >= size and type(value[0]) is List):
        return False
    width = len(value[0])
    # On the smallest boards a list of pairs has a grid's shape, but rarely a square one.
    if width < size or (width <= 3 and width != len(value)):
        return False
    return all(is_sequence(row) and len(row) == width for row in value)


def differing_cells(old: Value, new: Value) -> list[Index]:
    """Where two grids of one shape differ."""
    return [
        (i, j)
        for i, (old_row, row) in enumerate(zip(old, new, strict=False))
        if old_row is not row
        for j, (before, after) in enumerate(zip(old_row, row, strict=False))
        if before != after
    ]


def variable(key: str, name: str, old: Value, new: Value, size: int) -> Variable:
    changed = old is not new and (type(old) is not type(new) or old != new)
    rows, cells = None, frozenset[Index]()
    if is_grid(new, size):
        rows = tuple(map(_row_texts, new))
        if changed and is_grid(old, size):
            cells = frozenset(differing_cells(old, new))
    return Variable(key, plain(name), key.rpartition(":")[0], text(new), rows, changed, cells)


def _row_texts(row: Value) -> tuple[str, ...]:
    return tuple(map(cell_text, row))


def text(value: Value, limit: int = _TEXT_LIMIT) -> str:
    """At most about `limit` characters. A long list keeps both its ends, where a queue changes."""
    if type(value) is List and len(value) > 2:
        whole = _clipped(value, limit)
        if not whole.endswith("..."):
            return whole
        last = _clipped(value[-1], limit // 2)
        kept, room = [], limit - len(last) - 7
        for item in value[:-1]:
            shown = _clipped(item, limit)
            room -= len(shown) + 2
            if room < 0:
                break
            kept.append(shown)
        return f"[{', '.join([*kept, '...', last])}]"
    return _clipped(value, limit)


def cell_text(value: Value) -> str:
    if type(value) is int:
        return str(value)
    if type(value) is bool:
        return "T" if value else "F"
    if type(value) is str:
        return plain(value[:_CELL_LIMIT])
    return _clipped(value, 2 * _CELL_LIMIT).replace(" ", "")


def _clipped(value: Value, limit: int) -> str:
    shown = ""
    for piece in _pieces(value):
        shown += piece
        if len(shown) > limit:
            return plain(shown[: max(1, limit - 3)]) + "..."
    return plain(shown)


def _pieces(value: Value) -> Iterator[str]:
    kind = type(value)
    if not isinstance(value, tuple):
        yield str(value) if kind is Opaque else repr(value)
        return
    opening, closing = "[]" if kind is List else "{}" if kind in (Set, Map) else "()"
    yield opening
    for position, item in enumerate(value):
        if position:
            yield ", "
        if kind is Record:
            yield f"{item[0]}="
        elif kind is Map:
            yield from _pieces(item[0])
            yield ": "
        yield from _pieces(item[1] if kind in (Record, Map) else item)
    yield closing
