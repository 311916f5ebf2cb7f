"""A report as one page. All its text is there without the script, which only adds the stepping."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from html import escape
from itertools import groupby
from pathlib import Path

from snake_debug import __version__
from snake_debug.messages import failure_message, language, plain, tr
from snake_debug.output.page.content import Content, Listed, Playable
from snake_debug.output.text.lines import ReportLine, prose
from snake_debug.programs.languages.highlight import highlighted
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program

MOST_BYTES = 1_900_000
_LEAST_SHARE = 1 / 64
_INPUT_CHARACTERS = 200_000


def as_html(content: Content, cancel: Flag | None = None) -> str:
    """Gives up detail until the page fits MOST_BYTES, or only `_LEAST_SHARE` of it is left."""
    share = 1.0
    while True:
        try:
            playable = content.playable(share, cancel) if content.playable else None
        except Cancelled:
            raise
        except Exception as error:
            # The finding as text, with its input and its boards, is still worth sending.
            note = prose(tr("page.no_stepping", why=failure_message(error)), "note")
            return _page(content._replace(findings=[*content.text, note], input=""), None)
        page = _page(content, playable)
        excess = len(page.encode("utf-8", "replace")) / MOST_BYTES
        if excess <= 1 or playable is None or share <= _LEAST_SHARE:
            return page
        share = max(share / max(2, 1.2 * excess), _LEAST_SHARE)


def _page(content: Content, playable: Playable | None) -> str:
    style, script = (
        Path(__file__).with_name(name).read_text("utf-8") for name in ("style.css", "script.js")
    )
    # Even if some text got through unescaped, nothing in it could run or be fetched.
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}"
    )
    title, kind, _ = content.title
    left_out = list(playable.left_out) if playable else []
    if len(content.input) > _INPUT_CHARACTERS:
        left_out.append(tr("page.some_input", count=_INPUT_CHARACTERS))
    given = plain(content.input[:_INPUT_CHARACTERS], multiline=True)
    findings = _lines(content.findings)
    if not content.table:
        # Under a table the lines only explain its marks, and need no heading.
        findings = _section("page.findings", findings, "findings")
    parts = [
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title>',
        f"<style>{style}</style></head><body>",
        f'<h1 class="{kind}">{escape(title)}</h1>',
        f"<noscript>{_lines(content.text)}</noscript>" if playable else "",
        _stepper(content, playable),
        _table(content.table),
        _section(
            "page.left_out", "".join(f"<p>{escape(text)}</p>" for text in left_out), "left-out"
        ),
        '<div class="pair">',
        findings,
        _section("page.input", f"<pre>{escape(given)}</pre>" if given else "", "input"),
        "</div>",
        *(
            f"<details><summary>{escape(heading)}</summary>{_lines(lines)}</details>"
            for heading, lines in content.folds
        ),
        f"<footer>snake-debug {__version__}</footer>",
        f"{_data(playable)}<script>{script}</script>" if playable else "",
        "</body></html>\n",
    ]
    return "\n".join(filter(None, parts))


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _data(playable: Playable) -> str:
    words = {
        "noSteps": tr("page.no_steps"),
        "noOutput": tr("output.nothing_yet"),
    }
    data = playable.data | {"words": words | playable.data["words"]}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return '<script type="application/json" id="data">' + text.replace("<", "\\u003c") + "</script>"


def _stepper(content: Content, playable: Playable | None) -> str:
    code = _code(content.program, content) if content.program else ""
    if playable is None:
        return code
    has_run = "run" in playable.data
    unit = playable.data["words"]["unit"]
    buttons = [("tick-back", f"← {unit}"), ("tick-on", f"{unit} →")]
    if has_run:
        buttons += [("line-back", f"↑ {tr('page.line')}"), ("line-on", f"{tr('page.line')} ↓")]
    buttons.append(("reset", tr("page.reset")))
    controls = "".join(f'<button id="{name}">{escape(text)}</button>' for name, text in buttons)
    values = ""
    if has_run:
        values += _section("code.variables", '<div id="variables"></div>', "live")
        values += _section("output.title", '<pre id="output"></pre>', "live")
    return f"""<main>
<nav class="live"><output id="position"></output>
<input id="slider" type="range" aria-label="{escape(unit)}"><div>{controls}</div></nav>
<p id="sentence" class="live" aria-live="polite"></p>
<div class="{"stage" if code else "stage alone"}">
<section id="game" class="live"><div id="boards"></div><p id="legend"></p></section>
{code}<div id="values">{values}</div></div></main>"""


def _code(program: Program, content: Content) -> str:
    rows = highlighted(program, False)
    lines = []
    for line in range(program.shown_lines.start, len(rows) + 1):
        spans = (
            f'<span class="{role}">{escape(text)}</span>' if role else escape(text)
            for text, role in rows[line - 1]
        )
        classes = []
        if line == content.lit_line:
            classes.append("lit")
        if line in content.marked_lines:
            classes.append("marked")
        lines.append(
            f'<div id="line-{line}" class="{" ".join(classes)}">'
            f"<i>{program.place(line)}</i>{''.join(spans)}</div>"
        )
    name = escape(plain(program.name))
    return f'<section id="source"><h2>{name}</h2><div id="code">{"".join(lines)}</div></section>'


def _section(key: str, body: str, name: str) -> str:
    """Nothing where `body` is empty. `key` is that of the heading, and `name` is the CSS class."""
    if not body:
        return ""
    return f'<section class="{name}"><h2>{escape(tr(key))}</h2>{body}</section>'


def _lines(lines: Iterable[ReportLine]) -> str:
    return "".join(_blocks(lines))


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


def _table(rows: Sequence[Listed]) -> str:
    def row(cells: Sequence[str], kind: str) -> str:
        tag = "th" if kind == "heading" else "td"
        inside = "".join(f"<{tag}>{_inline(cell)}</{tag}>" for cell in cells)
        return f'<tr class="row-{kind}">{inside}</tr>'

    return f"<table>{''.join(row(*one) for one in rows)}</table>" if rows else ""
