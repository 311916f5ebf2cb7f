"""Holds every statement of a diagnosis against the oracle's run.

A statement is true, false or unchecked. One whose class has no check here is false.
"""

from functools import cached_property
from itertools import product
from typing import NamedTuple

from snake_debug.investigation.diagnosis import statements
from tests.support.claims import comparisons, experiments, facts
from tests.support.claims.run import Run, Unchecked, Untrue, require

CHECKS = {
    statements.Held: facts.held,
    statements.Tested: facts.tested,
    statements.EndedGame: facts.ended_game,
    statements.Changed: facts.changed,
    statements.Moved: facts.moved,
    statements.Reached: facts.reached,
    statements.Threw: facts.threw,
    statements.OtherValue: comparisons.other_value,
    statements.OtherWay: comparisons.other_way,
    statements.Difference: experiments.difference,
    statements.MissedCollision: experiments.missed_collision,
    statements.OutOfOrder: experiments.out_of_order,
}
# A field that adds a claim to the sentence has a verdict of its own.
_FIELDS = {
    "since": facts.link,
    "way": facts.way,
    "outside": facts.outside,
    "known": experiments.ends_a_trial_game,
}


class Verdict(NamedTuple):
    name: str
    """A statement's class, one of its fields, or what the diagnosis says by other means."""
    result: str
    """`true`, `false` or `unchecked`."""
    said: str = ""
    why: str = ""


class Case:
    """A diagnosis with the oracle's runs. `copy` is the mended text, with its `origins`."""

    def __init__(self, diagnosis, copy=None):
        self.diagnosis, self.copy = diagnosis, copy
        self.run = Run(diagnosis.program.name, diagnosis.program.text, diagnosis.puzzle)
        self._runs = [self.run]

    @cached_property
    def _mended(self):
        try:
            self._runs.append(Run(self.run.name, self.copy.source, self.run.game))
        except (SyntaxError, StopIteration):
            return None
        return self._runs[-1]

    @property
    def mended(self):
        require(self.copy, "there is no edit")
        if self._mended is None:
            raise Unchecked("the edit has broken the oracle's notes")
        return self._mended

    def verdicts(self):
        """Under the one way of counting seconds that fits the diagnosis best."""
        while True:
            tries = list(map(self._dated, product(*(run.datings() for run in self._runs))))
            refreshed = [run.refresh() for run in self._runs]
            if not any(refreshed):
                return min(tries, key=lambda found: len(false_among(found)))

    def _dated(self, datings):
        for run, starts in zip(self._runs, datings, strict=False):
            run.starts = starts
        return [_verdict(self, *claim) for claim in _claims(self.diagnosis)]


def false_among(verdicts):
    return [verdict for verdict in verdicts if verdict.result == "false"]


def suspect_verdict(program, line):
    lines = program.text.splitlines()
    text = lines[line - 1].strip() if 0 < line <= len(lines) else ""
    is_code = text and not text.startswith(("# ", "//", "/*")) and text != "#"
    return Verdict("suspect", "true" if is_code else "false", f"line {line}: {text}")


def _claims(diagnosis):
    """Each as its name, its check and what is checked."""
    found, said = diagnosis.divergence, [diagnosis.crash]
    if found:
        yield "second", experiments.first_wrong_second, found
        said += [found.difference, found.shown, *found.values, found.comparison]
        if found.values:
            yield "values together", _together, found
        for second in found.seconds:
            said += [*second.events, *second.tests, *second.marks]
            yield "order of events", _in_order, (second.second, second.events)
            yield "order of tests", _in_order, (second.second, second.tests)
    for one in dict.fromkeys(filter(None, said)):
        name = type(one).__name__
        yield name, _check, one
        for field, check in _FIELDS.items():
            if getattr(one, field, None):
                yield f"{name}.{field}", check, one


def _check(case, said):
    return require(CHECKS.get(type(said)), "its class has no check")(case, said)


def _verdict(case, name, check, said):
    try:
        check(case, said)
    except (Untrue, Unchecked) as error:
        result = "false" if isinstance(error, Untrue) else "unchecked"
        return Verdict(name, result, _sentence(said), str(error))
    return Verdict(name, "true")


def _sentence(said):
    if not hasattr(said, "message"):
        return "; ".join(map(_sentence, said[1]))
    if at := getattr(getattr(said, "event", said), "at", None):
        return f"second {at.second}, line {at.line}: {said.message}"
    return f"second {said.second}: {said.message}"


def _placed(case, said):
    """Each statement that holds, with its events. The others have their own verdicts."""
    found = []
    for one in said:
        try:
            found.append((one, _check(case, one)))
        except (Untrue, Unchecked):
            continue
    return found


def _in_order(case, listed):
    second, said = listed
    require(all(one.at.second == second for one in said), f"not all are of second {second}")
    placed, last, step = _placed(case, said), -1, None
    for one, events in placed:
        # What one statement does has no order.
        if one.at.step != step or isinstance(one, statements.Tested):
            later = [event.at for event in events if event.at > last]
            last, step = require(later, f"line {one.at.line} runs earlier")[0], one.at.step
    if len(placed) < len(said):
        raise Unchecked("not all of them could be placed")


def _together(case, found):
    """The values are those of one run of their line, and of the run that is shown."""
    run, line = case.run, found.values[0].at.line
    lines = {run.text.statement(one.at.line) for one in (found.shown, *found.values)}
    require(len(lines) == 1, "they are of another line")
    visits, shown = run.visits(line), getattr(found.shown, "test", found.shown)
    placed = [events for _, events in _placed(case, found.values)]
    is_whole = len(placed) == len(found.values)
    if isinstance(shown, statements.Tested):
        tests = run.tests(line, shown.text)
        placed.append([event for event in tests if event.value[0] == shown.outcome])

    def visit(event):
        return sum(one.at <= event.at for one in visits)

    runs = [set(map(visit, events)) for events in placed]
    require(not runs or set.intersection(*runs), "no one run of the line has them all")
    if not is_whole:
        raise Unchecked("not all of them could be placed")
