"""Once there is a verdict, nothing that goes wrong in explaining it takes it away."""

import json

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair.following import Follower
from snake_debug.investigation.repair.result import FixResult
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from tests.support.groups import WRONG, written
from tests.support.naive import SAMPLE_1
from tests.support.paths import LEARNERS
from tests.support.sources import write
from tests.support.styles import needs_tool

UNREACHABLE = LEARNERS / "NearestDoesNotCompile.java"

pytestmark = pytest.mark.usefixtures("short_check")


def broken(*_, **__):
    raise ZeroDivisionError("planted")


@pytest.mark.parametrize(
    "stage",
    [
        "check.shrinking.Shrinker.shrink",
        "diagnosis.diagnose.diagnose",
        "repair.find.find_fix",
        "check.check.sample_results",
        "check.explaining.name_slips",
        "check.check._SnakeCheck._find_cause",
        "check.check.located_prints",
        "snapshot.agreeing_slips",
    ],
)
@pytest.mark.quick_rows(3)
def test_a_stage_that_fails_is_a_note(tmp_path, monkeypatch, capsys, own_faults, stage):
    monkeypatch.setattr(f"snake_debug.investigation.{stage}", broken)
    program, page = written(tmp_path, "a.py", WRONG), tmp_path / "a.html"
    words = ["check", str(program), "--json", "--fix", "--budget", "300", "--report", str(page)]
    assert main(words) == 1
    found = json.loads(capsys.readouterr().out)
    assert found["verdict"] == "WA" and found["counterexample"]
    [note] = [note for note in found["notes"] if "planted" in note]
    assert note.startswith("The verdict stands") and "not your program" in note
    assert "planted" in page.read_text("utf-8")
    own_faults.clear()


def test_a_page_whose_run_cannot_be_recorded_still_holds_the_finding(
    tmp_path, monkeypatch, capsys, own_faults
):
    monkeypatch.setattr("snake_debug.output.page.program_run.steps_data", broken)
    program, page = written(tmp_path, "a.py", WRONG), tmp_path / "a.html"
    assert main(["check", str(program), "--budget", "300", "--report", str(page)]) == 1
    text = page.read_text("utf-8")
    assert "wrong in second 4" in text and "This page does not step" in text
    own_faults.clear()


@pytest.mark.exhaustive
def test_a_nearest_edit_that_does_not_compile_is_passed_over(monkeypatch):
    needs_tool(".java")
    program = load_program(UNREACHABLE)
    nearest = program.text.replace("trodden[p][q] = true;", "return true;")
    lines = range(1, len(program.lines) + 1)
    search = FixResult(None, 1, None, EditedCopy(nearest, lines, is_verified=False))
    monkeypatch.setattr("snake_debug.investigation.repair.find.find_fix", lambda *_, **__: search)
    investigation = Investigation(program, dialect="codetree", budget=300)
    checked = investigation.run()
    # The copy is tried only for a program that has not shown its snake by itself.
    unseen = checked._replace(diagnosis=checked.diagnosis._replace(recognition=None))
    repaired = investigation.repair(unseen)
    assert (repaired.report.verdict, repaired.suspect, repaired.broke_off) == ("WA", None, None)
    assert repaired.diagnosis.recognition == checked.diagnosis.recognition
    assert repaired.diagnosis.divergence == checked.diagnosis.divergence


def test_an_edit_that_does_not_compile_is_not_held_against_the_toolchain(tmp_path, monkeypatch):
    monkeypatch.setattr("snake_debug.investigation.diagnosis.diagnose.compile_fault", broken)
    program = write(tmp_path, "cpp")
    edited = program.text.replace("t++;", "undeclared++;")
    follower = Follower(program, None, "baekjoon", Budget(300, None))
    assert (follower.diagnosis(edited, SAMPLE_1), follower.own_reading(edited)) == (None, None)
