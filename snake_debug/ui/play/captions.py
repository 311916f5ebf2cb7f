"""The words around the live game's board."""

from __future__ import annotations

from typing import get_args

from snake_debug.messages import keyed, tr
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import DIALECTS, cell_text
from snake_debug.ui.kit.rows import BLANK, Row, Span, fit, spread, wrap
from snake_debug.ui.play.game import PlayedGame, PlayStatus

_LABEL = 9
_LINES_SHOWN = 8
_KINDS = keyed("play.{}", (*DIALECTS, "classic"))
_RULES = keyed("play.rule_{}", _KINDS)
_STATUSES = keyed("play.status_{}", get_args(PlayStatus))
_HINTS = keyed("play.hint_{}", ("ready", "paused", "turn_based"))
_HITS = keyed("play.hit_{}", ("wall", "body", "tail"))


def title(game: PlayedGame, width: int) -> Row:
    live = game.live
    left: Row = (
        (" snake-debug ", "title"),
        (f" {tr(_KINDS[_kind(live)])}", "strong"),
        (f"  {live.board.size}x{live.board.size}", "quiet"),
    )
    status = (f"{tr(_STATUSES[game.status])} ", "bad" if live.over else "key")
    return spread(left, (status,), width)


def scoreboard(game: PlayedGame, width: int, height: int) -> list[Row]:
    live, state = game.live, game.live.state
    facts = {"view.second": str(live.second), "view.length": str(len(state.snake))}
    if not live.classic:
        facts["view.apples"] = tr("view.apples_left", count=len(state.apples))
    if not game.setup.turn_based:
        facts["play.speed"] = tr("play.moves_a_second", speed=f"{round(game.speed, 1):g}")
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
    # Baekjoon's input needs a turn, so a game without one gets a turn that is never reached.
    turns = [turn for turn in puzzle.turns if turn.time <= live.second]
    heading = tr("view.commands" if puzzle.dialect == "codetree" else "view.turns")
    rows += [BLANK, ((f" {heading} ", "title"), (str(len(turns)), "quiet"))]
    room = max(height - len(rows), 1)
    if not game.setup.turn_based:
        room = min(room, _LINES_SHOWN)
    return rows + [((f" {turn.text(puzzle.dialect)}", ""),) for turn in turns[-room:]]


def sentence(game: PlayedGame) -> list[Span]:
    live, status = game.live, game.status
    if live.over:
        notice = [game.notice] if game.notice else []
        return [(tr("play.game_over"), "bad"), (_crash(live), ""), *notice]
    if game.notice:
        return [game.notice]
    if status == "turn_based" and live.second and not live.classic:
        return [(narrate(live.recording(), live.second), "")]
    if status == "running":
        return [(tr(_RULES[_kind(live)]), "quiet")]
    first_move = [(tr("play.first_move"), "quiet")] if live.must_go_east else []
    return [(tr(_HINTS[status], seconds=game.countdown), ""), *first_move]


def _kind(live: LiveGame) -> str:
    return "classic" if live.classic else live.board.dialect


def _crash(live: LiveGame) -> str:
    state = live.state
    assert state.hit and state.end
    into_tail = state.hit == state.snake[0] and live.board.dialect == "baekjoon"
    hit = tr(_HITS["tail" if into_tail else state.end], cell=cell_text(state.hit))
    if live.classic:
        return f"{hit} {tr('play.final_score', score=live.score)}"
    return f"{hit} {tr('play.answer', answer=live.second)}"
