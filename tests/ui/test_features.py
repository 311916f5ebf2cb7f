import ast
from pathlib import Path

import pytest

from snake_debug.ui.debugger import features

FEATURES = sorted(Path(features.__file__).parent.glob("[!_]*.py"))
OUT_OF_REACH = (
    features.__name__,
    "snake_debug.ui.debugger.screen",
    "snake_debug.ui.debugger.keymap",
    "snake_debug.ui.app",
)


def imported(path):
    """Also inside functions and under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("path", FEATURES, ids=lambda path: path.stem)
def test_a_feature_imports_neither_another_nor_the_screen(path):
    names = list(imported(path))
    assert any(name.startswith("snake_debug.ui.debugger.shared.") for name in names)
    assert [name for name in names if name.startswith(OUT_OF_REACH)] == []
