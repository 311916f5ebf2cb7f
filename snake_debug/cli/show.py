"""`show`: the board and the state at one second, as text to paste into a question."""

from __future__ import annotations

import argparse
import textwrap

from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings
from snake_debug.cli.parser import checked_second, whole_number
from snake_debug.messages import language, tr
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import direction_text, event_labels, narrate
from snake_debug.snake.game.puzzle import cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import board_lines, legend_line, pad, snake_text

# A larger board is cropped around the head, so that it still fits a forum's column.
_SPAN = 36
_LISTED_CELLS = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add_case_option(parser)
    parser.add_argument("--tick", type=whole_number, metavar="T", help=tr("debug.help_show_tick"))
    parser.add_argument("--whole", action="store_true", help=tr("debug.help_whole"))


def run(args: argparse.Namespace) -> int:
    case = load_case(args)
    recording = record(case.puzzle)
    last = recording.last_second
    second = last if args.tick is None else checked_second(args.tick, last)
    print_warnings([case])
    state = recording[second]
    cropped = recording.size + 2 > _SPAN and not args.whole
    # A Hangul syllable is two columns wide.
    sentence = textwrap.wrap(narrate(recording, second), 44 if language() == "ko" else 76)
    board = [*board_lines(recording.size, state, _SPAN if cropped else None), legend_line([state])]
    if cropped:
        board.append(tr("debug.cropped", size=recording.size))
    heading = tr("debug.show_heading", second=second, last=last)
    blocks = ([heading], board, _facts(recording, second, args.whole), sentence)
    print("\n\n".join("\n".join(block) for block in blocks))
    return 0


def _facts(recording: Recording, second: int, whole: bool) -> list[str]:
    state = recording[second]
    listed = snake_text(state.snake, len(state.snake) if whole else _LISTED_CELLS)
    facts = {
        "view.head": cell_text(state.head),
        "view.hit": cell_text(state.hit) if state.hit else "",
        "view.facing": direction_text(recording.direction(second)),
        "view.length": str(len(state.snake)),
        "view.apples": tr("view.apples_left", count=len(state.apples)),
        "view.events": ", ".join(label for _, label in event_labels(recording, second)),
        "view.snake": f"{listed} {tr('debug.tail_to_head')}",
    }
    lines = [pad(tr(key), 8) + value for key, value in facts.items() if value]
    if not whole and len(state.snake) > _LISTED_CELLS:
        lines.append(tr("debug.list_cut"))
    return lines
