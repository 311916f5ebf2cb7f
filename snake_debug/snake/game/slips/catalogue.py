"""The catalogue of slips: each is one rule got wrong, as a change to the engine's Rules.

A slip is named by its id, or by `id:variant` where programs get one rule wrong in several ways.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import Any, Literal, NamedTuple

from snake_debug.messages import UserError, msg
from snake_debug.snake.game.puzzle import DIALECTS, Dialect
from snake_debug.snake.game.rules import JUDGE_RULES, Rules
from snake_debug.snake.game.slips.edit_kinds import EditKind

Changes = Mapping[str, Any]

_BAEKJOON: tuple[Dialect, ...] = ("baekjoon",)
_ADDITIVE = ("answer_offset", "turn_delay")
"""Two slips that both set one of these rules add up."""
CAPS = {"time-capped": "time_cap", "last-leg-capped": "last_leg_cap"}
"""The slips that take any second as a variant, and the rule that it sets."""


class Slip(NamedTuple):
    """One rule got wrong: how it changes the game, and which edits put it right.

    Its `id` is public: options take it, and JSON and the messages' keys hold it. `slipped_rules`
    makes the engine's rules for a set of slips, and raises UserError for one that is unknown, is
    of another dialect, or conflicts with another.
    """

    id: str
    changes: Changes
    """The fields of `Rules` that it sets."""
    mended_by: tuple[EditKind, ...]
    """The kinds of edit that mend it in learners' programs."""
    about: Literal["body", "apples", "other"] = "other"
    """A slip about the body is in how the cells behind the head are kept or tested."""
    dialects: tuple[Dialect, ...] = DIALECTS
    variants: Mapping[str, Changes] = {}
    """Further changes, on top of `changes`."""

    @property
    def needs_apples(self) -> bool:
        """Whether it changes no game that has no apples, in which the snake is only a head."""
        return self.about != "other"


_TIMING: tuple[EditKind, ...] = ("order", "off_by_one", "count", "block")
_WALLS: tuple[EditKind, ...] = ("boundary", "off_by_one", "wall_test")
_FIRST_TURN_VARIANTS: Mapping[str, Changes] = {
    "missed": {"turn_before_start": "missed"},
    "stuck": {"turn_before_start": "missed", "missed_turn_blocks": True},
}

# Likeliest first. Some restate a right value, as `"grows": True` does, so that they cannot be
# combined with a slip that changes it.
_CATALOGUE = (
    Slip("apple-kept", {"apples_stay": True}, mended_by=("apple", "assign", "head"), about="body"),
    Slip(
        "start-unmarked",
        {"start_is_marked": False},
        mended_by=("start", "order", "tuple", "nesting"),
        about="body",
        variants={"erased": {"tail_erases_head": True}},
    ),
    Slip(
        "time-capped",
        {"time_cap": 100},
        mended_by=("bound", "loop_end", "recursion"),
        variants={"n*n": {"time_cap": "n*n"}, "1000": {"time_cap": 1000}},
    ),
    Slip(
        "answer-minus-one",
        {"counts_fatal_second": False},
        mended_by=("off_by_one", "count", "order"),
    ),
    Slip("answer-plus-one", {"answer_offset": 1}, mended_by=("off_by_one", "extra", "order")),
    Slip(
        "turn-early",
        {"turn_delay": -1},
        mended_by=_TIMING,
        dialects=_BAEKJOON,
        variants=_FIRST_TURN_VARIANTS,
    ),
    Slip("turn-late", {"turn_delay": 1}, mended_by=_TIMING, dialects=_BAEKJOON),
    Slip(
        "clock-starts-at-1",
        {"turn_delay": -1, "answer_offset": 1},
        mended_by=_TIMING,
        dialects=_BAEKJOON,
        variants=_FIRST_TURN_VARIANTS,
    ),
    Slip(
        "last-leg-capped",
        {"last_leg_cap": 100, "stops_after_turns": False},
        mended_by=("bound", "run_on", "loop_end"),
        dialects=_BAEKJOON,
        variants={"n*n": {"last_leg_cap": "n*n"}, "n*n+1": {"last_leg_cap": "n*n+1"}},
    ),
    Slip(
        "times-as-durations",
        {"times_are_durations": True},
        mended_by=("elapsed",),
        dialects=_BAEKJOON,
    ),
    Slip(
        "tail-first",
        {"tail_first": True},
        mended_by=("order", "slice"),
        about="body",
        dialects=_BAEKJOON,
    ),
    Slip(
        "head-first",
        {"tail_first": False},
        mended_by=("order", "slice", "tail_first"),
        about="body",
        dialects=("codetree",),
    ),
    Slip(
        "head-mark-erased",
        {"tail_erases_head": True},
        mended_by=("order", "head"),
        about="body",
        dialects=("codetree",),
    ),
    Slip("neck-cleared", {"frees_neck": True}, mended_by=("queue", "end", "cell"), about="body"),
    Slip("apples-off-by-one", {"apple_offset": 1}, mended_by=("off_by_one",), about="apples"),
    Slip(
        "apples-transposed",
        {"apples_transposed": True},
        mended_by=("swapped", "directions"),
        about="apples",
    ),
    Slip("starts-south", {"axes_swapped": True}, mended_by=("swapped", "directions")),
    Slip(
        "stops-after-last-turn",
        {"stops_after_turns": True},
        mended_by=("run_on", "loop_end", "answer", "bound"),
        dialects=_BAEKJOON,
    ),
    Slip(
        "first-turn-only",
        {"turns_applied": 1},
        mended_by=("lookalike", "count", "step"),
        dialects=_BAEKJOON,
    ),
    Slip(
        "turns-ignored",
        {"turns_applied": 0},
        mended_by=(
            "equals",
            "letter_read",
            "fall_through",
            "text",
            "unused",
            "global",
            "digits",
            "line_end",
        ),
        dialects=_BAEKJOON,
    ),
    Slip(
        "turn-skipped-on-apple",
        {"apple_skips_turn": True},
        mended_by=("block", "branch"),
        about="apples",
        dialects=_BAEKJOON,
        variants={"stuck": {"missed_turn_blocks": True}},
    ),
    Slip(
        "left-right-swapped",
        {"sides_swapped": True},
        mended_by=("sides", "directions", "sign"),
        dialects=_BAEKJOON,
    ),
    Slip("wall-near", {"wall_offset": -1}, mended_by=_WALLS),
    Slip("wall-far", {"wall_offset": 1}, mended_by=_WALLS),
    Slip(
        "no-body-check",
        {"body_is_deadly": False},
        mended_by=("no_equals", "tuple", "body_test", "mark", "head"),
        about="body",
    ),
    Slip("never-grows", {"grows": False}, mended_by=("tuple", "text", "block"), about="body"),
    Slip(
        "apple-cell-unmarked",
        {"apple_cell_is_marked": False},
        mended_by=("assign", "head"),
        about="body",
        variants={"uneaten": {"apples_last_until_tail": True, "apples_stay": False}},
    ),
    Slip("walls-wrap", {"walls_wrap": True}, mended_by=("wall_test",)),
    Slip("goes-on-after-collision", {"collision_ends_leg": True}, mended_by=("exit",)),
    Slip(
        "turns-one-way",
        {"every_turn": "L", "sides_swapped": False},
        mended_by=(
            "equals",
            "letter_read",
            "fall_through",
            "line_end",
            "letter",
            "sides",
            "sign",
            "identity",
        ),
        dialects=_BAEKJOON,
        variants={"right": {"every_turn": "D"}},
    ),
    Slip(
        "absolute-directions",
        {"turns_are_absolute": True, "every_turn": None, "sides_swapped": False},
        mended_by=("sides", "directions"),
        dialects=_BAEKJOON,
    ),
    Slip(
        "no-north-west-wall",
        {"negative_wraps": True, "walls_wrap": False},
        mended_by=("wall_test",),
    ),
    Slip(
        "times-sorted-as-text",
        {"sorted_as_text": "stuck", "times_are_durations": False},
        mended_by=("text", "extra"),
        dialects=_BAEKJOON,
        variants={"late": {"sorted_as_text": "late"}},
    ),
    Slip(
        "tail-by-neighbour",
        {"tail_search": "ESWN", "frees_neck": False, "grows": True},
        mended_by=("queue",),
        about="body",
    ),
)

SLIPS: dict[str, Slip] = {slip.id: slip for slip in _CATALOGUE}


def bare_id(name: str) -> str:
    """`turn-early` for `turn-early:stuck`."""
    return name.partition(":")[0]


def slip_named(name: str) -> Slip:
    """For a name that is known to be valid, with or without a variant."""
    return SLIPS[bare_id(name)]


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
