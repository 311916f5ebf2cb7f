"""Sources and inputs as editors save them."""

import codecs

import pytest

from snake_debug.messages import UserError
from snake_debug.programs.languages.source_file import read_source
from snake_debug.programs.running.decoding import decode_file
from tests.support.paths import DOCS

LONG = (DOCS / "snake.cpp").read_text(encoding="utf-8")
DENSE = "a,b=map(int,input().split());print([*{a:b}][::-1],a<<b|~a^b)\n"
KOREAN = ["뱀", "답", "dx는", "L이면", "ㅋㅋ", "→↓←↑", "★중요★", "똠", "사과를 먹으면 길어진다"]


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("code", ["", "1\n", "x = 0\r\n", DENSE, LONG], ids=len)
def test_a_short_korean_comment_is_read_rightly(code, encoding):
    for comment in KOREAN:
        for text in (f"#{comment}\n{code}", f"{code}// {comment}", f"{code} {comment}\n\x1a"):
            assert decode_file(text.encode(encoding)) == (text, encoding)


@pytest.mark.parametrize(
    "text",
    ["", "6", "60", "\0", DENSE, "9 🐍", "90°", "\x1b[31m6\u200b", "# coding: cp1252\n# 뱀"],
    ids=ascii,
)
def test_valid_utf_8_is_never_taken_for_something_else(text):
    assert decode_file(text.encode()) == (text, "utf-8")


def test_western_text():
    text = "x = 0  # déplacer la tête, café \n"
    assert decode_file(text.encode("cp1252")) == (text, "cp1252")


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig"])
def test_one_korean_word_at_the_end_of_16_mb(encoding):
    text = "1 D\n" * 4_000_000 + "답 9\n"
    assert decode_file(text.encode(encoding)) == (text, encoding)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ("# 입력\n".encode() + "# 뱀 이동\n".encode("cp949") + "# 이동\n".encode(), "mixes two"),
        (b"\x7fELF\0\0\x81\xff", "not text"),
        (b"\x7fELF\0\0\1\2", "not text"),
        (codecs.BOM_UTF16_LE + b"x\0=", "not text"),
    ],
)
def test_a_source_that_cannot_be_decoded_is_told_why(tmp_path, raw, cause):
    path = tmp_path / "snake.py"
    path.write_bytes(raw)
    with pytest.raises(UserError, match=cause):
        read_source(path)
