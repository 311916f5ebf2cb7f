"""A report as Markdown, in which nothing of the user's can open or close any markup."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from textwrap import dedent

from snake_debug.investigation.levels import Level
from snake_debug.investigation.study.finding import REPORT_MARK
from snake_debug.messages import plain, tr
from snake_debug.output.page.content import Content, Fold, Listed
from snake_debug.output.text.lines import ReportLine
from snake_debug.programs.languages import language_of

_CODE_SPAN = re.compile(r"(`[^`]+`)")
_MARKUP = re.compile(r"[][\\`*_<>&#|~$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_STRONG = ("next", "heading", "fault", "slip", "accepted", "blocked", "rejected")


def as_markdown(content: Content, with_folds: bool = True) -> str:
    """Without folds the code and the edit are left out, for a chat, which would show them open."""
    blocks = [f"### {_inline(content.title.text)}", *_table(content.table), *_blocks(content.text)]
    if with_folds:
        if program := content.program:
            shown = program.lines[program.shown_lines.start - 1 :]
            source = plain("\n".join(shown), multiline=True).rstrip()
            blocks += _folded(tr("page.code"), [_fenced(source, language_of(program).lexer)])
        edits = [hint for hint in content.hints[1:] if hint.level == Level.EDIT]
        for heading, lines in (
            *(Fold(hint.name.capitalize(), hint.lines) for hint in edits),
            *content.folds,
        ):
            blocks += _folded(heading, list(_blocks(lines)))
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
    if not rows:
        return []
    headings, *others = (_row(row.cells) for row in rows)
    rule = "|---" * len(rows[0].cells) + "|"
    return ["\n".join([headings, rule, *others])]


def _row(cells: Sequence[str]) -> str:
    # A bar ends a cell even inside a code span, where `_inline` leaves it.
    escaped = (re.sub(r"(?<!\\)\|", r"\\|", _inline(cell)) for cell in cells)
    return f"| {' | '.join(escaped)} |"


def _inline(text: str) -> str:
    """Escapes all markup outside code spans, which the messages use for the user's code."""
    pieces = _CODE_SPAN.split(text.strip())
    pieces[::2] = [_MARKUP.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)
