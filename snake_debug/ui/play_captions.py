"""The words around the live game's board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snake_debug.game.limits import breaches
from snake_debug.game.live import LiveGame
from snake_debug.game.narration import narrate
from snake_debug.game.puzzle import cell_text
from snake_debug.messages import tr
from snake_debug.ui.rows import BLANK, Row, Run, fit, spread, wrap

if TYPE_CHECKING:
    from snake_debug.ui.play import PlayScreen

_LABEL = 9
_LINES_SHOWN = 8


def title(screen: PlayScreen, width: int) -> Row:
    live = screen.live
    kind = "classic" if live.classic else live.board.dialect
    left: Row = (
        (" snake-debug ", "title"),
        (f" {tr(f'play.{kind}')}", "strong"),
        (f"  {live.board.size}x{live.board.size}", "quiet"),
    )
    status = (f"{tr(f'play.status_{screen.status}')} ", "bad" if live.over else "key")
    return spread(left, (status,), width)


def scoreboard(screen: PlayScreen, width: int, height: int) -> list[Row]:
    live, state = screen.live, screen.live.state
    facts = {"view.second": str(live.second), "view.length": str(len(state.snake))}
    if not live.classic:
        facts["view.apples"] = tr("view.apples_left", count=len(state.apples))
    if not screen.setup.turn_based:
        facts["play.speed"] = tr("play.moves_a_second", speed=f"{round(screen.speed, 1):g}")
    rows: list[Row] = [
        ((" " + fit(tr("play.score"), _LABEL), "title"), (str(live.score), "key")),
        *(((" " + fit(tr(name), _LABEL), "quiet"), (text, "")) for name, text in facts.items()),
    ]
    if live.classic:
        return rows
    puzzle = live.puzzle()
    if problems := breaches(puzzle):
        warning = [(tr("play.outside_limits"), "bad"), (str(problems[0].message), "warning")]
        rows += [BLANK, *wrap(warning, width)]
    # Until the first turn, Baekjoon's only line is the one that is never reached.
    turns = [turn for turn in puzzle.turns if turn.time <= live.second]
    heading = tr("view.commands" if puzzle.dialect == "codetree" else "view.turns")
    rows += [BLANK, ((f" {heading} ", "title"), (str(len(turns)), "quiet"))]
    room = max(min(height - len(rows), height if screen.setup.turn_based else _LINES_SHOWN), 1)
    return rows + [((f" {turn.text(puzzle.dialect)}", ""),) for turn in turns[-room:]]


def sentence(screen: PlayScreen) -> list[Run]:
    live, status = screen.live, screen.status
    if live.over:
        return [(tr("play.game_over"), "bad"), (_crash(live), "")]
    if status == "turn_based" and live.second and not live.classic:
        return [(narrate(live.recording(), live.second), "")]
    if status == "running":
        kind = "classic" if live.classic else live.board.dialect
        return [(tr(f"play.rule_{kind}"), "quiet")]
    first_move = [(tr("play.first_move"), "quiet")] if live.must_go_east else []
    return [(tr(f"play.hint_{status}", seconds=screen.countdown), ""), *first_move]


def _crash(live: LiveGame) -> str:
    state = live.state
    assert state.hit is not None
    into_tail = state.hit == state.snake[0] and live.board.dialect == "baekjoon"
    hit = tr(f"play.hit_{'tail' if into_tail else state.end}", cell=cell_text(state.hit))
    if live.classic:
        return f"{hit} {tr('play.final_score', score=live.score)}"
    return f"{hit} {tr('play.answer', answer=live.second)}"
