"""Runs a program beside the judge and finds the first second in which they part."""

from __future__ import annotations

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
from snake_debug.messages import Message, UserError, msg
from snake_debug.running.process import Flag
from snake_debug.running.program import Program
from snake_debug.trace.format import Trace
from snake_debug.trace.record import Watch, record_run, whole_game
from snake_debug.trace.reruns import Reruns
from snake_debug.trace.steps import Steps

_MAX_APPLE_READS = 3_000_000


def can_trace(program: Program) -> bool:
    return program.language == "python"


def diagnose(
    program: Program,
    puzzle: Puzzle,
    *,
    hints: Hints | None = None,
    cancel: Flag | None = None,
    recognition: Recognition | None = None,
    explain: bool = True,
) -> Diagnosis:
    """Blocks while the program runs a few times; safe from any thread.

    Pass an earlier `recognition` to save finding it again for another input or an edited source.
    With `explain=False` a divergence has its true second and kind but only a rough line, which
    saves the runs that look for the line, the values and the cause.

    Raises UserError for hints that do not fit or a language that has no probe, and Cancelled.
    """
    if not can_trace(program):
        raise UserError(msg("divergence.python_only", name=program.name))
    judge = record(puzzle)
    expected = judge.last_second
    earlier = recognition
    recognition = earlier or recognise(program, puzzle, hints or Hints(), cancel)
    trace = _record(program, puzzle, expected, recognition, cancel)
    if earlier and outline(trace.sites) != earlier.loops.outline:
        return diagnose(program, puzzle, hints=hints, cancel=cancel, explain=explain)

    output = trace.output
    answers = AnswerReader([recognition.example] if recognition and recognition.example else ())
    is_right = trace.ending.kind == "finished" and answers.accepts(output, expected)
    answer = answers.number(output)
    is_fair = not breaches(puzzle)
    reruns = Reruns(program, puzzle, len(trace.steps))
    divergence = replay = alignment = None
    if recognition and trace.steps:
        alignment = Alignment(trace, reruns, recognition, judge, is_right, cancel)
        replay = ProgramReplay(alignment, answer)
    steps = Steps(trace, reruns, puzzle, recognition, alignment.starts if alignment else (0,))
    if alignment and is_fair and (mismatch := alignment.mismatch()):
        answer_step = _printing_step(trace, answers.span(output))
        divergence = _divergence(
            WrongSecond(alignment, steps, mismatch), answer, answer_step, explain
        )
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
    program: Program,
    puzzle: Puzzle,
    seconds: int,
    recognition: Recognition | None,
    cancel: Flag | None,
) -> Trace:
    allowed = whole_game(puzzle, seconds)
    if recognition is None:
        return record_run(program, puzzle, allowed._replace(marks=0), Watch(), cancel)
    keys = [*recognition.snake.watched]
    keys += [part.key for part in (recognition.clock, recognition.direction) if part]
    cells = {}
    if (apples := recognition.apples) and len(puzzle.apples) * seconds < _MAX_APPLE_READS:
        if apples.marks is None:
            keys.append(apples.key)
        else:
            cells[apples.key] = [apples.frame.index(apple) for apple in puzzle.apples]
    watch = Watch(keys, cells, unmarked=recognition.loops.ignored)
    return record_run(program, puzzle, allowed, watch, cancel)


def _printing_step(trace: Trace, span: tuple[int, int] | None) -> int | None:
    """The step that printed this part of the output."""
    length, last = 0, len(trace.steps) - 1
    for piece in trace.prints if span else ():
        length += 0 if piece.is_error else len(piece.text)
        if span and length > span[0]:
            return min(piece.step, last)
    return None


def _divergence(
    wrong: WrongSecond, answer: int | None, answer_step: int | None, explain: bool
) -> Divergence:
    alignment, steps = wrong.alignment, wrong.steps
    step, why = wrong.span.start, msg("divergence.why_begins")
    values: tuple[tuple[str, str], ...] = ()
    cause = None
    if explain or wrong.kind in ("answer", "crash", "ended"):
        step, why = wrong.blame(answer_step)
    if explain:
        statement = steps.statement_start(step)
        values = alignment.detail(range(statement, statement + 1)).values(statement)
        cause = find_cause(wrong, step)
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
    elif ending.kind in ("timeout", "memory"):
        notes.append(msg(f"divergence.note_{ending.kind}"))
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
