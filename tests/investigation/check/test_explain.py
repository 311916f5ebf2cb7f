from itertools import combinations
from random import Random
from threading import Event

import pytest

from snake_debug.investigation.check.naming.explain import _smaller, explain
from snake_debug.investigation.check.naming.search import Clue, parse_printed
from snake_debug.messages import UserError
from snake_debug.snake.cases.generating.separating import separating_inputs, varied
from snake_debug.snake.cases.generating.smallest import smallest_input
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import DIALECTS, Puzzle, Turn
from snake_debug.snake.game.slips.catalogue import bare_id, slipped_rules, suspected_names
from tests.support.naive import LONGEST, SAMPLE_1, naive_answer, wandering_puzzle
from tests.support.slipped_programs import program, runner
from tests.support.tiers import tiers


def final(*clues):
    return list(explain(clues))[-1]


def offered(report):
    return [
        s for candidate in report.candidates for s in (candidate.slips, *candidate.alternatives)
    ]


def test_8_on_the_first_sample_and_one_more_input():
    report = final(Clue(SAMPLE_1, 8))
    assert offered(report) == [("answer-minus-one",), ("turn-early",), ("wall-near",)]
    puzzle, right, prints = report.question
    assert breaches(puzzle) == []
    assert right == naive_answer(puzzle)
    for (name,), printed in zip(offered(report), prints, strict=True):
        assert runner(program(name, "baekjoon"))(puzzle.text()) == printed
        narrowed = final(Clue(SAMPLE_1, 8), Clue(puzzle, printed))
        assert (offered(narrowed), narrowed.question) == ([(name,)], None)


def test_single_slips_come_first_and_pairs_leave_their_question_alone():
    rng, compared = Random(3), 0
    for _ in range(12):
        puzzle = wandering_puzzle(rng)
        first, last = explain([Clue(puzzle, answer(puzzle) - 1)])
        singles = len(first.candidates)
        assert (first.complete, last.complete) == (False, True)
        assert last.candidates[:singles] == first.candidates
        assert all(len(candidate.slips) == 2 for candidate in last.candidates[singles:])
        if first.question and len(last.candidates) > singles:
            assert last.question.puzzle == first.question.puzzle
            compared += 1
    assert compared


@pytest.mark.parametrize("dialect", DIALECTS)
@tiers("every", 6, 1)
def test_answering_the_questions_leads_to_the_programs_own_slip(dialect, every):
    for name in suspected_names(dialect)[::every]:
        if (puzzle := smallest_input([name], dialect)) is None:
            continue
        run = runner(program(name, dialect))
        clues = [Clue(puzzle, run(puzzle.text()))]
        while (report := next(explain(clues))).question:
            clues.append(Clue(report.question.puzzle, run(report.question.puzzle.text())))
            assert len(clues) < 6, name
        assert len(report.candidates) == 1
        assert bare_id(name) in [bare_id(slips[0]) for slips in offered(report)]


def test_a_pair_returns_when_its_single_slip_is_ruled_out():
    both = ("apple-kept", "answer-plus-one")
    second = smallest_input(["apple-kept"], "baekjoon")
    first = Clue(SAMPLE_1, 10)
    assert both not in offered(final(first))
    assert both in offered(
        final(first, Clue(second, answer(second, slipped_rules(both, "baekjoon"))))
    )


def test_a_pair_that_comes_to_one_slip_is_not_listed():
    puzzle = Puzzle(9, (), (Turn(3, "D"), Turn(6, "D")))
    pair = ("answer-plus-one", "turn-early")
    found = offered(final(Clue(puzzle, answer(puzzle, slipped_rules(pair, "baekjoon")))))
    assert ("clock-starts-at-1",) in found
    assert pair not in found


def test_mirror_images_are_alternatives():
    puzzle = smallest_input(["starts-south"], "baekjoon")
    report = final(Clue(puzzle, answer(puzzle, slipped_rules(["starts-south"], "baekjoon"))))
    assert (("apples-transposed",), (("starts-south",),)) in report.candidates


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_separating_inputs_confuse_only_slips_that_always_print_the_same(dialect):
    def alike(puzzles):
        rules = {name: slipped_rules([name], dialect) for name in suspected_names(dialect)}
        prints = {name: [answer(puzzle, rules[name]) for puzzle in puzzles] for name in rules}
        return [
            (one, other)
            for one, other in combinations(rules, 2)
            if prints[one] == prints[other] and bare_id(one) != bare_id(other)
        ]

    same = [("apples-transposed", "starts-south"), ("no-body-check", "never-grows")]
    assert alike(list(separating_inputs(dialect))) == same


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_input_that_may_be_offered_is_legal(dialect):
    for start in list(separating_inputs(dialect))[:-2:5]:
        for puzzle in (start, *_smaller(start), *varied(start)):
            assert breaches(puzzle) == []
            assert all(max(apple) <= puzzle.size for apple in puzzle.apples)
            times = [turn.time for turn in puzzle.turns]
            assert min(times) > 0
            assert dialect == "codetree" or times == sorted(set(times))


def test_a_game_that_never_ends_is_cut_off_and_explains_no_output():
    report = final(Clue(SAMPLE_1, None))
    assert report.cut_off == ("walls-wrap",)
    assert offered(report)[0] == ("walls-wrap",)


@pytest.mark.exhaustive
def test_a_program_that_stopped_in_silence_is_expected_to_again():
    report = final(Clue(LONGEST, None))
    assert {("time-capped",), ("stops-after-last-turn",)} <= set(offered(report))
    assert None in report.question.prints


@pytest.mark.parametrize("got", [9, -5, 0, 77, 10**17])
def test_nothing_fits_a_right_or_a_wild_number(got):
    assert final(Clue(SAMPLE_1, got))[:2] == ((), None)


def test_only_the_common_caps_are_tried():
    assert ("time-capped",) in offered(next(explain([Clue(LONGEST, 100)])))
    assert offered(next(explain([Clue(LONGEST, 4_321)]))) == []


def test_the_pairs_report_progress_and_stop_when_cancelled():
    cancel, seen = Event(), []

    def on_progress(done, total):
        seen.append(done)
        if done == 10 < total:
            cancel.set()

    reports = list(explain([Clue(SAMPLE_1, 8)], on_progress, cancel))
    assert [report.complete for report in reports] == [False]
    assert seen == list(range(1, 11))


@pytest.mark.parametrize(
    ("text", "printed"), [(" 12 ", 12), ("-3", -3), ("-", None), ("nothing", None), ("없음", None)]
)
def test_a_printed_answer_is_a_number_or_nothing(text, printed):
    assert parse_printed(text) == printed


@pytest.mark.parametrize("text", ["", "1.5", "٣", "9" * 19, "--"])
def test_any_other_printed_answer_is_refused(text):
    with pytest.raises(UserError, match="whole number"):
        parse_printed(text)
