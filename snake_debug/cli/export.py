"""`export`: one second as SVG or PNG, or a range of seconds as an animated GIF."""

from __future__ import annotations

import argparse

from snake_debug.cases.saving import AlreadyExists
from snake_debug.cli.loading import add_case_option, add_inputs, load_case, print_warnings, warn
from snake_debug.cli.parser import whole_number
from snake_debug.cli.status_line import StatusLine
from snake_debug.game.comparison import difference
from snake_debug.game.engine import record
from snake_debug.game.narration import narrate
from snake_debug.game.recording import Recording
from snake_debug.game.slips.catalogue import parse_slips, slipped_rules
from snake_debug.messages import UserError, msg, tr
from snake_debug.pictures import export, frame_step, picture_format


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
    animated = picture_format(args.output) == "gif"
    _check_options(args, animated)
    case = load_case(args)
    print_warnings([case])
    judge, other, labels = record(case.puzzle), None, [case.name]
    if args.compare is not None:
        slips = parse_slips(args.compare, case.puzzle.dialect)
        other = record(case.puzzle, slipped_rules(slips, case.puzzle.dialect))
        labels = [tr("pictures.judge"), " + ".join(slips)]
    last = _last_second(args.tick, judge, other)
    origin = 0 if args.zero_based else 1
    status = StatusLine()

    def show(done: int, total: int) -> None:
        if done % 20 == 0:
            status.show(tr("pictures.progress", done=done, total=total))

    try:
        with status:
            export(
                args.output,
                judge,
                seconds=_frames(args.start or 0, last, args.every) if animated else [last],
                other=other,
                labels=labels,
                sentence=_sentence(judge, other, last, origin),
                origin=origin,
                dark=args.dark,
                speed=args.speed,
                replace=args.force,
                on_progress=show,
            )
    except AlreadyExists as error:
        raise UserError(msg("pictures.exists", path=error.path)) from None
    print(tr("pictures.saved", path=args.output))
    return 0


def _check_options(args: argparse.Namespace, animated: bool) -> None:
    for option, value in (("--from", args.start), ("--every", args.every), ("--speed", args.speed)):
        if value is not None and not animated:
            raise UserError(msg("pictures.gif_only", option=option))
        if value == 0 and option != "--from":
            raise UserError(msg("pictures.at_least_one", option=option))


def _last_second(tick: int | None, judge: Recording, other: Recording | None) -> int:
    last = max(judge.last_second, other.last_second if other else 0)
    if tick is None:
        # An endless game is followed only just past the judge's.
        return min(last, judge.last_second + 1) if other and other.end == "endless" else last
    if tick > last:
        raise UserError(msg("pictures.no_such_second", second=tick, last=last))
    return tick


def _frames(first: int, last: int, every: int | None) -> list[int]:
    if first > last:
        raise UserError(msg("pictures.no_seconds"))
    if every is None:
        every = frame_step(first, last)
        if every > 1:
            warn(msg("pictures.thinned", every=every))
    return [*range(first, last, every), last]


def _sentence(judge: Recording, other: Recording | None, second: int, origin: int) -> str:
    differs = difference(judge, other, second, origin) if other else None
    return str(differs or narrate(judge, min(second, judge.last_second), origin=origin))
