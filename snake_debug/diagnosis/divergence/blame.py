"""Picks the line on which a divergence shows, and says what differs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from snake_debug.diagnosis.divergence.alignment import Alignment, Mismatch
from snake_debug.diagnosis.divergence.detail import Detail, is_at
from snake_debug.diagnosis.recognition.reader import pair
from snake_debug.diagnosis.recognition.stop import compares
from snake_debug.diagnosis.result import CellName
from snake_debug.game.puzzle import Cell
from snake_debug.messages import Message, keyed, msg
from snake_debug.trace.format import Site, uses
from snake_debug.trace.steps import Steps

_STEPS_LOOKED_AT = 60_000


_AT_TARGET = keyed(
    "divergence.{}", ("endless", "still", "missed-wall", "missed-body", "missed-end")
)


class Blame(NamedTuple):
    step: int
    why: Message
    """Why this step is shown."""


class SnakeChange(NamedTuple):
    step: int
    added: set[Cell]
    removed: set[Cell]


class CollisionTest(NamedTuple):
    """How much a step looks like the test for the missed collision. Earlier fields count more."""

    could_end_game: bool
    is_of_right_kind: bool
    reads_right_data_at_cell: bool
    reads_right_data: bool
    """The bounds for a wall, and the snake or its grid for the body."""
    looks_at_cell: bool


class WrongSecond:
    """The second in which the games diverge."""

    def __init__(self, alignment: Alignment, steps: Steps, mismatch: Mismatch) -> None:
        self.alignment, self.steps, self.second, self.kind = alignment, steps, *mismatch
        self.span = steps.span(mismatch.second)[:_STEPS_LOOKED_AT]
        self.judged = alignment.judge[mismatch.second]
        self.target: Cell = self.judged.hit or self.judged.head
        """Where the judge's head goes."""

    @cached_property
    def detail(self) -> Detail:
        return self.alignment.detail(self.span)

    def blame(self, answer_step: int | None) -> Blame:
        alignment, kind = self.alignment, self.kind
        if kind == "answer":
            if answer_step is None:
                return Blame(self.steps.count - 1, msg("divergence.why_last"))
            return Blame(answer_step, msg("divergence.why_answer"))
        if kind == "crash":
            return Blame(self.steps.count - 1, msg("divergence.why_crash"))
        if kind == "ended":
            assert alignment.stop is not None and alignment.game_over
            key = (
                "divergence.why_collided"
                if alignment.game_over.collided
                else "divergence.why_stopped"
            )
            return Blame(alignment.stop, msg(key))
        if kind == "endless":
            return Blame(self._endless_loop(), msg("divergence.why_endless"))
        finders: dict[str, Callable[[], Blame | None]] = {
            "head": self._wrong_head,
            "long": self._kept_tail,
            "short": self._lost_cell,
            "body": self._lost_cell,
            "still": self._skipped_move,
            "missed-wall": self._passed_test,
            "missed-body": self._passed_test,
            "missed-end": lambda: None,
        }
        return finders[kind]() or self._moved()

    def arrival(self) -> tuple[int, Cell] | None:
        """The step that gave the snake a new cell in this second, and the cell."""
        old = set(self.alignment.movement.snakes[self.second - 1])
        return next(((step, min(new - old)) for step, new, _ in self._changes if new - old), None)

    @cached_property
    def _changes(self) -> list[SnakeChange]:
        reader, found = self.detail.reader, []
        before = reader.after(self.span.start - 1) or ()
        for step in reader.changes(self.span):
            if (after := reader.after(step)) is not None and after != before:
                found.append(SnakeChange(step, {*after} - {*before}, {*before} - {*after}))
                before = after
        return found

    def _moved(self) -> Blame:
        if self.kind == "missed-end":
            later = self.steps.span(self.second + 1)
            return Blame(later.start, msg("divergence.why_goes_on"))
        if not self._changes:
            return Blame(self.span.start, msg("divergence.why_begins"))
        step = self._changes[0].step
        key = "divergence.why_untested" if "missed" in self.kind else "divergence.why_moved"
        return Blame(step, msg(key))

    def _wrong_head(self) -> Blame | None:
        """Follows the wrong coordinate back from the move, to the statement that worked it out."""
        if not (arrival := self.arrival()):
            return None
        step, cell = arrival
        frame = self.alignment.recognition.snake.frame
        found, right = frame.index(cell), frame.index(self.target)
        # Of two wrong coordinates, the one that moved is the surprise.
        last = frame.index(self.alignment.judge.head(self.second - 1))
        wrong = max(
            (0, 1), key=lambda axis: (found[axis] != right[axis], found[axis] != last[axis])
        )
        while (
            source := self._source(step, found, found[wrong], wrong ^ frame.swapped)
        ) is not None:
            step = source
        return Blame(step, msg("divergence.why_head"))

    def _source(self, step: int, cell: tuple[int, int], number: int, axis: int) -> int | None:
        coordinates = self.alignment.recognition.coordinates
        carriers = [
            operand.key
            for operand in self.detail.operands(step)
            if operand.key
            and not operand.indices
            and (operand.value == number or pair(operand.value) == cell)
            and coordinates.get(operand.key, None if coordinates else axis) in (axis, None)
            and (not coordinates or operand.key in coordinates)
        ]
        earlier = range(step - 1, self.span.start - 1, -1)
        return self._find(earlier, lambda site: any(key in site.writes for key in carriers))

    def _kept_tail(self) -> Blame | None:
        """The test that chose between eating and shedding."""
        apples, trace = self.alignment.recognition.apples, self.alignment.trace
        tests = [step for step in self.span if trace.site(step).kind == "test"]
        snake = self.alignment.recognition.snake.keys
        guards = self.guards(lambda site: uses(site.writes, *snake))
        tasting = [step for step in tests if apples and uses(trace.site(step).reads, apples.key)]
        guarding = [step for step in tests if trace.steps[step] in guards]
        if chosen := [step for step in tasting if step in guarding] or guarding or tasting:
            return Blame(chosen[-1], msg("divergence.why_kept"))
        return None

    def _lost_cell(self) -> Blame | None:
        needed = set(self.judged.snake)
        for step, _, gone in self._changes:
            if lost := gone & needed - set(self.alignment.movement.snakes[self.second]):
                return Blame(step, msg("divergence.why_lost", cell=CellName(min(lost))))
        return self._skipped_move() if not self.arrival() else None

    def _skipped_move(self) -> Blame | None:
        snake = self.alignment.recognition.snake.keys
        guards, sites = (
            self.guards(lambda site: uses(site.writes, *snake)),
            self.alignment.trace.steps,
        )
        step = next((step for step in reversed(self.span) if sites[step] in guards), None)
        return None if step is None else Blame(step, msg("divergence.why_skipped"))

    def _passed_test(self) -> Blame | None:
        """The test that should have ended the game, and looked at the very cell."""
        recognition, trace, detail = self.alignment.recognition, self.alignment.trace, self.detail
        exits = self.guards(lambda site: site.kind == "exit" or "flags" in site.traits)
        records = [*recognition.snake.keys, *([recognition.grid.key] if recognition.grid else ())]
        # `for part in snake` hands the body to the tests inside it.
        walks = (site for site in trace.sites if site.kind == "loop" and uses(site.reads, *records))
        records += [key for site in walks for key in site.writes]
        is_wall = self.kind == "missed-wall"
        size = self.alignment.judge.size
        axis = int(0 < self.target[0] <= size)

        def likeness(step: int) -> CollisionTest:
            site, tested = trace.site(step), detail.looks_at(step)
            sees = is_at(tested, self.target) and not (is_wall and tested and tested[axis] is None)
            searches = "searches" in site.traits
            consults = uses(site.reads, *records) or any(detail.lookups(step))
            consults = consults or (searches and sees and trace.steps[step] in exits)
            suits = "orders" in site.traits if is_wall else consults
            decides = trace.steps[step] in exits or site.kind != "test"
            is_apt = is_wall or searches or "orders" not in site.traits
            return CollisionTest(
                (sees or suits) and decides, suits and is_apt, suits and sees, suits, sees
            )

        tests = [
            step
            for step in self.span
            if (site := trace.site(step)).kind == "test"
            or (compares(site) and "relays" not in site.traits)
        ]
        step = max(reversed(tests), key=likeness, default=None)
        if step is None or not (best := likeness(step)).could_end_game:
            return None
        if not (is_wall or best.reads_right_data):
            return None
        later, test = range(step + 1, self.span.stop), trace.steps[step]
        if left := self._find(later, lambda site: site.parent == test and "breaks" in site.traits):
            return Blame(left, msg("divergence.why_broke"))
        return Blame(step, msg("divergence.why_let_through"))

    def _endless_loop(self) -> int:
        """The last pass of the outermost loop that was still going round."""
        trace, count = self.alignment.trace, self.steps.count
        late = range(count - 1, max(self.span.start, count // 2) - 1, -1)[:_STEPS_LOOKED_AT]
        loops = {trace.steps[step] for step in late if trace.site(step).kind == "loop"}
        outermost = min(
            loops, key=lambda site: (trace.sites[site].parent in loops, site), default=0
        )
        return next((step for step in self.span if trace.steps[step] == outermost), count - 1)

    def guards(self, is_guarded: Callable[[Site], bool]) -> set[int]:
        """The tests that enclose such a statement, or skip it by an exit, inside one loop."""
        sites, found = self.alignment.trace.sites, set()
        for site in filter(is_guarded, sites):
            while sites[site.parent].kind == "test":
                found.add(site.parent)
                site = sites[site.parent]
        return found

    def _find(self, steps: Iterable[int], fits: Callable[[Site], bool]) -> int | None:
        return next((step for step in steps if fits(self.alignment.trace.site(step))), None)


def what_differs(wrong: WrongSecond, answer: int | None) -> Message:
    alignment, kind, second = wrong.alignment, wrong.kind, wrong.second
    target, expected = CellName(wrong.target), alignment.judge.last_second
    if kind == "answer":
        if answer is None:
            return msg("divergence.no_answer", expected=expected)
        is_short = answer == expected - 1 and wrong.judged.hit
        key = "divergence.answer_short" if is_short else "divergence.answer"
        return msg(key, answer=answer, expected=expected)
    if kind == "crash":
        return msg("divergence.crash", error=alignment.trace.ending.error)
    if kind == "ended":
        assert alignment.game_over
        if not alignment.game_over.collided:
            return msg("divergence.stopped", second=second - 1, expected=expected)
        hit = alignment.game_over.hit
        if hit is None or hit == wrong.target:
            return msg("divergence.false_hit", cell=target)
        return msg("divergence.false_hit_elsewhere", theirs=CellName(hit), ours=target)
    if kind in _AT_TARGET:
        return msg(_AT_TARGET[kind], cell=target)
    theirs, before = alignment.movement.snakes[second], alignment.movement.snakes[second - 1]
    if kind == "head":
        head = next((cell for cell in reversed(theirs) if cell not in before), theirs[-1])
        return msg("divergence.head", theirs=CellName(head), ours=target)
    if kind == "body":
        extra, missing = (
            set(theirs) - set(wrong.judged.snake),
            set(wrong.judged.snake) - set(theirs),
        )
        cells = (CellName(min(found or theirs)) for found in (extra, missing))
        return msg("divergence.body", theirs=next(cells), ours=next(cells))
    key = "divergence.long" if kind == "long" else "divergence.short"
    return msg(key, theirs=len(theirs), ours=len(wrong.judged.snake))
