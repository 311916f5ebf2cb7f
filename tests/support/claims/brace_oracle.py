"""The oracle for the languages with braces: a copy that notes all on its standard error.

It is built and run by their own tools. A style has one statement a line, so a probe is put on its
line by text alone. Only numbers, characters and booleans are read.
"""

import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tests.support.claims.oracle import NOTE, Enough, Seen, occurrences

_NATIVE = """\
#include <stdio.h>
#include <stdlib.h>
static int oracle_count;
static int oracle_say(const char *text, long long number) {
    if (++oracle_count > 50000) fputs("\\ncut", stderr), _Exit(0);
    return fprintf(stderr, text, number) >= 0;
}
#define note(kind) oracle_say("\\n" kind, 0)
#define cell(row, col) (oracle_say(" %lld", row), oracle_say(" %lld", col))
static int shown(int probe, long long value) {
    return oracle_say("\\n%lld", probe), oracle_say(" %lld", value);
}
static int tested(int probe, int value) { return shown(probe, value), value; }
#define truth(value) !!(value)
"""
_JAVA = """
class Oracle {
    static int count;
    static boolean say(String text) {
        System.err.print(++count > 50000 ? "\\ncut" : text);
        if (count > 50000) Runtime.getRuntime().halt(0);
        return true;
    }
    static void note(String kind) { say("\\n" + kind); }
    static void cell(int row, int col) { say(" " + row + " " + col); }
    static boolean shown(int probe, long value) { return say("\\n" + probe + " " + value); }
    static boolean shown(int probe, boolean value) { return shown(probe, value ? 1 : 0); }
    static boolean tested(int probe, boolean value) { return shown(probe, value) && value; }
    static boolean truth(boolean value) { return value; }
}
"""
_JAVASCRIPT = """
function say(text) {
  say.count = (say.count || 0) + 1;
  require("fs").writeSync(2, say.count > 50000 ? "\\ncut" : text);
  return say.count <= 50000 || process.exit(0);
}
function note(kind) { say("\\n" + kind); }
function cell(row, col) { say(` ${row} ${col}`); }
function shown(probe, value) { return say(`\\n${probe} ${+value}`); }
function tested(probe, value) { return shown(probe, !!value) && value; }
function truth(value) { return value; }
"""
_HEADER = re.compile(
    r"(\s*(?:\} else if|(?:\} )?while) \(|\s*for \([^;]*;)(.*?)((?:;.*)?\)(?: \{|;))"
)
_SECONDS = 20


class Kit(NamedTuple):
    name: str
    commands: tuple
    """To build, and then to run."""
    appended: str = ""
    guarded: str = "{{{}}}"
    owner: str = ""


_COMPILE = "-w", "-O1", "-fsanitize=bounds,shift,null", "-include", "oracle.h", "-o", "main"
KITS = {
    ".cpp": Kit("main.cpp", (("g++", "-std=gnu++17", *_COMPILE, "main.cpp"), ("./main",))),
    ".c": Kit("main.c", (("gcc", *_COMPILE, "main.c"), ("./main",))),
    ".java": Kit(
        "Main.java",
        (("javac", "-J-XX:TieredStopAtLevel=1", "Main.java"), ("java", "-Xss64m", "Main")),
        _JAVA,
        "try {{{}}} catch (RuntimeException oracle) {{}}",
        "Oracle.",
    ),
    ".js": Kit("main.js", (("node", "main.js"),), _JAVASCRIPT, ";try {{{}}} catch {{}};"),
}


def observe_braces(kit, source, game, probes=()):
    seen = Seen(source, game)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "oracle.h").write_text(_NATIVE, encoding="utf-8")
        Path(folder, kit.name).write_text(_probed(kit, source, probes), encoding="utf-8")
        for command in kit.commands[:-1]:
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        try:
            done = subprocess.run(
                kit.commands[-1], cwd=folder, input=game.text().encode(), capture_output=True,
                timeout=_SECONDS, check=False,
            )  # fmt: skip
            seen.output, seen.has_crashed = done.stdout.decode(), done.returncode != 0
        except subprocess.TimeoutExpired as endless:
            done, seen.is_cut = endless, True
    errors = (done.stderr or b"").decode(errors="replace")
    seen.is_undefined = "runtime error:" in errors
    try:
        for line in errors.splitlines():
            _read(seen, probes, *re.findall(r"^\w+|(?<= )-?\d+", line) or [""])
    except Enough:
        seen.is_cut, seen.has_crashed = True, False
    return seen


def _read(seen, probes, kind, *words):
    numbers = list(map(int, words))
    if kind == "cut":
        raise Enough
    if kind == "snake":
        seen.note_snake(zip(numbers[::2], numbers[1::2], strict=False))
    elif kind == "aim":
        seen.note_aim(numbers[:2])
    elif kind.isdigit():
        with suppress(IndexError):
            probe = probes[int(kind)]
            seen.note(probe, numbers[0] if probe.when == "test" else str(numbers[0]))


def _probed(kit, source, probes):
    plain, own = source.splitlines(), kit.owner
    lines, tests = list(plain), {probe.line: probe.code for probe in probes if probe.when == "test"}
    ahead = dict.fromkeys(tests, "")
    for number, (when, line, code) in enumerate(probes):
        if when == "before" and line in tests and occurrences(code).search(tests[line]):
            ahead[line] += f"{own}shown({number}, {code}) && "
    for number, (when, line, code) in sorted(enumerate(probes), key=lambda p: p[1].when != "test"):
        text, shown = lines[line - 1], f"{own}shown({number}, {code})"
        header = _HEADER.fullmatch(text) if _HEADER.fullmatch(plain[line - 1]) else None
        if when == "test":
            tested = rf"({ahead[line]}{own}tested({number}, {own}truth(\g<0>)))"
            text = occurrences(code).sub(tested, text)
        elif when == "after":
            text += kit.guarded.format(f"{own}shown({number}, {_in_scope(code)});")
        elif f"({number}, " in ahead.get(line, ""):
            continue
        elif header and header[2].strip() not in ("", "true"):
            text = f"{header[1]}{shown} && ({header[2]}){header[3]}"
        elif re.fullmatch(r"(?!\s*(if|for|while|switch|do)\b).*\{", plain[line - 1]):
            text += kit.guarded.format(f"{shown};")
        else:
            text = kit.guarded.format(f"{shown};") + text
        lines[line - 1] = text

    def noting(found):
        cells = re.sub(r"\bcell\(", f"{own}cell(", found[2])
        return kit.guarded.format(f'{own}note("{found[1]}"); {cells}')

    return NOTE.sub(noting, "\n".join(lines)) + kit.appended


def _in_scope(name):
    """A field is named through its object, which its own methods need not do."""
    return re.sub(r"^[\w.]*\.|@\d+", "", name)
