import re

import pytest

from snake_debug.investigation.repair.wording import describe
from snake_debug.messages.fix import MESSAGES
from snake_debug.programs.languages.python.edits import EDITS
from tests.support.offering import offered
from tests.support.wrong_programs import BUGS, with_bugs


@pytest.mark.parametrize(
    ("bug", "has_reason"), [("== for =", True), ("start unmarked", False), ("dx for dy", False)]
)
def test_only_a_fact_of_the_language_is_given_as_a_reason(bug, has_reason):
    text = with_bugs(bug)
    edits = (edit for edit in offered(text) if edit.kind in ("assign", "start", "name"))
    right = sorted(BUGS[bug].program.split())
    edit = next(edit for edit in edits if sorted(edit.apply(text).split()) == right)
    assert bool(describe(EDITS.parse, text, [edit], 1).edits[0].why) == has_reason


def test_no_reason_speaks_of_the_game():
    game = re.compile(r"\b(snake|game|board|apple|turn|second|wall|row|cell|head|tail)s?\b")
    reasons = {name: english for name, (english, _) in MESSAGES.items() if name.startswith("why_")}
    assert reasons
    assert [name for name, english in reasons.items() if game.search(english)] == []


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
