"""The oracle for the languages with braces: a copy that notes all on its standard error.

It is built and run by their own tools. A style has one statement a line, so a probe is put on its
line by text alone. Only numbers, characters, booleans and the members of enumerations are read.
"""

import re
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tests.support.claims.oracle import CELLS, Enough, Probe, Seen
from tests.support.claims.text import LOOP, NOTE, text_of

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
static int tested(int probe, int part, int value) {
    return shown(probe, part), oracle_say(" %lld", value), value;
}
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
    static boolean shown(int probe, Enum<?> value) { return shown(probe, value.ordinal()); }
    static boolean tested(int probe, int part, boolean value) {
        return shown(probe, part) && say(value ? " 1" : " 0") && value;
    }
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
function tested(probe, part, value) { return shown(probe, part) && say(` ${+!!value}`) && value; }
function truth(value) { return value; }
"""
_HEADER = re.compile(
    r"(\s*(?:\} else if|(?:\} )?while) \(|\s*for \([^;]*;)(.*?)((?:;.*)?\)(?: \{|;))"
)
_SECONDS = 60


class Kit(NamedTuple):
    name: str
    commands: tuple
    """To build, and then to run."""
    appended: str = ""
    guarded: str = "{{{}}}"
    owner: str = ""


_COMPILE = "-w", "-O0", "-fsanitize=bounds,shift,null", "-include", "oracle.h", "-o", "main"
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
    seen, probes = Seen(source, game), tuple(probes)
    folder, seen.unprobed = _built(kit, source, probes)
    try:
        done = subprocess.run(
            kit.commands[-1], cwd=folder.name, input=game.text().encode(), capture_output=True,
            timeout=_SECONDS, check=False,
        )  # fmt: skip
        seen.output, seen.has_crashed = done.stdout.decode(), done.returncode != 0
    except subprocess.TimeoutExpired as endless:
        done, seen.is_cut = endless, True
    errors = (done.stderr or b"").decode(errors="replace")
    seen.is_undefined = "runtime error:" in errors
    errors = re.sub(r"\S*: runtime error:.*\n", "", errors)
    try:
        for line in errors.splitlines():
            if found := re.match(r"(cut|snake|head|aim|\d+)((?: -?\d+)*)", line):
                _read(seen, probes, found[1], list(map(int, found[2].split())))
    except Enough:
        seen.is_cut, seen.has_crashed = True, False
    if seen.has_crashed and (place := re.search(rf"\bat .*{kit.name}:(\d+)", errors)):
        seen.note(Probe("threw"), int(place[1]))
        seen.error = next(iter(re.findall(r"[A-Z]\w+(?:Exception|Error)\b", errors)), "")
    return seen


def reads_what_is_unset(kit, source, game):
    """Whether its run depends on what new local variables hold. Needs gcc 12."""
    if "oracle.h" not in kit.commands[0]:
        return False
    runs = []
    for filling in ("zero", "pattern"):
        build = (*kit.commands[0], f"-ftrivial-auto-var-init={filling}")
        seen = observe_braces(kit._replace(commands=(build, kit.commands[1])), source, game)
        runs.append((seen.snakes, seen.aims, seen.output, seen.has_crashed, seen.is_undefined))
    return runs[0] != runs[1]


@lru_cache(4)
def _built(kit, source, probes):
    """The folder, and the probes that had to be left out, as one out of its scope must be."""
    folder, unprobed = tempfile.TemporaryDirectory(), set()
    Path(folder.name, "oracle.h").write_text(_NATIVE, encoding="utf-8")
    while True:
        text = _probed(kit, source, probes, unprobed)
        Path(folder.name, kit.name).write_text(text, encoding="utf-8")
        try:
            for command in kit.commands[:-1]:
                subprocess.run(command, cwd=folder.name, check=True, capture_output=True)
            return folder, unprobed
        except subprocess.CalledProcessError as error:
            words = error.stderr.decode(errors="replace")
            lines = set(map(int, re.findall(rf"{kit.name}:(\d+):.*(?:error|in expansion)", words)))
            blamed = {probe for probe in probes if probe.line in lines} - unprobed
            if not blamed:
                raise SyntaxError(words) from None
            values = {probe for probe in blamed if probe.when != "test" and probe.code != "0"}
            unprobed |= values or blamed


def _read(seen, probes, kind, numbers):
    cells = list(zip(numbers[::2], numbers[1::2], strict=False))
    if kind == "cut":
        raise Enough
    if kind == "aim":
        seen.note_aim(numbers[:2])
    elif not kind.isdigit():
        seen.note_snake(cells)
    elif (probe := probes[int(kind)]).code == CELLS:
        seen.note(probe, cells)
    elif probe.when == "test" and len(numbers) == 2:
        seen.note_test(probe, *numbers)
    elif probe.when != "test" and numbers:
        seen.note(probe, str(numbers[0]))


def _probed(kit, source, probes, unprobed):
    style, own = text_of(source), kit.owner
    kept = [Probe("") if probe in unprobed else probe for probe in probes]
    lines = style.with_tests(kept, f"{own}tested({{}}, {{}}, {own}truth(".format, "))")
    snake = next(note[2] for note in style.notes.values() if note[1] != "aim")

    def noting(kind, code):
        cells = re.sub(r"\bcell\(", f"{own}cell(", code)
        return kit.guarded.format(f'{own}note("{kind}"); {cells}')

    ahead, inside, behind = ({line: [] for line in lines} for _ in range(3))
    for number, (when, line, code) in sorted(enumerate(kept), key=lambda p: p[1].when == "after"):
        if when not in ("before", "after"):
            continue
        plain, shown = style.code[line], f"{own}shown({number}, {code})"
        statement = noting(number, snake) if code == CELLS else kit.guarded.format(f"{shown};")
        header = _HEADER.fullmatch(plain)
        if when == "before" and header and header[2].strip() not in ("", "true", "1"):
            if code == CELLS:
                unprobed.add(probes[number])
            else:
                inside[line].append(f"{shown} && ")
        elif when == "after" or line in style.functions or LOOP.match(plain):
            behind[line].append(statement)
        else:
            ahead[line].append(statement)
    for line, text in lines.items():
        if inside[line]:
            header = _HEADER.fullmatch(text)
            text = f"{header[1]}{''.join(inside[line])}({header[2]}){header[3]}"
        lines[line] = "".join([*ahead[line], text, *behind[line]])
    return NOTE.sub(lambda note: noting(*note.groups()), "\n".join(lines.values())) + kit.appended
