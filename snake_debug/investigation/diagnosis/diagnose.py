"""Runs a program beside the judge and finds the first second in which they diverge."""

from __future__ import annotations

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.diagnosis.divergence.alignment import Alignment
from snake_debug.investigation.diagnosis.divergence.blame import blame
from snake_debug.investigation.diagnosis.divergence.causes import find_cause
from snake_debug.investigation.diagnosis.divergence.doubts import is_doubtful
from snake_debug.investigation.diagnosis.divergence.flow import Decision
from snake_debug.investigation.diagnosis.divergence.wrong_second import WrongSecond
from snake_debug.investigation.diagnosis.recognition.hints import Hints
from snake_debug.investigation.diagnosis.recognition.reader import Reader
from snake_debug.investigation.diagnosis.recognition.recognise import recognise
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.replay import ProgramReplay
from snake_debug.investigation.diagnosis.result import Cause, Diagnosis, Divergence, ShownValues
from snake_debug.investigation.diagnosis.tracer import PlainRun, plain_run, tracer_of
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.toolchain import compile_fault, confirm_toolchain
from snake_debug.programs.running.build import Build, CompileError
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault
from snake_debug.programs.trace.format import LEAVE, Ending, Trace
from snake_debug.programs.trace.loops import outline
from snake_debug.programs.trace.record import MAX_STEPS, TraceLimits, Tracer, Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import START, Puzzle

_MAX_APPLE_READS = 300_000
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
    Raises UserError for hints that do not fit, NotTraced and Cancelled.
    """
    try:
        tracer = tracer_of(program, puzzle.dialect, cancel)
    except CompileError as error:
        return _not_compiled(program, puzzle, compile_fault(program, error.words, cancel))
    return diagnose_built(
        program, tracer, puzzle, hints=hints, cancel=cancel, recognition=recognition
    )


def diagnose_built(
    program: Program,
    tracer: Tracer,
    puzzle: Puzzle,
    *,
    hints: Hints | None = None,
    cancel: Flag | None = None,
    recognition: Recognition | None = None,
    is_trusted: bool = False,
) -> Diagnosis:
    """`diagnose`, for a program whose `tracer` is built.

    Unless the trace `is_trusted`, it is held against a run of the plain build.
    """
    language, judge = language_of(program), record(puzzle)
    expected, earlier = judge.last_second, recognition
    with plain_run(program, puzzle, tracer.input_mode, cancel, not is_trusted) as plain:
        recognition = earlier or _recognised(tracer, puzzle, hints or Hints(), plain, cancel)
        allowed = _limits(puzzle, expected)
        if plain.has_timed_out and recognition is None:
            # There is no game to compare, and no end to wait for.
            allowed = allowed._replace(seconds=0.5, grace=0.1)
        trace = _record(tracer, puzzle, expected, allowed, recognition, cancel)
        plain.confirm(trace)
    if trace.ending.kind == "crash" and not (trace.steps or trace.ending.line):
        confirm_toolchain(program, cancel)
    if earlier and outline(trace.sites) != earlier.loops.outline:
        return diagnose_built(program, tracer, puzzle, hints=hints, cancel=cancel)
    if recognition and not _still_fits(trace, recognition, puzzle.size):
        recognition = None

    output = trace.output
    answers = AnswerReader.learnt(
        [recognition.example] if recognition and recognition.example else ()
    )
    is_right = trace.ending.kind == "finished" and answers.accepts(output, expected)
    answer = answers.number(output)
    is_fair = not breaches(puzzle)
    reruns = Reruns(tracer, puzzle.text(), len(trace.steps))
    divergence = replay = alignment = mismatch = None
    if recognition and trace.steps:
        alignment = Alignment(trace, reruns, recognition, judge, is_right, cancel)
        mismatch = alignment.mismatch() if is_fair else None
        if is_doubtful(alignment, mismatch):
            recognition = alignment = None
        else:
            replay = ProgramReplay(alignment, answer)
    steps = Steps(trace, reruns, alignment.starts if alignment else (0,), puzzle.size)
    if alignment and mismatch:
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
        allowed.timed_out(trace),
    )


def _recognised(
    tracer: Tracer, puzzle: Puzzle, hints: Hints, plain: PlainRun, cancel: Flag | None
) -> Recognition | None:
    """The usual limits allow for a slow recording, which an endless program would use up."""
    try:
        return recognise(tracer, puzzle.dialect, hints, plain)
    except Cancelled:
        if not plain.has_timed_out:
            raise
    return recognise(tracer, puzzle.dialect, hints, cancel, is_hurried=True)


def _not_compiled(program: Program, puzzle: Puzzle, fault: Fault) -> Diagnosis:
    expected = record(puzzle).last_second
    line, words, _ = fault
    headline = next((text for text in words.splitlines() if "error" in text), words)
    trace = Trace((), (), (), {}, {}, (), Ending("syntax", line, headline), complete=True)
    steps = Steps(trace, Reruns(Tracer(Build((), None), lambda _: fault), "", 0), (0,), puzzle.size)
    notes = tuple(_notes(trace, None, None, is_right=False, is_fair=True))
    return Diagnosis(
        program, puzzle, expected, "", None, trace.ending, None, None, None, steps, notes, True
    )


def _still_fits(trace: Trace, recognition: Recognition, size: int) -> bool:
    """A snake that was recognised in an edited program may be kept in another way in this one."""
    snake, ticking = recognition.snake, recognition.loops.ticking
    laps = [mark.step for mark in trace.marks if mark.loop in ticking and mark.kind != LEAVE]
    if not all(key in trace.histories for key in snake.watched):
        return len(laps) < 2
    whole = snake._replace(bound=None) if snake.shape == "grid" else snake
    marked = Reader(whole, trace, size).after(laps[0] - 1) if laps else None
    return snake.shape != "grid" or set(marked or ()) <= {START}


def _limits(puzzle: Puzzle, seconds: int) -> TraceLimits:
    # Enough for a program that scans or prints the whole board in each second of a game.
    steps = min(300_000 + (seconds + 10) * (1_000 + 4 * puzzle.size**2), MAX_STEPS)
    marks = 10_000 + 4 * (seconds + len(puzzle.turns))
    patience = 3 + steps / 1_000_000 + seconds / 10_000
    return TraceLimits(steps, patience, marks, grace=1 + seconds / 2_500)


def _record(
    tracer: Tracer,
    puzzle: Puzzle,
    seconds: int,
    allowed: TraceLimits,
    recognition: Recognition | None,
    cancel: Flag | None,
) -> Trace:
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

    def placed(decision: Decision) -> tuple[int, int, ShownValues]:
        """Its line, its step and its values."""
        start = steps.statement_start(decision.step)
        values = alignment.detail(range(start, start + 1)).values(decision._replace(step=start))
        line = decision.condition.line if decision.condition else steps.line(decision.step)
        return line, decision.step, values

    blamed, cause = blame(wrong, answer_step), None
    if earlier := find_cause(wrong, blamed.decision, is_bad_index):
        line, step, values = placed(earlier.decision)
        cause = Cause(steps.tick(step), line, step, earlier.why, values)
    line, step, values = placed(blamed.decision)
    if wrong.kind == "crash":
        line = alignment.trace.ending.line or line
    message = wrong.difference(answer)
    return Divergence(wrong.second, line, step, wrong.kind, message, blamed.why, values, cause)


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
