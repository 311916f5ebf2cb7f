"""Saves what is on the screen as a report, a picture or an animation."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from snake_debug.messages import UserError, msg, tr
from snake_debug.ui.debugger import captions
from snake_debug.ui.debugger.shared import Feature, SharedState
from snake_debug.ui.kit.files import free_name

if TYPE_CHECKING:
    from snake_debug.investigation.snapshot import Snapshot
    from snake_debug.output.page.content import Content

_SHORT_GAME, _LEAD_UP = 100, 20
_FRAMES_PER_NOTICE = 20


class Sharing(Feature):
    def __init__(self, shared: SharedState, findings: Callable[[], Snapshot | None]) -> None:
        super().__init__(shared)
        self._findings = findings
        self._job = shared.job()

    @property
    def is_running(self) -> bool:
        return self._job.running

    def choose(self) -> None:
        from snake_debug.ui.kit.dialogs.menu import choose_action
        from snake_debug.ui.kit.reports import report_actions

        shared, view = self.shared, self.view
        if not shared.require_readable():
            return
        # In case the user then names a .gif.
        whole = range(self._last_second() + 1)
        pictures: dict[str, Callable[[], object]] = {
            tr("sharing.png", second=view.second): partial(self._ask_path, ".png", whole),
            tr("sharing.svg", second=view.second): partial(self._ask_path, ".svg", whole),
        }
        if len(whole) > 1:
            pictures[tr("sharing.gif")] = self._ask_seconds
        reports = report_actions(self._content(), shared, self._job)
        choose_action(tr("sharing.choose"), reports | pictures if view.code else pictures | reports)

    def copy(self) -> None:
        from snake_debug.ui.kit.reports import copy_report

        copy_report(self._content(), self.shared)

    def cancel(self) -> None:
        self._job.cancel()
        self.shared.say(tr("sharing.cancelled"))

    def _content(self) -> Content:
        """The check's finding, unless the user is looking at a game of their own choosing."""
        from snake_debug.investigation.snapshot import Snapshot
        from snake_debug.output.page.findings import check_content, diff_content
        from snake_debug.output.page.replay import replay_content

        view, snapshot = self.view, self._findings()
        watches = view.watches.for_page()
        if snapshot and snapshot.report and not view.chosen_slips:
            failing = snapshot.report.failing_input
            if view.recording.puzzle == failing or not (view.goes_wrong or (failing and view.code)):
                return check_content(
                    snapshot, watches if view.recording.puzzle == failing else None
                )
        if view.diagnosis and not view.chosen_slips:
            found = snapshot or Snapshot(view.diagnosis.program, reveal=view.level)
            return diff_content(found._replace(diagnosis=view.diagnosis), watches)
        rival = view.rival.replay if view.rival else None
        return replay_content(view.recording, rival, self._labels(), view.second, view.numbering)

    def _labels(self) -> list[str]:
        rival = self.view.rival
        return [tr("view.judge"), rival.label()] if rival else [self.shared.document.title]

    def _last_second(self) -> int:
        from snake_debug.output.pictures import final_second

        view = self.view
        return max(
            view.second, final_second(view.recording, view.rival.replay if view.rival else None)
        )

    def _ask_seconds(self) -> None:
        """It offers a short game whole, and of a long one what leads up to the cursor."""
        from snake_debug.ui.kit.dialogs.prompt import Prompt

        last = self._last_second()

        def parse(text: str) -> range:
            found = re.fullmatch(r"\s*([0-9]{1,9})\s*[-~ ]\s*([0-9]{1,9})\s*", text)
            if not (found and int(found[1]) < int(found[2]) <= last):
                raise UserError(msg("sharing.bad_seconds", last=last))
            return range(int(found[1]), int(found[2]) + 1)

        end = last if last <= _SHORT_GAME else max(self.view.second, _LEAD_UP)
        start = 0 if last <= _SHORT_GAME else end - _LEAD_UP
        Prompt(tr("sharing.ask_seconds"), parse, f"{start}-{end}", select=True).open(
            partial(self._ask_path, ".gif")
        )

    def _ask_path(self, suffix: str, period: range) -> None:
        from snake_debug.output.pictures import picture_format
        from snake_debug.ui.kit.dialogs.saving import ask_path

        export = partial(self._export, period)
        ask_path(tr("sharing.save_as"), free_name(Path(), "snake", suffix), export, picture_format)

    def _export(self, period: range, path: Path, replace: bool) -> None:
        from snake_debug.output.pictures import export, frames, picture_format

        shared, view = self.shared, self.view
        rival = view.rival
        dark = shared.host.app.current_theme.dark
        is_animated = picture_format(path) == "gif"
        seconds = frames(period[0], period[-1]) if is_animated else [view.second]
        labels = self._labels()
        speed = shared.document.speed
        sentence = " ".join(text for text, _ in captions.sentence(view, shows_code=False))

        def progressed(done: int) -> None:
            shared.say(tr("sharing.progress", done=done, total=len(seconds)), "quiet")

        def work(cancel: Event) -> None:
            relay = self._job.relay(cancel, progressed)

            def on_progress(done: int, total: int) -> None:
                if done % _FRAMES_PER_NOTICE == 0:
                    relay(done)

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
                on_progress=on_progress,
                cancel=cancel,
            )

        self._job.start(work, lambda _: shared.say(tr("editing.saved", path=path), "good"))
        progressed(0)
