"""The main screen, and the one place that wires the shared state, the features and the panes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.events import Key as KeyPress
from textual.geometry import Region
from textual.widget import Widget

from snake_debug.ui.code.screen import CodeScreen
from snake_debug.ui.debugger import captions, moves
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.features.applying import Applying
from snake_debug.ui.debugger.features.asking import SnakeAsking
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
from snake_debug.ui.debugger.layout import Needs, Regions, arrange, is_low
from snake_debug.ui.debugger.panes.history import HistoryPane
from snake_debug.ui.debugger.panes.inspector import Inspector
from snake_debug.ui.debugger.panes.scrubber import Scrubber
from snake_debug.ui.debugger.panes.snake_list import EntryChosen, SnakeList
from snake_debug.ui.debugger.panes.timeline import (
    Timeline,
    slim_timeline_width,
    timeline_width,
    watches_width,
)
from snake_debug.ui.debugger.panes.view_pane import Seek, Wheel
from snake_debug.ui.debugger.shared import SharedState
from snake_debug.ui.debugger.view import View
from snake_debug.ui.kit.board import BoardPane, Scene
from snake_debug.ui.kit.canvas import TextPane
from snake_debug.ui.kit.legend import legend
from snake_debug.ui.kit.rescue import Unsaved
from snake_debug.ui.kit.rows import Row, wrap

if TYPE_CHECKING:
    from textual.widgets import TextArea

    from snake_debug.ui.debugger.panes.editor import Editor

_WITHOUT_A_GAME = ("title", "banner", "editor", "sentence")


class Debugger(CodeScreen):
    """Snake's screen: the judge's game on the open cases, and a slip's or a program's beside it.

    It opens on `documents[index]`. A caller may move `shared` at once, and adds to `on_start`
    whatever opens a dialog or starts a job. With `is_from_table`, Escape dismisses the screen.
    Where one feature needs another, it gets a callback here.
    """

    def __init__(
        self, documents: Sequence[Document], index: int = 0, is_from_table: bool = False
    ) -> None:
        super().__init__()
        self.shared = shared = SharedState(documents, index, self)
        editing = Editing(shared)
        output = Output(shared)
        investigating = Investigating(shared)
        programs = Programs(shared, investigating.begin)
        asking = SnakeAsking(shared, investigating.current)
        lines = LineStepping(shared, asking)
        self.features = Features(
            Applying(shared),
            asking,
            Cases(shared, editing.open, investigating.current, programs.open, programs.offer),
            Comparing(shared, investigating.language),
            editing,
            investigating,
            lines,
            Playback(shared, lines.next_break),
            programs,
            Saving(shared),
            Sharing(shared, investigating.findings),
            TakingOver(shared),
        )
        investigating.on_accepted = self.features.applying.apply
        investigating.on_untraced = output.fetch
        self.bind_keys(debugger_keys(shared, self.features, is_from_table))
        self.follow(shared, self.features.lines)

    def restyle(self) -> None:
        self.shared.show(self.shared.view)
        super().restyle()

    def request_quit(self) -> None:
        self.features.saving.quit()

    def unsaved_work(self) -> list[Unsaved]:
        edited = [document for document in self.shared.documents if document.unsaved]
        return [Unsaved(document.case.name, document.text) for document in edited]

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
        self.features.asking.to_next_row(message.step)

    def on_board_pane_clicked(self, message: BoardPane.Clicked) -> None:
        if message.secondary or self.shared.view.editing:
            self.features.editing.toggle_apple(message.cell)
        else:
            self.shared.show(moves.to_cell(self.shared.view, message.cell))

    def on_entry_chosen(self, message: EntryChosen) -> None:
        self.shared.show(moves.to_entry(self.shared.view, message.entry))

    def on_text_area_changed(self, message: TextArea.Changed) -> None:
        self.features.editing.typed(message.text_area.text)

    def on_editor_travel(self, message: Editor.Travel) -> None:
        self.features.editing.travel(message.step)

    def paste(self, text: str) -> None:
        self.features.cases.paste(text)

    def reload(self) -> None:
        self.features.cases.reload()
        self.features.investigating.reload()

    def pane_regions(self) -> Regions:
        view = self.shared.view
        width, height = self.app.size
        needs = Needs(
            banner_rows=len(self._banner(width)),
            timeline_width=timeline_width(view),
            slim_timeline_width=slim_timeline_width(view),
            watches_width=watches_width(view),
            has_own_watch=bool(view.watches.own),
            has_condition=view.condition is not None,
            board_size=view.recording.size,
            games=2 if view.rival else 1,
            editor=view.editing,
            side=_side_pane(view),
            code=view.shows_code,
            output=view.shows_output,
        )
        regions = arrange(width, height, needs)
        if self.shared.document.broken:
            # An input that has never been readable has no game to show.
            regions = {name: at for name, at in regions.items() if name in _WITHOUT_A_GAME}
        return regions

    def make_pane(self, name: str) -> Widget:
        makers: dict[str, Callable[[], Widget]] = {
            "title": lambda: TextPane(self._title, "bar"),
            "banner": lambda: TextPane(lambda width, _: self._banner(width)),
            "timeline": lambda: Timeline(self._view),
            "board": lambda: BoardPane(self._scene),
            "inspector": lambda: Inspector(self._view),
            "history": lambda: HistoryPane(self._view),
            "snake": lambda: SnakeList(self._view),
            "editor": lambda: self.features.editing.editor,
            "legend": lambda: TextPane(self._legend, "base"),
            "sentence": lambda: TextPane(self._sentence, "bar"),
            "scrubber": lambda: Scrubber(self._view),
        }
        return makers[name]() if name in makers else super().make_pane(name)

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
        code = self.features.lines.shown() if shared.view.shows_code else None
        if not spans and code and code.frame is not None:
            from snake_debug.ui.code.view import frame_sentence

            spans = [(frame_sentence(code), "")]
        return wrap(spans or captions.sentence(shared.view, shared.view.shows_code), width, height)

    def _scene(self) -> Scene:
        view = self.shared.view
        midway, code = view.line_state, view.code_view
        line = code.run.program.place(code.run.steps.line(code.step)) if midway and code else None
        return Scene(
            view.recording.size,
            view.state,
            midway or view.rival_state,
            rival_line=None if line is None else str(line),
            rival_at_end=view.rival_state if midway else None,
            marks_differences=view.cursor.phase is None,
            aim=view.aim,
            chosen=view.lit_cells,
            origin=view.numbering.origin,
            raw=view.raw,
            zoomed_out=view.zoomed_out,
        )


def _side_pane(view: View) -> str | None:
    if view.chosen:
        return "history"
    return None if view.entry is None else "snake"
