"""Runs a Python program, once as a judge would (`once`) or on batch after batch (`serve`).

It needs only the standard library of CPython or PyPy, and no fork, resource or alarm signal.
"""

from __future__ import annotations

import _thread
import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, BinaryIO, NoReturn

PROGRAM = "main.py"
INPUT_FILE = "snake-input.txt"
OUTPUT_FILE = "snake-output.txt"

_real_open = io.open
_RECURSION_LIMIT = sys.getrecursionlimit()
_INSTALLATION = tuple({os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix)})
_INTERRUPTS_BEFORE_EXIT = 20


class Stop(BaseException):
    """Unwinds a program that has passed a limit."""


class Sink(io.RawIOBase):
    def __init__(self, limit: int) -> None:
        self.data = bytearray()
        self.limit = limit
        self.is_over = False

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.is_over or len(self.data) > self.limit:
            raise Stop
        self.data += data
        return len(data)


class Session:
    """One run: the program's files, and what is said about them on its standard error."""

    def __init__(
        self, piped: bytes | None = None, as_file: bool = False, sink: Sink | None = None
    ) -> None:
        self.piped = piped
        self.as_file = as_file
        self.sink = sink
        self.exit_code: int | None = None
        self.remarks: dict[str, None] = {}

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """`open` that serves the input for any file, and keeps the user's files out of reach."""
        writes = any(letter in mode for letter in "wax")
        name = file if isinstance(file, int) else os.fsdecode(file)
        if name in (0, "/dev/stdin", "/dev/fd/0"):
            if self.piped is None:
                return _real_open(0, mode, encoding=None if "b" in mode else "utf-8", closefd=False)
            return _reader(self.piped, mode)
        if name in (1, "/dev/stdout", "/dev/fd/1"):
            return sys.stdout.buffer if "b" in mode else sys.stdout
        harmless = isinstance(name, int) or name in (os.devnull, "/dev/stderr")
        if harmless or (not writes and str(name).startswith((*_INSTALLATION, PROGRAM))):
            return _real_open(file, mode, *args, **options)
        self._remark("writes-file" if writes else "reads-file")
        if not writes and self.piped is not None and self.as_file:
            return _reader(self.piped, mode)
        return _real_open(OUTPUT_FILE if writes else INPUT_FILE, mode, *args, **options)

    def exit_at_once(self, status: int) -> NoReturn:
        """`os._exit`, which on a judge loses what has not been flushed. Here that is kept."""
        if self.exit_code is None:
            self.exit_code = status
            before = self._printed()
            sys.stdout.flush()
            if self._printed() > before:
                self._remark("unflushed-exit")
            if status:
                self._remark("exit-code")
        if self.sink:
            self.sink.is_over = True
            raise Stop
        _exit(status)

    def execute(self, code: CodeType | Exception) -> tuple[int, str]:
        """The exit code and the standard error."""
        main = type(sys)("__main__")
        main.__file__ = PROGRAM
        main.__dict__["__builtins__"] = builtins
        sys.modules["__main__"] = main
        sys.argv = [PROGRAM]
        builtins.open = io.open = self.open
        os._exit = self.exit_at_once
        # The program gets the depth that it would have if it were started directly.
        sys.setrecursionlimit(_RECURSION_LIMIT + _depth(sys._getframe()))
        status, crash = 0, ""
        try:
            if isinstance(code, Exception):
                raise code
            exec(code, main.__dict__)
        except SystemExit as leaving:
            status = leaving.code if isinstance(leaving.code, int) else leaving.code is not None
            crash = leaving.code if isinstance(leaving.code, str) else ""
            if status:
                self._remark("exit-code", _line_of(leaving))
        except Stop:
            pass
        except BaseException as error:
            status, crash = 1, _describe(error)
        if self.exit_code is not None:
            status, crash = self.exit_code, ""
        return int(status), "".join(self.remarks if self.sink else ()) + crash

    def _printed(self) -> int:
        return len(self.sink.data) if self.sink else os.fstat(1).st_size

    def _remark(self, kind: str, line: int | None = None) -> None:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != PROGRAM:
            frame = frame.f_back
        remark = f"snake-debug: {kind} {line or (frame.f_lineno if frame else 0)}\n"
        if not self.sink and remark not in self.remarks:
            # At once, since the program may go on in a thread, or never return.
            os.write(2, remark.encode())
        self.remarks[remark] = None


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
                late, interrupts = run, interrupts + 1 if run is late else 1
                if interrupts > _INTERRUPTS_BEFORE_EXIT:
                    # A bare `except` in the endless loop swallows every interrupt.
                    self._replies.write(b"= timeout 0 0 0\n")
                    self._replies.flush()
                    _exit(0)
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
            if live != saved:
                for name in live.keys() - saved.keys():
                    # Importing a submodule binds it in its package, once and for good.
                    if type(live[name]) is not type(sys):
                        del live[name]
                live.update(saved)

    def _importing(self, name: str, *args: Any, **options: Any) -> Any:
        module = self._import(name, *args, **options)
        if name not in self._touched and sys._getframe(1).f_code.co_filename == PROGRAM:
            self._note(name)
        return module

    def _note(self, name: str) -> None:
        if name in sys.modules and name != "__main__":
            live = vars(sys.modules[name])
            self._touched[name] = live, dict(live)


def serve() -> None:
    requests, replies = _real_open(os.dup(0), "rb"), _real_open(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    watchdog, modules = Watchdog(replies), Modules()
    code = _compile(_read_program())
    for request in requests:
        verb, *numbers = request.split()
        if verb == b"source":
            code = _compile(requests.read(int(numbers[0])))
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
            flooded = len(sink.data) > output_limit
            excess = b"flood" if flooded else b"timeout" if watchdog.expired else b"-"
            said = errors.encode("utf-8", "replace")
            head = b"= %s %d %d %d\n" % (excess, status, len(sink.data), len(said))
            replies.write(head + sink.data + said)
            replies.flush()
            answer = sink.data.strip()
            right = answer == expected or (expected in answer and not answer.isdigit())
            if excess != b"-" or (stop and (status or not right)):
                break
        watchdog.awake.acquire()
        replies.write(b".\n")
        replies.flush()


def once() -> None:
    status, errors = Session().execute(_compile(_read_program()))
    os.write(2, errors.encode("utf-8", "replace"))
    sys.exit(status)


def _run_in_place(code: CodeType | Exception, session: Session, sink: Sink) -> tuple[int, str]:
    stdin = _reader(session.piped or b"", "r")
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


def _reader(data: bytes, mode: str) -> Any:
    source = io.BytesIO(data)
    return source if "b" in mode else io.TextIOWrapper(source, "utf-8")


def _read_program() -> bytes:
    with _real_open(PROGRAM, "rb") as file:
        return file.read()


def _compile(source: bytes) -> CodeType | Exception:
    try:
        # As text, so that a `coding` line from the original file is ignored.
        return compile(source.decode("utf-8"), PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return error


def _describe(error: BaseException) -> str:
    """The last two lines of a traceback."""
    if isinstance(error, SyntaxError) and error.filename == PROGRAM:
        kind = type(error).__name__
        return (
            f'snake-debug: no-compile\nFile "{PROGRAM}", line {error.lineno}\n{kind}: {error.msg}'
        )
    try:
        words = str(error)[:500]
    except Exception:
        words = ""
    return f'File "{PROGRAM}", line {_line_of(error)}\n{type(error).__name__}: {words}'.rstrip(": ")


def _line_of(error: BaseException) -> int | None:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == PROGRAM:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def _depth(frame: FrameType | None) -> int:
    return 1 + _depth(frame.f_back) if frame else 1


_exit = os._exit

if __name__ == "__main__":
    # Held here, because replacing `__main__` would otherwise let this module be collected.
    _this = sys.modules["__main__"]
    sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
    serve() if sys.argv[1] == "serve" else once()
