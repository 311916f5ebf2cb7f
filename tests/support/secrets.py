"""What each level of hint gives away, as patterns that fit every form of English output."""

import html
import json
import re

from snake_debug.investigation.levels import Level

ANY_LINE = (
    r"\b[Ll]ines? \d|\.(?:py|cpp|java|js):\d|(?<![\w,] )\b\d+ \| |class=\"marked\"|\"line\": \d"
)
OF_WRONG = {
    Level.SECOND: r"(?i)wrong (?:in|by) second|but your game goes|through second|\"second\": \d",
    Level.SLIP: r"start cell is not marked|start-unmarked",
    Level.LINE: ANY_LINE,
    Level.EDIT: r"board\[0\]\[0\] = 2",
}
"""Of docs/snake.py."""


def levels_in(text, secrets=OF_WRONG):
    """The levels of which something is in the text."""
    text = html.unescape(re.sub(r"<(style|script)>.*?</\1>", "", text, flags=re.DOTALL))
    text = " ".join(text.split())
    return {level for level, pattern in secrets.items() if re.search(pattern, text)}


def up_to(level, secrets=OF_WRONG):
    return {one for one in secrets if one <= level}


def page_data(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])
