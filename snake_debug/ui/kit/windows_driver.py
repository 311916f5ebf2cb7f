"""Textual's Windows driver asks for the kitty keyboard mode even when its parser is turned off."""

from __future__ import annotations

import re

from textual.drivers.windows_driver import WindowsDriver

_KITTY_MODE = re.compile(r"\x1b\[[<>]\d*u")


class PlainKeysDriver(WindowsDriver):
    def write(self, data: str) -> None:
        if not _KITTY_MODE.fullmatch(data):
            super().write(data)
