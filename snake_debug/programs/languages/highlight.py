"""A program's source as rows of (text, role), for the app and the page."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from snake_debug.messages import plain
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.program import Program

_ROLES = (
    (Token.Comment, "quiet"),
    (Token.Keyword, "code-keyword"),
    (Token.Operator.Word, "code-keyword"),
    (Token.String, "code-string"),
    (Token.Number, "code-number"),
    (Token.Name.Builtin, "code-name"),
    (Token.Name.Function, "code-name"),
    (Token.Name.Class, "code-name"),
)


@lru_cache(maxsize=4)
def highlighted(program: Program, tight: bool) -> list[tuple[tuple[str, str], ...]]:
    """A row for each line. `tight` halves the indentation, for a narrow pane."""
    shown = [plain(line.expandtabs(4).rstrip()) for line in program.lines]
    while len(shown) > 1 and not shown[-1]:
        shown.pop()
    if tight:
        shown = [_with_half_the_indent(line) for line in shown]
    rows: list[list[tuple[str, str]]] = [[]]
    lexer = get_lexer_by_name(language_of(program).lexer)
    for _, token, text in lexer.get_tokens_unprocessed("\n".join(shown)):
        role = next((role for kind, role in _ROLES if is_token_subtype(token, kind)), "")
        first, *others = text.split("\n")
        rows[-1].append((first, role))
        rows += ([(other, role)] for other in others)
    return list(map(_merged, rows))


def _with_half_the_indent(line: str) -> str:
    indent = len(line) - len(line.lstrip(" "))
    return line[indent // 2 :]


def _merged(row: list[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Neighbours of one role become one piece."""
    runs = groupby(row, itemgetter(1))
    return tuple(("".join(text for text, _ in run), role) for role, run in runs)
