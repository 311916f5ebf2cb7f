import random
import re

import pytest

from snake_debug.investigation.repair.wording import describe
from snake_debug.messages.fix import MESSAGES
from snake_debug.programs.languages.python.edits import EDITS
from snake_debug.programs.syntax.edit import can_join, carried, edited
from tests.support.offering import offered
from tests.support.right_programs import GRID, LEGS
from tests.support.wrong_programs import BUGS, with_bugs


@pytest.mark.parametrize(
    ("bug", "has_reason"), [("== for =", True), ("start unmarked", False), ("dx for dy", False)]
)
def test_only_a_fact_of_the_language_is_given_as_a_reason(bug, has_reason):
    text = with_bugs(bug)
    edits = (edit for edit in offered(text) if edit.kind in ("assign", "start", "name"))
    right = sorted(BUGS[bug].program.split())
    edit = next(edit for edit in edits if sorted(edit.apply(text).split()) == right)
    assert bool(describe(EDITS.parse(text), (edit,), 1).edits[0].why) == has_reason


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
    assert [str(told.what) for told in describe(EDITS.parse(text), (edit,), 1).edits] == [sentence]


@pytest.mark.parametrize("text", [GRID, LEGS], ids=["grid", "legs"])
def test_edits_that_can_join_are_told_as_their_net_change(text):
    chance, source, edits = random.Random(0), EDITS.parse(text), offered(text)
    for _ in range(300):
        chain = ()
        for edit in chance.sample(edits, 4):
            if can_join(edit, chain):
                assert carried(edit, chain).apply(edited(text, chain)) == edited(
                    text, (*chain, edit)
                )
                chain += (edit,)
        fix = describe(source, chain, 0)
        before, after = text.splitlines(), fix.source.splitlines()
        assert len(fix.copy.origins) == len(after)
        shown = {"removed": [], "added": []}
        for row in fix.diff:
            shown.get(row.kind, []).append(row.text)
        assert sorted(before + shown["added"]) == sorted(after + shown["removed"])
        for told in fix.edits:
            if told.what.key == "fix.replace":
                assert told.what.values["old"].strip("`") in " ".join(map(str.strip, before))
