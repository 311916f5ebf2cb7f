"""Puts a language's probes into a source without moving a line, and describes its sites."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from snake_debug.programs.syntax.accesses import AccessReader, assigned, is_constant
from snake_debug.programs.syntax.closures import Closures
from snake_debug.programs.syntax.grammar import Grammar, ParseError, SyntaxNode
from snake_debug.programs.syntax.nodes import EQUALS, LOOPS, ORDERS
from snake_debug.programs.syntax.probes import NOTHING, Around, Probes
from snake_debug.programs.syntax.scopes import Binding, Scopes, given_name
from snake_debug.programs.syntax.sites import SiteTable
from snake_debug.programs.trace.record import Untraceable

_STEPS = ("break", "continue", "goto", "return", "declaration", "simple")
_STATEMENTS = (*LOOPS, *_STEPS, "block", "if", "switch", "case", "label", "compound")
_BRACES: Around = ("{", "}")


class Instrumented(NamedTuple):
    text: str
    sites: str
    """The text of `sites.json`."""
    table: SiteTable
    scopes: Scopes
    root: SyntaxNode


def instrument(
    text: str, grammar: Grammar, probes: Probes, masked: str | None = None
) -> Instrumented:
    """Raises Untraceable. For `masked`, see `Grammar.parse`."""
    try:
        root = grammar.parse(text, masked)
        probes.has_handlers = any(map(grammar.is_handler, root.walk()))
        walker = _Walker(root, grammar, probes)
    except (ParseError, RecursionError) as error:
        raise Untraceable(str(error)) from None
    pieces, done = [], 0
    # They were made in the order of their nesting, which a stable sort keeps.
    for offset, inserted in sorted(walker.insertions, key=lambda insertion: insertion[0]):
        pieces += [text[done:offset], inserted]
        done = offset
    sites = json.dumps(walker.table.contents() | {"spelling": probes.spelling._asdict()})
    return Instrumented("".join(pieces) + text[done:], sites, walker.table, walker.scopes, root)


class _Walker:
    """Walks a tree once, when it is made, and leaves `insertions` and the site `table` behind.

    An insertion is an offset in the source and the text to put there. The `parent` that the methods
    pass on is the site of the enclosing test, loop or function.
    """

    def __init__(self, root: SyntaxNode, grammar: Grammar, probes: Probes) -> None:
        self._grammar, self._probes = grammar, probes
        self.insertions: list[tuple[int, str]] = []
        self.scopes = Scopes(root, grammar, probes.is_single)
        self._closures = Closures(root, grammar, self.scopes)
        reader = AccessReader(grammar, self.scopes, self._is_stepped)
        self.table = SiteTable(grammar, self.scopes, self._closures, reader, probes.text)
        self._loops: dict[SyntaxNode, tuple[int, int]] = {}
        if root.kind == "block":
            self._statement(root, 0)
        else:
            self._definitions(root, 0)

    @contextmanager
    def _around(self, start: int, end: int, texts: Around) -> Iterator[None]:
        self.insertions.append((start, texts[0]))
        yield
        self.insertions.append((end, texts[1]))

    def _definitions(self, node: SyntaxNode, parent: int) -> None:
        """Finds the functions, classes and globals in code that has no steps."""
        if node.kind == "function":
            self._function(node, parent)
        elif node.kind == "class":
            fields = [binding for binding in self.scopes.bindings if binding.scope is node]
            with self._around(node.start + 1, node.end - 1, self._probes.members(node, fields)):
                for child in node.children:
                    self._definitions(child, parent)
        else:
            for child in node.children:
                self._definitions(child, parent)
            if node.kind == "declaration" and not node.inside("class", "function"):
                self._declare(node.end, self.scopes.made_by(node))

    def _is_stepped(self, function: SyntaxNode) -> bool:
        body = function.child("body")
        if not body or self._probes.is_fixed(function):
            return False
        return body.kind == "block" or bool(given_name(function) and self._probes.expression_body())

    def _function(self, node: SyntaxNode, parent: int) -> None:
        if not (self._is_stepped(node) and (body := node.child("body"))):
            return
        site, loop = self.table.add_function(node, parent)
        borrowed = self._closures.borrowed_by(node)
        binds = self._probes.borrowed(borrowed) if borrowed else ""
        probes = self._probes.function(node, site, loop, self.scopes.made_by(node), binds)
        if body.kind == "block":
            ends = [child.end for child in body.children if child.kind == "prologue"]
            with self._around(max([body.start + 1, *ends]), body.end - 1, probes):
                self._statement(body, site)
            return
        before, after = self._probes.expression_body() or NOTHING
        site = self.table.add(body, "exit", [body], site)
        texts = f"{{{probes[0]}{self._probes.step(site)}{before}", f"{after}{probes[1]}}}"
        returning = self._probes.returning(has_value=True)
        with (
            self._around(body.start, body.end, texts),
            self._around(body.start, body.end, returning),
        ):
            self._expression(body, site)

    def _body(self, node: SyntaxNode, parent: int, bound: Sequence[Binding] = ()) -> None:
        """A statement in a place that takes only one."""
        braces = _BRACES if bound or node.kind != "block" else NOTHING
        with self._around(node.start, node.end, braces):
            self._declare(node.start, bound)
            self._statement(node, parent)

    def _statement(self, node: SyntaxNode, parent: int) -> None:
        if node.kind in ("block", "case"):
            bound = self.scopes.made_by(node)
            for child in node.children:
                if bound and child.kind in _STATEMENTS:
                    self._declare(child.start, bound)
                    bound = []
                if child.role != "value":
                    self._statement(child, parent)
        elif node.kind == "label":
            inner = node.children[-1]
            # Braces would end a declaration's scope, or part a loop from its label.
            if inner.kind == "declaration" or _is_continued(node):
                self._statement(inner, parent)
            else:
                self._body(inner, parent)
        elif node.kind == "compound":
            self._compound(node, parent)
        elif node.kind in LOOPS:
            self._loop(node, parent)
        elif node.kind in ("if", "switch"):
            self._branch(node, parent)
        elif node.kind in _STEPS:
            self._simple(node, parent)
        else:
            self._definitions(node, parent)

    def _compound(self, node: SyntaxNode, parent: int) -> None:
        if self._grammar.is_handler(node) and (body := node.child("body")):
            site = self.table.add(node, "plain", [], parent)
            self.insertions.append((body.start + 1, self._probes.caught(site)))
        bound = self.scopes.made_by(node)
        for child in node.children:
            if child.kind == "compound":
                self._statement(child, parent)
            elif child.kind == "block":
                self._declare(child.start + 1, bound)
                self._statement(child, parent)
            elif child.kind in _STATEMENTS:
                self._body(child, parent, bound)
            else:
                self._untested(child, parent)

    def _simple(self, node: SyntaxNode, parent: int) -> None:
        site = self.table.add_simple(node, parent)
        self.insertions.append((node.start, self._probes.step(site) + self._declaring([node])))
        if node.kind == "continue":
            self._continue(node)
        texts, value = NOTHING, node
        if node.kind == "return" and "return" in node.words:
            texts = self._probes.returning(has_value=bool(node.children))
            value = node.children[0] if node.children else node
        with self._around(value.start, value.end, texts):
            self._expression(node, site)
        self._declare(node.end, self.scopes.made_by(node))

    def _continue(self, node: SyntaxNode) -> None:
        """It skips the probe at the body's end. With a label, it may also leave inner loops."""
        for around in node.ancestors():
            if around not in self._loops:
                continue
            site, loop = self._loops[around]
            label = around.parent.name if around.parent and around.parent.kind == "label" else ""
            if node.name in ("", label):
                self.insertions.append((node.start, self._probes.again(site, loop)))
                return
            self.insertions.append((node.start, self._probes.leave(loop)))

    def _branch(self, node: SyntaxNode, parent: int) -> None:
        header = node.all("init", "condition")
        site = self.table.add(node, "test", header, parent)
        self.insertions.append((node.start, self._probes.step(site)))
        self._header(node, header, site)
        for body in node.all("then", "else", "body"):
            self._body(body, site, self._bound(header) if node.kind == "if" else ())

    def _loop(self, node: SyntaxNode, parent: int) -> None:
        header = node.all("init", "condition", "update", "value")
        site, loop = self._loops[node] = self.table.add_loop(node, header, parent)
        # The test of a `do` stands at its end, so its first pass starts with a step of its own.
        first = self.table.add(node, "plain", [], site) if node.kind == "do" else site
        again = self._probes.again(site, loop)
        whole = node.parent if node.parent and _is_continued(node.parent) else node
        before, after = self._probes.loop(first, loop)
        opening, closing = self._probes.loop_body()
        before += self._declaring([node, *header])
        with self._around(whole.start, whole.end, ("{" + before, after + "}")):
            self._header(node, header, site)
            for body in node.all("body"):
                with self._around(body.start, body.end, ("{" + opening, closing + again + "}")):
                    self._body(body, site, [*self.scopes.made_by(node), *self._bound(header)])

    def _header(self, node: SyntaxNode, header: Sequence[SyntaxNode], site: int) -> None:
        for part in header:
            if part.role != "condition" or node.kind == "switch" or part.kind == "declaration":
                self._expression(part, site)
                continue
            if node.kind == "for" and (bound := self._bound(header)) and not is_constant(part):
                self.insertions.append((part.start, self._probes.declared_in_for(bound)))
                with self._around(part.start, part.end, ("(", ")")):
                    self._condition(part, site)
            else:
                self._condition(part, site)

    def _bound(self, header: Sequence[SyntaxNode]) -> list[Binding]:
        declarations = (part for part in header if part.kind == "declaration")
        return [binding for part in declarations for binding in self.scopes.made_by(part)]

    def _declaring(self, makers: Sequence[SyntaxNode]) -> str:
        """Only a call, or an `each` with no items, ends a step before its variables are set."""
        unset = [
            binding
            for maker in makers
            if not maker.words.intersection(self._grammar.hoisting)
            for binding in self.scopes.made_by(maker)
            if maker.kind == "each" or any(part.kind == "call" for part in maker.walk())
        ]
        return self._probes.declaring(unset)

    def _declare(self, offset: int, bound: Sequence[Binding]) -> None:
        if bound:
            self.insertions.append((offset, self._probes.declared(bound)))

    def _expression(self, node: SyntaxNode, site: int) -> None:
        if self._probes.is_fixed(node):
            return
        if node.kind in ("function", "class"):
            self._definitions(node, self.table.sites[site].parent)
        elif _parts(node) or (node.kind == "binary" and node.operator in (*ORDERS, *EQUALS)):
            self._condition(node, site)
        else:
            self._inside(node, site)

    def _inside(self, node: SyntaxNode, site: int) -> None:
        with self._around(node.start, node.end, self._stores(node)):
            for child in node.children:
                if node.kind == "choice" and child.role == "condition":
                    self._condition(child, site)
                else:
                    self._expression(child, site)

    def _untested(self, node: SyntaxNode, parent: int) -> None:
        """An expression whose conditions are not recorded. What it stores still is."""
        if node.kind in ("function", "class"):
            self._definitions(node, parent)
            return
        with self._around(node.start, node.end, self._stores(node)):
            for child in node.children:
                self._untested(child, parent)

    def _stores(self, node: SyntaxNode) -> Around:
        if node.kind == "other" and (bound := self.scopes.made_by(node)):
            return self._probes.matched(bound)
        targets = map(self.scopes.binding, assigned(node))
        local = next((found for found in targets if found and found.function), None)
        return self._probes.assigned(local) if local else NOTHING

    def _condition(self, node: SyntaxNode, site: int, whole: int | None = None) -> None:
        # Only plain brackets are passed over: a cast or an operator may change what is true.
        while node.kind == "group" and not (node.operator or self._grammar.is_cast(node)):
            node = node.children[-1]
        if is_constant(node) or self._probes.is_fixed(node):
            return
        if not self._probes.is_testable(node):
            self._untested(node, self.table.sites[site].parent)
            return
        parts = _parts(node)
        texts = NOTHING
        # Of `a || (b && c)`, the whole and `a`, `b` and `c` are recorded, but not `b && c`.
        if whole is None or not parts:
            number = self.table.add_condition(node, site, whole)
            texts = self._probes.condition(node, number)
            if whole is None:
                whole = number
        with self._around(node.start, node.end, texts):
            for part in parts:
                self._condition(part, site, whole)
            if not parts:
                self._inside(node, site)


def _parts(node: SyntaxNode) -> list[SyntaxNode]:
    is_logic = node.kind in ("binary", "unary") and node.operator in ("&&", "||", "!")
    return node.children if is_logic else []


def _is_continued(label: SyntaxNode) -> bool:
    """Whether it is a label that must stay right on its loop."""
    jumps = (node for node in label.walk() if node.kind == "continue")
    return label.kind == "label" and any(jump.name == label.name for jump in jumps)
