"""Prints what `diff` found, with the answers to `--watch` and `--where` after it."""

from __future__ import annotations

import argparse
import gc
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from snake_debug.cli.report_output import print_report
from snake_debug.output.text.lines import ReportLine, spaced
from snake_debug.output.text.watches import json_keeper, value_text, watch_lines, watches_json
from snake_debug.programs.expressions.answers import Answers
from snake_debug.programs.trace.values import Spelling, Value
from snake_debug.snake.game.recording import Recording

if TYPE_CHECKING:
    from snake_debug.output.page.steps import Watched

Answerer = Callable[[Callable[[Value], Any]], Answers[Any]]
"""Takes the `keep` of `Answers`."""


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A long run's values are a million objects with no cycles, which are slow to scan."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def print_json(fields: dict[str, Any], answer: Answerer | None) -> None:
    watches = []
    if answer:
        answers = answer(json_keeper())
        watches = watches_json(answers)
        for note in answers.notes:
            print(note, file=sys.stderr)
    print(json.dumps(fields | {"watches": watches}, ensure_ascii=False))


@_without_collecting()
def print_lines(
    lines: Sequence[ReportLine],
    answer: Answerer | None,
    spelling: Spelling,
    judge: Recording | None = None,
    wrong: int | None = None,
) -> None:
    table = []
    if answer:
        table = watch_lines(answer(partial(value_text, spelling=spelling)), judge, wrong)
    print_report(spaced([lines, table]))


@_without_collecting()
def watched_for_page(
    args: argparse.Namespace, answer: Answerer, spelling: Spelling
) -> Watched | None:
    """`answer` has to give every tick, whatever `--where` picks."""
    if not (args.watch and args.report):
        return None
    from snake_debug.output.page.steps import watched
    from snake_debug.output.page.writing import is_markdown

    return (
        None
        if is_markdown(args.report)
        else watched(answer(partial(value_text, spelling=spelling)))
    )
