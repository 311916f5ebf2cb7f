"""JavaScript's library and traps, in the terms that edits are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_javascript

from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.languages.javascript.grammar import JavaScriptGrammar
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.braces import BraceSource
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.phrases import Phrases, QueueEnd
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL, Switches
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.editing.traps import BRACE_TRAPS
from snake_debug.programs.syntax.nodes import (
    COMPARISONS,
    called,
    holder,
    is_binary,
    is_literal,
    is_stored,
    is_variable,
    pair_of,
    quoted,
    sides,
)


class _ScriptSource(BraceSource):
    qualifiers = r"\b(static|const|var|let)\b"
    phrases = Phrases(
        comment="//",
        readers=("readFileSync", "split", "input", "lines"),
        printers=("log",),
        printing="console.log({})",
        exiting="process.exit(0)",
        outside_world=(
            "require",
            "fs",
            "readFileSync",
            "writeFileSync",
            "eval",
            "exec",
            "execSync",
        ),
        pushes={
            "push": (QueueEnd("{}[0]", "{}.shift()"),),
            "unshift": (QueueEnd("{}.at(-1)", "{}.pop()"),),
            "add": (),
        },
        pops=("shift", "pop"),
        other_ends={
            "shift(": ("pop(",),
            "pop(": ("shift(",),
            "push(": ("unshift(",),
            "unshift(": ("push(",),
        },
        removals={"has": ("{0}.delete({1})",), "includes": ("{0}.splice({0}.indexOf({1}), 1)",)},
        membership=(("{0}.includes({1})", "!{0}.includes({1})"), ("{0}.has({1})", "!{0}.has({1})")),
        lengths=("{}.length",),
        is_filled="{}.length",
        mends={"undefined": {"guard", "wrap", "negative", "boundary", "run_on", "test_order"}},
        pairs=("[{}, {}]",),
        constructor="constructor",
        called_implicitly="constructor",
    )

    def __init__(self, text: str) -> None:
        super().__init__(text, JavaScriptGrammar(tree_sitter_javascript.language()))

    def is_undefined(self, name: str) -> bool:
        """A guess: the built-in names have capitals, or are at least as long as `module`."""
        return name.islower() and len(name) < len("module")


def numbers_and_text(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """The input is text: `"3" + 1` is `"31"`, and a line's last word may end in `\\r`."""
    for node in source.all("name", "subscript", "call", "member"):
        parent = holder(node)
        if called(node) == "split" and node.role != "object":
            yield source.replace(node, f"{node.text}.map(Number)", "text", 2.5)
        if is_stored(node) or node.role == "object":
            continue
        if node.kind == "name" and not is_variable(node):
            continue
        is_kept = is_binary(parent, "+") or parent.kind == "list" or node.role == "argument"
        is_compared = is_binary(parent, *COMPARISONS)
        if is_compared and any(quoted(side) in facts.problem.letters for side in sides(parent)):
            yield source.replace(node, f"{node.text}.trim()", "text", 4, "trim")
        elif is_compared and not any(map(is_literal, sides(parent))):
            yield source.replace(node, f"Number({node.text})", "text", 2.5, "Number")
        elif is_kept and node.kind != "call" and (node.kind != "name" or facts.is_value(node)):
            cost = 5.5 if facts.in_main_loop(node) else 3
            yield source.replace(node, f"Number({node.text})", "text", cost, "Number")


def shared_arrays(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """An array is compared, stored and filled in by reference."""
    for call in source.all("call"):
        owner, item = call.child("object"), call.child("argument")
        if not (owner and item):
            continue
        if call.name == "fill" and re.match(r"(new )?Array\b|\[", item.text):
            yield source.replace(
                call, f"{owner.text}.fill().map(() => {item.text})", "shared", 0.5, "rows"
            )
        elif call.name == "includes" and item.kind == "list" and (pair := pair_of(item)):
            a, b = facts.unused("a", "b")
            same = f"([{a}, {b}]) => {a} === {pair[0].text} && {b} === {pair[1].text}"
            yield source.replace(call, f"{owner.text}.some({same})", "no_equals", 0.5, "some")
        elif call.name in source.phrases.pushes and item.kind == "name":
            for opening, copy in (("[", "[...{}]"), (".", "{{ ...{} }}")):
                if any(one.startswith(item.text + opening) for one in facts.changed):
                    yield source.replace(item, copy.format(item.text), "shared", 1, "copy")


class _ScriptSwitches(Switches):
    chosen = "(snakeDebugChoice.chosen[{}] || 0)"
    burn = f"if (--snakeDebugChoice.fuel < 0) process.exit({OUT_OF_FUEL});"


EDITS = EditSupport(
    _ScriptSource, (*BRACE_TRAPS, numbers_and_text, shared_arrays), _ScriptSwitches()
)
