"""Runs a program beside the judge and finds the first second in which they diverge."""

from __future__ import annotations

from functools import partial

from snake_debug.diagnosis.divergence.alignment import Alignment
from snake_debug.diagnosis.divergence.blame import WrongSecond, what_differs
from snake_debug.diagnosis.divergence.causes import find_cause
from snake_debug.diagnosis.recognition.hints import Hints
from snake_debug.diagnosis.recognition.loops import outline
from snake_debug.diagnosis.recognition.recognise import recognise
from snake_debug.diagnosis.recognition.roles import Recognition
from snake_debug.diagnosis.replay import ProgramReplay
from snake_debug.diagnosis.result import Diagnosis, Divergence
from snake_debug.game.engine import record
from snake_debug.game.limits import breaches
from snake_debug.game.puzzle import Puzzle
from snake_debug.judge.answers import AnswerReader
from snake_debug.languages import language_of
from snake_debug.messages import Message, UserError, keyed, msg
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.trace.format import Trace
from snake_debug.trace.record import MAX_STEPS, TraceLimits, Tracer, Watch
from snake_debug.trace.reruns import Reruns
from snake_debug.trace.steps import Steps

_MAX_APPLE_READS = 3_000_000
_EXCESS_NOTES = keyed("divergence.note_{}", ("timeout", "memory"))


def diagnose(
    program: Program,
    puzzle: Puzzle,
    *,
    hints: Hints | None = None,
    cancel: Flag | None = None,
    recognition: Recognition | None = None,
) -> Diagnosis:
    """Blocks while the program runs a few times; safe from any thread.

    Pass an earlier `recognition` to save finding it again for another input or an edited source.
    Raises UserError for hints that do not fit or a language that is not traced, and Cancelled.
    """
    language = language_of(program)
    if not language.can_trace:
        raise UserError(msg("divergence.not_traced", name=program.name))
    tracer = Tracer(language.traced_build(program, cancel), partial(language.read_crash, program))
    judge = record(puzzle)
    expected = judge.last_second
    earlier = recognition
    recognition = earlier or recognise(tracer, puzzle, hints or Hints(), cancel)
    trace = _record(tracer, puzzle, expected, recognition, cancel)
    if earlier and outline(trace.sites) != earlier.loops.outline:
        return diagnose(program, puzzle, hints=hints, cancel=cancel)

    output = trace.output
    answers = AnswerReader.learnt(
        [recognition.example] if recognition and recognition.example else ()
    )
    is_right = trace.ending.kind == "finished" and answers.accepts(output, expected)
    answer = answers.number(output)
    is_fair = not breaches(puzzle)
    reruns = Reruns(tracer, puzzle.text(), len(trace.steps))
    divergence = replay = alignment = None
    if recognition and trace.steps:
        alignment = Alignment(trace, reruns, recognition, judge, is_right, cancel)
        replay = ProgramReplay(alignment, answer)
    steps = Steps(trace, reruns, alignment.starts if alignment else (0,), puzzle.size)
    if alignment and is_fair and (mismatch := alignment.mismatch()):
        answer_step = _printing_step(trace, answers.span(output))
        wrong = WrongSecond(alignment, steps, mismatch)
        is_bad_index = "index" in language.kinds_of_crash(trace.ending.error)
        divergence = _divergence(wrong, answer, answer_step, is_bad_index)
    # Recording slows a program, so one that was cut off while still right is not condemned.
    is_unknown = alignment is not None and trace.ending.kind == "timeout"
    has_failed = is_fair and not is_right and not is_unknown
    is_wrong = divergence is not None or has_failed or trace.ending.kind == "syntax"
    return Diagnosis(
        program,
        puzzle,
        expected,
        output,
        answer,
        trace.ending,
        recognition,
        divergence,
        replay,
        steps,
        tuple(_notes(trace, alignment, divergence, is_right, is_fair)),
        is_wrong,
    )


def _record(
    tracer: Tracer,
    puzzle: Puzzle,
    seconds: int,
    recognition: Recognition | None,
    cancel: Flag | None,
) -> Trace:
    # Enough for a program that scans or prints the whole board in each second of a game.
    steps = min(300_000 + (seconds + 10) * (1_000 + 4 * puzzle.size**2), MAX_STEPS)
    marks = 10_000 + 4 * (seconds + len(puzzle.turns))
    patience = 3 + steps / 1_000_000 + seconds / 10_000
    allowed = TraceLimits(steps, patience, marks, grace=1 + seconds / 2_500)
    if recognition is None:
        return tracer.record(puzzle.text(), allowed._replace(marks=0), Watch(), cancel)
    keys = [*recognition.snake.watched]
    keys += [part.key for part in (recognition.clock, recognition.direction) if part]
    cells = {}
    if (apples := recognition.apples) and len(puzzle.apples) * seconds < _MAX_APPLE_READS:
        if apples.marks is None:
            keys.append(apples.key)
        else:
            cells[apples.key] = [apples.frame.index(apple) for apple in puzzle.apples]
    watch = Watch(keys, cells, unmarked=recognition.loops.ignored)
    return tracer.record(puzzle.text(), allowed, watch, cancel)


def _printing_step(trace: Trace, span: tuple[int, int] | None) -> int | None:
    """The step that printed this part of the output."""
    length, last = 0, len(trace.steps) - 1
    for piece in trace.prints if span else ():
        length += 0 if piece.is_error else len(piece.text)
        if span and length > span[0]:
            return min(piece.step, last)
    return None


def _divergence(
    wrong: WrongSecond, answer: int | None, answer_step: int | None, is_bad_index: bool
) -> Divergence:
    alignment, steps = wrong.alignment, wrong.steps
    step, why = wrong.blame(answer_step)
    statement = steps.statement_start(step)
    values = alignment.detail(range(statement, statement + 1)).values(statement)
    cause = find_cause(wrong, step, is_bad_index)
    line = alignment.trace.ending.line if wrong.kind == "crash" else None
    message = what_differs(wrong, answer)
    return Divergence(
        wrong.second, line or steps.line(step), step, wrong.kind, message, why, values, cause
    )


def _notes(
    trace: Trace,
    alignment: Alignment | None,
    divergence: Divergence | None,
    is_right: bool,
    is_fair: bool,
) -> list[Message]:
    ending, notes = trace.ending, []
    if ending.kind == "syntax":
        return [msg("divergence.note_syntax", line=ending.line or 1, error=ending.error)]
    if ending.kind == "crash" and not (divergence and divergence.kind == "crash"):
        if ending.line:
            notes.append(msg("divergence.note_crash", line=ending.line, error=ending.error))
        else:
            notes.append(msg("divergence.crash", error=ending.error))
    elif ending.kind in _EXCESS_NOTES:
        notes.append(msg(_EXCESS_NOTES[ending.kind]))
    if alignment is None:
        return [*notes, msg("divergence.note_no_snake")] if trace.steps else notes
    if not is_fair:
        notes.append(msg("divergence.note_unfair"))
    elif divergence is None and not alignment.movement.whole:
        notes.append(msg("divergence.note_partial", second=alignment.movement.moves))
    elif divergence is None and alignment.movement.moves < alignment.judge.last_move:
        notes.append(msg("divergence.note_shortcut", second=alignment.movement.moves))
    elif divergence and is_right:
        notes.append(msg("divergence.note_lucky"))
    if alignment.head_only:
        notes.append(msg("divergence.note_head_only"))
    return notes
