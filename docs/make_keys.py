"""Writes keys.md from the debugger's own table of keys: python docs/make_keys.py"""

from pathlib import Path

from snake_debug.messages import set_language, tr
from snake_debug.snake.cases.samples import samples
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger

PAGE = Path(__file__).with_name("keys.md")

# The groups that always apply come first.
GROUPS = ("time", "look", "find", "input", "general", "program", "lines", "list", "cell", "editor")

INTRO = """\
# Keys

<!-- Written by make_keys.py. -->

The bottom line of the app shows the keys that matter at the moment, and each can be clicked. `?`
lists the ten that matter most, and a second `?` all that apply. It runs the one you choose, so
every action is within reach of the arrows and Enter. Letters also work as capitals, and as the jamo
that a Korean IME types. Where a key stands in two tables, the later table wins while it applies.
[play.md](play.md) has the live game's keys.

| Mouse | Action |
|---|---|
| Click the timeline, or click or drag the scrubber | Go to that second |
| Wheel | Step by seconds; over your code or variables, scroll |
| Click a cell | Open its history; while the editor is open, toggle an apple |
| Right-click a cell | Toggle an apple |
| Click an entry of the snake list | Light its cell |
| Click a line of your output | Go to the step that printed it |
| Click a line of your code | Set or clear a breakpoint |
| Click the title of your code | Open the call stack |
| Click a variable, or a cell of a grid | Add or remove its watch |
| Right-click one | List all its writes |
| Click a watch's heading | Remove it |

The line under the panes is the legend. Where it is too long, it leaves out the marks that are not
on the screen.

| Mark | Meaning |
|---|---|
| `>>` `vv` `<<` `^^` | The head and its facing; `HH` if your direction was not recognised |
| `->` `-v` `o>` | The body and the tail. Each points at the next, and `-` joins those in a row. |
| `1` `->` `2` | With room, the segments have the numbers of the snake list |
| `[]` | A segment of a wrong snake whose next one is no neighbour |
| `@`, `~` | An apple, the cell just freed |
| `??`, `XX` | The cell aimed at, the fatal cell. On the timeline, `X` is a game's end. |
| `!`, `=` | The games differ. Beside your code, `!` marks the line to look at. |
| `D`, `L` | A turn |
| `*`, `#` | A variable that has changed, a breakpoint |
| `?` | Beside your code, a breakpoint with a condition; as a watch's value, unknown |

With a program open, cells are numbered as it numbers its snake: from 0 or 1, with the row or the
column first. The title says which, and `o` switches to the judge's way. Conditions count
the same way.

Under 20 rows, as in an editor's bottom panel, the panes stand in one row. A board that does not fit
is cropped around the cells that differ, and `z` zooms out.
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
