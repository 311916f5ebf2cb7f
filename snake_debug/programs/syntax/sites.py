"""Numbers a source's sites, loops and conditions, and gives the contents of `sites.json`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from snake_debug.programs.syntax.accesses import AccessReader, sets_flag
from snake_debug.programs.syntax.closures import Closures
from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.scopes import Binding, Scopes, function_name
from snake_debug.programs.syntax.subscripts import SubscriptReader
from snake_debug.programs.trace.format import Site, SiteCondition, SiteKind

_NONE = frozenset[str]()


class SiteTable:
    """The sites, loops and conditions of one source, numbered in the order in which they are added.

    Site 0 is the return from a call, and loops count from 1. The numbers that the `add` methods
    give are those to put into the probes.
    """

    def __init__(
        self,
        grammar: Grammar,
        scopes: Scopes,
        closures: Closures,
        reader: AccessReader,
        text: Callable[[SyntaxNode], str],
    ) -> None:
        self._grammar, self._scopes, self._reader, self._text = grammar, scopes, reader, text
        self._closures = closures
        self.sites = [Site("return", 0, "", 0, _NONE, _NONE, _NONE, _NONE, 0)]
        self.conditions: list[SiteCondition] = []
        self.loops = 0
        self.nodes: dict[int, SyntaxNode] = {}
        self.declared: list[list[str]] = [[]]
        """By site, the keys of the variables that it declares."""
        self._shown: list[list[str]] = [[]]
        self._operands: list[list[Any]] = [[]]
        self._operand_nodes: list[list[SyntaxNode]] = [[]]
        self._evaluated: list[tuple[Sequence[SyntaxNode], Sequence[Binding], bool]] = [
            ([], [], False)
        ]
        self._condition_numbers: dict[SyntaxNode, int] = {}

    def add(
        self, node: SyntaxNode, kind: SiteKind, parts: Sequence[SyntaxNode], parent: int
    ) -> int:
        """`parts` are what runs on the statement's own line."""
        reads, writes, calls, traits = self._reader.accesses(parts)
        test = node.child("condition") if kind in ("test", "loop") else None
        if test and node.kind != "switch" and self._reader.relays(test):
            traits.add("relays")
        if kind == "plain" and sets_flag(node):
            traits.add("flags")
        if kind == "exit" and node.kind in ("break", "goto"):
            traits.add("breaks")
        if self._grammar.is_handler(node):
            traits.add("catches")
        if kind == "plain" and calls.intersection(self._grammar.exits):
            kind = "exit"
        made = [found for part in {node, *parts} for found in self._scopes.made_by(part)]
        writes.update(binding.key for binding in made)
        function = node if kind == "entry" else node.inside("function")
        line = test.line if test and node.kind == "do" else node.line
        if kind == "entry" and (name := node.child("name")):
            line = name.line
        used = frozenset(reads), frozenset(writes), frozenset(calls), frozenset(traits)
        self.sites.append(
            Site(kind, line, function_name(function) if function else "", parent, *used, 0)
        )
        self.nodes[len(self.sites) - 1] = node
        self.declared.append(sorted({binding.key for binding in made}))
        # An outer local that a closure does not use may be another call's by now.
        live = [one for one in self._scopes.locals_at(node) if one.function is function]
        if function:
            live += [one for one in self._closures.seen_by(function) if one.function]
        # A block at the top level has locals too, though their keys name no function.
        live += self._scopes.top_block_variables_at(node)
        own = (one for one in made if one.function or self._scopes.is_in_top_block(one))
        self._shown.append(sorted({binding.key for binding in (*live, *own)}))
        # The step of a `for` begins before its counter is set, so its test is read afterwards.
        is_late = node.kind == "for"
        if is_late:
            parts, made = node.all("condition"), []
        found = list(self._reader.operands(parts, unset=made))
        self._evaluated.append((parts, made, is_late))
        self._operand_nodes.append([part for part, *_ in found])
        operands = {self._text(part): rest for part, *rest in found}
        self._operands.append([[text, *rest, is_late] for text, rest in operands.items()])
        return len(self.sites) - 1

    def add_simple(self, node: SyntaxNode, parent: int) -> int:
        around = node.inside("switch", "while", "do", "for", "each")
        ends_case = node.kind == "break" and not node.name and around and around.kind == "switch"
        is_exit = node.kind in ("break", "goto", "return") and not ends_case
        return self.add(node, "exit" if is_exit else "plain", [node], parent)

    def add_loop(
        self, node: SyntaxNode, header: Sequence[SyntaxNode], parent: int
    ) -> tuple[int, int]:
        """Its site and its number."""
        return self._numbered(self.add(node, "loop", header, parent))

    def add_function(self, node: SyntaxNode, parent: int) -> tuple[int, int]:
        """Its site, and its number among the loops if it calls itself."""
        site = self.add(node, "entry", [], parent)
        name = function_name(node)
        count = len(node.all("parameter"))
        is_recursive = any(
            call.kind == "call"
            and call.operator != "new"
            and call.name == name
            and len(call.all("argument")) <= count
            and all(base.kind == "this" for base in call.all("object"))
            for call in node.walk()
        )
        return self._numbered(site) if is_recursive else (site, 0)

    def add_condition(self, node: SyntaxNode, site: int, whole: int | None) -> int:
        """`whole` is the condition that it is a part of; None if it is a whole one."""
        number = self._condition_numbers[node] = len(self.conditions)
        reads, _, calls, traits = map(frozenset, self._reader.accesses([node]))
        whole = number if whole is None else whole
        inside = set(node.walk()).intersection(self._operand_nodes[site])
        operands = frozenset(map(self._text, inside))
        self.conditions.append(
            SiteCondition(site, node.line, self._text(node), whole, reads, calls, traits, operands)
        )
        return number

    def contents(self) -> dict[str, Any]:
        functions = {site.function for site in self.sites if site.kind == "entry"}
        reader = SubscriptReader(
            self._grammar,
            self._scopes,
            self._reader,
            self._text,
            self._condition_numbers,
            functions,
        )
        return {
            "sites": list(map(_row, self.sites)),
            "conditions": list(map(_row, self.conditions)),
            "locals": self._shown,
            "operands": self._operands,
            "subscripts": [list(reader.subscripts(*evaluated)) for evaluated in self._evaluated],
        }

    def _numbered(self, site: int) -> tuple[int, int]:
        self.loops += 1
        self.sites[site] = self.sites[site]._replace(loop=self.loops)
        return site, self.loops


def _row(items: Sequence[Any]) -> list[Any]:
    return [sorted(item) if isinstance(item, frozenset) else item for item in items]
