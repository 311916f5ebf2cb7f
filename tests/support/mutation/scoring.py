"""Finds what first exposes each mutant: the core, the other cases, the reference, or nothing."""

from collections.abc import Iterable
from functools import cached_property

from snake_debug.snake.cases.generating.trials import core_trials, standard_trials
from tests.support.mutation.programs import RightProgram
from tests.support.mutation.reference import reference_cases
from tests.support.mutation.running import compiled, first_failure, run

STAGES = ("core", "rest", "reference")
_MOST_STEPS = 300_000


class Scorer:
    """A mutant fails a case by a wrong answer, a crash, or far more steps than its original."""

    def __init__(self, program: RightProgram) -> None:
        self._program = program
        self.left_out = 0
        """Cases on which the right program itself takes too many steps. They expose nothing."""

    def exposure(self, source: str, stages: Iterable[str] = STAGES) -> tuple[str, str] | None:
        """The stage and its input."""
        for stage in stages:
            if text := first_failure(source, getattr(self, stage)):
                return stage, text
        return None

    @cached_property
    def core(self) -> list[tuple[str, int, int]]:
        return self._limited(trial[1:] for trial in core_trials(self._program.dialect))

    @cached_property
    def rest(self) -> list[tuple[str, int, int]]:
        dialect = self._program.dialect
        trials = list(standard_trials(dialect))[len(core_trials(dialect)) :]
        return self._limited(trial[1:] for trial in trials)

    @cached_property
    def reference(self) -> list[tuple[str, int, int]]:
        return self._limited(reference_cases(self._program.dialect))

    def _limited(self, cases: Iterable[tuple[str, int]]) -> list[tuple[str, int, int]]:
        code, kept = compiled(self._program.source), []
        for text, expected in cases:
            output, steps = run(code, text, _MOST_STEPS)
            if steps == _MOST_STEPS:
                self.left_out += 1
            elif output == str(expected):
                kept.append((text, expected, 10 * steps + 1000))
            else:
                raise RuntimeError(f"{self._program.name} prints {output} for\n{text}")
        return kept
