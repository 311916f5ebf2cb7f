"""Snake's watches and conditions: the program's variables, and the judge's game beside them."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import compress, repeat

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.expressions.compiler import (
    Evaluator,
    Expression,
    ExpressionCompiler,
    Moments,
)
from snake_debug.programs.expressions.names import NO_NAMES, OWN, ProgramNames
from snake_debug.programs.expressions.operations import existing
from snake_debug.programs.expressions.reading import ExpressionError
from snake_debug.programs.trace.values import List, Value
from snake_debug.snake.game.conditions.columns import Columns
from snake_debug.snake.game.conditions.terms import NAMES, SYNONYMS, JudgeTerms, Values
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering
from snake_debug.snake.game.recording import Recording

EXAMPLES = (
    "length >= 2 and second < 7",
    "head == (2,4)",
    "(3,4) in snake",
    'direction == "S"',
    '"apple" in events',
)

_NOTES = keyed("conditions.name_{}", NAMES)
_LISTS = ("snake", "apples", "events")


class SnakeCompiler(ExpressionCompiler):
    """A bare name among `NAMES` is the judge's, with its cells in `numbering`."""

    synonyms = SYNONYMS
    reserved = tuple(NAMES)

    def __init__(
        self, text: str, names: ProgramNames = NO_NAMES, numbering: Numbering = FROM_ONE
    ) -> None:
        super().__init__(text, names)
        self._numbering = numbering
        self._terms = JudgeTerms(self.typed, names.variables)

    def problem_term(self, node: ast.expr, is_test: bool) -> Evaluator | None:
        parts = list(_parts(node))
        named = [part.id for part in parts if isinstance(part, ast.Name)]
        has_variable = any(map(self._is_own, named)) or any(map(self.names_function, parts))
        if has_variable or not named or any(map(_is_general, parts)):
            return None
        hidden = next((name for name in named if name in self.names.listed), None)
        if hidden and isinstance(node, ast.BoolOp):
            # Part by part, so that the advice below is about the part with the mistake.
            return None
        try:
            column = self._terms.test(node) if is_test else self._column(node)
        except ExpressionError as error:
            # `direction == 1` is right for a program that has a `direction` of its own.
            if hidden:
                error.message = msg("conditions.hidden_name", said=error.message, name=hidden)
            raise
        numbering = self._numbering
        return lambda moments: moments.by_tick(column(moments.problem(numbering)))

    def _is_own(self, name: str) -> bool:
        is_variable = name in self.names.variables and name not in NAMES
        return is_variable or name == OWN

    def _column(self, node: ast.expr) -> Values:
        kind, values, _ = self._terms.term(node)
        convert: Callable[[Value], Value] = List if kind in _LISTS else existing
        return lambda columns: map(convert, values(columns))


def _parts(node: ast.expr) -> Iterator[ast.expr]:
    """All under it but the names of functions."""
    called = {id(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}
    for part in ast.walk(node):
        if isinstance(part, ast.expr) and not (isinstance(part, ast.Name) and id(part) in called):
            yield part


def _is_general(node: ast.expr) -> bool:
    """Whether it is among what the language has for any value, and `JudgeTerms` lacks."""
    match node:
        case ast.Constant(float()) | ast.BinOp(op=ast.Div()):
            return True
        case ast.Call(ast.Name("sum" | "min" | "max")):
            return True
    return False


def judge_columns(recording: Recording) -> Callable[[Numbering], Columns]:
    """The `problem` of the moments at which a `SnakeCompiler`'s expression is evaluated."""
    return cache(partial(Columns, recording))


def parse_condition(text: str, numbering: Numbering = FROM_ONE) -> Expression:
    """One on the judge's game alone. Raises ExpressionError."""
    return SnakeCompiler(text, numbering=numbering).condition()


def judge_hits(condition: Expression, recording: Recording) -> list[int]:
    """The seconds at whose end a condition without variables holds, in order."""
    seconds = range(len(recording))
    truths: Iterable[Value] = condition.evaluator(
        Moments(seconds, problem=judge_columns(recording))
    )
    return list(compress(seconds, map(operator.is_, truths, repeat(True))))


def name_notes() -> list[tuple[str, Message]]:
    """Each of the judge's names with what it means."""
    return [(name, msg(key)) for name, key in _NOTES.items()]
