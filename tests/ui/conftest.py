"""Spares the app's tests the work that none of them looks at."""

import pytest
from textual.css.stylesheet import Stylesheet
from textual.screen import ModalScreen

from snake_debug.programs.running import pool

_PARSED_RULES = {}


@pytest.fixture(autouse=True)
def one_worker(request, monkeypatch):
    """A short check gains nothing from starting a process for each core."""
    if not request.node.get_closest_marker("exhaustive"):
        monkeypatch.setattr(pool, "_MOST_WORKERS", 1)


@pytest.fixture(autouse=True)
def styles_are_parsed_once(monkeypatch):
    """Textual keeps parsed CSS only within one app, and each test starts its own."""
    parse = Stylesheet._parse_rules

    def parse_once(sheet, *arguments, **named):
        # The variables hold the theme's colours.
        key = (arguments, *named.items(), *sheet._variables.items())
        if key not in _PARSED_RULES:
            _PARSED_RULES[key] = parse(sheet, *arguments, **named)
        return _PARSED_RULES[key]

    monkeypatch.setattr(Stylesheet, "_parse_rules", parse_once)


@pytest.fixture(autouse=True)
def dialogs_are_drawn_when_read(request, monkeypatch):
    """`User.text` draws the screen afresh, so the frames of a dialog in between go unread.

    The slow tier and the tests in a terminal still draw them all.
    """
    if not request.node.get_closest_marker("exhaustive"):
        monkeypatch.setattr(
            ModalScreen, "_compositor_refresh", lambda dialog: dialog._dirty_widgets.clear()
        )
