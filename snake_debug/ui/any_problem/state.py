"""What the screen knows and where its cursor is, and the background work that fills that in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event

from textual.message_pump import MessagePump

from snake_debug.investigation.any_problem.checking import AnyCheck
from snake_debug.investigation.any_problem.choosing import is_number
from snake_debug.investigation.any_problem.following import Choices, Followed, follow, record_run
from snake_debug.investigation.any_problem.result import Findings, Hunt, Tried
from snake_debug.messages import Message, UserError, msg
from snake_debug.programs.languages.loading import reload_program
from snake_debug.programs.trace.output import OutputLine, untraced_output
from snake_debug.programs.trace.values import Index, Variable
from snake_debug.ui.code.stepping import Stepping
from snake_debug.ui.code.view import CodeView
from snake_debug.ui.kit.files import FileWatcher
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Span

_UNTRACED_TAIL = 20_000


class AnyState(Stepping):
    def __init__(self, check: AnyCheck, owner: MessagePump, repaint: Callable[[], object]) -> None:
        self.check, self.jobs = check, list[Job]()
        self._owner, self._repaint = owner, repaint
        super().__init__(self)
        self.findings: Findings | None = None
        self.tried: Tried | None = None
        self.followed: Followed | None = None
        self.busy: Message | None = None
        self.problem: Message | None = None
        """Why there are no findings, or no recording."""
        self.notice: Span | None = None
        self.choices = Choices()
        self.step = 0
        self.crash_step: int | None = None
        self.is_whole_tick = False
        """Whether the cursor came by ticks, and so marks all that the tick changed."""
        self.breaks: frozenset[int] = frozenset()
        self.cell: Index | None = None
        self._work = Job(owner, self._failed)
        self.jobs.append(self._work)
        self._source = FileWatcher([check.program.path])

    def job(self) -> Job:
        self.jobs.append(Job(self._owner, lambda problem: self.say(str(problem), "bad")))
        return self.jobs[-1]

    def say(self, text: str, role: str = "key") -> None:
        self.notice = text, role
        self.changed()

    def changed(self) -> None:
        self.load_variables()
        self._repaint()

    def current(self) -> CodeView | None:
        if (followed := self.followed) is None:
            return None
        steps, tick, crash = followed.run.steps, self.tick, self.crash_step
        since = steps.span(tick - 1)[-1] if self.is_whole_tick and tick else None
        marked = [] if crash is None else [steps.line(crash)]
        return CodeView(followed.run, self.step, since, self.breaks, marked, self.step == crash)

    @property
    def tick(self) -> int:
        return self.followed.run.steps.tick(self.step) if self.followed else 0

    @property
    def grid(self) -> Variable | None:
        found = self._variable(self.followed.grid) if self.followed else None
        return found if found and found.rows else None

    @property
    def position(self) -> Index | None:
        found = [self._variable(key) for key in (self.followed.position if self.followed else ())]
        numbers = [int(one.text) for one in found if one and is_number(one)]
        return (numbers[0], numbers[1]) if len(numbers) == 2 else None

    @property
    def output(self) -> Sequence[OutputLine]:
        if self.followed:
            return self.followed.run.steps.output
        run = self.tried.run if self.tried and self.problem else None
        return untraced_output(run.output[-_UNTRACED_TAIL:], run.debug_errors) if run else ()

    def show_step(self, step: int, is_whole_tick: bool = False) -> None:
        self.step, self.is_whole_tick, self.notice = step, is_whole_tick, None
        self.changed()

    def show_breaks(self, breaks: frozenset[int]) -> None:
        self.breaks = breaks
        self.changed()

    def show_tick(self, tick: int) -> None:
        if self.followed:
            self.show_step(self.followed.run.steps.span(max(tick, 0))[-1], is_whole_tick=True)

    def show_cell(self, cell: Index | None) -> None:
        rows = self.grid and self.grid.rows
        if cell and rows:
            cell = max(min(cell[0], len(rows) - 1), 0), max(min(cell[1], len(rows[0]) - 1), 0)
        self.cell, self.notice = cell, None
        self.changed()

    def to_cell_change(self) -> None:
        """The lit line's own change counts, unless that is where a search has just led."""
        grid, cell, followed = self.grid, self.cell, self.followed
        if grid and cell and followed:
            before = self.step + (self.notice is None)
            find = partial(followed.run.steps.last_change, before, grid.key, cell)
            self.search(f"{grid.name}[{cell[0]}][{cell[1]}]", find)

    def begin(self, index: int | None = None, tick: int | None = None) -> None:
        """Checks, and opens the input at `index`, or else the one that fails."""
        check, name = self.check, self.tried and self.tried.example.name
        self.findings = self.tried = self.followed = self.problem = None

        def progressed(hunt: Hunt) -> None:
            self._work_on(
                msg("any.smaller" if hunt.failure else "any.hunting", count=hunt.generated)
            )

        def checked(findings: Findings) -> None:
            self.findings = findings
            wanted = name if index is None else check.examples[index].name
            named = [one for one in findings.tried if one.example.name == wanted]
            # After a save, the input in view stays while it still fails.
            stays = [one for one in named if one.fails or index is not None]
            choices = [*stays, findings.failure, *named, *findings.tried]
            if tried := next(filter(None, choices), None):
                self.open(tried, tick)
            else:
                self._work_on(None)

        self._work.start(
            lambda cancel: check.run(self._work.relay(cancel, progressed), cancel), checked
        )
        self._work_on(msg("any.running"))

    def open(self, tried: Tried, tick: int | None = None) -> None:
        program, choices = self.check.program, self.choices
        self.tried, self.followed, self.problem, self.cell = tried, None, None, None

        def work(cancel: Event) -> Followed:
            return follow(record_run(program, tried, cancel), choices, cancel)

        def recorded(followed: Followed) -> None:
            self._take(followed)
            self.show_step(followed.opening_step) if tick is None else self.show_tick(tick)

        self._work.start(work, recorded)
        self._work_on(msg("any.recording"))

    def choose(self, choices: Choices) -> None:
        """The cursor stays on its step."""
        self.choices = choices

        def done(followed: Followed) -> None:
            self._take(followed)
            self.show_step(self.step)

        if self.followed:
            self._work.start(partial(follow, self.followed.recorded, choices), done)
            self._work_on(msg("any.recording"))

    def reload(self) -> None:
        """Checks again if the file has changed. A generated failure is kept as an input."""
        path = self.check.program.path
        if not (path and self._source.changed(path)):
            return
        self._source.accept(path)
        try:
            program = reload_program(self.check.program)
        except UserError as error:
            self.say(str(error), "bad")
            return
        if program == self.check.program:
            return
        examples, hunt = list(self.check.examples), self.findings and self.findings.hunt
        if hunt and hunt.failure:
            found = hunt.failure.example
            examples.append(found._replace(name=f"{found.name} {len(examples) + 1}"))
        self.check = self.check._replace(program=program, examples=examples)
        self.begin()

    def _take(self, followed: Followed) -> None:
        self.followed, self.busy, self.crash_step = followed, None, followed.crash_step

    def _variable(self, key: str | None) -> Variable | None:
        return next((one for one in self.variables or () if one.key == key), None)

    def _work_on(self, busy: Message | None) -> None:
        self.busy, self.notice = busy, None
        self.changed()

    def _failed(self, problem: Message) -> None:
        self.problem = problem
        self._work_on(None)
