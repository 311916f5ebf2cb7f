"""Games that end with the last turn, or look at a turn after it.

One more turn that never comes mends both: the snake runs on, and there is a turn to look at.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.bounds import PAST_THE_END
from snake_debug.languages.python.edits.source import Place, Script, called, is_read
from snake_debug.languages.python.edits.usage import Usage, reads_input
from snake_debug.syntax.edit import Edit, Splice


def running_on(source: Script, usage: Usage) -> Iterator[Edit]:
    # A second loop is the user's own way to run on, and is better mended than made idle.
    owners = [source.parent(loop) for loop in usage.game_loops]
    cost = 3.2 + 1.5 * (len(set(owners)) < len(owners))
    letter = '"D"' if source.text.count('"') > source.text.count("'") else "'D'"
    for stored in source.all(ast.stmt):
        if usage.in_game(stored) or source.loops(stored) or not source.owns_lines(stored):
            continue
        here = cost + (not reads_input(stored))
        counts = _turn_counts(source, usage, stored)
        for rank, (container, lines) in enumerate(_last_turns(source, usage, stored, letter)):
            added = source.insertion(Place(stored, True), lines)
            yield source.edit(stored, [added], "run_on", here + 0.1 * rank)
            longer = [source.splice(count, f"len({container})") for count in counts]
            for changes in (*([change] for change in longer), longer):
                yield source.edit(stored, [added, *changes], "run_on", here + 0.1 * rank + 0.3)
    for loop in usage.game_loops:
        if isinstance(loop, ast.For) and called(loop.iter) == "range":
            yield from _one_more_line(source, usage, loop, f"({PAST_THE_END}, {letter})", cost)


def _last_turns(
    source: Script, usage: Usage, stored: ast.stmt, letter: str
) -> Iterator[tuple[str, list[str]]]:
    """If this statement stores the turns: their container, and the lines that add one to it."""
    pair = f"{PAST_THE_END}, {letter}"
    match stored:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            if any(isinstance(node, ast.ListComp | ast.GeneratorExp) for node in ast.walk(value)):
                yield name, [f"{name}.append([{pair}])"]
            elif isinstance(value, ast.DictComp) or called(value) == "dict":
                yield name, [f"{name}[{PAST_THE_END}] = {letter}"]
        case ast.For() | ast.While():
            inside = list(ast.walk(stored))
            pushes = [push for push in usage.pushes if push.call in inside]
            adders = [f"{container}.{called(call)}({{}})" for container, call, _ in pushes]
            for (container, _, item), adder in zip(pushes, adders, strict=True):
                form = "({})" if isinstance(item, ast.Tuple) else "[{}]"
                yield container, [adder.replace("{}", form.format(pair))]
                if isinstance(item, ast.Tuple | ast.List):
                    yield container, [adder.replace("{}", form.format(f"{letter}, {PAST_THE_END}"))]
            # The times and the letters in two lists.
            for times, letters in (adders, adders[::-1]) if len(adders) == 2 else ():
                lines = [times.replace("{}", str(PAST_THE_END)), letters.replace("{}", letter)]
                yield pushes[0].container, lines[:1]
                yield pushes[0].container, lines
            for node in inside:
                match node:
                    case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))]):
                        yield name, [f"{name}[{PAST_THE_END}] = {letter}"]
                        yield name, [f"{name}.append([{pair}])"]


def _turn_counts(source: Script, usage: Usage, stored: ast.stmt) -> list[ast.Name]:
    """Where the game goes by the number of turns that `stored` read."""
    counts = {
        name.id
        for node in ast.walk(stored)
        if isinstance(node, ast.Call) and called(node) == "range"
        for name in node.args
        if isinstance(name, ast.Name)
    }
    return [node for node in usage.playing(ast.Name) if node.id in counts and is_read(node)]


def _one_more_line(
    source: Script, usage: Usage, loop: ast.For, turn: str, cost: float
) -> Iterator[Edit]:
    """For a game that reads each turn as it goes."""
    read, counter = loop.body[0], source.code(loop.target)
    if not isinstance(read, ast.Assign) or not reads_input(read) or not source.owns_lines(read):
        return
    line = source.code(read.value)
    if not usage.reads[counter]:
        turns = f"[{line} for _ in {source.code(loop.iter)}] + [{turn}]"
        header = f"{source.code(read.targets[0])} in {turns}"
        listed = Splice(source.start(loop.target), source.end(loop.iter), header)
        yield source.edit(loop.iter, [listed, source.removal(read, read)], "run_on", cost)
    match loop.iter:
        case ast.Call(args=[ast.Name() as count]):
            longer = source.splice(count, f"{count.id}{source.spaced('+')}1")
            last = source.splice(read.value, f"{line} if {counter} < {count.id} else {turn}")
            yield source.edit(loop.iter, [longer, last], "run_on", cost + 0.5)
