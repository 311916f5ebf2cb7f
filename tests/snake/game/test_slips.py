import subprocess
import sys
from functools import cache
from random import Random

import pytest

from snake_debug.snake.cases.generating.edges import game_lasting
from snake_debug.snake.cases.generating.smallest import small_inputs
from snake_debug.snake.game.engine import answer, record
from snake_debug.snake.game.puzzle import DIALECTS, Turn
from snake_debug.snake.game.slips.catalogue import SLIPS, slip_names, slipped_rules
from tests.support.naive import SAMPLE_1, naive_answer, wandering_puzzle
from tests.support.slipped_programs import program, runner
from tests.support.tiers import tiers

FREE_VARIANTS = ("time-capped:7", "tail-by-neighbour:nswe")
NAMES = [(name, d) for d in DIALECTS for name in (*slip_names(d), *FREE_VARIANTS)]
NAMES.append(("last-leg-capped:7", "baekjoon"))


@cache
def cases(dialect, games):
    """(puzzle, its text, the right answer)"""
    rng = Random(11)
    puzzles = [wandering_puzzle(rng, dialect, rng.choice([2, 3, 4, 8])) for _ in range(games)]
    puzzles += [
        game_lasting(seconds + 1, dialect, or_more=True)
        for seconds in (98, 99, 100, 999, 1000, 1200, 1500)
    ]
    if dialect == "baekjoon":
        # The same walks mirrored and delayed, which keep a slipped snake alive.
        for puzzle in puzzles[: games // 6]:
            mirrored = (Turn(time, "LD"[letter == "L"]) for time, letter in puzzle.turns)
            delayed = (Turn(time + 1, letter) for time, letter in puzzle.turns)
            puzzles += [puzzle._replace(turns=tuple(turns)) for turns in (mirrored, delayed)]
    return [(p, p.text(), naive_answer(p)) for p in [*puzzles, *small_inputs(dialect)]]


@pytest.mark.parametrize("dialect", DIALECTS)
@tiers("games", 200, 600)
def test_the_programs_are_right_before_a_bug_goes_in(dialect, games):
    run = runner(program(None, dialect))
    assert [text for _, text, right in cases(dialect, games) if run(text) != right] == []


@pytest.mark.parametrize(("name", "dialect"), NAMES)
@tiers("games", 200, 600)
def test_the_slipped_engine_prints_what_a_program_with_that_bug_prints(name, dialect, games):
    run, rules, wrong = runner(program(name, dialect)), slipped_rules([name], dialect), 0
    for puzzle, text, right in cases(dialect, games):
        printed = run(text)
        assert answer(puzzle, rules) == printed, text
        wrong += printed != right
    # Codetree's tail has always left the start by the time that the head may not enter it.
    harmless = (name, dialect) == ("start-unmarked", "codetree")
    assert wrong == 0 if harmless else wrong >= games // 200


def test_such_a_program_stands_alone():
    command = [sys.executable, "-I", "-c", program("turn-early", "baekjoon")]
    done = subprocess.run(command, input=SAMPLE_1.text(), capture_output=True, encoding="utf-8")
    assert done.stdout == "8\n"


def test_a_slip_that_never_ends_is_cut_off_early():
    recording = record(SAMPLE_1, slipped_rules(["walls-wrap"], "baekjoon"))
    assert (recording.end, recording.answer) == ("endless", None)
    assert recording.last_second < 200


def _changes_a_game(name, dialect, puzzles):
    rules = slipped_rules([name], dialect)
    return any(answer(puzzle, rules) != answer(puzzle) for puzzle in puzzles)


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_slip_says_truly_whether_it_needs_apples(slip):
    """The search for slips skips one that needs apples on an input that has none."""
    for dialect in slip.dialects:
        bare = [puzzle._replace(apples=()) for puzzle in small_inputs(dialect)]
        names = [slip.id, *(f"{slip.id}:{variant}" for variant in slip.variants)]
        changes = any(_changes_a_game(name, dialect, bare) for name in names)
        # A mirrored game has the same answer unless it has apples, though its cells differ.
        is_mirrored = slip.id == "starts-south"
        assert changes == (not slip.needs_apples and not is_mirrored)
