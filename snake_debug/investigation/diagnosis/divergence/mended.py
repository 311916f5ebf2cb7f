"""Walks a run beside the run of its verified edit, to where the two part."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from snake_debug.investigation.diagnosis.divergence.close_up import (
    CloseUp,
    Evaluation,
    moment,
    shown_value,
)
from snake_debug.investigation.diagnosis.game_run import GameRun
from snake_debug.investigation.diagnosis.statements import BesideMended, OtherValue, OtherWay
from snake_debug.programs.trace.format import SiteCondition, short_name
from snake_debug.programs.trace.values import GONE, Value

_Place = tuple[int, int, int]
"""A whole condition, in either text: its line in the user's, and which of how many on it."""


def first_parting(
    own: GameRun, mended: GameRun, origins: Sequence[int], wrong: int
) -> BesideMended | None:
    """What differs first on the way to the second `wrong`, in raw values.

    `origins` gives the user's line for each line of the mended text. An edit may do the same thing
    in another way, so a difference that has gone again by that second is passed over.
    """
    recognition = own.recognition
    keys = filter(None, (recognition.direction and recognition.direction.key, recognition.clock))
    since = {key: _differs_since(own, mended, key, wrong) for key in keys}
    first = min((second for second in since.values() if second is not None), default=wrong)
    found: list[BesideMended | None] = [
        _other_value(own, mended, key, first) for key, second in since.items() if second == first
    ]
    for second in filter(None, dict.fromkeys((first, wrong))):
        if second <= min(own.steps.last_tick, mended.steps.last_tick):
            closes = (CloseUp(run, second, second) for run in (own, mended))
            found.append(next(_other_ways(*closes, origins=origins, second=second), None))
        if any(found):
            break
    return min(filter(None, found), key=lambda one: one.at.step, default=None)


def _steps_of(run: GameRun, second: int) -> range:
    """With what follows its pass before the next second, such as a turn between two legs."""
    is_last = second >= run.steps.last_tick or (second == run.movement.moves and run.is_cut)
    return run.movement.passes[second] if is_last else run.steps.span(second)


def _at_end(run: GameRun, key: str, second: int) -> Value:
    is_played = second <= run.movement.moves
    return run.trace.after(key, _steps_of(run, second).stop - 1) if is_played else GONE


def _differs_since(own: GameRun, mended: GameRun, key: str, wrong: int) -> int | None:
    """The second from whose end on it has differed, up to the wrong one."""

    def differs(second: int) -> bool:
        ours, theirs = (_at_end(run, key, second) for run in (own, mended))
        return ours is not GONE and theirs is not GONE and ours != theirs

    return min(takewhile(differs, reversed(range(wrong))), default=None)


def _other_value(own: GameRun, mended: GameRun, key: str, second: int) -> OtherValue | None:
    """None if it was the mended run that changed it, or if it is a parameter of the next pass."""
    steps = _steps_of(own, second)
    changed = own.steps.last_change(steps.stop, key, cancel=own.cancel)
    if changed is None or changed not in steps or own.trace.site(changed).kind == "entry":
        return None
    values = (shown_value(own.trace, _at_end(run, key, second)) for run in (own, mended))
    at = moment(own.steps, own.steps.statement_start(changed))
    return OtherValue(at, short_name(key), *values)


def _other_ways(
    own: CloseUp, mended: CloseUp, *, origins: Sequence[int], second: int
) -> Iterator[OtherWay]:
    """Each run of a test is held against the same run of it in the mended program."""
    theirs: dict[_Place, list[Evaluation]] = defaultdict(list)
    places = _places(mended.trace.conditions, origins)
    for evaluation in mended.evaluations(second):
        theirs[places[evaluation.whole.condition]].append(evaluation)
    places = _places(own.trace.conditions, range(1, max(origins) + 1))
    for whole, parts in own.evaluations(second):
        if not (waiting := theirs[places[whole.condition]]):
            continue
        other = waiting.pop(0)
        if other.whole.value == whole.value:
            continue
        # Where the edit left the parts alone, the one that differs says more than the whole.
        pairs = zip(parts, other.parts, strict=False)
        alike = takewhile(lambda pair: _text(pair[0].condition) == _text(pair[1].condition), pairs)
        step, condition, outcome = next((a for a, b in alike if a.value != b.value), whole)
        yield OtherWay(own.moment(step, condition), _text(condition), outcome)


def _text(condition: SiteCondition | None) -> str:
    return condition.text if condition else ""


def _places(
    conditions: Sequence[SiteCondition], origins: Sequence[int]
) -> dict[SiteCondition | None, _Place]:
    def origin(condition: SiteCondition) -> int:
        return origins[condition.line - 1] if condition.line <= len(origins) else 0

    wholes = [one for number, one in enumerate(conditions) if one.whole == number]
    totals, seen = Counter(map(origin, wholes)), Counter[int]()
    places: dict[SiteCondition | None, _Place] = {}
    for condition in wholes:
        line = origin(condition)
        places[condition] = line, seen[line], totals[line]
        seen[line] += 1
    return places
