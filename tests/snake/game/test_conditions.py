import re
import warnings
from random import Random

import pytest
from hypothesis import strategies as st

from snake_debug.cli.asking import compiled
from snake_debug.messages import LANGUAGES, UserError, set_language
from snake_debug.programs.expressions.reading import ExpressionError
from snake_debug.snake.game.conditions.condition import (
    EXAMPLES,
    SnakeCompiler,
    judge_hits,
    name_notes,
    parse_condition,
)
from snake_debug.snake.game.conditions.terms import NAMES
from snake_debug.snake.game.engine import Game, record
from snake_debug.snake.game.puzzle import DIALECTS, Numbering, Puzzle, Turn
from snake_debug.snake.game.rules import classic_rules
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from tests.support.naive import SAMPLE_1, wandering_puzzle
from tests.support.paths import DOCS
from tests.support.tiers import given_in_tiers

AS_IN_PYTHON = [
    *EXAMPLES,
    "(1,1) in snake and (2,2) not in snake",
    "(row, col + 1) in snake or (row - 1, col) in apples",
    "(2,2) in apples",
    "freed in snake or hit in snake",
    "freed == (1,2) or hit == (0,2) or hit == (2,1)",
    "freed is None",
    "freed and not end",
    "end in ('wall', 'commands') or end == None and second == 3",
    "head == tail",
    "tail in [(1,1), (2,2)]",
    "length > 2 and snake[1] == (1,2) or length > 1 and snake[-2][0] == row",
    "len(apples) + eaten == 3 or not apples",
    "len(events) == 2 or 'turn' not in events and direction != 'E'",
    "1 < second % 5 <= len(snake) * 2 // 3",
    "abs(head[0] - tail[1]) == n - 2 or -row < -2",
    "events or False",
]


def in_python(text, recording, numbering):
    origin, swapped = numbering

    def moved(cell):
        return cell and (cell[swapped] + origin - 1, cell[not swapped] + origin - 1)

    code = compile(text, "condition", "eval")
    for state in recording:
        snake = list(map(moved, state.snake))
        names = state._asdict() | {
            "snake": snake,
            "apples": list(map(moved, state.apples)),
            "length": len(snake),
            "head": snake[-1],
            "tail": snake[0],
            "row": snake[-1][swapped],
            "col": snake[-1][not swapped],
            "freed": moved(state.freed),
            "hit": moved(state.hit),
            "eaten": recording.eaten(state.second),
            "n": recording.size,
        }
        if eval(code, names):
            yield state.second


@pytest.fixture(scope="module")
def recordings():
    rng, games = Random(7), []
    for dialect in DIALECTS:
        for slips in [[]] * 10 + [[name] for name in slip_names(dialect)]:
            rules = slipped_rules(slips, dialect)
            games += [record(wandering_puzzle(rng, dialect, 4), rules) for _ in range(3)]
    laps = Puzzle(4, (), tuple(Turn(3, letter) for letter in "DLURDLUR"), "codetree")
    unfinished = Game(SAMPLE_1)
    unfinished.advance(5)
    classic = [record(laps, classic_rules(seed)) for seed in range(6)]
    return [*games, *classic, unfinished.recording(), record(Puzzle(1, (), (), "codetree"))]


@pytest.mark.parametrize("numbering", [Numbering(0), Numbering(1), Numbering(0, swapped=True)])
@pytest.mark.parametrize("text", AS_IN_PYTHON)
def test_a_condition_means_what_it_means_in_python(text, numbering, recordings):
    condition, hits = parse_condition(text, numbering), 0
    for recording in recordings:
        seconds = judge_hits(condition, recording)
        assert seconds == list(in_python(text, recording, numbering)), recording.puzzle
        hits += len(seconds)
    assert hits < sum(map(len, recordings))
    assert hits or numbering.origin == 0


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("length >= 2 and second < 7", [5, 6]),
        ("head == [2, 4]", [4]),
        ("\t(3,4) in\nsnake ", [5, 6]),
        ('"apple" in events', [5]),
        ("6 // (length - 1) >= 0", [5, 6, 7, 8, 9]),
        ("snake[1][0] < 4", [5]),
        ("hit[0] > n", [9]),
        ("(0, 500) == (1, 491)", []),
        ("length > 1 && second < 7 || second === 0", [0, 5, 6]),
        ("!end && snake.size() == 2 && apples.length == 2 && !events.isEmpty()", [5]),
        ("snake.front() == (2,4) && snake.contains((3,4))", [5]),
        ("max(row, col) / 2 > 2.5", [8, 9]),
    ],
)
def test_the_first_sample(text, seconds):
    assert judge_hits(parse_condition(text), record(SAMPLE_1)) == seconds


MISTAKES = [
    ("", 0, "write an expression"),
    ("  lenght > 2", 2, "Did you mean `length`"),
    ("time > 2", 0, "`second`"),
    ("second > 1 and zzz", 15, "no name `zzz`"),
    ("머리 == 꼬리", 0, "`head`"),
    ("'뱀' == zzz", 7, "no name"),
    ("length = 2", 7, "write `==`"),
    ("length > 1 && secnd < 7", 14, "Did you mean `second`"),
    ("!length", 1, "Compare it"),
    ("length >", 8, "too soon"),
    ("head == (2,4", 8, "never closed"),
    ("direction == 'S", 13, "never closed"),
    ("length > > 2", 9, "cannot be read"),
    ("length\x00", 6, "cannot be read"),
    ("direction == S", 13, 'quotes: "S"'),
    ("direction == 'D'", 13, '"E", "S", "W", "N"'),
    ("direction == 'S' or 'E'", 20, "not true or false"),
    ("'apples' in events", 0, '"apple", "turn", "end"'),
    ("apple in events", 0, "quotes"),
    ("events == 'apple'", 0, "`in events`"),
    ("head == 3", 8, "a cell with a number"),
    ("head < (2,2)", 0, "expected a number"),
    ("head == (1,2,3)", 8, "expected a cell"),
    ("3 in snake", 0, "expected a cell"),
    ("head in tail", 8, "snake, apples or events"),
    ("len(head) == 2", 4, "snake, apples or events"),
    ("head[2] == 1", 5, "[0] or [1]"),
    ("length", 0, "Compare it"),
    ("9 ** 9 ** 9 > 1", 0, "cannot use"),
    ("head.__class__", 0, "cannot use"),
    ("print(second)", 0, "cannot use"),
    ("second > 1L", 9, "cannot be read"),
    ("not " * 30 + "end", 84, "20 levels"),
    ("end or " * 30 + "end", 200, "200 characters"),
]


@pytest.mark.parametrize(("text", "column", "words"), MISTAKES)
def test_a_mistake_is_named_and_located(text, column, words):
    with pytest.raises(ExpressionError) as caught:
        parse_condition(text)
    assert (caught.value.column, words in str(caught.value)) == (column, True), str(caught.value)
    set_language("ko")
    assert re.search("[가-힣]", str(caught.value))


def test_the_command_line_gets_a_caret_and_the_names():
    with pytest.raises(UserError) as caught:
        compiled("'뱀' == zzz", SnakeCompiler)
    assert str(caught.value).splitlines() == [
        "there is no name `zzz`",
        "  '뱀' == zzz",
        "          ^",
        f"names: {', '.join(NAMES)}",
    ]


SIGNS = "( ) [ ] , == < in not and or is - // % len( abs( 0 1 None 'S' 'end' '\\d'"
WORDS = [*NAMES, *SIGNS.split()]


@given_in_tiers(
    100, 1000, st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join) | st.text(max_size=8)
)
def test_any_text_gives_seconds_or_a_located_mistake(text):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        try:
            assert set(judge_hits(parse_condition(text), record(SAMPLE_1))) <= set(range(10))
        except ExpressionError as error:
            assert 0 <= error.column <= len(text)
            assert str(error).isprintable()


@pytest.mark.parametrize("text", ["(" * 200, "(" * 99 + "1" + ")" * 99, "-" * 199 + "1"])
def test_deep_nesting_is_a_mistake_not_a_crash(text):
    with pytest.raises(ExpressionError):
        parse_condition(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_has_its_own_note(language):
    set_language(language)
    assert len({str(note) for _, note in name_notes()}) == len(NAMES)


def test_the_manual_lists_every_name():
    page = (DOCS / "conditions.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"`{name}`" not in page] == []
