"""Checks the comparisons, against the oracle's runs of the program and of its mended text."""

from tests.support.claims.facts import outcomes
from tests.support.claims.run import Unchecked, require


def _mended_lines(case, line):
    return [at for at, origin in enumerate(case.copy.origins, 1) if origin == line]


def other_value(case, said):
    run, mended, (_, line, second) = case.run, case.mended, said.at
    places = [line]
    for function in run.text.callees(line):
        places = [function] if run.text.takes(function, said.name) else places
    # A line that the edit deleted is stood in for by the nearest above it.
    there = next(at for above in range(places[0], 0, -1) for at in _mended_lines(case, above))
    histories = run.history(places[0], said.name), mended.history(there, said.name)
    require(run.visits(line, second), "the line does not run in this second")
    require(run.result_probe(line, said.name) in {e.probe for e in histories[0]}, "not set there")
    require(said.value != said.mended_value, "the values are the same")
    for one, history, value, whose in zip(
        (run, mended), histories, (said.value, said.mended_value), ("it", "mended, it"), strict=True
    ):
        require(second <= len(one.starts), f"{whose} has no such second")
        if not (earlier := [event for event in history if event.at < one.span(second).stop]):
            raise Unchecked("no statement has set it yet")
        require(one.matcher(value)(earlier[-1].value), f"{whose} is {earlier[-1].value}")


def other_way(case, said):
    """Some run of the test comes out so, and the same run of its mended form does not."""
    run, mended, (_, line, second) = case.run, case.mended, said.at
    ours = run.tests(line, said.text, second)
    start, stop = run.text.condition(line, said.text)
    before, after = run.text.code[line][:start].lstrip(), run.text.code[line][stop:]
    forms = []
    lines = require(_mended_lines(case, line), "the edit deletes this line")
    for there in lines:
        code = mended.text.code[there].lstrip()
        is_in_place = code.startswith(before) and code.endswith(after)
        texts = [said.text, *[code.removeprefix(before).removesuffix(after)] * is_in_place]
        forms += [(there, text) for text in texts if text and mended.text.condition(there, text)]
    theirs = [mended.tests(*form, second) for form in forms]
    outcomes(case, said)
    if not forms:
        raise Unchecked("the test cannot be found in the mended line")
    pairs = {(a.value[0], b.value[0]) for one in theirs for a, b in zip(ours, one, strict=False)}
    require((said.outcome, not said.outcome) in pairs, f"the two come out as {pairs}")
