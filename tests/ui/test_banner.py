"""What the app makes of each kind of finding. The check's report is given."""

from contextlib import asynccontextmanager
from dataclasses import replace
from threading import Event

import pytest

from snake_debug.cli import debug
from snake_debug.cli.main import main
from snake_debug.investigation import pipeline
from snake_debug.investigation.check.report import Demand, SnakeReport
from snake_debug.messages import msg
from snake_debug.programs.judging.report import UNDEFINED
from snake_debug.programs.running.process import MEGABYTE
from snake_debug.programs.running.runs import Fault, Objection
from snake_debug.snake.cases.generating.trials import trial_of
from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.ui.debugger.features.investigating import Investigating
from tests.support.debugging import BITES_THE_START, RIGHT, WRONG, debugging, settled
from tests.support.driver import PATIENCE, write
from tests.support.naive import SAMPLE_1
from tests.support.results import wrong_answer

TINY = Puzzle(2, (), ())
CLEAN = SnakeReport("AC", 9, demand=Demand(0.25, 12 * MEGABYTE, 1, 128 * MEGABYTE))


@pytest.fixture
def reporting(tmp_path, monkeypatch):
    @asynccontextmanager
    async def start(report):
        monkeypatch.setattr(pipeline, "check", lambda *_, **__: report)
        monkeypatch.setattr(pipeline.Investigation, "can_trace", False)
        async with debugging(tmp_path / "snake.py", RIGHT) as user:
            await settled(user)
            yield user

    return start


async def test_a_clean_pass_shows_its_time_and_memory(reporting):
    async with reporting(CLEAN) as user:
        assert "AC snake.py" in user.prose
        assert "0.25 s and 12 MB here; the judge allows 1 s and 128 MB" in user.prose


async def test_the_report_says_how_the_samples_went(reporting):
    async with reporting(replace(CLEAN, samples=(wrong_answer(SAMPLE_1, "8", 8),))) as user:
        await user.burst("enter")
        assert "Sample 1 WA (printed 8, answer 9)" in user.prose


@pytest.mark.exhaustive
async def test_a_warning_shows_where_there_is_no_blocker(reporting):
    warning = Objection("time", None, msg("check.time", seconds=7))
    async with reporting(replace(CLEAN, warnings=(warning,))) as user:
        assert "! 7.00 s" in user.prose


async def test_undefined_behaviour_is_no_clean_pass_and_its_input_opens(reporting):
    blocker = Objection(UNDEFINED, 3, msg("blockers.undefined_behaviour"))
    fault = Fault(line=3, words="index 4 out of bounds")
    async with reporting(
        replace(CLEAN, blockers=(blocker,), fault=fault, undefined_on=trial_of(TINY))
    ) as user:
        assert "AC? snake.py passes by luck" in user.prose
        assert "Line 3: index 4 out of bounds" in user.prose and "0.25" not in user.prose
        assert user.view.recording.puzzle == TINY
        await user.burst("<")
        assert user.view.recording.puzzle == SAMPLE_1 and "The m key" in user.prose
        await user.burst("m")
        assert user.view.recording.puzzle == TINY


@pytest.mark.exhaustive
async def test_a_failure_outside_the_game_blames_no_line_on_any_case(tmp_path, monkeypatch):
    notes = msg("check.unused_cases", count=1), msg("check.shown_by"), msg("check.cut_short")
    found = wrong_answer(TINY, "2.0")
    report = SnakeReport("WA", 1, counterexample=found, notes=notes, outside_game=notes[1])
    traced = Event()

    def check(*_, **__):
        traced.wait(PATIENCE)
        return report

    monkeypatch.setattr(pipeline, "check", check)
    async with debugging(tmp_path / "snake.py", WRONG, BITES_THE_START) as user:
        await user.wait_until(lambda: user.view.goes_wrong)
        traced.set()
        for _ in range(3):
            await settled(user)
            assert str(notes[1]) in user.prose
            assert (user.view.diagnosis, user.view.rival) == (None, None)
            await user.burst(">")


def test_the_budget_option_reaches_the_check(tmp_path, monkeypatch):
    begun = []

    def launch(debugger):
        debugger.on_start[0]()
        return 0

    monkeypatch.setattr(Investigating, "begin", lambda _, given, __: begun.append(given))
    monkeypatch.setattr(debug, "prepare_terminal", lambda: None)
    monkeypatch.setattr(debug, "launch", launch)
    files = write(tmp_path / "snake.py", RIGHT), write(tmp_path / "one.in", SAMPLE_1.text())
    assert main([*map(str, files), "--budget", "90"]) == 0
    assert [each.budget for each in begun] == [90]


async def test_enter_shows_the_whole_reason_why_there_is_no_verdict(tmp_path):
    source = f"import os\nos.remove({str(tmp_path / 'absent')!r})\n"
    async with debugging(tmp_path / "snake.py", source) as user:
        await user.wait_for("line 2 of snake.py would delete")
        assert "--command" not in user.prose and "enter report" in user.prose
        await user.press("enter")
        assert "--command" in user.prose
