"""What a function was called with."""

from __future__ import annotations

import re
from collections.abc import Sequence

from snake_debug.messages import plain
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.calls import TOP
from snake_debug.programs.trace.format import short_name
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.scope import root_name
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import GONE, text
from snake_debug.programs.trace.whole_values import WholeValues

_ARGUMENT_LENGTH = 24
_HEADER_LINES = 8


class Arguments:
    """What some calls were given. Making one runs the program again, and may be cancelled."""

    def __init__(self, run: TracedRun, entries: Sequence[int], cancel: Flag | None = None) -> None:
        self._run, steps = run, run.steps
        moments = sorted({entry for entry in entries if entry != TOP})
        one_of_each = {steps.trace.steps[entry]: entry for entry in moments}
        self._keys = {site: self._parameters(entry) for site, entry in one_of_each.items()}
        names = {root_name(key) for keys in self._keys.values() for key in keys}
        trace = steps.reruns.run(Watch(names=names, moments=moments), cancel) if names else None
        self._values = WholeValues(trace or steps.trace)
        self._reached = len(trace.steps) if trace else 0

    def call_text(self, entry: int, with_names: bool = True) -> str:
        """`dfs(y=3, x=4)`, as the call began. What is not recorded, as a stream, is left out."""
        steps, shown = self._run.steps, []
        for key in self._keys[steps.trace.steps[entry]]:
            value = self._values.after(key, entry)
            if entry >= self._reached or value is not GONE:
                said = (
                    "?" if entry >= self._reached else text(value, _ARGUMENT_LENGTH, steps.spelling)
                )
                shown.append(f"{short_name(key)}={said}" if with_names else said)
        return plain(f"{steps.site(entry).function}({(', ' if with_names else ',').join(shown)})")

    def _parameters(self, entry: int) -> list[str]:
        """In the order of the function's header, which a site's set of keys does not keep."""
        site = self._run.steps.site(entry)
        lines = self._run.program.lines[site.line - 1 : site.line - 1 + _HEADER_LINES]
        header = " ".join(lines)
        words = re.findall(r"[\w$]+", header.partition(f"{site.function}(")[2] or header)
        names = [key for key in site.writes if short_name(key) in words]
        return sorted(names, key=lambda key: words.index(short_name(key)))
