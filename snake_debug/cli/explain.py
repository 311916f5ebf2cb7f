"""`explain`: which slips give this wrong answer."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial

from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings
from snake_debug.cli.status_line import StatusLine
from snake_debug.cli.wrapping import wrapped
from snake_debug.investigation.check.naming.explain import Candidate, Explanation, Question, explain
from snake_debug.investigation.check.naming.search import Clue, parse_printed
from snake_debug.messages import UserError, msg, tr
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.scene import pad, text_width
from snake_debug.snake.game.slips.catalogue import bare_id
from snake_debug.snake.game.slips.notes import slip_heading, slip_note, slip_titles

_PAIRS_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add = parser.add_argument
    add_answer = partial(add, type=_printed, metavar="ANSWER")
    add_answer("--got", required=True, help=tr("explain.help_got"))
    add_answer("--then", action="append", default=[], help=tr("explain.help_then"))
    add_case_option(parser)
    add("--all", action="store_true", help=tr("explain.help_all"))
    add("--json", action="store_true", help=tr("explain.help_json"))


def run(args: argparse.Namespace) -> int:
    case = load_case(args)
    print_warnings([case])
    clues = [Clue(case.puzzle, args.got)]
    explanation = _search(clues)
    for printed in args.then:
        if explanation.question is None:
            raise UserError(msg("explain.no_question", printed=_shown(printed)))
        clues.append(Clue(explanation.question.puzzle, printed))
        explanation = _search(clues)
    if args.json:
        print(json.dumps(_as_json(clues[0], explanation)))
    else:
        print("\n".join(_lines(clues[0], explanation, args.all)))
    return 0


def _printed(text: str) -> int | None:
    try:
        return parse_printed(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _search(clues: Sequence[Clue]) -> Explanation:
    def show(done: int, total: int) -> None:
        status.show(tr("explain.progress", done=done, total=total))

    with StatusLine() as status:
        return list(explain(clues, show))[-1]


def _as_json(clue: Clue, explanation: Explanation) -> dict[str, object]:
    rows = [
        (index, list(map(bare_id, slips)))
        for index, candidate in enumerate(explanation.candidates)
        for slips in (candidate.slips, *candidate.alternatives)
    ]
    asked = None
    if question := explanation.question:
        asked = {
            "input": question.puzzle.text(),
            "answer": question.answer,
            "prints": [question.prints[index] for index, _ in rows],
        }
    return {
        "answer": answer(clue.puzzle),
        "got": clue.printed,
        "explanations": [ids for _, ids in rows],
        "question": asked,
        "cut_off": list(dict.fromkeys(map(bare_id, explanation.cut_off))),
    }


def _lines(clue: Clue, explanation: Explanation, everything: bool) -> Iterator[str]:
    puzzle, got = clue.puzzle, clue.printed
    right = answer(puzzle)
    if got == right:
        yield from wrapped(tr("explain.right", answer=right))
        return
    key = "explain.verdict_nothing" if got is None else "explain.verdict"
    yield tr(key, answer=right, got=got)
    if breaches(puzzle):
        yield from wrapped(tr("explain.outside_limits"))
    singles = [candidate for candidate in explanation.candidates if len(candidate.slips) == 1]
    shown = explanation.candidates[: None if everything else len(singles) + _PAIRS_SHOWN]
    if singles:
        yield from ("", tr("explain.singles"))
        for candidate in singles:
            yield from _single(candidate, puzzle.dialect)
    if pairs := shown[len(singles) :]:
        yield from ("", tr("explain.pairs" if singles else "explain.only_pairs"))
        for candidate in pairs:
            yield from _pair(candidate, puzzle.dialect)
        if hidden := len(explanation.candidates) - len(shown):
            yield "  " + tr("explain.more_pairs", count=hidden)
    if not shown:
        yield from ("", *wrapped(tr("explain.none")))
    if explanation.cut_off and everything:
        titles = ", ".join(slip_heading(name, puzzle.dialect) for name in explanation.cut_off)
        yield from ("", *wrapped(tr("explain.cut_off", slips=titles)))
    if explanation.question:
        yield from _question(explanation.question, shown)
    if shown:
        yield from ("", *wrapped(tr("explain.compare", slips=",".join(shown[0].slips))))


def _single(candidate: Candidate, dialect: Dialect) -> Iterator[str]:
    for index, (name,) in enumerate((candidate.slips, *candidate.alternatives)):
        note = slip_note(name, dialect)
        heading = slip_heading(name, dialect)
        yield from wrapped(tr("explain.alternative", slips=heading) if index else heading, 2)
        yield from wrapped(str(note.look), 6)


def _pair(candidate: Candidate, dialect: Dialect) -> Iterator[str]:
    yield from wrapped(" + ".join(slip_heading(name, dialect) for name in candidate.slips), 2)
    for slips in candidate.alternatives:
        yield from wrapped(tr("explain.alternative", slips=slip_titles(slips, dialect)), 6)


def _question(question: Question, shown: Sequence[Candidate]) -> Iterator[str]:
    yield from ("", *wrapped(tr("explain.question", answer=question.answer)), "")
    # Not indented, so that it can be copied as it is.
    yield from question.puzzle.text().splitlines()
    rows = [(tr("explain.it_prints"), tr("explain.points_to"))]
    rows += [
        (_shown(printed), slip_titles(candidate.slips, question.puzzle.dialect))
        for candidate, printed in zip(shown, question.prints, strict=False)
    ]
    width = max(text_width(printed) for printed, _ in rows) + 2
    yield from ("", *(f"  {pad(printed, width)}{slips}" for printed, slips in rows), "")
    yield from wrapped(tr("explain.then"))


def _shown(printed: int | None) -> str:
    return tr("explain.nothing") if printed is None else str(printed)
