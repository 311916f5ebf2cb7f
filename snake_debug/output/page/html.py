"""A report as one page. All its text is there without the script, which only adds the stepping."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from pathlib import Path

from snake_debug import __version__
from snake_debug.messages import failure_message, keyed, language, plain, tr
from snake_debug.output.page.content import Content, Hint, Playable
from snake_debug.output.page.markup import as_table, paragraphs
from snake_debug.output.text.lines import prose
from snake_debug.programs.languages.highlight import highlighted
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.running.program import Program

MOST_BYTES = 1_900_000
_LEAST_SHARE = 1 / 1024
_INPUT_CHARACTERS, _INPUT_AT_TOP = 200_000, 200
_STYLES = ("report.css", "stepper.css")
_SCRIPTS = ("data.js", "grid_view.js", "games.js", "run.js", "controls.js")
_PANS = keyed("page.pan_{}", ("up", "down", "left", "right"))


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
            return _page(content, None, [tr("page.no_stepping", why=failure_message(error))])
        page = _page(content, playable)
        excess = len(page.encode("utf-8", "replace")) / MOST_BYTES
        if excess <= 1 or playable is None or share <= _LEAST_SHARE:
            return page
        share = max(share / max(4, 1.2 * excess), _LEAST_SHARE)


def _page(content: Content, playable: Playable | None, notes: Sequence[str] = ()) -> str:
    style, script = _joined(_STYLES), _joined(_SCRIPTS)
    # Even if some text got through unescaped, nothing in it could run or be fetched.
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}"
    )
    left_out = list(playable.left_out) if playable else []
    if len(content.input) > _INPUT_CHARACTERS:
        left_out.append(tr("page.some_input", count=_INPUT_CHARACTERS))
    given = plain(content.input[:_INPUT_CHARACTERS], multiline=True)
    code = _code(content.program, content) if content.program else ""
    hints = _hints(content.hints, playable is not None)
    parts = [
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<link rel="icon" href="data:,"><title>{escape(content.title.text)}</title>',
        f"<style>{style}</style></head><body>",
        f'<div id="screen">{_header(content, given)}',
        _stepper(playable, code) if playable else "",
        "</div>",
        as_table(content.table),
        paragraphs(prose(note, "note") for note in notes),
        '<div class="pair">',
        f'<section id="hints">{hints}</section>',
        _section("page.input", f"<pre>{escape(given)}</pre>" if given else "", "input"),
        "</div>",
        "" if playable else code,
        _section("page.left_out", paragraphs(map(prose, left_out)), "left-out"),
        *(
            f"<details><summary>{escape(heading)}</summary>{paragraphs(lines)}</details>"
            for heading, lines in content.folds
        ),
        f"<footer>snake-debug {__version__}</footer>",
        f"{_data(playable)}<script>{script}</script>" if playable else "",
        "</body></html>\n",
    ]
    return "\n".join(filter(None, parts))


def _joined(names: Sequence[str]) -> str:
    return "".join(
        (Path(__file__).with_name("browser") / name).read_text("utf-8") for name in names
    )


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _header(content: Content, given: str) -> str:
    title, kind, _ = content.title
    facts = f"<b>{escape(content.outputs)}</b> " if content.outputs else ""
    if given:
        start = " / ".join(given[:_INPUT_AT_TOP].strip().split("\n"))
        more = " ..." if given[_INPUT_AT_TOP:].strip() else ""
        link = f'<a href="#input">{escape(tr("page.input"))}</a>'
        facts += f'<span id="given">{link} <code>{escape(start)}{more}</code></span>'
    guide = ""
    if (first := next(iter(content.hints), None)) and (first.lead or content.hints[1:]):
        guide = (
            f'<div id="guide"><div id="lead" aria-live="polite">{paragraphs(first.lead[:1])}</div>'
            f'<a id="more" class="live" href="#hints">{escape(tr("page.more"))}</a>'
            '<button id="next-hint" class="live"></button></div>'
        )
    facts = f'<p id="facts">{facts}</p>' if facts else ""
    return f'<header><h1 class="{kind}">{escape(title)}</h1>{facts}{guide}</header>'


def _hints(hints: Sequence[Hint], can_step: bool) -> str:
    """Each lies inside the one before it, so that they unfold in order with no script too."""
    inner = ""
    for number, (level, name, lead, lines, boards) in reversed(list(enumerate(hints, 1))):
        drawn = paragraphs(boards)
        drawn = f"<noscript>{drawn}</noscript>" if can_step and drawn else drawn
        # The start of the first lead is in the header, and the script keeps it up to date there.
        own = f'<div class="lead">{paragraphs(lead[:1])}</div>'
        own += paragraphs([*lead[1:], *lines]) + drawn
        marks = f'id="hint-{level.word}" class="hint" data-level="{int(level)}"'
        if number == 1:
            return f"<div {marks}>{own}{inner}</div>"
        button = escape(tr("levels.button", name=name))
        heading = escape(tr("levels.heading", number=number, name=name))
        opening = f'<details {marks} data-button="{button}"><summary>{heading}</summary>'
        inner = f"{opening}{own}{inner}</details>"
    return ""


def _data(playable: Playable) -> str:
    part = {"first": "{first}", "last": "{last}", "count": "{count}"}
    words = {
        "noSteps": tr("page.no_steps"),
        "noValues": tr("page.no_values"),
        "gap": tr("page.gap"),
        "otherBoard": tr("page.other_board"),
        "noOutput": tr("output.nothing_yet"),
        "noGrid": tr("page.no_grid"),
        "lastHint": tr("page.last_hint"),
        "atLine": tr("output.at_line", line="{line}"),
        "rows": tr("grid.rows", **part),
        "columns": tr("grid.columns", **part),
        "inUse": tr("grid.in_use", rows="{rows}", columns="{columns}"),
        "pan": [tr(key) for key in _PANS.values()],
    }
    data = playable.data | {"words": words | playable.data["words"]}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return '<script type="application/json" id="data">' + text.replace("<", "\\u003c") + "</script>"


def _stepper(playable: Playable, code: str) -> str:
    has_run, words = "run" in playable.data, playable.data["words"]
    unit = words["unit"]
    buttons = [("tick-back", f"← {unit}"), ("tick-on", f"{unit} →")]
    if has_run:
        buttons += [("line-back", f"↑ {tr('page.line')}"), ("line-on", f"{tr('page.line')} ↓")]
    buttons.append(("reset", tr("page.reset")))
    controls = "".join(f'<button id="{name}">{escape(text)}</button>' for name, text in buttons)
    label = f'aria-label="{escape(unit)}"'
    position = escape(words["position"]).replace(
        "{tick}", f'<input id="tick" type="number" {label}>'
    )
    values = ""
    if has_run:
        output = f'<h2>{escape(tr("output.title"))}</h2><pre id="output"></pre>'
        panes = "".join(f'<div id="{name}"></div>' for name in ("watches", "variables", "grids"))
        values = f'<section id="values" class="live">{panes}{output}</section>'
    layout = "with-run" if has_run else "with-code" if code else "alone"
    return f"""<main class="{layout}">
<nav class="live"><span id="position">{position}</span>
<input id="slider" type="range" {label}><div>{controls}</div></nav>
<section id="game" class="live"><div id="boards"></div><p id="legend"></p></section>
<p id="sentence" class="live" aria-live="polite"></p>
{code}{values}</main>"""


def _code(program: Program, content: Content) -> str:
    rows = highlighted(program, False)
    lines = []
    for line in range(program.shown_lines.start, len(rows) + 1):
        spans = (
            f'<span class="{role}">{escape(text)}</span>' if role else escape(text)
            for text, role in rows[line - 1]
        )
        marks = ' class="marked"' if line in content.marked_lines else ""
        inside = f"<i>{program.place(line)}</i><span>{''.join(spans)}</span>"
        lines.append(f'<div id="line-{line}"{marks}>{inside}</div>')
    name = escape(plain(program.name))
    return f'<section id="source"><h2>{name}</h2><div id="code">{"".join(lines)}</div></section>'


def _section(key: str, body: str, name: str) -> str:
    """Nothing where `body` is empty. `key` is that of the heading, and `name` is the id."""
    if not body:
        return ""
    return f'<section id="{name}"><h2>{escape(tr(key))}</h2>{body}</section>'
