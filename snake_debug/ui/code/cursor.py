"""Where a screen stands in a recorded run, and the variables there."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import Message
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.programs.trace.output import OutputLine
    from snake_debug.programs.trace.traced_run import TracedRun
    from snake_debug.programs.trace.variables import Variable
    from snake_debug.ui.code.view import CodeView


class RunCursor(ABC):
    """The screen owns the cursor. A subclass says where that is, and moves it when told.

    This class keeps `variables` up to date after every change of the session, and knows which
    caller's they are if one was chosen. That choice lasts until the cursor moves.
    """

    def __init__(self, session: ScreenSession, asking: Asking) -> None:
        self.variables: list[Variable] | None = None
        """At the lit line. None while the program is run again to fetch them."""
        self.asking = asking
        asking.variables = lambda: self.variables if self.current() else None
        self._session = session
        self._variables_of: object = None
        """The run and the steps that `variables` are for, or are being fetched for."""
        self._frame: tuple[TracedRun, int, int] | None = None
        """The run and the step at which a caller was chosen, and the step at which it waits."""
        self._loading = session.job(self._not_loaded)
        session.on_change.append(self._load_variables)

    @abstractmethod
    def recorded(self) -> CodeView | None:
        """The run at the cursor, or None if there is no recording."""

    def current(self) -> CodeView | None:
        """The same, but None while the source is hidden. No variables are fetched then."""
        return self.recorded()

    def shown(self) -> CodeView | None:
        """`recorded`, with what this class adds to it: the chosen caller, and the conditions."""
        if (code := self.recorded()) is None:
            return None
        since = code.run.steps.before_call(code.step) if code.since is None else code.since
        conditional = [line for line, _ in self.asking.questions.line_conditions]
        code = code._replace(since=since, conditional=conditional)
        if self._frame and self._frame[1] == code.step and code.run.is_same_run(self._frame[0]):
            return code._replace(frame=self._frame[2], is_fault=False, sought_line=None)
        self._frame = None
        return code

    def is_current(self, run: TracedRun) -> bool:
        code = self.recorded()
        return code is not None and code.run.is_same_run(run)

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

    def _load_variables(self) -> None:
        if self.current() is None or (code := self.shown()) is None:
            return
        run, step, since, frame = code.run, code.step, code.since, code.frame
        wanted = (run, step, since, frame)
        if wanted == self._variables_of:
            return
        needed = [at for at in (since, frame, step) if at is not None]
        if all(map(run.steps.is_loaded, needed)):
            self.variables = run.variables(step, since, frame)
            self._variables_of = wanted
            return
        self.variables = None
        if self._loading.running:
            # That fetch probably loads this step too. Its end is a change, which asks again.
            self._variables_of = None
            return
        self._variables_of = wanted

        def fetch(cancel: Event) -> list[Variable]:
            for at in needed:
                run.steps.load(at, cancel)
            return run.variables(step, since, frame)

        def fetched(variables: list[Variable]) -> None:
            self.variables = variables
            self._variables_of = wanted
            self._session.changed()

        self._loading.start(fetch, fetched)

    def _not_loaded(self, problem: Message) -> None:
        """Whoever waits for the variables must not wait for ever."""
        self.variables = []
        self._session.say(str(problem), "bad")
