"""Reads and rewrites source text, keeping every line's number. Only scratch copies are changed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from snake_debug.running.program import Language, Program
from snake_debug.running.runs import INPUT_FILE, OUTPUT_FILE

MARK = re.compile("\x01([0-9]+)\x02")
"""What `with_marked_prints` puts before each print's output."""

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_PYTHON_TEXT = re.compile(rf'''#[^\n]*|""".*?"""|\'\'\'.*?\'\'\'|{_QUOTED}''', re.DOTALL)
_C_TEXT = re.compile(rf'//[^\n]*|/\*.*?\*/|""".*?"""|{_QUOTED}|`[^`]*`', re.DOTALL)

# Each ends where the file's name starts.
_C_FILES = re.compile(
    r"\bf(?:re)?open\s*\(|\bf(?:re)?open_s\s*\([^,]*,|\.open\s*\("
    r"|\b[io]?fstream\b\s*(?:\w+\s*)?[({](?![^(){}]*\)\s*\{)"
)
_JAVA_FILES = re.compile(
    r"\bnew\s+(?:java\.io\.)?(?:File(?:Reader|Writer|InputStream|OutputStream)?|RandomAccessFile)\s*\("
    r'|\bnew\s+(?:java\.io\.)?Print(?:Writer|Stream)\s*\((?=\s*")|\b(?:Paths\.get|Path\.of)\s*\('
)
_WRITING = re.compile(
    r'ofstream|Writer|OutputStream|PrintStream|,\s*"[wa][bt+]*"|ios\w*::(out|app)'
)

# What to find, and what to make of it, with M for the mark.
_C_PRINTS = (
    (r"\bcout\s*<<", r'\g<0> "M" <<'),
    (r'\b(?:printf|puts)\s*\((?=\s*")', r'\g<0>"M" '),
)
_PRINTS: dict[Language, tuple[tuple[str, str], ...]] = {
    "python": (
        (
            r"(?<![\w.])(?<!def )"
            r"(?:(?:pprint\.)?p?print|(?:sys\.)?stdout\.write|input(?=\s*\(\s*[^\s)]))(?=\s*\()",
            r'(__import__("sys").stdout.write("M") and \g<0>)',
        ),
    ),
    "cpp": _C_PRINTS,
    "c": _C_PRINTS,
    "java": (
        (r"\bSystem\s*\.\s*out(?=\s*\.\s*print)", r'\g<0>.append("M")'),
        (r"(?<![\w.])\w+(?=\.(?:write|print|println|printf)\s*\()", r'\g<0>.append("M")'),
    ),
    "javascript": (
        (
            r"\b(?:console\.\w+|process\.stdout\.write)(?=\s*\()",
            r'process.stdout.write("M") && \g<0>',
        ),
    ),
}


class FileUse(NamedTuple):
    line: int
    writes: bool


class JavaLayout(NamedTuple):
    package: str | None
    package_line: int
    public_type: str | None
    public_line: int
    main_class: str
    main_line: int


def source_of(program: Program) -> str:
    return "\n".join(program.lines)


def code_only(source: str, language: Language) -> str:
    """The source with comments and the insides of strings blanked, offsets unchanged."""

    def blank(found: re.Match[str]) -> str:
        text = re.sub(r"[^\n]", " ", found[0])
        return f'"{text[2:]}"' if found[0][0] in "\"'`" else text

    return (_PYTHON_TEXT if language == "python" else _C_TEXT).sub(blank, source)


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def with_scratch_files(source: str, language: Language) -> tuple[str, list[FileUse]]:
    """C, C++ or Java in which every file opened is the scratch input or output file."""
    code = code_only(source, language)
    pieces, uses, done = [], [], 0
    for call in (_JAVA_FILES if language == "java" else _C_FILES).finditer(code):
        start, end = call.end(), _argument_end(code, call.end(), language == "java")
        name = source[start:end]
        if start < done or not name.strip() or re.search("FileDescriptor|/dev/std", name):
            continue
        statement = source[call.start() : end] + re.split("[;\n]", source[end:])[0]
        before = code[code.rfind("\n", 0, call.start()) + 1 : call.start()]
        writes = bool(_WRITING.search(before + statement.replace(name, "")))
        writes |= bool(re.search(r"out\w*\.\w+\W*$", name.lower()))
        pieces += [source[done:start], f'"{OUTPUT_FILE if writes else INPUT_FILE}"']
        pieces.append("\n" * name.count("\n"))
        uses.append(FileUse(line_at(source, call.start()), writes))
        done = end
    return "".join(pieces) + source[done:], uses


def with_marked_prints(program: Program) -> Program:
    """A copy whose output says which line printed each part of it."""
    source = source_of(program)
    code = code_only(source, program.language)
    for found, template in sorted(_prints(code, program.language), key=lambda p: -p[0].start()):
        line = line_at(code, found.start())
        escapes = "\\x01{}\\x02" if program.language == "javascript" else "\\001{}\\002"
        marked = found.expand(template).replace('"M"', f'"{escapes.format(line)}"')
        source = source[: found.start()] + marked + source[found.end() :]
    return program.with_source(source)


def java_layout(source: str) -> JavaLayout:
    code = code_only(source, "java")
    package = re.search(r"^[ \t]*package\s+([\w.]+)\s*;", code, re.MULTILINE)
    mains = [found.start() for found in re.finditer(r"\bvoid\s+main\s*\(", code)]
    types = [
        found
        for found in re.finditer(
            r"\b(public\s+(?:\w+\s+)*?)?(?:class|enum|interface|record)\s+([\w$]+)", code
        )
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    owners = [[found for found in types if found.start() < main][-1:] for main in mains]
    candidates = [found for owner in owners for found in owner] or types
    main = max(candidates, key=lambda found: (found[2] == "Main", bool(found[1])), default=None)
    public = next((found for found in types if found[1]), None)
    return JavaLayout(
        package[1] if package else None,
        line_at(code, package.start()) if package else 0,
        public[2] if public else None,
        line_at(code, public.start(2)) if public else 0,
        main[2] if main else "Main",
        line_at(code, main.start(2)) if main else 1,
    )


def _prints(code: str, language: Language) -> Iterator[tuple[re.Match[str], str]]:
    for pattern, template in _PRINTS.get(language, ()):
        yield from ((found, template) for found in re.finditer(pattern, code))


def _argument_end(code: str, start: int, whole_list: bool) -> int:
    """Where the argument at `start` ends. Java's further arguments can be parts of the path."""
    depth = 0
    for offset in range(start, len(code)):
        depth += (code[offset] in "([{") - (code[offset] in ")]}")
        if depth < 0 or (depth == 0 and code[offset] == "," and not whole_list):
            return offset
    return start
