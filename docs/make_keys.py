"""Writes keys.md from the debugger's own table of keys: python docs/make_keys.py"""

from pathlib import Path

from snake_debug.cases.samples import samples
from snake_debug.messages import set_language, tr
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger

PAGE = Path(__file__).with_name("keys.md")

# The groups that always apply come first.
GROUPS = ("time", "look", "find", "input", "general", "program", "lines", "cell", "editor")

INTRO = """\
# Keys

<!-- Written by make_keys.py. -->

The bottom line of the app shows the keys that matter at the moment, and each can be clicked. `?`
lists all that apply and runs the one you choose, so every action is within reach of the arrows and
Enter. Letters also work as capitals, and as the jamo that a Korean IME types. Where a key stands in
two tables, the later table wins while it applies. [play.md](play.md) has the live game's keys.

| Mouse | Action |
|---|---|
| Click the timeline, or click or drag the scrubber | Go to that second |
| Wheel | Step by seconds; over your code or variables, scroll |
| Click a cell | Open its history; while the editor is open, toggle an apple |
| Right-click a cell | Toggle an apple |
| Click a line of your code | Set or clear a breakpoint |
| Click a variable, or a cell of a grid | Go to the line that last changed it |

| Mark | On the board | Mark | On the timeline |
|---|---|---|---|
| `>>` `vv` `<<` `^^` | The head and its facing | `*` | An apple is eaten |
| `[]`, `()` | The body, the tail | `D`, `L` | A turn |
| `@`, `~` | An apple, the cell just freed | `x` | The end |
| `??`, `XX` | The cell aimed at, the fatal cell | `#` | A breakpoint's hit |
| `{`, `!` | Only in your game, only in the other game | `!`, `=` | The games differ |
"""


def page() -> str:
    set_language("en")
    keys = Debugger([Document(samples()[0].case)]).keys
    assert {key.group for key in keys} == {f"keys.group_{name}" for name in GROUPS}
    lines = [INTRO]
    for group in (f"keys.group_{name}" for name in GROUPS):
        lines += [f"## {tr(group)}", "", "| Key | Action |", "|---|---|"]
        lines += [
            f"| {', '.join(f'`{name}`' for name in key.keys.split())} | {tr(key.name)} |"
            for key in keys
            if key.group == group and key.name
        ]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
