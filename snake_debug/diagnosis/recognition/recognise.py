"""Recognises a program's variables by running it on a game of our own."""

from __future__ import annotations

from snake_debug.diagnosis.recognition.candidates import Candidates
from snake_debug.diagnosis.recognition.fitting import Fit, Fitter
from snake_debug.diagnosis.recognition.hints import NONE, Hints, names
from snake_debug.diagnosis.recognition.layers import apple_layers, body_grid, live_apples
from snake_debug.diagnosis.recognition.motion import find_clock, find_coordinates, find_facing
from snake_debug.diagnosis.recognition.reader import pair
from snake_debug.diagnosis.recognition.reference_game import STRAIGHT_SECONDS, reference_game
from snake_debug.diagnosis.recognition.roles import Layer, Reading, Recognition
from snake_debug.game.engine import record
from snake_debug.game.puzzle import Puzzle
from snake_debug.game.recording import Recording
from snake_debug.judge.answers import AnswerReader
from snake_debug.messages import UserError, msg
from snake_debug.running.process import Flag
from snake_debug.trace.format import Trace, short_name, uses
from snake_debug.trace.record import TraceLimits, Tracer, Watch

_LIMITS = TraceLimits(steps=250_000, seconds=15.0, marks=40_000)
# Far more than the game's seconds, so only loops inside a second, or endless ones, reach it.
_WATCH = Watch(window=range(_LIMITS.steps), most_runs=150, operands=STRAIGHT_SECONDS)
_TELLING_MOVES = 2
_PARTS = ("clock", "direction", "apples", "grid")


def recognise(
    tracer: Tracer, puzzle: Puzzle, hints: Hints, cancel: Flag | None = None
) -> Recognition | None:
    """Raises UserError for hints that do not fit.

    Only the dialect of `puzzle` matters, unless the program hardly moves in the reference game.
    """
    game = reference_game(puzzle.dialect)
    trace = tracer.record(game.text(), _LIMITS, _WATCH, cancel)
    if trace.ending.kind == "syntax":
        return None
    _check_names(trace, hints)
    recognition, moves = _recognise(trace, record(game), hints)
    if moves < _TELLING_MOVES and puzzle.size <= game.size:
        trace = tracer.record(puzzle.text(), _LIMITS, _WATCH, cancel)
        other, further = _recognise(trace, record(puzzle), hints)
        if other and further > moves:
            # Playing one small input right proves nothing.
            recognition = other._replace(proven=False, passed=False)
    if recognition is None and any(hint is not None for hint in hints[:4]):
        raise UserError(msg("recognition.hint_not_snake"))
    for part in _PARTS if recognition else ():
        if (hint := getattr(hints, part)) not in (None, NONE) and not getattr(recognition, part):
            raise UserError(msg("recognition.hint_misfit", name=hint, field=part))
    return recognition


def _recognise(trace: Trace, judge: Recording, hints: Hints) -> tuple[Recognition | None, int]:
    """With the number of moves that it rests on."""
    expected = judge.last_second
    said = AnswerReader.learnt([(trace.output, expected)]).number(trace.output)
    passed = said == expected and trace.ending.kind == "finished"
    layers = apple_layers(trace, judge.puzzle)
    fitter = Fitter(trace, judge, hints)
    if not (fit := fitter.best(Candidates(trace, judge.size, layers), passed)):
        return None, judge.last_move if passed else 0
    apples = live_apples(layers, trace, fit.movement, hints.apples)
    if apples and not (fit.proven or hints.axes) and _starts_south(fit, apples):
        fit = fitter.fit(_mirrored(fit.reading)) or fit
    reading, movement = fit.reading, fit.movement
    coordinates = find_coordinates(trace, movement, reading.frame)
    if len(heads := reading.keys if reading.shape == "head" else reading.head) == 2:
        coordinates |= {key: axis ^ reading.frame.swapped for axis, key in enumerate(heads)}
    recognition = Recognition(
        reading,
        find_clock(fit.reader, fit.loops, movement, {*coordinates, *heads}, hints.clock),
        find_facing(trace, movement, hints.direction),
        apples,
        None if reading.shape == "grid" else body_grid(trace, movement, judge.size, hints.grid),
        fit.loops,
        fit.proven,
        passed,
        (trace.output, expected),
        coordinates,
    )
    return recognition, movement.moves


def _starts_south(fit: Fit, apples: Layer) -> bool:
    """Whether it looks for apples down the first column, of those that it stored by row.

    The snake alone cannot tell: going south is going east with the axes swapped.
    """
    trace, movement, lean = fit.reader.trace, fit.movement, 0
    if apples.frame.swapped or not movement.moves or movement.heading(1) != "E":
        return False
    for step, operands in trace.operands.items():
        if step >= movement.boundaries[0] and uses(trace.site(step).reads, apples.key):
            for operand in operands:
                if apples.marks is None:
                    cell = None if uses([operand.key], apples.key) else pair(operand.value)
                else:
                    cell = pair(operand.indices) if uses([operand.key], apples.key) else None
                if cell and step < movement.passes[min(movement.moves, STRAIGHT_SECONDS)].stop:
                    lean += cell[0] - cell[1]
    return lean > 0


def _mirrored(reading: Reading) -> Reading:
    if len(reading.keys) == 2:
        return reading._replace(keys=reading.keys[::-1], head=reading.head[::-1])
    return reading._replace(frame=reading.frame._replace(swapped=not reading.frame.swapped))


def _check_names(trace: Trace, hints: Hints) -> None:
    for name in (*(hints.snake or ()), *(getattr(hints, part) for part in _PARTS)):
        if name not in (None, NONE) and not any(names(name, key) for key in trace.histories):
            known = ", ".join(dict.fromkeys(map(short_name, trace.histories)))
            raise UserError(msg("recognition.hint_no_variable", name=name, known=known or "-"))
