"""`export`: one second as SVG or PNG, a range of seconds as a GIF, or the game as a page."""

from __future__ import annotations

import argparse
from pathlib import Path

from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings, warn
from snake_debug.cli.parser import whole_number
from snake_debug.cli.report_output import naming_force
from snake_debug.cli.status_line import StatusLine
from snake_debug.messages import UserError, msg, tr
from snake_debug.output.page.writing import REPORT_SUFFIXES, is_markdown, write_report
from snake_debug.output.pictures import export, final_second, frame_step, frames, picture_format
from snake_debug.output.pictures.exporting import check_second
from snake_debug.snake.game.comparison import difference
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.narration import narrate
from snake_debug.snake.game.puzzle import FROM_ONE, FROM_ZERO
from snake_debug.snake.game.slips.catalogue import parse_slips, slipped_rules
from snake_debug.snake.game.slips.notes import slip_titles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="FILE", help=tr("pictures.help_output"))
    add_case_option(parser)
    add("--tick", type=whole_number, metavar="T", help=tr("pictures.help_tick"))
    add("--from", dest="start", type=whole_number, metavar="T", help=tr("pictures.help_from"))
    add("--every", type=whole_number, metavar="K", help=tr("pictures.help_every"))
    add("--speed", type=whole_number, metavar="FPS", help=tr("pictures.help_speed"))
    add("--compare", metavar="SLIP[,SLIP]", help=tr("pictures.help_compare"))
    add("--zero-based", action="store_true", help=tr("pictures.help_zero_based"))
    add("--dark", action="store_true", help=tr("pictures.help_dark"))
    add("--force", action="store_true", help=tr("pictures.help_force"))


def run(args: argparse.Namespace) -> int:
    is_report = Path(args.output).suffix.lower() in REPORT_SUFFIXES
    animated = not is_report and picture_format(args.output) == "gif"
    _check_options(args, animated)
    case = load_case(args)
    print_warnings([case])
    judge = record(case.puzzle)
    other = None
    labels = [case.name]
    if args.compare is not None:
        slips = parse_slips(args.compare, case.puzzle.dialect)
        other = record(case.puzzle, slipped_rules(slips, case.puzzle.dialect))
        labels = [tr("pictures.judge"), slip_titles(slips, case.puzzle.dialect)]
    first = args.start or 0
    last = final_second(judge, other) if args.tick is None else args.tick
    check_second(last, judge, other)
    if animated and not args.every and (step := frame_step(first, last)) > 1:
        warn(msg("pictures.thinned", every=step))
    numbering = FROM_ZERO if args.zero_based else FROM_ONE
    status = StatusLine()

    def show(done: int, total: int) -> None:
        if done % 20 == 0:
            status.show(tr("pictures.progress", done=done, total=total))

    def write_replay() -> None:
        from snake_debug.output.page.replay import replay_content

        # Without --tick, a page opens at the start, to be stepped through. Markdown shows the end.
        from_start = args.tick is None and not is_markdown(args.output)
        content = replay_content(judge, other, labels, 0 if from_start else last, numbering)
        write_report(Path(args.output), content, args.force)

    def write_picture() -> None:
        differs = difference(judge, other, last, numbering) if other else None
        sentence = differs or narrate(judge, min(last, judge.last_second), None, numbering)
        with status:
            export(
                args.output,
                judge,
                seconds=frames(first, last, args.every) if animated else [last],
                other=other,
                labels=labels,
                sentence=str(sentence),
                origin=numbering.origin,
                dark=args.dark,
                speed=args.speed,
                replace=args.force,
                on_progress=show,
            )

    with naming_force():
        if is_report:
            write_replay()
        else:
            write_picture()
    print(tr("pictures.saved", path=args.output))
    return 0


def _check_options(args: argparse.Namespace, animated: bool) -> None:
    for option, value in (("--from", args.start), ("--every", args.every), ("--speed", args.speed)):
        if value is not None and not animated:
            raise UserError(msg("pictures.gif_only", option=option))
        if value == 0 and option != "--from":
            raise UserError(msg("pictures.at_least_one", option=option))
