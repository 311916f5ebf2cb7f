"""The cells of a Jupyter notebook, and the programs that they make."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.programs.languages import folders, language_in
from snake_debug.programs.languages.documents.listing import (
    CodeLine,
    Listing,
    heading_in,
    split_lines,
    text_of,
)
from snake_debug.programs.running.program import Location

_KERNEL = next(name for name, folder in folders().items() if hasattr(folder, "RUNS_NOTEBOOKS"))
KERNEL_SUFFIX = folders()[_KERNEL].SUFFIXES[0]
_SURROGATE = re.compile("[\ud800-\udfff]")


class NotebookCell(NamedTuple):
    number: int
    is_code: bool
    source: str
    output: str
    """What it printed, with the echo of what was typed into it."""


def cells(text: str, name: str) -> list[NotebookCell]:
    """Raises UserError."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise UserError(msg("program.broken_notebook", path=name, line=line)) from None
    listed = data.get("cells") if isinstance(data, dict) else None
    if not (isinstance(listed, list) and all(isinstance(cell, dict) for cell in listed)):
        raise UserError(msg("program.not_a_notebook", path=name))
    found = []
    for number, cell in enumerate(listed, 1):
        is_code = cell.get("cell_type") == "code"
        found.append(NotebookCell(number, is_code, _joined(cell.get("source")), _output(cell)))
    return found


def listings(text: str, name: str) -> list[Listing]:
    """A cell in another language than the kernel's, as under `%%writefile`, stands alone."""
    programs: list[tuple[str, list[CodeLine]]] = []
    kernel_cells = []
    headings = {}
    heading = ""
    for cell in cells(text, name):
        texts = split_lines(cell.source.rstrip())
        if not cell.is_code:
            for line_text in texts:
                heading = heading_in(line_text) or heading
            continue
        headings[cell.number] = heading
        lines = [CodeLine(Location(line, cell.number), code) for line, code in enumerate(texts, 1)]
        language = language_in(cell.source)
        if language and language != _KERNEL:
            programs.append((language, [line for line in lines if not line.text.startswith("%%")]))
        elif cell.source.strip():
            kernel_cells.append(lines)
    kernel = import_module(f"snake_debug.programs.languages.{_KERNEL}.cells")
    for lines in kernel.programs(kernel_cells, name):
        if language_in(text_of(lines)):
            programs.append((_KERNEL, lines))
    found = [Listing(language, lines, headings[_last_cell(lines)]) for language, lines in programs]
    return sorted(found, key=lambda listing: _last_cell(listing.lines))


def _last_cell(lines: Sequence[CodeLine]) -> int:
    return lines[-1].place.cell or 0


def _output(cell: dict[str, Any]) -> str:
    outputs = cell.get("outputs")
    pieces = []
    for output in outputs if isinstance(outputs, list) else ():
        if isinstance(output, dict) and output.get("name") != "stderr":
            data = output.get("data")
            shown = data.get("text/plain") if isinstance(data, dict) else output.get("text")
            pieces.append(_joined(shown).removesuffix("\n"))
    return "\n".join(filter(None, pieces))


def _joined(value: object) -> str:
    """A text is stored whole, or as a list of its lines."""
    parts = value if isinstance(value, list) else [value]
    return _SURROGATE.sub("\ufffd", "".join(part for part in parts if isinstance(part, str)))
