"""The installed command, on a wrong program in a folder with a Korean name."""

import json
import locale
import os

import pytest

from tests.support.slipped_programs import EDITS
from tests.support.sources import write
from tests.support.systems import COMMAND, WINDOWS, run

ONE_TOO_MANY = {
    "py": EDITS["answer-plus-one"],
    "cpp": [('\\n", t);', '\\n", t + 1);')],
    "c": [('\\n", t);', '\\n", t + 1);')],
    "java": [("println(t);", "println(t + 1);")],
    "js": [("log(t);", "log(t + 1);")],
}


@pytest.mark.skipif("TEST_CODE_PAGE" not in os.environ, reason="only .ci/windows sets this up")
def test_the_code_page_and_the_user_are_those_that_were_set_up(tmp_path):
    assert locale.getpreferredencoding(False) == "cp" + os.environ["TEST_CODE_PAGE"]
    assert not os.environ["LOCALAPPDATA"].isascii()
    assert not str(tmp_path).isascii()


@pytest.mark.parametrize(
    "suffix",
    [pytest.param(s, marks=() if WINDOWS else pytest.mark.exhaustive) for s in ONE_TOO_MANY],
)
def test_a_wrong_program_gets_its_verdict_and_a_failing_input(tmp_path, suffix):
    folder, temporary = tmp_path / "내 풀이 [1]", tmp_path / "임시"
    folder.mkdir()
    temporary.mkdir()
    name = write(folder, suffix, *ONE_TOO_MANY[suffix]).path.rename(folder / f"뱀.{suffix}").name
    env = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(temporary))
    done = run(COMMAND, "check", name, "--json", "--budget", 500, cwd=folder, env=env)
    assert (done.returncode, done.stderr) == (1, b"")
    found = json.loads(done.stdout.decode("utf-8"))
    assert (found["verdict"], found["blockers"]) == ("WA", [])
    example = found["counterexample"]
    assert example["output"] == f"{example['expected'] + 1}\n"
    assert list(temporary.iterdir()) == []
