"""A report as Markdown, in which nothing of the user's can open or close any markup."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from textwrap import dedent

from snake_debug.investigation.study.finding import REPORT_MARK
from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Content, Listed
from snake_debug.output.text.lines import ReportLine
from snake_debug.programs.languages import language_of

_CODE_SPAN = re.compile(r"(`[^`]+`)")
_MARKUP = re.compile(r"[][\\`*_<>&#|~$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_STRONG = ("heading", "fault", "slip", "accepted", "blocked", "rejected")


def as_markdown(content: Content, with_folds: bool = True) -> str:
    """A chat folds nothing, and would give the edit away."""
    blocks = [f"### {_inline(content.title.text)}", *_table(content.table), *_blocks(content.text)]
    if with_folds and (program := content.program):
        shown = program.lines[program.shown_lines.start - 1 :]
        source = plain("\n".join(shown), multiline=True).rstrip()
        blocks += _folded(tr("page.code"), [_fenced(source, language_of(program).lexer)])
    for heading, lines in content.folds if with_folds else ():
        blocks += _folded(heading, list(_blocks(lines)))
    if with_folds:
        blocks.append(REPORT_MARK)
    return "\n\n".join(blocks) + "\n"


def _folded(heading: str, blocks: list[str]) -> list[str]:
    return [f"<details><summary>{escape(heading)}</summary>", *blocks, "</details>"]


def _blocks(lines: Sequence[ReportLine]) -> Iterator[str]:
    for is_prose, run in groupby(lines, lambda line: line.is_sentence):
        if is_prose:
            for text, kind, _ in run:
                yield f"**{_inline(text)}**" if kind in _STRONG else _inline(text)
        elif text := dedent("\n".join(line.text for line in run)).strip("\n"):
            yield _fenced(text, "text")


def _fenced(text: str, tag: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{tag}\n{text}\n{fence}"


def _table(rows: Sequence[Listed]) -> list[str]:
    lines = [
        "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", _inline(cell)) for cell in cells) + " |"
        for cells, _ in rows
    ]
    return ["\n".join([lines[0], "|---" * len(rows[0].cells) + "|", *lines[1:]])] if rows else []


def _inline(text: str) -> str:
    """The messages' own code spans stay."""
    pieces = _CODE_SPAN.split(text.strip())
    return "".join(
        piece if index % 2 else _MARKUP.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces)
    )
