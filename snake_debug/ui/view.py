"""Everything that the debugger's panes show, as one frozen value."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from snake_debug.game.comparison import state_at
from snake_debug.game.phases import BEFORE_THE_MOVE, Cursor, frame, target
from snake_debug.game.puzzle import Cell, cell_text
from snake_debug.game.recording import Recording
from snake_debug.game.state import Replay, State
from snake_debug.messages import Message
from snake_debug.ui.code import Code


class Rival(NamedTuple):
    """The game shown beside the judge's: a slip's, or the user's program's."""

    replay: Replay
    label: str
    parts_at: int | None
    """The first second that differs."""
    reasons: tuple[Message, ...] = ()
    """Why it differs there."""
    slips: tuple[str, ...] = ()


class Hits(NamedTuple):
    """The seconds at which a condition holds."""

    condition: str
    seconds: list[int]
    filtering: bool = False


@dataclass(frozen=True)
class View:
    recording: Recording
    cursor: Cursor = Cursor(0)  # noqa: RUF009
    rival: Rival | None = None
    hits: Hits | None = None
    code: Code | None = None
    """The user's program's run on this input, once it has been traced."""
    line_breaks: frozenset[int] = frozenset()
    chosen: Cell | None = None
    """The cell whose history is open."""
    origin: int = 1
    raw: bool = False
    zoomed_out: bool = False

    @property
    def second(self) -> int:
        return self.cursor.second

    @property
    def last_second(self) -> int:
        return max(self.recording.last_second, self.rival.replay.last_second if self.rival else 0)

    @cached_property
    def state(self) -> State:
        """The judge's game at the cursor."""
        if self.second > self.recording.last_second:
            return self.recording[-1]
        return frame(self.recording, self.cursor)

    @cached_property
    def rival_state(self) -> State | None:
        if self.rival is None:
            return None
        return state_at(self.rival.replay, self.second - (self.cursor.phase in BEFORE_THE_MOVE))

    @property
    def aim(self) -> Cell | None:
        """The cell that the head aims at while it has yet to move in this second."""
        if self.cursor.phase in BEFORE_THE_MOVE:
            return target(self.recording, self.second)
        return None

    @property
    def head_index(self) -> tuple[int, int]:
        """The head as the user's program would index its grid."""
        state, code = self.rival_state, self.code
        recognition = code.diagnosis.recognition if code else None
        if not (recognition and state and state.snake):
            return 0, 0
        return (recognition.grid or recognition.snake).frame.index(state.head)

    def cell(self, cell: Cell) -> str:
        return cell_text(cell, self.origin)
