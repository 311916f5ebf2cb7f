"""A program's variables, for an expression that is typed before there is a recording."""

from __future__ import annotations

from snake_debug.investigation.diagnosis.tracer import plain_tracer
from snake_debug.programs.expressions.names import ProgramNames, guessed_names, program_names
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.record import TraceLimits, Watch

_STEPS = 200


def traced_names(program: Program, text: str) -> ProgramNames:
    """From the first steps of a run on this input. Raises NotTraced."""
    try:
        tracer = plain_tracer(program, None)
    except CompileError:
        # The command goes on to report that.
        return guessed_names(program)
    trace = tracer.record(text, TraceLimits(_STEPS, 1), Watch(window=range(_STEPS), most_runs=1))
    return program_names(program, trace, trace.histories) if trace.sites else guessed_names(program)
