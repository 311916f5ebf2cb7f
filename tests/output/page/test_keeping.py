"""What a page stores of a run is what the recording has."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import examples_beside
from snake_debug.investigation.any_problem.following import Choices, follow, record_run
from snake_debug.output.page import keeping
from snake_debug.output.page.any_problem import any_content
from snake_debug.output.page.boards import boards_data
from snake_debug.output.page.values import StoredValues
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.trace.variables import Variable
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import FROM_ONE
from tests.support.naive import SAMPLE_1
from tests.support.simulations import problem_folder
from tests.support.styles import needs_tool


def stored_value(values, rows, number):
    _, base, *more = values[number]
    if isinstance(base, str):
        return base
    if not isinstance(base, int):
        return tuple(rows[row] for row in base)
    cells = list(map(list, stored_value(values, rows, base)))
    for row, column, text in zip(*[iter(more[0])] * 3, strict=True):
        cells[row][column] = text
    return tuple(map(tuple, cells))


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4), st.sampled_from("012")), max_size=30)
)
def test_a_grid_is_read_back_from_its_changes(writes):
    stored, cells, expected = StoredValues(), [["0"] * 5 for _ in range(4)], {}
    for row, column, text in writes:
        cells[row][column] = text
        rows = tuple(map(tuple, cells))
        expected[stored.number(Variable("a", "a", "", "", rows, True, frozenset(), (4, 5)))] = rows
    values, rows = stored.values.values, stored.rows.values
    assert {number: stored_value(values, rows, number) for number in expected} == expected
    assert len(rows) <= 4


@pytest.mark.quick_rows(1)
@pytest.mark.parametrize(
    "file",
    ["vacuum.py", "vacuum.cpp", "vacuum.java", "vacuum.js", "fire.py", "fire.cpp", "fire.java"],
)
def test_every_tick_has_its_grid_when_few_lines_fit(tmp_path, monkeypatch, file):
    path = problem_folder(tmp_path, file)
    needs_tool(path.suffix)
    report = AnyInvestigation(load_program(path), examples_beside(path), budget=300).run()
    followed = follow(record_run(report.program, report.samples[0]), Choices())
    run, steps = followed.run, followed.run.steps
    for name, most in (
        ("_STEPS", 20),
        ("_STEPS_ELSEWHERE", 2),
        ("_TICKS_WITH_VALUES", 2),
        ("_LEAST_STEPS", 2),
    ):
        monkeypatch.setattr(keeping, name, most)
    data = any_content(report, followed).playable(1, None).data
    listed, values, rows = data["run"]["steps"], data["run"]["values"], data["run"]["rows"]
    assert {steps.span(tick)[-1] for tick in range(steps.last_tick + 1)} <= {
        one[0] for one in listed
    }
    assert {is_whole for *_, is_whole in listed} == {0, 1}
    for step, _, line, scope, is_whole in listed:
        kept = {values[n][0]: stored_value(values, rows, n) for n in data["run"]["scopes"][scope]}
        true = {one.name: one.rows or one.text for one in run.variables(step)}
        assert line == steps.line(step)
        assert kept == true if is_whole else kept.items() <= true.items()
        assert all(name in kept for name in data["grids"] if name in true)


class Torn:
    """A program's game whose direction is not known, and whose snake falls apart."""

    judge = record(SAMPLE_1)
    size, answer, last_second = judge.size, judge.answer, judge.last_second

    def __getitem__(self, second):
        return self.judge[second]._replace(direction=None, snake=((1, 1), (3, 3), (3, 4)))


def test_every_mark_on_a_board_is_in_the_legend():
    data = boards_data(Torn.judge, Torn(), ["a", "b"], 0, FROM_ONE, 1, None).data
    turned = str.maketrans("▼◄▲↓←↑", "►►►→→→")
    drawn = {glyph.translate(turned) for _, glyph in data["looks"] if glyph}
    assert {"■", "?"} < drawn == {glyph for _, glyph, _ in data["legend"]}
