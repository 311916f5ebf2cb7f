"""Copies text through the terminal, and through the system where a terminal may ignore that."""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress

from textual.app import App

from snake_debug.messages import tr


def copy(app: App[None], text: str) -> str:
    """Returns what to tell the user, since a terminal does not say whether the text arrived."""
    app.copy_to_clipboard(text)
    # macOS Terminal and the old Windows console do not take the clipboard escape code.
    if sys.platform in ("darwin", "win32") and not app.is_headless:
        with suppress(OSError, subprocess.SubprocessError):
            _copy_through_system(text)
            return tr("editing.copied")
    return tr("editing.copy_sent")


def _copy_through_system(text: str) -> None:
    if sys.platform == "win32":
        from snake_debug.ui.kit.windows_clipboard import set_clipboard

        set_clipboard(text)
    else:
        # pbcopy reads its input in the locale's encoding.
        env = os.environ | {"LC_ALL": "en_US.UTF-8"}
        subprocess.run(["pbcopy"], input=text.encode("utf-8"), env=env, timeout=2, check=True)
