"""Games that end with the last turn, or look at a turn after it.

One more turn that never comes mends both: the snake runs on, and there is a turn to look at.
"""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.programs.syntax.edit import Edit
from snake_debug.programs.syntax.editing.game import pushed, within
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.editing.usage import PAST_THE_END, Usage
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import LOOPS, holder, is_stored, is_variable, names_in


def running_on(source: Source, usage: Usage) -> Iterator[Edit]:
    # A second loop is the user's own way to run on, and is better mended than made idle.
    owners = [loop.parent for loop in usage.game_loops]
    cost = 3.2 + 1.5 * (len(set(owners)) < len(owners))
    outermost = (node for node in source.statements if not source.loops(node))
    stores = [node for node in outermost if not usage.in_game(node) and source.owns_lines(node)]
    loops = [node for node in stores if node.kind in LOOPS and source.reads_input(node)]
    # The turns come last in the input.
    for stored in (node for node in stores if node.kind not in LOOPS or node in loops[-1:]):
        here = cost + (not source.reads_input(stored))
        header = (part for part in stored.children if part.role != "body")
        counts = frozenset(usage.input_counts) & frozenset().union(*map(names_in, header))
        uses = [n for n in usage.playing("name") if n.text in counts and is_variable(n)]
        for rank, (container, lines) in enumerate(_last_turns(source, usage, stored, counts)):
            added = source.insertion(Place(stored, True), lines)
            yield source.edit(stored, [added], "run_on", here + 0.1 * rank)
            whole = "".join(source.phrases.lengths[:1]).format(container)
            longer = [
                source.splice(use, whole if container else f"{use.text}{source.spaced('+')}1")
                for use in uses
            ]
            for changes in (*([change] for change in longer), longer):
                yield source.edit(stored, [added, *changes], "run_on", here + 0.1 * rank + 0.3)


def _last_turns(
    source: Source, usage: Usage, stored: SyntaxNode, counts: frozenset[str]
) -> Iterator[tuple[str, list[str]]]:
    """If this statement stores the turns: their container, and the lines that add one to it."""
    time, letter = str(PAST_THE_END), usage.turn_letter
    if stored.kind not in LOOPS:
        for form in source.phrases.last_turns if " for " in stored.text else ():
            for name in (node.text for node in stored.walk() if is_stored(node)):
                yield name, [form.format(name, time, letter)]
        return
    pushes = [push for push in usage.pushes if stored in push.call.ancestors()]
    for push in pushes:
        for pair in ((time, letter), (letter, time), (time, "1")):
            yield from ((push.container, [line]) for line in pushed(source, push, *pair))
    # The times and the letters in two lists.
    for times, sides in (pushes, pushes[::-1]) if len(pushes) == 2 else ():
        lines = [
            source.ended(within(push.call, [source.splice(push.item, value)]))
            for push, value in ((times, time), (sides, letter))
        ]
        yield pushes[0].container, lines[:1]
        yield pushes[0].container, lines
    for node in stored.walk():
        array, index = node.child("object"), node.child("index")
        if node.kind == "subscript" and array and index and array.kind == "name":
            if not source.visible(stored).get(array.text, "").endswith(("]", "*")):
                yield array.text, [source.ended(f"{array.text}[{time}] = {letter}")]
            entry = holder(node) if holder(node).kind in ("member", "subscript") else node
            for count in sorted(counts):
                target = within(entry, [source.splice(index, count)])
                yield "", [source.ended(f"{target} = {time}")]
