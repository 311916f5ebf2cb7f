"""Tells a program whose source shows that it plays no game, which no small edit can supply."""

from __future__ import annotations

import re

from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.messages import Message, msg
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import LOOPS, holder
from snake_debug.programs.syntax.scopes import given_name

# A function with no name is a callback, and `run` is a thread's.
_ENTRY_POINTS = ("", "main", "run")


def missing_part(source: Source) -> Message | None:
    facts = GameFacts(source)
    if not facts.game_statements:
        # Which loop is the game is a guess, so any loop at all is searched.
        return None if source.all(*LOOPS) else msg("fix.no_game")
    parts = [
        node for node in facts.main_nodes("function", *LOOPS) if not facts.in_main_loop(node.parent)
    ]
    homes = [node if node.kind == "function" else node.inside("function") for node in parts]
    if all(home and not _may_be_called(source, home) for home in homes):
        return msg("fix.never_called", name=min(map(given_name, filter(None, homes))))
    return None


def _may_be_called(source: Source, function: SyntaxNode) -> bool:
    """Any mention from outside counts, since a function can be handed over."""
    name = given_name(function)
    implicit = source.phrases.called_implicitly
    if name in _ENTRY_POINTS or (implicit and re.fullmatch(implicit, name)):
        return True
    # It may be an argument, or be called where it stands.
    if function.inside("call"):
        return True
    return any(
        node.text == name
        and function not in node.ancestors()
        and (node.role != "name" or holder(node).kind not in ("declarator", "other"))
        for node in source.all("name")
    )
