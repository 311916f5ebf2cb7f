"""Moves through the user's program by lines, on the same cursor as the timeline."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.game.phases import Cursor
from snake_debug.game.puzzle import Cell
from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.code import Code

if TYPE_CHECKING:
    from snake_debug.trace.steps import Steps
    from snake_debug.trace.values import Index, Variable
    from snake_debug.ui.debugger import Debugger


class LineStepping:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._loading = screen.job()
        self._searching = screen.job()
        self._variables: tuple[object, list[Variable] | None] = (None, None)

    @property
    def _code(self) -> Code:
        assert self._screen.view.code
        return self._screen.view.code

    @property
    def _steps(self) -> Steps:
        return self._code.diagnosis.steps

    @property
    def _step(self) -> int:
        return self._code.step_at(self._screen.view.second)

    def variables(self) -> list[Variable] | None:
        """None while the program is run again to fetch them."""
        if self._screen.view.code is None:
            return None
        steps, step = self._steps, self._step
        since = self._code.changes_since(self._screen.view.second)
        key = steps, step, since
        if self._variables[0] == key:
            return self._variables[1]
        if steps.is_loaded(step) and (since is None or steps.is_loaded(since)):
            self._variables = key, steps.variables(step, since)
            return self._variables[1]
        if not self._loading.running:

            def fetch(cancel: Event) -> list[Variable]:
                steps.load(step, cancel)
                return steps.variables(step, since)

            def fetched(variables: list[Variable]) -> None:
                self._variables = key, variables
                self._screen.repaint()

            self._variables = key, None
            self._loading.start(fetch, fetched)
        return None

    def go(self, step: int) -> None:
        code, screen = self._code, self._screen
        screen.stepping.pause()
        second = code.second_of(step) if code.diagnosis.aligned else screen.view.second
        cursor = Cursor(min(second, screen.view.last_second))
        screen.update(cursor=cursor, code=code._replace(picked=step))

    def into(self, direction: int) -> None:
        self._move(self._steps.into(self._step, direction), direction)

    def over(self, direction: int) -> None:
        self._move(self._steps.over(self._step, direction), direction)

    def out(self) -> None:
        self._move(self._steps.out(self._step), 1)

    def to_break(self, direction: int) -> None:
        step = self._steps.to_lines(self._step, self._screen.view.line_breaks, direction)
        if step is None:
            self._screen.say(
                tr("code.no_later_break" if direction > 0 else "code.no_earlier_break")
            )
        else:
            self.go(step)

    def toggle_break(self, line: int | None) -> None:
        if line is None:
            return
        breaks = self._screen.view.line_breaks ^ {line}
        self._screen.update(line_breaks=breaks)
        if line in breaks and line not in self._steps.executed_lines():
            self._screen.say(tr("code.never_runs", line=line), "warning")

    def ask_break(self) -> None:
        from snake_debug.ui.dialogs.prompt import Prompt, number_up_to

        last = len(self._code.diagnosis.program.lines)

        def parse(text: str) -> int:
            try:
                if line := number_up_to(last)(text):
                    return line
            except UserError:
                pass
            raise UserError(msg("code.line_up_to", last=last))

        prompt = Prompt(tr("code.ask_break"), parse, str(self._steps.line(self._step)), select=True)
        self._screen.app.push_screen(prompt, self.toggle_break)

    def choose_variable(self) -> None:
        from snake_debug.ui.dialogs.variable_list import variable_list

        variables = self.variables()
        if not variables:
            self._screen.say(tr("code.loading" if variables is None else "code.no_variables"))
            return
        menu = variable_list(variables, self._code.diagnosis, self._screen.view.head_index)
        self._screen.app.push_screen(
            menu, lambda chosen: self.to_change(chosen) if chosen else None
        )

    def to_change(self, variable: Variable, index: Index | None = None) -> None:
        steps, step = self._steps, self._step
        name = variable.name + "".join(f"[{at}]" for at in index or ())
        self._search(name, lambda cancel: steps.last_change(step, variable.key, index, cancel))

    def to_cell_change(self, cell: Cell | None) -> None:
        from snake_debug.diagnosis.cell_changes import last_cell_change

        diagnosis, step = self._code.diagnosis, self._step
        if cell:
            name = self._screen.view.cell(cell)
            self._search(name, lambda cancel: last_cell_change(diagnosis, step, cell, cancel))

    def _search(self, name: str, find: Callable[[Event], int | None]) -> None:
        diagnosis = self._code.diagnosis

        def found(step: int | None) -> None:
            code = self._screen.view.code
            if code is None or code.diagnosis is not diagnosis:
                return
            if step is None:
                self._screen.say(tr("code.never_changed", name=name))
            else:
                self.go(step)
                self._screen.say(tr("code.changed_here", name=name, line=self._steps.line(step)))

        self._screen.say(tr("code.searching", name=name), "quiet")
        self._searching.start(find, found)

    def _move(self, step: int | None, direction: int) -> None:
        if step is None:
            self._screen.say(tr("code.at_end" if direction > 0 else "code.at_start"))
        else:
            self.go(step)
