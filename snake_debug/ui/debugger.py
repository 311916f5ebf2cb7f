"""The main screen. It holds the View, places the panes and hands each action to a feature."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult
from textual.events import Key as KeyPress
from textual.geometry import Region
from textual.widget import Widget

from snake_debug.game.phases import Cursor
from snake_debug.messages import Message
from snake_debug.ui import captions
from snake_debug.ui.canvas import Canvas
from snake_debug.ui.document import Document
from snake_debug.ui.features.cases import Cases
from snake_debug.ui.features.cell_picking import CellPicking
from snake_debug.ui.features.checking import Checking
from snake_debug.ui.features.comparing import Comparing
from snake_debug.ui.features.editing import Editing
from snake_debug.ui.features.finding import Finding
from snake_debug.ui.features.following import Following
from snake_debug.ui.features.line_stepping import LineStepping
from snake_debug.ui.features.reporting import Reporting
from snake_debug.ui.features.saving import Saving
from snake_debug.ui.features.sharing import Sharing
from snake_debug.ui.features.stepping import Stepping
from snake_debug.ui.features.taking_over import TakingOver
from snake_debug.ui.jobs import Job
from snake_debug.ui.keymap import DEBUGGER_KEYS
from snake_debug.ui.keys import KeyedScreen
from snake_debug.ui.layout import Needs, arrange
from snake_debug.ui.panes.board import Board, Scene
from snake_debug.ui.panes.inspector import Inspector
from snake_debug.ui.panes.key_bar import KeyBar
from snake_debug.ui.panes.scrubber import Scrubber
from snake_debug.ui.panes.text_pane import TextPane
from snake_debug.ui.panes.timeline import Timeline, slim_timeline_width, timeline_width
from snake_debug.ui.panes.view_pane import Seek, Wheel
from snake_debug.ui.rows import Row, Run, wrap
from snake_debug.ui.view import Rival, View
from snake_debug.ui.watch import POLL_SECONDS

if TYPE_CHECKING:
    from textual.widgets import TextArea

    from snake_debug.ui.panes.editor import Editor
    from snake_debug.ui.panes.source import Source
    from snake_debug.ui.panes.variables import Variables


class Debugger(KeyedScreen[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = "Debugger { overflow: hidden; } Debugger > .placed { position: absolute; }"

    view: View
    cases: Cases
    stepping: Stepping
    editing: Editing
    saving: Saving
    finding: Finding
    picking: CellPicking
    comparing: Comparing
    checking: Checking
    following: Following
    lines: LineStepping
    taking_over: TakingOver
    sharing: Sharing
    reporting: Reporting

    def __init__(self, documents: Sequence[Document], index: int = 0) -> None:
        super().__init__(DEBUGGER_KEYS)
        self.on_start: list[Callable[[], object]] = []
        """What the command line asked for that needs a running app."""
        self._jobs: list[Job] = []
        self.cases = Cases(self, documents, index)
        self.view = View(self.cases.current.recording)
        self.stepping = Stepping(self)
        self.editing = Editing(self)
        self.saving = Saving(self)
        self.finding = Finding(self)
        self.picking = CellPicking(self)
        self.comparing = Comparing(self)
        self.checking = Checking(self)
        self.following = Following(self)
        self.lines = LineStepping(self)
        self.taking_over = TakingOver(self)
        self.sharing = Sharing(self)
        self.reporting = Reporting(self)
        self._notice: Run | None = None
        self._regions: dict[str, Region] = {}
        self._key_bar = KeyBar()
        self._panes: dict[str, Widget] = {
            "title": TextPane(self._title, "bar"),
            "banner": TextPane(lambda width, _: self._banner(width)),
            "timeline": Timeline(lambda: self.view),
            "board": Board(self._scene),
            "inspector": Inspector(lambda: self.view),
            "sentence": TextPane(self._sentence, "bar"),
            "scrubber": Scrubber(lambda: self.view),
        }

    def compose(self) -> ComposeResult:
        self._place()
        yield from self._panes.values()
        yield self._key_bar

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        for action in self.on_start:
            self.call_later(action)

    def on_unmount(self) -> None:
        for job in self._jobs:
            job.cancel()

    @property
    def shows_code(self) -> bool:
        wanted = self.following.wants_code and not (self.editing.is_open or self.comparing.chosen)
        return wanted and self.view.code is not None

    def job(self, failed: Callable[[Message], object] | None = None) -> Job:
        """Background work that ends with the screen. By default a failure becomes a notice."""
        self._jobs.append(Job(self, failed or (lambda problem: self.say(str(problem), "bad"))))
        return self._jobs[-1]

    def update(self, **changes: Any) -> None:
        """Change fields of the View, and show that along with any other change of state."""
        self.view = replace(self.view, **changes) if changes else self.view
        self._notice = None
        self.repaint()

    def seek(self, second: int) -> None:
        self.move(Cursor(max(0, min(second, self.view.last_second))))

    def move(self, cursor: Cursor) -> None:
        """The lit line follows, unless the program's lines could not be tied to seconds."""
        code = self.view.code
        if code and code.diagnosis.aligned:
            code = code._replace(picked=None)
        self.update(cursor=cursor, code=code)

    def show_rival(self, rival: Rival | None) -> None:
        self.view = replace(self.view, rival=rival)
        self.seek(self.view.second)

    def load(self, second: int) -> None:
        """Show the current case afresh, after a switch or an edit."""
        self.stepping.pause()
        recording = self.cases.current.recording
        self.view = replace(
            self.view,
            recording=recording,
            cursor=Cursor(0),
            rival=None,
            hits=self.finding.hits_in(recording),
            code=None,
            chosen=chosen
            if (chosen := self.view.chosen) and max(chosen) <= recording.size
            else None,
        )
        self.editing.sync()
        self.following.stop()
        self.checking.follow(jump=second == 0 and not self.editing.is_open)
        self.comparing.refresh()
        self.seek(second)

    def say(self, text: str, role: str = "key") -> None:
        """Put a notice in the sentence's place until the next action."""
        self._notice = (text, role)
        self.repaint()

    def add_pane(self, name: str, pane: Widget) -> None:
        self._panes[name] = pane
        pane.display = False
        self._regions = {}
        self.mount(pane)

    def redraw(self) -> None:
        self.update()
        super().redraw()

    def request_quit(self) -> None:
        self.saving.quit()

    def on_resize(self) -> None:
        self._place()

    def on_screen_suspend(self) -> None:
        self.stepping.pause()

    def on_descendant_focus(self) -> None:
        self._key_bar.redraw()

    def on_key(self, event: KeyPress) -> None:
        if event.key.isascii() and event.key.isdigit() and not self.editing.typing:
            event.stop()
            self.stepping.ask_second(event.key)

    def on_seek(self, message: Seek) -> None:
        self.stepping.go(message.second)

    def on_wheel(self, message: Wheel) -> None:
        self.stepping.by_seconds(message.step)

    def on_board_clicked(self, message: Board.Clicked) -> None:
        if message.secondary or self.editing.is_open:
            self.editing.toggle_apple(message.cell)
        else:
            self.picking.choose(message.cell)

    def on_source_clicked(self, message: Source.Clicked) -> None:
        self.lines.toggle_break(message.line)

    def on_variables_clicked(self, message: Variables.Clicked) -> None:
        self.lines.to_change(message.variable, message.index)

    def on_text_area_changed(self, message: TextArea.Changed) -> None:
        self.editing.typed(message.text_area.text)

    def on_editor_travel(self, message: Editor.Travel) -> None:
        self.editing.travel(message.step)

    def _poll(self) -> None:
        if self.is_active:
            self.cases.reload()
            self.checking.reload()

    def repaint(self) -> None:
        if not self.is_attached:
            return
        self._place()
        for pane in (*self._panes.values(), self._key_bar):
            if isinstance(pane, Canvas):
                pane.redraw()

    def _place(self) -> None:
        view, (width, height) = self.view, self.app.size
        needs = Needs(
            banner_rows=len(self._banner(width)),
            timeline_width=timeline_width(view),
            slim_timeline_width=slim_timeline_width(view),
            board_size=view.recording.size,
            lanes=2 if view.rival else 1,
            editor=self.editing.is_open,
            history=view.chosen is not None,
            code=self.shows_code,
        )
        regions = arrange(width, height, needs)
        if regions == self._regions:
            return
        self._regions = regions
        for name, pane in self._panes.items():
            pane.add_class("placed")
            pane.display = name in regions
            if region := regions.get(name):
                pane.styles.offset = region.offset
                pane.styles.width, pane.styles.height = region.size
            if isinstance(pane, Canvas):
                pane.invalidate()

    def _title(self, width: int, height: int) -> list[Row]:
        cases = self.cases
        return [
            captions.title(self.view, cases.current, cases.position, self.stepping.status, width)
        ]

    def _banner(self, width: int) -> list[Row]:
        lines = [
            *([self.comparing.banner] if self.comparing.chosen else self.checking.banner(width)),
            captions.warning(self.cases.warnings),
            self.finding.banner,
        ]
        return captions.banner(lines, width)

    def _sentence(self, width: int, height: int) -> list[Row]:
        runs = [self._notice] if self._notice else self.editing.problem
        return wrap(runs or captions.sentence(self.view, self.shows_code), width, height)

    def _scene(self) -> Scene:
        view = self.view
        return Scene(
            view.recording.size,
            view.state,
            view.rival_state,
            marks_differences=view.cursor.phase is None,
            aim=view.aim,
            chosen=view.chosen,
            origin=view.origin,
            raw=view.raw,
            zoomed_out=view.zoomed_out,
        )
