import os
import sys
import tempfile
from threading import Event, Thread

import pytest

from snake_debug.programs.running import process
from snake_debug.programs.running.build import Build, compiled
from snake_debug.programs.running.process import MEGABYTE, Cancelled, Limits
from snake_debug.programs.running.resource_use import measured_run
from snake_debug.programs.running.worker import InputMode
from tests.support.systems import WINE


def measured(source):
    build = Build((sys.executable, "-S", "-c", source))
    return measured_run(build, "7\n", InputMode(), Limits(60), None)


@pytest.mark.skipif(not hasattr(os, "wait4"), reason="this system does not tell a child's peak")
def test_the_peak_is_the_programs_and_not_that_of_the_process_that_starts_it():
    ballast = b"x" * (150 * MEGABYTE)
    (run, small), (_, large) = measured("print(input())"), measured("len(b'x' * 80_000_000)")
    assert run.output == "7\n"
    assert small.memory < 40 * MEGABYTE < 80_000_000 < large.memory < len(ballast)


@pytest.mark.skipif(WINE, reason="under Wine an abort is only the exit code 3")
def test_a_crash_stays_a_crash():
    assert measured("import os\nprint(1, flush=True)\nos.abort()")[0].status == "crash"


def test_a_cancelled_build_leaves_no_temporary_file(tmp_path, monkeypatch):
    temporary, started, cancel = tmp_path / "temporary", tmp_path / "started", Event()
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    compiler = "import os, tempfile, time\ntempfile.mkstemp()\n"
    compiler += f"os.mkdir({str(started)!r})\ntime.sleep(600)"

    def cancel_once_started():
        while not (started.exists() or cancel.wait(0.01)):
            pass
        cancel.set()

    Thread(target=cancel_once_started, daemon=True).start()
    with pytest.raises(Cancelled):
        compiled([sys.executable, "-c", compiler], {}, cancel)
    assert list(temporary.iterdir()) == []


def test_a_process_that_gets_little_processor_is_not_out_of_time(monkeypatch, tmp_path):
    """Sleeping between short bursts is how a run looks on a busy machine."""
    monkeypatch.setattr(process, "_CLOCK_FACTOR", 0)
    monkeypatch.setattr(process, "_CLOCK_GRACE", 0.4)
    burst = "end = time.process_time() + 0.02\n    while time.process_time() < end: pass"
    starved = f"import time\nfor _ in range(12):\n    time.sleep(0.04)\n    {burst}"
    for source, excess in ((starved, None), ("import time\ntime.sleep(600)", "timeout")):
        command = [sys.executable, "-S", "-c", source]
        assert process.run_process(command, tmp_path, limits=Limits(60)).excess == excess
