"""The values that a solution keeps, at the cursor, with this step's changes standing out."""

from __future__ import annotations

from bisect import bisect_right
from typing import get_args

from textual.events import Click

from snake_debug.messages import keyed, tr
from snake_debug.snake.game.narration import direction_name, direction_text
from snake_debug.snake.game.phases import Phase, frame, phases, step_phase
from snake_debug.snake.game.puzzle import neighbour
from snake_debug.snake.game.state import End, State
from snake_debug.ui.debugger.panes.snake_list import (
    DrawnList,
    EntryChosen,
    games_heading,
    packed_list,
    paired_list,
)
from snake_debug.ui.debugger.panes.view_pane import ViewPane
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.rows import BLANK, Row, Span, fit

_LABEL = 9
_FEWEST_TURN_ROWS = 3
_PHASES = keyed("story.phase_{}", get_args(Phase))
_ENDS = keyed("story.{}", get_args(End))
_TURNS = keyed("view.turn_{}", ("done", "now", "running", "next", "later", "never"))


class Inspector(ViewPane):
    _list = DrawnList([])
    _list_top = 0

    def draw(self, width: int, height: int) -> list[Row]:
        view = self.view
        before, theirs = _before(view), view.rival_state
        columns = _LABEL, min((width - _LABEL - 1) // 2, 12)
        rows = [
            _clock(view),
            *(_compared(view, theirs, columns) if theirs else _facts(view, before)),
        ]
        if len(rows) < height or view.cursor.phase:
            rows.insert(0, _title(view))
        turn_count = len(view.recording.puzzle.turns)
        room = height - len(rows) - 2
        # In a comparison the two snakes matter more than the turns.
        fewest = min(room, 6 if theirs else 1)
        spare = max(room - 2 - min(turn_count, _FEWEST_TURN_ROWS), fewest)
        if room < 1:
            self._list = DrawnList([])
        elif theirs:
            self._list = paired_list(view, width, spare, columns)
        else:
            self._list = packed_list(view, before.snake, width, spare)
        self._list_top = len(rows) + 1
        rows += [BLANK, *self._list.rows]
        if turn_count and height - len(rows) > 2:
            codetree = view.recording.puzzle.dialect == "codetree"
            rows += [BLANK, ((f" {tr('view.commands' if codetree else 'view.turns')}", "title"),)]
            rows += _turns(view, height - len(rows))
        return rows

    def on_click(self, event: Click) -> None:
        if (entry := self._list.entry_at(event.x, event.y - self._list_top)) is not None:
            self.post_message(EntryChosen(entry))


def _before(view: View) -> State:
    """The state one step ago: a phase ago inside a second, otherwise a second ago."""
    recording = view.recording
    if not 0 < view.second <= recording.last_second:
        return view.state
    if view.cursor.phase is None:
        return recording[view.second - 1]
    return frame(recording, step_phase(recording, view.cursor, -1, view.last_second))


def _field(key: str, *value: Span) -> Row:
    return ((" " + fit(tr(key), _LABEL - 1), "quiet"), *value)


def _title(view: View) -> Row:
    second, phase = view.cursor
    if phase is None:
        return ((f" {tr('view.inspector')}", "title"),)
    order = phases(view.recording, second)
    said = tr("view.phase_of", at=order.index(phase) + 1, count=len(order), name=tr(_PHASES[phase]))
    return ((f" {said}", "changed"),)


def _clock(view: View) -> Row:
    said = tr("view.second_of", second=view.second, last=view.last_second)
    return _field("view.second", (said, "strong"))


def _facts(view: View, before: State) -> list[Row]:
    state = view.state
    head = view.cell(state.head) if state.snake else "-"
    grown = len(state.snake) - len(before.snake)
    eaten = len(state.apples) - len(before.apples)
    facing = direction_text(state.direction) if state.direction else "-"

    def value(text: str, changed: object) -> Span:
        return text, "changed" if changed else ""

    return [
        _field("view.head", value(head, state.snake[-1:] != before.snake[-1:])),
        _field("view.hit" if state.hit else "view.next", *_next_cell(view)),
        _field("view.facing", value(facing, state.direction != before.direction)),
        _field("view.length", value(f"{len(state.snake)}{_delta(grown)}", grown)),
        _field(
            "view.apples",
            value(tr("view.apples_left", count=len(state.apples)) + _delta(eaten), eaten),
        ),
    ]


def _delta(change: int) -> str:
    return f" ({change:+})" if change else ""


def _next_cell(view: View) -> list[Span]:
    state = view.state
    if state.hit and state.end:
        return [(f"{view.cell(state.hit)} {tr(_ENDS[state.end])}", "bad")]
    if state.end or not (view.aim or state.snake):
        return [("-", "")]
    cell = view.aim or neighbour(state.head, state.direction or "E")
    spans: list[Span] = [(view.cell(cell), "")]
    if min(cell) < 1 or max(cell) > view.recording.size:
        spans.append((f" {tr('story.wall')}", "warning"))
    elif cell in state.snake:
        spans.append(
            (f" {tr('view.legend_tail' if cell == state.snake[0] else 'story.body')}", "warning")
        )
    elif cell in state.apples:
        spans.append((f" {tr('story.apple')}", "event-apple"))
    return spans


def _compared(view: View, theirs: State, columns: tuple[int, int]) -> list[Row]:
    def values(state: State, answer: int | None) -> dict[str, str | None]:
        return {
            "view.head": view.cell(state.head) if state.snake else None,
            "view.facing": direction_name(state.direction) if state.direction else None,
            "view.length": str(len(state.snake)),
            "view.apples": str(len(state.apples)),
            "view.ending": tr(_ENDS[state.end]) if state.end else "-",
            "view.prints": "-" if answer is None else str(answer),
        }

    ours = values(view.state, view.recording.answer)
    rows = [games_heading(columns)]
    for name, value in values(theirs, view.rival.replay.answer if view.rival else None).items():
        differs = value is not None and value != ours[name] and view.cursor.phase is None
        rival: Span = (f"!{value}", "rival") if differs else (f" {value or '?'}", "quiet")
        rows.append(_field(name, (fit(ours[name] or "-", columns[1]), ""), rival))
    return rows


def _turns(view: View, most_rows: int) -> list[Row]:
    recording = view.recording
    puzzle = recording.puzzle
    # A second's turn is its last phase.
    settled = view.second if view.cursor.phase in (None, "turn") else view.second - 1
    done = bisect_right(recording.turns, settled, key=lambda turn: turn.after)
    first = max(0, min(done - max(most_rows // 3, 1), len(puzzle.turns) - most_rows))
    rows: list[Row] = []
    for line in range(first, min(first + most_rows, len(puzzle.turns))):
        if line >= len(recording.turns):
            status, role = "never", "warning"
        elif line >= done:
            status, role = ("next", "strong") if line == done else ("later", "")
        elif recording.turns[line].after == view.second:
            status, role = "now", "changed"
        else:
            running = puzzle.dialect == "codetree" and line == done - 1 and not view.state.end
            status, role = ("running", "") if running else ("done", "quiet")
        text = fit(puzzle.turns[line].text(puzzle.dialect), _LABEL)
        rows.append(((f" {text}{tr(_TURNS[status])}", role),))
    return rows
