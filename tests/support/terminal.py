"""Runs the installed command in a real pty, and reads its screen as a terminal would."""

import os
import signal
import sysconfig
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

pexpect = pytest.importorskip("pexpect", reason="needs a POSIX pty")
pyte = pytest.importorskip("pyte")

COMMAND = str(Path(sysconfig.get_path("scripts"), "snake-debug"))
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HOME, END, ENTER, ESCAPE = "\x1b[H", "\x1b[F", "\r", "\x1b"
PATIENCE = float(os.environ.get("TEST_PATIENCE", 120))


def survivors(processes):
    """Those that still run after a patient wait. One that nobody has reaped does not."""

    def runs(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + PATIENCE
    while (left := list(filter(runs, processes))) and time.monotonic() < deadline:
        time.sleep(0.02)
    return left


def default_signals():
    """A test run in the background, or under nohup, inherits ignored ones."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, size=(80, 24), piped=None, cwd=None, env=None, command=COMMAND):
        words = [command, *map(str, arguments)]
        if piped:
            words = ["sh", "-c", 'file=$1; shift; cat "$file" | "$@"', "sh", str(piped), *words]
        colour = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        unset = ("COLUMNS", "LINES", "NO_COLOR")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            words[0],
            words[1:],
            dimensions=size[::-1],
            cwd=cwd,
            env=inherited | colour | (env or {}),
            preexec_fn=default_signals,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Closing the pty alone would end only the shell of a pipeline."""
        processes = []
        if self.child.isalive():
            with suppress(psutil.NoSuchProcess):
                first = psutil.Process(self.child.pid)
                processes = [first, *first.children(recursive=True)]
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.child.close(force=True)
        assert survivors(processes) == []

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    @property
    def cells(self):
        """Every cell with its colours."""
        lines, columns = range(self.screen.lines), range(self.screen.columns)
        return [[self.screen.buffer[y][x] for x in columns] for y in lines]

    def send(self, *keys):
        for key in keys:
            self.child.send(key)

    def read(self, timeout=0.05):
        try:
            data = self.child.read_nonblocking(1 << 16, timeout)
        except pexpect.TIMEOUT:
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, self.text
            try:
                self.read()
            except pexpect.EOF:
                pytest.fail(self.output[-3000:].decode(errors="replace"))

    def wait_for(self, *texts):
        self.wait_until(lambda: all(text in self.text for text in texts))

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass

    def vanish(self):
        """As when a terminal emulator dies: the pty is closed, and nothing else is done."""
        self.child.ptyproc.fileobj.close()

    def exit_code(self):
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self.output += self.child.before
        self.child.close()
        return self.child.exitstatus
