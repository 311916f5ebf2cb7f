from functools import cache
from textwrap import indent
from threading import Event
from unittest.mock import Mock

import pytest

from snake_debug.investigation.check.check import check
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.repair import find
from snake_debug.investigation.repair.find import find_fix
from snake_debug.investigation.repair.obstacles import missing_part
from snake_debug.investigation.repair.search.best_first import Search
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.edit_runner import EditRunner
from snake_debug.investigation.repair.search.ranking import ranked_edits
from snake_debug.investigation.repair.search.version import Version
from snake_debug.programs.languages.python.edits import EDITS
from snake_debug.programs.running.process import Cancelled
from snake_debug.programs.syntax.edit import Edit, Splice, edited, shortened
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL
from snake_debug.snake.cases.generating.trials import DEFAULT_COUNT, opening_trials
from tests.support.right_programs import CLASS, GRID, LEGS
from tests.support.wrong_programs import BUGS, with_bugs

# Only a very slow machine gets near it.
BUDGET = 300


@pytest.fixture
def search(saved, short_check):
    def find(source, **options):
        program = saved(source)
        return find_fix(program, short_check(program), **{"budget": BUDGET, **options})

    return find


def assert_undone(fix, bugs):
    assert sorted(fix.source.splitlines()) == sorted(BUGS[bugs[0]].program.splitlines())
    assert len(fix.edits) == len(bugs)


@pytest.mark.exhaustive
def test_two_bugs_are_undone_by_two_edits(search):
    bugs = "== for =", "1 for l"
    assert_undone(search(with_bugs(*bugs)).fix, bugs)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "bugs",
    [
        ("1 for l",),
        ("start unmarked",),
        ("stray slice",),
        ("no int",),
        ("float for a bound",),
        ("wall too far", "== for =", "dx for dy"),
    ],
    ids=" + ".join,
)
def test_the_edit_is_the_one_that_undoes_the_bug(saved, bugs):
    program = saved(with_bugs(*bugs))
    fix = find_fix(program, check(program, budget=BUDGET), budget=BUDGET).fix
    assert_undone(fix, bugs)
    assert fix.cases > DEFAULT_COUNT


def test_comments_line_ends_and_the_file_are_kept(tmp_path, search):
    def as_saved(text):
        return f"# 뱀\n{text}".replace("time += 1", "time += 1   # 1초").replace("\n", "\r\n")

    wrong = as_saved(with_bugs("1 for l")).encode("cp949")
    fix = search(wrong).fix
    assert fix.source == as_saved(BUGS["1 for l"].program)
    assert [line.kind for line in fix.diff if "index <" in line.text] == ["removed", "added"]
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [wrong]


def test_a_search_that_ends_without_an_edit_says_why(saved, short_check):
    cancel = Event()
    cancel.set()
    report_of = cache(short_check)
    for source, options, why in [
        (with_bugs("1 for l"), {"cancel": cancel}, "fix.cancelled"),
        (with_bugs("1 for l"), {"budget": 1e-6}, "fix.out_of_time"),
        ("print(int(input()) + 1)\n", {}, "fix.no_game"),
        ("print(9)\n", {}, "fix.other_input"),
        ("print(9\n", {}, "fix.no_syntax"),
    ]:
        program = saved(source)
        result = find_fix(program, report_of(program), **{"budget": BUDGET, **options})
        assert (result.fix, result.message.key) == (None, why)


def test_a_search_stops_even_while_it_runs_nothing():
    cancel = Event()
    cancel.set()
    search = Search(Version("print(1)\n", (), Clues()), Mock(), None, lambda _: None, cancel)
    with pytest.raises(Cancelled):
        next(search.candidates(lambda: True))


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (f"def play():\n{indent(GRID, '    ')}", "fix.never_called"),
        ("print(int(input()) + 1)\n", "fix.no_game"),
        (GRID.replace("'D'", "chr(67 + 1)").replace("'L'", "chr(75 + 1)"), None),
        ("for letter in input():\n    t = ord(letter)\nprint(t)\n", None),
        ("t = 0\nfor _ in range(9):\n    t += 1\n    break\nprint(t, 'D')\n", None),
        (f"def play():\n{indent(GRID, '    ')}play()\n", None),
        (CLASS, None),
    ],
    ids=range(7),
)
def test_a_search_is_refused_only_for_a_fact_of_the_source(source, why):
    said = missing_part(EDITS.parse(source))
    assert (said and said.key) == why


def test_a_part_of_an_edit_that_is_not_needed_is_dropped():
    text = "a = 1\nb = 1\n"
    both = Edit("value", 1, (Splice(4, 5, "22"), Splice(10, 11, "33")), None, is_repeated=True)
    then = Edit("step", 1, (Splice(14, 14, "c = 3\n"),), None)
    assert {edited(text, chain) for chain in shortened(text, (both, then))} == {
        "a = 1\nb = 33\nc = 3\n",
        "a = 22\nb = 1\nc = 3\n",
        "a = 1\nb = 1\nc = 3\n",
        "a = 22\nb = 33\n",
    }


def test_fuel_and_not_time_ends_an_endless_edit(saved):
    [trial] = opening_trials("baekjoon")[:1]
    with SnakeJudge(saved(GRID)) as runner:
        edit_runner = EditRunner(runner, EDITS)
        counted = (
            "t = 0\nwhile t < 50:\n    for _ in range(9):\n        pass\n    t += 1\nprint(t)\n"
        )
        ends = [edit_runner.run(counted, [trial], fuel, False)[0] for fuel in (500, 501)]
    assert [(run.code, run.output) for run in ends] == [(OUT_OF_FUEL, ""), (0, "50\n")]


@pytest.mark.exhaustive
def test_without_a_whole_fix_the_edit_for_this_counterexample_is_offered(
    saved, short_check, monkeypatch
):
    monkeypatch.setattr(find, "_SEARCHING_SHARE", 1)
    tries = iter(range(900))
    count_try = find._Job._count_try

    def limited(job, is_rival):
        if next(tries, None) is None:
            raise find._OutOfTime
        count_try(job, is_rival)

    monkeypatch.setattr(find._Job, "_count_try", limited)
    stubborn = "print(int(''.join(sorted(str(time)))))"
    right = BUGS["dx for dy"].program.replace("print(time)", stubborn)
    program = saved(with_bugs("dx for dy").replace("print(time)", stubborn))
    result = find_fix(program, short_check(program), budget=BUDGET)
    assert (result.fix, result.partial.source, result.message.key) == (None, right, "fix.partial")
    assert result.message.values["gained"] > 100


@pytest.mark.parametrize(("dialect", "is_tried"), [("baekjoon", True), ("codetree", False)])
def test_one_more_turn_is_tried_only_where_the_snake_runs_on(dialect, is_tried):
    edit_runner = EditRunner(Mock(dialect=dialect), EDITS)
    edits = ranked_edits(EDITS.parse(LEGS), edit_runner, Clues(), {})
    assert any(edit.kind == "run_on" for edit in edits) == is_tried
