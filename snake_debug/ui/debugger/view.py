"""Everything that the debugger's panes show, as one frozen value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from snake_debug.investigation.levels import DEFAULT_LEVEL, Level
from snake_debug.messages import Message, UserError
from snake_debug.snake.game.cell_history import Visit, cell_history
from snake_debug.snake.game.comparison import first_difference, state_at
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.limits import breaches
from snake_debug.snake.game.phases import BEFORE_THE_MOVE, Cursor, frame, target
from snake_debug.snake.game.puzzle import FROM_ONE, Cell, Numbering, cell_text
from snake_debug.snake.game.recording import Recording
from snake_debug.snake.game.state import Replay, State
from snake_debug.ui.code.watch_table import WatchTable
from snake_debug.ui.debugger.code import Code

if TYPE_CHECKING:
    from snake_debug.investigation.diagnosis.result import Diagnosis
    from snake_debug.investigation.snapshot import Suspect
    from snake_debug.programs.expressions.compiler import Expression
    from snake_debug.programs.trace.output import OutputLine
    from snake_debug.programs.trace.steps import Steps
    from snake_debug.ui.code.view import CodeView

_NO_WATCHES = WatchTable()


class Rival(NamedTuple):
    """The game shown beside the judge's: a slip's, or the user's program's."""

    replay: Replay
    label: Callable[[], str]
    """In the language of the moment."""
    diverges_at: int | None
    reasons: tuple[Message, ...] = ()
    """Why it differs there."""
    slips: tuple[str, ...] = ()


@dataclass(frozen=True)
class View:
    """One moment of one input: what the user chose, and what the investigation found.

    A move makes a new View. Everything else is derived from the fields, so a second looks the
    same however it was reached. Deriving never runs the user's program, and what is slow to
    derive is cached across views. The cursor may lie past the judge's last second, where a
    rival's game is longer.
    """

    recording: Recording
    cursor: Cursor = Cursor(0)  # noqa: RUF009
    playing: int = 0
    """1 forwards, -1 backwards, 0 paused."""
    chosen_slips: tuple[str, ...] = ()
    """The slips that the user chose to compare with. They stay open across cases and edits."""
    named_slips: tuple[str, ...] = ()
    """The slips that the check found in the program."""
    suspect: Suspect | None = None
    level: Level = DEFAULT_LEVEL
    """The findings here hold nothing above it."""
    condition: Expression | None = None
    watches: WatchTable = _NO_WATCHES
    """With the answers to all that needs the program's variables."""
    filtering: bool = False
    """The timeline lists only the condition's hits."""
    diagnosis: Diagnosis | None = None
    """The user's program's run on this input, once it has been traced."""
    picked_step: int | None = None
    """The step reached by moving in lines. None after moving in seconds."""
    sought_line: int | None = None
    """The suspect, after a move to it. It is shown even if it never ran, so that another is lit."""
    line_breaks: frozenset[int] = frozenset()
    wants_code: bool = True
    editing: bool = False
    chosen: Cell | None = None
    """The cell whose history is open."""
    entry: int | None = None
    """The place in the snake list, from 0 at the tail, while that list is open."""
    program_numbering: Numbering | None = None
    """How the program counts cells. It outlasts a diagnosis, so that the rulers hold still."""
    chosen_numbering: Numbering | None = None
    untraced_output: tuple[OutputLine, ...] = ()
    """What the program prints on this input, where it cannot be traced."""
    raw: bool = False
    zoomed_out: bool = False

    @property
    def second(self) -> int:
        return self.cursor.second

    @property
    def last_second(self) -> int:
        rival = self.rival.replay.last_second if self.rival else 0
        # Below `second` the program has no board, but its lines still have their seconds.
        own = self.diagnosis.steps if self.diagnosis and not self.diagnosis.replay else None
        steps = self.passes or own
        return max(self.recording.last_second, rival, steps.last_tick if steps else 0)

    @property
    def passes(self) -> Steps | None:
        """The run cut into the passes that stand in for seconds where those are not known."""
        answers, diagnosis = self.watches.answers, self.diagnosis
        if not (answers and diagnosis and answers.steps.trace is diagnosis.steps.trace):
            return None
        return None if diagnosis.aligned or not answers.steps.last_tick else answers.steps

    @property
    def shows_own_snake(self) -> bool:
        """Whether the rival is the program, with its whole body read."""
        recognition = self.diagnosis.recognition if self.diagnosis else None
        return bool(recognition and recognition.has_body and self.rival and not self.rival.slips)

    @property
    def numbering(self) -> Numbering:
        return self.chosen_numbering or self.program_numbering or FROM_ONE

    @property
    def can_edit(self) -> bool:
        """The console game has no input."""
        return self.recording.rules.food_seed is None

    @property
    def can_compare(self) -> bool:
        """Only with a judge's finished game, not a console game or one still being played."""
        return self.can_edit and self.recording.end is not None

    @cached_property
    def rival(self) -> Rival | None:
        """The chosen slips' game, else the program's own, else that of the slips named for it."""
        if not self.can_compare:
            return None
        if chosen := _slipped(self.recording, self.chosen_slips):
            return chosen
        if (found := self.diagnosis) and found.replay is not None:
            second = found.wrong_second.second if found.wrong_second else None
            return _own_rival(found.replay, found.program.name, second)
        return _slipped(self.recording, self.named_slips, only_if_legal=True)

    @property
    def diverges_at(self) -> int | None:
        return self.rival.diverges_at if self.rival else None

    @property
    def hits(self) -> Sequence[int]:
        """The seconds at which the condition holds, as far as is known."""
        if self.condition is None:
            return ()
        if self.condition.names:
            return self.watches.hits(self.condition) or ()
        return _hits(self.condition, self.recording)

    @property
    def visits(self) -> list[Visit]:
        return _visits(self.recording, self.chosen) if self.chosen else []

    @property
    def goes_wrong(self) -> bool:
        return self.diagnosis is not None and self.diagnosis.is_wrong

    @property
    def links(self) -> list[int]:
        """The steps that lead up to the first wrong one, the latest first; then the suspect's."""
        found = self.diagnosis.divergence if self.diagnosis else None
        moments = [held.since for held in found.values] if found else []
        moments += [found.cause.at] if found and found.cause else []
        steps = sorted({at.step for at in moments if at} - {self.suspect_step}, reverse=True)
        return steps if self.suspect_step is None else [*steps, self.suspect_step]

    @property
    def suspect_step(self) -> int | None:
        return self.suspect.step_in(self.diagnosis) if self.suspect and self.diagnosis else None

    @cached_property
    def code(self) -> Code | None:
        if self.diagnosis and self.diagnosis.steps.count:
            return Code(self.diagnosis, self.second, self.picked_step)
        return None

    @cached_property
    def code_view(self) -> CodeView | None:
        if (code := self.code) is None:
            return None
        from snake_debug.ui.code.view import CodeView

        diagnosis, found = code.diagnosis, code.diagnosis.divergence
        step = code.step if self.shows_code else code.last_step
        marked = [part.line for part in (found, self.suspect) if part and diagnosis.is_wrong]
        is_fault = found is not None and step == found.step
        since, breaks = code.changes_since, self.line_breaks
        focus, sought = self.head_index, self.sought_line if self.suspect else None
        return CodeView(diagnosis.traced, step, since, breaks, marked, is_fault, focus, sought)

    @property
    def shows_code(self) -> bool:
        return bool(self.code and self.wants_code and not (self.editing or self.chosen_slips))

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
        # A rival has no phases, so it moves when the judge's head does.
        second = self.second - 1 if self.cursor.phase in BEFORE_THE_MOVE else self.second
        return state_at(self.rival.replay, second)

    @property
    def line_state(self) -> State | None:
        """The program's game as the lit line left it, if that is not the end of a second.

        None too until the line's variables have been fetched.
        """
        code = self.code
        if not (code and self.shows_code and self.rival and not self.rival.slips):
            return None
        return code.diagnosis.state_after(code.step)

    @property
    def aim(self) -> Cell | None:
        """The cell that the head aims at while it has yet to move in this second."""
        if self.cursor.phase in BEFORE_THE_MOVE:
            return target(self.recording, self.second)
        return None

    @property
    def snakes(self) -> list[tuple[Cell, ...]]:
        return [state.snake for state in (self.state, self.line_state or self.rival_state) if state]

    @property
    def listed(self) -> int | None:
        """The chosen entry, or the last of a list that has become shorter."""
        last = max(*map(len, self.snakes), 1) - 1
        return None if self.entry is None else min(self.entry, last)

    @property
    def telling_entry(self) -> int:
        """The first entry of the snake list in which the two snakes differ, or else the head's."""
        for at, (ours, theirs) in enumerate(zip_longest(self.snakes[0], self.snakes[-1])):
            if ours != theirs:
                return at
        return max(len(self.state.snake) - 1, 0)

    @property
    def lit_cells(self) -> tuple[Cell | None, Cell | None]:
        """On the judge's board, and on the rival's."""
        if (at := self.listed) is None:
            return self.chosen, self.chosen
        cells = [snake[at] if at < len(snake) else None for snake in self.snakes]
        return cells[0], cells[-1]

    @property
    def output(self) -> Sequence[OutputLine]:
        return self.code.diagnosis.steps.output if self.code else self.untraced_output

    @property
    def shows_output(self) -> bool:
        if self.editing or self.chosen_slips:
            return False
        return _is_chatty(self.code.diagnosis.steps) if self.code else bool(self.untraced_output)

    @property
    def head_index(self) -> tuple[int, int]:
        """The head as the user's program would index its grid."""
        state = self.rival_state
        recognition = self.diagnosis.recognition if self.diagnosis else None
        if not (recognition and state and state.snake):
            return 0, 0
        return (recognition.grid or recognition.snake).frame.index(state.head)

    def cell(self, cell: Cell) -> str:
        return cell_text(cell, self.numbering)


_visits = lru_cache(maxsize=1)(cell_history)


@lru_cache(maxsize=1)
def _hits(condition: Expression, recording: Recording) -> list[int]:
    from snake_debug.snake.game.conditions.condition import judge_hits

    return judge_hits(condition, recording)


@lru_cache(maxsize=1)
def _own_rival(replay: Replay, name: str, diverges_at: int | None) -> Rival:
    """The same object for every view, so that the panes can tell that it has not changed."""
    return Rival(replay, lambda: name, diverges_at)


@lru_cache(maxsize=1)
def _is_chatty(steps: Steps) -> bool:
    from snake_debug.output.text.debug_prints import has_debug_prints

    return has_debug_prints(steps.output)


@lru_cache(maxsize=2)
def _slipped(judge: Recording, slips: tuple[str, ...], only_if_legal: bool = False) -> Rival | None:
    """The game with these slips, or None if they do not belong to its dialect.

    A check tries only legal inputs, so the slips that it names are shown `only_if_legal`.
    """
    if not slips or (only_if_legal and breaches(judge.puzzle)):
        return None
    from snake_debug.snake.game.slips.catalogue import slipped_rules
    from snake_debug.snake.game.slips.notes import slip_note, slip_titles

    dialect = judge.puzzle.dialect
    try:
        slipped = record(judge.puzzle, slipped_rules(slips, dialect))
    except UserError:
        return None
    label = partial(slip_titles, slips, dialect)
    reasons = tuple(slip_note(name, dialect).does for name in slips)
    return Rival(slipped, label, first_difference(judge, slipped), reasons, slips)
