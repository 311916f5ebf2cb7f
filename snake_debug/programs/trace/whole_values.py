"""Puts an object together again, whose fields a recorder reports as variables of their own."""

from __future__ import annotations

import re
from functools import cache

from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.values import GONE, Map, Record, Value


class WholeValues:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._fields = cache(self._find_fields)
        self.is_cut_short = cache(self._find_cut_short)
        """Whether a list under this key was at some time not recorded to its end."""

    def after(self, key: str, step: int) -> Value:
        """`shark` from `shark.r` and `shark.c`. GONE if it has no value after this step."""
        if (value := self._trace.after(key, step)) is not GONE:
            return value
        fields = [(name, inner, self.after(inner, step)) for name, inner in self._fields(key)]
        alive = [(name, value) for name, _, value in fields if value is not GONE]
        if not alive:
            return GONE
        return Map(alive) if fields[0][1].endswith("]") else Record(alive)

    def _find_fields(self, key: str) -> list[tuple[str, str]]:
        """The name and the key of each."""
        field = re.compile(re.escape(key) + r"(?:\.([^.\[]+)|\['([^']+)'\])")
        found = filter(None, map(field.match, self._trace.histories))
        return list(dict.fromkeys((match[1] or match[2], match[0]) for match in found))

    def _find_cut_short(self, key: str) -> bool:
        inside = (self.is_cut_short(inner) for _, inner in self._fields(key))
        return key in self._trace.inexact or any(inside)
