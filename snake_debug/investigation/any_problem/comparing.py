"""Decides whether an output is right: token by token, or by the user's checker."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from hashlib import sha1
from itertools import zip_longest
from typing import Protocol

from snake_debug.investigation.any_problem.examples import Example
from snake_debug.messages import UserError, msg, plain
from snake_debug.programs.judging.outcomes import Mismatch
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import Build, write_files
from snake_debug.programs.running.process import Flag, Limits, run_process, scratch_folder
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Run, finished_run

_TOKEN_LENGTH, _WORDS_LENGTH = 40, 200
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?")
_SUGGESTED = [Decimal(f"1e-{digits}") for digits in (9, 6, 4, 2)]
# A checker may reject by a failed assertion, but any other error is its own.
_BREAKDOWN = re.compile(
    r"(?m)^(?:Exception in thread \S+ )?(?![\w.]*Assertion)[\w.]*(?:Error|Exception)\b"
)


class OutputRule(Protocol):
    def mismatch(self, example: Example, output: str) -> Mismatch | None:
        """None if the output is right. The example has an expected one."""


class Tokens:
    """Compares words, and lets numbers differ by the tolerance, absolutely or relatively."""

    def __init__(self, tolerance: Decimal | None = None) -> None:
        self._tolerance = tolerance

    def mismatch(self, example: Example, output: str) -> Mismatch | None:
        for number, expected, printed in self._differences(example.expected or "", output):
            key = "any.token" if printed else "any.token_missing"
            if len((example.expected or "").split(maxsplit=1)) == 1:
                key = "any.answer" if printed else "any.answer_missing"
            values = {"number": number, "expected": _short(expected), "printed": _short(printed)}
            return Mismatch(msg(key if expected else "any.token_extra", **values), number)
        return None

    def _differences(self, expected: str, output: str) -> Iterator[tuple[int, str, str]]:
        right, printed = expected.split(), output.split()
        if right == printed:
            return
        for number, pair in enumerate(zip_longest(right, printed, fillvalue=""), 1):
            if pair[0] != pair[1] and not self._is_close(*pair):
                yield number, *pair

    def _is_close(self, expected: str, printed: str) -> bool:
        if self._tolerance is None or not all(map(_NUMBER.fullmatch, (expected, printed))):
            return False
        right = Decimal(expected)
        return abs(right - Decimal(printed)) <= self._tolerance * max(Decimal(1), abs(right))


def fitting_tolerance(example: Example, output: str) -> Decimal | None:
    """The least usual one that would let the output pass, if only fractions differ, and little."""
    pairs = zip((example.expected or "").split(), output.split(), strict=False)
    if any(right != printed and "." not in right + printed for right, printed in pairs):
        return None
    return next((one for one in _SUGGESTED if not Tokens(one).mismatch(example, output)), None)


class Checker:
    """The user's checker, which gets the paths of the input, the output and the expected output.

    Exit code 0 accepts the output. Each decision is kept, since a judge asks about one run many
    times. Any call raises Cancelled, or UserError for a checker that breaks down on the expected
    output too: it says nothing of the program then.
    """

    def __init__(self, program: Program, build: Build, cancel: Flag | None) -> None:
        self._program, self._build, self._cancel = program, build, cancel
        self._decided: dict[bytes, Mismatch | None] = {}

    def mismatch(self, example: Example, output: str) -> Mismatch | None:
        key = sha1(repr((example[1:], output)).encode(), usedforsecurity=False).digest()
        if key not in self._decided:
            self._decided[key] = self._decide(example, output)
        return self._decided[key]

    def _decide(self, example: Example, output: str) -> Mismatch | None:
        run = self._run(example, output)
        if not (run.code or run.ran_away):
            return None
        if _broke_down(run) and _broke_down(own := self._run(example, example.expected or "")):
            fault = language_of(self._program).read_crash(self._program, own)
            why = msg("any.runs_away") if own.ran_away else fault.summary
            raise UserError(msg("any.checker_fails", name=self._program.name, why=why))
        said = (run.complaint or run.output).strip().splitlines()
        words = plain(said[-1][:_WORDS_LENGTH]) if said else ""
        return Mismatch(msg("any.checker_says" if words else "any.checker_rejects", words=words))

    def _run(self, example: Example, output: str) -> Run:
        build = self._build
        texts = {
            "case.in": example.text,
            "case.out": output,
            "case.ans": example.expected or "",
        }
        with scratch_folder() as folder:
            write_files(folder, {**build.files, **texts})
            # A runtime may be unable to spell the folder's path, but a command runs elsewhere.
            paths = [str(folder / name) if build.folder else name for name in texts]
            place = build.folder or folder
            done = run_process(
                [*build.once, *paths], place, b"", Limits(), self._cancel, build.environment
            )
        return finished_run(done.excess, done.code, done.stdout, done.stderr, ())


def _broke_down(run: Run) -> bool:
    return run.ran_away or (
        run.code != 0 and (not 0 < run.code < 128 or bool(_BREAKDOWN.search(run.errors)))
    )


def _short(token: str) -> str:
    return token if len(token) <= _TOKEN_LENGTH else token[: _TOKEN_LENGTH - 3] + "..."
