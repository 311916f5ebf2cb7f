"""The main loop of a recorded run, found with and without knowing where it makes progress."""

import pytest

from snake_debug.programs.trace.loops import (
    checkpoints,
    loop_roles,
    loop_runs,
    outline,
    pass_starts,
    ranked_loops,
)
from tests.support.tracing import Traced

CASES = """for case in range(int(input())):
    fuel = int(input())
    for _ in range(3):
        fuel += int(input())
    while fuel:
        fuel -= 1
        for side in range(2):
            seen = side
        print(fuel)
"""
OVER_CASES, READING, MAIN, INNER = 1, 2, 3, 4


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Traced(tmp_path_factory.mktemp("loops"), "py", CASES, "2\n" + "3\n0\n0\n0\n" * 2)


def test_progress_gives_each_loop_its_role(run):
    roles = loop_roles(run.trace, loop_runs(run.trace), run.steps_on("fuel -= 1"))
    assert (roles.ticking, roles.outer, roles.ignored) == ({MAIN}, {OVER_CASES}, {READING, INNER})
    assert {mark.loop for mark in checkpoints(run.trace, roles)} == {OVER_CASES, MAIN}


def test_a_loop_that_reads_test_cases_gives_way_to_the_large_loop_inside_it(run):
    reading = ranked_loops(run.trace, lambda line: "input(" in run.program.line(line))
    assert (reading[0].number, reading[0].passes) == (MAIN, 6)
    assert ranked_loops(run.trace, lambda _: False)[0].number == OVER_CASES


def test_the_test_that_ends_a_loop_starts_no_pass(run):
    [loop] = [one for one in ranked_loops(run.trace, lambda _: False) if one.number == MAIN]
    marks = [mark for mark in run.trace.marks if mark.loop == MAIN]
    starts = [step - 1 for step in run.steps_on("fuel -= 1")]
    assert list(pass_starts(run.trace, marks, loop)) == starts


def test_the_outline_names_the_loop_around_each_loop(run):
    assert outline(run.trace.sites) == (("", 0), ("", OVER_CASES), ("", OVER_CASES), ("", MAIN))
