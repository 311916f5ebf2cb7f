import time
from functools import cache
from textwrap import indent
from threading import Event
from unittest.mock import Mock

import pytest

from snake_debug import parse
from snake_debug.investigation.check.check import check
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.findings import findings
from snake_debug.investigation.levels import Level
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair.find import find_fix
from snake_debug.investigation.repair.obstacles import missing_part, missing_structure
from snake_debug.investigation.repair.search.best_first import Search
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.edit_runner import EditRunner
from snake_debug.investigation.repair.search.ranking import Ranking
from snake_debug.investigation.repair.search.version import Version
from snake_debug.output.page.hints import edit_hints
from snake_debug.output.text.as_json import check_json
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.languages.python.edits import EDITS
from snake_debug.programs.running.process import Cancelled
from snake_debug.programs.syntax.edit import Edit, Splice, edited, shortened
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL
from snake_debug.snake.cases.generating.trials import DEFAULT_COUNT, opening_trials, trial_of
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.right_programs import CLASS, GRID, LEGS, LISTS, RECURSIVE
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
        (with_bugs("1 for l"), {"budget": 1e-6}, "fix.no_time"),
        (GRID.replace("print(time)", "print(time % 7)"), {"work": 1}, "fix.gave_up"),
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
    tests = Mock(edit_runner=EditRunner(Mock(dialect="baekjoon"), EDITS, EDITS.parse(GRID)))
    with pytest.raises(Cancelled):
        next(Search(Version((), Clues()), tests, None, Mock(), cancel).candidates(lambda: True))


def test_a_slow_machine_tries_the_same_edits(search, monkeypatch):
    source = with_bugs("wall too far", "dx for dy")
    quick = search(source, work=300, budget=None)
    run = EditRunner.run

    def slowed(*arguments, **options):
        time.sleep(0.005)
        return run(*arguments, **options)

    monkeypatch.setattr(EditRunner, "run", slowed)
    assert search(source, work=300, budget=None) == quick
    assert quick.tried > 20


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


def test_each_edit_and_each_place_of_one_can_be_left_out():
    text = "a = 1\nb = 1\n"
    both = Edit("value", 1, (Splice(4, 5, "22"), Splice(10, 11, "33")), None, is_repeated=True)
    then = Edit("step", 1, (Splice(12, 12, "c = 3\n"),), None)
    assert {edited(text, chain) for chain in shortened((both, then))} == {
        "a = 1\nb = 33\nc = 3\n",
        "a = 22\nb = 1\nc = 3\n",
        "a = 1\nb = 1\nc = 3\n",
        "a = 22\nb = 33\n",
    }


@pytest.mark.parametrize(
    ("source", "lacks_queue"),
    [
        ((LEARNERS / "codetree/tail_stays.py").read_text("utf-8"), True),
        # Its grid holds the way that the snake went.
        ((LEARNERS / "codetree/follow_tail.py").read_text("utf-8"), False),
        *((right, False) for right in (CLASS, GRID, LEGS, LISTS, RECURSIVE)),
    ],
    ids=range(7),
)
def test_a_queue_is_asked_for_only_where_nothing_keeps_the_order(source, lacks_queue):
    assert bool(missing_structure(EDITS.parse(source))) == lacks_queue


def test_no_right_solution_is_told_that_it_needs_a_queue():
    programs = [load_program(path) for path in sorted(SOLUTIONS.glob("*/*.*"))]
    sources = [language_of(one).edit_support(one).parse(one.text) for one in programs]
    assert len(sources) > 20
    assert not any(map(missing_structure, sources))


def test_fuel_and_not_time_ends_an_endless_edit(saved):
    [trial] = opening_trials("baekjoon")[:1]
    counted = "t = 0\nwhile t < 50:\n    for _ in range(9):\n        pass\n    t += 1\nprint(t)\n"
    with SnakeJudge(saved(GRID)) as runner:
        edit_runner = EditRunner(runner, EDITS, EDITS.parse(counted))
        ends = [edit_runner.run((), [trial], fuel, False)[0] for fuel in (500, 501)]
    assert [(run.code, run.output) for run in ends] == [(OUT_OF_FUEL, ""), (0, "50\n")]


@pytest.mark.exhaustive
def test_without_a_whole_fix_the_edit_for_the_first_bug_is_offered(saved, short_check):
    stubborn = "print(int(''.join(sorted(str(time)))))"
    right = BUGS["dx for dy"].program.replace("print(time)", stubborn)
    program = saved(with_bugs("dx for dy").replace("print(time)", stubborn))
    investigation = Investigation(program, budget=BUDGET)
    snapshot = investigation.repair(investigation.run(), work=2000)._replace(reveal=Level.EDIT)
    result, found = snapshot.fix, check_json(snapshot)
    assert (result.fix, result.partial.source, result.message.key) == (None, right, "fix.step")
    assert found["suspect"] == {"line": result.partial.line, "proven": False, "missing": False}
    assert found["no_fix"] == str(result.message)
    still_failing = trial_of(parse(result.message.values["input"].replace(" / ", "\n")))
    with SnakeJudge(program.with_source(right)) as judge:
        assert judge.first_failure([still_failing])


def test_every_output_says_why_there_is_no_fix(saved, short_check):
    investigation = Investigation(saved("print(int(input()) + 1)\n"), budget=BUDGET)
    snapshot = investigation.repair_or_prove(
        investigation.run()._replace(reveal=Level.EDIT), lambda _: None
    )
    why = str(snapshot.fix.message)
    assert snapshot.fix.message.key == "fix.no_game"
    assert check_json(snapshot)["no_fix"] == why
    assert [line.text for fold in edit_hints(findings(snapshot)) for line in fold.lines] == [why]


@pytest.mark.parametrize(
    ("dialect", "kinds"), [("baekjoon", {"run_on"}), ("codetree", {"tail_first"})]
)
def test_a_rule_of_one_judge_is_not_tried_for_the_other(dialect, kinds):
    edits = Ranking(EditRunner(Mock(dialect=dialect), EDITS, EDITS.parse(GRID))).ranked(Clues(), {})
    assert {edit.kind for edit in edits} & {"run_on", "tail_first"} == kinds


@pytest.mark.parametrize("reads_past_wall", [False, True])
def test_a_board_is_not_padded_for_a_look_beyond_the_wall(reads_past_wall):
    text = "n = int(input())\nboard = [[0] * n for _ in range(n)]\n"
    ranking = Ranking(EditRunner(Mock(dialect="baekjoon"), EDITS, EDITS.parse(text)))
    edits = ranking.ranked(Clues(reads_past_wall=reads_past_wall), {})
    assert any("n + 1" in edit.apply(text) for edit in edits) != reads_past_wall


@pytest.mark.exhaustive
def test_debug_prints_that_hide_the_answer_are_set_aside(search):
    # So many lines follow the answer, by the input, that no place in the output is always its own.
    noise = "print(time)\nprint(*range(n), sep='\\n')\n"
    prints = with_bugs("1 for l").replace("    time += 1\n", "    time += 1\n    print(x, y)\n")
    fix = search(prints.replace("print(time)\n", noise)).fix
    assert "lookalike" in {edit.kind for edit in fix.edits}
