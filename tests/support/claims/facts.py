"""Checks the facts of the recording. Each check returns the events at which its fact holds."""

import re

from tests.support.claims.oracle import CELLS, Probe
from tests.support.claims.run import Unchecked, require
from tests.support.claims.text import LOOP
from tests.support.naive import STEP

_PRINTS = re.compile(r"\b(print\w*|cout|puts|write|log)\b")
_LENGTHS = {".py": "len({})", ".js": "{}.length", ".cpp": "std::size({})"}


def held(case, said):
    run, (_, line, second) = case.run, said.at
    squeezed = run.text.code.get(line, "").replace(" ", "")
    lines = squeezed + "".join(run.text.code.get(line + n, "") for n in (1, 2)).replace(" ", "")
    require(said.text.replace(" ", "") in lines, "the line does not read it")
    fits = run.matcher(said.value)
    run.visits(line)
    if said.since:
        run.ask(*(Probe("before", line, index) for index in _indices(said.text)))
    values = run.events(Probe("before", line, said.text), second)
    found = [event for event in values if fits(event.value)]
    return require(found, f"it is {[event.value for event in values][:6]}")


def _indices(text):
    return re.findall(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]", text)


def link(case, said):
    """The line ran in that second and left this value, and nothing has changed it since."""
    run, (_, line, second), fits = case.run, said.since, case.run.matcher(said.value)
    visits = run.visits(line, second)
    for use in held(case, said):
        place = said.text.partition("[")[0]
        for index in _indices(said.text):
            values = run.events(Probe("before", said.at.line, index))
            require(values, "it has no index")
            place += f"[{min(values, key=lambda event: abs(event.at - use.at)).value}]"
        probe = run.result_probe(line, place)
        run.ask(probe)
        history = [event for event in run.history(said.at.line, place) if event.at < use.at]
        require(visits, f"line {line} does not run in second {second}")
        require(probe.when == "before" or run.text.stores(line, place), "that line does not set it")
        last_other = max((event.at for event in history if not fits(event.value)), default=-1)
        results = run.events(probe)
        for visit in visits:
            result = next((event for event in results if event.at > visit.at), None)
            if result and last_other < result.at < use.at and fits(result.value):
                return [use]
    return require(False, f"it does not have this value from line {line} on")


def outcomes(case, said):
    tests = case.run.tests(said.at.line, said.text, said.at.second)
    found = [event for event in tests if event.value[0] == said.outcome]
    return require(found, f"it is {[event.value[0] for event in tests][:6]}")


def tested(case, said):
    text, line = case.run.text, said.at.line
    found = outcomes(case, said)
    spans = text.parts(line, text.condition(line, said.text))
    names = [text.code[line][start:stop] for start, stop in spans]

    def parts(event):
        return tuple((names[number], outcome) for number, outcome in event.value[1])

    if said.parts:
        ran = {parts(event) for event in found}
        found = require([event for event in found if parts(event) == said.parts], f"it ran {ran}")
    require(len(found) == said.times, f"it comes out so {len(found)} times")
    return found[:1]


def ended_game(case, said):
    run, last = case.run, outcomes(case, said)[-1]
    require(not run.seen.is_cut, "the program does not end")
    require(not any(aim.at > last.at for aim in run.noted("aim")), "the head is aimed again")
    # A walk along the body may set a flag, and go on to its end.
    walks = {n for n in run.text.around(said.at.line) if LOOP.match(run.text.code[n])} - run.loops
    require(walks or run.tests(said.at.line, said.text)[-1] == last, "it is tested again")
    return [last]


def changed(case, said):
    run, (_, line, second) = case.run, said.at
    require(line in run.text.code, f"there is no line {line}")
    probes = [(run.result_probe(line, name), run.matcher(value)) for name, value in said.values]
    run.ask(*(probe for probe, _ in probes))
    visits = require(run.visits(line, second), "the line does not run in this second")
    found = []
    for (name, _), (probe, fits) in zip(said.values, probes, strict=True):
        require(probe.when == "before" or run.text.stores(line, name), f"it does not set {name}")
        results = _results(run, visits, probe)
        found = [event for event in results if fits(event.value)]
        require(found, f"{name} becomes {[event.value for event in results][:6]}")
    return found


def _results(run, visits, probe):
    events = run.events(probe)
    following = (next((one for one in events if one.at > visit.at), None) for visit in visits)
    return list(filter(None, following))


def way(case, said):
    """The direction's name, by the next move that is made with this value."""
    run, turn = case.run, changed(case, said)[-1]
    later = (e.at for e in run.history(said.at.line, said.values[0][0]) if e.value != turn.value)
    until = next((at for at in later if at > turn.at), len(run.seen.events))
    aims = run.noted("aim")
    head = [(1, 1), *(aim.value for aim in aims if aim.at < turn.at)][-1]
    aim = next((aim.value for aim in aims if turn.at < aim.at < until), ())
    step = tuple(new - old for new, old in zip(aim, head, strict=False))
    if step not in STEP.values():
        raise Unchecked("no step to a neighbouring cell is made with this value")
    require(step == STEP[said.way], f"the head goes from {head} to {aim}")


def moved(case, said):
    run, (_, line, second), cell = case.run, said.at, said.cell
    visits = run.visits(line, second)
    reading = case.diagnosis.recognition.snake
    names = [key.rpartition(":")[2] for key in (*reading.keys, *reading.head)]
    note = next(note[2] for note in run.text.notes.values() if note[1] != "aim")
    is_other_head = reading.shape == "head" and not run.seen.is_head_only
    if is_other_head or not all(
        re.search(rf"\b{re.findall(r'[A-Za-z_]+', name)[-1]}\b", note) for name in names
    ):
        return _moved_in_other_record(case, said, visits, names)
    probes = Probe("before", line, CELLS), run.result_probe(line, CELLS)
    run.ask(*probes)
    require(visits, "the line does not run in this second")
    found, is_seen = [], False
    aims = [aim.value for at in (second - 1, second) for aim in run.noted("aim", at)]
    for old in run.events(probes[0], second):
        for new in _results(run, [old], probes[1]):
            counts, is_seen = (old.value.count(cell), new.value.count(cell)), True
            # The tail may leave a cell that the head has just entered.
            is_lost = counts[0] > counts[1] and (not counts[1] or cell in aims)
            if counts[0] < counts[1] if said.phase == "head" else is_lost:
                found.append(new)
    if not is_seen:
        raise Unchecked("the snake cannot be read on this line")
    return require(found, "the line does not do that to the snake")


def _moved_in_other_record(case, said, visits, names):
    """The product follows other variables than the style's note: a grid, or only the head."""
    run, reading, line = case.run, case.diagnosis.recognition.snake, said.at.line
    index = [part - 1 + reading.frame.origin for part in said.cell]
    index = index[::-1] if reading.frame.swapped else index
    require(visits, "the line does not run in this second")
    heads = names if reading.shape == "head" else names[len(reading.keys) :]
    if len(heads) == 2 and any(run.text.stores(line, name) for name in heads):
        found = _head_passes(run, said, heads, index)
    elif reading.shape == "grid":
        place = "{}[{}][{}]".format(names[0], *index)
        after = run.result_probe(line, place)
        run.ask(after)
        olds = run.events(after._replace(when="before"), said.at.second)
        found = [n for old in olds for n in _results(run, [old], after) if n.value != old.value]
        require(found, f"the line does not change {place}")
    else:
        raise Unchecked(f"the oracle does not read {names} as a snake")
    second = said.at.second
    if said.phase == "head":
        aims = [aim.value for at in (second - 1, second) for aim in run.noted("aim", at)]
        is_known = said.cell in {*aims, *set().union(*run.seen.snakes[second : second + 1])}
    else:
        is_known = said.cell in set().union(*run.seen.snakes[second - 1 : second])
    if not is_known:
        raise Unchecked("the program's two records of its snake disagree")
    return found


def _head_passes(run, said, names, index):
    """The line brings the head's two numbers to the cell, or takes them from it."""
    _, line, second = said.at
    afters = [run.result_probe(line, name) for name in names]
    befores = [probe._replace(when="before", line=line) for probe in afters]
    run.ask(*afters, *befores)
    visits, found = run.visits(line, second), []
    # The values before a line are noted with its visit, or just ahead of it.
    columns = [run.events(probe, second) for probe in befores]
    columns += [_results(run, visits, probe) for probe in afters]
    if any(len(column) != len(visits) for column in columns):
        raise Unchecked("the head has no value before this line first runs")
    for events in zip(*columns, strict=False):
        old, new = ([event.value for event in pair] for pair in (events[:2], events[2:]))
        if (new if said.phase == "head" else old) == list(map(str, index)) and old != new:
            found.append(events[-1])
    return require(found, f"the line does not do that to {names}")


def reached(case, said):
    run, (_, line, second) = case.run, said.at
    visits = run.visits(line)
    own = run.visits(line, second)
    if said.what == "print" and run.text.callees(line):
        # `print(play())` begins before the game.
        own = run.events(Probe("after", line, "1"), second)
    if said.what == "exit":
        # A game that just stops is wrong in a second that it never begins.
        own = own or run.visits(line, second - 1)[-1:]
    require(own, "the line does not run in this second")
    if said.what == "print":
        require(_PRINTS.search(run.text.code[line]) and run.seen.output, "it prints nothing")
    elif said.what == "loop":
        late = [visit for visit in visits if visit.at > len(run.seen.events) // 2]
        is_loop = LOOP.match(run.text.code[line]) or line in run.text.functions
        require(is_loop and run.seen.is_cut and late[1:], "it is no loop that keeps going")
    elif said.what == "exit":
        is_last = not any(aim.at > own[-1].at for aim in run.noted("aim"))
        require(is_last and not run.seen.is_cut, "the game goes on")
    else:
        require(said.what == "second", f"{said.what} has no check")
        above = max((n for n in range(1, line) if run.text.code[n]), default=0)
        require({line, above} & run.loops, "no pass of a game loop begins there")
    return own


def threw(case, said):
    run, line, second = case.run, case.run.text.statement(said.at.line), said.at.second
    visits, thrown = run.visits(line), run.noted("threw")
    if said.caught_on:
        handled = run.visits(said.caught_on)
        if run.has_braces:
            raise Unchecked("an error that is caught leaves no trace")
        thrown = [event for event in thrown if handled and event.at < handled[-1].at]
        require(thrown, f"line {said.caught_on} catches nothing")
        require(not any(aim.at > thrown[-1].at for aim in run.noted("aim")), "the game goes on")
    else:
        if run.seen.is_cut:
            raise Unchecked("the oracle stops a game soon after the judge's has ended")
        require(run.seen.has_crashed, "the program does not crash")
    require(visits, "the line does not run")
    if not thrown:
        raise Unchecked("a signal names no line")
    require(thrown[-1].value == line, f"line {thrown[-1].value} raises it")
    if case.diagnosis.divergence:
        require(thrown[-1].at in run.span(second), "it is raised in another second")
    return thrown[-1:]


def outside(case, said):
    run, line = case.run, said.at.line
    text, container, index, size = said.outside
    require(text in run.text.code.get(line, ""), f"the line has no `{text}`")
    if run.seen.is_cut:
        raise Unchecked("the oracle's run ends before this")
    if not (found := re.fullmatch(rf"{re.escape(container)}(?:\[|\.\w+\()(.*)[\])]", text)):
        raise Unchecked(f"`{text}` is no subscript of `{container}`")
    java = "{}.length" if text.endswith("]") else "{}.size()"
    length = (java if run.suffix == ".java" else _LENGTHS.get(run.suffix, "{}")).format(container)
    probes = [Probe("before", line, code) for code in (found[1], length)]
    run.ask(*probes)
    values = [event.value for probe in probes for event in run.events(probe)[-1:]]
    require(values == [str(index), str(size)], f"index and size are {values}")
    require(not (0 if run.has_braces else -size) <= index < size, "that is in range")
