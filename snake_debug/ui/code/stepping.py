"""Moves through a program by lines, and fetches the variables of the lit one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.kit.keys import Key
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.programs.trace.output import OutputLine
    from snake_debug.programs.trace.steps import Steps
    from snake_debug.programs.trace.values import Index, Variable
    from snake_debug.ui.code.view import CodeView


class Stepping(ABC):
    """All that a user asks of a recorded run, whichever problem the program solves.

    The screen owns the cursor. Its subclass says where that is, and moves it when told. This
    class has the keys for lines and breakpoints, the search for a last change and the list of
    prints, and it keeps `variables` up to date after every change of the session.

    A new check may replace the run while a dialog is open or a search is under way. Their
    answers are then dropped.
    """

    def __init__(self, session: ScreenSession) -> None:
        self.variables: list[Variable] | None = None
        """At the lit line. None while the program is run again to fetch them."""
        self._session = session
        self._variables_of: object = None
        """The run and the steps that `variables` are for, or are being fetched for."""
        self._loading = session.job()
        self._searching = session.job()
        session.on_change.append(self._load_variables)

    @abstractmethod
    def recorded(self) -> CodeView | None:
        """The run at the cursor, or None if there is no recording."""

    def current(self) -> CodeView | None:
        """The same, but None while the source is hidden. No variables are fetched then."""
        return self.recorded()

    @abstractmethod
    def cursor_step(self) -> int:
        """Asked only while there is a recording."""

    @abstractmethod
    def output(self) -> Sequence[OutputLine]:
        """All that the program printed, whether or not it could be recorded."""

    @abstractmethod
    def place_of(self, line: OutputLine) -> str:
        """When and where a recorded run printed `line`, in the screen's own words."""

    @abstractmethod
    def show_step(self, step: int) -> None:
        """Move the cursor, and show the source."""

    @abstractmethod
    def show_breaks(self, breaks: frozenset[int]) -> None: ...

    def listed_variables(self) -> list[Variable] | None:
        """Those for the pane of variables."""
        return self.variables

    @property
    def _code(self) -> CodeView:
        code = self.current()
        assert code
        return code

    def keys(self) -> list[Key]:
        """They may act only while `current` gives a run."""

        def by(kind: str, direction: int) -> Callable[[], None]:
            return lambda: self._move(kind, direction)

        def has_breaks() -> object:
            return (code := self.current()) and code.breaks

        hit = "keys.bar_hit"
        return [
            Key("up", "keys.line_back", by("into", -1), "keys.bar_line"),
            Key("down", "keys.line_forward", by("into", 1), "keys.bar_line"),
            Key(",", "keys.over_back", by("over", -1), "keys.bar_over", 4),
            Key(".", "keys.over_forward", by("over", 1), "keys.bar_over", 4),
            Key("^", "keys.out", by("out", 1)),
            Key("* f9", "keys.line_break", self.ask_break, "keys.bar_break", 4),
            Key("{", "keys.break_back", lambda: self.to_break(-1), hit).when(has_breaks),
            Key("}", "keys.break_forward", lambda: self.to_break(1), hit).when(has_breaks),
            Key("j", "keys.last_change", self.choose_variable, "keys.bar_change", 4),
        ]

    def to_break(self, direction: int) -> None:
        code = self._code
        step = code.run.steps.to_lines(code.step, code.breaks, direction)
        self._go(step, tr("code.no_later_break" if direction > 0 else "code.no_earlier_break"))

    def toggle_break(self, line: int) -> None:
        # A new check may have taken the code away since the click or the prompt.
        if (code := self.current()) is None:
            return
        self.show_breaks(code.breaks ^ {line})
        if line not in code.breaks and line not in code.run.steps.executed_lines():
            name = code.run.program.line_name(line)
            self._session.say(tr("code.never_runs", line=name), "warning")

    def ask_break(self) -> None:
        from snake_debug.ui.kit.dialogs.prompt import Prompt

        program, steps = self._code.run[:2]

        def parse(text: str) -> int:
            if line := program.line_named(text):
                return line
            first, last = (program.place(program.shown_lines[at]) for at in (0, -1))
            raise UserError(msg("code.line_up_to", first=first, last=last))

        lit = str(program.place(steps.line(self._code.step)))
        Prompt(tr("code.ask_break"), parse, lit, select=True).open(self.toggle_break)

    def choose_variable(self) -> None:
        from snake_debug.ui.code.variable_list import variable_list

        if variables := self.variables:
            variable_list(variables, self._code.run, self._code.focus).open(self.to_change)
        else:
            self._session.say(tr("code.loading" if variables is None else "code.no_variables"))

    def to_change(self, variable: Variable, index: Index | None = None) -> None:
        # It may have been picked from a run that a new check has replaced.
        if not (self.current() and variable in (self.variables or ())):
            return
        steps, step = self._code.run.steps, self._code.step
        name = variable.name + "".join(f"[{at}]" for at in index or ())
        self.search(name, lambda cancel: steps.last_change(step, variable.key, index, cancel))

    def search(self, name: str, find: Callable[[Event], int | None]) -> None:
        """Goes to the step in which `find` says that `name` last changed."""
        program, steps = self._code.run[:2]

        def found(step: int | None) -> None:
            if not _is_of(self.current(), steps):
                return
            if step is None:
                self._session.say(tr("code.never_changed", name=name))
                return
            self.show_step(step)
            line = program.line_name(steps.line(step))
            self._session.say(tr("code.changed_here", name=name, line=line))

        self._session.say(tr("code.searching", name=name), "quiet")
        self._searching.start(find, found)

    def to_print(self, step: int) -> None:
        """A print may come after the last recorded step, and then leads to that one."""
        if code := self.recorded():
            self.show_step(min(step, code.run.steps.count - 1))

    def list_output(self) -> None:
        from snake_debug.ui.code.output_list import output_list, output_page

        code = self.recorded()
        if code is None:
            output_page(self.output()).open()
            return
        steps = code.run.steps

        def chosen(step: int) -> None:
            if _is_of(self.recorded(), steps):
                self.to_print(step)

        output_list(self.output(), self.cursor_step(), self.place_of).open(chosen)

    def _load_variables(self) -> None:
        if (code := self.current()) is None:
            return
        run, step, since = code.run, code.step, code.since
        wanted = (run, step, since)
        if wanted == self._variables_of:
            return
        if run.steps.is_loaded(step) and (since is None or run.steps.is_loaded(since)):
            self.variables = run.variables(step, since)
            self._variables_of = wanted
            return
        self.variables = None
        if self._loading.running:
            # That fetch probably loads this step too. Its end is a change, which asks again.
            self._variables_of = None
            return
        self._variables_of = wanted

        def fetch(cancel: Event) -> list[Variable]:
            run.steps.load(step, cancel)
            return run.variables(step, since)

        def fetched(variables: list[Variable]) -> None:
            self.variables = variables
            self._variables_of = wanted
            self._session.changed()

        self._loading.start(fetch, fetched)

    def _move(self, kind: str, direction: int) -> None:
        steps = self._code.run.steps
        move = {"into": steps.into, "over": steps.over, "out": steps.out}[kind]
        otherwise = tr("code.at_end" if direction > 0 else "code.at_start")
        self._go(move(self._code.step, direction), otherwise)

    def _go(self, step: int | None, otherwise: str) -> None:
        if step is None:
            self._session.say(otherwise)
        else:
            self.show_step(step)


def _is_of(code: CodeView | None, steps: Steps) -> bool:
    return code is not None and code.run.steps is steps
