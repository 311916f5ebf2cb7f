"""Finds the other parts of a program's game, in the games that proved its snake."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from snake_debug.investigation.diagnosis.recognition.ending import ending_decision, exits
from snake_debug.investigation.diagnosis.recognition.games import has_turns
from snake_debug.investigation.diagnosis.recognition.hints import Hints
from snake_debug.investigation.diagnosis.recognition.layers import body_grid, live_apples
from snake_debug.investigation.diagnosis.recognition.motion import (
    find_clock,
    find_coordinates,
    find_facing,
    named_cell,
)
from snake_debug.investigation.diagnosis.recognition.proof import Fit, Played
from snake_debug.investigation.diagnosis.recognition.roles import (
    CollisionTest,
    Pace,
    Proof,
    Recognition,
)
from snake_debug.programs.trace.flow import Decision, Flow
from snake_debug.programs.trace.loops import LoopRoles, loop_lines
from snake_debug.programs.trace.values import Set, is_grid


def with_parts(
    fits: Sequence[Fit], reference: Played, hints: Hints, proof: Proof | None
) -> Recognition:
    """Each part is taken from the longest game that shows it."""
    fits = sorted(fits, key=lambda fit: -fit.played.game.last_move)
    reading = fits[0].reader.reading
    clock = facing = apples = grid = None
    coordinates: dict[str, int | None] = {}
    for played, _, _, _, whole in fits:
        # Once the known game is over, nothing says what the program's variables should hold.
        trace, end = played.trace, played.game.last_move + 1
        movement = whole._replace(snakes=whole.snakes[:end], passes=whole.passes[:end])
        coordinates = coordinates or find_coordinates(trace, movement, reading)
        clock = clock or find_clock(trace, movement, reading, coordinates, hints.clock)
        facing = facing or find_facing(trace, movement, hints.direction)
        apples = apples or live_apples(played.candidates.apples, trace, movement, hints.apples)
        if reading.shape in ("cells", "columns"):
            grid = grid or body_grid(trace, movement, played.game.size, hints.grid)
    leg_ends = frozenset(line for fit in fits for line in _leg_ends(fit))
    fatal = [(fit, _ending(fit, leg_ends)) for fit in _ended_by_collision(fits)]
    return Recognition(
        snake=reading._replace(least=_least_number(fits)) if reading.shape == "grid" else reading,
        proof=proof,
        loops=_all_loops([fit.loops for fit in fits]),
        pace=_slowest(fits)._replace(leg_ends=leg_ends),
        clock=clock,
        direction=facing,
        apples=apples,
        grid=grid,
        coordinates=coordinates,
        aim=_aim(fatal, coordinates),
        collisions=tuple(filter(None, (_collision_test(*pair) for pair in fatal))),
        is_ordered=proof is None or all(map(_is_ordered, fits)),
        sheds_in_place=_sheds_in_place(fits[0]),
        loop_lines=loop_lines(reference.trace.sites),
        passed=reference.passed,
        follows_reference=any(fit.played is reference for fit in fits),
        example=(reference.trace.output, reference.game.last_second),
        spelling=reference.trace.spelling,
    )


def _all_loops(roles: Sequence[LoopRoles]) -> LoopRoles:
    """A loop that runs only after the last turn shows in some games and not in others.

    The longest game decides between a loop of moves and a loop around it.
    """
    ticking, outer, ignored = set[int](), set[int](), set[int]()
    for one in roles:
        known = ticking | outer | ignored
        ticking |= one.ticking - known
        outer |= one.outer - known
        ignored |= one.ignored - known
    return LoopRoles(roles[0].outline, frozenset(ticking), frozenset(ignored), frozenset(outer))


def _slowest(fits: Sequence[Fit]) -> Pace:
    """A game without turns cannot show that a turn takes no pass."""
    turning = [fit.pace.turning_passes for fit in fits if has_turns(fit.played.game)]
    idle = max(fit.pace.idle_passes for fit in fits)
    return fits[0].pace._replace(
        idle_passes=idle,
        turning_passes=max(turning, default=idle + 1),
        lingers=any(fit.pace.lingers for fit in fits),
    )


def _least_number(fits: Sequence[Fit]) -> int | None:
    """Of a grid that is the snake."""
    key = fits[0].reader.reading.keys[0]
    grids = (
        fit.played.trace.after(key, s.stop - 1) for fit in fits for s in fit.movement.passes[:40]
    )
    values = {value for grid in grids if is_grid(grid, 1) for row in grid for value in row}
    return min((value for value in values if type(value) is int), default=None)


def _is_ordered(fit: Fit) -> bool:
    game, key = fit.played.game, fit.reader.reading.keys[0]
    is_set = Set in map(type, fit.played.trace.histories[key])
    seconds = range(1, game.last_move)
    return not is_set and all(fit.movement.head(at) == game.head(at) for at in seconds)


def _sheds_in_place(fit: Fit) -> bool:
    reader, movement = fit.reader, fit.movement
    reading = reader.reading
    # A cell leaves a grid of times by its age, on no one line.
    if reading.shape == "head" or (reading.shape == "grid" and reading.bound):
        return False
    for second in range(1, min(fit.played.game.last_move, movement.moves) + 1):
        # The tail may be taken away in every second, and put back after a meal.
        kept = set(fit.played.game.snake(second - 1)[1:]) & set(movement.snakes[second - 1])
        kept &= set(movement.snakes[second])
        midway = map(reader.after, reader.whole_changes(movement.passes[second]))
        if any(snake is not None and not kept <= set(snake) for snake in midway):
            return False
    return True


def _leg_ends(fit: Fit) -> list[int]:
    trace, passes = fit.played.trace, fit.movement.passes
    flow = Flow(trace, range(len(trace.steps)))
    playing = range(passes[min(fit.played.game.last_move, len(passes) - 1)].start)
    left = exits(trace, fit.loops, playing)
    return [trace.site(flow.decision(flow.statement(step)).step).line for step in left]


def _ended_by_collision(fits: Sequence[Fit]) -> list[Fit]:
    """Those whose snake stopped at the known game's collision, and whose answer says so too.

    An answer that is off by the same at a wall and at the body is a fault of counting, and will do.
    """

    def stops_there(fit: Fit) -> bool:
        game, moves = fit.played.game, fit.movement.moves
        return game.last_move < game.last_second and game.last_move <= moves <= game.last_second

    stopped = [fit for fit in fits if stops_there(fit) and fit.played.off_by is not None]
    has_both_ends = len({fit.played.game.end for fit in stopped}) > 1
    if has_both_ends and len({fit.played.off_by for fit in stopped}) == 1:
        return stopped
    return [fit for fit in stopped if fit.played.passed]


def _ending(fit: Fit, leg_ends: frozenset[int]) -> Decision:
    trace = fit.played.trace
    flow = Flow(trace, range(len(trace.steps)))
    return flow.whole(ending_decision(trace, flow, fit.loops, fit.movement, leg_ends))


def _collision_test(fit: Fit, ending: Decision) -> CollisionTest | None:
    game, condition = fit.played.game, ending.condition
    if condition is None or game.end is None:
        return None
    moved = fit.movement.moves > game.last_move and fit.movement.snakes[-1][-1:] == (game[-1].hit,)
    is_late = moved and ending.step not in fit.movement.passes[-1]
    # After the second of the last turn, a loop over the turns runs out whatever was hit.
    is_last_turn = game.puzzle.turns[-1].time == game.last_second
    if is_late and is_last_turn and fit.played.trace.site(ending.step).kind == "loop":
        return None
    heading = game.heading(game.last_second)
    line, text = condition.line, condition.text
    return CollisionTest(game.end, heading, line, text, ending.value, moved, is_late)


def _aim(fatal: Sequence[tuple[Fit, Decision]], coordinates: Mapping[str, int | None]) -> list[str]:
    """The coordinates that held the fatal cell as each game ended."""

    def holds_hit(key: str, fit: Fit, ending: Decision) -> bool:
        hit, value = fit.played.game[-1].hit, fit.played.trace.after(key, ending.step - 1)
        named = named_cell(value, coordinates[key], fit.reader.reading.frame)
        return bool(hit and named) and all(hit and hit[axis] == at for axis, at in named.items())

    def first_change(key: str) -> int:
        fit = fatal[0][0]
        game = range(fit.movement.boundaries[0], len(fit.played.trace.steps))
        return next(iter(fit.played.trace.changes([key], game)), game.stop)

    # Along a row, the head's own row is the fatal cell's too. The aim is worked out before it.
    held = (key for key in coordinates if fatal and all(holds_hit(key, *pair) for pair in fatal))
    earliest = {coordinates[key]: key for key in sorted(held, key=first_change, reverse=True)}
    return sorted(earliest.values(), key=first_change)
