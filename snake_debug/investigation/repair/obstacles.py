"""Tells what a program's source shows that it lacks, and that no small edit can supply."""

from __future__ import annotations

import re

from snake_debug.investigation.repair.edits.game_facts import GameFacts
from snake_debug.messages import Message, msg
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import LOOPS, holder, is_literal, is_stored, stored
from snake_debug.programs.syntax.scopes import given_name

# A function with no name is a callback, and `run` is a thread's.
_ENTRY_POINTS = ("", "main", "run")
_LOOKUPS = ("get", "peek", "front", "size", "empty", "isEmpty", "equals", "charAt", "next", "exit")
# The empty cell, the body and the head. More may say which way the snake went.
_PLAIN_MARKS = 3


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


def missing_structure(source: Source) -> Message | None:
    """For a game that records the order of the snake's cells nowhere.

    Anything that might record it counts: a call on an object, a new list, a stored value that is no
    fixed mark, or a second direction, by which the tail may follow the turns by itself.
    """
    facts, phrases = GameFacts(source), source.phrases
    harmless = {*phrases.readers, *phrases.printers, *phrases.pops, *_LOOKUPS, *facts.functions}
    is_built = any(
        (
            node.kind == "call"
            and (node.child("object") or node.operator)
            and node.name not in harmless
        )
        or (node.kind == "list" and node.text.startswith(("[", "{")) and not is_stored(node))
        or (node.kind == "member" and is_stored(node))
        for node in facts.main_nodes("call", "list", "member")
    )
    marks = set()
    for node in filter(is_stored, facts.main_nodes("subscript")):
        _, mark = stored(holder(node)) or (None, node)
        if node not in facts.cells or not (is_literal(mark) or mark.text.isupper()):
            return None
        marks.add(mark.text)
    steps = (node for node in facts.main_nodes("subscript") if holder(node).operator in ("+", "+="))
    directions = {name for node in steps for name in re.findall(r"\[(\w*[^\W\d]\w*)", node.text)}
    is_sure = facts.game_statements and len(marks) <= _PLAIN_MARKS and len(directions) == 1
    return msg("fix.needs_queue") if is_sure and not is_built else None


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
