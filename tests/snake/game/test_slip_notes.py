import re
from random import Random

import pytest

from docs.make_slips import PAGE, page
from snake_debug.messages import LANGUAGES, idioms, set_language
from snake_debug.programs.languages import COMMAND, folders
from snake_debug.snake.cases.generating.smallest import input_size, smallest_input
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.puzzle import DIALECTS
from snake_debug.snake.game.slips.catalogue import CAPS, SLIPS, bare_id, slip_names, slipped_rules
from snake_debug.snake.game.slips.notes import slip_note
from tests.support.naive import naive_answer, wandering_puzzle
from tests.support.small_puzzles import puzzles_of_bulk

NAMES = [(name, dialect) for dialect in DIALECTS for name in slip_names(dialect)]
# The tail has always left the start by the time that Codetree's head may not enter it.
HARMLESS = ("start-unmarked", "codetree")
# What only these programming languages have.
IDIOMS = {
    ("python",): r"popleft|append|range\(|print\(|int\(\)|readline|IndexError|`i[ns]`|\[1:\]"
    r"|`for \w+(, \w+)? in|`while \w|[01] <= r <= n|[Ii]ndex -1|인덱스 -1|tuple|튜플",
    ("java",): r"`contains|equals|poll|add(First|Last)|isEmpty|`String|Integer|int\[\]",
    ("cpp",): r"(push|pop)_(front|back)|\.empty\(",
    ("c", "cpp"): r"scanf|%c",
    ("javascript",): r"shift\(|includes|indexOf|===|Number\(|trim\(|`Set`|\.length|const ",
    ("python", "cpp", "javascript"): r"pop\(\)",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slip_has_four_texts_and_each_variant_its_own(language):
    set_language(language)
    for dialect in DIALECTS:
        notes = [[str(text) for text in slip_note(name, dialect)] for name in slip_names(dialect)]
        assert all(len(set(note)) == 4 for note in notes)
        assert len({does for _, does, _, _ in notes}) == len(notes)


@pytest.mark.parametrize("spoken", LANGUAGES)
@pytest.mark.parametrize("language", [None, *folders()])
def test_advice_has_the_idioms_of_its_own_language_and_of_no_other(language, spoken):
    set_language(spoken)
    text = "\n".join(str(part) for pair in NAMES for part in slip_note(*pair, language))
    found = {owners for owners, pattern in IDIOMS.items() if re.search(pattern, text)}
    assert found == {owners for owners in IDIOMS if language in owners}


def test_every_idiom_belongs_to_a_language_and_a_slip():
    languages = set(folders()) - {COMMAND}
    known = {f"{language}_{slip}".replace("-", "_") for language in languages for slip in SLIPS}
    assert set(idioms.MESSAGES) <= known


def test_java_is_told_how_contains_compares_arrays():
    look = str(slip_note("no-body-check", "baekjoon", "java").look)
    assert "`contains` compares arrays such as `int[]` by identity" in look


def test_a_note_names_its_cap_and_follows_its_dialect():
    assert str(slip_note("time-capped:250", "baekjoon").title) == "Gives up at second 250"
    assert "N*N" in str(slip_note("time-capped:n*n", "baekjoon").does)
    assert "commands" in str(slip_note("time-capped", "codetree").rule)


@pytest.mark.parametrize(("name", "dialect"), [pair for pair in NAMES if pair != HARMLESS])
def test_the_smallest_input_is_legal_and_exposes_the_slip(name, dialect):
    puzzle = smallest_input([name], dialect)
    assert breaches(puzzle) == []
    assert answer(puzzle, slipped_rules([name], dialect)) != naive_answer(puzzle)


@pytest.mark.parametrize(
    ("dialect", "largest", "least_tried"),
    [
        ("baekjoon", 5, 100),
        ("codetree", 4, 100),
        pytest.param("baekjoon", 8, 10_000, marks=pytest.mark.exhaustive),
        pytest.param("codetree", 6, 10_000, marks=pytest.mark.exhaustive),
    ],
)
def test_no_smaller_input_exposes_a_slip(dialect, largest, least_tried):
    # No game this small reaches a numbered cap, so the default cap stands for them all.
    names = [name for name in slip_names(dialect) if name != "time-capped:1000"]
    examples = {name: smallest_input([name], dialect) for name in names}
    tried = 0
    for size in range(3, largest + 1):
        hidden = {
            name: slipped_rules([name], dialect)
            for name, example in examples.items()
            if example and size < input_size(example) and (size < 7 or bare_id(name) not in CAPS)
        }
        for puzzle in puzzles_of_bulk(size, dialect):
            # Without an apple, no slip that is still hidden at this size can show.
            if puzzle.apples or size < 7:
                right = answer(puzzle)
                assert [name for name in hidden if answer(puzzle, hidden[name]) != right] == []
                tried += 1
    assert tried > least_tried


def test_an_unmarked_start_is_harmless_in_codetree_until_the_head_moves_first():
    rng, rules = Random(2), slipped_rules(["start-unmarked"], "codetree")
    puzzles = [wandering_puzzle(rng, "codetree", 3) for _ in range(500)]
    assert all(answer(puzzle, rules) == answer(puzzle) for puzzle in puzzles)
    assert smallest_input(["start-unmarked"], "codetree") is None
    assert smallest_input(["start-unmarked", "head-first"], "codetree") is not None


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("cap", [0, 1, 2, 7, 100, 101, 5_000, 9_999])
def test_any_cap_is_outlasted(cap, dialect):
    puzzle = smallest_input([f"time-capped:{cap}"], dialect)
    assert breaches(puzzle) == []
    assert answer(puzzle) > cap


def test_a_cap_that_no_legal_game_passes_has_no_input():
    assert smallest_input(["time-capped:10000"], "baekjoon") is None
    assert smallest_input(["time-capped:999999999"], "codetree") is None


def test_the_docs_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python docs/make_slips.py"
