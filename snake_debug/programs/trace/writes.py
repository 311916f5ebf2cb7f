"""Every write of one variable, or of one cell of a grid, over a whole run."""

from __future__ import annotations

from typing import NamedTuple

from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.trace.format import RETURN
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.scope import root_name
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import GONE, Index, Value, cell_of


class Write(NamedTuple):
    step: int
    old: Value
    """GONE for a variable's first value."""
    new: Value


class Writes:
    """The steps that wrote a variable. Making one runs the program again, and may be cancelled.

    Values are rebuilt when a write is asked for, since a queue's would together take quadratic
    memory. A recorder sees only changes, so a write of the same value is listed only where it is
    certain: a statement with no test in it that assigns to a number or a flag.
    """

    def __init__(
        self, steps: Steps, key: str, index: Index | None = None, cancel: Flag | None = None
    ) -> None:
        self._run, self._key, self._index = steps, key, index
        self._function = key.rpartition(":")[0]
        watch = Watch(window=range(steps.count), names=[root_name(key)])
        self._trace = trace = steps.reruns.run(watch, cancel)
        self.reached = min(len(trace.steps), steps.count)
        """How many steps were searched. A recorder stops at a million changes."""
        assigned = set() if index else self._assignments()
        self.steps: list[int] = []
        for step in sorted({*trace.changes([key], range(self.reached)), *assigned}):
            if cancel and cancel.is_set():
                raise Cancelled
            if step < self.reached and self._is_write(step, step in assigned):
                self.steps.append(step)

    @property
    def has_same_values(self) -> bool:
        """Whether writes of the same value are listed too. Of a cell or a list they are not."""
        return not self._index and bool(self.steps) and isinstance(self[-1].new, int | float)

    def __getitem__(self, number: int) -> Write:
        return self._write(self.steps[number])

    def _is_write(self, step: int, is_assigned: bool) -> bool:
        if not self._run.visibility.has(self._key, step):
            return False
        if self._is_resumed(step) and self._key not in self._run.site(step).writes:
            return False
        _, old, new = self._write(step)
        is_different = old is not new and (type(old) is not type(new) or old != new)
        return new is not GONE and (is_different or (is_assigned and isinstance(new, int | float)))

    def _write(self, step: int) -> Write:
        before = self._before(step)
        return Write(step, GONE if before is None else self._after(before), self._after(step))

    def _after(self, step: int) -> Value:
        value = self._trace.after(self._key, step)
        return cell_of(value, self._index) if self._index else value

    def _before(self, step: int) -> int | None:
        """The step that left this same variable as `step` found it. None if it is new."""
        run = self._run
        if not self._function:
            return step - 1
        if run.entry(step) == step and run.site(step).function == self._function:
            return None
        before = run.statement_start(step) if self._is_resumed(step) else step - 1
        return before if before >= 0 and run.visibility.has(self._key, before) else None

    def _is_resumed(self, step: int) -> bool:
        """Whether a recursive call has just ended, which brings its caller's value into view."""
        is_return = step > 0 and self._trace.steps[step] == RETURN
        return is_return and self._run.site(step - 1).function == self._function != ""

    def _assignments(self) -> set[int]:
        """The steps that end a statement which surely assigns to the variable."""
        run, trace = self._run, self._trace
        testing = {condition.site for condition in trace.conditions}
        sure = {
            number
            for number, site in enumerate(trace.sites)
            if self._key in site.writes
            and site.kind in ("entry", "plain")
            and number not in testing
        }

        def has_ended(step: int) -> bool:
            if run.site(step).kind == "entry":
                return True
            later = (trace.site(at) for at in range(step + 1, self.reached))
            if (following := next(later, None)) and following.kind == "entry":
                return False
            while following and following.kind == "return":
                following = next(later, None)
            if following is None:
                return trace.ending.kind == "finished"
            return "catches" not in following.traits

        return {step for step in run.on_sites(sure) if step < self.reached and has_ended(step)}
