"""The names that an expression may use of one program."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.format import Trace
from snake_debug.programs.trace.scope import declared_names, names_in_key, root_name

OWN = "my"
"""`my.x` is the program's `x`, whatever names the problem has."""
GLOBAL = "global"
"""`global.x` is the `x` outside all functions."""


class UsedName(NamedTuple):
    name: str
    function: str | None = None
    """The one that the user named before it, as in `move.x`. Empty for `global.x`."""


class ProgramNames(NamedTuple):
    variables: Collection[str] = ()
    by_function: Mapping[str, Collection[str]] = {}
    words: Collection[str] = ()
    """All those of the source. A field's name must be among them."""
    listed: Sequence[str] = ()
    """The variables to offer. The others may be names of a library."""


NO_NAMES = ProgramNames()


def program_names(program: Program, trace: Trace, seen: Iterable[str] = ()) -> ProgramNames:
    """`seen` are keys that have had a value. They tell a global that is only read from `input`."""
    sure = {key for site in trace.sites for key in site.writes}.union(seen, *trace.locals)
    listed = {one.name for key in sure for one, _ in names_in_key(key)}
    by_function: dict[str, set[str]] = defaultdict(set)
    for function, name in declared_names(trace):
        by_function[function].add(name)
    variables = listed.union(*by_function.values()) - by_function.keys() | listed
    by_function[GLOBAL] = by_function.pop("", set()) | {
        root_name(key) for key in sure if ":" not in key
    }
    return ProgramNames(variables, dict(by_function), _words(program), sorted(listed))


def guessed_names(program: Program) -> ProgramNames:
    """For a program that has not been traced: any word of its source may be a variable."""
    words = _words(program)
    return ProgramNames(words, {GLOBAL: words}, words)


def offered_names(names: Iterable[str], reserved: Collection[str]) -> list[str]:
    """As they must be typed."""
    return [f"{OWN}.{name}" if name in reserved else name for name in names]


def _words(program: Program) -> set[str]:
    return set(re.findall(r"[\w$]+", program.text))
