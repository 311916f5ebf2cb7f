"""Follows edited copies of a program, to find the first second in which each goes wrong."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf

from snake_debug.investigation.check.answers import AnswerReader
from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.divergence.wrong_second import first_difference
from snake_debug.investigation.diagnosis.game_run import GameRun, limits_for, record_game
from snake_debug.investigation.diagnosis.recognition.games import plain_games, reference_game
from snake_debug.investigation.diagnosis.recognition.hints import Hints
from snake_debug.investigation.diagnosis.recognition.recognise import recognise
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.diagnosis.result import Diagnosis
from snake_debug.investigation.diagnosis.tracer import NotTraced, tracer_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag
from snake_debug.programs.running.program import Program
from snake_debug.programs.trace.loops import outline
from snake_debug.programs.trace.record import Tracer
from snake_debug.programs.trace.reruns import Reruns
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.puzzle import Dialect, Puzzle

RIGHT = inf
"""The first wrong second of a game that is right to its end, with its answer."""


class Follower:
    """Traces texts that were edited from one program. Its methods build and run them, and so block.

    The reading of the program's variables holds for a text that keeps its loops. Another text, or
    one of a program whose snake could not be read, gets a reading proven for itself.
    """

    def __init__(
        self, program: Program, recognition: Recognition | None, dialect: Dialect, cancel: Flag
    ) -> None:
        self.recognition = recognition
        self._program, self._dialect, self._cancel = program, dialect, cancel
        self._tracers: dict[str, Tracer | None] = {}
        self._seconds: dict[tuple[str, int], dict[Puzzle, float | None]] = {}
        self._lines: dict[int, set[int]] = defaultdict(set)
        self._own: dict[str, Recognition | None] = {}

    def plays_rightly(self, text: str, failing: Puzzle) -> bool:
        """Whether its snake is the judge's in every second of eventful games, if it can be read.

        With its apples transposed too, a snake that starts southwards prints every answer rightly.
        """
        games = [failing, reference_game(self._dialect).puzzle, *self.plain_puzzles[1:2]]
        old = self.recognition
        # It is built in any case, since the report goes on to trace it.
        if not (self.tracer(text) and old) or self._is_right(text, old, games):
            return True
        # The edit may have changed the loops, or the moment at which a variable shows the snake.
        new = self.own_reading(text)
        if new is None:
            return all(second is None for second in self.wrong_seconds(text, old, games))
        is_alike = new.frame.swapped == old.frame.swapped and new.has_body >= old.has_body
        return is_alike and self._is_right(text, new, games)

    @property
    def plain_puzzles(self) -> list[Puzzle]:
        return [game.puzzle for game in plain_games(self._dialect)]

    def own_reading(self, text: str) -> Recognition | None:
        if text not in self._own:
            tracer = self.tracer(text)
            self._own[text] = tracer and recognise(tracer, self._dialect, Hints(), self._cancel)
        return self._own[text]

    def wrong_seconds(
        self, text: str, reading: Recognition, puzzles: Sequence[Puzzle]
    ) -> list[float | None]:
        """For each game; 0 before it begins, and None where this reading cannot tell.

        A game that is right but for its answer goes wrong half a second after its end.
        """
        if (tracer := self.tracer(text)) is None:
            return [None] * len(puzzles)
        known = self._seconds.setdefault((text, id(reading)), {})
        new = [puzzle for puzzle in puzzles if puzzle not in known]
        with ThreadPoolExecutor(2) as threads:
            found = threads.map(partial(self._wrong_second, tracer, reading), new)
            known |= zip(new, found, strict=True)
        return [known[puzzle] for puzzle in puzzles]

    def lines_run(self, text: str) -> set[int]:
        """In any of the games for which `wrong_seconds` has followed it."""
        return self._lines[id(self.tracer(text))]

    def diagnosis(self, text: str, puzzle: Puzzle) -> Diagnosis | None:
        program, known = self._program.with_source(text), Known(self.recognition)
        try:
            return diagnose(program, puzzle, cancel=self._cancel, known=known, is_trusted=True)
        except (NotTraced, CompileError):
            return None

    def tracer(self, text: str) -> Tracer | None:
        if text not in self._tracers:
            try:
                program = self._program.with_source(text)
                self._tracers[text] = tracer_of(program, self._dialect, self._cancel)
            except (NotTraced, CompileError):
                # An edit that does not compile has only itself to blame, and not the toolchain.
                self._tracers[text] = None
        return self._tracers[text]

    def _is_right(self, text: str, reading: Recognition, puzzles: Sequence[Puzzle]) -> bool:
        return all(second == RIGHT for second in self.wrong_seconds(text, reading, puzzles))

    def _wrong_second(self, tracer: Tracer, reading: Recognition, puzzle: Puzzle) -> float | None:
        judge = record(puzzle)
        trace = record_game(tracer, judge, limits_for(judge), reading, self._cancel)
        if not trace.steps or outline(trace.sites) != reading.loops.outline:
            return None
        self._lines[id(tracer)] |= {trace.sites[site].line for site in set(trace.steps)}
        answers = AnswerReader.learnt([reading.example] if reading.example else ())
        is_right = answers.accepts(trace.output, judge.last_second)
        is_right = is_right and trace.ending.kind == "finished"
        reruns = Reruns(tracer, puzzle.text(), len(trace.steps))
        answer = answers.number(trace.output)
        run = GameRun(trace, reruns, reading, judge, answer, is_right, self._cancel)
        if difference := first_difference(run):
            return difference.second + 0.5 * (difference.kind == "answer")
        if not run.has_begun:
            return None if is_right else 0
        return RIGHT if is_right else None
