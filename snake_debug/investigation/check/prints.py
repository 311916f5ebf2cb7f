"""Finds which line printed what, by running a copy in which each print is marked.

A trace knows that too, but needs a process for each input, and a print in a rare branch shows only
among many. The marked copy runs a hundred inputs in a worker, which is up to thirty times faster.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from snake_debug.investigation.check.answers import AnswerReader, clean_number, is_noisy
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.messages import Message, msg
from snake_debug.programs.languages.sources import MARK
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Objection
from snake_debug.snake.cases.generating.trials import Trial, simplicity

_EXAMPLES, _EXAMPLES_WITHOUT_WORKER = 100, 3
_SHOWN = 40
_LISTED = 5


class _Piece(NamedTuple):
    """What one run of one print wrote."""

    line: int
    text: str


class LocatedPrints(NamedTuple):
    extra: tuple[Objection, ...] = ()
    """A blocker for each line that prints more than the answer."""
    repeated: Mapping[Trial, Message] = {}
    """The inputs on which the answer's own print gives several answers, the simplest first."""


def noisy_trials(judge: SnakeJudge) -> list[Trial]:
    """Those on which the program printed an answer and more."""
    return [
        trial
        for trial, run in judge.history()
        if is_noisy(run.output) and judge.printed(run) is not None
    ]


def located_prints(judge: SnakeJudge, cancel: Flag | None) -> LocatedPrints:
    if not (judge.language.prints and (trials := noisy_trials(judge))):
        return LocatedPrints()
    copy = judge.language.with_marked_prints(judge.program)
    try:
        with SnakeJudge(copy, judge.dialect, cancel) as marked:
            del trials[_EXAMPLES if marked.pool.has_worker else _EXAMPLES_WITHOUT_WORKER :]
            runs = marked.run(trials)
    except CompileError:
        return LocatedPrints()
    extra: dict[int, str] = {}
    repeated: dict[Trial, Message] = {}
    answer_lines: set[int] = set()
    for trial, run in sorted(zip(trials, runs, strict=True), key=lambda pair: simplicity(pair[0])):
        pieces = _pieces(run.output)
        answering, rest = _without_answer(pieces, judge.reader)
        for line, text in rest:
            if line and text.strip():
                extra.setdefault(line, text.strip().splitlines()[0][:_SHOWN])
        if answers := _several_answers(pieces, answering, judge.program, trial.expected):
            numbers = [str(number) for printed in answers.values() for number in printed]
            shown = numbers if len(numbers) <= _LISTED else [*numbers[:_LISTED], "..."]
            repeated[trial] = msg("check.several_answers", line=answering, numbers=", ".join(shown))
            answer_lines |= answers.keys()
    blockers = (
        Objection("extra-output", line, msg("blockers.extra_output_line", text=text))
        for line, text in sorted(extra.items())
        if line not in answer_lines
    )
    return LocatedPrints(tuple(blockers), repeated)


def _pieces(output: str) -> list[_Piece]:
    """What follows the cut in a long output has no known line, and gets line 0."""
    _, *parts = MARK.split(output.replace("\n...\n", "\n\x010\x02"))
    return list(map(_Piece, map(int, parts[::2]), parts[1::2]))


def _without_answer(pieces: list[_Piece], reader: AnswerReader) -> tuple[int, list[_Piece]]:
    """The line that printed the answer, or 0, and the pieces with the answer cut out of them."""
    # Both count from the start of the current piece.
    start, end = reader.span("".join(piece.text for piece in pieces)) or (0, 0)
    answering, rest = 0, []
    for line, text in pieces:
        if 0 <= start < min(end, len(text)):
            answering = line
        rest.append(_Piece(line, text[: max(start, 0)] + text[max(end, 0) :]))
        start -= len(text)
        end -= len(text)
    return answering, rest


def _several_answers(
    pieces: list[_Piece], answering: int, program: Program, expected: int
) -> dict[int, list[int]]:
    """By line, the numbers from the answer's print and from lines that read the same, if several.

    `print(time)` often stands twice: once after the wall test, and once after the body test.
    """
    if not answering:
        return {}
    by_line: dict[int, list[int]] = defaultdict(list)
    code = program.line(answering).strip()
    for line, text in pieces:
        number = clean_number(text)
        if line and number is not None and program.line(line).strip() == code:
            by_line[line].append(number)
    # A line that only comes before the right answer is extra output, whatever it reads like.
    if by_line.get(answering) == [expected] and next(reversed(by_line)) == answering:
        return {}
    numbers = {number for printed in by_line.values() for number in printed}
    # A debug print of the clock in each second reads like the answer's, but counts up from 0 or 1.
    is_clock = any(printed[0] <= 1 for line, printed in by_line.items() if line != answering)
    is_several = len(by_line.get(answering, ())) > 1 or (len(numbers) > 1 and not is_clock)
    return by_line if is_several else {}
