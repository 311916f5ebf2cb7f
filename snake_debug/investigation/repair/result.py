"""What a search for a fix hands back."""

from __future__ import annotations

from typing import Literal, NamedTuple

from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.messages import Message


class DiffLine(NamedTuple):
    kind: Literal["context", "removed", "added", "gap"]
    """A gap stands for unchanged lines that are left out."""
    number: int | None
    """The line in the user's file. None for a gap, and for a line that is new or has moved."""
    text: str


class Instruction(NamedTuple):
    """One thing for the user to type."""

    line: int
    what: Message
    why: Message | None
    kind: str
    """An `EditKind`."""
    is_addition: bool = False
    """Whether it adds a statement. Its `line` is then that of the statement that it goes beside."""
    is_for_example: bool = True
    """Whether the counter-example needs it. If not, it mends a bug that other inputs show."""


class Fix(NamedTuple):
    copy: EditedCopy
    edits: tuple[Instruction, ...]
    """From the top of the file down, by the line numbers of the file as it is now."""
    diff: tuple[DiffLine, ...]
    cases: int
    """The distinct inputs of the check that the edited program passed. 0 if it had none."""

    @property
    def source(self) -> str:
        """The whole program with the edits, its line ends as they were."""
        return self.copy.source

    @property
    def line(self) -> int:
        return self.edits[0].line


class FixResult(NamedTuple):
    fix: Fix | None
    tried: int
    message: Message
    """What was verified, or why there is no fix."""
    nearest: EditedCopy | None = None
    """Without a fix: the copy that came nearest to passing."""
    partial: Fix | None = None
    """Without a fix: an edit that removes the counter-example's cause, and does no harm."""
    note: Message | None = None
    """What the program still needs, and no small edit supplies."""

    @property
    def offered(self) -> Fix | None:
        return self.fix or self.partial


class FixProgress(NamedTuple):
    tried: int
    share: float
    """Of the work that the search may do, or of its time if that is nearer its end."""
    verifying: bool
    """An edit has passed the quick tests and is now under the whole check."""
