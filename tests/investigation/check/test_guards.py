"""Programs that run away, on this system's path and on the one that Windows takes."""

import sys
from threading import Event

import psutil
import pytest

from snake_debug.investigation.check import limits
from snake_debug.investigation.check.check import check
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.messages import UserError
from snake_debug.programs.languages.loading import command_program
from snake_debug.programs.running import process
from snake_debug.programs.running.process import Cancelled
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.slipped_programs import EDITS
from tests.support.sources import write
from tests.support.systems import still_running

PRINT = "print(time)"
SWALLOWING = """\
while time == 4:
    try:
        while True:
            pass
    except:
        pass
"""
WITHOUT_POSIX = """\
import os, signal, sys
sys.modules["resource"] = None
del os.fork, os.killpg, os.setsid, signal.SIGALRM, signal.alarm, signal.setitimer
"""


@pytest.fixture(autouse=True)
def nothing_is_left_running(monkeypatch):
    monkeypatch.setattr(limits, "SHORT_GAME_SECONDS", 0.7)
    before = set(psutil.Process().children(recursive=True))
    yield
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.fixture
def windows_path(tmp_path_factory, monkeypatch):
    """Neither the judge nor the Python that it starts has fork, resource or alarms."""
    if process.HAS_PROCESS_GROUPS:
        folder = tmp_path_factory.mktemp("site")
        (folder / "sitecustomize.py").write_text(WITHOUT_POSIX, encoding="utf-8")
        monkeypatch.setenv("PYTHONPATH", str(folder))
        monkeypatch.setattr(process, "HAS_PROCESS_GROUPS", False)
        monkeypatch.delattr("os.killpg")
        monkeypatch.delattr("os.fork")


@pytest.mark.parametrize(
    ("suffix", "edit", "verdict"),
    [
        (
            "py",
            (
                PRINT,
                SWALLOWING + PRINT,
            ),
            "TLE",
        ),
        ("py", (PRINT, "while True:\n    print('x' * 9999)"), "OLE"),
        ("py", (PRINT, "kept = []\nwhile True:\n    kept.append(b'x' * 50_000_000)"), "MLE"),
        ("py", (PRINT, "import os\nif time == 4:\n    os.abort()\n" + PRINT), "RE"),
        ("cpp", ("return 0;", "for (volatile int on = t == 4; on;);"), "TLE"),
        (
            "java",
            ("println(t);", 'println(t);\nwhile (t > 0) System.out.println("x".repeat(9999));'),
            "OLE",
        ),
        ("js", ("console.log(t);", "while (t === 4);\nconsole.log(t);"), "TLE"),
    ],
)
@pytest.mark.quick_rows(1)
def test_a_runaway_ends_in_its_verdict(judge, tmp_path, monkeypatch, suffix, edit, verdict):
    if verdict != "TLE":
        monkeypatch.setattr(limits, "SHORT_GAME_SECONDS", 20)
    report = judge(write(tmp_path, suffix, edit))
    assert (report.verdict, report.slips) == (verdict, ())
    assert report.counterexample.trial.expected <= 4


@pytest.mark.exhaustive
def test_a_snake_that_wraps_for_ever_is_named(judge, tmp_path):
    report = judge(write(tmp_path, "py", *EDITS["walls-wrap"]))
    assert (report.verdict, report.slips) == ("TLE", ("walls-wrap",))


@pytest.mark.exhaustive
def test_one_slow_run_fails_nobody(judge, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SHORT_GAME_SECONDS", 20)
    slow = (
        "from time import process_time as now\nend = now() + 0.3 * (n == 6 and time == 9)\n"
        "while now() < end:\n    pass\n"
    )
    assert judge(write(tmp_path, "py", (PRINT, slow + PRINT))).accepted


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.quick_rows(1)
def test_games_whose_debug_output_is_too_long_are_skipped_and_listed(judge, tmp_path, stream):
    dump = f"    time += 1\n    print('0 ' * n * n, file=__import__('sys').{stream})\n"
    report = judge(write(tmp_path, "py", ("    time += 1\n", dump)))
    assert (report.verdict, report.accepted) == ("AC", stream == "stderr")
    assert 0 < len(report.skipped) < 20
    assert min(trial.puzzle.size for trial in report.skipped) > 20
    assert f"{len(report.skipped)} case" in str(report.notes[0])


def test_the_budget_ends_a_check_without_a_false_verdict(tmp_path):
    sleeper = write(tmp_path, "py", (PRINT, "import time as clock\nclock.sleep(600)"))
    with pytest.raises(UserError, match="no verdict"):
        check(sleeper, budget=0.5)


def test_cancelling_ends_the_processes_of_the_check(tmp_path):
    cancel = Event()

    def on_progress(progress):
        if progress.stage == "testing":
            cancel.set()

    with pytest.raises(Cancelled):
        check(write(tmp_path, "py"), on_progress=on_progress, cancel=cancel)


@pytest.mark.exhaustive
def test_the_windows_path_judges_in_a_worker(judge, tmp_path, windows_path):
    bare = "import os, signal\nassert not hasattr(os, 'fork') and not hasattr(signal, 'SIGALRM')\n"
    program = write(tmp_path, "py", (PRINT, bare + PRINT), *EDITS["apple-kept"])
    assert judge(program).slips == ("apple-kept",)
    with SnakeJudge(program) as runner:
        assert runner.pool.has_worker


@pytest.mark.exhaustive
def test_the_windows_path_stops_an_endless_loop_and_its_children(judge, tmp_path, windows_path):
    noted = tmp_path / "pids"
    noted.mkdir()
    spawn = (
        "import os, subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])\n"
        f"os.mkdir(os.path.join({str(noted)!r}, str(child.pid)))\n"
        "while True:\n    pass\n"
    )
    path = write(tmp_path, "py", (PRINT, spawn)).path
    assert judge(command_program(f'"{sys.executable}" "{path}"')).verdict == "TLE"
    pids = [int(path.name) for path in noted.iterdir()]
    assert pids
    assert not still_running(pids)


@pytest.mark.exhaustive
def test_the_windows_path_runs_cpp_without_fork(tmp_path, windows_path):
    with SnakeJudge(write(tmp_path, "cpp")) as runner:
        assert not runner.pool.has_worker
        assert runner.first_failure(opening_trials("baekjoon")) is None
