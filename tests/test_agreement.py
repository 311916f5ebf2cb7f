"""The app, `check` and `diff` render one investigation, so they say the same of a program.

They run with the short search on, as shipped, since its edit adds to the diagnosis.
"""

import json
from typing import NamedTuple

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation import pipeline
from snake_debug.output.text.as_json import check_json, diff_json
from snake_debug.output.text.check import check_lines
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.snake.game.slips.notes import slip_note
from tests.support.debugging import BITES_THE_START, RIGHT, STARTS_SOUTH, WRONG, debugging, settled
from tests.support.naive import SAMPLE_1

pytestmark = pytest.mark.usefixtures("proving")
# A snake that starts southwards meets none of these apples.
BITES_EASTWARDS = Puzzle(
    5, ((1, 2), (1, 3), (1, 4), (2, 4)), (Turn(3, "D"), Turn(4, "D"), Turn(5, "D"))
)


class Row(NamedTuple):
    source: str
    verdict: str
    slips: tuple = ()
    ending: str = "finished"
    proof: str | None = None
    """Whose games prove its snake."""
    suspect: int | None = None


PROGRAMS = {
    "snake proven by its slip": Row(
        STARTS_SOUTH, "WA", ("starts-south",), proof="slip", suspect=14
    ),
    "exit(1) after the answer": Row(RIGHT + "exit(1)\n", "AC"),
    "snake proven in the mended copy": Row(
        RIGHT.replace("[y] == 2", "[y] != 2"), "WA", proof="edit", suspect=23
    ),
    "a missing statement": Row(WRONG, "WA", ("start-unmarked",), proof="judge", suspect=16),
    "exit(1) instead": Row(RIGHT.replace("print(time)", "exit(1)"), "RE", (), "crash", suspect=32),
    "answer in a file": Row(
        RIGHT.replace("print(time)", "print(time, file=open('result.txt', 'w'), flush=True)"), "AC"
    ),
}


def story(found):
    """The second, its line and its cause; and the suspect."""
    return found["divergence"], found["suspect"]


@pytest.fixture
def printed(tmp_path, capsys):
    def printed(command, puzzle):
        given = tmp_path / "case.txt"
        given.write_text(puzzle.text(), encoding="utf-8")
        status = main(
            [command, str(tmp_path / "snake.py"), str(given), "--json", "--budget", "300"]
        )
        return status, json.loads(capsys.readouterr().out)

    return printed


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.quick_rows(2)
async def test_the_app_check_and_diff_agree(tmp_path, monkeypatch, printed, name):
    row = PROGRAMS[name]
    if not row.proof:
        # No edit mends these, however long it is searched for.
        monkeypatch.setattr(pipeline, "_SHORT_WORK", 1000)
    async with debugging(tmp_path / "snake.py", row.source) as user:
        await settled(user)
        snapshot, view, banner = user.features.investigating.snapshot, user.view, user.prose
    shown, puzzle = view.diagnosis, view.recording.puzzle
    (_, checked), (status, diffed) = printed("check", puzzle), printed("diff", puzzle)

    assert (checked["verdict"], checked["slips"]) == (row.verdict, list(row.slips))
    badge = "AC?" if row.verdict == "AC" and checked["blockers"] else row.verdict
    assert f"{badge} snake.py" in banner
    assert all(str(slip_note(slip, "baekjoon").title) in banner for slip in row.slips)
    assert row.verdict in check_lines(snapshot)[0].text
    assert diffed["ending"] == shown.ending.kind == row.ending
    assert status == (row.verdict != "AC")
    assert (checked["counterexample"] or {"input": puzzle.text()})["input"] == puzzle.text()
    assert story(checked) == story(diffed) == story(diff_json(snapshot._replace(diagnosis=shown)))
    assert view.suspect == snapshot.suspect
    assert (view.suspect and view.suspect.line) == row.suspect
    if row.proof:
        assert shown.recognition.proof.source == row.proof
        assert shown.divergence.comparison and view.suspect.is_proven


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("a missing statement", BITES_THE_START),
        ("snake proven by its slip", BITES_EASTWARDS),
        ("snake proven in the mended copy", SAMPLE_1),
    ],
)
@pytest.mark.quick_rows(1)
async def test_they_agree_on_an_input_that_is_not_the_counterexample(
    tmp_path, printed, name, given
):
    row = PROGRAMS[name]
    async with debugging(tmp_path / "snake.py", row.source, given) as user:
        await settled(user)
        snapshot, view = user.features.investigating.snapshot, user.view
    assert view.recording.puzzle == given != snapshot.counterexample
    (_, checked), (_, diffed) = printed("check", given), printed("diff", given)

    assert story(diffed) == story(diff_json(snapshot._replace(diagnosis=view.diagnosis)))
    assert story(checked) == story(check_json(snapshot))
    assert view.diagnosis.recognition.proof.source == row.proof
    assert view.diagnosis.divergence.comparison
    assert checked["suspect"] == diffed["suspect"]
    assert diffed["suspect"]["line"] == view.suspect.line == row.suspect
