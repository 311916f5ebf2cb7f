"""Child processes under limits on time, memory and output, which leave nothing behind."""

from __future__ import annotations

import atexit
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, Protocol

from snake_debug.messages import UserError, msg
from snake_debug.programs.running.disk import require_room
from snake_debug.programs.running.tools import command_line

if sys.platform == "win32":
    from snake_debug.programs.running.job_object import CREATE_SUSPENDED, JobObject

    # In a group of its own, a program does not take the user's Ctrl+C for a crash.
    _CREATION_FLAGS = CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    from snake_debug.programs.running.process_group import ProcessGroup

    _CREATION_FLAGS = 0

MEGABYTE = 1024 * 1024
HAS_PROCESS_GROUPS = hasattr(os, "killpg") and hasattr(os, "fork")

Excess = Literal["timeout", "memory", "flood"]

# With less free than this after a run, some of its output may not have been written.
_LEAST_ROOM = 64 * 1024
_POLL_SECONDS = 0.04
# A process that sleeps or waits uses no processor, so the clock has to stop it. One that is only
# short of processor on a busy machine still gets more than this share of one.
_IDLE_SHARE = 0.01
_CLOCK_FACTOR = 4
_CLOCK_GRACE = 1.0


class Flag(Protocol):
    """What is needed of a `threading.Event`."""

    def is_set(self) -> bool: ...


class _Family(Protocol):
    """A process with its descendants, all of which end if this process is killed."""

    def close(self) -> None: ...


class Cancelled(Exception):
    """The `cancel` flag was set. Every process of the cancelled call is gone."""


class Limits(NamedTuple):
    seconds: float = 5.0
    """Processor time, so that a busy machine fails nobody."""
    memory: int = 512 * MEGABYTE
    output: int = 16 * MEGABYTE


class Finished(NamedTuple):
    excess: Excess | None
    """The limit that stopped the process, if one did."""
    code: int
    stdout: bytes
    """At most `Limits.output` bytes."""
    stderr: bytes
    """The end of it, where a crash is described."""


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(
        prefix="snake-debug-", dir=parent, ignore_cleanup_errors=True
    ) as name:
        yield Path(name)


def run_process(
    command: Sequence[str],
    folder: Path,
    stdin: bytes = b"",
    limits: Limits = Limits(),  # noqa: B008
    cancel: Flag | None = None,
    env: Mapping[str, str] | None = None,
) -> Finished:
    """Run `command` in `folder` to its end or to a limit. `env` adds to the environment."""
    # Files cannot fill up and block as pipes do, and need no reading threads.
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as errors,
    ):
        source.write(stdin)
        source.seek(0)
        with Child(command, folder, (source, out, errors), cancel, env) as child:
            child.watch(limits, (out, errors))
            code = child.popen.wait()
        child.raise_if_cancelled()
        if not child.excess:
            require_room(Path(tempfile.gettempdir()), _LEAST_ROOM)
        excess = child.excess or ("flood" if _size(out) > limits.output else None)
        out.seek(0)
        errors.seek(max(0, _size(errors) - MEGABYTE // 4))
        return Finished(excess, code, out.read(min(_size(out), limits.output)), errors.read())


class Child:
    """A process, and a thread that kills it and its descendants at a limit or on `cancel`.

    No limit applies until `watch`, and each call of it starts the count of time again, so that one
    host can serve many runs. After a kill, `excess` names the limit. `close` leaves no process of
    the family behind, and neither does the end of our own process.
    """

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        streams: tuple[IO[bytes] | int, IO[bytes] | int, IO[bytes] | int],
        cancel: Flag | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.excess: Excess | None = None
        self._cancel = cancel
        self._task: tuple[Limits, Sequence[IO[bytes]]] | None = None
        self._descendants: set[Any] = set()
        self._closed = threading.Event()
        self._killing = threading.Lock()
        self.raise_if_cancelled()
        try:
            self.popen = subprocess.Popen(
                command_line(command),
                cwd=folder,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                env=_environment(env or {}),
                start_new_session=HAS_PROCESS_GROUPS,
                creationflags=_CREATION_FLAGS,
            )
        except OSError as error:
            problem = msg("program.cannot_start", command=command[0], reason=error.strerror)
            raise UserError(problem) from None
        self._family = _family(self.popen.pid)
        _living.add(self)
        threading.Thread(target=self._guard, daemon=True).start()

    def __enter__(self) -> Child:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def watch(self, limits: Limits, outputs: Sequence[IO[bytes]] = ()) -> None:
        """Apply `limits` to what the process does from now on."""
        self._task = (limits, outputs)

    def rest(self) -> None:
        self._task = None

    def raise_if_cancelled(self) -> None:
        if self._cancel and self._cancel.is_set():
            raise Cancelled

    def kill(self) -> None:
        with self._killing:
            if self._closed.is_set():
                return
            self._closed.set()
            if self._family:
                self._family.close()
            elif self.popen.poll() is None:
                self._freeze()
            self.popen.kill()
            if self._descendants:
                import psutil

                for process in list(self._descendants):
                    with suppress(psutil.Error):
                        process.kill()

    def close(self) -> None:
        self.kill()
        self.popen.wait()
        for pipe in (self.popen.stdin, self.popen.stdout):
            if pipe:
                with suppress(OSError):
                    pipe.close()
        _living.discard(self)

    def _guard(self) -> None:
        """Polls the process. `used` is processor time, and `waited` the clock's."""
        seen = None
        since = 0.0
        used_before = None
        while not self._closed.wait(_POLL_SECONDS):
            if self._cancel and self._cancel.is_set():
                return self.kill()
            task = self._task
            if task is None or task is not seen:
                # Most runs end within one poll, and so are never measured at all.
                seen, since, used_before = task, time.monotonic(), None
                continue
            limits, outputs = task
            used, memory = self._measure()
            if used_before is None:
                used_before = used_since = used
                idle_since = 0.0
            waited = time.monotonic() - since
            excess: Excess | None = None
            if any(_size(file) > limits.output for file in outputs):
                excess = "flood"
            elif memory > limits.memory:
                excess = "memory"
            elif min(used - used_before, waited) > limits.seconds:
                excess = "timeout"
            elif waited - idle_since > limits.seconds * _CLOCK_FACTOR + _CLOCK_GRACE:
                if used - used_since < _IDLE_SHARE * (waited - idle_since):
                    excess = "timeout"
                idle_since, used_since = waited, used
            if excess and task is self._task:
                self.excess = excess
                return self.kill()
        return None

    def _freeze(self) -> None:
        """Stops the whole family, so that none starts a child between being listed and killed."""
        import psutil

        frozen: set[Any] = set()
        with suppress(psutil.Error):
            root = psutil.Process(self.popen.pid)
            running = {root}
            while running:
                for process in running:
                    with suppress(psutil.Error):
                        process.suspend()
                frozen |= running
                running = set(root.children(recursive=True)) - frozen
                self._descendants |= running

    def _measure(self) -> tuple[float, int]:
        """The processor seconds and the resident bytes of the process and its descendants."""
        import psutil

        seconds, memory = 0.0, 0
        with suppress(psutil.Error):
            root = psutil.Process(self.popen.pid)
            descendants = root.children(recursive=True)
            self._descendants.update(descendants)
            for process in (root, *descendants):
                with suppress(psutil.Error):
                    seconds += sum(process.cpu_times()[:4])
                    memory += process.memory_info().rss
        return seconds, memory


_living: set[Child] = set()


@atexit.register
def _kill_the_living() -> None:
    for child in list(_living):
        child.kill()


def _environment(extra: Mapping[str, str]) -> dict[str, str]:
    # Colour codes would hide the answer: some runtimes paint the numbers that they print.
    return {**os.environ, "NO_COLOR": "1", "FORCE_COLOR": "0", **extra}


def _family(pid: int) -> _Family | None:
    if sys.platform == "win32":
        job = JobObject(pid)
        if job.is_assigned:
            return job
        job.close()
    elif HAS_PROCESS_GROUPS:
        return ProcessGroup(pid)
    return None


def _size(file: IO[bytes]) -> int:
    try:
        return os.fstat(file.fileno()).st_size
    except (OSError, ValueError):
        # The run ended, and closed its files, while the guard was looking.
        return 0
