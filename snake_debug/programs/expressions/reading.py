"""Reads an expression as learners type it, in any of their languages, into one syntax tree."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from snake_debug.messages import Message, UserError, msg

MAX_LENGTH = 200
MAX_DEPTH = 20

_TOKENS = re.compile(
    r"""(?P<text>'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|(?P<number>[0-9][0-9a-zA-Z_.]*)"""
    r"|(?P<word>[\w$]+)|&&|\|\||->|[=!<>]=+|=[<>]|."
)
_OPERATOR_WORDS = ("and", "or", "not", "in", "is")
_CONSTANTS = {"true": "True", "false": "False", "True": "True", "False": "False"}
_CONSTANTS |= dict.fromkeys(("None", "null", "NULL", "nullptr"), "None")
# `!` binds as tightly as `~`, and more so than `not`: `!a == b` is `(!a) == b`.
_SIGNS = {"&&": " and ", "||": " or ", "!": "~", "->": ".", "===": "==", "!==": "!="}
_MEANT = {"=": "==", "=>": ">=", "=<": "<=", "~": "!"}

_SIZE_METHODS = ("size", "length")
_EMPTY_METHODS = ("empty", "isEmpty")
_ITEM_METHODS = ("get", "at", "charAt")
_SEARCH_METHODS = ("contains", "containsKey", "has", "includes")
# `peek` and `top` are left out, since the end that they mean depends on the container's class.
_END_METHODS = {"front": 0, "getFirst": 0, "peekFirst": 0}
_END_METHODS |= {"back": -1, "getLast": -1, "peekLast": -1}


class ExpressionError(UserError):
    def __init__(self, message: Message, column: int, is_past_limit: bool = False) -> None:
        super().__init__(message)
        self.column = column
        """Where the mistake starts, in characters from 0."""
        self.is_past_limit = is_past_limit


class Typed(NamedTuple):
    """A user's text with its tree, whose `col_offset`s count that text's characters.

    The tree has one form for each meaning: `q.size()` is `len(q)`, and `!a && b` is `not a and b`.
    """

    text: str
    tree: ast.expr

    def error(self, node: ast.expr, key: str, /, **values: object) -> ExpressionError:
        text = self.text[node.col_offset : node.end_col_offset]
        return ExpressionError(msg(key, text=text, **values), node.col_offset)

    def unknown_name(
        self, node: ast.expr, name: str, known: Collection[str], synonyms: Mapping[str, str] = {}
    ) -> ExpressionError:
        by_lower = {one.lower(): one for one in sorted(known)}
        close = [by_lower[one] for one in get_close_matches(name.lower(), by_lower, 1)]
        if meant := synonyms.get(name.lower()) or next(iter(close), None):
            return self.error(node, "conditions.misspelt_name", name=meant)
        return self.error(node, "conditions.unknown_name")


def read_expression(text: str) -> Typed:
    """Raises ExpressionError. Nothing is evaluated: `ast.parse` only finds the structure."""
    if len(text) > MAX_LENGTH:
        raise ExpressionError(msg("conditions.too_long", most=MAX_LENGTH), MAX_LENGTH, True)
    text = re.sub(r"\s", " ", text)
    if not text.strip():
        raise ExpressionError(msg("conditions.empty"), 0)
    names: list[str] = []
    pieces = list(_respelt(text, names))
    source = "".join(piece for piece, _ in pieces)
    starts = [span[0] for piece, span in pieces for _ in piece]
    stops = [span[1] for piece, span in pieces for _ in piece]
    tree = _parsed(source, [*starts, len(text.rstrip())])
    for node in ast.walk(tree):
        if isinstance(node, ast.expr):
            node.col_offset = starts[node.col_offset]
            node.end_col_offset = stops[(node.end_col_offset or 1) - 1]
        if isinstance(node, ast.Name):
            node.id = names[int(node.id[1:])]
        elif isinstance(node, ast.Attribute):
            node.attr = names[int(node.attr[1:])]
    _check_depth(tree, 0)
    return Typed(text, _Respeller().visit(tree))


def whole_number(node: ast.expr) -> int | None:
    """Of a node that is one as it stands, such as `3` or `-1`."""
    match node:
        case ast.Constant(int(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
    return None


def _respelt(text: str, names: list[str]) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each token in ASCII that `ast` reads, with its place in `text`.

    A name becomes `_0`, `_1` and so on, its index in `names`: a program may well have a variable
    called `from` or `$`.
    """
    depth, previous = 0, ""
    for token in _TOKENS.finditer(text):
        piece, column = token[0], token.start()
        depth += (piece in "([{") - (piece in ")]}")
        if depth > MAX_DEPTH:
            raise ExpressionError(msg("conditions.too_deep", most=MAX_DEPTH), column, True)
        if meant := _MEANT.get(piece):
            raise ExpressionError(msg("conditions.wrong_sign", text=piece, meant=meant), column)
        is_foreign = not (piece.isascii() or token["text"] or token["word"])
        is_glued = token["word"] and token.start() and text[column - 1].isdigit()
        if is_foreign or is_glued or piece == "#" or not piece.isprintable():
            raise ExpressionError(msg("conditions.syntax"), column)
        if token["word"] and previous != "." and piece in (*_OPERATOR_WORDS, *_CONSTANTS):
            piece = _CONSTANTS.get(piece, piece)
        elif token["word"]:
            names.append(piece)
            piece = f"_{len(names) - 1}"
        elif token["text"]:
            piece = piece.encode("ascii", "backslashreplace").decode()
        elif token["number"] and not re.fullmatch(r"[0-9]+\.?[0-9]*(e[0-9]+)?|0x\w+", piece):
            raise ExpressionError(msg("conditions.syntax"), column)
        else:
            piece = _SIGNS.get(piece, piece)
        if previous or piece != " ":
            yield (piece if previous else piece.lstrip()), token.span()
        if piece != " ":
            previous = piece


def _parsed(source: str, columns: list[int]) -> ast.expr:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source.rstrip(), mode="eval").body
    except SyntaxError as error:
        # The parser gives no offset where the text merely stops too soon.
        at = error.offset - 1 if error.offset else len(source)
        key = "conditions.syntax"
        if at >= len(source.rstrip()):
            at, key = len(source), "conditions.unfinished"
        if "never closed" in error.msg or "unterminated" in error.msg:
            key = "conditions.unclosed"
        raise ExpressionError(msg(key), columns[at]) from None


def _check_depth(node: ast.expr, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ExpressionError(msg("conditions.too_deep", most=MAX_DEPTH), node.col_offset, True)
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            _check_depth(child, depth + 1)


class _Respeller(ast.NodeTransformer):
    """Gives the libraries' many spellings of a length, an item or a search one form each."""

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Invert):
            node.op = ast.Not()
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)

        def size_of(whole: ast.expr) -> ast.expr:
            return ast.Call(ast.Name("len"), [whole], [])

        found: ast.expr
        match node.func, node.args:
            case ast.Attribute(ast.Name("Math"), name), arguments:
                found = ast.Call(ast.Name(name), arguments, node.keywords)
            case ast.Attribute(whole, name), [] if name in _SIZE_METHODS:
                found = size_of(whole)
            case ast.Attribute(whole, name), [] if name in _EMPTY_METHODS:
                found = ast.Compare(size_of(whole), [ast.Eq()], [ast.Constant(0)])
            case ast.Attribute(whole, name), [] if name in _END_METHODS:
                found = ast.Subscript(whole, ast.Constant(_END_METHODS[name]))
            case ast.Attribute(whole, name), [index] if name in _ITEM_METHODS:
                found = ast.Subscript(whole, index)
            case ast.Attribute(whole, name), [item] if name in _SEARCH_METHODS:
                found = ast.Compare(item, [ast.In()], [whole])
            case _:
                return node
        return ast.fix_missing_locations(ast.copy_location(found, node))
