"""However a command ends, it has written what was asked for and leaves nothing else behind."""

import errno
import os
import signal
import subprocess
import time

import pytest

from snake_debug.cli import solve
from snake_debug.cli.main import main
from snake_debug.cli.parser import COMMANDS
from tests.support.groups import WRONG, written
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.paths import DOCS
from tests.support.systems import MODULE, PATIENCE, WINDOWS

BITES_THE_START = DOCS.parent / "sample_inputs" / "start-is-body.in"


@pytest.mark.parametrize(
    "words",
    [
        ["diff", "3190.py", str(BITES_THE_START)],
        ["check", "3190.py", "--save", "a.in"],
        ["check", ".", "--yes"],
    ],
)
@pytest.mark.quick_rows(1)
def test_a_reader_that_has_left_costs_neither_the_files_nor_the_exit_code(tmp_path, words):
    written(tmp_path, "3190.py", WRONG)
    reading, writing = os.pipe()
    os.close(reading)
    budget = ["--budget", "300"] if words[0] == "check" else []
    with open(writing, "wb") as closed:
        status = subprocess.call(
            [*MODULE, *words, *budget, "--report", "x.html"],
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            stdout=closed,
            stderr=closed,
        )
    assert (tmp_path / "x.html").read_text("utf-8").endswith("</html>\n")
    assert (status, (tmp_path / "a.in").exists()) == (1, "--save" in words)


@pytest.mark.skipif(WINDOWS, reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize(
    "words", [["diff", "../spin.py", "../a.in"], ["export", "../long.in", "-o", "a.gif"]]
)
def test_sigterm_leaves_no_scratch_folder_and_no_half_file(tmp_path, words):
    written(tmp_path, "spin.py", "while True:\n    sum(range(10**5))\n")
    written(tmp_path, "a.in", SAMPLE_1.text())
    written(tmp_path, "long.in", LONGEST.text())
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    env = {**os.environ, "TMPDIR": str(scratch)}
    with subprocess.Popen([*MODULE, *words], cwd=scratch, env=env) as running:
        while running.poll() is None and not any(scratch.glob("*snake-debug-*")):
            time.sleep(0.01)
        time.sleep(0.1)
        running.send_signal(signal.SIGTERM)
        running.wait(PATIENCE)
    assert (list(scratch.iterdir()), running.returncode) == ([], 130)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device", "/a"), "cannot use /a: No space left"),
        (KeyError("x"), "snake-debug itself failed, not your program: KeyError('x') at test_"),
    ],
)
def test_an_unforeseen_failure_is_a_message_and_exit_2(
    monkeypatch, capsys, own_faults, error, words
):
    def fail(_):
        raise error

    monkeypatch.setattr(solve, "run", fail)
    assert main(["solve"]) == 2
    assert words in capsys.readouterr().err
    own_faults.clear()


@pytest.mark.parametrize("command", ["", *COMMANDS])
@pytest.mark.parametrize(("language", "prefix"), [("en", "usage:"), ("ko", "사용법:")])
def test_the_usage_line_names_the_command(capsys, command, language, prefix):
    with pytest.raises(SystemExit):
        main([*command.split(), "--lang", language, "--help"])
    assert capsys.readouterr().out.startswith(f"{prefix} snake-debug {command}")
