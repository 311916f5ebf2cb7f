"""The library and the traps of C++, and of C, in the terms that edits are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_cpp

from snake_debug.programs.languages.cpp.grammar import NativeGrammar, masked
from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.languages.sources import code_only
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.braces import BraceSource
from snake_debug.programs.syntax.editing.facts import CodeFacts
from snake_debug.programs.syntax.editing.phrases import Phrases, QueueEnd
from snake_debug.programs.syntax.editing.schema import Switches
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.editing.traps import (
    BRACE_TRAPS,
    narrow_types,
    small_arrays,
)
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import holder, quoted

_QUEUE = (QueueEnd("{}.front()", "{}.pop()"),)
_FRONT = (
    QueueEnd("{}.front()", "{}.pop_front()"),
    QueueEnd("{}.front()", "{}.erase({}.begin())"),
)
_BACK = (QueueEnd("{}.back()", "{}.pop_back()"),)
_PHRASES = Phrases(
    comment="//",
    readers=("cin", "scanf", "scanf_s", "getline", "getchar", "fscanf", "fin"),
    printers=("cout", "printf", "puts"),
    printing="cout << {}",
    exiting="exit(0)",
    outside_world=(
        "freopen",
        "fopen",
        "freopen_s",
        "fopen_s",
        "open",
        "system",
        "popen",
        "ofstream",
        "unlink",
        "sync_with_stdio",
        "cin.tie",
        "cout.tie",
        "rename",
    ),
    pushes={
        **dict.fromkeys(("push", "emplace"), _QUEUE),
        **dict.fromkeys(("push_back", "emplace_back"), _FRONT),
        **dict.fromkeys(("push_front", "emplace_front"), _BACK),
        "insert": (),
    },
    pops=("pop", "pop_front", "pop_back", "erase"),
    other_ends={
        "front(": ("back(",),
        "back(": ("front(",),
        "push_front(": ("push_back(",),
        "push_back(": ("push_front(",),
        "pop_front(": ("pop_back(",),
        "pop_back(": ("pop_front(",),
        "emplace_front(": ("emplace_back(",),
        "emplace_back(": ("emplace_front(",),
    },
    removals=dict.fromkeys(("count", "find", "contains"), ("{0}.erase({1})",)),
    membership=(("{0}.count({1})", "!{0}.count({1})"),),
    lengths=("{}.size()",),
    lacks={
        r"(\[\]|\*)$": r"\.\w+\(",
        "vector<": "_front|count",
        "queue<": r"_front|_back|count|erase",
        "deque<|list<": r"count|\.pop\(|erase",
    },
    is_filled="!{}.empty()",
    mends={
        "bounds|overflow|range|SEGV": {
            "guard",
            "wrap",
            "negative",
            "boundary",
            "bound",
            "test_order",
        },
        r"empty\(\)": {"guard", "run_on"},
        "uninitialised": {"uninitialised"},
        "value-returning": {"no_return"},
    },
    pairs=("{{{}, {}}}",),
    making_pushes=("emplace", "emplace_back", "emplace_front"),
    not_numbers=("tuple",),
    exact_arguments=("int",),
    ordered_arguments=("scanf",),
    named_constant=r"#\s*define\s+{0}\s+|\bconst\b[^;]*\b{0}\s*=\s*",
    pops_give_items=False,
)
_C_PHRASES = _PHRASES._replace(
    printing='printf("%d", {})', pairs=(), membership=(), lengths=(), removals={}
)
_LOOP_MACRO = re.compile(r"#\s*define\s+(\w+)\([^)]*\)\s*(?:for|while)\b")


class _NativeSource(BraceSource):
    qualifiers = r"\b(static|const|constexpr|auto)\b|&"
    number_types = ("unsigned", "int", "long", "short", "byte", "ll", "size_t")
    declares_in_order = True

    def __init__(self, text: str) -> None:
        super().__init__(text, NativeGrammar(tree_sitter_cpp.language()), _without_macros(text))
        if re.search(r"\b(cin|cout|std)\b", text):
            self.phrases = _PHRASES
        elif "stdbool" in text:
            self.phrases = _C_PHRASES
        else:
            self.phrases = _C_PHRASES._replace(true="1", false="0")


def _without_macros(text: str) -> str:
    """The text to parse, of the same length, in which `rep(i, n) {` reads as `for(;;) {`."""
    read, code = masked(text), code_only(text)
    for name in _LOOP_MACRO.findall(code):
        for use in re.finditer(rf"(?<!define )\b{name}\s*\((?:[^()\n]|\([^()\n]*\))*\)", code):
            header = "for(;;)" if len(use[0]) >= len("for(;;)") else "if(1)"
            read = read[: use.start()] + header.ljust(len(use[0])) + read[use.end() :]
    return read


def uninitialised(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """A local that is declared without a value, as in `int time;`, starts as garbage."""
    assert isinstance(source, BraceSource)
    for declaration in source.all("declaration"):
        is_plain = re.match(r"(unsigned|int|long|short|bool|char)\b", declaration.text)
        if not (is_plain and declaration.inside("function")):
            continue
        for name in declaration.all("name"):
            sizes = source.dimensions_after(name)
            if name.kind != "name" or (not sizes and name.text in facts.input_names):
                continue
            zero = "{0}" if sizes else "0"
            change = Splice(name.start, name.end + len(sizes), f"{name.text}{sizes} = {zero}")
            is_set = not sizes and name.text in _assigned(facts, holder(name).start)
            yield source.edit(name, [change], "uninitialised", 4 if is_set else 1, "zero")


def _assigned(facts: CodeFacts, after: int) -> set[str]:
    """The names whose first use after this offset gives them a value."""
    firsts: dict[str, bool] = {}
    for node in facts.variables:
        parent = holder(node)
        if node.start > after and parent.kind not in ("declaration", "declarator"):
            firsts.setdefault(node.text, parent.operator == "=" and node.role == "left")
    return {name for name, is_set in firsts.items() if is_set}


def unskipped_spaces(source: Source, facts: CodeFacts) -> Iterator[Edit]:
    """`scanf("%d%c", &n, &letter)` reads the space between the two as the letter."""
    for node in source.all("constant"):
        if quoted(node) and source.reads_input(source.statement(node)):
            spaced = re.sub(r"(?<![ n])%c", " %c", node.text)
            if spaced != node.text:
                yield source.replace(node, spaced, "letter_read", 0.5)


class _NativeSwitches(Switches):
    chosen = "sd_chosen[{}]"
    burn = "--sd_fuel < 0 && sd_stop();"
    # An error inside a template is in a header, and the program's line comes in a note.
    blame = "error|required from here|requested here"

    def __init__(self, computes_globals: bool) -> None:
        """C++ can compute a global's first value when the program starts, and C cannot."""
        self._computes_globals = computes_globals

    def can_burn(self, node: SyntaxNode) -> bool:
        return "constexpr" not in node.words

    def is_constant(self, declaration: SyntaxNode) -> bool:
        words = declaration.words
        is_array = "[" in declaration.text.partition("=")[0]
        if "static" not in words and declaration.inside("function"):
            return False
        is_static_field = "static" in words and holder(declaration).kind == "class"
        is_named_constant = "constexpr" in words or ("const" in words and not is_array)
        return is_static_field or is_named_constant or not self._computes_globals


_TRAPS = (*BRACE_TRAPS, small_arrays, narrow_types, uninitialised, unskipped_spaces)
CPP_EDITS = EditSupport(_NativeSource, _TRAPS, _NativeSwitches(computes_globals=True))
C_EDITS = EditSupport(_NativeSource, _TRAPS, _NativeSwitches(computes_globals=False))
