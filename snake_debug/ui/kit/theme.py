"""Every colour, named by its role, for the dark and the light theme."""

from __future__ import annotations

from functools import cache

from rich.style import Style
from textual.theme import Theme

DARK = Theme(
    "snake-dark",
    primary="#5fafff",
    accent="#ffd75f",
    error="#ff6b6b",
    success="#5fd787",
    foreground="#dadee6",
    background="#12151c",
    surface="#1a1f29",
    panel="#283040",
    dark=True,
)
LIGHT = Theme(
    "snake-light",
    primary="#005fd7",
    accent="#875f00",
    error="#c41a1a",
    success="#00753a",
    foreground="#1f2430",
    background="#ffffff",
    surface="#f1f3f7",
    panel="#d9dfe9",
    dark=False,
)

# (dark, light). Later roles in a combination such as "pane key" win.
_ROLES = {
    "base": ("#dadee6 on #12151c", "#1f2430 on #ffffff"),
    "pane": ("#dadee6 on #1a1f29", "#1f2430 on #f1f3f7"),
    "bar": ("#dadee6 on #283040", "#1f2430 on #d9dfe9"),
    "heading": ("on #283040", "on #d9dfe9"),
    "strong": ("bold", "bold"),
    "title": ("bold #5fafff", "bold #005fd7"),
    "quiet": ("#8a94a7", "#5f697c"),
    "key": ("bold #ffd75f", "bold #875f00"),
    "good": ("bold #5fd787", "bold #00753a"),
    "bad": ("bold #ff6b6b", "bold #c41a1a"),
    "warning": ("#ffaf5f", "#a34e00"),
    "changed": ("bold #ffd75f", "bold #875f00 on #fff3c4"),
    "cursor": ("bold on #2f4570", "bold on #c6dcff"),
    "thumb": ("bold #12151c on #5fafff", "bold #ffffff on #005fd7"),
    "rival": ("bold #d7a0ff", "bold #8700af"),
    "event-apple": ("#ff8787", "#c41a1a"),
    "event-turn": ("#5fd7ff", "#006b99"),
    "event-end": ("bold #ff6b6b", "bold #c41a1a"),
    "breakpoint": ("bold #ff87d7", "bold #c2008a"),
    "empty": ("#566076 on #202633", "#9aa3b3 on #eceff4"),
    "apple": ("bold #ff6b6b on #202633", "bold #d01515 on #eceff4"),
    "freed": ("bold #7fbf95 on #202633", "bold #2f8a55 on #eceff4"),
    "body": ("#06240f on #35a862", "#0d3a20 on #6fd193"),
    "tail": ("#c8f5d8 on #20703f", "#0d3a20 on #b4e8c6"),
    "head": ("bold #12151c on #b4f55f", "bold #ffffff on #0b7a3b"),
    "aim": ("bold #12151c on #ffd75f", "bold #1f2430 on #ffd75f"),
    "hit": ("bold #ffffff on #d72d2d", "bold #ffffff on #d01515"),
    "chequer": ("on #272e3e", "on #e1e5ed"),
    "differs": ("underline", "underline"),
    "differs-empty": ("bold #d7a0ff on #46305e", "bold #8700af on #ecd7fb"),
    "chosen": ("reverse", "reverse"),
    "fault": ("on #5a2028", "on #ffd4d4"),
    "code-keyword": ("#d7a0ff", "#8700af"),
    "code-string": ("#9fd787", "#00753a"),
    "code-number": ("#ffaf5f", "#a34e00"),
    "code-name": ("#5fd7ff", "#006b99"),
}


@cache
def style(roles: str, dark: bool) -> Style:
    theme = 0 if dark else 1
    return Style.combine(Style.parse(_ROLES[role][theme]) for role in roles.split())
