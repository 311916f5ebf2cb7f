import json

import pytest

from snake_debug.snake.cases.case import InputError, NoCase
from snake_debug.snake.cases.reading.reader import read_bytes, read_text
from tests.support.spellings import BARE, ONE, TREE, TWO, A, B, C, T, each, flat, numbered

CODE = """```python
n = int(input())
dx = [0, 1, 0, -1]
turn = {'L': -1, 'D': 1}
x, y = 0, 0
time = 0
d = 0
answer = 1
board[0][0] = 2
moves = [(0, 1, 'R'), (1, 0, 'D')]
if 0 <= x < n and board[x][y] != 2:
    d = (d + 1) % 4  # 0 1 2 3
    snake.append((0, 0))
return 0
```"""
APPLES, TURNS = "3 4\n2 5\n5 3", "3 D\n15 L\n17 D"


def read(text):
    cases = read_text(text, "notes")
    assert [str(warning) for case in cases for warning in case.warnings] == []
    return [(case.puzzle, case.stated) for case in cases]


@pytest.mark.parametrize(
    "text",
    [
        # Spaces and line ends
        *(flat(A, end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", "\u2028", "\x0b", " \t\n ")),
        *(A.replace(" ", space) for space in ("\t", "\xa0", "\u3000", "   ", "&nbsp;", "\u3164")),
        each("\ufeff@\u200b", A),
        A.translate({code: code + 0xFEE0 for code in range(0x30, 0x5B)}),
        A.lower(),
        A + "\n\x1a",
        # Other line breaks than the judge's
        *(flat(A, mark) for mark in (" ", " / ", "/", ", ", ";", " | ", "\\n", "\\r\\n", "<br>")),
        A.replace(" ", "\n"),
        f"6 3\n{APPLES}\n3\n{TURNS}",
        f"6\n3\n{flat(APPLES)}\n3\n{flat(TURNS)}",
        "6 3 3 4 2\n5 5 3 3 3 D\n15 L 17 D",
        "6\n3 3 4 2 5 5 3\n3 3 D 15 L 17 D",
        # Marks on every line
        *(each(mark, A) for mark in ("# @", "#@", "// @", " * @", "> @", "> > @", "-- @", "; @")),
        *(each(mark, A) for mark in ("- @", "% @", "# # @", "`@`", "**@**", "| @ |", '"@\\n" +')),
        *(each(mark, A) for mark in ("<p>@</p>", '<span class="a1">@</span><br/>', "'@',", "@,,")),
        *(each(mark, A) for mark in (">>> @", "\x1b[32m@\x1b[0m", "&gt; @", "@ \\", "## @")),
        *(numbered(form, A) for form in ("{:6}\t{}", "{} {}", "{}. {}", "{}: {}", "{} | {}")),
        "1\n2\n3\n4\n5\n6\n7\n8\n9\n" + A + "\ncs",
        # Marks within a line
        A.replace(" ", ","),
        A.replace(" D", "D").replace(" L", "L"),
        "6\n3\n(3, 4)\n(2, 5)\n(5, 3)\n3\n(3, 'D')\n(15, 'L')\n(17, 'D')",
        "6.0\n3.0\n3.0 4.0\n2 5\n5 3\n3\n" + TURNS,
        # Words on the case's own lines
        *(
            label + A
            for label in (
                "입력: ",
                "input : ",
                "예제 1) ",
                "[예제 1] ",
                "[입력] ",
                "1. 입력: ",
                "① ",
            )
        ),
        *(form.replace("@", A) for form in ('"""@"""', "/* @ */", 'data = """@"""', "```@```")),
        *(form.replace("@", flat(A)) for form in ("case 1: @", "1) @", "반례는 @ 입니다", "1 @")),
        f"echo -e '{flat(A, chr(92) + 'n')}' | python 3190.py",
        f"N = 6\nK = 3\n{APPLES}\nL = 3\n{TURNS}",
        f"N=6, K=3\n사과: (3,4) (2,5) (5,3)\nL=3\n방향 전환: {flat(TURNS, ', ')}",
        f"보드 크기 6\n사과 개수 3\n{APPLES}\n회전 횟수 3\n{TURNS}",
        f"6 (N)\n3 (K)\n{APPLES}\n3 (L)\n{TURNS}",
        f"6 보드 크기\n3 사과 3개\n{each('@ <- 사과 1개', APPLES)}\n3\n{each('@ # 1 turn', TURNS)}",
        f"6\n3\n{APPLES}\n3\n3 D 3 seconds in\n15 L 15초 뒤 왼쪽\n17 D입니다",
        f"# size\n6\n# apples 3\n3\n{APPLES}\n# 6 6\n# turns\n3\n{TURNS}\n# 20 L",
        # Words around it
        *(
            f"{title}\n{A}"
            for title in ("예제 입력 1", "예제 입력 1 복사", "#1", "1.", "[2]", "## 3")
        ),
        *(
            f"{title}\n{A}"
            for title in ("3190", "3190번 뱀", "백준 3190", "TC: 4", "=== 7 ===", "1")
        ),
        f"2024. 3. 1. 12:30\n시간 제한 1 초, 메모리 128 MB\n정답 비율 40%\n{A}\n조회: 120\n댓글 3",
        f"{CODE}\n입력\n{A}\n\n{CODE}",
        f"{A}\n\n2 2 0\n0 1 0\n1 0 0",
        f"{A}\n내 출력: 8",
        f"{A}\nwrong answer\n8",
    ],
    ids=ascii,
)
def test_a_case_is_found_however_it_is_written(text):
    assert read(text) == [(ONE, None)]


AFTER = [
    *("\n@", "\n\n@", " @", " -> @", " // @", " # answer @", " (답 @)", "\n=> @", "\n→ @", "\n# @"),
    *(
        "\n답 @",
        "\n답:@",
        "\n답@",
        "\n정답은 @입니다.",
        "\n답 : @초",
        "\n@초",
        "\n@ (정답)",
        "\nans = @",
    ),
    *("\n@가 나와야 합니다", "\nThe answer is @.", "\nExpected Output: @", "\nexpected @, got 77"),
    *(
        "\n출력\n@",
        "\n\n예제 출력 1\n\n@",
        "\nOutput 1:\n@",
        "\n출력 1: @",
        "\n[출력]\n```\n@\n```",
    ),
    *("\n오답: 77\n정답: @", "\n출력 77 / 정답 @", "\n내 출력\n77\n정답\n@", "\n**Answer:** `@`"),
    *(
        "\n---\n@",
        "\n\n결과: @",
        "\n예제 1 답: @",
        "\n꼬리가 남는 경우\n답 @",
        "\n(@)",
        "\nOUTPUT\n@",
    ),
    *("\n예제 출력 2 복사\n@", "\nanswer:\n@", "\n->\n@", "\n<출력>\n@"),
]
BEFORE = [
    "답: @\n",
    "case 1 => @\n",
    "예제 1 (답 @)\n",
    "# expected @\n",
    "정답\n@\n입력\n",
    "답 @ 입력: ",
]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "form", ["$" + after for after in AFTER] + [b + "$" for b in BEFORE], ids=ascii
)
def test_each_answer_goes_to_its_own_case_whether_right_or_wrong(form, gap):
    def text(*answers):
        pairs = zip((A, B, C), answers, strict=True)
        return gap.join(form.replace("@", str(answer)).replace("$", case) for case, answer in pairs)

    assert read(text(9, 21, 7)) == [(ONE, 9), (TWO, 21), (BARE, 7)]
    wrong = read_text(text(8, 20, 6), "notes")
    assert [(case.puzzle, case.stated) for case in wrong] == [(ONE, 8), (TWO, 20), (BARE, 6)]
    assert [[w.values["problem"].key for w in case.warnings] for case in wrong] == [
        ["inputs.stated_differs"]
    ] * 3


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        (f"{A}\n{B}", (None, None)),
        (f"{A}{B}", (None, None)),
        (f"2\n{A}\n{B}", (None, None)),
        (f"1\n{A}\n2\n{B}", (None, None)),
        (f"2\n\n#1\n{A}\n\n#2\n{B}", (None, None)),
        (f"Test 1\n{A}\nTest 2\n{B}", (None, None)),
        (f"{flat(A)}\n{flat(B)}", (None, None)),
        (f"2 {flat(A)} {flat(B)}", (None, None)),
        (f"{flat(A)} 9 {flat(B)} 21", (9, 21)),
        (f"1.\n{A}\n9\n2.\n{B}\n21", (9, 21)),
        (f"2\n{A}\n9\n{B}", (9, None)),
        (f"9\n\n{A}\n\n21\n\n{B}", (9, 21)),
        (f"{A}\n\n반례 (답 21)\n{B}", (None, 21)),
        (f"{A}\n답 9\n\n답 21\n{B}", (9, 21)),
        (f"{A}\nA: 9\n{B}\n21초 뒤에 벽에 부딪힌다", (9, 21)),
        (f"2\n{A}\n{B}\n출력\n9\n21", (9, 21)),
        (f"{A}\n{B}\n\n#1 9\n#2 21", (9, 21)),
        (f"{A}\n{B}\n답: 9, 21", (9, 21)),
        (f"{A}\n{B}\n예제 출력 1\n9\n예제 출력 2\n21", (9, 21)),
        (
            f"| in | out |\n|---|---|\n| {flat(A, '<br>')} | 9 |\n| {flat(B, '<br>')} | 21 |",
            (9, 21),
        ),
        (f'input,output\n"{A}",9\n"{B}",21', (9, 21)),
        (json.dumps([{"input": A, "output": "9\n"}, {"input": B, "output": ""}]), (9, None)),
        (
            json.dumps({"tests": [{"input": A}, {"input": ""}, {"input": B, "answer": 21}]}),
            (None, 21),
        ),
    ],
    ids=ascii,
)
def test_several_cases_keep_their_order_and_their_answers(text, stated):
    assert read(text) == list(zip((ONE, TWO), stated, strict=True))
    assert [case.name for case in read_text(text, "notes")] == ["notes #1", "notes #2"]


@pytest.mark.parametrize(
    "text",
    [
        T,
        T.lower(),
        flat(T),
        each("// @", T),
        f"입력: {T}",
        "4\n1\n2\n1 2\nR 2\nD 1",
        T.replace("R ", "R"),
    ],
    ids=ascii,
)
def test_the_shape_tells_codetree_from_baekjoon(text):
    assert read(f"{text}\n답 3\n{A}\n{text}") == [(TREE, 3), (ONE, None), (TREE, None)]


def test_a_thousands_mark_is_told_from_an_apples_comma():
    [(puzzle, _)] = read("100\n1\n3,100\n2\n1,500 D\n10,000 L")
    assert (puzzle.apples, [time for time, _ in puzzle.turns]) == (((3, 100),), [1500, 10000])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-32"])
def test_the_encoding_is_recognised(encoding):
    [case] = read_bytes(f"입력\r\n{A}\r\n정답 : 8".encode(encoding), "notes")
    assert (case.puzzle, case.stated, case.line) == (ONE, 8, 2)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("label", ["", "입력\n"])
def test_utf_16_needs_its_byte_order_mark(encoding, label):
    [case] = read_bytes(f"\ufeff{label}{A}".encode(encoding), "notes")
    assert case.puzzle == ONE
    with pytest.raises(InputError, match="UTF-16 without a byte order mark"):
        read_bytes(f"{label}{A}".encode(encoding), "notes")


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "utf-16"])
@pytest.mark.parametrize("end", ["\0", "\0" * 4000, "\x1a"], ids=len)
def test_padding_at_the_end_of_a_file_is_ignored(encoding, end):
    [case] = read_bytes(f"{A}\n답 8\n{end}".encode(encoding), "notes")
    assert (case.puzzle, case.stated) == (ONE, 8)


def test_notes_that_fit_no_encoding_are_told_so():
    data = f"입력은\n{A}\n".encode() + f"답\n{B}\n".encode("cp949")
    with pytest.raises(InputError, match="mixes two"):
        read_bytes(data, "notes")


@pytest.mark.parametrize("word", ["답", "정답", "오답", "출력"])
def test_notes_joined_from_files_of_two_encodings_are_not_read_garbled(word):
    data = f"{A}\n답 8\n".encode() + f"{B}\n{word} 20\n".encode("cp949")
    with pytest.raises(InputError, match="mixes two"):
        read_bytes(data, "notes")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n" + A.encode(), b"\x7fELF\0\0\0\0\0\0\1\2"])
def test_a_file_that_is_not_text_is_refused(data):
    with pytest.raises(InputError, match="not plain text"):
        read_bytes(data, "notes")


@pytest.mark.parametrize("text", ["", " \n", "no numbers", "뱀 3190번", CODE], ids=ascii)
def test_text_without_a_case_says_so(text):
    with pytest.raises(NoCase):
        read_text(text, "notes")


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        (A, True),
        (flat(A).lower() + "\r\n", True),
        (f"{A}\n9", False),
        (f"{A}\n20 D", False),
        (f"{A}\n{B}", False),
        (f"{A} # note", False),
        (each("# @", A), False),
        (numbered("{} {}", A), False),
        (json.dumps([{"input": A}]), False),
    ],
    ids=ascii,
)
def test_only_a_bare_case_counts_as_the_whole_file(text, whole):
    assert read_text(text, "notes")[0].whole_file is whole
