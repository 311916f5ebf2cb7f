"""Saves what is on the board as a picture or an animation."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from threading import Event

from snake_debug.messages import tr
from snake_debug.ui.debugger import captions
from snake_debug.ui.debugger.shared import Feature, SharedState
from snake_debug.ui.kit.files import free_name

_LEAD_UP = 20

_Kind = tuple[str, range]
"""A file's extension, and the seconds of an animation."""


class Sharing(Feature):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._job = shared.job()

    @property
    def is_running(self) -> bool:
        return self._job.running

    def choose(self) -> None:
        from snake_debug.pictures import final_second
        from snake_debug.ui.kit.dialogs.menu import Choice, Menu

        view = self.view
        now = view.second
        last = max(now, final_second(view.recording, view.rival.replay if view.rival else None))
        periods = [range(last + 1), range(max(now - _LEAD_UP, 0), now + 1), range(now, last + 1)]
        choices: list[Choice[_Kind]] = [
            Choice(tr("sharing.png", second=now), (".png", periods[0])),
            Choice(tr("sharing.svg", second=now), (".svg", periods[0])),
        ]
        choices += [
            Choice(tr("sharing.gif", first=period[0], last=period[-1]), (".gif", period))
            for period in dict.fromkeys(periods)
            if len(period) > 1
        ]
        Menu(tr("sharing.choose"), choices).open(self._ask_path)

    def cancel(self) -> None:
        self._job.cancel()
        self.shared.say(tr("sharing.cancelled"))

    def _ask_path(self, kind: _Kind) -> None:
        from snake_debug.pictures import picture_format
        from snake_debug.ui.kit.dialogs.saving import ask_path

        export = partial(self._export, kind[1])
        ask_path(tr("sharing.save_as"), free_name(Path(), "snake", kind[0]), export, picture_format)

    def _export(self, period: range, path: Path, replace: bool) -> None:
        from snake_debug.pictures import export, frames, picture_format

        shared, view = self.shared, self.view
        rival, dark = view.rival, shared.host.app.current_theme.dark
        is_animated = picture_format(path) == "gif"
        seconds = frames(period[0], period[-1]) if is_animated else [view.second]
        labels = [tr("view.judge"), rival.label()] if rival else [shared.document.case.name]
        speed = shared.document.speed
        sentence = " ".join(text for text, _ in captions.sentence(view, shows_code=False))

        def progressed(done: int) -> None:
            shared.say(tr("sharing.progress", done=done, total=len(seconds)), "quiet")

        def work(cancel: Event) -> None:
            relay = self._job.relay(cancel, progressed)
            export(
                path,
                view.recording,
                seconds=seconds,
                other=rival.replay if rival else None,
                labels=labels,
                sentence=sentence,
                origin=view.numbering.origin,
                speed=speed,
                dark=dark,
                replace=replace,
                on_progress=lambda done, _: None if done % 20 else relay(done),
                cancel=cancel,
            )

        self._job.start(work, lambda _: shared.say(tr("editing.saved", path=path), "good"))
        progressed(0)
