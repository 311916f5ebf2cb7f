"""Recognises a program's variables by running it on games of our own."""

from __future__ import annotations

from snake_debug.investigation.diagnosis.recognition.choosing import Chooser, Evidence
from snake_debug.investigation.diagnosis.recognition.fitting import Fitter
from snake_debug.investigation.diagnosis.recognition.hints import NONE, Hints, names
from snake_debug.investigation.diagnosis.recognition.layers import body_grid, live_apples
from snake_debug.investigation.diagnosis.recognition.motion import (
    find_clock,
    find_coordinates,
    find_facing,
    steering_variable,
    stored_coordinates,
)
from snake_debug.investigation.diagnosis.recognition.reference_game import (
    reference_game,
    simple_games,
)
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.messages import UserError, msg
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Trace, short_name
from snake_debug.programs.trace.record import TraceLimits, Tracer, Watch
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Dialect, Puzzle

_LIMITS = TraceLimits(steps=250_000, seconds=15.0, marks=40_000)
_HURRIED = _LIMITS._replace(seconds=1.5)
# Far more than the game's seconds, so only loops inside a second, or endless ones, reach it.
_WATCH = Watch(window=range(_LIMITS.steps), most_runs=150, operands=2)
_PARTS = ("clock", "direction", "apples", "grid")


def recognise(
    tracer: Tracer,
    dialect: Dialect,
    hints: Hints,
    cancel: Flag | None = None,
    is_hurried: bool = False,
) -> Recognition | None:
    """Raises UserError for hints that do not fit.

    For a program that does not end, `is_hurried` gives up at the first game that is slow to record.
    """
    limits = _HURRIED if is_hurried else _LIMITS

    def play(game: Puzzle) -> Fitter:
        return Fitter(tracer.record(game.text(), limits, _WATCH, cancel), record(game))

    reference = play(reference_game(dialect))
    if reference.trace.ending.kind == "syntax" or (
        is_hurried and limits.timed_out(reference.trace)
    ):
        return None
    _check_names(reference.trace, hints)
    games = [reference]
    chosen = Chooser(games, hints).proven()
    # A program that gives this answer keeps a right body, so a reading that differs is not it.
    if chosen is None and (hints.snake or not reference.passed):
        games += map(play, simple_games(dialect))
        chosen = Chooser(games, hints).likeliest()
    recognition = chosen and _with_roles(chosen, games, hints)
    if recognition is None and any(hint is not None for hint in hints[:4]):
        raise UserError(msg("recognition.hint_not_snake"))
    for part in _PARTS if recognition else ():
        if (hint := getattr(hints, part)) not in (None, NONE) and not getattr(recognition, part):
            raise UserError(msg("recognition.hint_misfit", name=hint, field=part))
    return recognition


def _with_roles(chosen: Evidence, games: list[Fitter], hints: Hints) -> Recognition:
    """Each other part is taken from the first game that shows it."""
    reading, reference = chosen.reading, games[0]
    played = [(game, fit) for game in games if (fit := game.fit(reading))]
    played.sort(key=lambda pair: -pair[1].movement.moves)
    heads = reading.keys if reading.shape == "head" else reading.head
    clock = facing = apples = grid = None
    coordinates: dict[str, int | None] = {}
    for game, fit in played:
        trace, movement = game.trace, fit.movement
        coordinates = coordinates or find_coordinates(trace, movement, reading)
        taken = {*coordinates, *heads}
        clock = clock or find_clock(fit.reader, fit.loops, movement, taken, hints.clock)
        facing = facing or find_facing(trace, movement, hints.direction)
        apples = apples or live_apples(game.candidates.apples, trace, movement, hints.apples)
        if reading.shape != "grid":
            grid = grid or body_grid(trace, movement, game.judge.size, hints.grid)
    game, fit = played[0]
    coordinates = coordinates or stored_coordinates(fit.reader, fit.movement)
    if len(heads) == 2:
        coordinates |= {key: axis ^ reading.frame.swapped for axis, key in enumerate(heads)}
    facing = facing or steering_variable(
        game.trace, fit.movement, game.usage, coordinates, hints.direction
    )
    example = reference.trace.output, reference.judge.last_second
    return Recognition(
        reading, clock, facing, apples, grid, played[0][1].loops, chosen.is_proven,
        reference.passed, example, coordinates, reference.trace.spelling,
        knows_axes=bool(hints.axes) or any(fit.leaves_start for _, fit in played),
        idles=any(fit.idles for _, fit in played),
        opening_passes=max(sum(fit.idle_passes[:1]) for _, fit in played),
    )  # fmt: skip


def _check_names(trace: Trace, hints: Hints) -> None:
    for name in (*(hints.snake or ()), *(getattr(hints, part) for part in _PARTS)):
        if name not in (None, NONE) and not any(names(name, key) for key in trace.histories):
            known = ", ".join(dict.fromkeys(map(short_name, trace.histories)))
            raise UserError(msg("recognition.hint_no_variable", name=name, known=known or "-"))
