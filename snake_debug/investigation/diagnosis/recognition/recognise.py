"""Recognises a program's variables by running it on known games. docs/tracing.md has the idea."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

from snake_debug.investigation.diagnosis.recognition.games import (
    has_turns,
    is_judges,
    placement_games,
    plain_games,
    reference_game,
    short_of_the_wall,
    slipped_games,
)
from snake_debug.investigation.diagnosis.recognition.hints import NONE, Hints, allows, names
from snake_debug.investigation.diagnosis.recognition.movement import agreement
from snake_debug.investigation.diagnosis.recognition.parts import with_parts
from snake_debug.investigation.diagnosis.recognition.proof import Fit, Played
from snake_debug.investigation.diagnosis.recognition.reader import is_home
from snake_debug.investigation.diagnosis.recognition.roles import Proof, Reading, Recognition
from snake_debug.messages import UserError, msg
from snake_debug.programs.running.process import Flag
from snake_debug.programs.trace.format import Trace, short_name
from snake_debug.programs.trace.record import TraceLimits, Tracer, Watch
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.rules import Rules

_LIMITS = TraceLimits(steps=250_000, seconds=15.0, marks=40_000)
_HURRIED = _LIMITS._replace(seconds=1.5)
# Far more than a game's seconds, so only loops inside a second, or endless ones, reach it.
_WATCH = Watch(window=range(_LIMITS.steps), most_runs=150, operands=150)
_PARTS = ("clock", "direction", "apples", "grid")
_SHAPES = ("cells", "columns", "grid", "head")
_MOST_SLIP_SETS = 3


def recognise(
    tracer: Tracer,
    dialect: Dialect,
    hints: Hints,
    cancel: Flag | None = None,
    *,
    slips: Sequence[Rules] = (),
    among: Collection[str] | None = None,
    is_hurried: bool = False,
) -> Recognition | None:
    """None where no reading is proven, and the user names none.

    `slips` holds the rules of each set of slips that prints what the program prints. With `among`,
    only those variables may hold the snake. For a program that does not end, `is_hurried` gives up
    if the first game is slow to record. Raises UserError for hints that do not fit.
    """
    limits = _HURRIED if is_hurried else _LIMITS

    def play(game: Recording) -> Played:
        return Played(tracer.record(game.puzzle.text(), limits, _WATCH, cancel), game)

    def best(games: Sequence[Played]) -> list[Fit]:
        return _best_proofs(games, hints, among)

    with ThreadPoolExecutor(2) as threads:
        others = None if is_hurried else threads.map(play, plain_games(dialect))
        reference = play(reference_game(dialect))
        if reference.trace.ending.kind == "syntax" or (
            is_hurried and limits.timed_out(reference.trace)
        ):
            return None
        _check_names(reference.trace, hints)
        games = [reference, *(others or threads.map(play, plain_games(dialect)))]
        fits = best(games)
        if not _is_thorough(fits):
            slipped = [
                best([*games, *threads.map(play, slipped_games(dialect, rules))])
                for rules in slips[:_MOST_SLIP_SETS]
            ]
            fits = _with_rows_first(slipped) or fits
        if not _has_body(fits):
            straight = [games[-1], *threads.map(play, placement_games(dialect))]
            cut = [best([Played(one.trace, short_of_the_wall(one.game))]) for one in straight]
            fits = cut[0] or _with_rows_first(cut) or fits
    proof = _proof(fits)
    if not fits and hints.snake:
        fits = _named(games, hints)
    recognition = with_parts(fits, reference, hints, proof) if fits else None
    _check_hints(recognition, hints)
    return recognition


def reference_run(tracer: Tracer, dialect: Dialect, cancel: Flag | None) -> Trace:
    """For the program's statements and the keys of its variables."""
    return tracer.record(reference_game(dialect).puzzle.text(), _HURRIED, _WATCH, cancel)


def _best_proofs(games: Sequence[Played], hints: Hints, among: Collection[str] | None) -> list[Fit]:
    """Those of the best reading, in each game that proves it. A body comes before a head."""
    for is_head in (False, True):
        for source in games:
            readings = dict.fromkeys(source.heads if is_head else source.bodies())
            proven = [
                [fit for game in games if (fit := game.proof(reading))]
                for reading in readings
                if allows(hints, reading)
                and (among is None or all(key in among for key in reading.watched))
                and source.proof(reading)
            ]
            proven = [fits for fits in proven if _is_enough(fits, games[0])]
            if proven:
                return max(proven, key=_rank)
    return []


def _is_enough(fits: Sequence[Fit], reference: Played) -> bool:
    reading, is_in_reference = fits[0].reader.reading, fits[0].played is reference
    if reading.shape == "head":
        # Two numbers follow one short game by chance far more easily than a body does.
        return is_in_reference or len(fits) > 1
    # It is we who cut a trail, and any count of the meals would cut it rightly. That the program
    # adds as much to its length shows only in a game with a near miss and a bite.
    _, meaning, offset = reading.bound or ("", None, 0)
    is_shifted = offset and (meaning == "length" or not reading.end)
    return not is_shifted or (is_in_reference and reference.passed)


def _rank(fits: Sequence[Fit]) -> tuple[int, ...]:
    """Readings that are all proven differ only in how directly they name the snake."""
    fit = fits[0]
    reading, played = fit.reader.reading, fit.played
    seconds = range(1, fit.played.game.last_move)
    return (
        # A helper's name for the snake may be gone before the second is complete.
        reading.shape == "head" or played.usage.outlives_seconds(reading.keys[0]),
        sum(one.played.game.last_move for one in fits),
        # A copy that is a pass behind gives the same snakes.
        -fit.pace.opening_passes,
        sum(fit.movement.head(second) == played.game.head(second) for second in seconds),
        -_SHAPES.index(reading.shape),
        -(bool(reading.head) + reading.ahead + bool(reading.bound and not reading.end)),
        not reading.frame.swapped,
        played.usage.outlives_seconds(reading.keys[0]),
        reading.shape == "head" and played.usage.are_tested_together(*reading.keys),
        ":" not in reading.keys[0],
        # Of two names for one list, the first to exist belongs to the outer function.
        -played.trace.histories[reading.keys[0]].steps[0],
    )


def _has_body(fits: Sequence[Fit]) -> bool:
    return bool(fits) and fits[0].reader.reading.shape != "head"


def _is_thorough(fits: Sequence[Fit]) -> bool:
    return _has_body(fits) and any(has_turns(fit.played.game) for fit in fits)


def _with_rows_first(slipped: Sequence[list[Fit]]) -> list[Fit]:
    """The best of the proofs under each set of slips.

    A snake that starts southwards is the mirror image of one whose apples are transposed, so each
    slip proves a reading. A grid settles it, since its first subscript is the row.
    """
    proven = list(filter(_has_body, slipped)) or list(filter(None, slipped))
    if len({fits[0].reader.reading.frame.swapped for fits in proven}) > 1:
        proven = [
            fits
            for fits in proven
            if {fits[-1].played.game.rules.apples_transposed}
            == {layer.frame.swapped for layer in fits[-1].played.candidates.apples if layer.marks}
        ]
    return max(proven, key=_rank, default=[])


def _proof(fits: Sequence[Fit]) -> Proof | None:
    games = [fit.played.game for fit in fits]
    judged = list(filter(is_judges, games))
    counted = judged or games
    seconds = sum(game.last_move for game in counted)
    return Proof("judge" if judged else "slip", len(counted), seconds) if games else None


def _named(games: Sequence[Played], hints: Hints) -> list[Fit]:
    """The user's word stands in for a proof. What they leave open is read as the judge plays."""

    def readings(played: Played) -> list[Reading]:
        heads = played.candidates.heads()
        return [one for one in (*played.candidates.bodies(), *heads) if allows(hints, one)]

    def likeness(fit: Fit) -> tuple[int, ...]:
        reading, movement = fit.reader.reading, fit.movement
        agreed = agreement(movement, fit.played.game, reading.shape == "head")
        return is_home(movement.snakes[0]), agreed, not reading.frame.swapped

    fits = (played.taken_on_trust(one) for played in games for one in readings(played))
    best = max(filter(None, fits), key=likeness, default=None)
    return [best] if best and is_home(best.movement.snakes[0]) else []


def _check_names(trace: Trace, hints: Hints) -> None:
    for name in (*(hints.snake or ()), *(getattr(hints, part) for part in _PARTS)):
        if name not in (None, NONE) and not any(names(name, key) for key in trace.histories):
            known = ", ".join(dict.fromkeys(map(short_name, trace.histories)))
            raise UserError(msg("recognition.hint_no_variable", name=name, known=known or "-"))


def _check_hints(recognition: Recognition | None, hints: Hints) -> None:
    if recognition is None and any(hint is not None for hint in hints[:4]):
        raise UserError(msg("recognition.hint_not_snake"))
    for part in _PARTS if recognition else ():
        if (hint := getattr(hints, part)) not in (None, NONE) and not getattr(recognition, part):
            raise UserError(msg("recognition.hint_misfit", name=hint, field=part))
