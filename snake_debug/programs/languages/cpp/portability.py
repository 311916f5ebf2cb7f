"""Rewrites what only Visual Studio accepts, or only g++, so that the logic can be judged anywhere.

Every line keeps its number. What the judge's g++ would refuse is also reported as a blocker.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.messages import msg
from snake_debug.programs.languages.sources import argument_end, code_only, line_at
from snake_debug.programs.running.runs import Problem

_HEADERS = re.compile(
    r"""^[ \t]*#[ \t]*include[ \t]*[<"]((?:pch|stdafx|windows|conio|tchar|crtdbg|io)\.h)[>"]""",
    re.MULTILINE | re.IGNORECASE,
)
# A size after a string's argument would be taken for the next target, so it is dropped.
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
    return found and line_at(source, found.end())


def portable(source: str) -> tuple[str, list[Problem]]:
    """The source as any compiler takes it, and the blockers that it had."""
    code, blockers = code_only(source), []
    changes: list[tuple[int, int, str]] = []
    guarded = set(_guarded_lines(code))

    def change(
        start: int, end: int, text: str, kind: str = "", key: str = "", **values: str
    ) -> None:
        if (line := line_at(code, start)) not in guarded:
            changes.append((start, end, text + "\n" * source.count("\n", start, end)))
            if kind:
                blockers.append(Problem(kind, line, msg(key, **values)))

    def own(name: str) -> bool:
        """Whether the program defines it, as those who submit such code learn to."""
        return bool(re.search(rf"#\s*define\s+{name}\b|\b(?:void|int)\s+{name}\s*\([^;]*\{{", code))

    for found in _HEADERS.finditer(source):
        if "include" in code[found.start() : found.end()]:
            standard = f'#include "{STAND_IN}"'
            change(
                *found.span(), standard, "visual-studio", "blockers.windows_header", name=found[1]
            )
    for found in re.finditer(rf"\b({'|'.join(_FUNCTIONS)})\b", code):
        name, new = found[1], _FUNCTIONS[found[1]]
        if name == "_tmain" or not own(name):
            change(
                *found.span(),
                new,
                "visual-studio",
                "blockers.windows_function",
                name=name,
                standard=new,
            )
            for start, end in _sizes(source, code, found.end(), name):
                change(start, end, "")
    for found in re.finditer(rf"(?<![\w.>:])({_IDLE_CALLS})\s*\([^()]*\)(?=\s*;)", code):
        if not own(found[1]):
            change(
                *found.span(), "(void)0", "visual-studio", "blockers.windows_call", name=found[1]
            )
    # On the judge this does nothing, but on Windows it prints and waits.
    for found in re.finditer(r'\b(?:std::)?system\s*\(\s*"(?i:pause|cls)[^"]*"\s*\)', source):
        if "system" in code[found.start() : found.end()]:
            change(*found.span(), "0")
    if found_main := re.search(r"(\bvoid\s+|^[ \t]*)main\s*\([^()]*\)\s*\{", code, re.MULTILINE):
        start, end = found_main.span(1)
        if "void" in found_main[1]:
            change(start, start + 4, "int", "visual-studio", "blockers.void_main")
            body = code[: argument_end(code, found_main.end())]
            for bare in re.compile(r"\breturn\s*;").finditer(body, end):
                change(*bare.span(), "return 0;")
        elif not re.search(r"\w\s*\Z", re.sub(r"(?m)^[ \t]*#.*", "", code[:start])):
            change(end, end, "int ")
    for start, end, text in sorted(changes, reverse=True):
        source = source[:start] + text + source[end:]
    return source, blockers


def full_path_includes(source: str) -> Iterator[Problem]:
    """Such as `#include "C:/my/lib.h"`, which builds here and on no judge."""
    code = code_only(source)
    guarded = set(_guarded_lines(code))
    for found in _FULL_PATH_INCLUDE.finditer(source):
        line = line_at(code, found.start())
        if "include" in code[found.start() : found.end()] and line not in guarded:
            yield Problem("imports-file", line, msg("blockers.imports_file", name=found[1]))


def mended(source: str, errors: str) -> tuple[str, list[Problem]]:
    """The source without what these errors name, where that changes nothing that it does."""
    blockers = []
    for name in dict.fromkeys("".join(groups) for groups in _CLASH.findall(errors)):
        code = re.sub(
            r"(?m)^[ \t]*#[ \t]*include.*", lambda line: " " * len(line[0]), code_only(source)
        )
        is_function = re.search(rf"\b(?:void|int|bool|char)\s+{name}\s*\(", code)
        # The library's uses stay: `std::size`, `list.size()`, `time(0)`, `map<int, int>`.
        use = (
            rf"(?<![.>:])\b{name}(?=\s*\()"
            if is_function
            else rf"(?<!std::)\b{name}\b(?!\s*\(|\s*<[\w\s:,<]*>)"
        )
        starts = [found.start() for found in re.finditer(use, code)]
        for start in reversed(starts):
            source = f"{source[:start]}my_{source[start:]}"
        if starts:
            declared = re.search(rf"(?m)^[A-Za-z][^\n(]*?\b{name}\b\s*[\[(,;=]", code)
            line = line_at(code, declared.end() - 1 if declared else starts[0])
            blockers.append(Problem("name-clash", line, msg("blockers.name_clash", name=name)))
    lines = source.split("\n")
    for number in map(int, _SIZED_AT_RUN_TIME.findall(errors)):
        lines[number - 1] = re.sub(
            r"\b(\w+)\s*((?:\[[^\]]*\]\s*)+)=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}\s*;",
            r"\1\2; __builtin_memset(\1, 0, sizeof \1);",
            lines[number - 1],
        )
    return "\n".join(lines), blockers


def _guarded_lines(code: str) -> Iterator[int]:
    """Those under a test of the system or of the judge, which the user has thought about."""
    tests: list[bool] = []
    for number, line in enumerate(code.split("\n"), 1):
        if re.match(r"\s*#\s*if", line):
            tests.append(bool(_ONLY_AT_HOME.search(line)))
        elif re.match(r"\s*#\s*endif", line):
            del tests[-1:]
        elif any(tests):
            yield number


def _sizes(source: str, code: str, after_name: int, name: str) -> Iterator[tuple[int, int]]:
    """The arguments that give the size of a character's or a string's target, with their commas."""
    opening = re.compile(r"\s*\(").match(code, after_name)
    if not (opening and name.endswith("scanf_s")):
        return
    edges = [opening.end(), argument_end(code, opening.end(), ",")]
    while code[edges[-1] : edges[-1] + 1] == ",":
        edges.append(argument_end(code, edges[-1] + 1, ","))
    del edges[: name == "sscanf_s" and len(edges) > 2]
    kinds = re.findall(r"%\d*[hl]*([a-z\[])", source[edges[0] : edges[1]])
    argument = 1
    # Many leave the size out.
    for kind in kinds if len(edges) - 2 > len(kinds) else ():
        argument += 1
        if kind in "cs[" and argument + 1 < len(edges):
            yield edges[argument], edges[argument + 1]
            argument += 1
