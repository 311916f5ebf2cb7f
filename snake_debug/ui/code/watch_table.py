"""Watches as columns beside a timeline's rows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len
from textual.message import Message

from snake_debug.messages import plain, tr
from snake_debug.ui.kit.rows import Row, Span, fit

if TYPE_CHECKING:
    from snake_debug.output.page.steps import Watched
    from snake_debug.programs.expressions.answers import Answers
    from snake_debug.programs.expressions.compiler import Expression

_WIDEST_TITLE, _WIDEST_VALUE = 14, 20
_NARROWEST = 6


class WatchClicked(Message):
    """The user clicked a column's heading."""

    def __init__(self, watch: Expression) -> None:
        super().__init__()
        self.watch = watch


class WatchColumn(NamedTuple):
    watch: Expression
    values: Sequence[str]
    """For each tick. Empty while they are being fetched."""
    width: int
    """With the space before it."""

    @property
    def title(self) -> Span:
        return self._aligned(plain(self.watch.text)), "code-name"

    def value(self, tick: int) -> str:
        return self.values[tick] if tick < len(self.values) else ""

    def cell(self, tick: int) -> Span:
        """A value that is the same as in the tick before is dim, so that changes stand out."""
        value = self.value(tick)
        is_old = value == "-" or (tick > 0 and value == self.value(tick - 1))
        return self._aligned(value), "quiet" if is_old else "strong"

    def _aligned(self, text: str) -> str:
        return " " + fit(" " * (self.width - 1 - cell_len(text)) + text, self.width - 1)


class WatchTable:
    """The suggested watches and the user's own, with what `answers` has of each."""

    def __init__(
        self,
        suggested: Sequence[Expression] = (),
        own: Sequence[Expression] = (),
        answers: Answers[str] | None = None,
    ) -> None:
        self.answers = answers
        self.watches = [*suggested, *own]
        known = (
            dict(zip(answers.questions.watches, answers.columns, strict=True)) if answers else {}
        )
        by_text = {watch.text: values for watch, values in known.items()}
        self.columns = [_column(watch, by_text.get(watch.text, ())) for watch in self.watches]
        self.suggested, self.own = self.columns[: len(suggested)], self.columns[len(suggested) :]

    def for_page(self) -> Watched | None:
        """The user's own."""
        from snake_debug.output.page.steps import watched

        return watched(self.answers, [column.watch for column in self.own])

    def hits(self, condition: Expression | None) -> Sequence[int] | None:
        """None until they are known."""
        answers = self.answers
        return answers.hits if answers and answers.questions.condition == condition else None


def condition_spans(condition: Expression, hits: Sequence[int] | None) -> list[Span]:
    """For a banner."""
    count = tr("asking.pending") if hits is None else tr("breakpoint.hits", count=len(hits))
    return [(f"# {count}", "breakpoint"), (plain(condition.text), "")]


def columns_width(columns: Sequence[WatchColumn]) -> int:
    return sum(column.width for column in columns)


def fitted(columns: Sequence[WatchColumn], room: int) -> list[WatchColumn]:
    """The wide ones become narrower, and then the first ones go: the newest is the one wanted."""
    kept = list(columns)
    for widest in range(_WIDEST_VALUE, _NARROWEST - 1, -1):
        if columns_width(kept) > room:
            kept = [column._replace(width=min(column.width, widest)) for column in kept]
    while kept and columns_width(kept) > room:
        del kept[0]
    return kept


def titles(columns: Sequence[WatchColumn], left_out: int) -> Row:
    more: Row = ((f" +{left_out}", "warning"),) if left_out else ()
    return (*(column.title for column in columns), *more)


def column_at(columns: Sequence[WatchColumn], x: int) -> WatchColumn | None:
    for column in columns:
        if 0 <= x < column.width:
            return column
        x -= column.width
    return None


def _column(watch: Expression, values: Sequence[str]) -> WatchColumn:
    widest = min(max(map(cell_len, set(values)), default=1), _WIDEST_VALUE)
    return WatchColumn(watch, values, max(widest, min(cell_len(watch.text), _WIDEST_TITLE)) + 1)
