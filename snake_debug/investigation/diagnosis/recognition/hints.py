"""The user's corrections to a recognition, as text: `snake=body head=first origin=0`."""

from __future__ import annotations

import re
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.roles import Reading, Recognition
from snake_debug.messages import UserError, msg
from snake_debug.programs.trace.format import short_name

NONE = "none"
"""In place of a variable: the program has no such thing."""

_CHOICES = {"head": ("first", "last"), "origin": ("0", "1"), "axes": ("normal", "swapped")}
_VARIABLE = re.compile(r"(\w+:)?[^\W\d]\w*(\.\w+\*?|\['\w+'\])*")


class Hints(NamedTuple):
    """Whatever is None is left to the recogniser."""

    snake: tuple[str, ...] | None = None
    """One variable, or the two that hold the rows and the columns."""
    head: str | None = None
    origin: int | None = None
    axes: str | None = None
    clock: str | None = None
    direction: str | None = None
    apples: str | None = None
    grid: str | None = None


def parse_hints(text: str) -> Hints:
    """Raises UserError. Empty text gives no hints."""
    given: dict[str, str] = {}
    for word in re.sub(r"\s*([=,])\s*", r"\1", text).split():
        field, equals, value = word.partition("=")
        if not equals or not value:
            raise UserError(msg("recognition.hint_form", word=word))
        if field not in Hints._fields:
            known = ", ".join(Hints._fields)
            raise UserError(msg("recognition.hint_unknown", field=field, known=known))
        if field in given:
            raise UserError(msg("recognition.hint_twice", field=field))
        if field in _CHOICES:
            if value not in _CHOICES[field]:
                one, other = _CHOICES[field]
                raise UserError(
                    msg("recognition.hint_choice", field=field, one=one, other=other, value=value)
                )
        elif not all(map(_VARIABLE.fullmatch, value.split(",", field == "snake"))):
            raise UserError(msg("recognition.hint_variable", field=field, value=value))
        given[field] = value
    snake, origin = given.pop("snake", None), given.pop("origin", None)
    return Hints(
        snake=None if snake is None else tuple(snake.split(",")),
        origin=None if origin is None else int(origin),
        **given,
    )


def hints_text(recognition: Recognition | None) -> str:
    """The recognition in the syntax of `parse_hints`, ready to be edited."""
    if recognition is None:
        return ""
    snake = recognition.snake
    words = [f"snake={','.join(map(short_name, snake.keys))}"]
    if snake.shape in ("cells", "columns"):
        words.append(f"head={'first' if snake.head_first else 'last'}")
    words.append(f"origin={snake.frame.origin}")
    words.append(f"axes={'swapped' if snake.frame.swapped else 'normal'}")
    if recognition.clock:
        words.append(f"clock={short_name(recognition.clock)}")
    for role in ("direction", "apples", "grid"):
        if part := getattr(recognition, role):
            words.append(f"{role}={short_name(part.key)}")
    return " ".join(words)


def allows(hints: Hints, reading: Reading) -> bool:
    wanted, frame = hints.snake or reading.keys, reading.frame
    is_list = reading.shape in ("cells", "columns")
    return (
        len(wanted) == len(reading.keys)
        and all(map(names, wanted, reading.keys))
        and hints.origin in (None, frame.origin)
        and hints.axes in (None, "swapped" if frame.swapped else "normal")
        and (not is_list or hints.head in (None, "first" if reading.head_first else "last"))
    )


def names(hint: str | None, key: str) -> bool:
    """Whether a hint allows this variable. It may leave out the function."""
    return hint is None or hint in (key, short_name(key))
