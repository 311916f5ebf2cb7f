"""Spares the app's tests the work that none of them looks at."""

import gc

import pytest
from textual.screen import ModalScreen


@pytest.fixture(scope="module", autouse=True)
def rare_collections():
    """An app makes so many objects that the usual threshold keeps scanning the whole heap."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture(autouse=True)
def dialogs_are_drawn_when_read(request, monkeypatch):
    """`User.text` draws the screen afresh, so the frames of a dialog in between go unread.

    The slow tier and the tests in a terminal still draw them all.
    """
    if not request.node.get_closest_marker("exhaustive"):
        monkeypatch.setattr(
            ModalScreen, "_compositor_refresh", lambda dialog: dialog._dirty_widgets.clear()
        )
