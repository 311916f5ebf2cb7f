"""Conditions: boolean expressions that pick out seconds of a game."""

from __future__ import annotations

import ast
import re
import warnings
from itertools import compress
from typing import NamedTuple

from snake_debug.messages import Message, UserError, keyed, msg, plain, tr
from snake_debug.snake.game.conditions.columns import Columns
from snake_debug.snake.game.conditions.terms import (
    MAX_DEPTH,
    NAMES,
    ConditionError,
    TermCompiler,
    Values,
)
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import text_width

MAX_LENGTH = 200
EXAMPLES = (
    "length >= 2 and second < 7",
    "head == (2,4)",
    "(3,4) in snake",
    'direction == "S"',
    '"apple" in events',
)

_NOTES = keyed("conditions.name_{}", NAMES)

# Habits from other languages, and the commonest typing mistake.
_MEANT = {"&&": "and", "||": "or", "!": "not", "=>": ">=", "=<": "<=", "===": "==", "=": "=="}
_SIGNS = re.compile(r"""'[^']*'|"[^"]*"|&&|\|\||[=!<>]+""")


class Condition(NamedTuple):
    """A checked expression, from `parse_condition`. It fits any recording, and never raises."""

    text: str
    numbering: Numbering
    test: Values

    def seconds(self, recording: Recording) -> list[int]:
        """The seconds at whose end the condition holds, in order."""
        columns = Columns(recording, self.numbering)
        return list(compress(columns.second, self.test(columns)))


def parse_condition(text: str, numbering: Numbering = FROM_ONE) -> Condition:
    """Raises ConditionError."""
    if len(text) > MAX_LENGTH:
        raise ConditionError(msg("conditions.too_long", most=MAX_LENGTH), MAX_LENGTH)
    spaced = re.sub(r"\s", " ", text)
    source = spaced.strip()
    indent = spaced.index(source)
    return Condition(source, numbering, TermCompiler(source, indent).test(_tree(source, indent)))


def parse_condition_option(text: str) -> Condition:
    """For the command line, where a mistake comes with the text, a caret and the names."""
    try:
        return parse_condition(text)
    except ConditionError as error:
        raise _PointedError(error, text) from None


def name_notes() -> list[tuple[str, Message]]:
    """Each name with what it means."""
    return [(name, msg(key)) for name, key in _NOTES.items()]


class _PointedError(UserError):
    def __init__(self, error: ConditionError, text: str) -> None:
        super().__init__(error.message)
        self._before = plain(text[: error.column])
        self._after = plain(text[error.column : MAX_LENGTH + 1])

    def __str__(self) -> str:
        caret = " " * text_width(self._before) + "^"
        names = tr("conditions.names", names=", ".join(NAMES))
        return f"{self.message}\n  {self._before}{self._after}\n  {caret}\n{names}"


def _tree(source: str, indent: int) -> ast.expr:
    if not source:
        raise ConditionError(msg("conditions.empty", example=EXAMPLES[0]), 0)
    for column, char in enumerate(source, indent):
        if not char.isprintable():
            raise ConditionError(msg("conditions.syntax"), column)
    for sign in _SIGNS.finditer(source):
        if meant := _MEANT.get(sign[0]):
            message = msg("conditions.wrong_sign", text=sign[0], meant=meant)
            raise ConditionError(message, indent + sign.start())
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source, mode="eval").body
    except SyntaxError as error:
        # The parser gives no offset where the text merely stops too soon.
        column = min(error.offset - 1, len(source)) if error.offset else len(source)
        key = "conditions.unfinished" if column == len(source) else "conditions.syntax"
        if "never closed" in error.msg or "unterminated" in error.msg:
            key = "conditions.unclosed"
        raise ConditionError(msg(key), indent + column) from None
    except (MemoryError, RecursionError):
        raise ConditionError(msg("conditions.too_deep", most=MAX_DEPTH), indent) from None
