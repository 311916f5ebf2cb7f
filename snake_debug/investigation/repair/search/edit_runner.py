"""Runs edited texts of a program: one by one in its worker, or many in one build."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.programs.judging.undefined import checked_judge
from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.languages.protocol import SchemaBuilder
from snake_debug.programs.running.build import Build, CompileError
from snake_debug.programs.running.process import Flag, scratch_folder
from snake_debug.programs.running.runs import Run
from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.schema import CHOICE_FILE, Schema, SchemaWriter
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import ParseError
from snake_debug.snake.cases.generating.trials import Trial

_BATCH = 300
_MOST_COMPILES = 8
_OPEN_BUILDS = 3


class EditRunner:
    """For a language whose worker takes any text."""

    build_cost = 40
    """Starting on a version's edits takes as long as trying this many."""
    single_edits = 400
    """How many edits are tried by themselves before any is built upon."""
    blind_fuel = 128
    """A guess at what a short game needs, for a program that never ends."""

    def __init__(self, judge: SnakeJudge, support: EditSupport) -> None:
        self.judge, self.support = judge, support

    def needs_own_build(self, source: Source, edit: Edit) -> bool:
        return False

    def prepare(self, source: Source, edits: Iterator[Edit]) -> None:
        """The first of these is about to run, and the others may follow."""

    def run(self, text: str, trials: Sequence[Trial], fuel: int, stop_at_wrong: bool) -> list[Run]:
        assert self.support.fuelled
        source = self.support.fuelled(text, fuel)
        return self.judge.run(trials, source=source, stop_at_wrong=stop_at_wrong)


class _Built(NamedTuple):
    schema: Schema
    build: Build
    number: int


class SchemaRunner(EditRunner):
    """A text that was not prepared gets a build of its own."""

    build_cost = single_edits = _BATCH
    # Such programs fill their arrays in loops.
    blind_fuel = 8192

    def __init__(
        self, judge: SnakeJudge, support: EditSupport, folder: Path, builder: SchemaBuilder
    ) -> None:
        super().__init__(judge, support)
        self._folder, self._builder = folder, builder
        self._texts: dict[str, _Built | None] = {}
        """None for one that does not compile."""
        self._writers: dict[Source, SchemaWriter] = {}
        self._open: dict[int, tuple[SnakeJudge, ExitStack]] = {}

    def needs_own_build(self, source: Source, edit: Edit) -> bool:
        return not self._writer(source).can_switch(edit)

    def prepare(self, source: Source, edits: Iterator[Edit]) -> None:
        first, writer = next(edits), self._writer(source)
        if first.apply(source.text) in self._texts or not writer.can_switch(first):
            return
        batch = {first.apply(source.text): first}
        for edit in filter(writer.can_switch, edits):
            if (text := edit.apply(source.text)) not in self._texts:
                batch.setdefault(text, edit)
            if len(batch) >= _BATCH:
                break
        self._build(source, batch)

    def run(self, text: str, trials: Sequence[Trial], fuel: int, stop_at_wrong: bool) -> list[Run]:
        if text not in self._texts:
            self._texts[text] = None
            with suppress(ParseError):
                self._build(self.support.parse(text), {})
        if (built := self._texts[text]) is None:
            return [Run("crash", "", code=1)] * (1 if stop_at_wrong else len(trials))
        choice = built.schema.choice(built.number, fuel)
        return self._runner_of(built.build).run(trials, source=choice, stop_at_wrong=stop_at_wrong)

    def close(self) -> None:
        for _, exits in self._open.values():
            exits.close()

    def _writer(self, source: Source) -> SchemaWriter:
        assert self.support.switches
        if source not in self._writers:
            self._writers[source] = SchemaWriter(source, self.support.switches)
        return self._writers[source]

    def _build(self, source: Source, batch: dict[str, Edit]) -> None:
        """Compiles again without the edits that the compiler objects to."""
        for _ in range(_MOST_COMPILES):
            schema = self._writer(source).schema(list(batch.values()))
            folder = Path(tempfile.mkdtemp(dir=self._folder))
            try:
                build = self._builder(self.judge.program.with_source(schema.text), folder)
            except CompileError as error:
                if not batch:
                    return
                batch = self._compilable(batch, schema, error.words)
                continue
            files = {**build.files, CHOICE_FILE: ""}
            build = build._replace(files=files, source_file=CHOICE_FILE, rereads_source_file=True)
            for number, text in enumerate((source.text, *batch)):
                self._texts[text] = self._texts.get(text) or _Built(schema, build, number)
            return
        self._texts |= dict.fromkeys(batch)

    def _compilable(self, batch: dict[str, Edit], schema: Schema, words: str) -> dict[str, Edit]:
        pattern = self.judge.language.error_line or self.judge.language.crash_line
        assert self.support.switches
        lines = re.findall(rf"{pattern}[^\n]*?(?:{self.support.switches.blame})", words)
        # After a syntax error, the compiler's other words mean nothing.
        is_lost = "expected" in words.partition("error:")[2].partition("\n")[0]
        owners = [schema.owners.get(int(line), set()) for line in lines[: 1 if is_lost else None]]
        # An error in one form may also show on the lines that a slot's forms share.
        blamed = set().union(*([one for one in owners if len(one) == 1] or owners))
        if not blamed:
            # Such as a method that has grown too large. The second half waits for another build.
            kept = list(batch.items())[: len(batch) // 2]
            self._texts |= dict.fromkeys(() if kept else batch)
            return dict(kept)
        self._texts |= {text: None for number, text in enumerate(batch, 1) if number in blamed}
        return {text: edit for text, edit in batch.items() if text not in self._texts}

    def _runner_of(self, build: Build) -> SnakeJudge:
        if (opened := self._open.pop(id(build), None)) is None:
            if len(self._open) >= _OPEN_BUILDS:
                self._open.pop(next(iter(self._open)))[1].close()
            exits = ExitStack()
            opened = exits.enter_context(self.judge.with_build(build)), exits
        self._open[id(build)] = opened
        return opened[0]


@contextmanager
def open_edit_runner(
    judge: SnakeJudge, support: EditSupport, is_checked: bool, cancel: Flag
) -> Iterator[EditRunner]:
    """`is_checked` makes undefined behaviour a crash. The builds are too many to be cached."""
    if support.fuelled:
        yield EditRunner(judge, support)
        return
    checks = None
    if is_checked:
        with checked_judge(judge, cancel) as checked:
            checks = checked.pool.build.checks if checked else None
    with (
        scratch_folder() as folder,
        judge.language.schema_builder(judge.program, folder, checks, cancel) as builder,
        closing(SchemaRunner(judge, support, folder, builder)) as edit_runner,
    ):
        yield edit_runner
