"""An argument parser that speaks the interface's language."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from snake_debug import __version__
from snake_debug.investigation.levels import DEFAULT_LEVEL, LEVEL_WORDS, Level
from snake_debug.messages import LANGUAGES, UserError, keyed, language, msg, plain, set_language, tr

if TYPE_CHECKING:
    from decimal import Decimal

COMMANDS = ("solve", "trace", "show", "explain", "play", "export", "check", "diff")
_ABOUT = keyed("cli.about_{}", (*COMMANDS, "debug"))


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(msg("cli.usage_error", problem=message, command=self.prog))


def take_language(arguments: Sequence[str]) -> list[str]:
    """Apply `--lang` wherever it stands, so that even help and usage errors follow it."""
    rest = []
    words = iter(arguments)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word == "--lang" or word.startswith("--lang="):
            code = word.partition("=")[2] or next(words, "")
            if code not in LANGUAGES:
                raise UserError(msg("cli.bad_language", code=code))
            set_language(code)
        else:
            rest.append(word)
    return rest


def make_parser(command: str | None) -> Parser:
    # argparse looks its own phrases up through this name, and has no other hook for them.
    setattr(argparse, "_", _argparse_phrase)  # noqa: B010
    listing = [f"  {name:9}{tr(_ABOUT[name])}" for name in COMMANDS]
    parser = Parser(
        prog=f"snake-debug {command}" if command else "snake-debug",
        description=tr(_ABOUT[command or "debug"]),
        epilog=None if command else "\n".join([tr("cli.commands"), *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("cli.help_lang"))
    if command is None:
        version = f"snake-debug {__version__}"
        parser.add_argument(
            "--version", action="version", version=version, help=tr("cli.help_version")
        )
    return parser


def parse_words(parser: Parser, words: Sequence[str]) -> argparse.Namespace:
    # Left to itself, argparse cuts seven characters off the usage line, as if it began "usage: ".
    prefix = _argparse_phrase("usage: ") or ""
    parser.usage = parser.format_usage().replace(prefix, "", 1).rstrip().replace("%", "%%")
    return parser.parse_intermixed_args(words)


def whole_number(text: str) -> int:
    """An argparse type for 0, 1, 2 and so on."""
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise argparse.ArgumentTypeError(tr("cli.not_a_number", text=plain(text)))
    return int(text)


def checked_second(second: int, last: int) -> int:
    """`--tick T`, once the game's length is known."""
    if second > last:
        raise UserError(msg("debug.no_such_second", second=second, last=last))
    return second


def _argparse_phrase(phrase: str | None) -> str | None:
    if phrase is None or language() == "en":
        return phrase
    from snake_debug.messages.argparse import MESSAGES

    return next((korean for english, korean in MESSAGES.values() if english == phrase), phrase)


def budget_seconds(text: str) -> int:
    if not (seconds := whole_number(text)):
        raise argparse.ArgumentTypeError(tr("check_command.no_budget"))
    return seconds


def add_any_options(parser: argparse.ArgumentParser, can_hunt: bool = True) -> None:
    parser.add_argument("--any", action="store_true", help=tr("any.help_any"))
    parser.add_argument("--against", metavar="RIGHT", help=tr("any.help_against"))
    parser.add_argument("--tolerance", type=_tolerance, metavar="E", help=tr("any.help_tolerance"))
    parser.add_argument("--checker", metavar="PROGRAM", help=tr("any.help_checker"))
    if can_hunt:
        parser.add_argument("--generator", metavar="CMD", help=tr("any.help_generator"))


def add_watch_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--watch", action="append", default=[], metavar="EXPRESSION", help=tr("asking.help_watch")
    )


def add_reveal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reveal", choices=LEVEL_WORDS, metavar="LEVEL", help=tr("levels.help"))
    parser.add_argument("--fix", action="store_true", help=tr("check_command.help_fix"))


def wanted_level(args: argparse.Namespace) -> Level:
    level = LEVEL_WORDS.get(args.reveal, Level.EDIT if args.fix else DEFAULT_LEVEL)
    if args.fix and level != Level.EDIT:
        raise UserError(msg("levels.with_fix", word=level.word))
    return level


def wants_any(args: argparse.Namespace) -> bool:
    implying = ("against", "generator", "tolerance", "checker")
    return args.any or any(getattr(args, name, None) is not None for name in implying)


def _tolerance(text: str) -> Decimal:
    from decimal import Decimal

    if not re.fullmatch(r"(?:[0-9]{1,9}\.?|[0-9]{0,9}\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?", text):
        raise argparse.ArgumentTypeError(tr("any.bad_tolerance", text=plain(text)))
    return Decimal(text)
