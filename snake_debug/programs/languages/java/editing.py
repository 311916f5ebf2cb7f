"""Java's library and traps, in the terms that edits are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_java

from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.languages.java.grammar import JavaGrammar
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.braces import BraceSource
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.phrases import Phrases, QueueEnd
from snake_debug.programs.syntax.editing.schema import Switches, Wrap
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.editing.traps import BRACE_TRAPS, narrow_types, small_arrays
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    EQUALS,
    JUMPS,
    called,
    holder,
    is_literal,
    sides,
    stored,
)
from snake_debug.programs.syntax.scopes import class_name

_FRONT = (
    QueueEnd("{}.peek()", "{}.poll()"),
    QueueEnd("{}.peekFirst()", "{}.pollFirst()"),
    QueueEnd("{}.get(0)", "{}.remove(0)"),
)
_BACK = (QueueEnd("{}.peekLast()", "{}.pollLast()"),)
_VERBS = ("add", "offer", "poll", "peek", "remove", "get")
_DEFAULTS = {
    "boolean": "false",
    **dict.fromkeys(("int", "long", "short", "byte", "char", "double"), "0"),
}
_CHOICE = "SnakeDebugChoice"


class _JavaSource(BraceSource):
    qualifiers = r"\b(static|final|public|private|protected|var)\b"
    number_types = ("int", "long", "short", "byte", "Integer", "Long")
    phrases = Phrases(
        comment="//",
        readers=("readLine", "nextInt", "nextToken", "nextLine", "nextLong", "split", "readInt"),
        printers=("println", "print", "printf", "write"),
        printing="System.out.println({})",
        exiting="System.exit(0)",
        outside_world=(
            "File",
            "Files",
            "FileInputStream",
            "FileReader",
            "FileWriter",
            "FileOutputStream",
            "Runtime",
            "ProcessBuilder",
        ),
        pushes={
            **dict.fromkeys(("add", "offer", "addLast", "offerLast"), _FRONT),
            **dict.fromkeys(("addFirst", "offerFirst", "push"), _BACK),
        },
        pops=("poll", "pollFirst", "pollLast", "pop", "remove", "removeFirst", "removeLast"),
        other_ends={
            **{f"{verb}First(": (f"{verb}Last(",) for verb in _VERBS},
            **{f"{verb}Last(": (f"{verb}First(",) for verb in _VERBS},
            **{f"{verb}()": (f"{verb}Last()",) for verb in ("poll", "peek", "remove")},
            **{f"{verb}(": (f"{verb}First(",) for verb in ("add", "offer")},
            "pop()": ("pollLast()",),
            "push(": ("add(",),
        },
        removals=dict.fromkeys(("contains", "containsKey"), ("{0}.remove({1})",)),
        membership=(
            ("{0}.contains({1})", "!{0}.contains({1})"),
            ("{0}.containsKey({1})", "!{0}.containsKey({1})"),
        ),
        lengths=("{}.size()", "{}.length"),
        lacks={
            r"\[\]$": r"\(",
            r">$": r"\.length",
            "^(?!.*Map)": "containsKey",
            "^Queue": r"First|Last|get\(",
            "^(Array)?List": r"First|Last|poll|peek",
            "Deque": r"get\(|remove\(0",
            "Map": r"contains\(",
        },
        is_filled="!{}.isEmpty()",
        mends={
            "Index": {
                "guard",
                "wrap",
                "negative",
                "boundary",
                "bound",
                "run_on",
                "test_order",
            },
            "NullPointer|NoSuchElement": {"guard", "run_on"},
        },
        made_up={"readLine": '"{0} {1}"', "nextInt": "{0}", "next": '"{1}"'},
        equality=("{0}.equals({1})", "!{0}.equals({1})"),
        named_constant=r"\bfinal\b[^;]*\b{0}\s*=\s*",
    )

    def __init__(self, text: str) -> None:
        super().__init__(text, JavaGrammar(tree_sitter_java.language()))


def compared_objects(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`==` on strings, on boxed numbers, or on the program's own objects."""
    for node in source.binaries(*EQUALS):
        left, right = sides(node)
        if any(is_literal(side) and side.text[0] != '"' for side in (left, right)):
            continue
        types = {_written_type(source, side) for side in (left, right)}
        if types & {"int", "char", "boolean", "long"}:
            continue
        if "String" in types:
            cost = 0.3
        elif types == {""}:
            cost = 4.5
        else:
            cost = 1.5
        negation = "!" if node.operator == "!=" else ""
        new = f"{negation}{source.operand(left)}.equals({right.text})"
        yield source.replace(node, new, "equals", cost, "equals")


def _written_type(source: Source, node: SyntaxNode) -> str:
    """Empty unless it is a string or a variable."""
    assert isinstance(source, BraceSource)
    if binding := source.scopes.binding(node):
        return source.declared_type(binding)
    return "String" if node.text.startswith('"') else ""


def missing_equals(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`list.contains(new Point(x, y))` is always false for a class that has no `equals`."""
    searches = [
        call for call in source.all("call") if call.name in ("contains", "remove", "indexOf")
    ]
    if not searches:
        return
    for members, fields in _record_classes(source):
        if not any(member.name == "equals" for member in members.children):
            lines = _equality_methods(source, members, fields)
            change = source.insertion(Place(members.children[-1], True), lines)
            yield source.edit(searches[0], [change], "no_equals", -1)
    for call in searches:
        queue, cell = call.child("object"), call.child("argument")
        if queue and cell and call.name == "contains" and "<int[]>" in source.text:
            (each,) = facts.unused("cell")
            same = f"{each} -> java.util.Arrays.equals({each}, {cell.text})"
            new = f"{queue.text}.stream().anyMatch({same})"
            yield source.replace(call, new, "no_equals", 0.5, "arrays")


def _equality_methods(source: Source, members: SyntaxNode, fields: list[str]) -> list[str]:
    """An `equals` on a class's first two fields, and a `hashCode` if the program needs one."""
    name, step = class_name(members), source.indent_step
    form = "{0}.equals({1}.{0})" if "Integer " in members.text else "{0} == {1}.{0}"
    same = " && ".join(form.format(field, f"(({name}) o)") for field in fields[:2])
    lines = ["public boolean equals(Object o) {", f"{step}return {same};", "}"]
    if "HashSet" in source.text or f"HashMap<{name}" in source.text:
        lines += ["public int hashCode() {", f"{step}return {fields[0]} * 1000 + {fields[1]};", "}"]
    return lines


def shared_objects(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """An object that is kept, and then changed, so that every item of the list is the same.

    list.add(point);
    point.x += 1;
    """
    classes = {class_name(members): fields for members, fields in _record_classes(source)}
    classes.setdefault("Point", ["x", "y"])
    for node in source.all("name"):
        is_pushed = called(holder(node)) in source.phrases.pushes and node.role == "argument"
        is_assigned = stored(holder(node)) and node.role in ("right", "value")
        if not (is_pushed or is_assigned):
            continue
        kind, name = _written_type(source, node), node.text
        is_changed = any(one.startswith((f"{name}.", f"{name}[")) for one in facts.changed)
        if kind == "int[]":
            copy = f"{name}.clone()"
        elif kind in classes:
            copy = f"new {kind}({', '.join(f'{name}.{field}' for field in classes[kind])})"
        else:
            continue
        yield source.replace(node, copy, "shared", 1 if is_changed else 4, "copy")


def _record_classes(source: Source) -> Iterator[tuple[SyntaxNode, list[str]]]:
    """The classes with at least two instance fields, each with those fields."""
    for members in source.all("class"):
        own = (m for m in members.children if m.kind == "declaration" and "static" not in m.words)
        fields = [
            part.name for member in own for part in member.children if part.kind == "declarator"
        ]
        if len(fields) > 1:
            yield members, fields


class _JavaSwitches(Switches):
    chosen = _CHOICE + ".chosen[{}]"
    burn = f"{_CHOICE}.burn();"

    def is_constant(self, declaration: SyntaxNode) -> bool:
        return "final" in declaration.words and "[" not in declaration.text.partition("=")[0]

    def loosened(self, source: Source) -> Iterator[Wrap]:
        """Behind switches, javac cannot tell what is set, what is reached and what returns."""
        yield from _initial_values(source)
        # javac takes the code after `if (true) {break;}` to be reachable.
        for node in source.all("while", "for", *JUMPS):
            if holder(node).kind in ("block", "case") and _is_method(node.inside("function")):
                yield Wrap(node.start, node.end, "if (true) {", "}")
        for method in filter(_is_method, source.all("function")):
            body = method.child("body")
            if body and not re.search(r"\bvoid\b", method.text.partition("(")[0]):
                yield Wrap(body.start, body.end, "{if (true) ", "throw new java.lang.Error();}")


def _is_method(function: SyntaxNode | None) -> bool:
    """As opposed to a constructor or a lambda."""
    return function is not None and function.native.type == "method_declaration"


def _initial_values(source: Source) -> Iterator[Wrap]:
    """A value for each local that is declared without one."""
    for declaration in source.all("declaration"):
        first_word = declaration.text.split()[0]
        is_local = declaration.inside("function") and holder(declaration).kind != "class"
        if not is_local or first_word == "final":
            continue
        value = "null" if "[" in declaration.text else _DEFAULTS.get(first_word, "null")
        for part in declaration.children:
            if part.kind == "declarator" and not part.child("value"):
                yield Wrap(part.end, part.end, f" = {value}", "")


_TRAPS = (
    *BRACE_TRAPS,
    small_arrays,
    narrow_types,
    compared_objects,
    missing_equals,
    shared_objects,
)
EDITS = EditSupport(_JavaSource, _TRAPS, _JavaSwitches())
