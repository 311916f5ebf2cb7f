"""Compares a program's output with the expected one, token by token."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from snake_debug.investigation.any_problem.examples import MOST_BYTES, Example
from snake_debug.investigation.any_problem.hunting import Hunter
from snake_debug.investigation.any_problem.result import Findings, Hunt, Tried
from snake_debug.investigation.any_problem.running import Started, started
from snake_debug.investigation.check.check import DEFAULT_BUDGET
from snake_debug.messages import UserError, msg
from snake_debug.programs.languages.toolchain import compile_fault, confirm_toolchain
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program

_REPEATING = 10
"""A generator with fewer than one new input in this many is pointed out."""


class AnyCheck(NamedTuple):
    program: Program
    examples: Sequence[Example] = ()
    right: Program | None = None
    generator: Program | None = None
    seed: int = 0
    budget: float = DEFAULT_BUDGET

    def run(
        self, publish: Callable[[Hunt], object] = lambda _: None, cancel: Flag | None = None
    ) -> Findings:
        """Blocks; safe from any thread. Raises UserError and Cancelled."""
        budget, findings = Budget(self.budget, cancel), Findings(self.program)
        try:
            with ExitStack() as stack:
                program = stack.enter_context(started(self.program, budget))
                right, generator = (
                    one and stack.enter_context(started(one, budget, is_helper=True))
                    for one in (self.right, self.generator)
                )
                for example in self.examples:
                    findings = _with_example(findings, example, program, right)
                if generator and right:
                    hunt = Hunter(generator, right, program, self.seed).run(budget, publish)
                    findings = _with_hunt(findings, hunt)
        except CompileError as error:
            fault = compile_fault(self.program, error.words, cancel)
            return Findings(self.program, compile_error=fault)
        except Cancelled:
            if budget.is_cancelled:
                raise
            # An AC must not rest on only some of the user's own inputs.
            if findings.failure is None:
                raise UserError(msg("any.no_time", seconds=round(self.budget))) from None
            return findings._replace(notes=(msg("any.cut_short"),))
        if findings.fault and not findings.fault.line:
            confirm_toolchain(self.program, cancel)
        return findings


def _with_example(
    findings: Findings, example: Example, program: Started, right: Started | None
) -> Findings:
    if right:
        model = right.fresh(example.text)
        if model.status == "flood":
            raise UserError(msg("any.right_floods", name=example.name, most=MOST_BYTES >> 20))
        if model.status != "ok":
            return findings._replace(skipped=(*findings.skipped, example))
        if Tried(example, model).mismatch:
            note = msg("any.right_disagrees", right=right.program.name, name=example.name)
            findings = findings._replace(notes=(*findings.notes, note))
        example = example._replace(expected=model.output)
    run = program.fresh(example.text)
    return findings._replace(given=(*findings.given, Tried(example, run, program.fault(run))))


def _with_hunt(findings: Findings, hunt: Hunt) -> Findings:
    distinct = hunt.compared + hunt.skipped
    if not hunt.failure and distinct * _REPEATING < hunt.generated:
        note = msg("any.repeats", distinct=distinct, generated=hunt.generated)
        findings = findings._replace(notes=(*findings.notes, note))
    return findings._replace(hunt=hunt)
