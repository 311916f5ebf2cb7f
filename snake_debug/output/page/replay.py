"""The report of a game with no program: the judge's alone, or beside a slip's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from snake_debug.investigation.levels import Level
from snake_debug.messages import plain, tr
from snake_debug.output.page.boards import boards_data
from snake_debug.output.page.content import Content, Hint
from snake_debug.output.text.divergence import BOARD_SPAN
from snake_debug.output.text.lines import ReportLine, input_lines, prose, spaced
from snake_debug.snake.game.comparison import state_at
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import FROM_ONE, Numbering
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import board_lines, legend_line, side_by_side
from snake_debug.snake.game.state import Replay


def replay_content(
    judge: Recording,
    rival: Replay | None,
    labels: Sequence[str],
    second: int,
    numbering: Numbering = FROM_ONE,
) -> Content:
    """A game, or two side by side, at `second`. The last label is also the report's title."""
    games: list[Replay] = [judge, rival] if rival else [judge]
    states = [state_at(game, second) for game in games]
    boards = [
        [plain(label), *board_lines(judge.size, state, BOARD_SPAN, origin=numbering.origin)]
        for label, state in zip(labels, states, strict=True)
    ]
    drawn = side_by_side(boards[0], boards[1]) if rival else boards[0][1:]
    story = narrate(judge, min(second, judge.last_second), None, numbering)
    given = judge.puzzle.text() if judge.rules.food_seed is None else ""
    blocks = [
        [prose(tr("debug.show_heading", second=second, last=judge.last_second), "heading")],
        [*(ReportLine(line, "code") for line in (*drawn, legend_line(states))), prose(story)],
    ]
    return Content(
        prose(_title(judge, rival, plain(labels[-1])), "heading"),
        spaced([*blocks, input_lines(given)]),
        [Hint(Level.INPUT, boards=spaced(blocks))],
        input=given,
        playable=partial(boards_data, judge, rival, labels, second, numbering),
    )


def _title(judge: Recording, rival: Replay | None, name: str) -> str:
    if rival:
        key = "page.slip_never_ends" if rival.answer is None else "page.slip_prints"
        return tr(key, name=name, printed=rival.answer, answer=judge.answer)
    answer = tr("view.answer", answer=judge.answer) if judge.answer is not None else ""
    return ", ".join(filter(None, (name, answer)))
