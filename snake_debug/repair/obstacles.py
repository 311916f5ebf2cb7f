"""Tells a program that lacks a whole part of the game, which no small edit can supply."""

from __future__ import annotations

import re

from snake_debug.messages import Message, msg
from snake_debug.syntax.editing.source import Source
from snake_debug.syntax.editing.usage import Usage
from snake_debug.syntax.nodes import LOOPS
from snake_debug.syntax.scopes import given_name


def missing_part(source: Source) -> Message | None:
    usage = Usage(source)
    if not usage.game_statements:
        return msg("fix.no_game")
    outermost = [
        node for node in usage.playing("function", *LOOPS) if not usage.in_game(node.parent)
    ]
    homes = {node if node.kind == "function" else node.inside("function") for node in outermost}
    names = [name for home in homes if home and (name := given_name(home)) != "main" and name]
    if len(names) == len(homes) and not any(_is_used(source, usage, name) for name in names):
        return msg("fix.never_called", name=min(names))
    if not usage.playing("if", "choice") and all(loop.kind != "while" for loop in outermost):
        return msg("fix.no_tests")
    has_letters = re.search(
        r"""["'`][LD]["'`]|\b[LD]\s*:|\b(68|76)\b|["'][A-Z]{2,4}["']""", source.text
    )
    return None if has_letters else msg("fix.no_turns")


def _is_used(source: Source, usage: Usage, name: str) -> bool:
    """A constructor, or a function that is handed over, counts as called."""
    function = usage.functions[name]
    uses = (
        n
        for n in source.all("name")
        if n.text == name and not function.start <= n.start < function.end
    )
    return (
        name.startswith("__")
        or name in ("constructor", "run")
        or any(
            n.role != "name" or (n.parent and n.parent.kind not in ("declarator", "other"))
            for n in uses
        )
    )
