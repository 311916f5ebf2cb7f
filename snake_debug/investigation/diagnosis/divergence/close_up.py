"""Reads facts out of a few seconds of a run: its tests, its changes and its values."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from snake_debug.investigation.diagnosis.game_run import MOST_RUNS, GameRun
from snake_debug.investigation.diagnosis.recognition.reader import Reader, Snake, pair
from snake_debug.investigation.diagnosis.recognition.sites import sets
from snake_debug.investigation.diagnosis.statements import (
    Changed,
    Doing,
    Held,
    Moment,
    Moved,
    Tested,
    Threw,
)
from snake_debug.messages import plain
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.flow import Decision
from snake_debug.programs.trace.format import Operand, SiteCondition, Trace, short_name, uses
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import GONE, Opaque, Value, cell_of, is_grid, text
from snake_debug.snake.game.puzzle import Cell

_MOST_STEPS = 60_000
_MOST_RERUNS = 2
_MOST_AIMS = 3
_VALUES_SHOWN = 6
_VALUE_WIDTH = 56
_OPERATOR = re.compile(r"[+*/%]|-(?!>)")
_BRACKETED = re.compile(r"(?<=[\w\]])[(\[][^()\[\]]*[)\]]")
"""A subscript or a call's arguments, as in `dx[d - 1]`, which is no sum."""


class Evaluation(NamedTuple):
    """One run of a whole condition."""

    whole: Decision
    parts: tuple[Decision, ...]


class CloseUp:
    """The seconds from `first` to `last` of a run, recorded again with everything in them."""

    def __init__(self, run: GameRun, first: int, last: int) -> None:
        self.run, steps = run, run.steps
        self.window = range(steps.span(first).start, steps.span(last).stop)[:_MOST_STEPS]
        self.trace, self.flow = run.closely(self.window)

    def moment(self, step: int, condition: SiteCondition | None = None) -> Moment:
        return moment(self.run.steps, step, condition)

    def span(self, second: int) -> range:
        """Its steps that were recorded, as far as the game went on."""
        run, span = self.run, self.run.steps.span(second)
        if second > run.steps.last_tick:
            return range(0)
        movement, end = run.movement, span.stop
        if run.ending and not run.crashed:
            end = movement.boundaries[-1]
        elif not movement.whole and second == movement.moves:
            # What follows could not be cut into seconds.
            end = movement.passes[-1].stop
        return range(max(span.start, self.window.start), min(span.stop, self.window.stop, end))

    def evaluations(self, second: int) -> Iterator[Evaluation]:
        span, conditions = self.span(second), self.trace.conditions
        parts: dict[int, list[Decision]] = {}
        for step, number, value in self.trace.outcomes:
            condition = conditions[number]
            decision = Decision(self.flow.statement(step), condition, value)
            if condition.whole != number:
                parts.setdefault(condition.whole, []).append(decision)
                continue
            evaluation = Evaluation(decision, tuple(parts.pop(number, ())))
            if step in span and decision.step in span:
                yield evaluation

    def tests(self, second: int) -> tuple[Tested, ...]:
        """One that came out alike several times, as in a walk along the body, is given once."""
        found: dict[object, Tested] = {}
        runs = Counter(self.run.trace.steps[self.window.start : self.window.stop])
        for whole, parts in self.evaluations(second):
            # The recording has only the first runs of a statement, so they could not be counted.
            if runs[self.run.trace.steps[whole.step]] >= MOST_RUNS:
                continue
            # The test at the foot of a do-while is recorded with the pass that it lets begin.
            if whole.step == self.span(second).start and self._is_at_foot(whole):
                continue
            # As in `while True`.
            if whole.condition and not (whole.condition.reads or whole.condition.calls):
                continue
            outcomes = tuple((part.condition.text, part.value) for part in parts if part.condition)
            key = whole.condition, whole.value, outcomes
            if first := found.get(key):
                found[key] = replace(first, times=first.times + 1)
            else:
                found[key] = replace(self.tested(whole), parts=outcomes)
        return tuple(found.values())

    def tested(self, decision: Decision) -> Tested:
        step, condition, outcome = decision
        assert condition
        return Tested(self.moment(step, condition), condition.text, outcome)

    def events(self, second: int) -> tuple[Changed | Moved, ...]:
        """The changes of the clock, the direction, the aim and the snake, as they came."""
        clock, facing = self.run.recognition.clock, self.run.recognition.direction
        moves = self.moves(second)
        found: list[Changed | Moved] = [*self._aims(second, moves), *moves]
        found += self._changes(second, "clock", clock) if clock else ()
        found += self._changes(second, "turn", facing.key) if facing else ()
        return tuple(sorted(found, key=lambda event: event.at.step))

    def moves(self, second: int) -> list[Moved]:
        """For each cell that the second brought or took away, the last line that did so.

        A reading is proven only as passes end, so what it shows in between and undoes again is left
        out, but for the cell that the judge's head goes to, which the tail may leave first.
        """
        run, span = self.run, self.span(second)
        if run.recognition.snake.ahead:
            # Its lines add and remove the cells of another second than they run in.
            return []
        reader = Reader(run.recognition.snake, self.trace, run.judge.size)
        read = [(at, reader.after(at)) for at in (span.start - 1, *reader.whole_changes(span))]
        # Variables that come into sight hold cells that no line of this second brought. A line that
        # crashes may have moved an index, and stores nothing.
        last_step = len(run.trace.steps) - 1
        crash = self.statement(last_step) if run.crashed else None
        states = [(at, snake) for at, snake in read if snake is not None]
        states[1:] = [state for state in states[1:] if self.statement(state[0]) != crash]
        if not states:
            return []
        first, last = set(states[0][1]), set(states[-1][1])
        judged = run.judge[min(second, run.judge.last_second)]
        target = judged.hit or judged.head
        brought, taken = {*(last - first), target}, {*(first - last), target}
        if second == run.half_done:
            brought, taken = {target} & last if run.recognition.has_body else set(), first - last
        if not run.recognition.sheds_in_place:
            taken = set()
        found: dict[tuple[Doing, Cell], Moved] = {}
        is_head_only = not run.recognition.has_body
        for (_, old), (step, new) in pairwise(states):
            at = self.moment(self.statement(step))
            for cell in sorted(_added(old, new, target) & brought):
                is_behind = run.recognition.is_ordered and new[0] == cell != new[-1]
                found["head", cell] = Moved(at, "head", cell, is_behind, is_head_only)
            for cell in sorted(_added(new, old, target) & taken):
                found["tail", cell] = Moved(at, "tail", cell)
        return sorted(found.values(), key=lambda move: move.at.step)

    def values(self, decision: Decision) -> tuple[Held, ...]:
        """What its condition, or without one its statement, read; each with its link back."""
        step = self.run.steps.statement_start(decision.step)
        steps = self.run.steps
        second = steps.tick(step)
        # A call that played seconds of its own was made with the values of another.
        if second != steps.tick(decision.step):
            return ()
        if step not in self.window:
            close = CloseUp(self.run, second, second)
            return close.values(decision) if step in close.window else ()
        shown = shown_operands(self.trace, decision._replace(step=step), self._size)
        links = {operand: self._last_write(operand, step) for operand, _ in shown}
        earlier = [one for one in links if links[one] is None and self._is_variable(one, step)]
        for operand in earlier[:_MOST_RERUNS]:
            index = self._grid_cell(operand, step)
            links[operand] = steps.last_change(step, operand.key, index, self.run.cancel)
        at = self.moment(step, decision.condition)
        return tuple(
            Held(at, plain(operand.text), value, self._link(links[operand], step, operand.key))
            for operand, value in shown
        )

    @property
    def _size(self) -> int:
        return self.run.judge.size

    def _is_at_foot(self, test: Decision) -> bool:
        steps, following = self.run.steps, min(test.step + 1, self.run.steps.count - 1)
        is_loop = steps.site(test.step).kind == "loop" and steps.site(following).kind != "entry"
        return (
            is_loop and test.condition is not None and test.condition.line > steps.line(following)
        )

    def _grid_cell(self, operand: Operand, step: int) -> tuple[int, int] | None:
        index, grid = pair(operand.indices), self.trace.after(operand.key, step - 1)
        is_cell = index and min(index) >= 0 and len(operand.indices) == 2
        return index if is_cell and is_grid(grid, self._size) else None

    def _is_variable(self, operand: Operand, step: int) -> bool:
        """A grid's cell, or a name that several statements set. The input's sizes have no story."""
        setters = sum(operand.key in site.writes for site in self.trace.sites)
        is_name = operand.text == short_name(operand.key) and not isinstance(operand.value, tuple)
        return bool(self._grid_cell(operand, step)) or (is_name and setters > 1)

    def _link(self, written: int | None, read: int, key: str) -> Moment | None:
        """A parameter comes from the call that is running, and a loop's counter from that loop."""
        steps = self.run.steps
        if not (written and self._writes(written, key)):
            return None
        since = {self.trace.sites[site] for site in set(self.run.trace.steps[written : read + 1])}
        is_given = any(site.kind == "entry" and sets(site, key) for site in since)
        is_own = steps.site(read).kind == "loop" and key in steps.site(read).writes
        return None if is_given or is_own else self.moment(self.statement(written))

    def _last_write(self, operand: Operand, step: int) -> int | None:
        """Inside the window, of a variable or of a grid's cell."""
        key, index = operand.key, self._grid_cell(operand, step)
        if not key or not (index or operand.text == short_name(key)):
            return None

        def place(at: int) -> Value:
            value = self.trace.after(key, at)
            return cell_of(value, index) if index else value

        earlier = range(self.window.start, step)
        changes = [at for at in self.trace.changes([key], earlier) if place(at) != place(at - 1)]
        # A number that is given the value that it had is written all the same.
        stores = self._stores(key, earlier) if type(operand.value) is int and not index else []
        return max(changes[-1:] + stores[-1:], default=None)

    def _stores(self, key: str, steps: range) -> list[int]:
        """The plain statements that name it as their target, and that ran through in one step."""
        trace = self.run.trace
        storing = {n for n, s in enumerate(trace.sites) if s.kind == "plain" and key in s.writes}
        return [
            step
            for step in steps
            if trace.steps[step] in storing
            and step + 1 < len(trace.steps)
            and trace.site(step + 1).kind not in ("entry", "return")
            and "catches" not in trace.site(step + 1).traits
        ]

    def _writes(self, step: int, key: str) -> bool:
        """A change that was read late, or made under another name, has no certain line."""
        site = self.run.steps.site(step)
        # As `char d;` is, which leaves whatever was in memory.
        is_bare = site.kind == "plain" and not (site.reads or site.calls or "flags" in site.traits)
        is_declaration = is_bare and not isinstance(self.trace.after(key, step), tuple)
        return uses(site.writes, key) and not is_declaration

    def statement(self, step: int) -> int:
        """An argument gets its value from the statement that makes the call."""
        is_argument = step > 0 and self.run.trace.site(step).kind == "entry"
        return self.run.steps.statement_start(step - is_argument)

    def _changes(self, second: int, phase: Doing, key: str) -> Iterator[Changed]:
        facing = self.run.recognition.direction
        for step in self.trace.changes([key], self.span(second)):
            if (value := self.trace.after(key, step)) is not GONE and self._writes(step, key):
                way = facing.meanings.get(value) if facing and phase == "turn" else None
                values = ((short_name(key), shown_value(self.trace, value)),)
                yield Changed(self.moment(self.statement(step)), phase, values, way)

    def _aims(self, second: int, moves: Sequence[Moved]) -> list[Changed]:
        """One for each line that changed the cell that is about to be tested.

        Once the snake has moved, the same variables may serve for something else.
        """
        recognition, lines = self.run.recognition, dict[Moment, list[tuple[str, str]]]()
        span = self.span(second)
        for key in recognition.aim:
            # A helper's parameter is only another name for the cell.
            changes = self.trace.changes([key], span)
            written = (at for at in changes if self.run.trace.site(at).kind != "entry")
            steps = sorted({*written, *self._stores(key, span)})
            early = [step for step in steps if not moves or step <= moves[0].at.step]
            for step in early[:_MOST_AIMS] or steps[:1]:
                value, at = self.trace.after(key, step), self.moment(self.statement(step))
                if value is not GONE and self._writes(step, key):
                    shown = shown_value(self.trace, value)
                    lines.setdefault(at, []).append((short_name(key), shown))
        return [Changed(at, "aim", tuple(values)) for at, values in lines.items()]


def _added(old: Snake, new: Snake, target: Cell) -> set[Cell]:
    """A second copy of a cell counts only where the head enters the body."""
    return {cell for cell in Counter(new) - Counter(old) if cell == target or cell not in old}


def moment(steps: Steps, step: int, condition: SiteCondition | None = None) -> Moment:
    return Moment(step, condition.line if condition else steps.line(step), steps.tick(step))


def shown_value(trace: Trace, value: Value) -> str:
    return text(value, _VALUE_WIDTH, trace.spelling)


def shown_operands(trace: Trace, decision: Decision, size: int) -> list[tuple[Operand, str]]:
    """The operands that say something in a few characters, with their values as text."""
    step, condition, _ = decision
    found = trace.operands.get(step, ())
    if condition:
        found = trace.operands_of(step, trace.conditions.index(condition))
    shown = []
    for operand in found:
        value = operand.value
        if type(value) is Opaque and not operand.indices:
            value = trace.after(operand.key, step - 1)
        is_shown = type(value) is not Opaque and not is_grid(value, size)
        if is_shown and (operand.key or not pair(value)):
            shown.append((operand, shown_value(trace, value)))
    sums = [operand.text for operand, _ in shown if _is_sum(operand)]
    # `d + 3` lies half way between `(d + 3) % 4` and `d`, and adds nothing to them.
    half_way = {inner for inner in sums for outer in sums if inner in outer != inner}
    return [one for one in shown if one[0].text not in half_way][:_VALUES_SHOWN]


def _is_sum(operand: Operand) -> bool:
    return type(operand.value) is int and bool(_OPERATOR.search(_BRACKETED.sub("", operand.text)))


def thrown(steps: Steps, step: int, cancel: Flag | None, caught_on: int | None = None) -> Threw:
    start = steps.statement_start(step)
    trace = steps.reruns.run(Watch(window=range(start, start + 1), operands=1), cancel)
    return Threw(moment(steps, step), next(iter(trace.outside(start)), None), caught_on)
