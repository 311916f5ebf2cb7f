"""The answers to `--watch` and `--where`, as a table and as JSON."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from snake_debug.messages import UserError, msg, plain, tr
from snake_debug.output.text.lines import ReportLine, prose, spaced
from snake_debug.programs.expressions.answers import Answers
from snake_debug.programs.trace.values import (
    GONE,
    UNKNOWN,
    Enumerator,
    Map,
    Record,
    Spelling,
    Value,
    text,
)
from snake_debug.snake.game.narration import direction_initial
from snake_debug.snake.game.puzzle import DIRECTIONS, FROM_ONE, Direction, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.scene import text_width

MOST_ITEMS = 5_000_000
"""In all the JSON values together."""
_LONGEST_TEXT = 40


class JsonValue(NamedTuple):
    value: Any
    items: int


def value_text(value: Value, spelling: Spelling, limit: int = _LONGEST_TEXT) -> str:
    """For a table's cell: `-` where there is no value, and `?` where it is not known."""
    if type(value) is int:
        return str(value)
    if value is GONE:
        return "-"
    return "?" if value is UNKNOWN else text(value, limit, spelling)


def json_keeper() -> Callable[[Value], JsonValue]:
    """For one set of answers. It raises UserError as soon as their values are too large."""
    total = 0

    def keep(value: Value) -> JsonValue:
        nonlocal total
        kept = _json_value(value)
        _check_size(total := total + kept.items)
        return kept

    return keep


def watches_json(answers: Answers[JsonValue]) -> list[dict[str, Any]]:
    """Of answers that were made with `only_hits`, as are those of the next."""
    _check_size(sum(kept.items for column in answers.columns for kept in column))
    texts = [watch.text for watch in answers.questions.watches]
    return [
        {"tick": tick, "values": {name: one.value for name, one in zip(texts, row, strict=True)}}
        for tick, *row in zip(_ticks(answers), *answers.columns, strict=True)
    ]


def watch_lines(
    answers: Answers[str], judge: Recording | None = None, wrong: int | None = None
) -> list[ReportLine]:
    """With the judge's row in each second, where there is a judge. `wrong` gets a mark."""
    ticks, condition = _ticks(answers), answers.questions.condition
    notes = [prose(note, "note") for note in answers.notes]
    if not ticks:
        return spaced([[prose(tr("asking.never_holds"), "note")], notes])
    numbers = [f"{'!' if tick == wrong else ''}{tick}" for tick in ticks]
    columns = [[tr("asking.second" if judge else "any.tick"), *numbers]]
    if judge:
        initials = {way: direction_initial(way) for way in DIRECTIONS}
        columns.append([tr("view.judge"), *(_judge_row(judge, tick, initials) for tick in ticks)])
    watches = zip(answers.questions.watches, answers.columns, strict=True)
    columns += ([plain(watch.text), *column] for watch, column in watches)
    heading = tr("asking.table_where", text=condition.text) if condition else tr("asking.table")
    table = [ReportLine(row, "code") for row in _aligned(columns)]
    return spaced([[prose(heading, "heading"), *table], notes])


def _ticks(answers: Answers[Any]) -> Sequence[int]:
    return answers.hits if answers.questions.condition else range(answers.tick_count)


def _judge_row(judge: Recording, second: int, initials: Mapping[Direction, str]) -> str:
    if second > judge.last_second:
        return "-"
    if second > judge.last_move and (hit := judge[second].hit):
        return f"{cell_text(hit, FROM_ONE)} X"
    facing = initials[judge.direction(second)]
    return f"{cell_text(judge.head(second), FROM_ONE)} {facing}"


def _aligned(columns: Sequence[Sequence[str]]) -> list[str]:
    padded = []
    for column in columns:
        widths = [len(cell) if cell.isascii() else text_width(cell) for cell in column]
        room = max(widths) + 2
        padded.append([" " * (room - own) + cell for cell, own in zip(column, widths, strict=True)])
    return list(map("".join, zip(*padded, strict=True)))


def _json_value(value: Value) -> JsonValue:
    if value is GONE:
        return JsonValue(None, 1)
    if isinstance(value, Enumerator):
        return JsonValue(value.name, 1)
    if not isinstance(value, tuple):
        has_no_json = type(value) is float and not math.isfinite(value)
        return JsonValue(str(value) if has_no_json else value, 1)
    if set(map(type, value)) <= {int, bool}:
        return JsonValue(list(value), len(value) + 1)
    is_named = type(value) in (Map, Record)
    parts = [_json_value(item[1] if is_named else item) for item in value]
    items = [part.value for part in parts]
    count = sum(part.items for part in parts) + 1
    if not is_named:
        return JsonValue(items, count)
    names = (key if isinstance(key, str) else text(key) for key, _ in value)
    return JsonValue(dict(zip(names, items, strict=True)), count)


def _check_size(items: int) -> None:
    if items > MOST_ITEMS:
        raise UserError(msg("asking.too_large", most=MOST_ITEMS))
