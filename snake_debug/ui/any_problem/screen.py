"""The screen for another problem, with the words of its title, its banner and its sentence."""

from __future__ import annotations

from collections.abc import Callable

from textual.geometry import Region
from textual.widget import Widget

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.any_problem.following import Followed
from snake_debug.investigation.any_problem.report import AnyReport
from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.messages import plain, tr
from snake_debug.output.text.any_problem import any_verdict_line, outcome, remarks
from snake_debug.programs.expressions.questions import Questions
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.judging.report import UNDEFINED
from snake_debug.programs.languages import language_of
from snake_debug.ui.any_problem.cursor import TickAsking, TickStepping
from snake_debug.ui.any_problem.dialogs import ask_sample
from snake_debug.ui.any_problem.keymap import any_keys
from snake_debug.ui.any_problem.layout import AnyNeeds, arrange_any
from snake_debug.ui.any_problem.panes import GridPane, TickList, grids_width, ticks_width
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.screen import CodeScreen
from snake_debug.ui.code.view import frame_sentence
from snake_debug.ui.code.watch_table import condition_spans
from snake_debug.ui.kit.canvas import TextPane
from snake_debug.ui.kit.rows import Row, Span, spread, wrap

_NO_QUESTIONS = Questions()


class AnyScreen(CodeScreen):
    """The screen for a problem other than Snake. A tick is one pass of the program's main loop.

    It runs `investigation` once the app has started, and again on every save. It opens the example
    at `index`, or else the input that fails, and goes to `tick` if one is given. With no input, it
    asks for one, unless the program reads none.
    """

    def __init__(
        self,
        investigation: AnyInvestigation,
        index: int | None = None,
        tick: int | None = None,
        questions: Questions = _NO_QUESTIONS,
        level: Level = DEFAULT_LEVEL,
    ) -> None:
        super().__init__()
        self.state = state = AnyState(investigation, self, level)
        state.asking = TickAsking(state)
        state.lines = TickStepping(state)
        self._grid_needs = (0, 0, 0)
        """The grids' widths and rows: the most so far, so that the panes hold still."""
        state.asking.ask(questions, goes_to_hit=tick is None)
        self.on_start.append(lambda: self._begin(index, tick))
        self.bind_keys(any_keys(state))
        self.follow(state, state.lines)

    def _begin(self, index: int | None, tick: int | None) -> None:
        state, program = self.state, self.state.investigation.program
        if not state.lacks_input:
            state.begin(index, tick)
        elif language_of(program).may_take_input(program):
            ask_sample(state)
        else:
            state.add_examples([Example(tr("sample.no_input"), "")])

    def paste(self, text: str) -> None:
        ask_sample(self.state, text)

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
        if state.followed is None:
            self._grid_needs = (0, 0, 0)
        elif grids := state.grids:
            tight, roomy = grids_width(state, False), grids_width(state, True)
            rows, known = max(len(one.rows or ()) for one in grids), self._grid_needs
            self._grid_needs = max(known[0], tight), max(known[1], roomy), max(known[2], rows)
        banner_rows = 1 + bool(self._asked_spans())
        needs = AnyNeeds(
            banner_rows, ticks_width(state), *self._grid_needs, state.followed is not None
        )
        regions = arrange_any(*self.app.size, needs)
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
        loop, key = tr("any.ticks_are", line=line), "any.position"
        if state.followed.arguments:
            loop, key = tr("any.calls_are", name=state.followed.function), "any.call_position"
        position = tr(key, tick=state.tick, last=state.followed.run.steps.last_tick)
        right: Row = ((loop, "quiet"), (f"  {position} ", "key"))
        return [spread(left, right, width)]

    def _banner(self, width: int, height: int) -> list[Row]:
        state, report = self.state, self.state.report
        name: Span = (tr("investigating.subject", name=state.investigation.program.name), "strong")
        if report is None:
            said = (
                tr("sample.wanted") if state.lacks_input else str(state.problem or state.busy or "")
            )
            return wrap([name, (said, "bad" if state.problem else "key")], width, height)
        spans = _verdict(report, state.result, name)
        if state.next_level:
            spans.append((tr("levels.key"), "key"))
        notes = [*(state.followed.notes if state.followed else ()), *remarks(report)]
        if state.result and state.result.verdict is None:
            notes = [note for note in notes if note.key != "any.not_compared"]
            spans.append((tr("sample.give_output"), "quiet"))
        spans += [(str(note), "quiet") for note in notes]
        if asked := self._asked_spans():
            return [*wrap(spans, width, max(height - 1, 1)), *wrap(asked, width, 1)]
        return wrap(spans, width, height)

    def _asked_spans(self) -> list[Span]:
        asking = self.state.asking
        condition, answers = asking.questions.condition, asking.table.answers
        spans = condition_spans(condition, asking.table.hits(condition)) if condition else []
        return [*spans, *((str(note), "warning") for note in (answers.notes if answers else ()))]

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
    if followed is None:
        return []
    if state.step == state.crash_step and (crash := followed.crash_message):
        return [(str(crash), "bad")]
    code = state.lines.shown()
    if code and code.frame is not None:
        return [(frame_sentence(code), "")]
    spans: list[Span] = [(_place(followed, state.step), "")]
    for one in state.grids:
        if one.changed_cells:
            changes = tr("any.cells_changed", count=len(one.changed_cells), name=one.name)
            spans.append((changes, "changed"))
    return spans


def _place(followed: Followed, step: int) -> str:
    """Where the step is among the loop's passes or the recursive function's calls."""
    program, steps = followed.run[:2]
    tick = steps.tick(step)
    if followed.loop is None:
        return ""
    if followed.arguments is None:
        key = "any.in_pass" if tick else "any.before_loop"
        key = "any.after_loop" if step >= followed.loop_end else key
        return tr(key, tick=tick, line=program.line_name(followed.loop.line))
    if (call := followed.call_of(step)) is None:
        return tr("any.after_calls" if tick else "any.before_calls", name=followed.function)
    text = followed.arguments.call_text(steps.span(call)[0])
    key = "any.in_call" if call == tick else "any.back_in_call"
    return tr(key, ended=tick, tick=call, depth=followed.depth_of(call), call=text)
