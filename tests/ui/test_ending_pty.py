import shutil
import signal
import sys

import psutil
import pytest

from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS
from tests.support.terminal import DOWN, ENTER, RIGHT, Terminal, survivors

WRONG = DOCS / "snake.py"
SPIN = "while True:\n    pass\n"
slow = pytest.mark.exhaustive
# The command, but with one function that runs an endless program until it is cancelled.
STUCK = """
import sys
from pathlib import Path
from pkgutil import resolve_name
from snake_debug.cli.main import main
from snake_debug.programs.running.process import Limits, run_process

def spin(*_, cancel, **__):
    run_process([sys.executable, "-c", "while True: 'stuck'"], Path(), b"", Limits(300), cancel)

module, name = sys.argv[1].split(":")
setattr(resolve_name(module), name, spin)
sys.exit(main(sys.argv[2:]))
"""
CRASHING = """
import sys
from snake_debug.cli.main import main
from snake_debug.ui.kit.screen import KeyedScreen

KeyedScreen._switch_theme = lambda self: 1 / 0
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "one.in").write_text(SAMPLE_1.text())
    return tmp_path


def edit(terminal):
    terminal.wait_for("quit")
    terminal.send("ex\t")
    terminal.wait_for("one.in*")


def children(terminal, word=""):
    found = []
    for child in psutil.Process(terminal.child.pid).children(recursive=True):
        try:
            found += [child] * (word in " ".join(child.cmdline()))
        except psutil.Error:
            continue
    return found


def is_restored(terminal):
    modes = [(b"\x1b[?%dh" % mode, b"\x1b[?%dl" % mode) for mode in (1049, 1000, 2004)]
    is_off = all(terminal.output.rfind(on) < terminal.output.rfind(off) for on, off in modes)
    return is_off and not terminal.screen.cursor.hidden and terminal.child.getecho()


def end_by(terminal, name, word=""):
    terminal.wait_until(lambda: word is None or children(terminal, word))
    started, number = children(terminal), getattr(signal, name)
    terminal.child.kill(number)
    terminal.wait_until(lambda: b"is kept in" in terminal.output)
    assert is_restored(terminal)
    assert terminal.exit_code() == 128 + number
    assert b"Traceback" not in terminal.output
    assert survivors(started) == []


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_during_the_check(folder, name):
    (folder / "spin.py").write_text(SPIN)
    with Terminal("one.in", "spin.py", "--budget", 300, cwd=folder) as terminal:
        edit(terminal)
        end_by(terminal, name)
    assert (folder / "unsaved-one.in").read_text() == "x" + SAMPLE_1.text()


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
@pytest.mark.parametrize(
    ("function", "keys"),
    [
        ("snake_debug.investigation.diagnosis.diagnose:diagnose", ""),
        ("snake_debug.investigation.repair.find:find_fix", "f"),
    ],
    ids=["trace", "edit search"],
)
def test_a_signal_during_other_work(folder, name, function, keys):
    shutil.copy(WRONG, folder)
    words = ["-c", STUCK, function, "one.in", "snake.py", "--budget", 300]
    with Terminal(*words, cwd=folder, command=sys.executable) as terminal:
        terminal.wait_for("WA snake.py")
        terminal.send("ex\t")
        terminal.wait_for("1  x")
        terminal.send(keys)
        end_by(terminal, name, "'stuck'")
    [kept] = folder.glob("unsaved-*.in")
    assert kept.read_text().startswith("x")


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_during_an_export(folder, name):
    words = ["-c", STUCK, "snake_debug.output.pictures:export", "one.in"]
    with Terminal(*words, cwd=folder, command=sys.executable) as terminal:
        terminal.wait_for("quit")
        terminal.send(RIGHT, "t")
        terminal.wait_for("one.in*")
        terminal.send(f"x{ENTER}{ENTER}")
        end_by(terminal, name, "'stuck'")
    assert "\n1 D\n" in (folder / "unsaved-one.in").read_text()


@slow
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_a_signal_during_a_game(folder, name):
    with Terminal("play", "one.in", "--turn-based", cwd=folder) as terminal:
        terminal.wait_for("Turn-based")
        terminal.send(RIGHT, DOWN)
        terminal.wait_for("moved south")
        end_by(terminal, name, None)
    assert (folder / "unsaved-game.in").read_text().endswith("1\n1 D\n")


@slow
@pytest.mark.parametrize("hangup", ["SIG_IGN", "SIG_DFL"])
def test_the_terminal_vanishes(folder, hangup):
    (folder / "spin.py").write_text(SPIN)
    start = f"import signal; signal.signal(signal.SIGHUP, signal.{hangup})\n{CRASHING}"
    words = ["-c", start, "one.in", "spin.py", "--budget", 300]
    with Terminal(*words, cwd=folder, command=sys.executable) as terminal:
        edit(terminal)
        terminal.wait_until(lambda: children(terminal))
        started = [psutil.Process(terminal.child.pid), *children(terminal)]
        terminal.vanish()
        assert survivors(started) == []
        assert terminal.child.wait() == 128 + signal.SIGHUP
    assert (folder / "unsaved-one.in").read_text() == "x" + SAMPLE_1.text()


@slow
def test_a_crash_says_where_the_edits_are(folder):
    with Terminal("-c", CRASHING, "one.in", cwd=folder, command=sys.executable) as terminal:
        edit(terminal)
        terminal.send("kd")
        terminal.wait_until(lambda: b"unsaved-one.in" in terminal.output)
        assert is_restored(terminal) and terminal.exit_code() == 1
        said = terminal.output.decode()
    assert "ZeroDivisionError" in said and "보관했습니다" in said and "locals" not in said
    assert (folder / "unsaved-one.in").read_text() == "x" + SAMPLE_1.text()
