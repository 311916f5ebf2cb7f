"""What a user can ask about one variable: its last change, all its writes, its grid, a watch."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from snake_debug.messages import tr
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.programs.trace.values import Index
    from snake_debug.programs.trace.variables import Variable
    from snake_debug.programs.trace.writes import Writes
    from snake_debug.ui.code.cursor import RunCursor
    from snake_debug.ui.code.variable_list import Wish
    from snake_debug.ui.code.view import CodeView

T = TypeVar("T")


class ValueActions:
    """Each search runs the program again on a thread, and a new one takes the place of the last."""

    def __init__(self, session: ScreenSession, lines: RunCursor) -> None:
        self._session, self._lines = session, lines
        self._searching = session.job()
        self._is_list_wanted = False

    def choose(self) -> None:
        """Opens the list of variables, as soon as they have been fetched."""
        from snake_debug.ui.code.variable_list import variable_list

        code, variables = self._lines.shown(), self._lines.variables
        if code is None:
            return
        if variables is None:
            self._session.say(tr("code.loading"), "quiet")
            self._is_list_wanted = True
            return
        if not variables:
            self._session.say(tr("code.no_variables"))
            return

        def chosen(choice: tuple[Variable, Wish]) -> None:
            actions: dict[Wish, Callable[[Variable], None]] = {
                "last_change": self.to_change,
                "writes": self.list_writes,
                "watch": self.toggle_watch,
                "grid": self.open_grid,
            }
            if self._lines.is_current(code.run):
                actions[choice[1]](choice[0])

        variable_list(variables, code.run, code.focus).open(chosen)

    def resume(self) -> None:
        """Call after each change of the session."""
        if self._is_list_wanted and (
            self._lines.variables is not None or not self._lines.current()
        ):
            self._is_list_wanted = False
            self._session.unsay()
            if self._lines.current() and self._session.host.is_active:
                self.choose()

    def toggle_watch(self, variable: Variable, index: Index | None = None) -> None:
        self._lines.asking.toggle_key(variable.key, _subscripts(index))

    def open_grid(self, variable: Variable) -> None:
        from snake_debug.ui.code.grid_dialog import GridDialog

        if (code := self._lines.shown()) is None:
            return

        def chosen(choice: tuple[Index, Wish]) -> None:
            if self._lines.is_current(code.run):
                act = self.toggle_watch if choice[1] == "watch" else self.list_writes
                act(variable, choice[0])

        GridDialog(variable, code.focus).open(chosen)

    def to_change(self, variable: Variable, index: Index | None = None) -> None:
        if code := self._lines.shown():
            find = partial(code.run.steps.last_change, _moment(code, variable), variable.key, index)
            self.search(variable.name + _subscripts(index), find)

    def search(self, name: str, find: Callable[[Event], int | None]) -> None:
        """Goes to the step in which `find` says that `name` last changed."""

        def found(code: CodeView, step: int | None) -> None:
            if step is None:
                self._session.say(tr("code.never_changed", name=name))
                return
            self._lines.show_step(step)
            line = code.run.program.line_name(code.run.steps.line(step))
            self._session.say(tr("code.changed_here", name=name, line=line))

        self._start(tr("code.searching", name=name), find, found)

    def list_writes(self, variable: Variable, index: Index | None = None) -> None:
        from snake_debug.programs.trace.output import OutputLine
        from snake_debug.programs.trace.writes import Writes
        from snake_debug.ui.code.write_list import WriteList

        if (shown := self._lines.shown()) is None:
            return
        name, lines = variable.name + _subscripts(index), self._lines

        def found(code: CodeView, writes: Writes) -> None:
            def chosen(step: int) -> None:
                if lines.is_current(code.run):
                    lines.show_step(step)

            def place(step: int) -> str:
                is_current = lines.is_current(code.run)
                return lines.place_of(OutputLine("", False, step)) if is_current else ""

            if not writes.steps:
                self._session.say(tr("writes.none", name=name))
            elif self._session.host.is_active:
                WriteList(name, writes, code.run, _moment(code, variable), place).open(chosen)

        find = partial(Writes, shown.run.steps, variable.key, index)
        self._start(tr("writes.searching", name=name), find, found)

    def _start(
        self, notice: str, find: Callable[[Event], T], found: Callable[[CodeView, T], None]
    ) -> None:
        if (code := self._lines.shown()) is None:
            return

        def done(result: T) -> None:
            self._session.unsay()
            # The search for an edit replaces the recording with one that has the same steps.
            if self._lines.is_current(code.run):
                found(code, result)

        self._session.say(notice, "quiet")
        self._searching.start(find, done)


def _moment(code: CodeView, variable: Variable) -> int:
    """The step whose value of the variable is on the screen."""
    if code.frame is None:
        return code.step
    return code.run.steps.moment_of(variable.function, code.frame, code.step)


def _subscripts(index: Index | None) -> str:
    return "".join(f"[{at}]" for at in index or ())
