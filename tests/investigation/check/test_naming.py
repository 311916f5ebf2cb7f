"""Which slips are named, and that each agrees with the program's trace and its fix."""

import shutil
from itertools import combinations
from random import Random
from threading import Event

import pytest

from snake_debug import parse
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.naming.name import _fewest_slips
from snake_debug.investigation.check.naming.search import Clue, SlipSearch
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.repair.result import Fix, Instruction
from snake_debug.investigation.repair.slips import agreeing_slips
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import msg
from snake_debug.output.text.check import check_lines
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.cases.generating.separating import separating_inputs
from snake_debug.snake.cases.generating.smallest import smallest_input
from snake_debug.snake.cases.generating.trials import core_trials
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import DIALECTS
from snake_debug.snake.game.slips.catalogue import compatible, slipped_rules, suspected_names
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.results import wrong_answer
from tests.support.slipped_programs import program
from tests.support.sources import write
from tests.support.tiers import tiers

CLUE = msg("check.always_high", failing=5)
# The tail has always left the start by the time that Codetree's head may not enter it.
HARMLESS = ("start-unmarked", "codetree")


def named(first, *others, dialect="baekjoon", shown=None):
    """A report that names these sets, on the smallest input of the first or of `shown`."""
    puzzle = smallest_input(shown or first, dialect)
    return SnakeReport(
        "WA",
        100,
        counterexample=wrong_answer(puzzle),
        slips=first,
        alternatives=others,
        clues=(CLUE,),
    )


def fix_of(*kinds):
    return Fix(
        EditedCopy("", ()), tuple(Instruction(1, CLUE, CLUE, kind) for kind in kinds), (), 100
    )


def text_of(faulty, report):
    return "\n".join(line.text for line in check_lines(Snapshot(faulty, checked=report)))


@pytest.fixture
def investigate(judge):
    def investigate(name):
        faulty = load_program(LEARNERS / name)
        report = judge(faulty, dialect="codetree" if "codetree" in name else "baekjoon")
        return agreeing_slips(report, diagnose(faulty, report.counterexample.trial.puzzle), None)

    return investigate


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("break_inner_loop_only.py", "goes-on-after-collision"),
        ("last_leg_nn.py", "last-leg-capped:n*n+1"),
        ("short_sentinel.py", "last-leg-capped"),
        ("absolute_directions.py", "absolute-directions"),
        ("readline_newline.py", "turns-one-way"),
        ("try_except_wall.py", "no-north-west-wall"),
        ("tail_by_neighbour.py", "tail-by-neighbour"),
        ("string_sorted_turns.py", "times-sorted-as-text"),
        ("codetree/head_mark_erased.py", "head-mark-erased"),
    ],
)
@pytest.mark.quick_rows(1)
def test_an_everyday_program_gets_its_slip_and_no_other(investigate, name, slip):
    report = investigate(name)
    assert (report.slips, report.alternatives, report.notes) == ((slip,), (), ())


@pytest.mark.exhaustive
def test_a_body_of_one_shared_cell_gets_a_clue_and_no_slip(investigate):
    report = investigate("aliased_head.py")
    assert (report.slips, report.alternatives) == ((), ())
    assert "the snake hits its own body" in str(report.notes[0])


@pytest.mark.exhaustive
def test_an_unfinished_program_gets_no_slip(investigate):
    report = investigate("first_leg_only.py")
    assert (report.slips, report.partial_slips, report.notes) == ((), (), ())


@pytest.mark.exhaustive
def test_a_crash_and_the_slip_beside_it_are_both_given(investigate):
    report = investigate("hidden_crash.py")
    assert (report.fault.line, report.counterexample.trial.puzzle.size) == (6, 2)
    assert "(start-unmarked)" in text_of(load_program(LEARNERS / "hidden_crash.py"), report)


@pytest.mark.exhaustive
@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_mirror_images_are_explained_alike_without_a_trace(judge):
    faulty = load_program(LEARNERS / "starts_south.cpp")
    text = text_of(faulty, agreeing_slips(judge(faulty), None, None))
    assert (text.count("Possible slip:"), text.count("To check:")) == (2, 2)
    assert "(starts-south)" in text and "Slip:" not in text


@pytest.mark.exhaustive
def test_naming_a_slip_does_not_wait_for_the_longest_snakes(judge, tmp_path, monkeypatch):
    survey, lengths = SnakeJudge.survey, []

    def watched(runner, trials, stop):
        trials = list(trials)
        lengths.extend(min(trial.expected, len(trial.puzzle.apples)) for trial in trials)
        survey(runner, trials, stop)

    monkeypatch.setattr(SnakeJudge, "survey", watched)
    faulty = write(tmp_path, "py", source=program("head-first", "codetree"))
    assert judge(faulty, dialect="codetree").slips == ("head-first",)
    assert 100 < max(lengths) < 2000


def test_only_the_slip_that_every_set_has_is_stated(tmp_path):
    report = named(("answer-plus-one", "starts-south"), ("answer-plus-one", "apples-transposed"))
    lines = text_of(write(tmp_path, "py"), report).splitlines()
    named_lines = (line for line in lines if line.startswith(("Slip: ", "Possible slip: ")))
    headings = [(line.split(":")[0], line.split()[-1]) for line in named_lines]
    assert headings == [
        ("Slip", "(answer-plus-one)"),
        ("Possible slip", "(starts-south)"),
        ("Possible slip", "(apples-transposed)"),
    ]


@pytest.mark.parametrize(
    ("name", "dialect"),
    [(name, d) for d in DIALECTS for name in suspected_names(d) if (name, d) != HARMLESS],
)
@pytest.mark.quick_rows(1)
def test_a_trace_keeps_the_programs_own_slip(tmp_path, name, dialect):
    report = named((name,), dialect=dialect)
    faulty = write(tmp_path, "py", source=program(name, dialect))
    traced = diagnose(faulty, report.counterexample.trial.puzzle, known=Known(slips=[(name,)]))
    assert agreeing_slips(report, traced, None) == report


@pytest.mark.parametrize(
    ("true", "false"), [("no-body-check", "never-grows"), ("never-grows", "no-body-check")]
)
@pytest.mark.quick_rows(1)
def test_a_trace_drops_even_the_only_slip_and_leaves_the_clue(tmp_path, true, false):
    report = named((false,))
    faulty = write(tmp_path, "py", source=program(true, "baekjoon"))
    agreed = agreeing_slips(report, diagnose(faulty, report.counterexample.trial.puzzle), None)
    assert (agreed.slips, agreed.notes) == ((), (CLUE,))


def test_a_program_with_no_body_gets_no_slip_about_its_body():
    report = named(("no-body-check",), ("never-grows",))
    headless = load_program(SOLUTIONS / "only_a_head.py")
    diagnosis = diagnose(headless, report.counterexample.trial.puzzle)
    assert diagnosis.recognition.snake.shape == "head"
    assert agreeing_slips(report, diagnosis, None).slips == ()


@pytest.mark.parametrize(
    ("kind", "left"),
    [
        ("body_test", [("no-body-check",)]),
        ("shared", [()]),
        ("name", [("no-body-check",), ("never-grows",)]),
    ],
)
def test_the_kind_of_a_fix_decides_between_slips_or_drops_them(kind, left):
    agreed = agreeing_slips(named(("no-body-check",), ("never-grows",)), None, fix_of(kind))
    assert [agreed.slips, *agreed.alternatives] == left


def test_the_slip_that_the_counter_example_shows_comes_first():
    report = named(("apple-kept", "wall-far"), shown=["wall-far"])
    assert agreeing_slips(report, None, None).slips == ("wall-far", "apple-kept")


@pytest.mark.parametrize("dialect", DIALECTS)
@tiers("count", 2, 60)
def test_the_pruned_search_finds_any_three_slips_or_their_like(dialect, count):
    short = [trial.puzzle for trial in core_trials(dialect) if trial.expected < 30]
    right = {puzzle: answer(puzzle) for puzzle in (*short, *list(separating_inputs(dialect))[:-2])}
    triples = [
        triple
        for triple in combinations(suspected_names(dialect), 3)
        if all(compatible(*pair, dialect) for pair in combinations(triple, 2))
    ]
    for triple in Random(4).sample(triples, count):
        if {"answer-minus-one", "answer-plus-one"} <= set(triple):
            continue
        rules = slipped_rules(triple, dialect)
        prints = {puzzle: answer(puzzle, rules) for puzzle in right}
        clues = {Clue(p, n, n is not None): right[p] for p, n in prints.items()}
        assert _fewest_slips(SlipSearch(dialect, Event()), clues, dialect), triple


def test_going_on_after_a_collision_excuses_no_answer_of_another_slips_game():
    # Turned the wrong way, this snake would hit the wall in second 2, with a turn still to come.
    game = parse("4\n0\n2\n1 D\n9 D\n")
    search = SlipSearch("baekjoon", Event())
    for printed in (97, 98):
        clue = Clue(game, printed, True)
        assert search.agrees(("goes-on-after-collision",), clue)
        assert not search.agrees(("goes-on-after-collision", "turns-one-way"), clue)


def test_an_answer_is_not_said_to_be_both_too_low_and_too_high():
    both = ("stops-after-last-turn", "answer-minus-one", "answer-plus-one")
    games = [trial for trial in core_trials("baekjoon") if trial.expected < 30]
    rules = slipped_rules(both, "baekjoon")
    clues = {Clue(game.puzzle, answer(game.puzzle, rules), True): game.expected for game in games}
    assert _fewest_slips(SlipSearch("baekjoon", Event()), clues, "baekjoon") == []
