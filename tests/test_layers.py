import ast
import subprocess
import sys
from pathlib import Path

import pytest

import snake_debug
from tests.naive import SAMPLE_1

PACKAGE = Path(snake_debug.__file__).parent
LAYERS = [
    "messages",
    "running",
    "trace",
    "syntax",
    "languages",
    "game",
    "cases",
    "judge",
    "diagnosis",
    "repair",
    "report",
    "pictures",
    "ui",
    "cli",
]


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[LAYERS.index("game") :])
def test_imports_point_one_way(layer):
    used = {parts[1] for parts in imports(layer) if parts[0] == "snake_debug"}
    assert not used & set(LAYERS[LAYERS.index(layer) + 1 :])


@pytest.mark.parametrize("layer", ["messages", "game"])
def test_the_core_needs_only_the_standard_library(layer):
    assert {parts[0] for parts in imports(layer)} <= {*sys.stdlib_module_names, "snake_debug"}


@pytest.mark.parametrize("command", ["solve", "trace", "show"])
def test_text_commands_load_no_heavy_library(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "snake_debug", command],
        input=SAMPLE_1.text().encode(),
        capture_output=True,
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "snake_debug.game.engine" in loaded
    assert not loaded & {"textual", "rich", "PIL", "psutil"}
