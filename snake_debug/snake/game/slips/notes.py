"""What to tell a learner about a slip, in four short texts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from snake_debug.messages import Message, idioms, keyed, msg
from snake_debug.messages import language as spoken_language
from snake_debug.snake.game.puzzle import DIALECTS, Dialect
from snake_debug.snake.game.slips.catalogue import CAPS, SLIPS, bare_id, slip_names, slipped_rules

# The variants of a cap share its texts, which name the cap.
_NAMES = [name for each in DIALECTS for name in slip_names(each) if bare_id(name) not in CAPS]
_DOES = keyed("slips.{}_does", [*CAPS, *(name.replace(":", "-") for name in _NAMES)])
_TITLES = keyed("slips.{}_title", SLIPS)
_RULES = keyed("slips.{}_rule", SLIPS)
_LOOKS = keyed("slips.{}_look", SLIPS)
_IDIOMS = keyed("idioms.{}", idioms.MESSAGES)
# Codetree states these rules differently.
_CODETREE_RULES = _RULES | keyed(
    "slips.{}_rule_codetree", ("start-unmarked", "time-capped", "starts-south", "no-body-check")
)


class SlipNote(NamedTuple):
    title: Message
    does: Message
    """What the program does."""
    rule: Message
    """What the problem says instead."""
    look: Message
    """What to check in the code, which need not be so in this program."""


def slip_note(name: str, dialect: Dialect, language: str | None = None) -> SlipNote:
    """The texts for a full name, such as `turn-early:stuck` or `time-capped:250`.

    With the id of a program's `language`, the advice adds that language's idioms and traps.
    """
    rules, slip_id = slipped_rules([name], dialect), bare_id(name)
    does = _DOES.get(name.replace(":", "-"), _DOES[slip_id])
    rule = (_CODETREE_RULES if dialect == "codetree" else _RULES)[slip_id]
    values = {"cap": str(getattr(rules, CAPS[slip_id])).upper()} if slip_id in CAPS else {}
    look = msg(_LOOKS[slip_id], **values)
    if language and (idiom := _IDIOMS.get(f"{language}_{slip_id.replace('-', '_')}")):
        look = msg("slips.with_idiom", look=look, idiom=msg(idiom))
    return SlipNote(
        title=msg(_TITLES[slip_id], **values),
        does=msg(does, **values),
        rule=msg(rule, **values),
        look=look,
    )


def slip_titles(names: Iterable[str], dialect: Dialect) -> str:
    """For slips that one program makes together."""
    return " + ".join(str(slip_note(name, dialect).title) for name in names)


def slip_choices(sets: Iterable[Iterable[str]], dialect: Dialect) -> str:
    """For sets of slips, any one of which may be the program's."""
    return " / ".join(slip_titles(names, dialect) for names in sets)


def slip_heading(name: str, dialect: Dialect) -> str:
    """The title, and in English also the id that options take, which is an English phrase."""
    title = str(slip_note(name, dialect).title)
    return f"{title} ({name})" if spoken_language() == "en" else title
