import ctypes
import errno
import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from snake_debug.cli import loading, solve, streams
from snake_debug.cli.main import main
from snake_debug.messages import UserError, set_language
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.slipped_programs import EDITS
from tests.support.sources import write
from tests.support.systems import MODULE, PATIENCE, WINDOWS, pretend, run, windows_only

IN_CODE_PAGE_949 = """\
import ctypes, sys
from snake_debug.cli.main import main
ctypes.windll.kernel32.AllocConsole()
assert ctypes.windll.kernel32.SetConsoleOutputCP(949)
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def pipe():
    reading, writing = os.pipe()
    with open(reading, encoding="utf-8") as reader, open(writing, "w", encoding="utf-8") as writer:
        yield reader, writer


@pytest.fixture(params=["this system", "a stand-in for Windows"][: 1 if WINDOWS else 2])
def piped_stdin(request, pipe, monkeypatch):
    monkeypatch.setattr(sys, "stdin", pipe[0])
    if request.param != "this system":
        from select import select

        peek = SimpleNamespace(PeekNamedPipe=lambda fd: (len(select([fd], [], [], 0)[0]), 0))
        monkeypatch.setitem(sys.modules, "_winapi", peek)
        monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        monkeypatch.setitem(sys.modules, "select", None)
        pretend(monkeypatch, "win32", streams)
    return pipe[1]


def test_an_idle_pipe_is_not_waited_for(piped_stdin, capsys):
    assert not loading.has_piped_input()
    assert "warning" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["", SAMPLE_1.text()], ids=["empty", "a case"])
def test_a_pipe_that_has_ended_is_read(piped_stdin, capsys, text):
    piped_stdin.write(text)
    piped_stdin.close()
    assert loading.has_piped_input() == bool(text)
    assert (sys.stdin.read(), capsys.readouterr().err) == (text, "")


def test_a_closed_output_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "long.in").write_text(LONGEST.text())
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*MODULE, "trace", str(tmp_path / "long.in")], **pipes) as command:
        assert command.stdout.readline()
        command.stdout.close()
        assert (command.stderr.read(), command.wait(PATIENCE)) == (b"", 0)


def test_only_an_invalid_argument_of_no_file_is_taken_for_a_closed_pipe(pipe, monkeypatch):
    def fail(_):
        raise errors.pop()

    errors = [OSError(errno.EINVAL, "", "a?.in"), OSError(errno.EIO, ""), OSError(errno.EINVAL, "")]
    monkeypatch.setattr(solve, "run", fail)
    monkeypatch.setattr(sys, "stdout", pipe[1])
    pretend(monkeypatch, "win32", streams)
    assert main(["solve"]) == 0
    assert not any(streams.is_closed_pipe(error, pipe[1]) for error in errors)


@pytest.mark.parametrize(
    ("code_page", "variable", "is_json", "encoding"),
    [
        (949, None, False, "cp949"),
        (949, None, True, "utf-8"),
        (949, "MSYSTEM", False, "utf-8"),
        (949, "SNAKE_DEBUG_UTF8", False, "utf-8"),
        (65001, None, False, "utf-8"),
        (437, None, False, "utf-8"),
        (0, None, False, "utf-8"),
    ],
)
def test_a_pipe_gets_what_its_reader_expects_and_a_file_utf8(
    pipe, tmp_path, monkeypatch, code_page, variable, is_json, encoding
):
    console = SimpleNamespace(kernel32=SimpleNamespace(GetConsoleOutputCP=lambda: code_page))
    monkeypatch.setattr(ctypes, "windll", console, raising=False)
    for name in ("MSYSTEM", "SNAKE_DEBUG_UTF8"):
        monkeypatch.setenv(name, "1" if name == variable else "")
    set_language("ko")
    with open(tmp_path / "log", "w", encoding="ascii") as file:
        fake = SimpleNamespace(platform="win32", stdout=pipe[1], stderr=file)
        monkeypatch.setattr(streams, "sys", fake)
        streams.prepare_output(is_json)
        for stream in (file, pipe[1]):
            stream.write("뱀")
    pipe[1].close()
    assert pipe[0].buffer.read() == "뱀".encode(encoding)
    assert (tmp_path / "log").read_bytes() == "뱀".encode()


@windows_only
def test_in_a_korean_console_text_is_in_its_code_page_and_json_is_not(tmp_path):
    program = write(tmp_path, "py", ("print(time)", "print('뱀')"), *EDITS["apple-kept"])
    (tmp_path / "a.in").write_text(SAMPLE_1.text())

    def output(*words):
        command = [sys.executable, "-c", IN_CODE_PAGE_949, *words, "--lang", "ko"]
        env = {"SNAKE_DEBUG_UTF8": "", "MSYSTEM": ""}
        return run(*command, env=env, creationflags=subprocess.CREATE_NO_WINDOW).stdout

    assert "사과" in output("trace", tmp_path / "a.in").decode("cp949")
    found = json.loads(output("check", program.path, "--json", "--budget", 500).decode("utf-8"))
    assert found["counterexample"]["output"] == "뱀\n"


def test_wildcards_are_expanded_where_the_shell_does_not(tmp_path, monkeypatch):
    folder = tmp_path / "[BOJ] 3190"
    folder.mkdir()
    for name in ("b.in", "a.in", "snake.py"):
        (folder / name).write_text(SAMPLE_1.text())
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    pretend(monkeypatch, "win32", loading)
    assert [case.path.name for case in loading.load_cases([f"{folder}/*.in"])] == ["a.in", "b.in"]
    assert loading.expanded([str(folder / "sn?ke.py")]) == [str(folder / "snake.py")]
    with pytest.raises(UserError, match=r"\*\.txt: no such file"):
        loading.load_cases([f"{folder}/*.txt"])


@windows_only
def test_the_clipboard_gets_the_text_and_no_byte_order_mark():
    from snake_debug.ui.kit.clipboard import copy

    copy(SimpleNamespace(copy_to_clipboard=len, is_headless=False), "뱀 3190\n끝")
    user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    user.GetClipboardData.restype, kernel.GlobalLock.restype = ctypes.c_void_p, ctypes.c_wchar_p
    assert user.OpenClipboard(None)
    memory = ctypes.c_void_p(user.GetClipboardData(13))
    pasted = kernel.GlobalLock(memory)
    kernel.GlobalUnlock(memory)
    user.CloseClipboard()
    assert pasted == "뱀 3190\r\n끝"
