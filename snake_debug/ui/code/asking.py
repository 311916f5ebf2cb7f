"""Keeps a screen's watches and conditions, and their answers on the run in view."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import Message, UserError, tr
from snake_debug.programs.expressions.questions import MOST_WATCHES, Questions
from snake_debug.ui.code.watch_table import WatchTable
from snake_debug.ui.kit.positions import neighbour_in
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.programs.expressions.answers import Answers
    from snake_debug.programs.expressions.compiler import Expression, ExpressionCompiler
    from snake_debug.programs.expressions.names import ProgramNames
    from snake_debug.programs.trace.traced_run import TracedRun
    from snake_debug.programs.trace.values import Value
    from snake_debug.programs.trace.variables import Variable
    from snake_debug.ui.code.view import CodeView

    TextAnswerer = Callable[[Questions, Callable[[Value], str], Event], Answers[str]]

_LONGEST_VALUE = 70


class Asking(ABC):
    """The user's `questions`, and a `table` of their answers.

    The questions stay through a save and a change of input. Whenever they or the run change, a
    job answers them all anew, and meanwhile the table keeps the columns that are still true. A
    subclass says which run is in view and how to answer on it, and moves the cursor.
    """

    def __init__(self, session: ScreenSession) -> None:
        self.questions = Questions()
        self.table = WatchTable()
        self.variables: Callable[[], Sequence[Variable] | None] = lambda: None
        """Those on the screen."""
        self._session = session
        self._run: TracedRun | None = None
        """The one that `table` is about."""
        self._program_word: str | None = None
        self._suggested: tuple[Expression, ...] = ()
        self._dismissed: set[str] = set()
        """Suggested watches that the user has taken away."""
        self._waiting: Callable[[], object] | None = None
        self._job = session.job(self._failed)
        session.on_change.append(self._follow_run)

    @abstractmethod
    def recorded(self) -> CodeView | None: ...

    @abstractmethod
    def compiler(self, text: str, names: ProgramNames) -> ExpressionCompiler: ...

    @abstractmethod
    def answerer(self) -> TextAnswerer:
        """For the run in view. What it gives is called on another thread."""

    @abstractmethod
    def hits(self) -> Sequence[int]:
        """The ticks in which the condition holds, as far as is known."""

    @abstractmethod
    def tick(self) -> int: ...

    @abstractmethod
    def show_hit(self, tick: int, step: int | None) -> None:
        """Move the cursor. `step` is the one at which the condition held, if it has variables."""

    @abstractmethod
    def say_no_hit(self, direction: int) -> None:
        """0 for none at all."""

    @property
    def reserved(self) -> Sequence[str]:
        """The problem's own names."""
        return ()

    def suggested_keys(self) -> Iterable[str]:
        """The variables of the run in view that are watched from the start."""
        return ()

    def publish(self) -> None:
        """Called when `questions` or `table` has changed."""
        self._session.changed()

    def names(self) -> ProgramNames:
        from snake_debug.programs.expressions.names import NO_NAMES, program_names

        if (code := self.recorded()) is None:
            return NO_NAMES
        seen = (variable.key for variable in self.variables() or ())
        return program_names(code.run.program, code.run.steps.trace, seen)

    def parse(self, text: str, is_watch: bool = False) -> Expression:
        """Of a text typed at the cursor, where a name means what it does on the screen."""
        from snake_debug.programs.expressions.spelling import functions_at

        expression = self._compiled(text, is_watch)
        code = self.recorded()
        functions = functions_at(expression, code.run.steps, code.step) if code else {}
        return self._in_functions(expression, functions, is_watch) or expression

    def ask(self, questions: Questions, goes_to_hit: bool) -> None:
        """Those of the command line."""
        self.questions = questions
        if questions.condition and goes_to_hit:
            self.set_condition(questions.condition, start=0)
        else:
            self._answer()

    def toggle_key(self, key: str, subscripts: str = "") -> None:
        if watch := self._watch_of(key, subscripts):
            self.toggle_watch(watch)
        else:
            self._session.say(tr("asking.cannot_watch"), "warning")

    def toggle_watch(self, watch: Expression) -> None:
        own = self.questions.watches
        is_removal = any(one.text == watch.text for one in self.table.watches)
        if is_removal:
            self._dismissed.add(watch.text)
            own = tuple(one for one in own if one.text != watch.text)
        elif len(own) < MOST_WATCHES:
            own += (watch,)
        else:
            self._session.say(tr("asking.full", most=MOST_WATCHES), "warning")
            return
        self.questions = self.questions._replace(watches=own)
        self._answer()
        self._session.say(tr("asking.removed" if is_removal else "asking.added", text=watch.text))

    def set_condition(self, condition: Expression | None, start: int | None = None) -> None:
        """Goes to its first hit from `start` or the cursor on, or else to the very first."""

        def to_first() -> None:
            if hits := self.hits():
                tick = self.tick() if start is None else start
                self._show(next((hit for hit in hits if hit >= tick), hits[0]))
            else:
                self.say_no_hit(0)

        self.questions = self.questions._replace(condition=condition)
        self._waiting = None
        self._answer()
        if condition:
            self.once_answered(to_first, condition)

    def to_hit(self, direction: int) -> None:
        def move() -> None:
            if (tick := neighbour_in(self.hits(), self.tick(), direction)) is None:
                self.say_no_hit(direction)
            else:
                self._show(tick)

        self.once_answered(move, self.questions.condition)

    def set_line_condition(self, line: int, condition: Expression | None) -> None:
        before = self.questions.line_conditions
        others = tuple(pair for pair in before if pair[0] != line)
        if condition or others != before:
            pairs = (*others, (line, condition)) if condition else others
            self.questions = self.questions._replace(line_conditions=pairs)
            self._answer()

    def hits_of_line(self, line: int) -> Sequence[int]:
        answers, wanted = self.table.answers, dict(self.questions.line_conditions).get(line)
        is_current = answers and (line, wanted) in answers.questions.line_conditions
        return answers.line_hits[line] if answers and is_current else ()

    def needs_run(self, condition: Expression) -> bool:
        return True

    def once_answered(self, then: Callable[[], object], about: Expression | None = None) -> None:
        """A later call takes the place of one that still waits."""
        is_known = self._run is not None and not self._job.running
        if is_known or (about and not self.needs_run(about)):
            then()
        else:
            self._waiting = then
            self._session.say(tr("code.loading" if self._run else "asking.waits"), "quiet")

    def _show(self, tick: int) -> None:
        answers, condition = self.table.answers, self.questions.condition
        has_step = answers and condition and condition.names
        self.show_hit(tick, answers.hit_steps.get(tick) if answers and has_step else None)

    def _compiled(self, text: str, is_watch: bool) -> Expression:
        compiler = self.compiler(text, self.names())
        return compiler.watch() if is_watch else compiler.condition()

    def _in_functions(
        self, expression: Expression, functions: Mapping[str, str], is_watch: bool
    ) -> Expression | None:
        """None if one of the functions has no name that can be typed."""
        from snake_debug.programs.expressions.spelling import with_functions

        if (code := self.recorded()) is None:
            return expression
        try:
            respelt = self._compiled(
                with_functions(expression, functions, code.run.steps), is_watch
            )
        except UserError:
            return None
        # Where a variable has its function's name, `move.x` is read as a field of that.
        is_same = [used.name for used in respelt.names] == [used.name for used in expression.names]
        return respelt if is_same else None

    def _watch_of(self, key: str, subscripts: str = "") -> Expression | None:
        from snake_debug.programs.expressions.spelling import key_text
        from snake_debug.programs.trace.scope import root_name

        try:
            watch = self._compiled(key_text(key, self.reserved) + subscripts, is_watch=True)
        except UserError:
            return None
        return self._in_functions(watch, {root_name(key): key.rpartition(":")[0]}, is_watch=True)

    def _follow_run(self) -> None:
        code, before = self.recorded(), self._run
        run = code.run if code else None
        if (run.steps if run else None) is (before.steps if before else None):
            return
        self._run = run
        if run and run.program.word != self._program_word:
            # Another program has other lines and variables. A save keeps them.
            if self._program_word is not None:
                condition = self.questions.condition
                self.questions = Questions((), None if condition and condition.names else condition)
            self._program_word = run.program.word
        self._suggested = tuple(filter(None, map(self._watch_of, self.suggested_keys())))
        is_same = run and before and run.is_same_run(before)
        if not (is_same and run and before and run.steps.last_tick == before.steps.last_tick):
            self.table = WatchTable()
        self._answer()

    def _answer(self) -> None:
        own, condition, line_conditions = self.questions
        taken = self._dismissed.union(watch.text for watch in own)
        suggested = tuple(watch for watch in self._suggested if watch.text not in taken)
        tested = condition if condition and self.needs_run(condition) else None
        asked = Questions((*suggested, *own), tested, line_conditions)
        run = self._run
        self.table = WatchTable(suggested, own, self.table.answers) if run else WatchTable()
        self._job.cancel()
        if run and asked.expressions:
            from snake_debug.output.text.watches import value_text

            keep = partial(value_text, spelling=run.steps.spelling, limit=_LONGEST_VALUE)
            answer = self.answerer()
            self._job.start(
                lambda cancel: WatchTable(suggested, own, answer(asked, keep, cancel)), self._take
            )
        self.publish()

    def _take(self, table: WatchTable) -> None:
        self.table = table
        waiting, self._waiting = self._waiting, None
        self.publish()
        if waiting:
            self._session.unsay()
            waiting()

    def _failed(self, problem: Message) -> None:
        self._waiting = None
        self._session.say(str(problem), "bad")
