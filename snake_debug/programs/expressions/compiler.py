"""Checks an expression's tree, and turns it into a function of the moments that it is asked at.

Only the nodes named here have a meaning. Nothing is passed to `eval`, or run in the program.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, pairwise, repeat
from typing import Any, NamedTuple

from snake_debug.programs.expressions import operations
from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.expressions.names import GLOBAL, NO_NAMES, OWN, ProgramNames, UsedName
from snake_debug.programs.expressions.operations import Operation
from snake_debug.programs.expressions.reading import Typed, read_expression, whole_number
from snake_debug.programs.trace.values import GONE, Value

_FOLDS: dict[str, Callable[[Any], Value]] = {"sum": sum, "min": min, "max": max}


class Moments(NamedTuple):
    """Where an expression is evaluated: once in each tick, or at each step of a line."""

    ticks: Sequence[int]
    """The tick of each moment, never falling."""
    variables: Mapping[UsedName, Callable[[], Iterable[Value]]] = {}
    """Each gives its value at every moment."""
    arithmetic: Arithmetic = Arithmetic()
    problem: Any = None
    """What a problem's own names are computed from."""

    def by_tick(self, column: Iterable[Value]) -> Iterable[Value]:
        """From a value for each tick to one for each moment. GONE after the column's end."""
        values = chain(column, repeat(GONE))
        if isinstance(self.ticks, range):
            return values
        return self._picked(enumerate(values))

    def _picked(self, numbered: Iterable[tuple[int, Value]]) -> Iterable[Value]:
        numbered, at, value = iter(numbered), -1, GONE
        for tick in self.ticks:
            while at < tick:
                at, value = next(numbered)
            yield value


Evaluator = Callable[[Moments], Iterable[Value]]
"""A value for each moment. It may go on after the last, as a constant does."""


class Expression(NamedTuple):
    """A checked watch or condition. It fits any run, and evaluating it never raises."""

    text: str
    evaluator: Evaluator
    names: tuple[UsedName, ...]
    """The program's variables in it. Without any, it needs no run."""

    def values(self, moments: Moments) -> Iterable[Value]:
        """A condition's are True, False, GONE or UNKNOWN."""
        found = zip(moments.ticks, self.evaluator(moments), strict=False)
        return (operations.settled(value) for _, value in found)


def _applied(operation: Operation, *arguments: Evaluator) -> Evaluator:
    def evaluate(moments: Moments) -> Iterable[Value]:
        columns = (argument(moments) for argument in arguments)
        return map(partial(operation, moments.arithmetic), *columns)

    return evaluate


def _constant(value: Value) -> Evaluator:
    return lambda _: repeat(value)


class ExpressionCompiler:
    """Compiles one text, in which every name is a variable of the program.

    A problem that has names of its own overrides `problem_term`. `watch` and `condition` raise
    ExpressionError, with the column of the mistake.
    """

    synonyms: Mapping[str, str] = {}
    """What to suggest for a name that does not exist."""
    reserved: Sequence[str] = ()
    """The problem's own names. The program's variable of such a name is written `my.NAME`."""

    def __init__(self, text: str, names: ProgramNames = NO_NAMES) -> None:
        self.typed: Typed = read_expression(text)
        self.names = names
        self._used: list[UsedName] = []

    def watch(self) -> Expression:
        return self._expression(self._term)

    def condition(self) -> Expression:
        return self._expression(self._test)

    def problem_term(self, node: ast.expr, is_test: bool) -> Evaluator | None:
        """For a part of the tree that is about the problem alone."""
        return None

    def _expression(self, compiled: Callable[[ast.expr], Evaluator]) -> Expression:
        evaluator = compiled(self.typed.tree)
        return Expression(self.typed.text.strip(), evaluator, tuple(self._used))

    def _test(self, node: ast.expr) -> Evaluator:
        if own := self.problem_term(node, True):
            return own
        # `d == 1 or 2` would always hold.
        is_constant = isinstance(node, ast.Constant) and not isinstance(node.value, bool)
        if is_constant or whole_number(node) is not None or isinstance(node, ast.Tuple | ast.List):
            raise self.typed.error(node, "conditions.constant_test")
        return _applied(operations.truth, self._term(node))

    def _term(self, node: ast.expr) -> Evaluator:
        if own := self.problem_term(node, False) or self._variable(node):
            return own
        match node:
            case ast.Constant(int() | float() | str() | None as value):
                return _constant(value)
            case ast.Tuple([_, *_] as items) | ast.List([_, *_] as items):
                return _applied(operations.cell, *map(self._term, items))
            case ast.Set(items):
                return _applied(operations.cell, *map(self._term, items))
            case ast.BoolOp(join, parts):
                return _applied(operations.joined(type(join) is ast.Or), *map(self._test, parts))
            case ast.UnaryOp(ast.Not(), operand):
                return _applied(operations.negation, self._test(operand))
            case ast.UnaryOp(ast.USub(), operand):
                return _applied(operations.negative, self._term(operand))
            case ast.BinOp(left, sign, right) if type(sign) in operations.ARITHMETIC:
                return _applied(operations.ARITHMETIC[type(sign)], *map(self._term, (left, right)))
            case ast.Compare(first, signs, others):
                sides = pairwise([self._term(side) for side in (first, *others)])
                tests = (
                    _applied(operations.COMPARISONS[type(sign)], *pair)
                    for sign, pair in zip(signs, sides, strict=True)
                )
                return _applied(operations.joined(False), *tests)
            case ast.Subscript(whole, index):
                return self._item(whole, index)
            case ast.Attribute(whole, name):
                return self._field(node, whole, name)
            case ast.Call(ast.Name("abs"), [argument], []):
                return _applied(operations.absolute, self._term(argument))
            case ast.Call(ast.Name("len"), [argument], []):
                return _applied(operations.size, self._term(argument))
            case ast.Call(ast.Name(name), [_, *_] as arguments, []) if name in _FOLDS:
                return self._fold(_FOLDS[name], arguments)
        raise self.typed.error(node, "conditions.unsupported")

    def _variable(self, node: ast.expr) -> Evaluator | None:
        """`x`, `my.x`, or `move.x` for that of the function `move`."""
        variables, function = self.names.variables, None
        match node:
            case ast.Name(name):
                pass
            case ast.Attribute(ast.Name(owner), name) if owner == OWN:
                pass
            case ast.Attribute(ast.Name(owner), name) if self.names_function(node):
                variables, function = (
                    self.names.by_function[owner],
                    "" if owner == GLOBAL else owner,
                )
            case _:
                return None
        if name not in variables:
            if not isinstance(node, ast.Name):
                raise self.typed.unknown_name(node, name, variables)
            raise self.typed.unknown_name(node, name, [*self.reserved, *variables], self.synonyms)
        used = UsedName(name, function)
        self._used.append(used)
        return lambda moments: moments.variables[used]()

    def names_function(self, node: ast.expr) -> bool:
        """Whether it is `move.x`, and no field of a variable or of one of the problem's names."""
        match node:
            case ast.Attribute(ast.Name(owner), name) if owner in self.names.by_function:
                if owner in self.reserved:
                    return name in self.names.by_function[owner]
                return owner == GLOBAL or owner not in self.names.variables
        return False

    def _item(self, whole: ast.expr, index: ast.expr) -> Evaluator:
        def last(rules: Arithmetic, *values: Value) -> Value:
            return operations.item(rules._replace(wraps_indices=True), *values)

        operation = last if (whole_number(index) or 0) < 0 else operations.item
        return _applied(operation, self._term(whole), self._term(index))

    def _field(self, node: ast.expr, whole: ast.expr, name: str) -> Evaluator:
        owner = self._term(whole)
        if name not in self.names.words and name not in operations.BUILT_IN_FIELDS:
            raise self.typed.error(node, "conditions.unknown_field", name=name)
        return _applied(operations.field, owner, _constant(name))

    def _fold(self, fold: Callable[[Any], Value], arguments: Sequence[ast.expr]) -> Evaluator:
        first, *others = map(self._term, arguments)
        wholes = _applied(operations.cell, first, *others) if others else first
        return lambda moments: operations.folds(moments.arithmetic, fold, wholes(moments))
