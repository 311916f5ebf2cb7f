"""Lays out the panes for another problem, and words its title, its banner and its sentence."""

from __future__ import annotations

from collections.abc import Callable

from textual.geometry import Region
from textual.widget import Widget

from snake_debug.investigation.any_problem.checking import AnyCheck
from snake_debug.messages import plain, tr
from snake_debug.output.text.any_problem import outcome, remarks, verdict_line
from snake_debug.ui.any_problem.keymap import any_keys
from snake_debug.ui.any_problem.panes import GridPane, TickList
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.screen import CodeScreen
from snake_debug.ui.kit.canvas import TextPane
from snake_debug.ui.kit.rows import Row, Span, spread, wrap

_LOW, _WIDE = 20, 120


class AnyScreen(CodeScreen):
    """The screen for a problem other than Snake. A tick is one pass of the program's main loop.

    It runs `check` once the app has started, and again on every save. It opens the example at
    `index`, or else the input that fails, and goes to `tick` if one is given.
    """

    def __init__(self, check: AnyCheck, index: int | None = None, tick: int | None = None) -> None:
        super().__init__()
        self.state = state = AnyState(check, self)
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
        name = plain(state.tried.example.name) if state.tried else ""
        left: Row = ((" snake-debug ", "title"), (f" {name}", "strong"))
        if not (state.followed and state.followed.loop):
            return [left]
        line = state.check.program.line_name(state.followed.loop.line)
        position = tr("any.position", tick=state.tick, last=state.followed.run.steps.last_tick)
        right: Row = ((tr("any.ticks_are", line=line), "quiet"), (f"  {position} ", "key"))
        return [spread(left, right, width)]

    def _banner(self, width: int, height: int) -> list[Row]:
        state, findings = self.state, self.state.findings
        name: Span = (tr("investigating.subject", name=state.check.program.name), "strong")
        if findings is None:
            role = "bad" if state.problem else "key"
            return wrap([name, (str(state.problem or state.busy or ""), role)], width, height)
        spans: list[Span] = [
            (findings.verdict or "", "good" if findings.verdict == "AC" else "bad")
        ]
        if tried := state.tried:
            spans += [name, (str(outcome(tried)), "")]
        else:
            spans.append((verdict_line(findings).text, ""))
        if fault := findings.compile_error or (tried and tried.fault):
            if fault.line:
                line = findings.program.line_name(fault.line)
                spans.append((tr("editing.at_line", line=line), "bad"))
            spans.append((str(fault.summary), ""))
        if findings.failure and not (tried and tried.fails):
            spans.append((tr("investigating.fails_elsewhere"), "warning"))
        notes = [*(state.followed.notes if state.followed else ()), *remarks(findings)]
        return wrap([*spans, *((str(note), "quiet") for note in notes)], width, height)

    def _sentence(self, width: int, height: int) -> list[Row]:
        spans = _sentence(self.state)
        return wrap(spans, width, height) if spans else []


def _sentence(state: AnyState) -> list[Span]:
    if state.notice:
        return [state.notice]
    # Until there are findings, the banner says these.
    if state.findings and state.problem:
        return [(str(state.problem), "warning")]
    if state.findings and state.busy:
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
    line = state.check.program.line_name(followed.loop.line)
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
