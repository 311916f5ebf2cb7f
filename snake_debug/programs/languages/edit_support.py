"""What a language supplies so that its programs can be repaired."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snake_debug.programs.syntax.editing.facts import Trap
from snake_debug.programs.syntax.editing.schema import Switches
from snake_debug.programs.syntax.editing.source import Parse


class EditSupport(NamedTuple):
    parse: Parse
    traps: Sequence[Trap]
    """The edits for mistakes that only this language invites."""
    switches: Switches | None = None
    """For running many edits in one build: see `Language.schema_builder`."""
    fuelled: Callable[[str, int], str] | None = None
    """Instead, where a worker takes any text: a text that stops after so many passes of loops."""
