"""Saves what is on the board as a picture or an animation."""

from __future__ import annotations

from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import tr
from snake_debug.ui import captions
from snake_debug.ui.features.saving import ask_path, free_name

if TYPE_CHECKING:
    from snake_debug.ui.debugger import Debugger

_LEAD_UP = 20

_Kind = tuple[str, range]
"""A file's extension, and the seconds of an animation."""


class Sharing:
    def __init__(self, screen: Debugger) -> None:
        self._screen = screen
        self._job = screen.job()

    @property
    def running(self) -> bool:
        return self._job.running

    def choose(self) -> None:
        from snake_debug.ui.dialogs.menu import Choice, Menu

        view = self._screen.view
        now = view.second
        last = view.last_second
        if view.rival and view.rival.replay[view.rival.replay.last_second].end == "endless":
            last = max(now, min(last, view.recording.last_second + 1))
        spans = [range(last + 1), range(max(now - _LEAD_UP, 0), now + 1), range(now, last + 1)]
        choices: list[Choice[_Kind]] = [
            Choice(tr(f"sharing.{kind}", second=now), (f".{kind}", spans[0]))
            for kind in ("png", "svg")
        ]
        choices += [
            Choice(tr("sharing.gif", first=span[0], last=span[-1]), (".gif", span))
            for span in dict.fromkeys(spans)
            if len(span) > 1
        ]
        self._screen.app.push_screen(Menu(tr("sharing.choose"), choices), self._ask_path)

    def cancel(self) -> None:
        self._job.cancel()
        self._screen.say(tr("sharing.cancelled"))

    def _ask_path(self, kind: _Kind | None) -> None:
        from snake_debug.pictures import picture_format

        if kind:
            suggestion = free_name(Path(), "snake", kind[0])
            ask_path(
                self._screen.app,
                tr("sharing.save_as"),
                suggestion,
                lambda path, replace: self._export(path, kind[1], replace),
                picture_format,
            )

    def _export(self, path: Path, span: range, replace: bool) -> None:
        from snake_debug.pictures import export, frame_step, picture_format

        screen, view = self._screen, self._screen.view
        rival, dark = view.rival, screen.app.current_theme.dark
        frames = [*span[: -1 : frame_step(span[0], span[-1])], span[-1]]
        seconds = frames if picture_format(path) == "gif" else [view.second]
        labels = [tr("view.judge"), rival.label] if rival else [screen.cases.current.case.name]
        sentence = " ".join(text for text, _ in captions.sentence(view, shows_code=False))

        def progressed(done: int) -> None:
            screen.say(tr("sharing.progress", done=done, total=len(seconds)), "quiet")

        def work(cancel: Event) -> None:
            relay = self._job.relay(cancel, progressed)
            export(
                path,
                view.recording,
                seconds=seconds,
                other=rival.replay if rival else None,
                labels=labels,
                sentence=sentence,
                origin=view.origin,
                dark=dark,
                replace=replace,
                on_progress=lambda done, _: None if done % 20 else relay(done),
                cancel=cancel,
            )

        self._job.start(work, lambda _: screen.say(tr("editing.saved", path=path), "good"))
        screen.say(tr("sharing.progress", done=0, total=len(seconds)), "quiet")
