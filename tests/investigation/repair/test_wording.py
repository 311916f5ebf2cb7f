import pytest

from snake_debug.investigation.repair.wording import describe
from snake_debug.programs.languages.python.edits import EDITS
from tests.support.offering import offered
from tests.support.wrong_programs import BUGS, with_bugs


@pytest.mark.parametrize(
    ("bug", "seen", "has_reason"),
    [
        ("== for =", (), True),
        ("start unmarked", (), False),
        ("start unmarked", ("start",), True),
        ("dx for dy", ("name",), False),
    ],
)
def test_a_reason_is_given_only_if_the_text_or_the_runs_show_it(bug, seen, has_reason):
    text = with_bugs(bug)
    edits = (edit for edit in offered(text) if edit.kind in ("assign", "start", "name"))
    right = sorted(BUGS[bug].program.split())
    edit = next(edit for edit in edits if sorted(edit.apply(text).split()) == right)
    assert bool(describe(EDITS.parse, text, [edit], 1, seen).edits[0].why) == has_reason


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
    edit = next(edit for edit in offered(text) if edit.apply(text) == BUGS[bug].program)
    assert [str(told.what) for told in describe(EDITS.parse, text, [edit], 1).edits] == [sentence]
