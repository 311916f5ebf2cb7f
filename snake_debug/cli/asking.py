"""`--watch`, `--where` and `--break`: from the command line's texts to checked questions."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.programs.expressions.compiler import Expression, ExpressionCompiler
from snake_debug.programs.expressions.names import NO_NAMES, ProgramNames, offered_names
from snake_debug.programs.expressions.reading import MAX_LENGTH, ExpressionError, read_expression
from snake_debug.snake.game.scene import text_width

if TYPE_CHECKING:
    from snake_debug.programs.expressions.questions import Questions
    from snake_debug.programs.running.program import Program


class _PointedError(UserError):
    """A mistake with the text, a caret and the names."""

    def __init__(self, error: ExpressionError, text: str, names: Sequence[str]) -> None:
        super().__init__(error.message)
        self._before = plain(text[: error.column])
        self._after = plain(text[error.column : MAX_LENGTH + 1])
        self._names = names

    def __str__(self) -> str:
        caret = " " * text_width(self._before) + "^"
        names = [tr("conditions.names", names=", ".join(self._names))] if self._names else []
        return "\n".join(
            [str(self.message), f"  {self._before}{self._after}", f"  {caret}", *names]
        )


def compiled(
    text: str,
    compiler: type[ExpressionCompiler],
    kind: Callable[[ExpressionCompiler], Expression] = ExpressionCompiler.condition,
    names: ProgramNames = NO_NAMES,
) -> Expression:
    try:
        return kind(compiler(text, names))
    except ExpressionError as error:
        own = offered_names(names.listed, compiler.reserved)
        raise _PointedError(error, text, [*compiler.reserved, *own]) from None


def questions_of(
    args: argparse.Namespace, compiler: type[ExpressionCompiler], program: Program | None, text: str
) -> Questions:
    """Of `args.watch` and `args.condition`. A short run on the input `text` gives the names."""
    from snake_debug.programs.expressions.questions import MOST_WATCHES, Questions

    watches = list(dict.fromkeys(args.watch))
    if len(watches) > MOST_WATCHES:
        raise UserError(msg("asking.too_many", most=MOST_WATCHES))
    if watches and program is None:
        raise UserError(msg("asking.needs_program"))

    def questions(names: ProgramNames) -> Questions:
        watched = [compiled(one, compiler, ExpressionCompiler.watch, names) for one in watches]
        if args.condition is None:
            return Questions(tuple(watched))
        return Questions(tuple(watched), compiled(args.condition, compiler, names=names))

    if program is None:
        return questions(NO_NAMES)
    for typed in filter(None, (*watches, args.condition)):
        _refuse_past_limits(typed)
    with suppress(_PointedError):
        return questions(NO_NAMES)
    from snake_debug.investigation.diagnosis.names import traced_names

    return questions(traced_names(program, text))


def _refuse_past_limits(text: str) -> None:
    """At once. Any other mistake waits for the program's names."""
    try:
        read_expression(text)
    except ExpressionError as error:
        if error.is_past_limit:
            raise _PointedError(error, text, ()) from None
