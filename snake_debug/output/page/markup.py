"""A report's lines and its table as HTML, in which all text is escaped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from urllib.parse import quote

from snake_debug.output.page.content import Listed
from snake_debug.output.text.lines import ReportLine


def paragraphs(lines: Iterable[ReportLine]) -> str:
    return "".join(_blocks(lines))


def as_table(rows: Sequence[Listed]) -> str:
    return f'<table id="study">{"".join(map(_row, rows))}</table>' if rows else ""


def _blocks(lines: Iterable[ReportLine]) -> Iterator[str]:
    for are_paragraphs, run in groupby(lines, _is_paragraph):
        if are_paragraphs:
            yield from (f'<p class="{kind}">{_inline(text)}</p>' for text, kind, _ in run if text)
        else:
            rows = (f'<span class="{kind}">{escape(text)}</span>' for text, kind, _ in run)
            yield "<pre>" + "\n".join(rows) + "</pre>"


def _is_paragraph(line: ReportLine) -> bool:
    """An empty line counts as one, so that it ends a block of aligned text."""
    return line.is_prose or line.is_sentence or not line.text


def _inline(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text.strip()))


def _row(row: Listed) -> str:
    tag = "th" if row.kind == "heading" else "td"
    # A path may break after each of its folders.
    name = escape(row.cells[0]).replace("/", "/<wbr>")
    cells = [name, *map(_inline, row.cells[1:])]
    if row.page:
        # The whole row can be tapped, but the keyboard stops on it only once.
        link = f'<a href="{quote(row.page)}"'
        cells = [f"{link}>{name}</a>", *(f'{link} tabindex="-1">{cell}</a>' for cell in cells[1:])]
    return f'<tr class="row-{row.kind}">{"".join(f"<{tag}>{cell}</{tag}>" for cell in cells)}</tr>'
