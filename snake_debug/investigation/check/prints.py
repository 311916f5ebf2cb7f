"""Finds which line printed what, by running a copy in which each print is marked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader, clean_number, is_noisy
from snake_debug.investigation.check.runner import Runner
from snake_debug.messages import Message, msg
from snake_debug.programs.languages.sources import MARK
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.runs import Problem
from snake_debug.snake.cases.generating.trials import Trial, simplicity

_EXAMPLES, _EXAMPLES_WITHOUT_WORKER = 100, 3
_SHOWN = 40


class LocatedPrints(NamedTuple):
    extra: tuple[Problem, ...] = ()
    """A blocker for each line that prints more than the answer."""
    repeated: Mapping[Trial, Message] = {}
    """The inputs on which the answer's own print gives several answers, the simplest first."""


def noisy_trials(runner: Runner) -> list[Trial]:
    """Those on which the program printed an answer and more."""
    return [
        trial
        for trial, run in runner.results()
        if is_noisy(run.output) and runner.grader.number(run) is not None
    ]


def located_prints(runner: Runner, cancel: Flag | None) -> LocatedPrints:
    if not (runner.language.prints and (trials := noisy_trials(runner))):
        return LocatedPrints()
    copy = runner.language.with_marked_prints(runner.program)
    try:
        with Runner(copy, runner.dialect, cancel) as marked:
            del trials[_EXAMPLES if marked.pool.has_worker else _EXAMPLES_WITHOUT_WORKER :]
            runs = marked.run(trials)
    except CompileError:
        return LocatedPrints()
    extra: dict[int, str] = {}
    repeated, answer_lines = {}, set[int]()
    for trial, run in sorted(zip(trials, runs, strict=True), key=lambda pair: simplicity(pair[0])):
        pieces, answering = _pieces(run.output, runner.grader.reader, extra)
        if answers := _answers(pieces, answering, runner):
            numbers = [number for printed in answers.values() for number in printed]
            shown = ", ".join(map(str, numbers[:5])) + ", ..." * (len(numbers) > 5)
            repeated[trial] = msg("check.several_answers", line=answering, numbers=shown)
            answer_lines |= answers.keys()
    blockers = (
        Problem("extra-output", line, msg("blockers.extra_output_line", text=text))
        for line, text in sorted(extra.items())
        if line not in answer_lines
    )
    return LocatedPrints(tuple(blockers), repeated)


def _pieces(
    output: str, reader: AnswerReader, extra: dict[int, str]
) -> tuple[list[tuple[int, str]], int]:
    """Each print's line and text, and the line that printed the answer. Adds to `extra`."""
    _, *parts = MARK.split(output.replace("\n...\n", "\n\x010\x02"))
    pieces, answering = list(zip(map(int, parts[::2]), parts[1::2], strict=True)), 0
    start, end = reader.span("".join(parts[1::2])) or (0, 0)
    for line, text in pieces:
        answering = line if 0 <= start < min(end, len(text)) else answering
        rest = (text[: max(start, 0)] + text[max(end, 0) :]).strip()
        start, end = start - len(text), end - len(text)
        if line and rest:
            extra.setdefault(line, rest.splitlines()[0][:_SHOWN])
    return pieces, answering


def _answers(pieces: list[tuple[int, str]], answering: int, runner: Runner) -> dict[int, list[int]]:
    """The numbers that the answer's print and its copies gave, by line, if they are several."""
    by_line: dict[int, list[int]] = defaultdict(list)
    code = runner.program.line(answering).strip()
    for line, text in pieces:
        number = clean_number(text)
        if line and number is not None and runner.program.line(line).strip() == code:
            by_line[line].append(number)
    numbers = [number for printed in by_line.values() for number in printed]
    # A debug print of the clock in each second reads like the answer's, but counts up from 0 or 1.
    is_clock = any(printed[0] <= 1 for line, printed in by_line.items() if line != answering)
    is_several = len(by_line.get(answering, ())) > 1 or (len(set(numbers)) > 1 and not is_clock)
    return by_line if answering and is_several else {}
