"""What a language supplies so that its programs can be repaired."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snake_debug.programs.syntax.editing.facts import Trap
from snake_debug.programs.syntax.editing.schema import Switches
from snake_debug.programs.syntax.editing.source import Parse


class EditSupport(NamedTuple):
    """How a language's programs are read for editing, and how many edits are run cheaply.

    Exactly one of `switches` and `fuelled` is set. Either way a run has fuel, a number of passes
    of its loops, and exits with OUT_OF_FUEL when that is used up.
    """

    parse: Parse
    traps: Sequence[Trap]
    """The edits for mistakes that only this language invites."""
    switches: Switches | None = None
    """For running many edits in one build: see `Language.schema_builder`."""
    fuelled: Callable[[str, int], str] | None = None
    """For a worker that takes any text: turns a text into one that burns so much fuel at most."""
