"""What a language supplies. docs/languages.md describes the host that runs beside a program."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from snake_debug.messages import Message, msg
from snake_debug.programs.expressions.arithmetic import Arithmetic
from snake_debug.programs.languages.calling import outer_functions, without_calls
from snake_debug.programs.languages.faults import ending_words, first_errors, last_lines
from snake_debug.programs.languages.neighbours import Neighbour, neighbours
from snake_debug.programs.languages.sources import (
    SLASH_COMMENTS,
    code_only,
    line_at,
    with_marked_prints,
)
from snake_debug.programs.running.build import Build, Checks
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Function, Program
from snake_debug.programs.running.runs import Fault, Objection, Run

if TYPE_CHECKING:
    from snake_debug.programs.languages.edit_support import EditSupport
    from snake_debug.programs.syntax.grammar import SyntaxNode

CrashKind = Literal[
    "recursion", "missing_module", "reading", "end_of_input",
    "no_return", "dangling", "no_main", "empty",
    "index",  # outside an array
    "lookup",  # any other element that is not there
]  # fmt: skip

SchemaBuilder = Callable[[Program, Path], Build]
"""Builds a text with a schema's switches in an empty folder. Raises CompileError."""


class Allowance(NamedTuple):
    """What a judge gives one language: so many times a problem's limits, and so much more."""

    time_factor: float = 1
    more_seconds: float = 0
    memory_factor: int = 1
    more_megabytes: int = 0


class Language(ABC):
    """All that the product knows of one language: how to build it and read its failures.

    Each folder of `languages/` has one instance, which holds no state, so any thread may use it.
    Only `compile` is required. Most other members are regular expressions that the methods here
    apply, so a folder sets those, and overrides a method only where it differs. A language that
    lacks something, such as checked builds, keeps the default, which finds nothing.

    No method changes the user's file, and every line number is one of that file. A method that
    builds raises CompileError with the compiler's words, UserError if the toolchain is missing,
    ChangesFiles for a program that would change the user's files, and Cancelled once `cancel` is
    set. `toolchain.compile_fault` tells whether a CompileError is the program's fault.
    """

    lexer = "text"
    """The name by which Pygments knows it."""
    can_trace = False
    """Whether `traced_build` and `edit_support` work."""
    arithmetic = Arithmetic()
    """How its operators work, in a watch or a condition."""
    is_compiled = False
    environment: Mapping[str, str] = {}
    """For every process of a program."""
    not_code = SLASH_COMMENTS
    """Finds comments and strings."""
    outliving: str | None = None
    """Finds work that outlives the main flow of control, and could land in a later run's output."""
    nonzero_exit = r"\bexit\s*\(\s*[^0\s)]"
    """Finds code that can set an exit code other than 0."""
    reads_input = r"(?i:\b(?:input\(|read_?line|next(?:int|line|token)?\())"
    """Finds a call that reads input. Learners give these names to their own helpers in any
    language, as in `const nextInt = () => ...`, so a language adds its library's to them."""
    input_words: str | None = None
    """Finds whatever a program could take its input through. It may find too much, but must miss
    nothing: without a match, the program is said never to read."""
    main_function: str | None = None
    """Finds the function that a program starts in, in a language that needs one."""
    prints: Sequence[tuple[str, str]] = ()
    """Each a pattern that finds a print, and a replacement that prints the string "M" first."""
    imports: str | None = None
    """Finds the name of a file that the program may load. See `neighbour_files`."""
    allowances: Mapping[str, Allowance] = {}
    """By judge, where it is known what one allows this language."""
    out_of_memory: Sequence[str] = ()
    """Any of these on standard error makes a crash an excess of memory."""
    scratch_name: str | None = None
    """Finds the name that the program's copy is built under."""
    crash_line: str | None = None
    """Finds the program's line on standard error."""
    crash_headline: str | None = None
    """Finds the words on standard error that name the crash. Without it, the last lines do."""
    crash_kinds: Mapping[CrashKind, str] = {}
    """What to find in a crash's headline."""
    error_line: str | None = None
    """Finds the line in a compiler's words. Without it they are read as a crash's."""
    error_hints: Mapping[str, str] = {}
    """From a pattern in a compiler's words to the message that explains them."""
    breakdown = (
        "no space left|not enough space|quota exceeded|size limit exceeded|error while writing"
    )
    """Finds a compiler's own failure, which it may report at whichever line it had reached."""

    tool_variable = ""
    """The environment variable that names its toolchain."""
    has_undefined_behaviour = False
    """Whether a pass needs one of `checked_builds`, or a note that none worked."""

    @abstractmethod
    def compile(self, program: Program, cancel: Flag | None) -> Build:
        """Raises CompileError, or UserError if it cannot be built here. Callers use `build`."""

    def build(self, program: Program, cancel: Flag | None = None) -> Build:
        """A script's syntax error shows only when it runs: see `is_compile_error`."""
        built = self._completed(program, self.compile(program, cancel))._replace(program=program)
        if found := self.neighbours(program):
            files = {neighbour.name: neighbour.text for neighbour in found}
            built = built._replace(files={**files, **built.files})
        if self.outliving and re.search(self.outliving, self.code(program)):
            built = built._replace(worker=None)
        return built

    def empty_program(self, program: Program) -> str | None:
        """A source that any working toolchain for `program` builds and runs. See `toolchain.py`."""
        return None

    def newer_program(self, program: Program) -> str | None:
        """A right source that only a toolchain as new as the judge's builds.

        None unless `program` seems to use such a feature.
        """
        return None

    def blames_program(self, program: Program, words: str) -> bool:
        """Whether a compiler's first error is about a line of the program's own text."""
        return self.read_compile_error(program, words).line is not None

    def tool_advice(self, program: Program) -> Message:
        """What to do about a toolchain that is broken or too old."""
        return msg("machine.other_tool", variable=self.tool_variable)

    def checked_builds(self, program: Program, cancel: Flag | None) -> Iterator[Build]:
        """Builds that crash at the first undefined behaviour, the most thorough first."""
        return iter(())

    def plain_build(self, program: Program, cancel: Flag | None) -> Build | None:
        """Without the host, where being linked to it changes what undefined behaviour does."""
        return None

    def for_deep_stack(self, checked: Build) -> Build:
        """A checked build without any check that would make a very deep recursion crawl."""
        return checked

    def read_undefined(self, program: Program, run: Run) -> Fault | None:
        """What a checked build caught in this run."""
        return None

    def with_one_initialised(
        self, program: Program, cancel: Flag | None
    ) -> Iterator[tuple[int, str, Program]]:
        """For each variable that starts with no value: its line, its name, a copy that sets it."""
        return iter(())

    def traced_build(self, program: Program, cancel: Flag | None) -> Build:
        """Its `once` also writes the trace that docs/trace-format.md specifies.

        Only for a language that `can_trace`. Raises Untraceable if the probes cannot be put in.
        """
        raise NotImplementedError

    def edit_support(self, program: Program) -> EditSupport | None:
        """None if its programs cannot be repaired."""
        return None

    def kept_warm(self) -> AbstractContextManager[None]:
        """Around work that builds several times, for a compiler that is slow to start."""
        return nullcontext()

    @contextmanager
    def schema_builder(
        self, program: Program, checks: Checks | None, cancel: Flag | None
    ) -> Iterator[SchemaBuilder]:
        """`checks` make undefined behaviour a crash."""
        yield lambda schema, _: self.build(schema, cancel)

    def is_compile_error(self, run: Run) -> bool:
        """Whether a script failed to parse, which shows only when it runs."""
        return "no-compile" in dict(run.remarks)

    def first_errors(self, words: str) -> str:
        """The part of a compiler's words that is worth showing."""
        return first_errors(words)

    def read_compile_error(self, program: Program, words: str) -> Fault:
        if self.error_line:
            found = re.search(f"{self.error_line}.*error", words)
            found = found or re.search(self.error_line, words)
            line = int(found[1]) if found else None
            shown = self.first_errors(words)
        else:
            line = self._line(program, words)
            shown = self._headline(words)
        hints = (key for pattern, key in self.error_hints.items() if re.search(pattern, shown))
        return Fault(line, self._renamed(program, shown), next(map(msg, hints), None))

    def read_crash(self, program: Program, run: Run) -> Fault:
        line = self._line(program, run.complaint) or dict(run.remarks).get("exit-code")
        words = self._headline(run.complaint) or ending_words(run.code)
        return Fault(line, self._renamed(program, words))

    def crash_signature(self, program: Program, run: Run) -> object:
        """Equal for two crashes of one kind at one place, in a worker or in a fresh process."""
        return self._line(program, run.complaint), self._headline(run.complaint).partition(":")[0]

    def kinds_of_crash(self, words: str) -> set[CrashKind]:
        return {kind for kind, pattern in self.crash_kinds.items() if re.search(pattern, words)}

    def blockers(self, program: Program) -> Iterator[Objection]:
        """What the judge would refuse whatever the answers, as far as the source shows it."""
        for line, name in dict.fromkeys((one.line, one.name) for one in self.neighbours(program)):
            if line:
                yield Objection("imports-file", line, msg("blockers.imports_file", name=name))

    def neighbour_files(self, imported: str) -> Sequence[str]:
        """The paths, from the program's folder, that a name found by `imports` may stand for."""
        return [imported]

    def neighbours(self, program: Program) -> list[Neighbour]:
        """The files beside the program that it loads, which a judge would not have."""
        return neighbours(program, self.imports, self.not_code, self.neighbour_files)

    def may_take_input(self, program: Program) -> bool:
        """False only if neither it nor a file that it loads has any means to."""
        texts = (program.source, *(neighbour.text for neighbour in self.neighbours(program)))
        return any(map(self._has_input_words, texts))

    def lacks_main(self, program: Program) -> bool:
        return bool(self.main_function and not re.search(self.main_function, self.code(program)))

    def functions(self, program: Program) -> list[Function]:
        """Those that a `Form` could start it by, the likeliest first."""
        tree = self._tree(program)
        return [found for found in outer_functions(tree) if not found.classes] if tree else []

    def script(self, program: Program) -> str:
        """The text that a script's host runs: without its own calls, if a function is called."""
        if (function := program.called_function) and (tree := self._tree(program)):
            return without_calls(program.source, tree, function)
        return program.source

    def exit_lines(self, program: Program) -> list[int]:
        """The lines that can set an exit code other than 0."""
        code = self.code(program)
        return [line_at(code, found.start()) for found in re.finditer(self.nonzero_exit, code)]

    def with_marked_prints(self, program: Program) -> Program:
        """A copy whose output says which line printed each part of it."""
        marked = with_marked_prints(program.source, self.code(program), self.prints, self.mark)
        return program.with_source(marked)

    def mark(self, line: int) -> str:
        """The string literal of a line's mark."""
        return f'"\\001{line}\\002"'

    def code(self, program: Program) -> str:
        """Its source, with comments and the insides of strings blanked."""
        return code_only(program.source, self.not_code)

    def _completed(self, program: Program, built: Build) -> Build:
        return built._replace(
            environment={**self.environment, **built.environment},
            out_of_memory=self.out_of_memory,
            rewrite_input=(program.form and program.form.rewrite) or str,
        )

    def _has_input_words(self, text: str) -> bool:
        """A string with a brace may hold code, as `${read()}` does, so it is searched too."""
        if not self.input_words:
            return True
        strings = (part for part in self.not_code.findall(text) if part[0] in "'\"`")
        parts = (code_only(text, self.not_code), *(one for one in strings if "{" in one))
        return any(re.search(self.input_words, part) for part in parts)

    def _tree(self, program: Program) -> SyntaxNode | None:
        """None if it does not parse."""
        from snake_debug.programs.syntax.grammar import ParseError

        support = self.edit_support(program)
        try:
            return support.parse(program.source).root if support else None
        except ParseError:
            return None

    def _renamed(self, program: Program, words: str) -> str:
        """With the name of the user's file for the path of its scratch copy."""
        if not self.scratch_name:
            return words
        copy = rf"""(?:[^\s("']*[/\\])?\b{self.scratch_name}\b"""
        return re.sub(copy, lambda _: program.name, words)

    def _line(self, program: Program, words: str) -> int | None:
        found = self.crash_line and re.search(self.crash_line, words, re.MULTILINE)
        return int(found[1]) if found and 0 < int(found[1]) <= len(program.lines) else None

    def _headline(self, words: str) -> str:
        found = self.crash_headline and re.search(self.crash_headline, words, re.MULTILINE)
        return found[1].strip() if found else last_lines(words)
