"""Which language the interface speaks."""

from __future__ import annotations

import os
import sys

LANGUAGES = ("en", "ko")
_KOREAN = ("ko", "ko_kr", "ko_kp", "korean", "korean_korea")
_WINDOWS_KOREAN = 0x12

_chosen: str | None = None


def language() -> str:
    global _chosen
    if _chosen is None:
        _chosen = _system_language()
    return _chosen


def set_language(code: str | None) -> None:
    """Speak `code` from now on; None goes back to the environment's choice."""
    global _chosen
    _chosen = code


def _system_language() -> str:
    for name in ("SNAKE_DEBUG_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            locale = value.lower().replace("-", "_").partition(".")[0]
            return "ko" if locale in _KOREAN else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_KOREAN:
            return "ko"
    return "en"
