from threading import Event

import pytest

from benchmarks.wrong_programs import BUGS, with_bugs
from snake_debug.cases.generating.trials import DEFAULT_COUNT
from snake_debug.judge.check import check
from snake_debug.languages.loading import load_program
from snake_debug.languages.python.edits import all_edits
from snake_debug.languages.python.edits.source import Source
from snake_debug.repair.find import find_fix
from snake_debug.repair.search.best_first import Search
from snake_debug.repair.search.clues import Clues
from snake_debug.running.process import Cancelled

# Only a very slow machine gets near it.
BUDGET = 300


def search(path, source, **options):
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    program = load_program(path)
    return find_fix(program, check(program, budget=BUDGET), **{"budget": BUDGET, **options})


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
def test_the_edit_is_the_one_that_undoes_the_bug(tmp_path, bugs):
    fix = search(tmp_path / "snake.py", with_bugs(*bugs)).fix
    assert sorted(fix.source.splitlines()) == sorted(BUGS[bugs[0]].program.splitlines())
    assert len(fix.edits) == len(bugs) and fix.cases > DEFAULT_COUNT


def test_comments_line_ends_and_the_file_are_kept(tmp_path):
    def saved(text):
        return f"# 뱀\n{text}".replace("time += 1", "time += 1   # 1초").replace("\n", "\r\n")

    wrong = saved(with_bugs("1 for l")).encode("cp949")
    fix = search(tmp_path / "snake.py", wrong).fix
    assert fix.source == saved(BUGS["1 for l"].program)
    assert [line.kind for line in fix.diff if "index <" in line.text] == ["removed", "added"]
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [wrong]


def test_a_search_that_ends_without_an_edit_says_why(tmp_path):
    cancel = Event()
    cancel.set()
    for source, options, why in [
        (with_bugs("1 for l"), {"cancel": cancel}, "fix.cancelled"),
        (with_bugs("1 for l"), {"budget": 1e-6}, "fix.out_of_time"),
        ("print(9)\n", {}, "fix.no_game"),
        ("print(9\n", {}, "fix.no_syntax"),
    ]:
        result = search(tmp_path / "snake.py", source, **options)
        assert (result.fix, result.message.key) == (None, why)


def test_statements_that_touch_files_are_never_edited():
    text = BUGS["1 for l"].program + "open('log' + str(1), 'w').write(str(time + 1))\n"
    edited = [edit.apply(text) for edit in all_edits(Source(text))]
    assert len(edited) > 100
    assert all("open('log' + str(1), 'w')" in version for version in edited)


def test_a_reset_local_becomes_a_global():
    text = "d = 1\ndef turn():\n    d = 0\n    d += 1\nwhile True:\n    turn()\n"
    edited = {edit.apply(text) for edit in all_edits(Source(text))}
    assert text.replace("d = 0", "global d") in edited


def test_a_search_stops_even_while_it_runs_nothing():
    cancel = Event()
    cancel.set()
    search = Search("print(1)\n", Clues(), None, None, lambda: None, cancel)
    with pytest.raises(Cancelled):
        next(search.candidates(lambda: True))
