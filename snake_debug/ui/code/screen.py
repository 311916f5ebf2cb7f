"""The base of the screens that step through a program."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from snake_debug.ui.code.stepping import Stepping
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.screen import KeyedScreen
from snake_debug.ui.kit.session import ScreenSession

if TYPE_CHECKING:
    from snake_debug.ui.code.output import OutputPane
    from snake_debug.ui.code.source import SourcePane
    from snake_debug.ui.code.variables import VariablesPane
    from snake_debug.ui.code.watch_table import WatchClicked

_POLL_SECONDS = 0.4


class CodeScreen(KeyedScreen):
    """A screen of named panes, among them a program's "source", "variables" and "output".

    A subclass says where panes go (`pane_regions`), makes its own (`make_pane`), rereads its
    files (`reload`) and takes a `paste`. After every change of the session this class places the
    panes and redraws them. It hands clicks in the program's panes to `lines`, and closes the
    session when the screen is removed.

    A pane is made when it first gets a region, so the first paint imports only what it shows.
    """

    DEFAULT_CSS = "CodeScreen { overflow: hidden; } CodeScreen > .placed { position: absolute; }"

    def __init__(self) -> None:
        super().__init__()
        self.on_start: list[Callable[[], object]] = []
        """Called once the app runs, for what needs it: a job or a dialog."""
        self._panes: dict[str, Widget] = {}
        self._regions: Mapping[str, Region] = {}

    def follow(self, session: ScreenSession, lines: Stepping) -> None:
        """Call once in the constructor, after the session's other observers have been added."""
        self._session = session
        self._lines = lines
        session.on_change.append(self._repaint)

    def pane_regions(self) -> Mapping[str, Region]:
        """The region of each pane that is shown. It is asked after every change."""
        raise NotImplementedError

    def reload(self) -> None:
        """Reread the files that have changed. It is polled while no other screen is on top."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Take text that was pasted outside any field."""
        raise NotImplementedError

    def make_pane(self, name: str) -> Widget:
        from snake_debug.ui.code.output import OutputPane
        from snake_debug.ui.code.source import SourcePane
        from snake_debug.ui.code.variables import VariablesPane

        lines = self._lines
        if name == "source":
            return SourcePane(lines.shown)
        if name == "variables":
            return VariablesPane(lines.shown, lines.listed_variables)
        if name == "output":
            return OutputPane(lines.recorded, lines.output)
        raise KeyError(name)

    def compose(self) -> ComposeResult:
        yield from self._place()
        yield self.key_bar

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        for action in self.on_start:
            self.call_later(action)

    def on_unmount(self) -> None:
        self._session.close()

    def on_resize(self) -> None:
        self._place_and_mount()

    def on_output_pane_clicked(self, message: OutputPane.Clicked) -> None:
        self._lines.to_print(message.step)

    def on_source_pane_clicked(self, message: SourcePane.Clicked) -> None:
        self._lines.toggle_break(message.line)

    def on_variables_pane_clicked(self, message: VariablesPane.Clicked) -> None:
        lines, (variable, index) = self._lines, message.spot[2:4]
        if message.spot.opens_grid:
            lines.values.open_grid(variable)
        elif message.is_secondary:
            lines.values.list_writes(variable, index)
        else:
            lines.values.toggle_watch(variable, index)

    def on_watch_clicked(self, message: WatchClicked) -> None:
        self._lines.asking.toggle_watch(message.watch)

    def on_source_pane_title_clicked(self) -> None:
        self._lines.choose_frame()

    def _poll(self) -> None:
        if self.is_active:
            self.reload()

    def _repaint(self) -> None:
        # The command line's options change the session before the app runs.
        if not self.is_attached:
            return
        self._place_and_mount()
        for pane in (*self._panes.values(), self.key_bar):
            if isinstance(pane, Canvas):
                pane.redraw()

    def _place_and_mount(self) -> None:
        if made := self._place():
            self.mount_all(made)

    def _place(self) -> list[Widget]:
        """Hides the panes that have no region. Returns those that it had to make."""
        regions = self.pane_regions()
        if regions == self._regions:
            return []
        self._regions = regions
        made = {name: self.make_pane(name) for name in regions if name not in self._panes}
        self._panes.update(made)
        for name, pane in self._panes.items():
            pane.add_class("placed")
            pane.display = name in regions
            if region := regions.get(name):
                pane.styles.offset = region.offset
                pane.styles.width, pane.styles.height = region.size
            if isinstance(pane, Canvas):
                pane.invalidate()
        return list(made.values())
