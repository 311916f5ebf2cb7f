import re

from hypothesis import assume
from hypothesis import strategies as st

from snake_debug.messages import LANGUAGES, set_language
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.reading.reader import read_bytes, read_text
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.spellings import A, T, each, flat
from tests.support.tiers import given_in_tiers

EXAMPLES = 40, 300


@st.composite
def puzzles(draw):
    """Small numbers, since those are what counts, headings and answers get confused with."""
    size = draw(st.integers(2, 7))
    cell = st.tuples(st.integers(1, size), st.integers(1, size)).filter(lambda at: at != (1, 1))
    apples = tuple(draw(st.lists(cell, max_size=3, unique=True)))
    if draw(st.integers(0, 4)) == 4:
        command = st.builds(Turn, st.integers(1, 4), st.sampled_from("UDLR"))
        commands = draw(st.lists(command, min_size=1, max_size=3))
        return Puzzle(size, apples, tuple(commands), "codetree")
    times = sorted(draw(st.sets(st.integers(1, 12), min_size=1, max_size=3)))
    return Puzzle(size, apples, tuple(Turn(time, draw(st.sampled_from("LD"))) for time in times))


TITLES = [
    "",
    "예제 입력 {k}\n",
    "Case {k}:\n",
    "### Test {k}\n",
    "[입력]\n",
    "{k}번 반례\n",
    "3190번 질문입니다\n",
]
ANSWERS = ["", "\n{a}", "\n-> {a}", "\n답: {a}", "\n\n예제 출력 {k}\n{a}", "\nexpected {a}, got 99"]
FOOTERS = ["", "\n꼬리가 1칸 남습니다", "\n출처: https://example.com/176", "\n-----"]
LAYOUTS = [
    str,
    str.lower,
    flat,
    lambda text: flat(text, " / "),
    lambda text: flat(text, "\n\n"),
    lambda text: each("@  // 메모", text),
    lambda text: f"```\n{text}\n```",
    lambda text: f"입력: {text}",
]
MARKS = ["@", "# @", "// @", "> @", " * @", "\t@ ", "<p>@</p>", "@\u200b"]


@st.composite
def notes(draw, damage=None):
    """The text, and the (puzzle, stated answer) of each case in it."""
    cases = draw(st.lists(puzzles(), min_size=1, max_size=3))
    broken = draw(st.integers(0, len(cases) - 1))
    blocks, expected = [], []
    for number, puzzle in enumerate(cases, 1):
        title, tail, footer, layout = (
            draw(st.sampled_from(s)) for s in (TITLES, ANSWERS, FOOTERS, LAYOUTS)
        )
        lines = puzzle.text().splitlines()
        # On one line, a case less a number can be an answer and another, sound case.
        layout = str if damage and layout is flat else layout
        if damage and number == broken + 1:
            damage(draw, lines)
        block = title + layout("\n".join(lines)) + tail + footer
        blocks.append(block.format(k=number, a=answer(puzzle)))
        expected.append((puzzle, answer(puzzle) if tail else None))
    text = each(draw(st.sampled_from(MARKS)), draw(st.sampled_from(["\n", "\n\n"])).join(blocks))
    text = re.sub(r"(?<=\w) ", draw(st.sampled_from([" ", "  ", "\t", "\u3000"])), text)
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"]))), expected


@given_in_tiers(*EXAMPLES, notes(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]))
def test_cases_survive_any_mix_of_decorations(written, encoding):
    text, expected = written
    cases = read_bytes(text.encode(encoding, "ignore"), "notes")
    assert [(case.puzzle, case.stated) for case in cases] == expected
    assert [str(warning) for case in cases for warning in case.warnings] == []


def damage_a_line(draw, lines):
    at = draw(st.integers(0, len(lines) - 1))
    half = lines[at].split()[:-1]
    lines[at : at + 1] = draw(st.sampled_from([[], [lines[at]] * 2, half[:1], [f"{lines[at]}x"]]))


@given_in_tiers(*EXAMPLES, notes(damage_a_line))
def test_a_damaged_case_is_never_misread_or_dropped_in_silence(written):
    text, expected = written
    try:
        cases = read_text(text, "notes")
    except InputError:
        return
    assume(not any(case.warnings for case in cases))
    assert [case.puzzle for case in cases] == [puzzle for puzzle, _ in expected]


MARKS_AND_WORDS = "0 1 2 -1 D L U # // : = -> ( ) [ ] , . / \\n 답 출력 입력 x"
PIECES = [*A.split("\n"), *T.split("\n"), *MARKS_AND_WORDS.split()]
PIECES += (
    ["\n"] * 12 + [" "] * 6 + ['{"tests": [', '{"input": "', '"}]', "9" * 30, "&#0;", "٣", "²"]
)


@given_in_tiers(
    *EXAMPLES,
    st.binary()
    | st.text().map(str.encode)
    | st.lists(st.sampled_from(PIECES), max_size=60).map("".join).map(str.encode),
)
def test_any_bytes_give_playable_cases_or_a_clear_error(data):
    try:
        cases = read_bytes(data, "notes")
    except InputError as error:
        said = [error]
    else:
        assert cases and all(answer(case.puzzle) is not None for case in cases)
        said = [warning for case in cases for warning in case.warnings]
    for language in LANGUAGES:
        set_language(language)
        assert all(str(one).startswith("notes") and str(one).isprintable() for one in said)
