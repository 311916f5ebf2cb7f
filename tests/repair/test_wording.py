from typing import get_args

import pytest

from benchmarks.wrong_programs import BUGS, with_bugs
from snake_debug.languages.python.edits import parse
from snake_debug.messages.fix import MESSAGES
from snake_debug.repair.wording import describe
from snake_debug.syntax.edit import EditKind


def test_the_kinds_of_edit_are_those_with_a_reason():
    reasons = {name for name in MESSAGES if name.startswith("why_")}
    assert reasons == {f"why_{kind}" for kind in get_args(EditKind)}


@pytest.mark.parametrize(
    ("bug", "sentence"),
    [
        ("wall too far", "Line 25: `ny > n` should be `ny >= n`"),
        ("tail never freed", "Add `board[px][py] = 0` below line 30"),
        ("turn skipped on apple", "Line 21: delete `continue`"),
        ("counted in one branch", "Line 40: `index += 1` should be indented like line 36"),
    ],
)
def test_an_edit_is_told_by_the_lines_of_the_users_file(bug, sentence):
    text = with_bugs(bug)
    edit = next(edit for edit in parse(text).edits() if edit.apply(text) == BUGS[bug].program)
    assert [str(told.what) for told in describe(parse, text, [edit], 1).edits] == [sentence]
