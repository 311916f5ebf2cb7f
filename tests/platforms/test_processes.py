import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from snake_debug.programs.running.build import Build
from snake_debug.programs.running.process import MEGABYTE, Limits, run_process
from snake_debug.programs.running.resource_use import measured_run
from snake_debug.programs.running.worker import InputMode
from tests.support.sources import write
from tests.support.systems import PATIENCE, WINE, still_running

# Notes its own process and a child's, and then neither ends.
ENDLESS = """\
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(900)"])
os.mkdir(os.path.join({folder!r}, f"{{os.getpid()}} {{child.pid}}"))
"""
# With limits so wide that nothing but the kill can end the program.
PRODUCT = """\
import os, sys
from snake_debug.cli.main import main
from snake_debug.programs.running import process
process.Child.watch = lambda *_: None
print(os.getpid(), flush=True)
main(sys.argv[1:])
"""


def noted(folder):
    return [int(pid) for path in folder.iterdir() for pid in path.name.split()]


def test_no_program_outlives_a_hard_kill(tmp_path):
    folder = tmp_path / "pids"
    folder.mkdir()
    loop = ENDLESS.format(folder=str(folder)) + "while True:\n    pass\n"
    # Only a command may start other programs.
    program = f'"{sys.executable}" "{write(tmp_path, "py", source=loop).path}"'
    command = [sys.executable, "-c", PRODUCT, "check", "--command", program, "--budget", "900"]
    env = {**os.environ, **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(tmp_path))}
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=env
    ) as launcher:
        # On Windows the interpreter is a launcher's child, and the launcher has a job of its own.
        product = psutil.Process(int(launcher.stdout.readline()))
        deadline = time.monotonic() + PATIENCE
        while not noted(folder) and launcher.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
        before = [pid for pid in noted(folder) if psutil.pid_exists(pid)]
        product.kill()
    left = still_running(noted(folder))
    for pid in left:
        with suppress(psutil.Error):
            psutil.Process(pid).kill()
    assert len(before) >= 2
    assert left == []


def test_a_child_ends_with_a_program_that_has_left_it_behind(tmp_path):
    folder = tmp_path / "pids"
    folder.mkdir()
    command = [sys._base_executable, "-c", ENDLESS.format(folder=str(folder))]
    assert run_process(command, tmp_path, limits=Limits(PATIENCE)).code == 0
    assert len(noted(folder)) == 2
    assert still_running(noted(folder)) == []


def measured(source):
    build = Build((sys.executable, "-S", "-c", source))
    return measured_run(build, "7\n", InputMode(), Limits(PATIENCE), None)


def test_the_peak_memory_is_that_of_the_program_behind_a_launcher():
    run, used = measured("import time\nkept = b'x' * 80_000_000\ntime.sleep(1)\nprint(input())")
    assert run.output == "7\n"
    assert 80_000_000 < used.memory < 160 * MEGABYTE


@pytest.mark.skipif(WINE, reason="Wine keeps no processor time for a job")
def test_the_time_counts_work_and_not_sleep():
    work = "import time\ntime.sleep(1.5)\nwhile time.process_time() < 0.3:\n    pass"
    assert 0.25 < measured(work)[1].seconds < 1.4
