"""Lays out the panes for another problem, and words its title, its banner and its sentence."""

from __future__ import annotations

from collections.abc import Callable

from textual.geometry import Region
from textual.widget import Widget

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.messages import plain, tr
from snake_debug.output.text.any_problem import any_verdict_line, outcome, remarks
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import UNDEFINED
from snake_debug.ui.any_problem.keymap import any_keys
from snake_debug.ui.any_problem.panes import GridPane, TickList
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.screen import CodeScreen
from snake_debug.ui.kit.canvas import TextPane
from snake_debug.ui.kit.rows import Row, Span, spread, wrap

_LOW, _WIDE = 20, 120


class AnyScreen(CodeScreen):
    """The screen for a problem other than Snake. A tick is one pass of the program's main loop.

    It runs `investigation` once the app has started, and again on every save. It opens the example
    at `index`, or else the input that fails, and goes to `tick` if one is given.
    """

    def __init__(
        self, investigation: AnyInvestigation, index: int | None = None, tick: int | None = None
    ) -> None:
        super().__init__()
        self.state = state = AnyState(investigation, self)
        self._grid_rows = 0
        """The most so far, so that the panes hold still."""
        self.on_start.append(lambda: state.begin(index, tick))
        self.bind_keys(any_keys(state))
        self.follow(state, state.lines)

    def reload(self) -> None:
        self.state.reload()

    def make_pane(self, name: str) -> Widget:
        makers: dict[str, Callable[[], Widget]] = {
            "title": lambda: TextPane(self._title, "bar"),
            "banner": lambda: TextPane(self._banner),
            "ticks": lambda: TickList(self.state),
            "grid": lambda: GridPane(self.state),
            "sentence": lambda: TextPane(self._sentence, "bar"),
        }
        return makers[name]() if name in makers else super().make_pane(name)

    def pane_regions(self) -> dict[str, Region]:
        state = self.state
        if state.grid and state.grid.rows:
            self._grid_rows = max(self._grid_rows, len(state.grid.rows))
        elif state.followed is None:
            self._grid_rows = 0
        regions = _arrange(*self.app.size, self._grid_rows, state.followed is not None)
        if not (state.followed or state.output):
            del regions["output"]
        return regions

    def _title(self, width: int, height: int) -> list[Row]:
        state = self.state
        name = plain(state.result.trial.name) if state.result else ""
        left: Row = ((" snake-debug ", "title"), (f" {name}", "strong"))
        if not (state.followed and state.followed.loop):
            return [left]
        line = state.investigation.program.line_name(state.followed.loop.line)
        position = tr("any.position", tick=state.tick, last=state.followed.run.steps.last_tick)
        right: Row = ((tr("any.ticks_are", line=line), "quiet"), (f"  {position} ", "key"))
        return [spread(left, right, width)]

    def _banner(self, width: int, height: int) -> list[Row]:
        state, report = self.state, self.state.report
        name: Span = (tr("investigating.subject", name=state.investigation.program.name), "strong")
        if report is None:
            role = "bad" if state.problem else "key"
            return wrap([name, (str(state.problem or state.busy or ""), role)], width, height)
        spans = _verdict(report, state.result, name)
        notes = [*(state.followed.notes if state.followed else ()), *remarks(report)]
        return wrap([*spans, *((str(note), "quiet") for note in notes)], width, height)

    def _sentence(self, width: int, height: int) -> list[Row]:
        spans = _sentence(self.state)
        return wrap(spans, width, height) if spans else []


def _verdict(report: AnyReport, in_view: Result[Example] | None, name: Span) -> list[Span]:
    """The verdict of the whole check, how the input in view went, and what a judge would refuse."""
    badge = "AC?" if report.verdict == "AC" and not report.accepted else report.verdict or ""
    spans: list[Span] = [(badge, "good" if report.accepted else "bad")]
    if in_view is None:
        spans.append((any_verdict_line(report).text, ""))
        fault = report.fault
    else:
        spans += [name, (str(outcome(in_view)), "")]
        fault = report.fault if in_view.trial is report.undefined_on else in_view.fault
        if in_view.trial is report.undefined_on:
            spans.append((tr("any.undefined_here"), "warning"))
        elif report.counterexample and not in_view.fails:
            spans.append((tr("investigating.fails_elsewhere"), "warning"))
        elif report.undefined_on:
            spans.append((tr("any.undefined_elsewhere"), "warning"))

    def line_span(line: int | None) -> list[Span]:
        if not line:
            return []
        return [(tr("editing.at_line", line=report.program.line_name(line)), "bad")]

    if fault:
        return [*spans, *line_span(fault.line), (str(fault.summary), "")]
    blockers = [blocker for blocker in report.blockers if blocker.kind != UNDEFINED]
    if blockers:
        spans += [*line_span(blockers[0].line), (str(blockers[0].message), "warning")]
    if len(blockers) > 1:
        spans.append((tr("investigating.more_blockers", count=len(blockers) - 1), "quiet"))
    return spans


def _sentence(state: AnyState) -> list[Span]:
    if state.notice:
        return [state.notice]
    # Until there is a report, the banner says these.
    if state.report and state.problem:
        return [(str(state.problem), "warning")]
    if state.report and state.busy:
        return [(str(state.busy), "key")]
    grid, followed = state.grid, state.followed
    if state.cell and grid and grid.rows:
        row, column = state.cell
        # The grid may have been larger at the step at which the cell was chosen.
        exists = row < len(grid.rows) and column < len(grid.rows[row])
        value = grid.rows[row][column] if exists else ""
        name = f"{grid.name}[{row}][{column}]"
        return [(tr("any.cell_chosen", name=name, value=value or "?"), "")]
    if not (followed and followed.loop):
        return []
    if state.step >= followed.loop_end:
        key = "any.after_loop"
    else:
        key = "any.in_pass" if state.tick else "any.before_loop"
    line = state.investigation.program.line_name(followed.loop.line)
    spans: list[Span] = [(tr(key, tick=state.tick, line=line), "")]
    if grid and grid.changed_cells:
        changes = tr("any.cells_changed", count=len(grid.changed_cells), name=grid.name)
        spans.append((changes, "changed"))
    return spans


def _arrange(width: int, height: int, grid_rows: int, is_traced: bool) -> dict[str, Region]:
    """The ticks, the code, and a column with the grid above the variables and the output.

    On a low screen the grid has a column of its own.
    """
    is_low = height < _LOW
    bars = 1 if is_low else 2
    top = 1 + bars
    tall = max(height - top - bars - 1, 1)
    regions = {
        "title": Region(0, 0, width, 1),
        "banner": Region(0, 1, width, bars),
        "sentence": Region(0, top + tall, width, bars),
    }
    if not is_traced:
        return regions | {"output": Region(0, top, width, tall)}
    ticks_width = 22 if width >= _WIDE else 12
    source_percent = 42 if is_low else 52
    source_width = max((width - ticks_width) * source_percent // 100, 1)
    regions["ticks"] = Region(0, top, ticks_width, tall)
    regions["source"] = Region(ticks_width, top, source_width, tall)
    left = ticks_width + source_width
    side = max(width - left, 1)
    output_height = min(max(tall // 6, 3), tall)
    if is_low:
        grid_width = side // 2
        regions["grid"] = Region(left, top, grid_width, tall)
        left += grid_width
        side -= grid_width
        above = 0
    else:
        # The grid has a title and a ruler, and leaves the variables four rows.
        above = min(max(grid_rows, 1) + 2, tall - output_height - 4)
        regions["grid"] = Region(left, top, side, above)
    regions["variables"] = Region(left, top + above, side, tall - above - output_height)
    regions["output"] = Region(left, top + tall - output_height, side, output_height)
    return regions
