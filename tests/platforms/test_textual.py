"""What the app needs of Textual beyond its public interface."""

import json
import re
import sys

import textual
from textual._compositor import ChopsUpdate
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import OptionList

from tests.support.paths import ROOT
from tests.support.systems import run

# Textual's own Windows driver, without the console that it would take over.
STARTING = """\
import asyncio, io, json, os, sys
from unittest.mock import MagicMock, patch
from snake_debug.cli import terminal
with patch.object(terminal, "sys", MagicMock(platform="win32")), patch("os.isatty"):
    terminal.prepare_terminal()
sys.modules["textual.drivers.win32"] = MagicMock()
from textual.app import App

async def start_and_stop():
    app = App()
    with patch("sys.__stdout__", io.StringIO()) as screen:
        driver = app.driver_class(app)
        driver.start_application_mode()
        driver.stop_application_mode()
        driver.close()
    print(json.dumps([type(driver).__mro__[1].__name__, screen.getvalue()]))

asyncio.run(start_and_stop())
"""


def test_the_private_names_exist_in_the_one_minor_release_that_is_admitted():
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    [(major, minor, limit)] = re.findall(r'"textual>=(\d+)\.(\d+)\.\d+,<([\d.]+)"', project)
    assert limit == f"{major}.{int(minor) + 1}"
    assert textual.__version__.startswith(f"{major}.{minor}.")
    assert {"chops", "spans", "chop_ends"} <= set(vars(ChopsUpdate([], [], [])))
    assert "_bindings" in vars(Screen())
    assert "_dirty_regions" in vars(Widget())
    assert "_index_to_line" in vars(OptionList)
    # The app overrides these. Under another name they would silently stop being called.
    assert "render_segments" in vars(ChopsUpdate)
    assert {"_display", "_fatal_error"} <= set(vars(App))


def test_the_windows_driver_does_not_ask_for_the_kitty_mode():
    done = run(sys.executable, "-c", STARTING)
    assert done.stderr == b""
    base, written = json.loads(done.stdout)
    assert base == "WindowsDriver"
    assert "\x1b[?1049h" in written and "\x1b[?1049l" in written
    assert "u" not in written
