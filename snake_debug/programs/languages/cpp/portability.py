"""Rewrites what only Visual Studio accepts, or only g++, so that the logic can be judged anywhere.

Every line keeps its number. What the judge's g++ would refuse is also reported as a blocker.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from snake_debug.messages import Message, msg
from snake_debug.programs.languages.sources import argument_end, code_only, declares, line_at
from snake_debug.programs.running.runs import Objection
from snake_debug.programs.syntax.edit import Splice, spliced

_HEADERS = re.compile(
    r"""^[ \t]*#[ \t]*include[ \t]*[<"]((?:pch|stdafx|windows|conio|tchar|crtdbg|io)\.h)[>"]""",
    re.MULTILINE | re.IGNORECASE,
)
_FUNCTIONS = {
    "scanf_s": "scanf",
    "sscanf_s": "sscanf",
    "printf_s": "printf",
    "_tmain": "main",
    "__int64": "long long",
}
_FULL_PATH_INCLUDE = re.compile(r'#[ \t]*include[ \t]*["<]((?:[A-Za-z]:)?[/\\][^">\n]*)')
_IDLE_CALLS = r"_?getch|Sleep"
_ONLY_AT_HOME = re.compile(r"_MSC_VER|_WIN(?:32|64)|_DEBUG|LOCAL|ONLINE_JUDGE|BOJ")
_CLASH = re.compile(
    r"error: (?:reference to \W(\w+)\W is ambiguous|redefinition of \W(\w+)\W as different kind"
    r"|\W[^\n]*?\b(\w+)(?: ?\[[^\n]*\]|\([^\n]*\))?\W redeclared as different kind)"
)
_SIZED_AT_RUN_TIME = re.compile(r":(\d+):\d+: error: variable-sized object may not be initialized")
_CPP_ONLY = re.compile(
    r"^[ \t]*(?:#[ \t]*include[ \t]*<(?:\w+|bits/.*)>|using\s+namespace\b)", re.MULTILINE
)
_COMMON_HEADERS = (
    *("algorithm", "array", "bitset", "cassert", "climits", "cmath", "cstdio", "cstdlib"),
    *("cstring", "deque", "fstream", "functional", "iostream", "list", "map", "numeric", "queue"),
    *("set", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set", "vector"),
)
ALL_HEADERS = "".join(f"#include <{name}>\n" for name in _COMMON_HEADERS)
"""In place of bits/stdc++.h, which only g++'s library has."""
STAND_IN = "snake-debug-windows.h"
STAND_IN_TEXT = """\
#include <stdio.h>
#include <string.h>
typedef char _TCHAR;
#ifdef __cplusplus
#include <iostream>
#endif
"""
"""What Visual Studio's headers mostly bring in, and programs come to rely on."""


def cpp_line(source: str) -> int | None:
    """The first line that only C++ has."""
    found = _CPP_ONLY.search(code_only(source))
    return line_at(source, found.end()) if found else None


class _Change(NamedTuple):
    start: int
    end: int
    text: str
    why: Message | None = None
    """What the judge's g++ would refuse, if it would."""


def portable(source: str) -> tuple[str, list[Objection]]:
    """The source as any compiler takes it, and the blockers that it had."""
    code = code_only(source)
    guarded = set(_guarded_lines(code))
    splices: list[Splice] = []
    blockers: list[Objection] = []
    for find in (_windows_headers, _windows_functions, _idle_calls, _main_without_int):
        for start, end, text, why in find(source, code):
            line = line_at(code, start)
            if line in guarded:
                continue
            splices.append(Splice(start, end, text + "\n" * source.count("\n", start, end)))
            if why:
                blockers.append(Objection("visual-studio", line, why))
    return spliced(source, splices), blockers


def _is_own(code: str, name: str) -> bool:
    """Those who submit code from Visual Studio learn to write `#define scanf_s scanf`."""
    return declares(code, name) or bool(re.search(rf"#\s*define\s+{name}\b", code))


def _windows_headers(source: str, code: str) -> Iterator[_Change]:
    # A header's name may be a string, which `code` has blanked. It shows what is a comment.
    for found in _HEADERS.finditer(source):
        if "include" in code[found.start() : found.end()]:
            why = msg("blockers.windows_header", name=found[1])
            yield _Change(found.start(), found.end(), f'#include "{STAND_IN}"', why)


def _windows_functions(source: str, code: str) -> Iterator[_Change]:
    for found in re.finditer(rf"\b({'|'.join(_FUNCTIONS)})\b", code):
        name, standard = found[1], _FUNCTIONS[found[1]]
        if name == "_tmain" or not _is_own(code, name):
            why = msg("blockers.windows_function", name=name, standard=standard)
            yield _Change(found.start(), found.end(), standard, why)
            for start, end in _sizes(source, code, found.end(), name):
                yield _Change(start, end, "")


def _idle_calls(source: str, code: str) -> Iterator[_Change]:
    """Those that keep the console's window open, or clear it."""
    for found in re.finditer(rf"(?<![\w.>:])({_IDLE_CALLS})\s*\([^()]*\)(?=\s*;)", code):
        if not _is_own(code, found[1]):
            why = msg("blockers.windows_call", name=found[1])
            yield _Change(found.start(), found.end(), "(void)0", why)
    # On the judge this does nothing, but on Windows it prints and waits.
    for found in re.finditer(r'\b(?:std::)?system\s*\(\s*"(?i:pause|cls)[^"]*"\s*\)', source):
        if "system" in code[found.start() : found.end()]:
            yield _Change(found.start(), found.end(), "0")


def _main_without_int(source: str, code: str) -> Iterator[_Change]:
    """Only Visual Studio takes `void main()`, and only g++ a `main()` with no type."""
    main = re.search(r"(\bvoid\s+|^[ \t]*)main\s*\([^()]*\)\s*\{", code, re.MULTILINE)
    if not main:
        return
    start, end = main.span(1)
    if "void" in main[1]:
        yield _Change(start, start + len("void"), "int", msg("blockers.void_main"))
        body_end = argument_end(code, main.end())
        for bare in re.compile(r"\breturn\s*;").finditer(code, end, body_end):
            yield _Change(bare.start(), bare.end(), "return 0;")
        return
    # The type may be on the line above.
    before = re.sub(r"(?m)^[ \t]*#.*", "", code[:start])
    if not re.search(r"\w\s*\Z", before):
        yield _Change(end, end, "int ")


def full_path_includes(source: str) -> Iterator[Objection]:
    """Such as `#include "C:/my/lib.h"`, which builds here and on no judge."""
    code = code_only(source)
    guarded = set(_guarded_lines(code))
    for found in _FULL_PATH_INCLUDE.finditer(source):
        line = line_at(code, found.start())
        if "include" in code[found.start() : found.end()] and line not in guarded:
            yield Objection("imports-file", line, msg("blockers.imports_file", name=found[1]))


def mended(source: str, errors: str) -> tuple[str, list[Objection]]:
    """The source without what these errors name, where that changes nothing that it does."""
    blockers = []
    for name in dict.fromkeys("".join(groups) for groups in _CLASH.findall(errors)):
        source, line = _renamed(source, name)
        if line:
            blockers.append(Objection("name-clash", line, msg("blockers.name_clash", name=name)))
    # g++ takes `int board[n][n] = {0};`, and clang does not.
    lines = source.split("\n")
    for number in map(int, _SIZED_AT_RUN_TIME.findall(errors)):
        lines[number - 1] = re.sub(
            r"\b(\w+)\s*((?:\[[^\]]*\]\s*)+)=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}\s*;",
            r"\1\2; __builtin_memset(\1, 0, sizeof \1);",
            lines[number - 1],
        )
    return "\n".join(lines), blockers


def _renamed(source: str, name: str) -> tuple[str, int | None]:
    """For a name that clashes with the library's, as `int time;` does. Also gives its line."""
    code = re.sub(
        r"(?m)^[ \t]*#[ \t]*include.*", lambda line: " " * len(line[0]), code_only(source)
    )
    # The library's uses stay: `std::size`, `list.size()`, `time(0)`, `map<int, int>`.
    if re.search(rf"\b(?:void|int|bool|char)\s+{name}\s*\(", code):
        use = rf"(?<![.>:])\b{name}(?=\s*\()"
    else:
        use = rf"(?<!std::)\b{name}\b(?!\s*\(|\s*<[\w\s:,<]*>)"
    starts = [found.start() for found in re.finditer(use, code)]
    if not starts:
        return source, None
    declared = re.search(rf"(?m)^[A-Za-z][^\n(]*?\b{name}\b\s*[\[(,;=]", code)
    line = line_at(code, declared.end() - 1 if declared else starts[0])
    return spliced(source, (Splice(start, start, "my_") for start in starts)), line


def _guarded_lines(code: str) -> Iterator[int]:
    """The lines under a test such as `#ifdef _MSC_VER`, which the user has made portable."""
    tests: list[bool] = []
    for number, line in enumerate(code.split("\n"), 1):
        if re.match(r"\s*#\s*if", line):
            tests.append(bool(_ONLY_AT_HOME.search(line)))
        elif re.match(r"\s*#\s*endif", line):
            del tests[-1:]
        elif any(tests):
            yield number


def _sizes(source: str, code: str, after_name: int, name: str) -> Iterator[tuple[int, int]]:
    """The spans of the sizes in `scanf_s("%c %d", &letter, 1, &n)`, each with its comma.

    `scanf` would take a size for the next target.
    """
    opening = re.compile(r"\s*\(").match(code, after_name)
    if not (opening and name.endswith("scanf_s")):
        return
    # Argument `i` lies between edges `i` and `i + 1`, and the format is made argument 0.
    edges = [opening.end(), argument_end(code, opening.end(), ",")]
    while code[edges[-1] : edges[-1] + 1] == ",":
        edges.append(argument_end(code, edges[-1] + 1, ","))
    if name == "sscanf_s" and len(edges) > 2:
        del edges[0]
    conversions = re.findall(r"%\d*[hl]*([a-z\[])", source[edges[0] : edges[1]])
    if len(edges) - 2 <= len(conversions):
        # Many programs leave the sizes out.
        return
    argument = 1
    for conversion in conversions:
        argument += 1
        if conversion in "cs[" and argument + 1 < len(edges):
            yield edges[argument], edges[argument + 1]
            argument += 1
