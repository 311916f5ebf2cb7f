"""Games that end with the last turn, or look at a turn after it.

One more turn that never comes mends both: the snake runs on, and there is a turn to look at.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from snake_debug.languages.python.edits.bounds import PAST_THE_END
from snake_debug.languages.python.edits.source import Source, called
from snake_debug.languages.python.edits.usage import Shape, reads_input
from snake_debug.syntax.edit import Edit, Place, Splice, insertion, removal, splice


def running_on(source: Source, shape: Shape) -> Iterator[Edit]:
    # A second loop is the user's own way to run on, and is better mended than made idle.
    owners = [source.parent(loop) for loop in shape.game_loops]
    cost = 3.2 + 1.5 * (len(set(owners)) < len(owners))
    letter = '"D"' if source.text.count('"') > source.text.count("'") else "'D'"
    for stored in source.all(ast.stmt):
        if shape.in_game(stored) or source.loops(stored) or not source.owns_lines(stored):
            continue
        here = cost + (not reads_input(stored))
        counts = _turn_counts(source, shape, stored)
        for rank, (container, lines) in enumerate(_last_turns(source, shape, stored, letter)):
            added = insertion(source, Place(stored, True), lines)
            yield Edit("run_on", here + 0.1 * rank, (added,), stored)
            longer = [splice(source, count, f"len({container})") for count in counts]
            for changes in (*([change] for change in longer), longer):
                yield Edit("run_on", here + 0.1 * rank + 0.3, (added, *changes), stored)
    for loop in shape.game_loops:
        if isinstance(loop, ast.For) and called(loop.iter) == "range":
            yield from _one_more_line(source, shape, loop, f"({PAST_THE_END}, {letter})", cost)


def _last_turns(
    source: Source, shape: Shape, stored: ast.stmt, letter: str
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
            pushes = [push for push in shape.pushes if push.call in inside]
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


def _turn_counts(source: Source, shape: Shape, stored: ast.stmt) -> list[ast.Name]:
    """Where the game goes by the number of turns that `stored` read."""
    counts = {
        name.id
        for node in ast.walk(stored)
        if isinstance(node, ast.Call) and called(node) == "range"
        for name in node.args
        if isinstance(name, ast.Name)
    }
    reads = (node for node in source.all(ast.Name) if isinstance(node.ctx, ast.Load))
    return [node for node in reads if node.id in counts and shape.in_game(node)]


def _one_more_line(
    source: Source, shape: Shape, loop: ast.For, turn: str, cost: float
) -> Iterator[Edit]:
    """For a game that reads each turn as it goes."""
    read, counter = loop.body[0], source.code(loop.target)
    if not isinstance(read, ast.Assign) or not reads_input(read) or not source.owns_lines(read):
        return
    line = source.code(read.value)
    if not shape.reads[counter]:
        turns = f"[{line} for _ in {source.code(loop.iter)}] + [{turn}]"
        header = f"{source.code(read.targets[0])} in {turns}"
        listed = Splice(source.start(loop.target), source.end(loop.iter), header)
        yield Edit("run_on", cost, (listed, removal(source, read, read)), loop.iter)
    match loop.iter:
        case ast.Call(args=[ast.Name() as count]):
            longer = splice(source, count, f"{count.id}{source.spaced('+')}1")
            last = splice(source, read.value, f"{line} if {counter} < {count.id} else {turn}")
            yield Edit("run_on", cost + 0.5, (longer, last), loop.iter)
