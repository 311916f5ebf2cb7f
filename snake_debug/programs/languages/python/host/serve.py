"""The worker: runs the program on batch after batch, with no fork, resource or alarm signal."""

from __future__ import annotations

import _thread
import builtins
import io
import os
import sys
import time

from .session import (
    PROGRAM,
    Session,
    Sink,
    Stop,
    compiled,
    read_program,
    real_exit,
    real_open,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, BinaryIO

_INTERRUPTS_BEFORE_EXIT = 20
# As in a process of its own, where only Windows turns "\r\n" on standard input into "\n".
_STDIN_NEWLINE = None if sys.platform == "win32" else "\n"


class Watchdog:
    """A thread that interrupts the program when its processor time is up."""

    def __init__(self, replies: BinaryIO) -> None:
        import signal

        self.run: tuple[float, float] | None = None
        """When the current run is due, by the processor and by the clock."""
        self.expired = False
        self.pause = 0.01
        self.awake = _thread.allocate_lock()
        self.awake.acquire()
        self._replies = replies
        # This is only a callback for `interrupt_main`, which also works on Windows.
        signal.signal(signal.SIGINT, self._interrupted)
        sys.setswitchinterval(0.001)
        _thread.start_new_thread(self._watch, (time.sleep, time.process_time, time.perf_counter))

    def _interrupted(self, _: int, frame: FrameType | None) -> None:
        while self.expired and frame:
            if frame.f_code.co_filename == PROGRAM:
                raise Stop
            frame = frame.f_back

    def _watch(self, sleep: Any, processor: Any, clock: Any) -> None:
        late, interrupts = None, 0
        while True:
            with self.awake:
                pass
            sleep(self.pause)
            run = self.run
            if run and processor() > run[0] and clock() > run[1] and run is self.run:
                interrupts = interrupts + 1 if run is late else 1
                late = run
                if interrupts > _INTERRUPTS_BEFORE_EXIT:
                    # A bare `except` in the endless loop swallows every interrupt.
                    self._replies.write(b"= timeout 0 0 0\n")
                    self._replies.flush()
                    real_exit(0)
                self.expired = True
                _thread.interrupt_main()


class Modules:
    """Undoes what a run assigns in the modules that it imports, so that nothing leaks."""

    def __init__(self) -> None:
        self._import = builtins.__import__
        self._touched: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        builtins.__import__ = self._importing
        self._note("builtins")
        self._note("sys")

    def restore(self) -> None:
        for live, saved in self._touched.values():
            # Copying is far cheaper than finding what differs, and only a new name adds length.
            live.update(saved)
            if len(live) > len(saved):
                for name in live.keys() - saved.keys():
                    # Importing a submodule binds it in its package, once and for good.
                    if type(live[name]) is not type(sys):
                        del live[name]

    def _importing(self, name: str, *args: Any, **options: Any) -> Any:
        module = self._import(name, *args, **options)
        if name not in self._touched and sys._getframe(1).f_code.co_filename == PROGRAM:
            self._note(name)
        return module

    def _note(self, name: str) -> None:
        if name in sys.modules and name != "__main__":
            live = vars(sys.modules[name])
            self._touched[name] = live, dict(live)


def main() -> None:
    requests, replies = real_open(os.dup(0), "rb"), real_open(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    watchdog, modules = Watchdog(replies), Modules()
    code = compiled(read_program())
    for request in requests:
        verb, *numbers = request.split()
        if verb == b"source":
            code = compiled(requests.read(int(numbers[0])))
            continue
        count, stop, as_file, output_limit = map(int, numbers)
        batch = []
        for _ in range(count):
            length, expected, milliseconds = requests.readline().split()
            batch.append((requests.read(int(length)), expected, int(milliseconds) / 1000))
        watchdog.pause = min(0.02, *(max(seconds / 2, 0.001) for _, _, seconds in batch))
        watchdog.awake.release()
        for data, expected, seconds in batch:
            sink = Sink(output_limit)
            session = Session(data, bool(as_file), sink)
            watchdog.expired = False
            watchdog.run = (time.process_time() + seconds, time.perf_counter() + seconds)
            status, errors = _run_in_place(code, session, sink)
            watchdog.run = None
            modules.restore()
            excess = b"-"
            if len(sink.data) > output_limit:
                excess = b"flood"
            elif watchdog.expired:
                excess = b"timeout"
            said = errors.encode("utf-8", "replace")
            head = b"= %s %d %d %d\n" % (excess, status, len(sink.data), len(said))
            replies.write(head + sink.data + said)
            replies.flush()
            answer = sink.data.strip()
            may_be_right = answer == expected or (expected in answer and not answer.isdigit())
            if excess != b"-" or (stop and (status or not may_be_right)):
                break
        watchdog.awake.acquire()
        replies.write(b".\n")
        replies.flush()


def _run_in_place(code: CodeType | Exception, session: Session, sink: Sink) -> tuple[int, str]:
    stdin = io.TextIOWrapper(io.BytesIO(session.piped or b""), "utf-8", newline=_STDIN_NEWLINE)
    stdout = io.TextIOWrapper(io.BufferedWriter(sink), "utf-8", newline="\n")
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    sys.stderr = io.StringIO()
    result = session.execute(code)
    for stream in (sys.stdout, stdout):
        try:  # noqa: SIM105
            stream.flush()
        except (Stop, Exception):
            pass
    return result
