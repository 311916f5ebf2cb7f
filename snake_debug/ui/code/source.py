"""The program's source with the running line lit."""

from __future__ import annotations

from collections.abc import Callable

from textual.events import Click
from textual.message import Message

from snake_debug.messages import plain, tr
from snake_debug.programs.languages.highlight import highlighted
from snake_debug.ui.code.view import CodePane, CodeView
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import Row, chop, fit, lit, spread, width_of

_ROOMY = 72
_WHEEL_LINES = 3


class SourcePane(CodePane):
    class Clicked(Message):
        def __init__(self, line: int) -> None:
            super().__init__()
            self.line = line

    class TitleClicked(Message):
        pass

    def __init__(self, code: Callable[[], CodeView | None]) -> None:
        super().__init__(code)
        self._scrolled = (-1, 0)
        """A step, and how far the wheel has scrolled at it. Another step starts afresh."""
        self._lines: list[int] = []
        """The line of the source in each row under the title."""
        self._unlit: tuple[object, dict[int, list[Row]]] = None, {}
        """What the rows of the other lines depend on, and those rows. A step leaves them alone."""

    def draw(self, width: int, height: int) -> list[Row]:
        if (code := self._code()) is None:
            return []
        step, program, steps = code.lit_step, code.run.program, code.run.steps
        room = height - 1
        source = highlighted(program, width < _ROOMY)
        now = steps.line(step)
        above = program.shown_lines.start - 1
        wanted = code.sought_line or now
        paged = above + page_top(wanted - 1 - above, len(source) + 1 - above, room)
        offset = self._scrolled[1] if self._scrolled[0] == step else 0
        top = max(above, min(paged + offset, len(source) - 1))
        self._scrolled = step, top - paged

        looks = (program, width, code.breaks, code.conditional, code.marked)
        if self._unlit[0] != looks:
            self._unlit = looks, {}
        rows: list[Row] = []
        self._lines = []
        for line in range(top + 1, min(top + room, len(source)) + 1):
            if line == now:
                pieces = self._line(code, source, line, now, width)
            elif not (pieces := self._unlit[1].get(line, [])):
                pieces = self._unlit[1][line] = self._line(code, source, line, now, width)
            rows += pieces
            self._lines += [line] * len(pieces)
        del self._lines[room:]
        return [_title(code, step, width), *rows[:room]]

    def _line(
        self, code: CodeView, source: list[Row], line: int, now: int, width: int
    ) -> list[Row]:
        """Only the lit line wraps; the others are cut, so that line numbers keep their places."""
        program, wrong = code.run.program, line in code.marked
        digits = program.place_width if program.has_cells else len(str(len(source)))
        number = f"{program.place(line)!s:>{digits}}"
        sign = "?" if line in code.conditional else "#"
        mark = (sign, "breakpoint") if line in code.breaks else (" ", "")
        pointer = ("!", "bad") if wrong else (" ", "")
        if line == now:
            pointer = (">", "key")
        gutter: Row = (mark, (number, "bad" if wrong else "quiet"), pointer, (" ", ""))
        pieces = chop(source[line - 1], width - digits - 5)
        if line != now:
            cut: Row = (("..", "quiet"),) if len(pieces) > 1 else ()
            return [(*gutter, *pieces[0], *cut)]
        role = "fault" if code.is_fault else "cursor"
        indent: Row = ((" " * (digits + 3), ""),)
        return [
            lit((*(indent if index else gutter), *piece), role, width)
            for index, piece in enumerate(pieces[:3])
        ]

    def wheel(self, step: int) -> None:
        self._scrolled = self._scrolled[0], self._scrolled[1] + step * _WHEEL_LINES
        self.redraw()

    def on_click(self, event: Click) -> None:
        if 0 < event.y <= len(self._lines):
            self.post_message(self.Clicked(self._lines[event.y - 1]))
        elif event.y == 0:
            self.post_message(self.TitleClicked())


def _title(code: CodeView, step: int, width: int) -> Row:
    steps = code.run.steps
    span = steps.span(steps.tick(step))
    place = tr("code.step_of", step=step - span.start + 1, count=len(span))
    calls = [f"{call.function}()" for call in steps.stack(step) if call.function]
    # A recursion can be thousands of calls deep.
    path = [*calls[:1], f"..{len(calls) - 2}..", calls[-1]] if len(calls) > 3 else calls
    name = f" {plain(code.run.program.name)}"
    left: Row = ((name, "title"), (plain("".join(f" > {call}" for call in path)), "code-name"))
    if width_of(left) >= width and calls:
        left = ((fit(" " + plain(" > ".join(path[-2:])), width - 1), "code-name"),)
    return spread(left, ((f"{place} ", "quiet"),), width)
