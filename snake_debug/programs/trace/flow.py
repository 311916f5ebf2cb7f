"""Walks back through a stretch of a run: to the test that decided how it went on."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from snake_debug.programs.trace.format import (
    RETURN,
    ConditionOutcome,
    Site,
    SiteCondition,
    Trace,
    compares,
    uses,
)

_STEPS_SEARCHED = 60_000
_MOST_LINKS = 12


class Decision(NamedTuple):
    """A statement, and how one of its conditions came out. Without one, it merely ran."""

    step: int
    condition: SiteCondition | None = None
    value: bool = False


class Flow:
    """Every step that it takes or gives is the first of a statement, unless it says otherwise."""

    def __init__(self, trace: Trace, window: range) -> None:
        self._trace = trace
        self._window = range(window.start, min(window.stop, len(trace.steps)))
        self._outcomes: dict[int, list[ConditionOutcome]] = defaultdict(list)
        for outcome in trace.outcomes:
            self._outcomes[self.statement(outcome.step)].append(outcome)

    def statement(self, step: int) -> int:
        """Of any step: itself or, for a return, the step that began the calling statement."""
        steps, depth = self._trace.steps, 0
        for at in range(step, max(-1, step - _STEPS_SEARCHED), -1):
            is_entry = self._trace.site(at).kind == "entry"
            if steps[at] != RETURN and not depth:
                return at
            depth += (steps[at] == RETURN) - is_entry
        return step

    def whole(self, part: Decision) -> Decision:
        """The whole condition that this is a part of."""
        number = part.condition.whole if part.condition else None
        found = (one for one in self._outcomes[part.step] if one.condition == number)
        return next((self._decision(part.step, outcome) for outcome in found), part)

    def decision(self, step: int, links: int = _MOST_LINKS) -> Decision:
        """What sent the run on as it went from this statement, through helpers and flags."""
        if self._trace.site(step).kind in ("test", "loop"):
            return self._behind_value(step, links) or Decision(step)
        test = self._controlling(step) if links else None
        return Decision(step) if test is None else self.decision(test, links - 1)

    def _parts(self, step: int) -> list[ConditionOutcome]:
        conditions, found = self._trace.conditions, self._outcomes.get(step, [])
        split = {
            conditions[one.condition].whole
            for one in found
            if conditions[one.condition].whole != one.condition
        }
        return [outcome for outcome in found if outcome.condition not in split]

    def _decision(self, step: int, outcome: ConditionOutcome) -> Decision:
        return Decision(step, self._trace.conditions[outcome.condition], outcome.value)

    def _behind_value(self, step: int, links: int) -> Decision | None:
        """The condition that gave a statement its truth value. The last to be evaluated decides."""
        site, parts = self._trace.site(step), self._parts(step)
        own = self._decision(step, parts[-1]) if parts else None
        if not links or (own is None and site.kind in ("test", "loop")):
            return own
        used = own.condition if own and own.condition else site
        if used.calls:
            returned = parts[-1].step if parts else self._last_return(step)
            is_own = returned is not None and self._trace.steps[returned] == RETURN
            source = self.statement(returned - 1) if returned and is_own else None
        elif names := _variables(used):
            is_flag = len(names) == 1 and not compares(used)
            source = self._flag_setter(step, names[0]) if is_flag else None
        else:
            source = None if own else step
        if source is None or compares(used):
            return own
        if source == step:
            found: Decision | None = self.decision(step, links - 1)
        else:
            found = self._behind_value(source, links - 1)
        return found if found and found.condition else own

    def _flag_setter(self, step: int, key: str) -> int | None:
        trace = self._trace
        found = next((at for at in self._before(step) if uses(trace.site(at).writes, key)), None)
        if found is None or trace.site(found).kind != "plain":
            return None
        is_verdict = found in self._outcomes or self._last_return(found) is not None
        return found if is_verdict or "flags" in trace.site(found).traits else None

    def _controlling(self, step: int) -> int | None:
        """The test around a statement or, failing that, the last one of its function."""
        trace, site = self._trace, self._trace.site(step)
        is_guarded = trace.sites[site.parent].kind == "test"
        for at in self._before(step):
            other = trace.site(at)
            if trace.steps[at] == site.parent:
                if other.kind != "entry":
                    return at
                # A function that only ends the program is controlled by the test around its call.
                return self._controlling(at - 1) if site.kind == "exit" and site.calls else None
            if (
                not is_guarded
                and other.kind in ("test", "loop")
                and other.function == site.function
            ):
                return at
        return None

    def _last_return(self, step: int) -> int | None:
        """The step in which the last call of a statement came back."""
        trace, depth, found = self._trace, 0, None
        for at in range(step + 1, self._window.stop)[:_STEPS_SEARCHED]:
            is_entry = trace.site(at).kind == "entry"
            if not (depth or is_entry):
                break
            depth += is_entry - (trace.steps[at] == RETURN)
            found = found if depth else at
        return found

    def _before(self, step: int) -> range:
        return range(step - 1, self._window.start - 1, -1)[:_STEPS_SEARCHED]


def _variables(used: Site | SiteCondition) -> list[str]:
    """What it reads, less an object that is only named on the way to its field."""
    owners = {key.rpartition(".")[0] for key in used.reads}
    writes = used.writes if isinstance(used, Site) else ()
    owners |= {key.rpartition(".")[0] for key in writes}
    return sorted(used.reads - owners)
