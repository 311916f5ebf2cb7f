import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import LANGUAGES, set_language
from snake_debug.output.text.check import check_lines
from snake_debug.programs.running.runs import Fault
from tests.support.groups import written
from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS, LEARNERS, SOLUTIONS
from tests.support.results import wrong_answer
from tests.support.slipped_programs import EDITS, runner
from tests.support.sources import line_of, write
from tests.support.styles import needs_tool

COMMAND = [sys.executable, "-m", "snake_debug", "check", "--budget", "300"]
PRINT = "print(time)"


def check(*words, stdin=""):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def assert_once_each(printed, *parts):
    """And in this order."""
    prose = " ".join(printed.split())
    assert re.findall("|".join(map(re.escape, parts)), prose) == list(parts), printed


@pytest.mark.exhaustive
def test_a_right_program_gets_its_samples_its_use_and_exit_0(tmp_path):
    done = check(write(tmp_path, "py").path)
    assert (done.returncode, done.stderr) == (0, "")
    verdict, samples, use, *_ = done.stdout.splitlines()
    assert verdict == "snake.py: Accepted (AC): right on all 9,000 cases."
    assert samples == "All 3 samples pass."
    assert use.startswith("The heaviest cases take up to")


def test_json_holds_the_whole_diagnosis(tmp_path):
    opens = ("n = int(input())\n", "input = open('input.txt').readline\nn = int(input())\n")
    program = write(tmp_path, "py", opens, *EDITS["start-unmarked"])
    done = check(program.path, "--json", "--lang", "ko")
    found = json.loads(done.stdout)
    assert (done.returncode, found["verdict"], found["slips"]) == (1, "WA", ["start-unmarked"])
    assert found["blockers"] == [{"kind": "reads-file", "line": 1}]
    assert found["counterexample"] == {
        "input": "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n",
        "expected": 4,
        "output": "5\n",
    }
    line = line_of(program, "if board[r][c] == 2")
    assert found["divergence"] == {"second": 4, "line": line, "cause": None, "at_latest": False}
    # The short search may run out of time. Its edit is not shown either way.
    assert found["suspect"] in (None, {"line": 17, "proven": True, "missing": True})
    assert found["fix"] is None


@pytest.mark.exhaustive
def test_a_compiled_programs_second_comes_before_the_proof_of_its_line(tmp_path):
    needs_tool(".cpp")
    right = (SOLUTIONS / "cpp" / "deque_of_pairs.cpp").read_text(encoding="utf-8")
    unmarked = written(tmp_path, "main.cpp", right.replace("board[0][0] = 2;", ""))
    printed = check(unmarked, "--fix").stdout
    parts = ("wrong in second 4", "Beside the mended program", "that is missing beside")
    assert_once_each(printed, *parts)


@pytest.mark.exhaustive
def test_a_second_that_only_the_mended_copy_can_show_waits_for_it():
    needs_tool(".cpp")
    printed = check(LEARNERS / "front_back.cpp", "--fix").stdout
    assert_once_each(printed, "Look at line 22", "wrong in second 2")


@pytest.mark.exhaustive
def test_fix_gives_a_program_that_passes(tmp_path):
    program = write(tmp_path, "py", *EDITS["answer-plus-one"])
    fix = json.loads(check(program.path, "--json", "--fix").stdout)["fix"]
    assert runner(fix["source"])(SAMPLE_1.text()) == 9
    assert program.path.read_bytes() == program.raw


@pytest.mark.exhaustive
def test_the_text_shows_the_input_the_slip_and_the_boards_and_saves(tmp_path):
    saved = tmp_path / "failing.in"
    done = check(write(tmp_path, "py", *EDITS["tail-first"]).path, "--save", saved)
    assert "the answer is 4, and your program printed 5" in done.stdout
    assert "(tail-first)" in done.stdout
    assert "XX" in done.stdout
    assert "".join(f"  {line}\n" for line in saved.read_text("utf-8").splitlines()) in done.stdout


@pytest.mark.exhaustive
def test_a_piped_case_is_tried_and_escape_codes_are_spelled_out(tmp_path):
    fault = "if turns[-1][0] == 777:\n    raise ValueError('\\x1b[2J')\n" + PRINT
    done = check(write(tmp_path, "py", (PRINT, fault)).path, stdin="9\n0\n1\n777 D\n")
    assert done.returncode == 1
    assert "777 D" in done.stdout
    assert "ValueError: \\x1b[2J" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ([], "name the program"),
        (["absent.py"], "no such file"),
        (["a.py", "b.py"], "a.py: there is no such file"),
        (["a.py", "--command", "a"], "not both"),
        (["--command", "no-such-command-anywhere"], "cannot start"),
        (["--command", "a < input.txt"], "without a shell"),
        (["a.py", "--budget", "0"], "at least 1"),
    ],
)
def test_bad_usage_is_one_message_and_exit_2(words, problem):
    done = check(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert problem in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal to send to one process")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.quick_rows(1)
def test_an_interrupt_leaves_no_process_and_no_folder(tmp_path, number):
    scratch, started = tmp_path / "scratch", tmp_path / "started"
    scratch.mkdir()
    hang = f"import os\nos.makedirs({str(started)!r}, exist_ok=True)\nwhile True:\n    os.times()"
    command = [*COMMAND, str(write(tmp_path, "py", (PRINT, hang)).path)]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={**os.environ, "TMPDIR": str(scratch)},
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        children = []
        while running.poll() is None and not (started.exists() and children):
            time.sleep(0.01)
            children = psutil.Process(running.pid).children(recursive=True)
        running.send_signal(number)
        assert (running.communicate()[1], running.returncode) == (b"", 130)
    assert not [child for child in children if child.is_running()]
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verdict", ["WA", "RE", "TLE", "MLE", "OLE"])
def test_every_verdict_has_its_words(tmp_path, language, verdict):
    set_language(language)
    example = wrong_answer(SAMPLE_1)
    report = SnakeReport(verdict, 1234, counterexample=example, fault=Fault(2, "words"))
    if verdict != "RE":
        report = replace(report, undefined_on=example.trial)
    lines = check_lines(Snapshot(write(tmp_path, "py"), checked=report))
    said = [line.text for line in lines if line.kind in ("rejected", "heading", "fault")]
    assert [verdict in said[0], "1,234" in said[0], "9" in said[1], "2" in said[2]] == [True] * 4


def test_a_korean_report_has_no_slip_id_and_no_chain_of_colons(short_check, capsys):
    wrong = DOCS / "snake.py"
    assert main(["check", str(wrong), "--lang", "ko", "--budget", "300"]) == 1
    out = capsys.readouterr().out
    assert "시작 칸" in out and "start-unmarked" not in out
    assert not re.search(r"[가-힣]: [^:;.`\n]*[가-힣]: ", out)
