"""The debugger's keys. Of several on one key, the first that applies wins."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from snake_debug.ui.keys import Key

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger

_PAGE_SECONDS = 100


def _group(
    name: str,
    keys: list[Key[Debugger]],
    when: Callable[[Debugger], object] = lambda s: not s.editing.typing,
) -> list[Key[Debugger]]:
    def grouped(key: Key[Debugger]) -> Key[Debugger]:
        return replace(key, group=f"keys.group_{name}", when=lambda s: when(s) and key.when(s))

    return [grouped(key) for key in keys]


_EDITOR: list[Key[Debugger]] = [
    Key("escape", "keys.close_editor", lambda s: s.editing.close(), bar="keys.bar_close"),
    Key("tab", "keys.editor_focus", lambda s: s.editing.switch_focus(), bar="keys.bar_focus"),
    Key("ctrl+s", "keys.save", lambda s: s.saving.save(), bar="keys.bar_save"),
    Key("ctrl+z", "keys.undo", lambda s: s.editing.travel(-1), bar="keys.bar_undo"),
]

_CELL: list[Key[Debugger]] = [
    Key("left", "keys.cell_left", lambda s: s.picking.move(0, -1), bar="keys.bar_cell"),
    Key("right", "keys.cell_right", lambda s: s.picking.move(0, 1), bar="keys.bar_cell"),
    Key("up", "keys.cell_up", lambda s: s.picking.move(-1, 0), bar="keys.bar_cell"),
    Key("down", "keys.cell_down", lambda s: s.picking.move(1, 0), bar="keys.bar_cell"),
    Key("[", "keys.visit_back", lambda s: s.picking.to_visit(-1), bar="keys.bar_visit"),
    Key("]", "keys.visit_forward", lambda s: s.picking.to_visit(1), bar="keys.bar_visit"),
    Key("escape h", "keys.close_history", lambda s: s.update(chosen=None), bar="keys.bar_close"),
    Key(
        "j enter",
        "keys.cell_change",
        lambda s: s.picking.to_line(),
        lambda s: s.shows_code and s.following.rival,
        bar="keys.bar_change",
    ),
    Key(
        "a @",
        "keys.apple",
        lambda s: s.picking.toggle_apple(),
        lambda s: s.editing.possible,
        bar="keys.bar_apple",
    ),
]

_LINES: list[Key[Debugger]] = [
    Key("up", "keys.line_back", lambda s: s.lines.into(-1), bar="keys.bar_line"),
    Key("down", "keys.line_forward", lambda s: s.lines.into(1), bar="keys.bar_line"),
    Key(",", "keys.over_back", lambda s: s.lines.over(-1), bar="keys.bar_over", rank=4),
    Key(".", "keys.over_forward", lambda s: s.lines.over(1), bar="keys.bar_over", rank=4),
    Key("^", "keys.out", lambda s: s.lines.out()),
    Key("* f9", "keys.line_break", lambda s: s.lines.ask_break(), bar="keys.bar_break", rank=4),
    Key(
        "{",
        "keys.break_back",
        lambda s: s.lines.to_break(-1),
        lambda s: s.view.line_breaks,
        bar="keys.bar_hit",
    ),
    Key(
        "}",
        "keys.break_forward",
        lambda s: s.lines.to_break(1),
        lambda s: s.view.line_breaks,
        bar="keys.bar_hit",
    ),
    Key(
        "j", "keys.last_change", lambda s: s.lines.choose_variable(), bar="keys.bar_change", rank=4
    ),
    Key(
        "tab", "keys.show_game", lambda s: s.following.show_code(False), bar="keys.bar_game", rank=3
    ),
]

_PROGRAM: list[Key[Debugger]] = [
    Key(
        "m",
        "keys.counterexample",
        lambda s: s.checking.open_counterexample(),
        lambda s: (
            s.checking.counterexample
            and not (s.checking.shows_counterexample or s.comparing.chosen)
        ),
        bar="keys.bar_counterexample",
        rank=1,
    ),
    Key(
        "enter",
        "keys.findings",
        lambda s: s.reporting.show_findings(),
        lambda s: s.checking.report,
        bar="keys.bar_findings",
        rank=1,
    ),
    Key(
        "!",
        "keys.fault",
        lambda s: s.following.to_fault(),
        lambda s: s.following.is_wrong and not s.comparing.chosen,
        bar="keys.bar_fault",
        rank=3,
    ),
    Key(
        "b",
        "keys.cause",
        lambda s: s.following.to_cause(),
        lambda s: s.following.has_cause,
        bar="keys.bar_cause",
        rank=1,
    ),
    Key(
        "f",
        "keys.fix",
        lambda s: s.reporting.show_fix(),
        lambda s: s.reporting.can_fix,
        bar="keys.bar_fix",
        rank=2,
    ),
    Key(
        "s ctrl+s",
        "keys.save_counterexample",
        lambda s: s.reporting.save(),
        lambda s: s.checking.shows_counterexample,
        bar="keys.bar_save",
        rank=3,
    ),
    Key(
        "tab",
        "keys.show_code",
        lambda s: s.following.show_code(True),
        lambda s: s.view.code and not s.comparing.chosen,
        bar="keys.bar_code",
        rank=1,
    ),
    Key("v", "keys.recognition", lambda s: s.following.ask_hints(), lambda s: s.checking.can_trace),
]

_FIND: list[Key[Debugger]] = [
    Key(
        "w",
        "keys.explain",
        lambda s: s.comparing.explain(),
        lambda s: s.comparing.possible,
        bar="keys.bar_explain",
        rank=5,
    ),
    Key(
        "c",
        "keys.compare",
        lambda s: s.comparing.choose(),
        lambda s: s.comparing.possible,
        bar="keys.bar_compare",
        rank=7,
    ),
    Key(
        "!",
        "keys.parting",
        lambda s: s.comparing.to_parting(),
        lambda s: s.view.rival and s.view.rival.parts_at is not None,
        bar="keys.bar_fault",
        rank=2,
    ),
    Key(
        "m",
        "keys.smallest",
        lambda s: s.comparing.open_smallest(),
        lambda s: s.comparing.chosen and s.view.rival,
        bar="keys.bar_smallest",
        rank=3,
    ),
    Key("/", "keys.condition", lambda s: s.finding.ask(), bar="keys.bar_condition", rank=7),
    Key(
        "{",
        "keys.hit_back",
        lambda s: s.stepping.to_hit(-1),
        lambda s: s.view.hits,
        bar="keys.bar_hit",
    ),
    Key(
        "}",
        "keys.hit_forward",
        lambda s: s.stepping.to_hit(1),
        lambda s: s.view.hits,
        bar="keys.bar_hit",
    ),
    Key(
        "#",
        "keys.filter",
        lambda s: s.finding.toggle_filter(),
        lambda s: s.view.hits,
        bar="keys.bar_filter",
        rank=1,
    ),
    Key(
        "escape",
        "keys.clear_condition",
        lambda s: s.finding.clear(),
        lambda s: s.view.hits,
        bar="keys.bar_clear",
        rank=1,
    ),
    Key(
        "escape",
        "keys.close_comparison",
        lambda s: s.comparing.close(),
        lambda s: s.comparing.chosen,
        bar="keys.bar_close",
        rank=1,
    ),
    Key("h", "keys.history", lambda s: s.picking.choose(), bar="keys.bar_history", rank=8),
    Key(
        "b",
        "keys.laid",
        lambda s: s.picking.to_laid(),
        lambda s: s.view.state.end == "body",
        bar="keys.bar_laid",
        rank=1,
    ),
]

_TIME: list[Key[Debugger]] = [
    Key("left", "keys.back", lambda s: s.stepping.by_seconds(-1), bar="keys.bar_second", rank=-1),
    Key(
        "right", "keys.forward", lambda s: s.stepping.by_seconds(1), bar="keys.bar_second", rank=-1
    ),
    Key("up", "keys.phase_back", lambda s: s.stepping.by_phase(-1), bar="keys.bar_phase", rank=2),
    Key(
        "down", "keys.phase_forward", lambda s: s.stepping.by_phase(1), bar="keys.bar_phase", rank=2
    ),
    Key("space", "keys.play", lambda s: s.stepping.play(1), bar="keys.bar_play", rank=4),
    Key("backspace", "keys.rewind", lambda s: s.stepping.play(-1)),
    Key("-", "keys.slower", lambda s: s.stepping.change_speed(-1)),
    Key("+ =", "keys.faster", lambda s: s.stepping.change_speed(1)),
    Key("[", "keys.event_back", lambda s: s.stepping.to_event(-1), bar="keys.bar_event", rank=6),
    Key("]", "keys.event_forward", lambda s: s.stepping.to_event(1), bar="keys.bar_event", rank=6),
    Key("pageup", "keys.page_back", lambda s: s.stepping.by_seconds(-_PAGE_SECONDS)),
    Key("pagedown", "keys.page_forward", lambda s: s.stepping.by_seconds(_PAGE_SECONDS)),
    Key("home", "keys.start", lambda s: s.stepping.go(0)),
    Key("end", "keys.end", lambda s: s.stepping.go(s.view.last_second)),
    Key("g :", "keys.go_to", lambda s: s.stepping.ask_second()),
]

_LOOK: list[Key[Debugger]] = [
    Key("o", "keys.origin", lambda s: s.update(origin=1 - s.view.origin)),
    Key("r", "keys.raw", lambda s: s.update(raw=not s.view.raw, zoomed_out=False)),
    Key("z", "keys.zoom", lambda s: s.update(zoomed_out=not s.view.zoomed_out)),
]

_INPUT: list[Key[Debugger]] = [
    Key("l", "keys.cases", lambda s: s.cases.choose(), bar="keys.bar_cases", rank=6),
    Key("<", "keys.case_back", lambda s: s.cases.cycle(-1), lambda s: s.cases.position),
    Key(">", "keys.case_forward", lambda s: s.cases.cycle(1), lambda s: s.cases.position),
    Key(
        "e",
        "keys.edit",
        lambda s: s.editing.open(),
        lambda s: s.editing.possible,
        bar="keys.bar_edit",
        rank=6,
    ),
    Key("t", "keys.turn", lambda s: s.editing.cycle_turn(), lambda s: s.editing.possible),
    Key(
        "u ctrl+z", "keys.undo", lambda s: s.editing.travel(-1), lambda s: s.cases.current.can_undo
    ),
    Key("ctrl+y", "keys.redo", lambda s: s.editing.travel(1), lambda s: s.cases.current.can_redo),
    Key("s ctrl+s", "keys.save", lambda s: s.saving.save(), lambda s: s.editing.possible),
    Key("p", "keys.take_over", lambda s: s.taking_over.start(), bar="keys.bar_take_over", rank=9),
    Key("x", "keys.export", lambda s: s.sharing.choose(), bar="keys.bar_export", rank=9),
    Key("y", "keys.copy", lambda s: s.saving.copy(), lambda s: s.editing.possible),
]

_EXPORTING: list[Key[Debugger]] = [
    Key("escape", "keys.cancel_export", lambda s: s.sharing.cancel(), bar="keys.bar_cancel"),
]

DEBUGGER_KEYS = [
    *_group("input", _EXPORTING, lambda s: s.sharing.running),
    *_group("editor", _EDITOR, lambda s: s.editing.is_open),
    *_group("cell", _CELL, lambda s: s.view.chosen and not s.editing.typing),
    *_group("lines", _LINES, lambda s: s.shows_code),
    *_group("program", _PROGRAM, lambda s: s.checking.program and not s.editing.typing),
    *_group("time", _TIME),
    *_group("find", _FIND),
    *_group("look", _LOOK),
    *_group("input", _INPUT),
]
