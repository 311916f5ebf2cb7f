"""`play`: the live game."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import randrange

from snake_debug.cli.launch import launch
from snake_debug.cli.loading import add_case_option, add_inputs, load_case, stdin_is_piped, warn
from snake_debug.cli.parser import whole_number
from snake_debug.cli.report_output import naming_force
from snake_debug.cli.terminal import prepare_terminal
from snake_debug.messages import UserError, msg, tr
from snake_debug.snake.cases.case import located
from snake_debug.snake.cases.saving import check_target
from snake_debug.snake.game.limits import JUDGE_APPLES, MAX_SIZE, breaches
from snake_debug.snake.game.live import SMALLEST_CLASSIC, LiveGame, random_board
from snake_debug.snake.game.puzzle import DIALECTS
from snake_debug.ui.kit.rescue import Unsaved, rescue
from snake_debug.ui.play.setup import SPEEDS, GameFile, PlaySetup

# The largest board that an 80x24 terminal shows whole.
_SIZE = 15


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser, help=tr("play.help_inputs"))
    add_case_option(parser)
    add = parser.add_argument
    add("--size", type=whole_number, metavar="N", help=tr("play.help_size", size=_SIZE))
    add("--apples", type=whole_number, metavar="K", help=tr("play.help_apples"))
    add("--speed", type=whole_number, metavar="MOVES", help=tr("play.help_speed"))
    add("--seed", type=whole_number, metavar="S", help=tr("play.help_seed"))
    add("--dialect", choices=DIALECTS, help=tr("play.help_dialect"))
    add("--classic", action="store_true", help=tr("play.help_classic"))
    add("--turn-based", action="store_true", help=tr("play.help_turn_based"))
    add("--save", type=Path, metavar="FILE", help=tr("play.help_save"))
    add("--force", action="store_true", help=tr("play.help_force"))


def run(args: argparse.Namespace) -> int:
    deal = _dealer(args)
    _check_range("--speed", args.speed, SPEEDS[0], SPEEDS[-1])
    file = _game_file(args.save, args.force) if args.save else None
    prepare_terminal()
    from snake_debug.ui.app import debugger_for
    from snake_debug.ui.play.screen import PlayScreen

    setup = PlaySetup(args.speed, args.turn_based, deal, file)
    return launch(PlayScreen(deal(), setup, debugger_for), lambda: _finish(file) if file else None)


def _dealer(args: argparse.Namespace) -> Callable[[], LiveGame]:
    """A function that makes a new game, each time with the next seed."""
    seeds = count(randrange(1 << 32) if args.seed is None else args.seed)
    size = _SIZE if args.size is None else args.size
    if args.classic:
        _refuse("--classic", args, "inputs", "apples", "dialect", "save")
        _check_range("--size", size, SMALLEST_CLASSIC, MAX_SIZE)
        return lambda: LiveGame.classic_game(size, next(seeds))
    if args.inputs or stdin_is_piped():
        _refuse("INPUT", args, "size", "apples", "seed")
        puzzle = load_case(args).puzzle
        return lambda: LiveGame(puzzle._replace(dialect=args.dialect or puzzle.dialect))
    _check_range("--size", size, 2, MAX_SIZE)
    _check_range("--apples", args.apples, 0, size * size - 1)
    apples = min(size, JUDGE_APPLES) if args.apples is None else args.apples
    return lambda: LiveGame(random_board(size, apples, next(seeds), args.dialect or "baekjoon"))


def _refuse(chosen: str, args: argparse.Namespace, *others: str) -> None:
    """Raises UserError if any of the options `others` was given together with `chosen`."""
    for name in others:
        if getattr(args, name) not in (None, []):
            second = "INPUT" if name == "inputs" else f"--{name}"
            raise UserError(msg("play.conflict", first=chosen, second=second))


def _check_range(option: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        values = {"option": option, "value": value, "least": least, "most": most}
        raise UserError(msg("play.out_of_range", **values))


def _game_file(path: Path, force: bool) -> GameFile:
    """Checked before the game, which would be lost if it could not be saved after it."""
    with naming_force():
        check_target(path, replace=force)
    return GameFile(path, force)


def _finish(file: GameFile) -> None:
    try:
        file.write()
    except UserError:
        # The screen is gone, so this is the last place where the game can be kept.
        assert file.live is not None
        text = file.live.puzzle().text()
        print(text, end="")
        if not sys.stdout.isatty():
            # Nobody may see that, as when the terminal has closed, so it is also kept in a file.
            rescue([Unsaved(file.path.name, text)])
        raise
    for path, puzzle in file.written.items():
        print(tr("editing.saved", path=path), file=sys.stderr)
        for breach in breaches(puzzle):
            warn(located(breach.message, str(path)))
    if not file.written:
        print(tr("play.nothing_saved", path=file.path), file=sys.stderr)
