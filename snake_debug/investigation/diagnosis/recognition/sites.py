"""What a program's statements say about each other, before any of them runs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from snake_debug.programs.trace.format import Site, compares, leaf, uses

# A loop that reads the input tests less than this.
_GAME_TESTS = 2
_CALL_DEPTH = 3


def sets(site: Site, key: str) -> bool:
    """Whether it writes this variable, or the whole object of which that is a field."""
    return key in site.writes or key.rpartition(".")[0] in site.writes


def walks_over(sites: Sequence[Site], key: str, collections: Sequence[str]) -> bool:
    """Whether it is set only as the variable of loops over these."""
    setters = [site for site in sites if sets(site, key)]
    return bool(setters) and all(
        site.kind == "loop" and uses(site.reads, *collections) for site in setters
    )


class GameUsage:
    """How the game's own statements use a variable, as opposed to those that read the input."""

    def __init__(self, sites: Sequence[Site]) -> None:
        self._sites = sites
        self._around = [self._loops_around(site) for site in sites]
        tests = Counter(
            loop
            for site, loops in zip(sites, self._around, strict=True)
            for loop in chain.from_iterable(loops)
            if site.kind == "test" or compares(site)
        )
        self._helpers = {
            site.function
            for site, loops in zip(sites, self._around, strict=True)
            if site.kind == "entry" and loops and not site.loop
        }
        self._writers: dict[str, list[int]] = defaultdict(list)
        for number, site in enumerate(sites):
            if any(tests[loop] >= _GAME_TESTS for path in self._around[number] for loop in path):
                for name in {leaf(key) for key in site.writes}:
                    self._writers[name].append(number)

    def writers(self, key: str) -> list[Site]:
        return [self._sites[number] for number in self._writers.get(leaf(key), ())]

    def outlives_seconds(self, key: str) -> bool:
        """Whether it is no local of a helper that some loop calls again and again."""
        return key.rpartition(":")[0] not in self._helpers

    def are_read_together(self, *keys: str) -> bool:
        return any(all(uses(site.reads, key) for key in keys) for site in self._sites)

    def are_tested_together(self, *keys: str) -> bool:
        sites = (site for site in self._sites if site.kind in ("test", "loop") or compares(site))
        return any(all(uses(site.reads, key) for key in keys) for site in sites)

    def counters(self, key: str) -> list[str]:
        """The variables that are worked out from themselves, as an index is, and read beside it.

        One that starts a walk over it, as in `for (i = tail; ...)`, counts as beside it.
        """

        def counts(name: str) -> bool:
            writers = [site for site in self.writers(name) if name in site.writes]
            return bool(writers) and all(s.kind != "loop" and name in s.reads for s in writers)

        sites = [site for site in self._sites if uses(site.reads | site.writes, key)]
        parents = (self._sites[site.parent] for site in sites if site.kind == "test")
        sites += [site for site in parents if site.kind == "loop" and site.writes]
        beside = {name for site in sites for name in site.reads if not uses([name], key)}
        return sorted(filter(counts, beside))

    def _loops_around(self, site: Site, depth: int = _CALL_DEPTH) -> list[list[int]]:
        """From the innermost outwards, once for each way in which its function is called."""
        path = [site.loop] if site.kind == "entry" and site.loop else []
        while site.parent:
            site = self._sites[site.parent]
            path += [site.loop] * bool(site.loop)
        callers = [
            other
            for other in self._sites
            if depth and site.kind == "entry" and site.function in other.calls - {other.function}
        ]
        outer = [
            [other.loop] * (other.kind == "loop") + around
            for other in callers
            for around in self._loops_around(other, depth - 1) or [[]]
        ]
        return [whole for around in outer or [[]] if (whole := path + around)]
