"""Writes slips.md from the catalogue of slips: `python docs/make_slips.py`."""

from pathlib import Path

from snake_debug.messages import set_language
from snake_debug.snake.cases.generating.smallest import smallest_input
from snake_debug.snake.game.engine import answer
from snake_debug.snake.game.puzzle import Dialect
from snake_debug.snake.game.slips.catalogue import SLIPS, Slip, slipped_rules
from snake_debug.snake.game.slips.notes import slip_note

PAGE = Path(__file__).with_name("slips.md")
LANGUAGES = {"python": "Python", "java": "Java", "cpp": "C++", "c": "C", "javascript": "JavaScript"}

INTRODUCTION = """\
# Slips

<!-- Written by docs/make_slips.py; the slips' texts are in snake_debug/messages/. -->

A slip is one rule got wrong. Each is a value of the engine's rules, so slips combine, and a
slipped game can be replayed beside the judge's.

```
snake-debug explain sample_inputs/sample-1.in --got 8
snake-debug sample_inputs/sample-1.in --compare turn-early
snake-debug trace sample_inputs/sample-1.in --slip apple-kept,time-capped:50
```

## From a wrong number to a slip

`explain INPUT --got ANSWER` lists the slips that print ANSWER, then the pairs, likeliest first.
`--got nothing` is for a program that prints nothing or never ends.

- One number identifies nothing, so `explain` also gives the small legal input that best tells the
  candidates apart, with the number that each would print. Run your program on it and add
  `--then NUMBER`, once for each input offered; the list narrows.
- Slips that print the same on all of some 290 small inputs are one entry with alternatives. Among
  single slips those are the mirror images `apples-transposed` and `starts-south`, and
  `no-body-check` with `never-grows`.
- A pair is left out if it prints what a single slip does. So is one whose slip gives the first
  number alone, until the further inputs have ruled out every single slip. The text shows five
  pairs, `--all` every one.
- Only the caps that the catalogue lists are tried, since a free cap explains any low answer.
- A slip whose game never ends is cut off and named as such.
- On an input outside the judge's limits, right programs disagree too, and `explain` says so.

`explain` exits with 0 whether or not a slip fits. [commands.md](commands.md) has its JSON.
Its speed is in [figures.md](figures.md#search).

## The catalogue

The likeliest come first. `id:variant` names one of several ways to get the same rule wrong.
Some slips take a value:

| Form | Value |
|---|---|
| `time-capped:SECOND`, `last-leg-capped:SECOND` | Any cap; 100 if left out |
| `tail-by-neighbour:nswe` | The order in which the four neighbours are tried; `eswn` if left out |

Programs go on after a collision in many ways. The game of `goes-on-after-collision` is one of them:
the fatal move is neither made nor counted, and the next turn or command comes at once.

A report on a program adds to what to check only the line for that program's language.

In an input, `/` is a line break. An input is smallest by N plus its numbers of apples and turns,
among those with a move on a board of 2x2 or more.
"""


def page() -> str:
    set_language("en")
    index = [
        f"| [`{slip.id}`](#{slip.id}) | {slip_note(slip.id, slip.dialects[0]).title} |"
        for slip in SLIPS.values()
    ]
    table = "\n".join(["| Id | Slip |", "|---|---|", *index])
    return "\n".join([INTRODUCTION, table + "\n", *map(_section, SLIPS.values())])


def _section(slip: Slip) -> str:
    note = slip_note(slip.id, slip.dialects[0])
    lines = [f"### {slip.id}", "", str(note.does), "", f"- **Rule.** {note.rule}"]
    if (other_rule := slip_note(slip.id, slip.dialects[-1]).rule) != note.rule:
        lines.append(f"- **Rule in Codetree.** {other_rule}")
    lines.append(f"- **To check.** {note.look}")
    for language, title in LANGUAGES.items():
        look = str(slip_note(slip.id, slip.dialects[0], language).look)
        if idiom := look.removeprefix(str(note.look)):
            lines.append(f"  - {title}:{idiom}")
    for variant in slip.variants:
        name = f"{slip.id}:{variant}"
        lines.append(f"- **`{name}`.** {slip_note(name, slip.dialects[0]).does}")
    lines += ["", "| Dialect | Smallest input | Answer | The slip prints |", "|---|---|---|---|"]
    return "\n".join([*lines, *(_example(slip.id, dialect) for dialect in slip.dialects), ""])


def _example(name: str, dialect: Dialect) -> str:
    puzzle = smallest_input([name], dialect)
    if puzzle is None:
        return f"| {dialect.title()} | none: it shows only together with another slip | | |"
    printed = answer(puzzle, slipped_rules([name], dialect))
    text = " / ".join(puzzle.text().splitlines())
    shown = "nothing: it never ends" if printed is None else printed
    return f"| {dialect.title()} | `{text}` | {answer(puzzle)} | {shown} |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
