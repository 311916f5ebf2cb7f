"""GitHub's workflow never runs here, so what would stop it is looked for in its text."""

import re

from tests.support.paths import ROOT

WORKFLOW = (ROOT / ".github/workflows/tests.yml").read_text("utf-8")
FIRST_ON_NODE_24 = {"checkout": 5, "setup-python": 6, "setup-java": 5, "setup-node": 5}


def test_no_action_needs_the_retired_node_20():
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW)
    assert used and [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []


def test_the_matrix_has_the_oldest_python_and_those_that_uv_installs():
    [matrix] = re.findall(r"python: \[(.*)\]", WORKFLOW)
    assert {"3.10", "3.14", "3.15"} <= set(re.findall(r"[\d.]+", matrix))
