"""Which variable a name stands for at a step, worked out from the steps alone."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from snake_debug.programs.trace.calls import TOP, Calls
from snake_debug.programs.trace.format import Trace, short_name


class VariableName(NamedTuple):
    """It stands for several keys where one block's `i` hides another's."""

    function: str
    """Empty for a global."""
    name: str


@lru_cache(maxsize=1024)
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
        self._waiting: dict[str | None, dict[int, int | None]] = defaultdict(dict)
        """By function, or None for the top level, and by a call's entry: where it waits."""
        self._keys: dict[tuple[VariableName, int], str | None] = {}
        """By site, for the variables that a site decides alone."""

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

    @cached_property
    def _in_blocks(self) -> set[str]:
        """The keys that name no function, and yet exist only inside a block."""
        return {key for keys in self._trace.locals for key in keys if ":" not in key}

    def step_in(self, function: str, step: int) -> int | None:
        """The step itself if it sees the function's variables, or else the latest waiting one."""
        return self._outwards(step, function, lambda at: function in self.scopes(at))

    def _outwards(self, step: int, sought: str | None, fits: Callable[[int], bool]) -> int | None:
        """The first that fits, of the step and those at which its callers wait."""
        known, passed = self._waiting[sought], []
        found: int | None = step
        while found is not None and not fits(found):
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
        function, whole = key.rpartition(":")[0], key.partition(".")[0]
        locals_, sites = self._trace.locals, self._calls.sites
        if not (function or whole in self._in_blocks):
            return True
        if function:
            at = self.step_in(function, step)
        elif whole in locals_[sites[step]]:
            return True
        else:
            at = self._outwards(step, None, lambda one: self._calls.entries[one] == TOP)
        return at is not None and (not locals_ or whole in locals_[sites[at]])

    def key(self, variable: VariableName, step: int) -> str | None:
        """None where it does not exist."""
        place = variable, self._calls.sites[step]
        if place in self._keys:
            return self._keys[place]
        keys = self.keys_of(variable)
        key = next((key for key in keys if self.has(key, step)), None)
        # Any other depends on who the callers are.
        is_own = self._trace.sites[place[1]].function == variable.function
        if is_own or (not variable.function and self._in_blocks.isdisjoint(keys)):
            self._keys[place] = key
        return key

    def owners(self, step: int) -> dict[str, str]:
        """For each name that is a local's at this step, its function, be it recorded or not."""
        site = self._calls.sites[step]
        # A generator's steps count as its caller's, but its names are its own.
        functions = [self._trace.sites[site].function, *self.scopes(step)]
        if self._trace.locals:
            seen = [one for key in self._trace.locals[site] for one, _ in names_in_key(key)]
        else:
            seen = list(self._declared)
        found = (
            one for function in reversed(functions) for one in seen if one.function == function
        )
        return {name: function for function, name in found if function}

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
        last = steps[-1]
        if not (missing := [one for one in variables if not self.key(one, last)]):
            return last
        # One that is gone at the end existed only if its function ran. That is quick to rule out.
        sites = self._trace.sites
        ran = {sites[site].function for site in set(self._calls.sites[steps.start : steps.stop])}
        if any(one.function not in ran for one in missing):
            return None
        fitting = (at for at in reversed(steps) if all(self.key(one, at) for one in variables))
        return next(fitting, None)
