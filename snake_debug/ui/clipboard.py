"""Copies text through the terminal, and through the system where a terminal may ignore that."""

from __future__ import annotations

import subprocess
import sys

from textual.app import App

# macOS Terminal and the old Windows console do not take the clipboard escape code.
_COMMANDS = {"darwin": "pbcopy", "win32": "clip"}


def copy(app: App[None], text: str) -> bool:
    """Whether the text is known to have arrived: a terminal does not answer."""
    app.copy_to_clipboard(text)
    if sys.platform not in _COMMANDS or app.is_headless:
        return False
    try:
        subprocess.run([_COMMANDS[sys.platform]], input=text.encode(), timeout=2, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
