"""The debugger's keys. Of several on one key, the first that applies wins."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

from snake_debug.investigation.levels import Level
from snake_debug.ui.debugger import moves
from snake_debug.ui.debugger.features.applying import Applying
from snake_debug.ui.debugger.features.asking import SnakeAsking
from snake_debug.ui.debugger.features.cases import Cases
from snake_debug.ui.debugger.features.comparing import Comparing
from snake_debug.ui.debugger.features.editing import Editing
from snake_debug.ui.debugger.features.investigating import Investigating
from snake_debug.ui.debugger.features.line_stepping import LineStepping
from snake_debug.ui.debugger.features.playback import Playback
from snake_debug.ui.debugger.features.programs import Programs
from snake_debug.ui.debugger.features.saving import Saving
from snake_debug.ui.debugger.features.sharing import Sharing
from snake_debug.ui.debugger.features.taking_over import TakingOver
from snake_debug.ui.debugger.reporting import Reporting
from snake_debug.ui.debugger.shared import SharedState
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.keys import Key, grouped

P = ParamSpec("P")

_PAGE_SECONDS, _PAGE_ENTRIES = 100, 10


class Features(NamedTuple):
    applying: Applying
    asking: SnakeAsking
    cases: Cases
    comparing: Comparing
    editing: Editing
    investigating: Investigating
    lines: LineStepping
    playback: Playback
    programs: Programs
    saving: Saving
    sharing: Sharing
    taking_over: TakingOver


def debugger_keys(shared: SharedState, features: Features, is_from_table: bool) -> list[Key]:
    applying = features.applying
    cases = features.cases
    comparing = features.comparing
    editing = features.editing
    asking = features.asking
    lines = features.lines
    playback = features.playback
    player = features.taking_over
    program = features.investigating
    reporting = Reporting(program)
    saving = features.saving
    sharing = features.sharing

    def move(
        to: Callable[Concatenate[View, P], View], /, *args: P.args, **named: P.kwargs
    ) -> Callable[[], None]:
        return lambda: shared.show(to(shared.view, *args, **named))

    def not_typing() -> bool:
        return not editing.is_typing

    def shows_game() -> bool:
        return not (editing.is_typing or shared.document.broken)

    def can_edit() -> bool:
        return shared.view.can_edit

    def can_compare() -> bool:
        return shared.view.can_compare

    def has_condition() -> object:
        return shared.view.condition

    undo = partial(editing.travel, -1)
    cell, hit = "keys.bar_cell", "keys.bar_hit"
    exporting = [Key("escape", "keys.cancel_export", sharing.cancel, "keys.bar_cancel")]
    editor = [
        Key("escape", "keys.close_editor", editing.close, "keys.bar_close"),
        Key("tab", "keys.editor_focus", editing.switch_focus, "keys.bar_focus"),
        Key("ctrl+s", "keys.save", saving.save, "keys.bar_save"),
        Key("ctrl+z", "keys.undo", undo, "keys.bar_undo"),
    ]
    history = [
        Key("left", "keys.cell_left", move(moves.by_cells, 0, -1), cell),
        Key("right", "keys.cell_right", move(moves.by_cells, 0, 1), cell),
        Key("up", "keys.cell_up", move(moves.by_cells, -1, 0), cell),
        Key("down", "keys.cell_down", move(moves.by_cells, 1, 0), cell),
        Key("[", "keys.visit_back", move(moves.to_visit, -1), "keys.bar_visit"),
        Key("]", "keys.visit_forward", move(moves.to_visit, 1), "keys.bar_visit"),
        Key("escape h", "keys.close_history", move(moves.without_cell), "keys.bar_close"),
        Key("j enter", "keys.cell_change", lines.to_cell_change, "keys.bar_change").when(
            lambda: shared.view.shows_code and shared.view.rival and not shared.view.rival.slips
        ),
        Key("a @", "keys.apple", editing.toggle_apple, "keys.bar_apple").when(can_edit),
    ]
    entry = "keys.bar_entry"
    entries = [
        Key("up", "keys.entry_back", move(moves.by_entries, -1), entry),
        Key("down", "keys.entry_forward", move(moves.by_entries, 1), entry),
        Key("pageup", "keys.entries_back", move(moves.by_entries, -_PAGE_ENTRIES)),
        Key("pagedown", "keys.entries_forward", move(moves.by_entries, _PAGE_ENTRIES)),
        Key("escape n", "keys.close_list", move(moves.without_entry), "keys.bar_close"),
    ]
    code = [
        *lines.keys(),
        Key("tab", "keys.show_game", move(moves.with_code, False), "keys.bar_game", 3),
    ]

    def save_as_test() -> None:
        saving.save_as_test(program.snapshot.program.path)

    def fails_elsewhere() -> object:
        is_in_view = program.shows_failure or shared.view.chosen_slips
        return program.failing_input and not is_in_view

    def has_fault() -> object:
        view = shared.view
        is_told = view.level >= Level.LINE or (view.diagnosis and view.diagnosis.wrong_second)
        return view.goes_wrong and view.code and is_told and not view.chosen_slips

    results = [
        Key("m", "keys.counterexample", program.open_failure, "keys.bar_counterexample", 1).when(
            fails_elsewhere
        ),
        Key("enter", "keys.findings", reporting.show_report, "keys.bar_findings", 1).when(
            lambda: program.report or program.problem
        ),
        Key("!", "keys.fault", move(moves.to_fault), "keys.bar_fault", 3).when(has_fault),
        Key("b", "keys.cause", move(moves.to_cause), "keys.bar_cause", 1).when(
            lambda: shared.view.links
        ),
        Key("f", "keys.hint", program.next_hint, "keys.bar_hint", 0).when(
            lambda: program.report and program.told.has_more_hints
        ),
        Key("f", "keys.fix", program.show_fix, "keys.bar_fix", 2).when(
            lambda: program.failing_input and program.investigation.can_trace
        ),
        Key("u ctrl+z", "keys.unapply", applying.undo, "keys.bar_unapply", 2).when(
            lambda: applying.applied and not shared.document.can_undo
        ),
        Key("s ctrl+s", "keys.save_counterexample", save_as_test, "keys.bar_save", 3).when(
            lambda: program.shows_failure
        ),
        Key("tab", "keys.show_code", move(moves.with_code, True), "keys.bar_code", 1).when(
            lambda: shared.view.code and not shared.view.chosen_slips
        ),
        lines.watch_key(),
        Key("y", "keys.copy_finding", sharing.copy).when(program.findings),
        Key("i", "keys.output", lines.list_output).when(lines.output),
        Key("v", "keys.recognition", program.ask_hints).when(lambda: program.can_trace),
    ]
    time = [
        Key("left", "keys.back", partial(asking.to_next_row, -1), "keys.bar_second", -1),
        Key("right", "keys.forward", partial(asking.to_next_row, 1), "keys.bar_second", -1),
        Key("up", "keys.phase_back", move(moves.by_phase, -1), "keys.bar_phase", 2),
        Key("down", "keys.phase_forward", move(moves.by_phase, 1), "keys.bar_phase", 2),
        Key("space", "keys.play", partial(playback.play, 1), "keys.bar_play", 4),
        Key("backspace", "keys.rewind", partial(playback.play, -1)),
        Key("-", "keys.slower", partial(playback.change_speed, -1)),
        Key("+ =", "keys.faster", partial(playback.change_speed, 1)),
        Key("[", "keys.event_back", move(moves.to_event, -1), "keys.bar_event", 6),
        Key("]", "keys.event_forward", move(moves.to_event, 1), "keys.bar_event", 6),
        Key("pageup", "keys.page_back", move(moves.by_seconds, -_PAGE_SECONDS)),
        Key("pagedown", "keys.page_forward", move(moves.by_seconds, _PAGE_SECONDS)),
        Key("home", "keys.start", partial(shared.go, 0)),
        Key("end", "keys.end", lambda: shared.go(shared.view.last_second)),
        Key("g :", "keys.go_to", playback.ask_second),
    ]
    find = [
        Key("w", "keys.explain", comparing.explain, "keys.bar_explain", 5).when(
            lambda: can_compare() and not program.has_begun
        ),
        Key("c", "keys.compare", comparing.choose, "keys.bar_compare", 7).when(can_compare),
        Key("!", "keys.divergence", move(moves.to_divergence), "keys.bar_fault", 2).when(
            lambda: shared.view.diverges_at is not None
        ),
        Key("m", "keys.smallest", comparing.open_smallest, "keys.bar_smallest", 3).when(
            lambda: shared.view.chosen_slips and shared.view.rival
        ),
        Key("/", "keys.condition", asking.ask_condition, "keys.bar_condition", 7),
        Key("{", "keys.hit_back", partial(asking.to_hit, -1), hit).when(has_condition),
        Key("}", "keys.hit_forward", partial(asking.to_hit, 1), hit).when(has_condition),
        Key("#", "keys.filter", asking.toggle_filter, "keys.bar_filter", 1).when(has_condition),
        Key("escape", "keys.clear_condition", asking.clear, "keys.bar_clear", 1).when(
            has_condition
        ),
        Key("escape", "keys.close_comparison", comparing.close, "keys.bar_close", 1).when(
            lambda: shared.view.chosen_slips
        ),
        Key("h", "keys.history", move(moves.to_cell), "keys.bar_history", 8),
        Key("b", "keys.laid", move(moves.to_laid), "keys.bar_laid", 1).when(
            lambda: shared.view.state.end == "body"
        ),
    ]
    look = [
        Key("n", "keys.snake_list", move(moves.to_entry), "keys.bar_list", 8),
        Key("o", "keys.origin", move(moves.with_other_numbering)),
        Key("r", "keys.raw", move(lambda view: replace(view, raw=not view.raw, zoomed_out=False))),
        Key("z", "keys.zoom", move(lambda view: replace(view, zoomed_out=not view.zoomed_out))),
    ]
    inputs = [
        Key("l", "keys.cases", cases.choose, "keys.bar_cases", 6),
        Key("<", "keys.case_back", partial(cases.cycle, -1)).when(lambda: cases.others),
        Key(">", "keys.case_forward", partial(cases.cycle, 1)).when(lambda: cases.others),
        Key("e", "keys.edit", editing.open, "keys.bar_edit", 6).when(can_edit),
        Key("t", "keys.turn", editing.cycle_turn).when(can_edit),
        Key("u ctrl+z", "keys.undo", undo).when(lambda: shared.document.can_undo),
        Key("ctrl+y", "keys.redo", partial(editing.travel, 1)).when(
            lambda: shared.document.can_redo
        ),
        Key("s ctrl+s", "keys.save", saving.save).when(can_edit),
        Key("p", "keys.take_over", player.start, "keys.bar_take_over", 9).when(shows_game),
        Key("x", "keys.export", sharing.choose, "keys.bar_export", 9).when(shows_game),
        Key("y", "keys.copy", saving.copy).when(can_edit),
    ]
    back = partial(saving.leave, lambda: shared.host.dismiss())
    table = [Key("escape", "study.key_back", back, "study.bar_back", 0).when(lambda: is_from_table)]
    # These come last, so they act only where the real key cannot, and say why.
    idle = [
        Key("tab", "", reporting.say_why_no_code),
        Key("!", "", reporting.say_why_no_code),
        Key("w", "", reporting.say_why_no_code),
        Key("f", "", reporting.say_why_no_fix),
    ]
    return [
        *grouped("keys.group_input", exporting, lambda: sharing.is_running),
        *grouped("keys.group_editor", editor, lambda: shared.view.editing),
        *grouped("keys.group_cell", history, lambda: shared.view.chosen and not_typing()),
        *grouped(
            "keys.group_list", entries, lambda: shared.view.entry is not None and not_typing()
        ),
        *grouped("keys.group_lines", code, lambda: shared.view.shows_code),
        *grouped("keys.group_program", results, lambda: program.has_begun and not_typing()),
        *grouped("keys.group_time", time, shows_game),
        *grouped("keys.group_find", find, shows_game),
        *grouped("keys.group_look", look, shows_game),
        *grouped("keys.group_input", inputs, not_typing),
        *grouped("keys.group_general", table, not_typing),
        *grouped("keys.group_program", idle, lambda: program.has_begun and not_typing()),
    ]
