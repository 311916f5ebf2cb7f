import ctypes
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from snake_debug.messages import UserError
from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.loading import command_program
from snake_debug.programs.running import build, cache, tools
from snake_debug.programs.running.process import Limits, run_process
from snake_debug.programs.running.resource_use import measured_run
from snake_debug.programs.running.worker import InputMode
from tests.support.sources import write
from tests.support.systems import PATIENCE, needs_shell_script, pretend, windows_only


def made(path, text=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="ascii")
    path.chmod(0o755)
    return path


def built(program):
    return language_of(program).build(program)


def test_a_script_is_not_taken_for_the_tool_of_its_name(tmp_path, monkeypatch):
    for decoy in ("node.js", "node.exe", "first/node.js", "first/node"):
        made(tmp_path / decoy)
    node = made(tmp_path / "second" / "node.exe")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.pathsep.join(["", str(tmp_path / "first"), str(node.parent)]))
    pretend(monkeypatch, "win32", tools)
    assert tools.find_tool("node") == tools.find_tool("second/node") == str(node)


def test_a_batch_launcher_is_found_and_its_arguments_are_quoted(tmp_path, monkeypatch):
    launcher = made(tmp_path / "my tools" / "kotlin.bat")
    monkeypatch.setenv("PATH", str(launcher.parent))
    pretend(monkeypatch, "win32", tools)
    once = built(command_program("kotlin MainKt a&b")).once
    line = tools.command_line([*once, "", "c d\\"])
    assert line.endswith(f'cmd.exe" /d /v:off /s /c ""{launcher}" MainKt "a&b" "" "c d\\\\""')
    for word in ("%PATH%", 'a"&b', "a\nb"):
        with pytest.raises(UserError, match="batch file"):
            tools.command_line([*once, word])


@windows_only
def test_a_batch_launcher_passes_on_its_input_and_its_arguments(tmp_path, monkeypatch):
    made(tmp_path / "echo.py", "import json, sys\nprint(json.dumps([input(), *sys.argv[1:]]))")
    made(tmp_path / "my tools" / "launch.bat", '@"%TEST_PYTHON%" echo.py %*\n')
    monkeypatch.setenv("TEST_PYTHON", sys._base_executable)
    monkeypatch.setenv("PATH", str(tmp_path / "my tools"), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    launch = built(command_program('launch MainKt a&b "c d" x>y'))
    expected = ["7", "MainKt", "a&b", "c d", "x>y"]
    done = run_process(launch.once, tmp_path, b"7\n", Limits(PATIENCE))
    assert json.loads(done.stdout) == expected
    run, _ = measured_run(launch, "7\n", InputMode(), Limits(PATIENCE), None)
    assert json.loads(run.output) == expected


@pytest.mark.parametrize(
    ("platform", "manager", "jdk", "node"),
    [
        ("win32", "", "winget install Microsoft.OpenJDK.21", "winget install OpenJS.NodeJS"),
        ("darwin", "", "brew install --cask temurin", "brew install node"),
        ("linux", "", "sudo apt install default-jdk", "sudo apt install nodejs"),
        ("linux", "pacman", "sudo pacman -S jdk-openjdk", "sudo pacman -S nodejs"),
    ],
)
def test_a_missing_tool_gets_this_systems_command_alone(
    tmp_path, monkeypatch, platform, manager, jdk, node
):
    programs = {jdk: write(tmp_path, "java"), node: write(tmp_path, "js")}
    for name in (manager or "other", f"{manager}.exe"):
        made(tmp_path / name)
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("JAVA_HOME", "SNAKE_DEBUG_NODE"):
        monkeypatch.delenv(name, raising=False)
    pretend(monkeypatch, platform, build)
    for command, program in programs.items():
        with pytest.raises(UserError) as raised:
            built(program)
        assert f"({command})" in str(raised.value)


@needs_shell_script
def test_a_javac_that_is_only_a_stub_is_a_missing_jdk(tmp_path, monkeypatch):
    for name in ("javac", "java"):
        made(tmp_path / "bin" / name, "#!/bin/sh\necho Unable to locate a Java Runtime >&2\nexit 1")
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(UserError, match="Install a JDK"):
        built(write(tmp_path, "java"))


def test_a_build_that_cannot_be_renamed_is_used_where_it_is(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    folder = cache.cached_build(str(tmp_path), lambda draft: made(draft / "Main.class", "code"))
    assert (folder / "Main.class").read_text() == "code"


@windows_only
def test_a_build_that_another_program_holds_open_is_whole(tmp_path):
    held = []
    folder = cache.cached_build(str(tmp_path), lambda draft: held.append(made(draft / "a").open()))
    held[0].close()
    assert (folder / "a").exists()


@pytest.mark.parametrize("has_short_names", [True, False])
def test_a_compiler_gets_only_folders_that_the_code_page_can_spell(
    tmp_path, monkeypatch, has_short_names
):
    home, short, shared = (tmp_path / name for name in ("사용자", "SHORT~1", "shared"))
    for folder in (home, short, shared):
        folder.mkdir()

    def shorten(_, buffer, __):
        buffer.value = str(short if has_short_names else home)

    windows = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=shorten))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(tools, "_fits_code_page", lambda text: home.name not in text)
    monkeypatch.setattr(
        cache, "_folder_for_this_process", cache._folder_for_this_process.__wrapped__
    )
    monkeypatch.setattr("tempfile.tempdir", str(home))
    monkeypatch.setenv("SNAKE_DEBUG_CACHE", str(home))
    monkeypatch.setenv("PROGRAMDATA", str(shared))
    pretend(monkeypatch, "win32", tools)
    compiler = "import os\nopen('temporary', 'w', encoding='utf-8').write(os.environ['TMP'])"
    folder = build.compiled([sys.executable, "-c", compiler], {}, None)
    for path in (folder, Path((folder / "temporary").read_text("utf-8"))):
        assert path.is_relative_to(short if has_short_names else shared)


def test_a_build_that_another_check_has_just_published_is_left_in_place(tmp_path, monkeypatch):
    is_current, theirs = cache._is_current, []

    def overtaken(folder):
        """The other check publishes right after this one has last looked."""
        answer = is_current(folder)
        if drafts and not theirs:
            theirs.append(None)
            theirs[0] = cache.cached_build(str(tmp_path), lambda draft: made(draft / "a", "theirs"))
        return answer

    drafts = []
    monkeypatch.setattr(cache, "_is_current", overtaken)
    folder = cache.cached_build(
        str(tmp_path), lambda draft: drafts.append(made(draft / "a", "ours"))
    )
    # Whichever came first stays, so nobody's files are swapped while they run.
    assert (folder / "a").read_text() == ("theirs" if theirs else "ours")
