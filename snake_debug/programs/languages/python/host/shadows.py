"""Keeps a copy of each variable, and describes what changed in it as a small patch.

Objects are read through their fields, never through their `repr` or their properties.
"""

from __future__ import annotations

import types
from collections import deque
from collections.abc import Iterator
from itertools import compress
from operator import ne
from typing import Any

SCALARS = {int, float, bool, str, type(None)}
_CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
_HIDDEN_MODULES = {"_io", "io", "typing", "__future__", "threading", "functools"}
_EXACT_NUMBERS = {("decimal", "Decimal"), ("fractions", "Fraction")}
_MAX_CELLS = 150_000
_MAX_DEPTH = 4
_MAX_STRING = 2_000
_MAX_INT = 2**2_000
MAX_CHAIN = 11_000
# (dropped in front, dropped at the back, added in front): how queues usually change.
_SHIFTS = ((1, 0, 0), (0, 0, 0), (0, 1, 1), (0, 0, 1), (0, 1, 0))
# How many strings `wire` has cut short.
cuts = types.SimpleNamespace(count=0)


class Tagged(tuple):  # type: ignore[type-arg]
    """(kind, content): the copy of anything but a scalar, a list or a tuple."""


def is_own(value: Any) -> bool:
    """Whether it is an object of one of the program's classes."""
    kind = type(value)
    own = kind.__module__ == "__main__" or kind is types.SimpleNamespace
    return own and not isinstance(value, (tuple, list, dict, set, deque, int, str))


def fields(value: Any) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        slots = (name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name))
        return {name: getattr(value, name) for name in slots}


def is_hidden(value: Any) -> bool:
    return isinstance(value, (*_CODE, type)) or type(value).__module__ in _HIDDEN_MODULES


def flatten(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Any]]:
    """A variable, or each of an object's fields. `node.next*` lists the nodes along `next`."""
    kind = type(value)
    if kind in SCALARS or kind is list or kind is tuple or kind is deque:
        yield name, value
    elif isinstance(value, type) and value.__module__ == "__main__":
        for field, item in list(vars(value).items()):
            if field[0] != "_" and isinstance(item, (int, str, list, tuple, dict, set, deque)):
                yield f"{name}.{field}", item
    elif is_own(value) and depth < 3:
        for field, item in fields(value).items():
            if type(item) is kind or (item is None and _may_link(value)):
                yield f"{name}.{field}*", _chain(value, field)
            else:
                yield from flatten(f"{name}.{field}", item, depth + 1)
    elif kind is dict and 0 < len(value) < 16 and all(map(_is_field_name, value)):
        for field, item in value.items():
            yield f"{name}['{field}']", item
    elif not is_hidden(value):
        yield name, value


def descend(value: Any, path: list[str]) -> Any:
    """The field that `flatten` names by this path. Raises KeyError or TypeError without one."""
    for name in path:
        if name.endswith("*"):
            return _chain(value, name[:-1]) if is_own(value) else []
        if isinstance(value, type):
            value = vars(value)[name]
        else:
            value = (value if type(value) is dict else fields(value))[name]
    return value


def _is_field_name(key: Any) -> bool:
    return type(key) is str and len(key) > 1 and key.isidentifier()


def _may_link(node: Any) -> bool:
    """Whether an object with an empty field looks like the last node of a linked list."""
    kinds = {type(item) for item in fields(node).values()}
    return bool(kinds & {int, tuple}) and kinds <= {int, tuple, type(None), type(node)}


def _chain(node: Any, link: str) -> list[Any]:
    nodes: list[Any] = []
    seen, kind = set(), type(node)
    while type(node) is kind and id(node) not in seen and len(nodes) < MAX_CHAIN:
        nodes.append(node)
        seen.add(id(node))
        node = fields(node).get(link)
    return nodes


def pick(grid: Any, cells: list[list[int]]) -> list[Any]:
    """These cells of a grid, with None for one that it does not have yet."""
    rows = grid if type(grid) in (list, tuple) else _opened(grid)
    try:
        return [rows[i][j] for i, j in cells]
    except (LookupError, TypeError):
        if len(cells) == 1:
            return [None]
        return [pick(rows, [cell])[0] for cell in cells]


def copy(value: Any, depth: int = 0) -> Any:
    """Lists and tuples stay so, which lets `==` compare a copy with the original at C speed."""
    kind = type(value)
    if kind is int:
        return value if -_MAX_INT < value < _MAX_INT else Tagged(("opaque", "<huge number>"))
    if kind in SCALARS or kind is Tagged:
        return value
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        # A cell is kept as the same object, because `==` on lists skips identical items.
        is_small = abs(value[0]) < _MAX_INT and abs(value[1]) < _MAX_INT
        return value if is_small else (copy(value[0]), copy(value[1]))
    if depth > _MAX_DEPTH:
        return Tagged(("opaque", "..."))
    if isinstance(value, (list, tuple, deque)):
        items = [item if type(item) is int and item.bit_length() < 300 else copy(item, depth + 1)
                 for item in value]  # fmt: skip
        return tuple(items) if isinstance(value, tuple) else items
    if isinstance(value, dict):
        return Tagged(("map", copy(list(value.items()), depth)))
    if isinstance(value, (set, frozenset)):
        return Tagged(("set", sorted(copy(list(value), depth), key=repr)))
    if is_own(value):
        pairs = [pair for pair in fields(value).items() if type(pair[1]) is not kind]
        return Tagged(("record", copy([pair for pair in pairs if pair[1] is not None], depth)))
    opened = _opened(value)
    return Tagged(("opaque", f"<{kind.__name__}>")) if opened is None else copy(opened, depth)


def _opened(value: Any) -> Any:
    """Other types of the standard library and numpy, as plain values."""
    module = type(value).__module__
    if module in ("array", "numpy") and hasattr(value, "tolist"):
        return value.tolist()
    if module == "queue":
        return getattr(value, "queue", None)
    if isinstance(value, complex):
        parts = (value.real, value.imag)
        return tuple(int(part) if part.is_integer() else part for part in parts)
    if isinstance(value, (bytes, bytearray)):
        return list(value)
    if isinstance(value, int):
        return int.__add__(value, 0)
    if type(value) is range or (module, type(value).__name__) in _EXACT_NUMBERS:
        return Tagged(("opaque", _exact_text(value)))
    return None


def _exact_text(value: Any) -> str:
    try:
        text = str(value)
    except ValueError:
        return "<huge number>"
    return text if len(text) <= _MAX_STRING else "<huge number>"


def wire(copied: Any) -> Any:
    kind = type(copied)
    if kind is Tagged:
        tag, content = copied
        return {tag: content if tag == "opaque" else [wire(item) for item in content]}
    if kind is list or kind is tuple:
        items = [item if type(item) is int else wire(item) for item in copied]
        return items if kind is tuple else {"list": items}
    if kind is str and len(copied) > _MAX_STRING:
        cuts.count += 1
        return copied[:_MAX_STRING]
    return copied


class Shadow:
    """A copy of one variable's last seen value, from which `update` makes the next patch.

    `update` compares with `==`, which may raise for an odd value such as an array inside a list.
    The copy may then be half updated, so the caller starts a new shadow.
    """

    __slots__ = ("copied", "kind", "members")

    def __init__(self) -> None:
        self.kind: type | None = None
        self.copied: Any = None
        self.members: Any = None

    def update(self, value: Any) -> Any:
        """The patch that leads to `value`, or None if nothing changed."""
        kind = type(value)
        if kind is not self.kind or _is_too_large(value):
            return self._replace(value)
        old = self.copied
        if kind is list or kind is deque:
            items = value if kind is list else list(value)
            if items and is_own(items[0]):
                items = copy(items)
            if type(old) is list:
                # A grid is patched row by row, which compares it anyway.
                is_grid = _is_grid(old) and len(old) == len(items)
                return _patch_list(old, items, 1) if is_grid or old != items else None
        elif isinstance(value, dict) and old[0] == "map":
            items = list(value.items())
            return None if old[1] == items else _patch_list(old[1], items, 1)
        elif kind is set and old[0] == "set":
            if value == self.members:
                return None
            # In order of arrival, so that its members move through it as through a queue.
            items = [item for item in old[1] if item in value]
            items += sorted(copy(list(value - self.members)), key=repr)
            if len(items) == len(value):
                self.members = set(value)
                return _patch_list(old[1], items, 1)
        return self._replace(value)

    def _replace(self, value: Any) -> Any:
        kind = type(value)
        new = Tagged(("opaque", "<too large to show>")) if _is_too_large(value) else copy(value)
        if kind is self.kind and new == self.copied:
            return None
        self.kind, self.copied = kind, new
        self.members = set(value) if kind is set else None
        return new if type(new) is int else ["=", wire(new)]


def _is_too_large(value: Any) -> bool:
    if type(value) is list and value and type(value[0]) is list:
        return len(value) * len(value[0]) > _MAX_CELLS
    return type(value) in (list, deque, set, dict, tuple, bytearray) and len(value) > _MAX_CELLS


def _is_grid(items: list[Any]) -> bool:
    return bool(items) and type(items[0]) is list and len(items[0]) > 3


def _patch_list(old: list[Any], new: list[Any], depth: int) -> Any:
    """Brings `old` up to date in place."""
    is_grid = depth > 1 or _is_grid(old)
    if not (is_grid and len(old) == len(new)):
        for start, dropped, added in _SHIFTS:
            stop = len(old) - dropped
            end = added + stop - start
            if start < stop and end <= len(new) and old[start:stop] == new[added:end]:
                front = [copy(item, depth) for item in new[:added]]
                back = [copy(item, depth) for item in new[end:]]
                old[stop:] = back
                old[:start] = front
                return ["ends", list(map(wire, front)), start, stop, list(map(wire, back))]
    if len(old) != len(new):
        old[:] = [copy(item, depth) for item in new]
        return ["ends", [], 0, 0, list(map(wire, old))]
    patches = []
    for index in list(compress(range(len(new)), map(ne, old, new))):
        item = new[index]
        if type(item) is list and type(old[index]) is list and depth <= _MAX_DEPTH:
            if patch := _patch_list(old[index], item, depth + 1):
                patches.append([index, patch])
        elif (copied := copy(item, depth)) != old[index]:
            old[index] = copied
            patches.append([index, ["=", wire(copied)]])
    return ["at", patches] if patches else None
