"""Puts calls to the recorder between the statements of a program's syntax tree.

Unlike a trace hook, this gives the same steps on every interpreter, knows where each pass of a
loop starts, and costs one `append` for most statements. Line numbers are untouched.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from copy import deepcopy

from .conditions import Conditions
from .statements import FUNCTIONS, Scope, facts, header
from .subscripts import Subscripts

PREFIX = "_snake_debug_"
ENTER, AGAIN = 0, 1


class Instrumenter:
    """Instruments one module. Afterwards `sites` is the `sites` of `sites.json`.

    `nodes` has each site's header and scope, by the same numbers. The calls are to the methods
    of `Recorder`, under names with `PREFIX`. A loop that `is_marked` denies gets no marks.
    """

    def __init__(self, is_marked: Callable[[int], bool]) -> None:
        self.sites: list[list[object]] = [["return", 0, "", 0, [], [], [], [], 0]]
        self.nodes: list[tuple[list[ast.AST], Scope]] = [([], Scope())]
        self._is_marked = is_marked
        self._loops = 0
        self.has_handlers = False
        self.makers: set[str] = set()
        """The functions that have others defined in them."""
        self.conditions: Conditions | None = None
        self.subscripts: Subscripts | None = None

    def module(self, source: str, name: str, with_conditions: bool) -> ast.Module:
        tree = ast.parse(source, name)
        if with_conditions:
            self.conditions = Conditions(source, PREFIX + "outcome")
            self.subscripts = Subscripts(self.conditions.text, PREFIX + "hold", PREFIX + "index")
        tree.body = self._block(tree.body, Scope(), 0, None)
        return tree

    def _block(
        self, body: list[ast.stmt], scope: Scope, parent: int, again: ast.stmt | None
    ) -> list[ast.stmt]:
        """`again` is the call that starts the enclosing loop's next pass."""
        return [new for node in body for new in self._statement(node, scope, parent, again)]

    def _statement(
        self, node: ast.stmt, scope: Scope, parent: int, again: ast.stmt | None
    ) -> list[ast.stmt]:
        if _is_silent(node):
            return [node]
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            self._definition(node, scope, parent)
            return [node]
        if isinstance(node, (ast.While, ast.For)):
            return self._loop(node, scope, parent, again)
        steps = []
        is_try = hasattr(node, "handlers")
        if not is_try:
            site = self._site(node, scope, parent)
            steps.append(_hook(node, "step", site))
            parent = site if isinstance(node, ast.If) else parent
        for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            entering = []
            if isinstance(part, ast.ExceptHandler):
                self.has_handlers = True
                entering.append(_hook(part, "caught", self._site(part, scope, parent)))
            for field in ("body", "orelse", "finalbody"):
                if block := getattr(part, field, None):
                    setattr(part, field, entering + self._block(block, scope, parent, again))
        if isinstance(node, ast.Continue) and again:
            steps.append(again)
        return [*steps, node]

    def _loop(
        self, node: ast.While | ast.For, scope: Scope, parent: int, outer_again: ast.stmt | None
    ) -> list[ast.stmt]:
        self._loops += 1
        loop = self._loops
        site = self._site(node, scope, parent, loop)
        marked = self._is_marked(loop) and not scope.is_generator
        again = _hook(node, "mark", site, loop, AGAIN) if marked else _hook(node, "lap", site)
        node.body = [*self._block(node.body, scope, site, again), again]
        node.orelse = self._block(node.orelse, scope, parent, outer_again)
        if not marked:
            return [again, node]
        return [_hook(node, "mark", site, loop, ENTER), _finally([node], "leave", loop)]

    def _definition(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, outer: Scope, parent: int
    ) -> None:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, (*FUNCTIONS, ast.ClassDef)):
                    self._definition(member, outer, parent)
            return
        scope = Scope(node, outer)
        if outer.name:
            self.makers.add(outer.name)
        loop = 0
        if scope.is_recursive:
            self._loops += 1
            loop = self._loops
        site = self._site(node, scope, parent, loop)
        body = self._block(node.body, scope, site, None)
        if scope.is_generator:
            # It is suspended and resumed without a call, so its steps count as its caller's.
            node.body = body
        else:
            loop = loop if self._is_marked(loop) else 0
            node.body = [_hook(node, "call", site, loop), _finally(body, "back", loop)]

    def _site(
        self, node: ast.stmt | ast.ExceptHandler, scope: Scope, parent: int, loop: int = 0
    ) -> int:
        kind, *uses = facts(node, scope)
        self.sites.append([kind, node.lineno, scope.name, parent, *uses, loop])
        site, parts = len(self.sites) - 1, header(node)
        is_detailed = not scope.is_generator
        if self.conditions and self.subscripts and is_detailed and isinstance(node, ast.stmt):
            # Operands are read from the statement as it was written. Copying takes several frames
            # for each level, so a very long expression goes without the hooks of its subscripts.
            try:
                parts = deepcopy(parts)
            except RecursionError:
                self.conditions.wrap(node, site, scope)
            else:
                self.conditions.wrap(node, site, scope)
                self.subscripts.wrap(node, site)
        self.nodes.append((parts, scope))
        return site


def _is_silent(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    is_comment = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_comment or isinstance(node, (ast.Global, ast.Nonlocal))


def _hook(beside: ast.stmt | ast.ExceptHandler, name: str, *numbers: int) -> ast.stmt:
    call = ast.Call(ast.Name(PREFIX + name, ast.Load()), [ast.Constant(n) for n in numbers], [])
    line = beside.lineno
    statement = ast.Expr(call, lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return ast.fix_missing_locations(statement)


def _finally(body: list[ast.stmt], name: str, number: int) -> ast.stmt:
    return ast.copy_location(ast.Try(body, [], [], [_hook(body[0], name, number)]), body[0])
