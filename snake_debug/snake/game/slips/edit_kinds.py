"""The kinds of edit that mend a Snake program. Each is the `kind` of an `Edit`."""

from __future__ import annotations

from typing import Literal

EditKind = Literal[
    "boundary", "off_by_one", "value", "mark", "sign", "wrap", "elapsed",  # a wrong number
    "operator", "name", "lookalike", "cell", "letter", "end",  # one thing for another
    "swapped", "sides", "directions", "order", "block", "test_order",  # in the wrong place
    "comparison", "logic", "extra_test", "branch", "guard",  # a wrong condition
    "text", "digits", "line_end", "float", "tuple", "nesting", "slice", "shared",  # a wrong type
    "identity", "bitwise", "assign", "unused", "uncalled", "global",  # a trap of the language
    "equals", "no_equals", "negative", "fall_through", "no_return", "uninitialised", "size",
    "narrow", "empty_body", "chained", "test_assigns", "letter_read", "reused_name",
    "bound", "loop_end", "recursion", "run_on", "exit", "answer", "shortcut",  # a wrong ending
    "start", "apple", "tail", "queue", "head", "wall_test", "body_test",  # a rule left out
    "wall_first", "tail_first",  # a rule that comes too late
    "count", "step", "extra", "debug_print",  # a statement too few or too many
]  # fmt: skip
