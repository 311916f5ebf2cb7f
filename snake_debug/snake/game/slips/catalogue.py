"""The catalogue of slips: each is one rule got wrong, as a change to the engine's Rules.

A slip is named by its id, or by `id:variant` where programs get one rule wrong in several ways.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.snake.game.puzzle import DIALECTS, Dialect
from snake_debug.snake.game.rules import JUDGE_RULES, Rules

Changes = Mapping[str, Any]

_BAEKJOON: tuple[Dialect, ...] = ("baekjoon",)
_ADDITIVE = ("answer_offset", "turn_delay")
CAPS = {"time-capped": "time_cap", "last-leg-capped": "last_leg_cap"}
"""The slips that take any second as a variant, and the rule that it sets."""


class Slip(NamedTuple):
    id: str
    changes: Changes
    dialects: tuple[Dialect, ...] = DIALECTS
    variants: Mapping[str, Changes] = {}
    """Further changes, on top of `changes`."""


_FIRST_TURN_VARIANTS: Mapping[str, Changes] = {
    "missed": {"turn_before_start": "missed"},
    "stuck": {"turn_before_start": "missed", "missed_turn_blocks": True},
}

# Likeliest first. A slip that states a right value cannot be combined with one that changes it.
_CATALOGUE = (
    Slip("apple-kept", {"apples_stay": True}),
    Slip(
        "start-unmarked",
        {"start_is_marked": False},
        variants={"erased": {"tail_erases_head": True}},
    ),
    Slip(
        "time-capped",
        {"time_cap": 100},
        variants={"n*n": {"time_cap": "n*n"}, "1000": {"time_cap": 1000}},
    ),
    Slip("answer-minus-one", {"counts_fatal_second": False}),
    Slip("answer-plus-one", {"answer_offset": 1}),
    Slip("turn-early", {"turn_delay": -1}, _BAEKJOON, _FIRST_TURN_VARIANTS),
    Slip("turn-late", {"turn_delay": 1}, _BAEKJOON),
    Slip(
        "clock-starts-at-1", {"turn_delay": -1, "answer_offset": 1}, _BAEKJOON, _FIRST_TURN_VARIANTS
    ),
    Slip(
        "last-leg-capped",
        {"last_leg_cap": 100, "stops_after_turns": False},
        _BAEKJOON,
        {"n*n": {"last_leg_cap": "n*n"}, "n*n+1": {"last_leg_cap": "n*n+1"}},
    ),
    Slip("times-as-durations", {"times_are_durations": True}, _BAEKJOON),
    Slip("tail-first", {"tail_first": True}, _BAEKJOON),
    Slip("head-first", {"tail_first": False}, ("codetree",)),
    Slip("head-mark-erased", {"tail_erases_head": True}, ("codetree",)),
    Slip("neck-cleared", {"frees_neck": True}),
    Slip("apples-off-by-one", {"apple_offset": 1}),
    Slip("apples-transposed", {"apples_transposed": True}),
    Slip("starts-south", {"axes_swapped": True}),
    Slip("stops-after-last-turn", {"stops_after_turns": True}, _BAEKJOON),
    Slip("first-turn-only", {"turns_applied": 1}, _BAEKJOON),
    Slip("turns-ignored", {"turns_applied": 0}, _BAEKJOON),
    Slip(
        "turn-skipped-on-apple",
        {"apple_skips_turn": True},
        _BAEKJOON,
        {"stuck": {"missed_turn_blocks": True}},
    ),
    Slip("left-right-swapped", {"sides_swapped": True}, _BAEKJOON),
    Slip("wall-near", {"wall_offset": -1}),
    Slip("wall-far", {"wall_offset": 1}),
    Slip("no-body-check", {"body_is_deadly": False}),
    Slip("never-grows", {"grows": False}),
    Slip(
        "apple-cell-unmarked",
        {"apple_cell_is_marked": False},
        variants={"uneaten": {"apples_last_until_tail": True, "apples_stay": False}},
    ),
    Slip("walls-wrap", {"walls_wrap": True}),
    Slip("goes-on-after-collision", {"collision_ends_leg": True}),
    Slip(
        "turns-one-way",
        {"every_turn": "L", "sides_swapped": False},
        _BAEKJOON,
        {"right": {"every_turn": "D"}},
    ),
    Slip(
        "absolute-directions",
        {"turns_are_absolute": True, "every_turn": None, "sides_swapped": False},
        _BAEKJOON,
    ),
    Slip("no-north-west-wall", {"negative_wraps": True, "walls_wrap": False}),
    Slip(
        "times-sorted-as-text",
        {"sorted_as_text": "stuck", "times_are_durations": False},
        _BAEKJOON,
        {"late": {"sorted_as_text": "late"}},
    ),
    Slip("tail-by-neighbour", {"tail_search": "ESWN", "frees_neck": False, "grows": True}),
)

SLIPS: dict[str, Slip] = {slip.id: slip for slip in _CATALOGUE}

ABOUT_THE_BODY = {
    "apple-kept", "start-unmarked", "tail-first", "head-first", "head-mark-erased", "neck-cleared",
    "no-body-check", "never-grows", "apple-cell-unmarked", "tail-by-neighbour",
}  # fmt: skip
NEED_APPLES = {*ABOUT_THE_BODY, "apples-off-by-one", "apples-transposed", "turn-skipped-on-apple"}
"""They change no game that has no apples."""


def bare_id(name: str) -> str:
    return name.partition(":")[0]


def slip_names(dialect: Dialect) -> list[str]:
    """Every slip of the dialect, each followed by its variants, likeliest first."""
    return [
        name
        for slip in _CATALOGUE
        if dialect in slip.dialects
        for name in (slip.id, *(f"{slip.id}:{variant}" for variant in slip.variants))
    ]


def suspected_names(dialect: Dialect) -> list[str]:
    """Those to search among. An unmarked start adds nothing to Codetree's `head-mark-erased`."""
    names = slip_names(dialect)
    if dialect == "codetree":
        names.remove("start-unmarked:erased")
    return names


def parse_slips(text: str, dialect: Dialect) -> tuple[str, ...]:
    """The names in a comma-separated list, checked."""
    names = tuple(dict.fromkeys(name.strip().lower() for name in text.split(",")))
    slipped_rules(names, dialect)
    return names


def slipped_rules(names: Iterable[str], dialect: Dialect) -> Rules:
    names = tuple(names)
    values: dict[str, Any] = {}
    for name in names:
        for field, value in _changes(name, dialect).items():
            values[field] = values.get(field, 0) + value if field in _ADDITIVE else value
    for first, second in combinations(names, 2):
        if not compatible(first, second, dialect):
            raise UserError(msg("slips.conflict", first=first, second=second))
    return JUDGE_RULES[dialect]._replace(**values)


@cache
def compatible(first: str, second: str, dialect: Dialect) -> bool:
    """Whether one program can have both slips."""
    ours, theirs = _changes(first, dialect), _changes(second, dialect)
    shared = (field for field in ours.keys() & theirs.keys() if field not in _ADDITIVE)
    return bare_id(first) != bare_id(second) and all(ours[key] == theirs[key] for key in shared)


@cache
def _changes(name: str, dialect: Dialect) -> Changes:
    slip_id, _, variant = name.partition(":")
    slip = SLIPS.get(slip_id)
    if slip is None or dialect not in slip.dialects:
        known = ", ".join(other.id for other in _CATALOGUE if dialect in other.dialects)
        key = "slips.unknown" if slip is None else "slips.other_dialect"
        raise UserError(msg(key, name=name, known=known))
    if not variant:
        return slip.changes
    if variant in slip.variants:
        return {**slip.changes, **slip.variants[variant]}
    if slip_id in CAPS and variant.isascii() and variant.isdigit() and len(variant) < 10:
        return {**slip.changes, CAPS[slip_id]: int(variant)}
    if slip_id == "tail-by-neighbour" and sorted(variant) == sorted("eswn"):
        return {**slip.changes, "tail_search": variant.upper()}
    known = ", ".join(other for other in slip_names(dialect) if bare_id(other) == slip_id)
    raise UserError(msg("slips.unknown", name=name, known=known))
