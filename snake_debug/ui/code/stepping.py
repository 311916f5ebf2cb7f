"""Moves through a program by lines, and fetches the variables of the lit one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING, Protocol

from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.keys import Key

if TYPE_CHECKING:
    from snake_debug.programs.trace.values import Index, Variable
    from snake_debug.ui.code.view import CodeView


class Host(Protocol):
    def say(self, text: str, role: str = "key") -> None: ...
    def job(self) -> Job: ...
    def changed(self) -> None: ...


class Stepping(ABC):
    """A screen says where its cursor is, and calls `load_variables` whenever that changes."""

    def __init__(self, host: Host) -> None:
        self.variables: list[Variable] | None = None
        """At the lit line. None while the program is run again to fetch them."""
        self._host = host
        self._variables_of: object = None
        self._loading = host.job()
        self._searching = host.job()

    @abstractmethod
    def current(self) -> CodeView | None: ...

    @abstractmethod
    def show_step(self, step: int) -> None: ...

    @abstractmethod
    def show_breaks(self, breaks: frozenset[int]) -> None: ...

    @property
    def _code(self) -> CodeView:
        code = self.current()
        assert code
        return code

    def keys(self) -> list[Key]:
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
            self._host.say(tr("code.never_runs", line=code.run.program.line_name(line)), "warning")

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
            self._host.say(tr("code.loading" if variables is None else "code.no_variables"))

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
            if (code := self.current()) and code.run.steps is steps:
                self._go(step, tr("code.never_changed", name=name))
                if step is not None:
                    line = program.line_name(steps.line(step))
                    self._host.say(tr("code.changed_here", name=name, line=line))

        self._host.say(tr("code.searching", name=name), "quiet")
        self._searching.start(find, found)

    def load_variables(self) -> None:
        if (code := self.current()) is None:
            return
        wanted = run, step, since = code.run, code.step, code.since
        if wanted == self._variables_of:
            return
        needed = [step] if since is None else [step, since]
        is_loaded = all(map(run.steps.is_loaded, needed))
        self.variables = run.variables(step, since) if is_loaded else None
        self._variables_of = wanted if is_loaded or not self._loading.running else None
        if is_loaded or self._loading.running:
            return

        def fetch(cancel: Event) -> list[Variable]:
            run.steps.load(step, cancel)
            return run.variables(step, since)

        def fetched(variables: list[Variable]) -> None:
            self._variables_of, self.variables = wanted, variables
            self._host.changed()

        self._loading.start(fetch, fetched)

    def _move(self, kind: str, direction: int) -> None:
        steps = self._code.run.steps
        move = {"into": steps.into, "over": steps.over, "out": steps.out}[kind]
        otherwise = tr("code.at_end" if direction > 0 else "code.at_start")
        self._go(move(self._code.step, direction), otherwise)

    def _go(self, step: int | None, otherwise: str) -> None:
        self._host.say(otherwise) if step is None else self.show_step(step)
