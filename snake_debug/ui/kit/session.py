"""What the parts of one screen have in common: its notice, its jobs and its observers."""

from __future__ import annotations

from collections.abc import Callable

from textual.screen import Screen

from snake_debug.messages import Message
from snake_debug.ui.kit.jobs import Job
from snake_debug.ui.kit.rows import Span


class ScreenSession:
    """The base of a screen's state.

    Whoever changes the state calls `changed`, which calls `on_change` in order. The screen adds
    its repaint last, so that it draws what the other observers made of the change. All of this
    happens on the app's loop; slow work goes to a `job`. The screen calls `close` when it is
    removed, and no job's callback runs after that.
    """

    def __init__(self, host: Screen[None]) -> None:
        self.host = host
        """Only for what Textual gives any screen: its app, its timers and its focus."""
        self.notice: Span | None = None
        self.on_change: list[Callable[[], object]] = []
        self._jobs: list[Job] = []

    def changed(self) -> None:
        for observer in self.on_change:
            observer()

    def say(self, text: str, role: str = "key") -> None:
        """Show a notice under the panes. The screen's next move clears it."""
        self.notice = (text, role)
        self.changed()

    def unsay(self) -> None:
        """Take the notice away, once what it asked the user to wait for is there."""
        self.notice = None
        self.changed()

    def job(self, failed: Callable[[Message], object] | None = None) -> Job:
        """Background work that ends with the screen. By default a failure becomes a notice."""
        job = Job(self.host, failed or self._say_failure)
        self._jobs.append(job)
        return job

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    def _say_failure(self, problem: Message) -> None:
        self.say(str(problem), "bad")
