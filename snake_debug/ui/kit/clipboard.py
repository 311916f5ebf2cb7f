"""Copies text through the terminal, and through the system where a terminal may ignore that."""

from __future__ import annotations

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
            subprocess.run([_COMMANDS[sys.platform]], input=text.encode(), timeout=2, check=True)
            return tr("editing.copied")
    return tr("editing.copy_sent")
