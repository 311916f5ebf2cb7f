import pytest

from snake_debug.messages import set_language
from snake_debug.snake.cases.case import InputError
from snake_debug.snake.cases.reading.reader import read_bytes, read_text
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.limits import MAX_FILE_BYTES
from tests.support.spellings import ONE, TWO, A, B, each

# A slash is a line break.
BROKEN = [
    ("4/2/0 1/0 2/1/3 D", 3, "start at 1"),
    ("4/1/2 5/1/3 D", 3, "(2,5) is off the board: N is 4"),
    ("4/1/-1 2/1/3 D", 3, "(-1,2) is off the board"),
    ("3/0/3/2 D/2 D/2 D", 5, "must increase"),
    ("3/0/2/5 D/4 D", 5, "X is 4 after 5"),
    ("3/0/2/0 D/2 L", 4, "after second 1"),
    ("3/0/1/2 U", 4, "U is not a turn"),
    ("3/0/1/" + "9" * 5000 + " D", 4, "too many digits"),
    ("0/0/1/1 D", 1, "at least 1"),
    ("1001/0/1/1 D", 1, "limit of 1,000"),
    ("9" * 5000 + "/0/1/1 D", 1, "limit of 1,000"),
    ("6/2/3 4/2 5/5 3/1/3 D", 5, "2 apples were declared"),
    ("6/0/3 4/1/3 D", 3, "0 apples were declared"),
    ("6/3/3 1/2 5/1/3 D", 2, "3 apples are declared here, but 2 follow"),
    ("6/2/1/3 D", 2, "2 apples are declared here, but 0 follow"),
    ("6/99999999999999/3 4/1/3 D", 2, "but 1 follows"),
    ("6/-1/1/3 D", 2, "cannot be -1"),
    ("6/3/3 4/2 5", 2, "but 2 follow"),
    ("6/2/3 4/2 5", 4, "count of turns"),
    ("6/1/3 4/3 D", 4, "count of turns"),
    ("6/0/3 D", 3, "count of turns"),
    ("6/2/3 4/2/1/3 D", 4, "not '2'"),
    ("6/2/3/2 5/1/3 D", 3, "not '3'"),
    ("6/2/3 4/2 5 1/1/3 D", 4, "not '2 5 1'"),
    ("6/2/3 4/2.5 1/1/3 D", 4, "2.5 1'"),
    ("5/0/1/2", 4, "L or D is missing"),
    ("5/0/3/1 D/2/3 L", 5, "L or D is missing"),
    ("5/0/2/1 D/2 X", 5, "not '2 X'"),
    ("5/0/1/2 오른쪽", 4, "not '2 오른쪽'"),
    ("5/0/2/1 D/2 0", 5, "not '2 0'"),
    ("5/0/2/1 D/L 2", 5, "not 'L 2'"),
    ("5/1/1 2/3/3 D", 4, "3 turns are declared here, but 1 follows"),
    ("6 3 3 4 2 5 1 3 D", 1, "must be 9 numbers before the turns, but this line has 7"),
    ("6 1 3 4 2 3 X 5 L", 1, "not '3 X'"),
    ("6 1 3 4 2 3 D", 1, "2 turns are declared"),
    ("4 1 2/1 2/R 2", 1, "2 commands are declared"),
    ("4 1 2/1 2/2 2/R 2/D 1", 3, "1 apple was declared"),
    ("4 2 1/1 2/R 2", 1, "2 apples are declared"),
    ("4 0 1/R 0", 2, "at least 1"),
    ("4 1/1 2/R 2", 1, "Codetree's"),
]


@pytest.mark.parametrize("place", ["alone", "commented", "among others"])
@pytest.mark.parametrize(("text", "line", "cause"), BROKEN, ids=lambda value: ascii(value)[:40])
def test_a_broken_case_is_refused_by_line_and_cause(text, line, cause, place):
    text = text.replace("/", "\n")
    if place == "commented":
        text = each("# @", text)
    elif place == "among others":
        text, line = f"{A}\n답 9\n\n반례\n{text}\n\n입력\n{B}", line + 12
    with pytest.raises(InputError) as caught:
        read_text(text, "notes")
    assert cause in str(caught.value.problem)
    assert caught.value.line == line
    set_language("ko")
    assert f"notes {line}번째 줄: " in str(caught.value)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"3\n{A}\n{B}", 1, "does not match the 2 found"),
        (f"{A}\n답: 9\n3\n3 4\n2 5\n5 3\n1\n3 D", 11, "starts with N"),
        ("1\n3 4\n1\n3 D", 1, "starts with N"),
        ("6\n3", 2, "3 apples are declared"),
        ('{"tests": [{"input": "6\\n3', 1, "not valid JSON"),
    ],
    ids=ascii,
)
def test_a_fault_in_the_whole_text_is_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_text(text, "notes")
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("text", "result", "line", "cause"),
    [
        ("4/0/0", 4, 3, "at least one turn"),
        ("4 1 1 2 0", 4, 1, "at least one turn"),
        ("4 0 0", 0, 1, "read as Codetree's"),
        ("1/0/1/1 D", 1, 1, "N is 1"),
        ("1000/0/1/2000 D", 1000, 1, "N is 1000"),
        ("3/1/1 1/1/2 D", 5, 3, "no apple on (1,1)"),
        ("3/2/1 2/1 2/1/2 D", 5, 4, "repeated"),
        ("3/0/1/10001 D", 3, 4, "X is 10,001"),
        ("3/0/1/99999999999 D", 3, 4, "at most 10,000"),
        ("3/0/2/1 R/9 R", 4, 4, "R is read as D"),
        ("3/0/1/1 D/2 L", 4, 5, "past the declared count of 1"),
        ("3/0/1/1 D/2 L/3 L", 4, 5, "lines 5 to 6"),
        ("2 0 1/R 101", 2, 2, "101 cells"),
        ("3/0/1/1 D/답 5", 4, 5, "the stated answer is 5, but the judge's is 4"),
        ("3/0/1/1 D/답 4/답 5", 4, 6, "belongs to no case"),
        ("3/0/1/1 D/4//10/4", 4, 7, "'10' belongs to no case"),
        ("3/0/1/1 D//다음//메모/1 2/1 3", 4, 9, "'1 2' belongs to no case"),
        ("4/3/0/1/1 D", 4, 1, "4 is read as the answer of the case below"),
        ("입력: 5/3/0/1/1 D", 4, 2, "N is read as 3"),
        ("3/0/1/1 D//입력: 6 0 1/L 4x", 4, 6, "belongs to no case"),
        ("Test 10/0/1/1 D", 11, 1, "N is read as 10 from 'Test 10'"),
        ("9/입력/0/1/1 D", 10, 1, "N is read as 9"),
    ],
)
def test_a_playable_case_is_played_with_a_warning(text, result, line, cause):
    [case] = read_text(text.replace("/", "\n"), "notes")
    [warning] = case.warnings
    assert cause in str(warning)
    assert (answer(case.puzzle), warning.values["line"]) == (result, line)


def test_too_many_apples_and_turns_are_warned_of():
    apples = "".join(f"{2 + index // 50} {1 + index % 50}\n" for index in range(101))
    turns = "".join(f"{time} L\n" for time in range(1, 102))
    [case] = read_text(f"50\n101\n{apples}101\n{turns}", "notes")
    assert [str(warning).partition(", but")[0] for warning in case.warnings] == [
        "notes, line 2: there are 101 apples",
        "notes, line 104: there are 101 turns",
    ]


def test_an_answer_is_not_silently_taken_for_a_missing_size():
    first, second = read_text(f"{A}\n9\n\n{B.partition(chr(10))[2]}", "notes")
    assert (first.puzzle, second.puzzle) == (ONE, TWO._replace(size=9))
    assert "a line is missing" in str(second.warnings[0])


def test_a_game_may_last_a_million_seconds_and_no_more():
    def commands(last):
        return "1000 0 1002\n" + "R 999\nL 999\n" * 500 + f"R 999\nL {last}\n"

    assert answer(read_text(commands(1), "notes")[0].puzzle) == 1_000_000
    with pytest.raises(InputError, match="limit of 1,000,000 seconds"):
        read_text(commands(2), "notes")


def test_a_file_may_hold_16_mb_and_no_more():
    data = (A + "\n").encode().ljust(MAX_FILE_BYTES)
    assert read_bytes(data, "notes")[0].puzzle == ONE
    with pytest.raises(InputError, match="limit of 16 MB"):
        read_bytes(data + b" ", "notes")


@pytest.mark.parametrize("typo", ["x{}", "{}x"])
@pytest.mark.parametrize("line", range(9))
def test_a_stray_letter_is_reported_on_its_own_line(line, typo):
    lines = A.split("\n")
    lines[line] = typo.format(lines[line])
    with pytest.raises(InputError) as raised:
        read_text("\n".join(lines), "notes")
    assert raised.value.line == line + 1
