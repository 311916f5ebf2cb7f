"""Copies text through the terminal, and through the system where a terminal may ignore that."""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress

from textual.app import App

from snake_debug.messages import tr

# macOS Terminal and the old Windows console do not take the clipboard escape code.
_COMMANDS = {"darwin": "pbcopy", "win32": "clip"}


def copy(app: App[None], text: str) -> str:
    """What to tell the user. A terminal does not answer whether the text has arrived."""
    app.copy_to_clipboard(text)
    if sys.platform in _COMMANDS and not app.is_headless:
        with suppress(OSError, subprocess.SubprocessError):
            # Each would read other text in the console's or the locale's own encoding.
            data = text.encode(
                "utf-16" if sys.platform == "win32" and not text.isascii() else "utf-8"
            )
            env = os.environ | {"LC_ALL": "en_US.UTF-8"}
            subprocess.run([_COMMANDS[sys.platform]], input=data, env=env, timeout=2, check=True)
            return tr("editing.copied")
    return tr("editing.copy_sent")
