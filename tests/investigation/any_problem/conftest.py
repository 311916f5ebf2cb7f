import json

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.any_problem import checking, hunting
from snake_debug.programs.judging import check as judging
from tests.support.groups import written


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    """Runs `check` on a short hunt. `a_py="..."` writes a.py first."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hunting, "MOST_INPUTS", 200)
    monkeypatch.setattr(hunting, "_INPUTS_AFTER_FAILURE", 200)
    monkeypatch.setattr(checking, "_SECONDS_AFTER_FAILURE", 100)
    monkeypatch.setattr(judging, "_CONFIRMING_SECONDS", 100)

    def check(*words, **files):
        for name, text in files.items():
            written(tmp_path, ".".join(name.rsplit("_", 1)), text)
        code = main(["check", "--budget", "300", *map(str, words)])
        said = capsys.readouterr()
        return code, json.loads(said.out) if "--json" in words and code < 2 else said.out + said.err

    return check
