"""Moves through a program by lines, breakpoints and calls."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.cursor import RunCursor
from snake_debug.ui.code.values import ValueActions
from snake_debug.ui.kit.keys import Key
from snake_debug.ui.kit.positions import neighbour_in
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.programs.expressions.compiler import Expression
    from snake_debug.programs.trace.arguments import Arguments
    from snake_debug.ui.code.view import CodeView


class Stepping(RunCursor):
    """The keys for a recorded run, whichever problem the program solves.

    It has those for lines, breakpoints, the stack and the list of prints. `values` has what can be
    asked about one variable, and `asking` the watches and the conditions.

    A save or another input may replace the run while a dialog is open or a search is under way.
    Their answers are then dropped.
    """

    def __init__(self, session: ScreenSession, asking: Asking) -> None:
        super().__init__(session, asking)
        self.values = ValueActions(session, self)
        self._listing = session.job()
        session.on_change.append(self.values.resume)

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

        def is_in_call() -> object:
            return (code := self.current()) and code.run.steps.level(code.step)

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
            Key("j", "keys.last_change", self.values.choose, "keys.bar_variables", 4),
            Key("a", "frames.key", self.choose_frame, "frames.bar", 1).when(is_in_call),
            # Outside any call it works too, but takes no room in the key bar or the help.
            Key("a", "", self.choose_frame),
            Key("escape", "frames.key_close", self._leave_frame, "frames.bar_close", 0).when(
                lambda: self._frame
            ),
        ]

    def watch_key(self) -> Key:
        """It acts while the source is hidden too."""

        def ask() -> None:
            from snake_debug.ui.code.prompts import watch_prompt

            watch_prompt(self.asking).open(self.asking.toggle_watch)

        return Key("w", "asking.key_watch", ask, "asking.bar_watch", 2).when(self.recorded)

    def next_break(self, step: int, direction: int, until: int | None = None) -> int | None:
        """The nearest step at which a line breakpoint stops, looking no further than `until`."""
        if (code := self.shown()) is None:
            return None
        hits = (neighbour_in(self.asking.hits_of_line(one), step, direction) for one in code.breaks)
        near = [
            at for at in hits if at is not None and (until is None or (until - at) * direction >= 0)
        ]
        nearest = (min if direction > 0 else max)(near, default=None)
        limit = until if nearest is None else nearest
        plain = code.run.steps.to_lines(
            step, code.breaks.difference(code.conditional), direction, limit
        )
        return nearest if plain is None else plain

    def to_break(self, direction: int) -> None:
        def move() -> None:
            if code := self.current():
                otherwise = "code.no_later_break" if direction > 0 else "code.no_earlier_break"
                self._go(self.next_break(code.step, direction), tr(otherwise))

        self.asking.once_answered(move)

    def toggle_break(self, line: int, condition: Expression | None = None) -> None:
        """With a condition it is set in any case, and the cursor goes to where it stops."""
        # A new check may have taken the code away since the click or the prompt.
        if (code := self.current()) is None:
            return
        self.asking.set_line_condition(line, condition)
        self.show_breaks(code.breaks | {line} if condition else code.breaks ^ {line})
        name = code.run.program.line_name(line)

        def to_hit() -> None:
            if hits := self.asking.hits_of_line(line):
                self.show_step(next((at for at in hits if at >= code.step), hits[0]))
                self._session.say(tr("asking.line_hits", line=name, count=len(hits)))
            else:
                self._session.say(tr("asking.no_line_hits", line=name), "warning")

        if (condition or line not in code.breaks) and line not in code.run.steps.executed_lines():
            self._session.say(tr("code.never_runs", line=name), "warning")
        elif condition:
            self.asking.once_answered(to_hit)

    def ask_break(self) -> None:
        from snake_debug.ui.code.prompts import break_prompt

        code = self.shown()
        assert code
        break_prompt(code, self.asking).open(lambda typed: self.toggle_break(*typed))

    def choose_frame(self) -> None:
        from snake_debug.programs.trace.arguments import Arguments
        from snake_debug.ui.code.stack_list import listed_calls, stack_list

        if (code := self.shown()) is None:
            return
        run, step = code.run, code.step
        calls = run.steps.stack(step)
        entries = [call.entry for call in listed_calls(calls)]

        def is_still_wanted() -> bool:
            return self.is_current(run) and self.cursor_step() == step

        def chosen(frame: int) -> None:
            if is_still_wanted():
                self._frame = None if frame == step else (run, step, frame)
                self._session.changed()

        def fetched(arguments: Arguments) -> None:
            self._session.unsay()
            if is_still_wanted() and self._session.host.is_active:
                stack_list(run, calls, arguments, code.lit_step).open(chosen)

        self._session.say(tr("code.loading"), "quiet")
        self._listing.start(lambda cancel: Arguments(run, entries, cancel), fetched)

    def _leave_frame(self) -> None:
        self._frame = None
        self._session.changed()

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
        run = code.run

        def chosen(step: int) -> None:
            if self.is_current(run):
                self.to_print(step)

        output_list(self.output(), self.cursor_step(), self.place_of).open(chosen)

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
