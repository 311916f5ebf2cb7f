"""Runs a program beside the judge and finds the first second in which they diverge."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.diagnosis.divergence.close_up import CloseUp, thrown
from snake_debug.investigation.diagnosis.divergence.mended import first_parting
from snake_debug.investigation.diagnosis.divergence.order import marked, seconds_as_run
from snake_debug.investigation.diagnosis.divergence.showing import where_it_shows
from snake_debug.investigation.diagnosis.divergence.wrong_second import first_difference
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy, TracedCopy, traced_copy
from snake_debug.investigation.diagnosis.game_run import GameRun, limits_for, record_game
from snake_debug.investigation.diagnosis.recognition.hints import Hints
from snake_debug.investigation.diagnosis.recognition.recognise import recognise
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.replay import ProgramReplay
from snake_debug.investigation.diagnosis.result import Diagnosis, Divergence
from snake_debug.investigation.diagnosis.statements import Difference, MissedCollision, Threw
from snake_debug.investigation.diagnosis.tracer import PlainRun, plain_run, tracer_of
from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.toolchain import compile_fault, confirm_toolchain
from snake_debug.programs.running.build import Build, CompileError
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault
from snake_debug.programs.trace.format import Ending, Trace
from snake_debug.programs.trace.loops import outline
from snake_debug.programs.trace.record import Tracer
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.variables import GridSize
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.snake.game.slips.catalogue import bare_id, slipped_rules

_EXCESS_NOTES = keyed("divergence.note_{}", ("timeout", "memory"))


class Known(NamedTuple):
    """What the other stages have found out about a program. It holds for any input."""

    recognition: Recognition | None = None
    """An earlier one, which saves proving it again."""
    slips: Sequence[Sequence[str]] = ()
    """Each set of slips that prints what the program prints."""
    copy: EditedCopy | None = None

    @property
    def certain_slips(self) -> set[str]:
        sets = [set(map(bare_id, names)) for names in self.slips]
        return set.intersection(*sets) if sets else set()


def diagnose(
    program: Program,
    puzzle: Puzzle,
    *,
    hints: Hints | None = None,
    cancel: Flag | None = None,
    known: Known = Known(),  # noqa: B008
    is_trusted: bool = False,
) -> Diagnosis:
    """Blocks while the program runs a few times; safe from any thread.

    Unless the trace `is_trusted`, it is held against a run of the plain build, and an error of the
    compiler is explained. Raises UserError for hints that do not fit, NotTraced and Cancelled.
    """
    try:
        tracer = tracer_of(program, puzzle.dialect, cancel)
    except CompileError as error:
        if is_trusted:
            raise
        return _not_compiled(program, puzzle, compile_fault(program, error.words, cancel))
    judge, hints = record(puzzle), hints or Hints()
    copy = known.copy and traced_copy(program, known.copy, puzzle.dialect, hints, cancel)
    with plain_run(program, puzzle, tracer.input_mode, cancel, not is_trusted) as plain:
        recognition = known.recognition or _recognised(tracer, puzzle, hints, known, plain, cancel)
        if copy and not (recognition and recognition.is_thorough):
            recognition = copy.completed(recognition, tracer)
        allowed = limits_for(judge)
        if plain.has_timed_out and recognition is None:
            # There is no game to compare, and no end to wait for.
            allowed = allowed._replace(seconds=0.5, grace=0.1)
        trace = record_game(tracer, judge, allowed, recognition, cancel)
        plain.confirm(trace)
    if trace.ending.kind == "crash" and not (trace.steps or trace.ending.line):
        confirm_toolchain(program, cancel)
    if known.recognition and outline(trace.sites) != known.recognition.loops.outline:
        anew = known._replace(recognition=None)
        return diagnose(program, puzzle, hints=hints, cancel=cancel, known=anew)

    output, is_fair = trace.output, not breaches(puzzle)
    example = recognition and recognition.example
    answers = AnswerReader.learnt([example] if example else ())
    is_right = trace.ending.kind == "finished" and answers.accepts(output, judge.last_second)
    answer = answers.number(output)
    reruns = Reruns(tracer, puzzle.text(), len(trace.steps))
    run = divergence = None
    if recognition and trace.steps:
        run = GameRun(trace, reruns, recognition, judge, answer, is_right, cancel)
    steps = run.steps if run else _uncut(trace, reruns, puzzle)
    crash = _crash(program, trace, steps, cancel)
    if run and is_fair and (difference := first_difference(run)):
        answer_step = _printing_step(trace, answers.span(output))
        divergence = _divergence(run, difference, answer_step, crash, known, copy)
    # Recording slows a program, so one that was cut off while still right is not condemned.
    is_unknown = run is not None and run.has_begun and trace.ending.kind == "timeout"
    has_failed = is_fair and not is_right and not is_unknown
    return Diagnosis(
        program,
        puzzle,
        judge.last_second,
        output,
        answer,
        trace.ending,
        recognition if run else None,
        divergence,
        ProgramReplay(run) if run else None,
        steps,
        tuple(_notes(trace, run, divergence, is_right, is_fair)),
        is_wrong=divergence is not None or has_failed or trace.ending.kind == "syntax",
        is_slow=allowed.timed_out(trace),
        crash=crash,
        is_corrected=hints != Hints(),
    )


def _recognised(
    tracer: Tracer, puzzle: Puzzle, hints: Hints, known: Known, plain: PlainRun, cancel: Flag | None
) -> Recognition | None:
    """The usual limits allow for a slow recording, which an endless program would use up."""
    slips = [slipped_rules(names, puzzle.dialect) for names in known.slips]
    try:
        return recognise(tracer, puzzle.dialect, hints, plain, slips=slips)
    except Cancelled:
        if not plain.has_timed_out:
            raise
    return recognise(tracer, puzzle.dialect, hints, cancel, slips=slips, is_hurried=True)


def _not_compiled(program: Program, puzzle: Puzzle, fault: Fault) -> Diagnosis:
    expected = record(puzzle).last_second
    line, words, _ = fault
    headline = next((text for text in words.splitlines() if "error" in text), words)
    trace = Trace((), (), (), {}, {}, (), Ending("syntax", line, headline), complete=True)
    steps = _uncut(trace, Reruns(Tracer(Build((), None), lambda _: fault), "", 0), puzzle)
    notes = tuple(_notes(trace, None, None, is_right=False, is_fair=True))
    return Diagnosis(
        program, puzzle, expected, "", None, trace.ending, None, None, None, steps, notes, True
    )


def _uncut(trace: Trace, reruns: Reruns, puzzle: Puzzle) -> Steps:
    return Steps(trace, reruns, (0,), GridSize(puzzle.size, puzzle.size))


def _crash(program: Program, trace: Trace, steps: Steps, cancel: Flag | None) -> Threw | None:
    if not (trace.ending.kind == "crash" and trace.complete and trace.steps):
        return None
    crash = thrown(steps, steps.count - 1, cancel)
    # A subscript may be out of range behind a guard, in a statement that fails for another reason.
    kinds = language_of(program).kinds_of_crash(trace.ending.error)
    outside = crash.outside if kinds & {"index", "lookup"} else None
    line = trace.ending.line or crash.at.line
    return replace(crash, at=crash.at._replace(line=line), outside=outside)


def _printing_step(trace: Trace, span: tuple[int, int] | None) -> int | None:
    """The step that printed this part of the output."""
    length, last = 0, len(trace.steps) - 1
    for piece in trace.prints if span else ():
        length += 0 if piece.is_error else len(piece.text)
        if span and length > span[0]:
            return min(piece.step, last)
    return None


def _divergence(
    run: GameRun,
    difference: Difference,
    answer_step: int | None,
    crash: Threw | None,
    known: Known,
    copy: TracedCopy | None,
) -> Divergence:
    second, recognition = difference.second, run.recognition
    close = CloseUp(run, max(second - 1, 1), second + 1)
    shown, values = where_it_shows(close, difference, answer_step, crash)
    comparison, moved = None, frozenset[int]()
    if copy and copy.edit.is_verified and (mended := copy.run(run)):
        comparison, moved = first_parting(run, mended, copy.edit.origins, second), copy.edit.moved
    seconds = seconds_as_run(close, difference)
    tested_at = shown.at.step if isinstance(shown, MissedCollision) else None
    is_end_in_doubt = difference.kind in ("ended", "answer") and run.is_end_in_doubt
    return Divergence(
        difference,
        shown,
        values,
        tuple(marked(one, run.judge, known.certain_slips, moved, tested_at) for one in seconds),
        comparison,
        at_latest=second > 1 and (is_end_in_doubt or not recognition.has_body),
    )


def _notes(
    trace: Trace, run: GameRun | None, divergence: Divergence | None, is_right: bool, is_fair: bool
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
    if run is None:
        return [*notes, msg("divergence.note_no_snake")] if trace.steps else notes
    moves = run.movement.moves
    if not is_fair:
        notes.append(msg("divergence.note_unfair"))
    elif not run.has_begun:
        notes.append(msg("divergence.note_no_game"))
    elif divergence is None and not run.movement.whole:
        notes.append(msg("divergence.note_partial", second=moves))
    elif divergence is None and is_right and run.agreed < run.judge.last_move:
        notes.append(msg("divergence.note_shortcut", second=run.agreed))
    elif divergence and is_right:
        notes.append(msg("divergence.note_lucky"))
    if not run.recognition.has_body:
        notes.append(msg("divergence.note_head_only"))
    elif divergence and divergence.at_latest:
        notes.append(msg("divergence.note_end_in_doubt"))
    return notes
