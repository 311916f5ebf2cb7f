"""The code blocks of a Markdown post, and the programs that they make."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from snake_debug.programs.languages import language_in
from snake_debug.programs.languages.documents.listing import (
    CodeLine,
    Listing,
    heading_in,
    split_lines,
    text_of,
)
from snake_debug.programs.running.program import Location

# Without the rule for lists, a fence in a list may hold code that is indented less than itself.
# Posts are often that careless. The rule for quotations is left out of both sets: its time grows
# as the square of the text where quoted and unquoted lines alternate.
_FENCE_RULES = ("fence",)
_INDENTED_RULES = ("code", "list", "heading", "lheading", "hr")

_FENCE_LINE = re.compile(
    r"(?P<margin>[ \t>]*(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)"
    r"(?:(?P<fence>(?:```|~~~).*)|\{%-? *(?:end)?highlight\b *(?P<jekyll_tag>[\w+#]*))"
)
_TAG = re.compile(r"[ \t{.]*([\w+#]*)")
_NOT_PROGRAMS = ("diff", "patch")
# A line of code whose body goes on below it, such as `def solve():` or `    n = int(input())`.
_UNFINISHED_CODE = re.compile(r"""^(?: {4}|\t)|(?:[)'"]:|\{)\s*$""")


class _Block(NamedTuple):
    tag: str | None
    """The language after a fence's mark, which may be empty. None for an indented block."""
    span: range
    """The indices of its lines in the post, with those of its fences."""
    lines: list[CodeLine]


def listings(text: str, *, indented: bool) -> list[Listing]:
    """Each block that is a whole program. Failing those, the blocks that make one together.

    Pass `indented=False` for a text that may be bare code, whose indentation makes no blocks.
    """
    lines = split_lines(text.rstrip())
    blocks = list(_fenced_blocks(lines))
    prose = lines.copy()
    for block in blocks:
        prose[block.span.start : block.span.stop] = [""] * len(block.span)
    if indented:
        blocks += _indented_blocks(prose)
        blocks.sort(key=lambda block: block.span.start)
    blocks = [block for block in blocks if block.lines and block.tag not in _NOT_PROGRAMS]
    headings = _headings(prose)
    return _whole(blocks, headings) or _whole(_joined(blocks), headings)


@cache
def _parser(rules: tuple[str, ...]) -> MarkdownIt:
    return MarkdownIt("zero").enable(rules).disable(["inline", "text_join"])


def _tokens(lines: list[str], rules: tuple[str, ...], kind: str) -> Iterator[tuple[Token, range]]:
    """Each with the indices of its lines."""
    for token in _parser(rules).parse("\n".join(lines) + "\n"):
        if token.type == kind and token.map:
            yield token, range(*token.map)


def _fenced_blocks(lines: list[str]) -> Iterator[_Block]:
    """A fence that is never closed runs to the end, as it does on the page."""
    for token, span in _tokens(list(map(_as_plain_fence, lines)), _FENCE_RULES, "fence"):
        opening = _FENCE_LINE.match(lines[span.start])
        margin = opening["margin"] if opening else ""
        first = span.start + 1
        code = _code_lines(lines, range(first, first + token.content.count("\n")), margin)
        tag = _TAG.match(token.info)
        yield _Block(tag[1].lower() if tag else "", span, code)


def _as_plain_fence(line: str) -> str:
    """Takes a fence out of its list or quotation, and respells Jekyll's tags as fences."""
    found = _FENCE_LINE.match(line)
    if found is None:
        return line
    return found["fence"] or f"~~~{found['jekyll_tag']}"


def _indented_blocks(prose: list[str]) -> Iterator[_Block]:
    for token, span in _tokens(prose, _INDENTED_RULES, "code_block"):
        # Where a program was pasted with no fence, its function's body looks like such a block.
        above = (prose[index] for index in reversed(range(span.start)))
        if _UNFINISHED_CODE.search(next(filter(str.strip, above), "")):
            continue
        margin = prose[span.start].removesuffix(token.content.partition("\n")[0])
        yield _Block(None, span, _code_lines(prose, span, margin))


def _code_lines(lines: list[str], span: range, margin: str) -> list[CodeLine]:
    """The lines without what the post puts before each. `margin` is what the block starts after.

    A whole program loses all the indentation that its lines share. A piece of one keeps what
    goes beyond the margin, since it may be the body of a loop in the piece before.
    """
    filled = [lines[index] for index in span if lines[index].strip(" \t>")]
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*filled, strict=False))
    shared = "".join(column[0] for column in alike)
    width = len(shared) - len(shared.lstrip(" \t>" if ">" in margin else " \t"))
    if width > len(margin) and not language_in("\n".join(filled)):
        width = len(margin)
    return [CodeLine(Location(index + 1), lines[index][width:]) for index in span]


def _headings(prose: list[str]) -> list[str]:
    """For each line, the last heading above it."""
    headings = []
    heading = ""
    for line in prose:
        heading = heading_in(line) or heading
        headings.append(heading)
    return headings


def _whole(blocks: list[_Block], headings: list[str]) -> list[Listing]:
    found = []
    for block in blocks:
        if language := language_in(text_of(block.lines)):
            found.append(Listing(language, block.lines, headings[block.span.start]))
    return found


def _joined(blocks: list[_Block]) -> list[_Block]:
    """A post may explain its program piece by piece. A block without a tag is often an input."""
    by_tag = defaultdict(list)
    for block in blocks:
        if block.tag or re.search(r"[=(]", text_of(block.lines)):
            by_tag[block.tag].append(block)
    return [
        pieces[0]._replace(lines=[line for piece in pieces for line in piece.lines])
        for pieces in by_tag.values()
    ]
