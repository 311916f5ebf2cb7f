"""The app, `check` and `diff` render one investigation, so they say the same of a program."""

import json

import pytest

from snake_debug.cli.main import main
from snake_debug.output.text.as_json import diff_json
from snake_debug.output.text.check import check_lines
from snake_debug.snake.game.slips.notes import slip_note
from tests.support.debugging import RIGHT, STARTS_SOUTH, debugging, settled

pytestmark = pytest.mark.usefixtures("short_check")
PROGRAMS = {
    "starts south": (STARTS_SOUTH, "WA", ["starts-south"], "finished"),
    "exit(1) after the answer": (RIGHT + "exit(1)\n", "AC", [], "finished"),
    "exit(1) instead": (RIGHT.replace("print(time)", "exit(1)"), "RE", [], "crash"),
    "answer in a file": (
        RIGHT.replace("print(time)", "print(time, file=open('result.txt', 'w'), flush=True)"),
        *("AC", [], "finished"),
    ),
}


@pytest.mark.parametrize(
    "name",
    [
        *list(PROGRAMS)[:2],
        *(pytest.param(n, marks=pytest.mark.exhaustive) for n in list(PROGRAMS)[2:]),
    ],
)
async def test_the_app_check_and_diff_agree(tmp_path, capsys, name):
    source, verdict, slips, ending = PROGRAMS[name]
    path, given = tmp_path / "snake.py", tmp_path / "case.txt"
    async with debugging(path, source) as user:
        await settled(user)
        snapshot, shown = user.features.investigating.snapshot, user.view.diagnosis
        banner, puzzle = user.prose, user.view.recording.puzzle
    given.write_text(puzzle.text(), encoding="utf-8")

    def printed(command, *words):
        status = main([command, str(path), str(given), "--json", *words])
        return status, json.loads(capsys.readouterr().out)

    (_, checked), (status, diffed) = printed("check", "--budget", "300"), printed("diff")
    assert (checked["verdict"], checked["slips"]) == (verdict, slips)
    badge = "AC?" if verdict == "AC" and checked["blockers"] else verdict
    assert f"{badge} snake.py" in banner
    assert all(str(slip_note(slip, "baekjoon").title) in banner for slip in slips)
    assert verdict in check_lines(snapshot)[0].text
    assert (diffed["ending"], shown.ending.kind, status) == (ending, ending, verdict != "AC")
    found = diff_json(shown)["divergence"]
    assert checked["divergence"] == diffed["divergence"] == found
    assert (checked["counterexample"] or {"input": puzzle.text()})["input"] == puzzle.text()
