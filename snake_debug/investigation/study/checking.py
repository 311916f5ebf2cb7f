"""Checks one candidate of many. Whatever goes wrong with it is its result, not an exception."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.check.forms import answers_samples, with_call, with_count
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.investigation.pipeline import Investigation, Publish
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.investigation.study.finding import FoundProgram, Skipped
from snake_debug.investigation.study.signs import Likeness
from snake_debug.messages import Message, failure_message, msg
from snake_debug.programs.languages.toolchain import compile_fault
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program
from snake_debug.snake.cases.case import Case
from snake_debug.snake.cases.files import cases_in_program
from snake_debug.snake.cases.generating.trials import DEFAULT_SEED, SAMPLE_COUNT
from snake_debug.snake.game.puzzle import Dialect

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.diagnose import Known

# Only Codetree's commands have a U.
_LETTER_U = re.compile(r"""(['"])[LDR]{0,3}U[LDR]{0,3}\1|[{,]\s*U\s*:""")


class Checked(NamedTuple):
    name: str
    program: Program
    dialect: Dialect
    snapshot: Snapshot | None
    problem: Message | None = None
    """Why there is no snapshot."""


class Shelved(NamedTuple):
    """A result without its trace, which may be large."""

    checked: Checked
    known: Known | None = None
    """What the trace was made with, if there was one."""

    def restored(self, cancel: Flag | None = None) -> Checked:
        """Traces the counter-example again. Raises UserError and Cancelled."""
        snapshot = self.checked.snapshot
        if not (snapshot and self.known and (puzzle := snapshot.counterexample)):
            return self.checked
        from snake_debug.investigation.diagnosis.diagnose import diagnose

        diagnosis = diagnose(snapshot.program, puzzle, cancel=cancel, known=self.known)
        return self.checked._replace(snapshot=snapshot._replace(diagnosis=diagnosis))


def shelved(checked: Checked) -> Shelved:
    snapshot = checked.snapshot
    if not (snapshot and snapshot.diagnosis):
        return Shelved(checked)
    return Shelved(checked._replace(snapshot=snapshot._replace(diagnosis=None)), snapshot.known)


class Study(NamedTuple):
    """The settings with which each program of a folder is checked.

    `check` runs the whole investigation for one candidate. A candidate that is not surely Snake
    is first tried on the samples, so that another problem's solution gets no verdict. Only
    Cancelled is raised from a run: any other failure becomes the `problem` of that candidate's
    result, so one program cannot stop the rest.
    """

    cases: Sequence[Case] = ()
    """For every program. Without any, each is given those that are kept with it."""
    dialect: Dialect | None = None
    seed: int = DEFAULT_SEED
    budget: float | None = None
    """For each program."""
    reveal: Level = DEFAULT_LEVEL

    def check(
        self, candidate: FoundProgram, publish: Publish = lambda _: None, cancel: Flag | None = None
    ) -> Checked | Skipped:
        program, name, likeness = candidate
        cases = self.cases
        if not cases and program.path:
            cases, _ = cases_in_program(program.path)
        dialect = self.dialect or (self.cases[0].puzzle.dialect if self.cases else "baekjoon")
        try:
            showing = cache(partial(_showing, program, cancel=cancel))
            may_choose_dialect = not (self.dialect or self.cases)
            if may_choose_dialect and _LETTER_U.search(program.body):
                dialect = _likelier_dialect(showing)
            if likeness < Likeness.SURE and not showing(dialect).is_near:
                if likeness == Likeness.FAINT:
                    return Skipped(name, msg("study.other_answers"))
                return Checked(name, program, dialect, None, msg("study.perhaps_other"))
            own = [case.puzzle for case in cases]
            investigation = Investigation(
                program, own, (), dialect, self.seed, self.budget, reveal=self.reveal
            )
            snapshot = investigation.run(publish, cancel)
            snapshot = investigation.repair_or_prove(snapshot, publish, cancel)
        except Cancelled:
            raise
        except Exception as error:
            return Checked(name, program, dialect, None, failure_message(error))
        return Checked(name, program, dialect, snapshot)


class _Showing(NamedTuple):
    """How a program does on one judge's samples. The greater is the better."""

    is_near: bool = False
    answers: int = 0


def _likelier_dialect(showing: Callable[[Dialect], _Showing]) -> Dialect:
    """For a program that tests for the letter U, and so may be Codetree's.

    If it is far off for both judges, the one whose samples it answers more often is taken.
    """
    codetree = showing("codetree")
    if codetree.is_near or codetree >= showing("baekjoon"):
        return "codetree"
    return "baekjoon"


def _showing(program: Program, dialect: Dialect, cancel: Flag | None) -> _Showing:
    """Runs the program on the samples. Raises UserError if the toolchain is at fault."""
    try:
        with SnakeJudge(with_call(program, dialect, cancel), dialect, cancel) as judge:
            is_near = answers_samples(judge) or bool(with_count(judge, cancel))
            answers = [judge.printed(run) for _, run in judge.opening[:SAMPLE_COUNT]]
    except CompileError as error:
        # Called for its error, in case the compiler and not the program is broken.
        compile_fault(program, error.words, cancel)
        return _Showing()
    return _Showing(is_near, len(answers) - answers.count(None))
