"""Which variable a name stands for at a step, worked out from the steps alone."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from snake_debug.programs.trace.calls import TOP, Calls
from snake_debug.programs.trace.format import Trace, short_name


class VariableName(NamedTuple):
    """It stands for several keys where one block's `i` hides another's."""

    function: str
    """Empty for a global."""
    name: str


def root_name(key: str) -> str:
    """`shark` for `main:shark.size`, as `Watch.names` takes it."""
    return re.split(r"[.\[@]", short_name(key))[0]


def names_in_key(key: str) -> Iterator[tuple[VariableName, str]]:
    """Each name that leads into a key, with the key of its variable. `this.` may be left out."""
    function, colon, path = key.rpartition(":")
    root, *fields = re.split(r"[.\[]", path)
    yield VariableName(function, root.partition("@")[0]), function + colon + root
    if root == "this" and fields:
        yield VariableName(function, fields[0]), f"{function}:this.{fields[0]}"


def declared_names(trace: Trace) -> dict[VariableName, list[str]]:
    """Every name that a statement uses, with its keys. A key comes before any that it hides."""
    used = {key for site in trace.sites for key in site.reads | site.writes}
    found: dict[VariableName, set[str]] = defaultdict(set)
    for key in used.union(*trace.locals):
        for variable, whole in names_in_key(key):
            found[variable].add(whole)

    def innermost_first(key: str) -> tuple[bool, int]:
        return "." in key, -int(short_name(key).partition("@")[2] or 0)

    return {variable: sorted(keys, key=innermost_first) for variable, keys in found.items()}


class Visibility:
    """Tells which variables exist at a step: the running function's, globals, and its callers'.

    Of a function that has been called several times over, only the latest call counts, as only
    that is recorded. Nothing here runs the program. In a language whose locals live as long as
    their call, a variable exists here before its first assignment, and is recorded as GONE.
    """

    def __init__(self, trace: Trace, calls: Calls) -> None:
        self._trace, self._calls = trace, calls
        self._scopes: dict[int, list[str]] = {}
        self._waiting: dict[str, dict[int, int | None]] = defaultdict(dict)
        """By function and by a call's entry: the step at which that function waits for it."""

    @cached_property
    def _declared(self) -> dict[VariableName, list[str]]:
        return declared_names(self._trace)

    def scopes(self, step: int) -> list[str]:
        """The running function, those that it is defined in, and the top level."""
        entry, sites = self._calls.entries[step], self._trace.sites
        site = first = 0 if entry == TOP else self._trace.steps[entry]
        if first not in self._scopes:
            names = []
            while site:
                names.append(sites[site].function)
                site = sites[site].parent
            self._scopes[first] = list(dict.fromkeys([*names, ""]))
        return self._scopes[first]

    def step_in(self, function: str, step: int) -> int | None:
        """The step itself if it sees the function's variables, or else the latest waiting one."""
        known, passed = self._waiting[function], []
        found: int | None = step
        while found is not None and function not in self.scopes(found):
            entry = self._calls.entries[found]
            if entry in known:
                found = known[entry]
                break
            passed.append(entry)
            found = entry - 1 if entry > 0 else None
        known.update(dict.fromkeys(passed, found))
        return found

    def keys_of(self, variable: VariableName) -> list[str]:
        """A global that no statement uses is its own key."""
        return self._declared.get(variable, [] if variable.function else [variable.name])

    def has(self, key: str, step: int) -> bool:
        function = key.rpartition(":")[0]
        if not function:
            return True
        at, locals_ = self.step_in(function, step), self._trace.locals
        if at is None:
            return False
        return not locals_ or key.partition(".")[0] in locals_[self._calls.sites[at]]

    def key(self, variable: VariableName, step: int) -> str | None:
        """None where it does not exist."""
        return next((key for key in self.keys_of(variable) if self.has(key, step)), None)

    def meaning(self, name: str, function: str | None, step: int) -> VariableName | None:
        """As the program sees the name, or else as its nearest caller does."""
        if function is not None:
            return named if self.key(named := VariableName(function, name), step) else None
        for scope in self.scopes(step):
            if (seen := VariableName(scope, name)) in self._declared and self.key(seen, step):
                return seen
        owners = [one for one in self._declared if one.name == name]
        if not owners:
            return VariableName("", name)
        waiting = [one for one in owners if self.key(one, step)]
        return max(waiting, key=lambda one: self.step_in(one.function, step) or 0, default=None)

    def last_step_with(self, variables: Collection[VariableName], steps: range) -> int | None:
        """The last of these steps at which they all exist."""
        missing = [one for one in variables if not self.key(one, steps[-1])]
        if not missing:
            return steps[-1]
        # One that is gone at the end existed only if its function ran. That is quick to rule out.
        sites = self._trace.sites
        ran = {sites[site].function for site in set(self._calls.sites[steps.start : steps.stop])}
        if any(one.function not in ran for one in missing):
            return None
        fitting = (at for at in reversed(steps) if all(self.key(one, at) for one in variables))
        return next(fitting, None)
