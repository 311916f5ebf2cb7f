"""`trace`: one row for each second."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterable, Iterator

from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings
from snake_debug.messages import keyed, tr
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import direction_initial, event_labels
from snake_debug.snake.game.puzzle import cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import pad, snake_text, text_width
from snake_debug.snake.game.slips.catalogue import parse_slips, slipped_rules

_LISTED_CELLS = 8
_HEADINGS = keyed("view.{}", ("second", "head", "facing", "length", "events", "snake_list"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add_case_option(parser)
    parser.add_argument("--json", action="store_true", help=tr("debug.help_json"))
    parser.add_argument("--board", action="store_true", help=tr("debug.help_board"))
    parser.add_argument("--slip", metavar="SLIP[,SLIP]", help=tr("debug.help_slip"))
    parser.add_argument("--where", metavar="CONDITION", help=tr("debug.help_where"))


def run(args: argparse.Namespace) -> int:
    case = load_case(args)
    dialect = case.puzzle.dialect
    slips = () if args.slip is None else parse_slips(args.slip, dialect)
    recording = record(case.puzzle, slipped_rules(slips, dialect))
    seconds: Iterable[int] = range(len(recording))
    if args.where is not None:
        from snake_debug.cli.asking import compiled
        from snake_debug.snake.game.conditions.condition import SnakeCompiler, judge_hits

        seconds = judge_hits(compiled(args.where, SnakeCompiler), recording)
    print_warnings([case])
    lines_of = _objects if args.json else _table
    for line in lines_of(recording, seconds, args.board):
        print(line)
    sys.stdout.flush()
    if not seconds:
        print(tr("view.no_hits"), file=sys.stderr)
    if slips and recording.answer is None:
        print(tr("debug.slip_endless", second=recording.last_second), file=sys.stderr)
    elif slips:
        print(tr("debug.slip_prints", answer=recording.answer), file=sys.stderr)
    return 0


def _objects(recording: Recording, seconds: Iterable[int], board: bool) -> Iterator[str]:
    for second in seconds:
        state = recording[second]
        fields = ("second", "snake", "direction", "apples", "events", "end")
        row = {field: getattr(state, field) for field in fields}
        if board:
            row["board"] = state.board(recording.size)
        yield json.dumps(row)


def _table(recording: Recording, seconds: Iterable[int], board: bool) -> Iterator[str]:
    headings = [tr(key) for key in _HEADINGS.values()]
    cell_width = len(cell_text((recording.size + 1,) * 2))
    least = (len(str(recording.last_second)), cell_width, 1, 1, 14, 0)
    widths = [max(text_width(text), width) + 2 for text, width in zip(headings, least, strict=True)]

    def line(values: Iterable[object]) -> str:
        return "".join(map(pad, map(str, values), widths)).rstrip()

    yield line(headings)
    for second in seconds:
        state = recording[second]
        events = ", ".join(label for _, label in event_labels(recording, second))
        if state.hit:
            events += f" {cell_text(state.hit)}"
        facing = direction_initial(recording.direction(second))
        snake = snake_text(state.snake, _LISTED_CELLS)
        yield line((second, cell_text(state.head), facing, len(state.snake), f"{events} ", snake))
        if board:
            yield from ("    " + " ".join(map(str, row)) for row in state.board(recording.size))
            yield ""
