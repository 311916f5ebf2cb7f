"""Games that end with the last turn, or look at a turn after it.

One more turn that never comes mends both: the snake runs on, and there is a turn to look at.
"""

from __future__ import annotations

from collections.abc import Iterator

from snake_debug.investigation.repair.edits.game import pushed, within
from snake_debug.investigation.repair.edits.game_facts import PAST_THE_END, GameFacts
from snake_debug.programs.syntax.edit import Edit, Splice
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import (
    LOOPS,
    blocks,
    called,
    clauses,
    condition_of,
    expression_of,
    holder,
    is_binary,
    is_stored,
    is_variable,
    names_in,
    sides,
    stored,
)


def running_on(source: Source, facts: GameFacts) -> Iterator[Edit]:
    # A second loop is the user's own way to run on, and is better mended than made idle.
    owners = [loop.parent for loop in facts.main_loops]
    cost = 3.2 + 1.5 * (len(set(owners)) < len(owners))
    outermost = (node for node in source.statements if not source.loops(node))
    stores = [
        node for node in outermost if not facts.in_main_loop(node) and source.owns_lines(node)
    ]
    loops = [node for node in stores if node.kind in LOOPS and source.reads_input(node)]
    # The turns come last in the input.
    for store in (node for node in stores if node.kind not in LOOPS or node in loops[-1:]):
        here = cost + (not source.reads_input(store))
        header = (part for part in store.children if part.role != "body")
        counts = frozenset(facts.input_counts) & frozenset().union(*map(names_in, header))
        uses = [n for n in facts.main_nodes("name") if n.text in counts and is_variable(n)]
        for rank, (container, lines) in enumerate(_last_turns(source, facts, store, counts)):
            added = source.insertion(Place(store, True), lines)
            yield source.edit(store, [added], "run_on", here + 0.1 * rank)
            whole = "".join(source.phrases.lengths[:1]).format(container)
            longer = [
                source.splice(use, whole if container else f"{use.text}{source.spaced('+')}1")
                for use in uses
            ]
            for changes in (*([change] for change in longer), longer):
                yield source.edit(store, [added, *changes], "run_on", here + 0.1 * rank + 0.3)


def _last_turns(
    source: Source, facts: GameFacts, store: SyntaxNode, counts: frozenset[str]
) -> Iterator[tuple[str, list[str]]]:
    """If this statement stores the turns: their container, and the lines that add one to it."""
    time, letter = str(PAST_THE_END), facts.turn_letter
    if store.kind not in LOOPS:
        for form in source.phrases.pair_additions if " for " in store.text else ():
            for name in (node.text for node in store.walk() if is_stored(node)):
                yield name, [form.format(name, time, letter)]
        return
    pushes = [push for push in facts.pushes if store in push.call.ancestors()]
    for push in pushes:
        for pair in ((time, letter), (letter, time), (time, "1")):
            yield from ((push.container, [line]) for line in pushed(source, push, *pair))
    # The times and the letters in two lists.
    for times, letters in (pushes, pushes[::-1]) if len(pushes) == 2 else ():
        lines = [
            source.ended(within(push.call, [source.splice(push.item, value)]))
            for push, value in ((times, time), (letters, letter))
        ]
        yield pushes[0].container, lines[:1]
        yield pushes[0].container, lines
    for node in store.walk():
        array, index = node.child("object"), node.child("index")
        if node.kind == "subscript" and array and index and array.kind == "name":
            if not source.visible(store).get(array.text, "").endswith(("]", "*")):
                yield array.text, [source.ended(f"{array.text}[{time}] = {letter}")]
            entry = holder(node) if holder(node).kind in ("member", "subscript") else node
            for count in sorted(counts):
                target = within(entry, [source.splice(index, count)])
                yield "", [source.ended(f"{target} = {time}")]


def one_more_read(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """A game that reads each turn as it comes to it stores none, so its loop gets one more pass.

    for i in range(count):
        time, letter = input().split()
    """
    phrases = source.phrases
    if not (phrases.each_then_last and phrases.choice):
        return
    turn = phrases.pairs[0].format(PAST_THE_END, facts.turn_letter)
    for loop in facts.main_loops:
        if loop.kind != "each" or called(loop.children[1]) != "range":
            continue
        counter, items = loop.children[:2]
        read = blocks(loop)[0][0]
        assignment = stored(expression_of(read) or read)
        if not (assignment and source.reads_input(read) and source.owns_lines(read)):
            continue
        target, line = assignment
        if not facts.reads[counter.text]:
            header = phrases.each_then_last.format(target.text, line.text, items.text, turn)
            changes = Splice(counter.start, items.end, header), source.removal(read, read)
            yield source.edit(items, changes, "run_on", 3.2)
        count = items.children[-1]
        if len(items.all("argument")) == 1 and count.kind == "name":
            longer = source.splice(count, f"{count.text}{source.spaced('+')}1")
            line_or_turn = phrases.choice.format(line.text, f"{counter.text} < {count.text}", turn)
            yield source.edit(items, [longer, source.splice(line, line_or_turn)], "run_on", 3.7)


def read_or_made_up(source: Source, facts: GameFacts) -> Iterator[Edit]:
    """The same with braces, where the last pass makes up its turn in place of reading one.

    for (int i = 0; i < count; i++) {
        int time = in.nextInt();
    """
    for loop in filter(source.reads_input, facts.main_loops):
        test = condition_of(loop)
        test = clauses(test)[0] if test and is_binary(test, "&&") else test
        if not (test and (more := _one_more_pass(source, loop, test))):
            continue
        longer, is_real = more
        changes = []
        for node in loop.walk():
            if (form := source.phrases.made_up.get(called(node))) and not node.all("argument"):
                made_up = form.format(PAST_THE_END, "D")
                changes.append(source.splice(node, f"({is_real} ? {node.text} : {made_up})"))
            elif node.kind == "simple" and source.reads_input(node) and not source.phrases.made_up:
                names = (one for one in node.walk() if one.kind == "name" and is_stored(one))
                # The time is the first thing on its line.
                if time := next(names, None):
                    new = f"if ({is_real}) {node.text} else {time.text} = {PAST_THE_END};"
                    changes.append(source.splice(node, new))
        if changes:
            yield source.edit(test, [longer, *changes], "run_on", 3.4)


def _one_more_pass(source: Source, loop: SyntaxNode, test: SyntaxNode) -> tuple[Splice, str] | None:
    """The change to the loop's test, and the test that a pass is one of the old ones."""
    countdown = next((node for node in test.walk() if node.operator == "--"), None)
    if countdown and countdown.text.endswith("--"):
        return source.splice(test, f"{countdown.text} >= 0"), f"{countdown.children[0].text} >= 0"
    if loop.kind == "for" and is_binary(test, "<"):
        return source.operator_splice(test, "<="), test.text
    if loop.kind == "for" and is_binary(test, "<="):
        last = sides(test)[1]
        return source.splice(last, f"{last.text}{source.spaced('+')}1"), test.text
    return None
