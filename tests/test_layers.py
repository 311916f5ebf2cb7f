"""What each part may know. The order of imports is held by the contracts in pyproject.toml."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

import snake_debug
from snake_debug.programs.languages import COMMAND, folders
from tests.support.naive import SAMPLE_1

PACKAGE = Path(snake_debug.__file__).parent
# How each language is named in prose or code: itself, its tools and its files.
NAMES = {
    "python": r"(?i:python|pypy)|(main|['\"])\.py\b",
    "cpp": r"C\+\+|(?i:\bcpp\b|g\+\+|clang)",
    "c": r"\bgcc\b|\bin C\b|['\"]\.c['\"]",
    "java": r"(?i:\bjavac?\b|\bjdk\b|\bjvm\b)",
    "javascript": r"(?i:javascript|node\.?js)|\.[cm]?js\b",
}


def dotted(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


FILES = {dotted(path): path for path in PACKAGE.rglob("*.py")}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in FILES.items()}
TREES = {name: ast.parse(text) for name, text in TEXTS.items()}


def imports(module):
    """Wherever they stand: at the top, in a function, or under TYPE_CHECKING."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = dotted(FILES[module].parents[node.level - 1]) if node.level else None
            base = ".".join(filter(None, (start, node.module)))
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in FILES else base


IMPORTS = {module: set(imports(module)) for module in FILES}


def inside(module, *parts):
    return f"{module}.".startswith(".".join(("snake_debug", *parts, "")))


def test_every_language_has_its_names():
    assert {*NAMES, COMMAND} == set(folders())
    assert all(
        re.search(NAMES[name], TEXTS[f"snake_debug.programs.languages.{name}"]) for name in NAMES
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_language_is_named_only_in_its_folder_and_the_messages(name):
    # C is built by the folder of C++.
    family = ("c", "cpp") if name in ("c", "cpp") else (name,)
    homes = [("messages",), *(("programs", "languages", member) for member in family)]
    # The report's page has a script of its own.
    homes += [("output", "page", "html")] * (name == "javascript")
    assert [
        f"{module}: {line.strip()}"
        for module, text in TEXTS.items()
        if not any(inside(module, *home) for home in homes)
        for line in text.splitlines()
        if re.search(rf"{NAMES[name]}|languages\.{name}\b", line)
    ] == []


def test_running_and_recording_know_no_snake():
    neutral = [("programs.running",), ("programs.trace",), ("programs.languages.python.host",)]
    assert [
        f"{module}: {line.strip()}"
        for module, text in TEXTS.items()
        if any(inside(module, *parts) for parts in neutral)
        for line in text.splitlines()
        if re.search(r"(?i)snake(?![-_]debug)|apple|puzzle|\bgame\b", line)
    ] == []


def test_a_type_name_has_one_meaning():
    homes = defaultdict(list)
    for module, tree in TREES.items():
        for node in tree.body:
            targets = [getattr(target, "id", "") for target in getattr(node, "targets", ())]
            for name in [node.name] if isinstance(node, ast.ClassDef) else targets:
                if re.fullmatch(r"[A-Z]\w*[a-z]\w*", name):
                    homes[name].append(module)
    assert len(homes) > 100
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


@pytest.mark.parametrize("layer", ["messages", "snake.game", "programs.languages.python.host"])
def test_the_core_needs_only_the_standard_library(layer):
    used = {other for module in FILES if inside(module, layer) for other in IMPORTS[module]}
    outside = {name.partition(".")[0] for name in used if not inside(name, layer)}
    assert outside - set(sys.stdlib_module_names) <= (
        {"snake_debug"} if layer == "snake.game" else set()
    )


@pytest.mark.parametrize("command", ["solve", "trace", "show"])
def test_text_commands_load_no_heavy_library(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "snake_debug", command],
        input=SAMPLE_1.text().encode(),
        capture_output=True,
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "snake_debug.snake.game.engine" in loaded
    assert not loaded & {"textual", "rich", "PIL", "psutil"}
