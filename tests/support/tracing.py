"""Records a small program, for the tests of each language's tracer."""

from functools import partial

from snake_debug.programs.languages import language_of
from snake_debug.programs.running.process import Limits, scratch_folder
from snake_debug.programs.running.worker import InputMode, Worker
from snake_debug.programs.trace.record import TraceLimits, Tracer, Watch
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.programs.trace.steps import Steps
from snake_debug.programs.trace.values import GONE, text
from snake_debug.programs.trace.variables import GridSize
from tests.support.sources import line_of, write

LIMITS = TraceLimits(steps=50_000, seconds=60, marks=50_000)
EVERYTHING = Watch(window=range(LIMITS.steps), operands=100)


class Traced:
    """Lines are named by a part of their text."""

    def __init__(self, folder, suffix, source, given="", limits=LIMITS, watch=EVERYTHING):
        self.program, self.given = write(folder, suffix, source=source), given
        language = self.language = language_of(self.program)
        build = language.traced_build(self.program, None)
        self.tracer = Tracer(build, partial(language.read_crash, self.program))
        self.trace = self.tracer.record(given, limits, watch)
        reruns = Reruns(self.tracer, given, len(self.trace.steps))
        self.steps = Steps(self.trace, reruns, (0,), GridSize(3, 3))

    def plain_output(self):
        with scratch_folder() as folder:
            worker = Worker(self.language.build(self.program), folder, None)
            return worker.run_once(self.given, InputMode(as_file=True), Limits(60)).output

    def line(self, part):
        return line_of(self.program, part)

    def lines(self):
        return [self.steps.line(step) for step in range(self.steps.count)]

    def steps_on(self, part):
        line = self.line(part)
        return [step for step, at in enumerate(self.lines()) if at == line]

    def history(self, key):
        return [self.shown(value) for value in self.trace.histories[key] if value is not GONE]

    def shown(self, value):
        return text(value, spelling=self.trace.spelling)

    def variables(self, part):
        """As the debugger shows them after the line's last step."""
        return {one.name: one.text for one in self.steps.variables(self.steps_on(part)[-1])}

    def operands(self, part, run=0):
        found = self.trace.operands[self.steps_on(part)[run]]
        return {operand.text: operand.value for operand in found}

    def outcomes(self, part):
        line, conditions = self.line(part), self.trace.conditions
        return [
            (conditions[number].text, value)
            for _, number, value in self.trace.outcomes
            if conditions[number].line == line
        ]
