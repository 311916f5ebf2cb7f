"""Runs on Node.js. The host gives each input a new context; an ES module gets processes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg
from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.languages.protocol import Allowance, Language, SchemaBuilder
from snake_debug.programs.running.build import (
    Build,
    Checks,
    CompileError,
    compiled,
    configured_tool,
    install_command,
)
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run
from snake_debug.programs.running.tools import find_tool

if TYPE_CHECKING:
    from snake_debug.programs.languages.edit_support import EditSupport

_HOST = str(Path(__file__).with_name("host.js"))
_RECORDER = str(Path(__file__).with_name("tracer") / "recorder.js")
_MODULE = re.compile(r"^\s*(import\s*[\w{*\"]|export\s)", re.MULTILINE)


class JavaScript(Language):
    lexer = "javascript"
    can_trace = True
    arithmetic = Arithmetic(floors=False, wraps_indices=False)
    tool_variable = "SNAKE_DEBUG_NODE"
    nonzero_exit = rf"{Language.nonzero_exit}|\bexitCode\s*="
    prints = (
        (
            r"\b(?:console\.\w+|process\.stdout\.write)(?=\s*\()",
            r'process.stdout.write("M") && \g<0>',
        ),
    )
    imports = r"""\b(?:require\s*\(|from|import)\s*["'](\./[^"'\n]+)"""
    input_words = (
        r"\b(?:stdin|read[A-Z]\w*|read|readline|createReadStream|createInterface|prompt)\b"
    )
    allowances = {"baekjoon": Allowance(3, 2, 2)}
    out_of_memory = ("heap out of memory",)
    scratch_name = r"main\.m?js"
    crash_line = rf"{scratch_name}:(\d+)"
    crash_headline = r"^(\w*Error\b.*)"
    crash_kinds = {
        "recursion": "call stack size",
        "missing_module": "Cannot find module",
        "lookup": "undefined|Index|Assertion|bounds|overflow|range",
    }

    def compile(self, program: Program, cancel: Flag | None) -> Build:
        node = configured_tool(self.tool_variable) or find_tool("node") or find_tool("nodejs")
        if not node:
            install = install_command(
                windows="winget install OpenJS.NodeJS",
                macos="brew install node",
                apt="nodejs",
                dnf="nodejs",
                pacman="nodejs",
            )
            raise UserError(msg("program.needs_node", install=install))
        start = (node, "--max-old-space-size=384")
        is_module = bool(_MODULE.search(self.code(program)))
        main = "main.mjs" if is_module else "main.js"
        files = {main: self.script(program) + _caller(program, main), "package.json": "{}"}
        if program.runs_as_given:
            return Build((*start, main), None, files)
        worker = None if is_module else (*start, _HOST, "serve")
        return Build((*start, "-r", _HOST, main), worker, files, worker_seconds=0.3)

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        from snake_debug.programs.languages.javascript.probes import instrumented

        plain, copy = self.build(program, cancel), instrumented(self.script(program))
        node, *arguments, main = plain.once
        # The probes make each call's frame larger.
        once = (node, "--stack-size=1500", "-r", _RECORDER, *arguments, main)
        files = {**plain.files, main: copy.text + _caller(program, main), "sites.json": copy.sites}
        return plain._replace(once=once, files=files)

    def edit_support(self, program: Program) -> EditSupport:
        from snake_debug.programs.languages.javascript.editing import EDITS

        return EDITS

    @contextmanager
    def schema_builder(
        self, program: Program, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        def build(schema: Program, folder: Path) -> Build:
            built = self.build(schema, cancel)
            node, *_, main = built.once
            try:
                compiled([node, "--check", main], built.files, cancel, folder)
            except CompileError as error:
                # Node's first line is only the place. `Switches.blame` looks for "error" after it.
                raise CompileError(error.words.replace("\n", ": error ", 1)) from None
            return built

        yield build

    def empty_program(self, program: Program) -> str:
        return ""

    def neighbour_files(self, imported: str) -> Sequence[str]:
        return [imported, f"{imported}.js", f"{imported}/index.js"]

    def is_compile_error(self, run: Run) -> bool:
        """A SyntaxError with a frame of the program was thrown at run time, as by JSON.parse."""
        has_run = re.search(r"^\s+at .*main\.m?js:", run.errors, re.MULTILINE)
        return not has_run and bool(re.search("^SyntaxError: ", run.errors, re.MULTILINE))

    def mark(self, line: int) -> str:
        # Strict mode has no octal escapes.
        return f'"\\x01{line}\\x02"'


def _caller(program: Program, main: str) -> str:
    """The text to put after the program's, which is empty unless a function is called."""
    if not (function := program.called_function):
        return ""
    files = '(await import("fs"))' if main.endswith(".mjs") else 'require("fs")'
    text = Path(__file__).with_name("caller.js").read_text(encoding="utf-8")
    return "\n" + text.replace("FILES", files).replace("FUNCTION", function.name)


LANGUAGE = JavaScript()
