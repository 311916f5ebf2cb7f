from functools import cache
from threading import Event
from unittest.mock import Mock

import pytest

from benchmarks.wrong_programs import BUGS, with_bugs
from snake_debug.cases.generating.trials import DEFAULT_COUNT
from snake_debug.judge.check import check
from snake_debug.repair.find import find_fix
from snake_debug.repair.search.best_first import Search
from snake_debug.repair.search.clues import Clues
from snake_debug.repair.search.version import Version
from snake_debug.running.process import Cancelled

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
        ("print(9)\n", {}, "fix.no_game"),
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
