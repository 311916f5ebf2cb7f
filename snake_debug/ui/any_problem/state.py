"""What the screen knows and where its cursor is, and the background work that fills that in."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from threading import Event

from textual.screen import Screen

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.choosing import is_number
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.any_problem.following import Choices, Followed, follow, record_run
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.investigation.levels import Level
from snake_debug.messages import Message, UserError, msg
from snake_debug.output.text.any_problem import any_progress_message
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import Progress
from snake_debug.programs.trace.output import OutputLine, untraced_output
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.code.asking import Asking
from snake_debug.ui.code.grid_rows import grid_width
from snake_debug.ui.code.program_file import ProgramFile
from snake_debug.ui.code.stepping import Stepping
from snake_debug.ui.kit.positions import clamp
from snake_debug.ui.kit.session import ScreenSession

_UNTRACED_TAIL = 20_000


class AnyState(ScreenSession):
    """The session for another problem: a check's report, one recorded run, and a cursor in it.

    `begin` fills in `report`, and then opens one input: that sets `result` at once, and
    `followed` when the run has been recorded. The stages share one job, so each cancels the one
    before. `busy` names the stage under way, and `problem` says why one failed. The cursor is
    `step`; the tick, the grids and the position follow from it.
    """

    asking: Asking
    lines: Stepping
    """The screen sets these two, which need the state to exist."""

    def __init__(self, investigation: AnyInvestigation, host: Screen[None], level: Level) -> None:
        super().__init__(host)
        self.investigation = investigation
        self.level = self._first_level = level
        """`report`, `result` and `crash_step` hold nothing above it. A save takes it back."""
        self.whole_report: AnyReport | None = None
        self.next_level: Level | None = None
        self.report: AnyReport | None = None
        self.result: Result[Example] | None = None
        self.followed: Followed | None = None
        self.busy: Message | None = None
        self.problem: Message | None = None
        """Why there is no report, or no recording."""
        self.choices = Choices()
        self.step = 0
        self.crash_step: int | None = None
        self.is_whole_tick = False
        """Whether the cursor came by ticks, and so marks all that the tick changed."""
        self.breaks: frozenset[int] = frozenset()
        self.cell: Index | None = None
        """The chosen cell of `grid`."""
        self.filtering = False
        """The timeline lists only the condition's hits."""
        self._grid_key: str | None = None
        self._grid_widths: dict[tuple[str, bool], int] = {}
        self._work = self.job(self._failed)
        self._file = ProgramFile(investigation.program)

    @property
    def variables(self) -> list[Variable] | None:
        return self.lines.variables

    @property
    def tick(self) -> int:
        return self.followed.run.steps.tick(self.step) if self.followed else 0

    @property
    def grids(self) -> list[Variable]:
        found = map(self._variable, self.followed.grids if self.followed else ())
        return [one for one in found if one and one.rows]

    @property
    def grid(self) -> Variable | None:
        """The one whose cells can be chosen."""
        grids = self.grids
        return next((one for one in grids if one.key == self._grid_key), next(iter(grids), None))

    @property
    def position(self) -> Index | None:
        keys = self.followed.position if self.followed else ()
        found = [self._variable(key) for key in keys]
        numbers = [int(one.text) for one in found if one and is_number(one)]
        return (numbers[0], numbers[1]) if len(numbers) == 2 else None

    @property
    def output(self) -> Sequence[OutputLine]:
        if self.followed:
            return self.followed.run.steps.output
        # The check's own run stands in only once recording has failed.
        if not (self.result and self.problem):
            return ()
        run = self.result.run
        return untraced_output(run.output[-_UNTRACED_TAIL:], run.debug_errors)

    @property
    def lacks_input(self) -> bool:
        return not (self.investigation.examples or self.investigation.generator)

    def widest(self, grid: Variable, is_roomy: bool) -> int:
        """The most columns that it has needed in this run, so that the panes hold still."""
        width = max(self._grid_widths.get((grid.key, is_roomy), 0), grid_width(grid, is_roomy))
        self._grid_widths[grid.key, is_roomy] = width
        return width

    def show_step(self, step: int, is_whole_tick: bool = False) -> None:
        self.step = step
        self.is_whole_tick = is_whole_tick
        self.notice = None
        self.changed()

    def show_tick(self, tick: int) -> None:
        if self.followed:
            self.show_step(self.followed.run.steps.span(max(tick, 0))[-1], is_whole_tick=True)

    def to_next_row(self, step: int) -> None:
        """Move one row of the timeline: a tick, or while it is filtered, a hit."""
        if self.filtering:
            self.asking.to_hit(step)
        else:
            self.show_tick(self.tick + step)

    def show_cell(self, cell: Index | None, grid_key: str | None = None) -> None:
        self._grid_key = (grid_key or self._grid_key) if cell else None
        rows = self.grid.rows if self.grid else None
        if cell and rows:
            cell = clamp(cell[0], 0, len(rows) - 1), clamp(cell[1], 0, len(rows[0]) - 1)
        self.cell = cell
        self.notice = None
        self.changed()

    def to_cell_change(self) -> None:
        """Go to the line that last changed the chosen cell, which may be the lit line.

        A search leaves a notice. Asking again while that shows goes on to the change before.
        """
        grid, cell, followed = self.grid, self.cell, self.followed
        if grid and cell and followed:
            before = self.step if self.notice else self.step + 1
            find = partial(followed.run.steps.last_change, before, grid.key, cell)
            self.lines.values.search(f"{grid.name}[{cell[0]}][{cell[1]}]", find)

    def begin(self, index: int | None = None, tick: int | None = None) -> None:
        """Checks, and opens the input at `index`, or else the one that fails."""
        investigation = self.investigation
        in_view = self.result.trial.name if self.result else None
        self.whole_report = self.report = self.result = self.followed = self.problem = None
        self.next_level = None
        if self.lacks_input:
            self._work_on(None)
            return

        def progressed(progress: Progress[Example]) -> None:
            self._work_on(any_progress_message(progress, investigation.generator is not None))

        def checked(whole: AnyReport) -> None:
            report = self._tell(whole)
            wanted = in_view if index is None else investigation.examples[index].name
            named = [one for one in report.results if one.trial.name == wanted]
            # After a save, the input in view stays while it still fails.
            stays = [one for one in named if one.fails or index is not None]
            choices = [*stays, report.failing_result, *named, *report.results]
            if result := next(filter(None, choices), None):
                self.open(result, tick)
            else:
                self._work_on(None)

        self._work.start(
            lambda cancel: investigation.run(self._work.relay(cancel, progressed), cancel), checked
        )
        self._work_on(msg("any.running"))

    def add_examples(self, examples: Sequence[Example]) -> None:
        """Checks again with these too. It opens the only one, or else one that fails."""
        earlier = self.investigation.examples
        self.investigation = self.investigation._replace(examples=[*earlier, *examples])
        self.result = None
        self.begin(None if examples[1:] else len(earlier))

    def open(self, result: Result[Example], tick: int | None = None) -> None:
        """`result` is one of the report's."""
        assert self.report and self.whole_report
        program, choices = self.investigation.program, self.choices
        whole = self.whole_report.results[self.report.results.index(result)]
        self.result = result
        self.followed = self.problem = self.cell = None

        def work(cancel: Event) -> Followed:
            return follow(record_run(program, whole, cancel), choices, cancel)

        def recorded(followed: Followed) -> None:
            self._take(followed)
            if tick is None:
                self.show_step(followed.opening_step(self.level))
            else:
                self.show_tick(tick)

        self._work.start(work, recorded)
        self._work_on(msg("any.recording"))

    def next_hint(self) -> None:
        assert self.whole_report and self.next_level
        self.level, in_view = self.next_level, self.result
        results = self._tell(self.whole_report).results
        self.result = next((one for one in results if in_view and one.trial is in_view.trial), None)
        if self.followed:
            self._take(self.followed)
        self.show_step(self.step if self.crash_step is None else self.crash_step)

    def choose(self, choices: Choices) -> None:
        """Follow another loop, grid or position. The cursor stays on its step."""
        self.choices = choices

        def done(followed: Followed) -> None:
            self._take(followed)
            self.show_step(self.step)

        if self.followed:
            self._work.start(partial(follow, self.followed.recorded, choices), done)
            self._work_on(msg("any.recording"))

    def reload(self) -> None:
        """Checks again if the file has changed. A generated failure is kept as an input."""
        try:
            program = self._file.read_if_saved(self.investigation.program)
        except UserError as error:
            self.say(str(error), "bad")
            return
        if program is None or program == self.investigation.program:
            return
        examples = list(self.investigation.examples)
        hunt = self.report.hunt if self.report else None
        if hunt and hunt.failure:
            found = hunt.failure.trial
            examples.append(found._replace(name=f"{found.name} {len(examples) + 1}"))
        self.investigation = self.investigation._replace(program=program, examples=examples)
        self.level = self._first_level
        self.begin()

    def _tell(self, whole: AnyReport) -> AnyReport:
        self.whole_report, self.report = whole, whole.told(self.level)
        self.next_level = whole.next_level(self.level)
        return self.report

    def _take(self, followed: Followed) -> None:
        self.followed = followed
        self.crash_step = followed.told_crash_step(self.level)
        self.busy = None
        self._grid_widths = {}

    def _variable(self, key: str | None) -> Variable | None:
        return next((one for one in self.variables or () if one.key == key), None)

    def _work_on(self, busy: Message | None) -> None:
        self.busy = busy
        self.notice = None
        self.changed()

    def _failed(self, problem: Message) -> None:
        self.problem = problem
        self._work_on(None)
