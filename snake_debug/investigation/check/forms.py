"""Finds how to run a program that is written for another judge, so that its logic can be judged.

A way to run it is taken only if the samples confirm it. The form itself is then a blocker.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.check.calls import Convention, conventions, has_typed_turns
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.limits import request
from snake_debug.messages import Message, msg
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.pool import Pool, open_pool
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Form, Function, Program
from snake_debug.programs.running.runs import ChangesFiles, Objection, Run
from snake_debug.snake.cases.generating.trials import (
    SAMPLE_COUNT,
    Trial,
    opening_trials,
    standard_trials,
)
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Dialect

# A wrong solution is rarely far off on most samples, and a wrong way to run one is rarely near.
_NEAR_SECONDS, _NEAR_SAMPLES = 2, 2
_MOST_FUNCTIONS = 3
_TRYING_SECONDS = 0.5
_APPLE_TRIALS, _SHORT_SECONDS = 12, 50

_Answer = tuple[Trial, int | None]


def _with_count(text: str) -> str:
    return f"1\n{text}"


COUNT_FIRST = Form(_with_count)


def answers_samples(judge: SnakeJudge) -> bool:
    """Rightly or nearly, as even a wrong solution does."""
    return _are_near_samples([(trial, judge.printed(run)) for trial, run in judge.opening])


def _are_near_samples(answers: Sequence[_Answer]) -> bool:
    """One number for all of them is no answer."""
    near = {got for trial, got in answers[:SAMPLE_COUNT] if _is_near(got, trial.expected)}
    return len(near) >= _NEAR_SAMPLES


def _is_near(got: int | None, expected: int) -> bool:
    return got is not None and abs(got - expected) <= _NEAR_SECONDS


def entry_functions(program: Program) -> list[Function]:
    """Those that may hold the solution of a program that is not started in the usual way."""
    language = language_of(program)
    if not language.may_take_input(program):
        return [one for one in language.functions(program) if one.parameters][:_MOST_FUNCTIONS]
    if language.lacks_main(program):
        return language.functions(program)[:_MOST_FUNCTIONS]
    return []


def with_call(program: Program, dialect: Dialect, cancel: Flag | None) -> Program:
    """In the form of a call of one of its functions, if it needs one and the samples confirm it."""
    for function in entry_functions(program):
        with suppress(CompileError, ChangesFiles):
            if form := _confirmed_call(program, function, dialect, cancel):
                return program._replace(form=form)
    return program


def _confirmed_call(
    program: Program, function: Function, dialect: Dialect, cancel: Flag | None
) -> Form | None:
    language = language_of(program)
    if len(function.parameters) <= 1 and language.may_take_input(program):
        # Its parameter, if any, is that of a `main` by another name.
        form = Form(None, function)
        with SnakeJudge(program._replace(form=form), dialect, cancel) as judge:
            return form if answers_samples(judge) else None
    if not (ways := conventions(program, function)):
        return None
    short = (trial for trial in standard_trials(dialect) if trial.expected < _SHORT_SECONDS)
    trials = [*opening_trials(dialect), *islice(filter(_depends_on_apples, short), _APPLE_TRIALS)]
    is_guess, scores = not has_typed_turns(program), {}
    # The ways differ only in the text that the caller reads, so they share one build and worker.
    build = language.build(program._replace(form=Form(str, function)), cancel)
    with open_pool(build, cancel) as pool:
        for way in ways:
            if not _are_near_samples(_answers(pool, way, trials[:SAMPLE_COUNT])):
                continue
            answers = _answers(pool, way, trials)
            near = [trial for trial, got in answers if _is_near(got, trial.expected)]
            # A way that loses the apples is right on two samples as well.
            if not is_guess or any(map(_depends_on_apples, near)):
                scores[way] = len(near) + sum(got == trial.expected for trial, got in answers)
            if scores.get(way) == 2 * len(trials):
                break
    return Form(max(scores, key=scores.__getitem__), function) if scores else None


def _answers(pool: Pool, way: Convention, trials: Sequence[Trial]) -> list[_Answer]:
    """They end with the second run that runs away."""
    asked = [request(one._replace(text=way(one.text)), pool, _TRYING_SECONDS) for one in trials]
    runs: list[Run] = []
    while len(runs) < len(asked) and sum(run.ran_away for run in runs) < 2:
        runs += pool.run_some(asked[len(runs) :])
    printed = (run.output if run.status == "ok" else "" for run in runs)
    outputs = list(zip(trials, printed, strict=False))
    reader = AnswerReader.learnt([(output, trial.expected) for trial, output in outputs])
    return [(trial, reader.number(output)) for trial, output in outputs]


def _depends_on_apples(trial: Trial) -> bool:
    return not _is_near(answer(trial.puzzle._replace(apples=())), trial.expected)


def with_count(judge: SnakeJudge, cancel: Flag | None) -> Program | None:
    """The judge's program, if it answers the samples only when a count of tests comes first."""
    if (
        judge.program.form
        or answers_samples(judge)
        or not judge.language.may_take_input(judge.program)
    ):
        return None
    program = judge.program._replace(form=COUNT_FIRST)
    with SnakeJudge(program, judge.dialect, cancel) as counted:
        return program if answers_samples(counted) else None


def unconfirmed_form(judge: SnakeJudge) -> Message | None:
    """What a program seems to expect, where no way to run it gave the samples' answers."""
    program = judge.program
    if program.form or answers_samples(judge):
        return None
    if expected := expected_call(program):
        return expected
    has_crashed = all(run.status == "crash" for _, run in judge.opening)
    return msg("check.seems_counted") if has_crashed and _loops_over_cases(judge) else None


def _loops_over_cases(judge: SnakeJudge) -> bool:
    """Whether a count of 2 doubles its output. Merely not crashing shows nothing: a program that
    takes the count for N ends at once."""
    sample, sizes = judge.opening[0].trial, []
    for count in (1, 2):
        counted = sample._replace(text=f"{count}\n{sample.text * count}")
        run = judge.pool.fresh(judge.request(counted))
        sizes.append(len(run.output.split()) if run.status == "ok" else 0)
    return sizes[1] == 2 * sizes[0] > 0


def expected_call(program: Program) -> Message | None:
    for function in entry_functions(program):
        key = "check.seems_function" if function.parameters else "check.seems_without_main"
        return msg(key, function=function.signature)
    return None


def form_blockers(program: Program, dialect: Dialect) -> Iterator[Objection]:
    if program.form == COUNT_FIRST:
        yield Objection("test-count", None, msg("blockers.test_count"))
    elif function := program.called_function:
        way = program.form and program.form.rewrite
        if isinstance(way, Convention):
            call = way.written(function, opening_trials(dialect)[0].text)
            key = "blockers.function" if way.origin else "blockers.function_from_zero"
            yield Objection("function-form", function.line, msg(key, call=call))
        else:
            yield Objection("no-main", function.line, msg("blockers.no_main", name=function.name))


def written_call(program: Program, trial: Trial) -> str | None:
    """How the program's function is called for this input, if it is given arguments."""
    form = program.form
    if form and form.function and isinstance(form.rewrite, Convention):
        return form.rewrite.written(form.function, trial.text)
    return None
