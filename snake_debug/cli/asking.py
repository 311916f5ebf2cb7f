"""`--watch`, `--where` and `--break`: from the command line's texts to checked questions."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.programs.expressions.compiler import Expression, ExpressionCompiler
from snake_debug.programs.expressions.names import (
    NO_NAMES,
    ProgramNames,
    guessed_names,
    offered_names,
    program_names,
)
from snake_debug.programs.expressions.questions import MOST_WATCHES, Questions
from snake_debug.programs.expressions.reading import MAX_LENGTH, ExpressionError, read_expression
from snake_debug.snake.game.scene import text_width

if TYPE_CHECKING:
    from snake_debug.programs.running.program import Program
    from snake_debug.programs.trace.format import Trace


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


class TypedQuestions:
    """`args.watch` and `args.condition`. Making one refuses at once whatever is past a limit.

    A mistake is shown with the program's names, which take a short run on the input `text`.
    """

    def __init__(
        self,
        args: argparse.Namespace,
        compiler: type[ExpressionCompiler],
        program: Program | None,
        text: str,
    ) -> None:
        self._watches, self._condition = list(dict.fromkeys(args.watch)), args.condition
        self._compiler, self._program, self._text = compiler, program, text
        if len(self._watches) > MOST_WATCHES:
            raise UserError(msg("asking.too_many", most=MOST_WATCHES))
        if self._watches and program is None:
            raise UserError(msg("asking.needs_program"))
        for typed in filter(None, (*self._watches, self._condition)) if program else ():
            _refuse_past_limits(typed)

    def checked(self) -> Questions:
        """Runs the program, unless they need none of its variables."""
        from snake_debug.programs.languages import language_of

        if self._program is None or not (self._watches or language_of(self._program).can_trace):
            return self._with_names(NO_NAMES)
        with suppress(_PointedError):
            return self._with_names(NO_NAMES)
        from snake_debug.investigation.diagnosis.names import traced_names

        return self._with_names(traced_names(self._program, self._text))

    def check_spelling(self) -> None:
        """Before long work that ends in a trace. It runs the program only to word a mistake."""
        assert self._program
        try:
            self._with_names(guessed_names(self._program))
        except _PointedError:
            self.checked()

    @property
    def is_empty(self) -> bool:
        return not self._watches and self._condition is None

    def on(self, trace: Trace) -> Questions:
        """With the names of a recording that is there already."""
        assert self._program
        with suppress(_PointedError):
            return self._with_names(program_names(self._program, trace))
        return self.checked()

    def _with_names(self, names: ProgramNames) -> Questions:
        compiler = self._compiler
        watches = (
            compiled(one, compiler, ExpressionCompiler.watch, names) for one in self._watches
        )
        if self._condition is None:
            return Questions(tuple(watches))
        return Questions(tuple(watches), compiled(self._condition, compiler, names=names))


def _refuse_past_limits(text: str) -> None:
    """At once. Any other mistake waits for the program's names."""
    try:
        read_expression(text)
    except ExpressionError as error:
        if error.is_past_limit:
            raise _PointedError(error, text, ()) from None
