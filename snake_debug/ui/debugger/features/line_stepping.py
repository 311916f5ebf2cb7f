"""Moves through the user's program by lines, on the same cursor as the timeline."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.debugger.code import Code
from snake_debug.ui.debugger.moves import to_step
from snake_debug.ui.debugger.shared import Feature, SharedState

if TYPE_CHECKING:
    from snake_debug.running.program import Program
    from snake_debug.trace.steps import Steps
    from snake_debug.trace.values import Index, Variable


class LineStepping(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self.variables: list[Variable] | None = None
        """At the lit line. None while the program is run again to fetch them."""
        self._variables_of: object = None
        self._loading = shared.job()
        self._searching = shared.job()
        shared.on_change.append(self._load_variables)

    @property
    def _code(self) -> Code:
        assert self.view.code
        return self.view.code

    @property
    def _steps(self) -> Steps:
        return self._code.diagnosis.steps

    @property
    def _program(self) -> Program:
        return self._code.diagnosis.program

    def into(self, direction: int) -> None:
        self._move(self._steps.into(self._code.step, direction), direction)

    def over(self, direction: int) -> None:
        self._move(self._steps.over(self._code.step, direction), direction)

    def out(self) -> None:
        self._move(self._steps.out(self._code.step), 1)

    def to_break(self, direction: int) -> None:
        step = self._steps.to_lines(self._code.step, self.view.line_breaks, direction)
        self._go(step, tr("code.no_later_break" if direction > 0 else "code.no_earlier_break"))

    def toggle_break(self, line: int) -> None:
        breaks = self.view.line_breaks ^ {line}
        self.shared.show(replace(self.view, line_breaks=breaks))
        # A new check may have taken the code away since the click or the prompt.
        if line in breaks and self.view.code and line not in self._steps.executed_lines():
            self.shared.say(tr("code.never_runs", line=self._program.line_name(line)), "warning")

    def ask_break(self) -> None:
        from snake_debug.ui.kit.dialogs.prompt import Prompt

        program = self._program

        def parse(text: str) -> int:
            if line := program.line_named(text):
                return line
            first, last = (program.place(program.shown_lines[at]) for at in (0, -1))
            raise UserError(msg("code.line_up_to", first=first, last=last))

        lit = str(program.place(self._steps.line(self._code.step)))
        Prompt(tr("code.ask_break"), parse, lit, select=True).open(self.toggle_break)

    def choose_variable(self) -> None:
        from snake_debug.ui.debugger.dialogs.variable_list import variable_list

        if variables := self.variables:
            menu = variable_list(variables, self._code.diagnosis.traced, self.view.head_index)
            menu.open(self.to_change)
        else:
            self.shared.say(tr("code.loading" if variables is None else "code.no_variables"))

    def to_change(self, variable: Variable, index: Index | None = None) -> None:
        # It may have been picked from a run that a new check has replaced.
        if not (self.view.code and variable in (self.variables or ())):
            return
        steps, step = self._steps, self._code.step
        name = variable.name + "".join(f"[{at}]" for at in index or ())
        self._search(name, lambda cancel: steps.last_change(step, variable.key, index, cancel))

    def to_cell_change(self) -> None:
        """Leave the chosen cell's history for the line that last changed the cell."""
        from snake_debug.diagnosis.cell_changes import last_cell_change

        if cell := self.view.chosen:
            find = partial(last_cell_change, self._code.diagnosis, self._code.step, cell)
            self.shared.show(replace(self.view, chosen=None))
            self._search(self.view.cell(cell), find)

    def _search(self, name: str, find: Callable[[Event], int | None]) -> None:
        diagnosis = self._code.diagnosis

        def found(step: int | None) -> None:
            if self.view.diagnosis is diagnosis:
                self._go(step, tr("code.never_changed", name=name))
                if step is not None:
                    line = self._program.line_name(self._steps.line(step))
                    self.shared.say(tr("code.changed_here", name=name, line=line))

        self.shared.say(tr("code.searching", name=name), "quiet")
        self._searching.start(find, found)

    def _move(self, step: int | None, direction: int) -> None:
        self._go(step, tr("code.at_end" if direction > 0 else "code.at_start"))

    def _go(self, step: int | None, otherwise: str) -> None:
        self.shared.say(otherwise) if step is None else self.shared.show(to_step(self.view, step))

    def _load_variables(self) -> None:
        if not self.view.shows_code:
            return
        wanted = steps, step, since = self._steps, self._code.step, self._code.changes_since
        if wanted == self._variables_of:
            return
        needed = [step] if since is None else [step, since]
        is_loaded = all(map(steps.is_loaded, needed))
        self.variables = steps.variables(step, since) if is_loaded else None
        self._variables_of = wanted if is_loaded or not self._loading.running else None
        if is_loaded or self._loading.running:
            return

        def fetch(cancel: Event) -> list[Variable]:
            steps.load(step, cancel)
            return steps.variables(step, since)

        def fetched(variables: list[Variable]) -> None:
            self._variables_of, self.variables = wanted, variables
            self.shared.changed()

        self._loading.start(fetch, fetched)
