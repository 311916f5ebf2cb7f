"""Checks the parts of an expression that are about the judge's game alone.

Their kinds are known beforehand, so a mistake such as `head == 3` is refused, and they are computed
for a whole game at a time.
"""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Collection, Iterable
from functools import reduce
from itertools import count, pairwise, repeat
from math import nan
from typing import Any, Literal, NamedTuple, get_args

from snake_debug.messages import Message, keyed, msg
from snake_debug.programs.expressions.operations import SIZE_FIELDS
from snake_debug.programs.expressions.reading import Typed, whole_number
from snake_debug.snake.game.conditions.columns import Columns
from snake_debug.snake.game.puzzle import DIRECTIONS
from snake_debug.snake.game.state import End, Event

TermKind = Literal[
    "test", "number", "cell", "direction", "end", "text", "none", "snake", "apples", "events"
]
Values = Callable[[Columns], Iterable[Any]]

NAMES: dict[str, TermKind] = {
    "second": "number",
    "length": "number",
    "head": "cell",
    "tail": "cell",
    "row": "number",
    "col": "number",
    "direction": "direction",
    "snake": "snake",
    "apples": "apples",
    "eaten": "number",
    "events": "events",
    "end": "end",
    "freed": "cell",
    "hit": "cell",
    "n": "number",
}
_WORDS: dict[TermKind, tuple[str, ...]] = {
    "direction": DIRECTIONS,
    "end": get_args(End),
    "events": get_args(Event),
}
_SIZES: dict[TermKind, Values] = {
    "snake": lambda columns: columns.length,
    "apples": lambda columns: columns.apple_count,
    "events": lambda columns: map(len, columns.events),
}
_KIND_KEYS = keyed("conditions.kind_{}", (k for k in get_args(TermKind) if k not in _SIZES))
_OFTEN_NONE = ("end", "freed", "hit")
# What solutions call these things.
SYNONYMS = {"time": "second", "t": "second", "sec": "second", "tick": "second", "len": "length"}
SYNONYMS |= {"d": "direction", "dir": "direction", "r": "row", "c": "col", "body": "snake"}
SYNONYMS |= {"시간": "second", "초": "second", "길이": "length", "머리": "head", "꼬리": "tail"}
SYNONYMS |= {"방향": "direction", "뱀": "snake", "사과": "apples", "apple": "apples"}

# A number that does not exist, as after a division by zero, is NaN: no comparison but != holds.
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda left, right: left // right if right else nan,
    ast.Mod: lambda left, right: left % right if right else nan,
}
_ORDERINGS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Term(NamedTuple):
    kind: TermKind
    values: Values
    """One for each second. A constant repeats for ever."""
    node: ast.expr


def _mapped(function: Callable[..., Any], *arguments: Values) -> Values:
    return lambda columns: map(function, *(argument(columns) for argument in arguments))


def _constant(value: object) -> Values:
    return lambda _: repeat(value)


def _joined(function: Callable[[Any, Any], Any], tests: Iterable[Values]) -> Values:
    return reduce(lambda left, right: _mapped(function, left, right), tests)


def _coordinate(cells: Values, index: int) -> Values:
    return lambda columns: (cell[index] if cell else nan for cell in cells(columns))


class JudgeTerms:
    """Gives each node a kind, and a function that computes it for every second.

    `test` and `term` raise ExpressionError for a node that the language lacks, and for kinds that
    do not fit. `variables` are the program's, among which a misspelt name is looked for too.
    """

    def __init__(self, typed: Typed, variables: Collection[str]) -> None:
        self._typed, self._variables = typed, variables
        self._error = typed.error

    def test(self, node: ast.expr) -> Values:
        term = self.term(node)
        if term.kind == "test":
            return term.values
        if term.kind in ("apples", "events"):
            return _mapped(bool, _SIZES[term.kind])
        if isinstance(node, ast.Name) and node.id in _OFTEN_NONE:
            return _mapped(bool, term.values)
        raise self._error(node, "conditions.not_a_test", kind=_kind_name(term.kind))

    def term(self, node: ast.expr) -> Term:
        return Term(*self._meaning(node), node)

    def _meaning(self, node: ast.expr) -> tuple[TermKind, Values]:
        if (number := whole_number(node)) is not None:
            return "number", _constant(number)
        match node:
            case ast.Constant(bool(value)):
                return "test", _constant(value)
            case ast.Constant(str(value)):
                return "text", _constant(value)
            case ast.Constant(None):
                return "none", _constant(None)
            case ast.Name():
                return self._name(node)
            case ast.Tuple([row, col]) | ast.List([row, col]):
                cell = whole_number(row), whole_number(col)
                if None not in cell:
                    return "cell", _constant(cell)
                rows, cols = self._number(row), self._number(col)
                return "cell", lambda columns: zip(rows(columns), cols(columns), strict=False)
            case ast.Tuple() | ast.List():
                raise self._error(node, "conditions.not_a_cell")
            case ast.BoolOp(join, parts):
                function = operator.and_ if isinstance(join, ast.And) else operator.or_
                return "test", _joined(function, [self.test(part) for part in parts])
            case ast.UnaryOp(ast.Not(), operand):
                return "test", _mapped(operator.not_, self.test(operand))
            case ast.UnaryOp(ast.USub(), operand):
                return "number", _mapped(operator.neg, self._number(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                operands = self._number(left), self._number(right)
                return "number", _mapped(_ARITHMETIC[type(sign)], *operands)
            case ast.Compare(first, signs, others):
                links = zip(signs, pairwise([first, *others]), strict=True)
                tests = [self._comparison(sign, *sides) for sign, sides in links]
                return "test", _joined(operator.and_, tests)
            case ast.Subscript(whole, index):
                return self._item(self.term(whole), index)
            case ast.Call(ast.Name("abs"), [argument], []):
                return "number", _mapped(abs, self._number(argument))
            case ast.Call(ast.Name("len"), [argument], []):
                return "number", self._size(argument)
            case ast.Attribute(whole, name) if name in SIZE_FIELDS:
                return "number", self._size(whole)
        raise self._error(node, "conditions.unsupported")

    def _name(self, node: ast.Name) -> tuple[TermKind, Values]:
        name = node.id
        if name in ("row", "col"):
            return "number", lambda columns: columns.coordinate(is_column=name == "col")
        if name == "second":
            # It goes on counting where a program plays on after the judge's game.
            return "number", lambda _: count()
        if name in NAMES:
            return NAMES[name], operator.attrgetter(name)
        raise self._typed.unknown_name(node, name, [*NAMES, *self._variables], SYNONYMS)

    def _size(self, node: ast.expr) -> Values:
        term = self.term(node)
        if term.kind not in _SIZES:
            raise self._error(node, "conditions.not_a_list")
        return _SIZES[term.kind]

    def _number(self, node: ast.expr) -> Values:
        term = self.term(node)
        if term.kind != "number":
            raise self._error(node, "conditions.not_a_number", kind=_kind_name(term.kind))
        return term.values

    def _item(self, whole: Term, index_node: ast.expr) -> tuple[TermKind, Values]:
        index = whole_number(index_node)
        if whole.kind == "snake" and index is not None:
            return "cell", lambda columns: columns.snake_part(index)
        if whole.kind == "cell" and index is not None and -2 <= index < 2:
            return "number", _coordinate(whole.values, index)
        raise self._error(index_node, "conditions.bad_index")

    def _comparison(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> Values:
        if type(sign) in _ORDERINGS:
            sides = self._number(left), self._number(right)
            return _mapped(_ORDERINGS[type(sign)], *sides)
        if isinstance(sign, ast.In | ast.NotIn):
            holds = self._membership(left, right)
        else:
            holds = self._equality(left, right)
        negated = isinstance(sign, ast.NotIn | ast.NotEq | ast.IsNot)
        return _mapped(operator.not_, holds) if negated else holds

    def _equality(self, left_node: ast.expr, right_node: ast.expr) -> Values:
        for one, other in ((left_node, right_node), (right_node, left_node)):
            match one, other:
                case ast.Name("end"), ast.Constant(None):
                    pass
                case ast.Name("direction" | "end" as name), _:
                    self._check_word(other, NAMES[name])
        left, right = self.term(left_node), self.term(right_node)
        kinds = {left.kind, right.kind}
        if listed := [term for term in (left, right) if term.kind in _SIZES]:
            raise self._error(listed[0].node, "conditions.use_in")
        alike = kinds in ({"number"}, {"cell"}, {"cell", "none"})
        if not (alike or kinds & {"direction", "end"}):
            names = {"left": _kind_name(left.kind), "right": _kind_name(right.kind)}
            raise self._error(right_node, "conditions.unlike", **names)
        return _mapped(operator.eq, left.values, right.values)

    def _membership(self, item_node: ast.expr, group_node: ast.expr) -> Values:
        if isinstance(group_node, ast.Tuple | ast.List | ast.Set) and group_node.elts:
            tests = [self._equality(item_node, choice) for choice in group_node.elts]
            return _joined(operator.or_, tests)
        group = self.term(group_node)
        if group.kind not in _SIZES:
            raise self._error(group_node, "conditions.not_a_list")
        if group.kind == "events":
            word = self._check_word(item_node, "events")
            return _mapped(operator.contains, group.values, _constant(word))
        item = self.term(item_node)
        if item.kind != "cell":
            raise self._error(item_node, "conditions.not_a_cell")
        find = Columns.in_snake if group.kind == "snake" else Columns.in_apples
        return lambda columns: find(columns, item.values(columns))

    def _check_word(self, node: ast.expr, kind: TermKind) -> str:
        words = _WORDS[kind]
        match node:
            case ast.Constant(str(word)) if word in words:
                return word
            case ast.Name(word) if word in words:
                raise self._error(node, "conditions.needs_quotes")
        raise self._error(
            node, "conditions.unknown_word", words=", ".join(f'"{word}"' for word in words)
        )


def _kind_name(kind: TermKind) -> Message:
    return msg(_KIND_KEYS.get(kind, "conditions.kind_list"))
