"""The code fences of a Markdown post."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from snake_debug.programs.languages import language_in
from snake_debug.programs.languages.documents.listing import (
    CodeLine,
    Listing,
    heading_in,
    split_lines,
    text_of,
)
from snake_debug.programs.running.program import Location

# A fence may stand in a quotation or a list. Jekyll has tags of its own.
_OPENING = re.compile(
    r"(?P<margin>[ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)"
    r"(?:(?P<mark>`{3,}(?!.*`)|~{3,}(?!.*~))|\{%-? *highlight\b)[ \t{.]*(?P<tag>[\w+#]*)"
)
_NOT_PROGRAMS = ("diff", "patch")


class Fence(NamedTuple):
    tag: str
    heading: str
    margin: str
    """What the post puts before each line of the code."""
    lines: list[CodeLine]


def listings(text: str) -> list[Listing]:
    """Each fence that is a whole program. Failing those, the fences that make one together."""
    found = [one for one in fences(text) if one.lines and one.tag not in _NOT_PROGRAMS]
    return _whole(found) or _whole(_joined(found))


def fences(text: str) -> Iterator[Fence]:
    """One that is never closed runs to the end, as it does on the page."""
    numbered, heading = enumerate(split_lines(text.rstrip()), 1), ""
    for _, line in numbered:
        opening = _OPENING.match(line)
        if opening is None:
            heading = heading_in(line) or heading
            continue
        margin = re.sub(r"[^\s>]", " ", opening["margin"])
        mark = opening["mark"] + "+" if opening["mark"] else r"\{%-? *endhighlight *-?%\}"
        closing, inside = re.compile(rf"[ \t>]*{mark}\s*"), []
        for number, code in numbered:
            if closing.fullmatch(code):
                break
            inside.append((number, code))
        filled = [code for _, code in inside if code.strip(" \t>")]
        # The code may be indented further than its fence, or less.
        shared = "".join(chars[0] for chars in takewhile(_are_alike, zip(*filled, strict=False)))
        margin = shared[: len(shared) - len(shared.lstrip(" \t>" if ">" in margin else " \t"))]
        margin = margin if language_in("\n".join(filled)) else margin[: opening.end("margin")]
        lines = [CodeLine(Location(number), code[len(margin) :]) for number, code in inside]
        yield Fence(opening["tag"].lower(), heading, margin, lines)


def _are_alike(chars: tuple[str, ...]) -> bool:
    return len(set(chars)) == 1


def _whole(found: list[Fence]) -> list[Listing]:
    named = ((language_in(text_of(fence.lines)), fence) for fence in found)
    return [Listing(language, fence.lines, fence.heading) for language, fence in named if language]


def _joined(found: list[Fence]) -> list[Fence]:
    """A post may explain its program piece by piece. A fence without a tag is often an input."""
    by_tag = defaultdict(list)
    for fence in found:
        if fence.tag or re.search(r"[=(]", text_of(fence.lines)):
            by_tag[fence.tag].append(fence)
    return [
        pieces[0]._replace(lines=[line for piece in pieces for line in piece.lines])
        for pieces in by_tag.values()
    ]
