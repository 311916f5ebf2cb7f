"""A list to choose from, with arrows and Enter alone, so that it works with an IME on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from snake_debug.messages import tr
from snake_debug.ui.kit.dialogs.base import Dialog
from snake_debug.ui.kit.rows import Row

T = TypeVar("T")
Action = Callable[[], object]
_LEAST_ROWS = 5


class Label(NamedTuple):
    """A line of a menu that cannot be chosen."""

    row: Row


class Choice(Generic[T]):
    def __init__(self, row: Row | str, value: T, detail: Sequence[Row] = ()) -> None:
        self.row: Row = ((row, ""),) if isinstance(row, str) else row
        self.value = value
        self.detail = detail


class _Options(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Textual cannot page through a list that has had no room to be measured in.
        return not action.startswith("page_") or (self.highlighted or 0) in self._index_to_line

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)


class Menu(Dialog[T]):
    """Closes with the value of the chosen entry, unless a subclass overrides `choose`.

    `intro` stands above the list, and the highlighted choice's detail below it. `show_entries`
    may replace the list while it is open.
    """

    DEFAULT_CSS = """
    Menu #intro { margin-bottom: 1; }
    Menu #detail { margin-top: 1; }
    """

    def __init__(
        self,
        heading: str,
        entries: Sequence[Choice[T] | Label],
        *,
        intro: Sequence[Row] = (),
        start: int | None = None,
        detail_height: int = 0,
    ) -> None:
        moves = [("up/down", tr("dialog.move")), ("enter", tr("dialog.choose"))]
        super().__init__(heading, [*moves, ("esc", tr("dialog.close"))])
        self.entries = list(entries)
        self._first_intro = intro
        self._start = start
        self._intro = Static(id="intro")
        self._list = _Options()
        self._detail = Static(id="detail")
        self._detail.display = bool(detail_height)
        self._detail.styles.height = self._detail_height = detail_height

    def body(self) -> Iterable[Widget]:
        return self._intro, self._list, self._detail

    def on_mount(self) -> None:
        self.show_intro(self._first_intro)
        self.show_entries(self.entries, self._start)

    def on_resize(self) -> None:
        self.call_after_refresh(self.fit_list)

    def fit_list(self) -> None:
        """Let the list scroll in whatever height the rest of the dialog leaves."""
        options = self._list
        parts = [part for part in self.query("#frame > *") if part.display]
        taken = sum(part.outer_size.height + 1 for part in parts if part is not options)
        room = self.size.height - taken - 2
        if self._detail.display:
            # On a low screen the detail gives way to the list.
            room += self._detail.outer_size.height
            detail = min(self._detail_height, max(room - _LEAST_ROWS, 1))
            self._detail.styles.height = detail
            room -= detail
        options.styles.max_height = max(room, 2)

    def show_intro(self, rows: Sequence[Row]) -> None:
        self._intro.update(self.text(rows))
        self._intro.display = bool(rows)
        self.call_after_refresh(self.fit_list)

    def show_entries(
        self,
        entries: Sequence[Choice[T] | Label],
        start: int | None = None,
        keep_place: bool = False,
    ) -> None:
        options = self._list
        if keep_place and options.highlighted is not None:
            values = [getattr(entry, "value", None) for entry in entries]
            before = getattr(self.entries[options.highlighted], "value", None)
            start = values.index(before) if before in values else None
        self.entries = list(entries)
        self._detail.update("")
        options.set_options(
            Option(self.text([entry.row]), disabled=isinstance(entry, Label)) for entry in entries
        )
        choices = (index for index, entry in enumerate(entries) if isinstance(entry, Choice))
        options.highlighted = next(choices, None) if start is None else start
        self.call_after_refresh(self.fit_list)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        # The list may have been replaced by a shorter one since.
        if event.option_index < len(self.entries):
            entry = self.entries[event.option_index]
            if isinstance(entry, Choice):
                self._detail.update(self.text(entry.detail))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # The list may have been replaced since the key was pressed.
        if event.option in self._list.options:
            entry = self.entries[event.option_index]
            if isinstance(entry, Choice):
                self.choose(entry.value)

    @property
    def highlighted(self) -> T | None:
        at = self._list.highlighted
        entry = self.entries[at] if at is not None and at < len(self.entries) else None
        return entry.value if isinstance(entry, Choice) else None

    def choose(self, value: T) -> None:
        self.close(value)


def choose_action(heading: str, actions: Mapping[str, Action | None], start: int = 0) -> None:
    """Runs the chosen action. One that is None only closes the menu."""

    def chosen(action: Action | None) -> None:
        if action:
            action()

    choices = [Choice(text, action) for text, action in actions.items()]
    Menu(heading, choices, start=start).open(chosen)
