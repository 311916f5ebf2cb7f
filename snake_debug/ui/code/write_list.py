"""Every write of a variable, with its old and new value. Choosing one goes to its step."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence

from snake_debug.messages import plain, tr
from snake_debug.programs.trace.traced_run import TracedRun
from snake_debug.programs.trace.values import (
    GONE,
    List,
    Spelling,
    Value,
    as_grid,
    cell_of,
    differing_cells,
    text,
)
from snake_debug.programs.trace.writes import Write, Writes
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.rows import Row, fit

_PAGE = 300
_WIDTH, _PLACE_WIDTH = 74, 24
_VALUE_WIDTH = (_WIDTH - _PLACE_WIDTH - len(" -> ")) // 2


class WriteList(Menu[int]):
    """Opens at the last write up to `step`, and closes with a step.

    A run may have a million writes, so it holds a page of them, whose first and last entries turn
    it. A choice's value is the number of a write; one outside the page is such an entry.
    """

    def __init__(
        self, name: str, writes: Writes, run: TracedRun, step: int, place: Callable[[int], str]
    ) -> None:
        self._writes, self._run, self._place = writes, run, place
        intro: list[Row] = []
        if writes.reached < run.steps.count:
            intro.append(((tr("writes.partial", count=writes.reached), "warning"),))
        entries, start = self._page_around(max(bisect_right(writes.steps, step) - 1, 0))
        key = "writes.title" if writes.has_same_values else "writes.title_changes"
        heading = tr(key, name=name, count=len(writes.steps))
        super().__init__(heading, entries, intro=intro, start=start, detail_height=1)

    def choose(self, value: int) -> None:
        if value in self._page:
            self.close(self._writes.steps[value])
        else:
            self.show_entries(*self._page_around(value))

    def _page_around(self, number: int) -> tuple[Sequence[Choice[int] | Label], int]:
        count = len(self._writes.steps)
        first = max(min(number - _PAGE // 2, count - _PAGE), 0)
        self._page = page = range(first, min(first + _PAGE, count))
        entries = [self._choice(one) for one in page]
        if first:
            entries.insert(0, Choice(((tr("writes.earlier", count=first), "key"),), first - 1))
        if later := count - page.stop:
            entries.append(Choice(((tr("writes.later", count=later), "key"),), page.stop))
        return entries, number - first + bool(first)

    def _choice(self, number: int) -> Choice[int]:
        write, (program, steps, *_) = self._writes[number], self._run
        place = (fit(self._place(write.step), _PLACE_WIDTH), "quiet")
        source = program.line(steps.line(write.step)).strip()
        row: Row = (place, *_change(write, steps.spelling))
        return Choice(row, number, [((fit(plain(source), _WIDTH), ""),)])


def _change(write: Write, spelling: Spelling) -> Row:
    """Of an array that keeps its length, the items that changed."""
    _, old, new = write
    where = ""
    if type(old) is type(new) is List and len(old) == len(new):
        changed = _changed_items(old, new)
        if len(changed) > 1 and as_grid(new) and len(new[0]) > 3:
            return ((tr("writes.cells", count=len(changed)), "changed"),)
        if len(changed) == 1:
            [(where, old, new)] = changed
    before = "" if old is GONE else f"{text(old, _VALUE_WIDTH, spelling)} -> "
    after = text(new, _WIDTH - _PLACE_WIDTH - len(where) - len(before), spelling)
    return (where, "code-name"), (before, ""), (after, "changed")


def _changed_items(old: Value, new: Value) -> list[tuple[str, Value, Value]]:
    before, after = as_grid(old), as_grid(new)
    if before and after and len(before[0]) == len(after[0]):
        cells = differing_cells(before, after)
        return [(f"[{i}][{j}] ", cell_of(before, (i, j)), after[i][j]) for i, j in cells]
    pairs = enumerate(zip(old, new, strict=True))
    return [(f"[{at}] ", one, other) for at, (one, other) in pairs if one != other]
