"""Slow work on a thread, so that keys keep working while it runs."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event, Thread
from typing import TypeVar

from textual.message_pump import MessagePump

from snake_debug.messages import Message, failure_message

T = TypeVar("T")

_threads: dict[Thread, Event] = {}


def any_job_runs() -> bool:
    return bool(_threads)


def stop_all_jobs() -> None:
    """Returns once they have stopped the processes that they started."""
    running = _threads.copy()
    for cancel in running.values():
        cancel.set()
    for thread in running:
        thread.join()


class Job:
    """Runs one piece of work at a time on a thread, and hands its result to the owner's loop.

    Exactly one of `done` and `failed` is called, unless the work is cancelled: after `cancel` or
    the next `start`, no callback of it runs. Cancelling only sets the work's flag, and does not
    wait for its thread. Any exception becomes a message for `failed`.
    """

    def __init__(self, owner: MessagePump, failed: Callable[[Message], object]) -> None:
        self._owner = owner
        self._failed = failed
        self._cancel: Event | None = None

    @property
    def running(self) -> bool:
        return self._cancel is not None

    def start(self, work: Callable[[Event], T], done: Callable[[T], object]) -> None:
        """Cancel the earlier work. `work` gets the flag that tells it to give up."""
        self.cancel()
        self._cancel = cancel = Event()

        def finish(then: Callable[[], object]) -> None:
            if not cancel.is_set():
                self._cancel = None
                then()

        def run() -> None:
            try:
                result = work(cancel)
            except Exception as error:
                if cancel.is_set():
                    return
                # Even a fault of our own must not take the app, and unsaved edits, down with it.
                problem = failure_message(error)
                self._owner.call_later(finish, lambda: self._failed(problem))
            else:
                self._owner.call_later(finish, lambda: done(result))
            finally:
                del _threads[thread]

        # Not a daemon: at exit it must have time to stop the processes that it started.
        thread = Thread(target=run)
        _threads[thread] = cancel
        thread.start()

    def relay(self, cancel: Event, show: Callable[[T], object]) -> Callable[[T], None]:
        """A progress callback for the work's thread. Reports that the loop has not reached yet
        give way to newer ones."""
        waiting: list[T] = []

        def deliver() -> None:
            # The work's thread may append meanwhile, so only what was counted is taken.
            count = len(waiting)
            if count and not cancel.is_set():
                latest = waiting[count - 1]
                del waiting[:count]
                show(latest)

        def report(progress: T) -> None:
            waiting.append(progress)
            self._owner.call_later(deliver)

        return report

    def cancel(self) -> None:
        if self._cancel:
            self._cancel.set()
        self._cancel = None
