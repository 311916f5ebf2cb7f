"""The keys for another problem. Of several on one key, the first that applies wins."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from snake_debug.messages import tr
from snake_debug.output.page.any_problem import any_content
from snake_debug.output.page.content import Content
from snake_debug.output.text.any_problem import any_lines
from snake_debug.programs.trace.values import Index
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.any_problem.dialogs import ask_sample, choose_input, choose_view
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.code.prompts import condition_prompt, example_rows, name_rows
from snake_debug.ui.kit.dialogs.menu import choose_action
from snake_debug.ui.kit.dialogs.page import Page, show_problem
from snake_debug.ui.kit.dialogs.prompt import Prompt, number_up_to
from snake_debug.ui.kit.keys import Key, grouped
from snake_debug.ui.kit.report_rows import coloured
from snake_debug.ui.kit.reports import copy_report, report_actions

_PAGE_TICKS = 100


def any_keys(state: AnyState) -> list[Key]:
    saving, asking, values = state.job(), state.asking, state.lines.values

    def by_ticks(step: int) -> Callable[[], None]:
        return lambda: state.show_tick(state.tick + step)

    def by_cells(down: int, right: int) -> Callable[[], None]:
        def move() -> None:
            row, column = state.cell or (0, 0)
            state.show_cell((row + down, column + right))

        return move

    def last_tick() -> int:
        return state.followed.run.steps.last_tick if state.followed else 0

    def ask_tick() -> None:
        Prompt(tr("any.ask_tick"), number_up_to(last_tick())).open(state.show_tick)

    def choose_cell() -> None:
        changed = state.grid.changed_cells if state.grid else ()
        state.show_cell(min(changed, default=state.position or (0, 0)))

    def about_cell(act: Callable[[Variable, Index | None], None]) -> Callable[[], None]:
        return lambda: act(state.grid, state.cell) if state.grid else None

    def to_other_grid() -> None:
        other = next(grid for grid in state.grids if grid is not state.grid)
        state.show_cell(state.cell, other.key)

    def is_recursive() -> object:
        return state.followed and state.followed.arguments

    def ask_condition() -> None:
        notes = [*name_rows(asking), *example_rows("asking.condition_examples")]
        # A run opens at its end, where the hit that matters is the first and not the nearest.
        then = partial(asking.set_condition, start=0 if state.tick == last_tick() else None)
        condition_prompt(asking, tr("asking.ask_condition"), notes).open(then)

    def toggle_filter() -> None:
        state.filtering = not state.filtering
        state.changed()

    def share() -> None:
        choose_action(tr("sharing.choose"), report_actions(_content(state), state, saving))

    cell, tick = "any.bar_cell", "any.tick"
    on_cell = [
        Key("left", "keys.cell_left", by_cells(0, -1), cell, -1),
        Key("right", "keys.cell_right", by_cells(0, 1), cell, -1),
        Key("up", "keys.cell_up", by_cells(-1, 0), cell, -1),
        Key("down", "keys.cell_down", by_cells(1, 0), cell, -1),
        Key("enter", "any.key_cell_change", state.to_cell_change, "keys.bar_change"),
        Key("j", "any.key_cell_writes", about_cell(values.list_writes), "writes.hint"),
        Key("w", "any.key_cell_watch", about_cell(values.toggle_watch), "asking.bar_watch", 1),
        Key("tab", "any.key_other_grid", to_other_grid, "any.bar_other_grid", 1).when(
            lambda: len(state.grids) > 1
        ),
        Key("escape h", "any.key_cell_close", lambda: state.show_cell(None), "keys.bar_close"),
    ]
    ticks = [
        Key("left", "any.key_back", partial(state.to_next_row, -1), tick, -1),
        Key("right", "any.key_forward", partial(state.to_next_row, 1), tick, -1),
        Key("pageup", "any.key_page_back", by_ticks(-_PAGE_TICKS)),
        Key("pagedown", "any.key_page_forward", by_ticks(_PAGE_TICKS)),
        Key("home", "any.key_start", lambda: state.show_tick(0)),
        Key("end", "any.key_end", lambda: state.show_tick(last_tick())),
        Key("g :", "any.ask_tick", ask_tick),
    ]
    by_calls = [key._replace(bar="any.call").when(is_recursive) for key in ticks[:2]]
    find = [
        state.lines.watch_key(),
        Key("/", "asking.key_condition", ask_condition, "keys.bar_condition", 2),
    ]
    hits = [
        Key("{", "asking.key_hit_back", partial(asking.to_hit, -1), "keys.bar_hit"),
        Key("}", "asking.key_hit_forward", partial(asking.to_hit, 1), "keys.bar_hit"),
        Key("#", "asking.key_filter", toggle_filter, "keys.bar_filter", 1),
        Key(
            "escape",
            "keys.clear_condition",
            partial(asking.set_condition, None),
            "keys.bar_clear",
            1,
        ),
    ]
    run = [
        Key("h", "any.key_cell", choose_cell, cell, 1).when(lambda: state.grid),
        Key("v", "any.key_choose", lambda: choose_view(state), "any.bar_choose", 3),
        Key(
            "!", "any.key_crash", lambda: state.show_step(state.crash_step or 0), "any.bar_crash", 3
        ).when(lambda: state.crash_step is not None),
    ]
    details = [Key("enter", "keys.findings", lambda: _show_report(state), "keys.bar_findings", 3)]
    results = [
        Key("f", "keys.hint", state.next_hint, "keys.bar_hint", 0).when(lambda: state.next_level),
        Key("l", "any.key_inputs", lambda: choose_input(state), "any.bar_inputs", 3).when(
            lambda: state.report and len(state.report.results) > 1
        ),
        Key("i", "keys.output", state.lines.list_output).when(state.lines.output),
        Key("x", "keys.export", share, "keys.bar_export", 9),
        Key("y", "keys.copy_finding", lambda: copy_report(_content(state), state)),
    ]
    lines = [*state.lines.keys(), *run]
    return [
        *grouped("any.group_cell", on_cell, lambda: state.cell and state.followed),
        *grouped("any.group_ticks", [*by_calls, *ticks], lambda: state.followed),
        *grouped("keys.group_lines", lines, lambda: state.followed and not state.cell),
        *grouped("any.group_find", find, lambda: state.followed),
        *grouped("any.group_find", hits, lambda: state.followed and asking.questions.condition),
        *grouped("keys.group_program", details, lambda: state.report or state.problem),
        *grouped("keys.group_program", results, lambda: state.report),
        *grouped(
            "keys.group_input", [Key("e", "sample.key", lambda: ask_sample(state), "sample.bar", 8)]
        ),
    ]


def _content(state: AnyState) -> Content:
    """The report to share. It is about the input in view, which need not be the failing one."""
    assert state.report
    report = state.report.about(state.result) if state.result else state.report
    watches = state.asking.table.for_page()
    return any_content(report, state.followed, state.level, state.step, watches)


def _show_report(state: AnyState) -> None:
    if state.report:
        verdict, *lines = any_lines(state.report)
        Page[None](verdict.text, coloured(lines)).open()
    elif state.problem:
        show_problem(state.investigation.program.name, state.problem)
