"""The main screen, and the one place that wires the shared state, the features and the panes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.events import Key as KeyPress
from textual.geometry import Region
from textual.widget import Widget

from snake_debug.ui.debugger import captions, moves
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.features.applying import Applying
from snake_debug.ui.debugger.features.breakpoint import Breakpoint
from snake_debug.ui.debugger.features.cases import Cases
from snake_debug.ui.debugger.features.comparing import Comparing
from snake_debug.ui.debugger.features.editing import Editing
from snake_debug.ui.debugger.features.investigating import Investigating
from snake_debug.ui.debugger.features.line_stepping import LineStepping
from snake_debug.ui.debugger.features.output import Output
from snake_debug.ui.debugger.features.playback import Playback
from snake_debug.ui.debugger.features.programs import Programs
from snake_debug.ui.debugger.features.saving import Saving
from snake_debug.ui.debugger.features.sharing import Sharing
from snake_debug.ui.debugger.features.taking_over import TakingOver
from snake_debug.ui.debugger.keymap import Features, debugger_keys
from snake_debug.ui.debugger.layout import Needs, arrange, is_low
from snake_debug.ui.debugger.panes.history import HistoryPane
from snake_debug.ui.debugger.panes.inspector import Inspector
from snake_debug.ui.debugger.panes.scrubber import Scrubber
from snake_debug.ui.debugger.panes.snake_list import EntryChosen, SnakeList
from snake_debug.ui.debugger.panes.timeline import Timeline, slim_timeline_width, timeline_width
from snake_debug.ui.debugger.panes.view_pane import Seek, Wheel
from snake_debug.ui.debugger.shared import SharedState
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.board import BoardPane, Scene
from snake_debug.ui.kit.canvas import Canvas, TextPane, place
from snake_debug.ui.kit.files import POLL_SECONDS
from snake_debug.ui.kit.legend import legend
from snake_debug.ui.kit.rescue import Unsaved
from snake_debug.ui.kit.rows import Row, wrap
from snake_debug.ui.kit.screen import KeyedScreen

if TYPE_CHECKING:
    from textual.widgets import TextArea

    from snake_debug.ui.code.output import OutputPane
    from snake_debug.ui.code.source import SourcePane
    from snake_debug.ui.code.variables import VariablesPane
    from snake_debug.ui.code.view import CodeView
    from snake_debug.ui.debugger.panes.editor import Editor

_WITHOUT_A_GAME = ("title", "banner", "editor", "sentence")


class Debugger(KeyedScreen):
    DEFAULT_CSS = "Debugger { overflow: hidden; } Debugger > .placed { position: absolute; }"

    def __init__(
        self, documents: Sequence[Document], index: int = 0, is_from_table: bool = False
    ) -> None:
        super().__init__()
        self.on_start: list[Callable[[], object]] = []
        """What the command line asked for that needs a running app."""
        self.shared = shared = SharedState(documents, index, self)
        editing, output, investigating = Editing(shared), Output(shared), Investigating(shared)
        programs = Programs(shared, investigating.begin)
        self.features = Features(
            Applying(shared),
            Breakpoint(shared),
            Cases(shared, editing.open, investigating.current, programs.open, programs.offer),
            Comparing(shared),
            editing,
            investigating,
            LineStepping(shared),
            output,
            Playback(shared),
            programs,
            Saving(shared),
            Sharing(shared, investigating.findings),
            TakingOver(shared),
        )
        investigating.on_accepted = self.features.applying.apply
        investigating.on_untraced = output.fetch
        self.bind_keys(debugger_keys(shared, self.features, is_from_table))
        # Last, so that it draws what the features made of a change.
        shared.on_change.append(self._repaint)
        self._regions: dict[str, Region] = {}
        self._panes: dict[str, Widget] = {
            "title": TextPane(self._title, "bar"),
            "banner": TextPane(lambda width, _: self._banner(width)),
            "timeline": Timeline(self._view),
            "board": BoardPane(self._scene),
            "inspector": Inspector(self._view),
            "legend": TextPane(self._legend, "base"),
            "sentence": TextPane(self._sentence, "bar"),
            "scrubber": Scrubber(self._view),
        }

    def compose(self) -> ComposeResult:
        self._place()
        yield from self._panes.values()
        yield self.key_bar

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        for action in self.on_start:
            self.call_later(action)

    def on_unmount(self) -> None:
        for job in self.shared.jobs:
            job.cancel()

    def restyle(self) -> None:
        self.shared.show(self.shared.view)
        super().restyle()

    def request_quit(self) -> None:
        self.features.saving.quit()

    def unsaved_work(self) -> list[Unsaved]:
        edited = [document for document in self.shared.documents if document.unsaved]
        return [Unsaved(document.case.name, document.text) for document in edited]

    def on_resize(self) -> None:
        self._place()

    def on_screen_suspend(self) -> None:
        self.features.playback.pause()

    def on_descendant_focus(self) -> None:
        self.key_bar.redraw()

    def on_key(self, event: KeyPress) -> None:
        if event.key.isascii() and event.key.isdigit() and not self.features.editing.is_typing:
            event.stop()
            self.features.playback.ask_second(event.key)

    def on_seek(self, message: Seek) -> None:
        self.shared.go(message.second)

    def on_wheel(self, message: Wheel) -> None:
        self.features.breakpoint.to_next_row(message.step)

    def on_board_pane_clicked(self, message: BoardPane.Clicked) -> None:
        if message.secondary or self.shared.view.editing:
            self.features.editing.toggle_apple(message.cell)
        else:
            self.shared.show(moves.to_cell(self.shared.view, message.cell))

    def on_entry_chosen(self, message: EntryChosen) -> None:
        self.shared.show(moves.to_entry(self.shared.view, message.entry))

    def on_output_pane_clicked(self, message: OutputPane.Clicked) -> None:
        self.shared.show(moves.to_step(moves.with_code(self.shared.view, True), message.step))

    def on_source_pane_clicked(self, message: SourcePane.Clicked) -> None:
        self.features.lines.toggle_break(message.line)

    def on_variables_pane_clicked(self, message: VariablesPane.Clicked) -> None:
        self.features.lines.to_change(message.variable, message.index)

    def on_text_area_changed(self, message: TextArea.Changed) -> None:
        self.features.editing.typed(message.text_area.text)

    def on_editor_travel(self, message: Editor.Travel) -> None:
        self.features.editing.travel(message.step)

    def _poll(self) -> None:
        if self.is_active:
            self.features.cases.reload()
            self.features.investigating.reload()

    def _repaint(self) -> None:
        if not self.is_attached:
            return
        self._place()
        for pane in (*self._panes.values(), self.key_bar):
            if isinstance(pane, Canvas):
                pane.redraw()

    def _place(self) -> None:
        view, (width, height) = self.shared.view, self.app.size
        needs = Needs(
            banner_rows=len(self._banner(width)),
            timeline_width=timeline_width(view),
            slim_timeline_width=slim_timeline_width(view),
            board_size=view.recording.size,
            games=2 if view.rival else 1,
            editor=view.editing,
            side="history" if view.chosen else None if view.entry is None else "snake",
            code=view.shows_code,
            output=view.shows_output,
        )
        regions = arrange(width, height, needs)
        if self.shared.document.broken:
            # It has no game to show.
            regions = {name: at for name, at in regions.items() if name in _WITHOUT_A_GAME}
        if regions == self._regions:
            return
        self._regions = regions
        for name in regions:
            if name not in self._panes:
                self._panes[name] = self._late_pane(name)
                self.mount(self._panes[name])
        place(self._panes, regions)

    def _late_pane(self, name: str) -> Widget:
        """Made when first shown, so that the first paint does not wait for it."""
        if name == "editor":
            return self.features.editing.editor
        if name == "history":
            return HistoryPane(self._view)
        if name == "snake":
            return SnakeList(self._view)
        from snake_debug.ui.code.output import OutputPane
        from snake_debug.ui.code.source import SourcePane
        from snake_debug.ui.code.variables import VariablesPane

        def code() -> CodeView | None:
            return self.shared.view.code_view

        if name == "output":
            return OutputPane(code, lambda: self.shared.view.untraced_output)
        if name == "source":
            return SourcePane(code)
        return VariablesPane(code, lambda: self.features.lines.variables)

    def _view(self) -> View:
        return self.shared.view

    def _title(self, width: int, height: int) -> list[Row]:
        others, status = self.features.cases.others, self.features.playback.status
        return [captions.title(self.shared.view, self.shared.document, others, status, width)]

    def _banner(self, width: int) -> list[Row]:
        view, features = self.shared.view, self.features
        verdict = [] if view.chosen_slips else features.investigating.banner(width)
        low = is_low(self.app.size.height)
        return captions.banner(view, verdict, features.cases.warnings, width, low)

    def _legend(self, width: int, height: int) -> list[Row]:
        scene, board = self._scene(), self._regions.get("board", Region())
        others = captions.other_marks(self.shared.view)
        return [legend(scene, scene.placement(*board.size).scale, others, width)]

    def _sentence(self, width: int, height: int) -> list[Row]:
        shared = self.shared
        spans = [shared.notice] if shared.notice else captions.input_problem(shared.document)
        return wrap(spans or captions.sentence(shared.view, shared.view.shows_code), width, height)

    def _scene(self) -> Scene:
        view = self.shared.view
        return Scene(
            view.recording.size,
            view.state,
            view.rival_state,
            marks_differences=view.cursor.phase is None,
            aim=view.aim,
            chosen=view.lit_cells,
            origin=view.numbering.origin,
            raw=view.raw,
            zoomed_out=view.zoomed_out,
        )
