"""The variables that each function's keys stand for, while closures run."""

from __future__ import annotations

from collections.abc import Iterable
from types import FrameType
from typing import Any

from .statements import Scope

_UNSET = object()


def visible_locals(calls: Iterable[tuple[Scope, FrameType]]) -> dict[str, dict[str, Any]]:
    """By function, given the latest call of each running one, from the outermost inwards.

    A closure sees the variables of the call that made it. If that is not its maker's latest, or has
    returned, then the maker has just the variables that the closure holds.
    """
    found: dict[str, dict[str, Any]] = {}
    for scope, frame in calls:
        own, free = dict(frame.f_locals), frame.f_code.co_freevars
        maker = scope.outer
        while maker and maker.name:
            held = {name: own.get(name, _UNSET) for name in free if scope.owner(name) is maker}
            known = found.get(maker.name)
            if known is None or any(known.get(name, _UNSET) is not held[name] for name in held):
                found[maker.name] = {name: own[name] for name in held if name in own}
            maker = maker.outer
        for name in free:
            own.pop(name, None)
        found[scope.name] = own
    return found
