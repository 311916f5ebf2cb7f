"""Decides which of the numbers between cases are answers, and whose."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from snake_debug.messages import Message, msg
from snake_debug.snake.cases.case import AnyCase, BrokenCase, judges_answer, located, with_stated
from snake_debug.snake.cases.reading.faults import fault, stray_warning
from snake_debug.snake.cases.reading.remarks import Rank, Remark, remark
from snake_debug.snake.cases.reading.rows import GROUP, PAIR, SINGLE, TEXT
from snake_debug.snake.cases.reading.table import Table

_NEAR = 5
"""Further from its case than this many lines of words, a number needs to be right to count."""
_PROBLEM_NUMBER = 3190
_TITLES = 1000
"""From here up, a heading's number above the first case is a problem's number."""
# What sways a claim between the cases above and below it; see `Claim.lean`.
_BY_HEADING = 2
_BY_HABIT = 2
_BY_BEING_RIGHT = 3
_SURELY = 100


class Claim(NamedTuple):
    """A number that may be the answer to the case above it or below it."""

    value: int
    row: int
    rank: Rank
    lean: int = 0
    """Above 0 its place says that it goes with the case below, and below 0 with the one above."""
    bare: bool = False
    """A number on its own, which is pointed out if it finds no use."""
    far: bool = False
    """More than `_NEAR` lines of words from either case."""


def add_stated_answers(
    table: Table, cases: list[AnyCase], starts: Sequence[int], ends: Sequence[int]
) -> set[int]:
    """Fills them into `cases`, and returns the rows of any list of answers. Raises InputError."""
    return _Reading(table, cases, starts, ends).assign()


class _Reading:
    """Shares out the numbers between cases as their answers.

    Gap k is the rows before case k, and the last gap follows the last case. Each number in a gap
    becomes a Claim, and goes to the case above or below by its place, by where this text puts its
    other answers, and by whose answer it equals. A case takes its claim of the highest rank.
    """

    def __init__(
        self, table: Table, cases: list[AnyCase], starts: Sequence[int], ends: Sequence[int]
    ) -> None:
        self._table = table
        self._cases = cases
        self._starts = starts
        self._ends = ends
        self._numbered = len(cases) > 1 and self._all_numbered()
        self._headed = starts[0] > 0 and table.contexts[starts[0] - 1].heading

    def assign(self) -> set[int]:
        count = len(self._cases)
        opening = self._without_count(self._claims(0))
        closing = self._claims(count)
        listed = [claim for claim in closing if claim.rank > Rank.GUESS]
        if len(listed) == count > 1 and not any(map(self._has_claim, range(1, count))):
            for index, claim in enumerate(listed):
                self._settle(index, [claim._replace(far=False)])
            return {claim.row for claim in listed}
        # The two ends of the text show whether its answers come first or last.
        habit = 0
        if self._is_sure(opening, 0):
            habit += _BY_HABIT
        if self._is_sure(closing, count - 1):
            habit -= _BY_HABIT
        mine = opening
        for index in range(count - 1):
            following: list[Claim] = []
            for claim in self._claims(index + 1):
                if claim.lean + habit + self._evidence(claim, index) > 0:
                    following.append(claim)
                else:
                    mine.append(claim)
            self._settle(index, mine)
            mine = following
        self._settle(count - 1, mine + closing)
        return set()

    def _actual(self, index: int) -> int | None:
        case = self._cases[index]
        return None if isinstance(case, BrokenCase) else judges_answer(case.puzzle)

    def _evidence(self, claim: Claim, index: int) -> int:
        """A lean towards whichever of cases `index` and `index + 1` has this for its answer."""
        lean = 0
        if claim.value == self._actual(index):
            lean -= _BY_BEING_RIGHT
        if claim.value == self._actual(index + 1):
            lean += _BY_BEING_RIGHT
        return lean

    def _counts(self, claim: Claim, index: int) -> bool:
        sure = claim.rank > Rank.GUESS and not claim.far and claim.value > 0
        return sure or claim.value == self._actual(index)

    def _is_sure(self, claims: list[Claim], index: int) -> bool:
        return any(self._counts(claim, index) for claim in claims)

    def _has_claim(self, gap: int) -> bool:
        return any(claim.rank > Rank.GUESS for claim in self._claims(gap))

    def _settle(self, index: int, claims: list[Claim]) -> None:
        table, case = self._table, self._cases[index]
        if isinstance(case, BrokenCase):
            return
        counted = [claim for claim in claims if self._counts(claim, index)]
        best = max(
            counted, key=lambda c: (c.rank, not c.bare, c.row >= self._starts[index]), default=None
        )
        if best:
            case = with_stated(case, best.value, table.name, table.lines[best.row])
        if doubt := next(self._doubts(index, claims, best), None):
            case = case.warned(doubt)
        self._cases[index] = case

    def _doubts(self, index: int, claims: list[Claim], best: Claim | None) -> Iterator[Message]:
        table, start = self._table, self._starts[index]
        for claim in claims:
            agrees = best is not None and claim.value == best.value
            rival = best is not None and claim.rank == best.rank and not claim.far
            if claim.bare and claim.row == start - 1 and not _set_apart(table, start):
                key = "inputs.doubtful_answer" if claim is best else "inputs.number_above"
                yield located(msg(key, number=claim.value), table.name, table.lines[claim.row])
            elif not agrees and (rival or (claim.bare and claim.value)):
                yield stray_warning(table, claim.row)

    def _all_numbered(self) -> bool:
        """Whether the cases are headed 1, 2, 3 and so on by numbers alone."""
        table, first = self._table, self._starts[0] - 1
        if table.shape(first) not in SINGLE or table.values[first] > 1:
            return False
        return all(
            table.values[start - 1] == number and not table.contexts[start - 1].label
            for number, start in enumerate(self._starts, table.values[first])
        )

    def _without_count(self, claims: list[Claim]) -> list[Claim]:
        """A bare number that opens the cases counts them, unless answers come first here."""
        table, count = self._table, len(self._cases)
        if not (claims and claims[-1].bare):
            return claims
        *others, last = claims
        if last.value in (count, _PROBLEM_NUMBER):
            return others
        start = self._starts[0]
        touches = last.row == start - 1 - self._numbered
        if touches and table.contexts[last.row].commented == table.contexts[start].commented:
            above = (table.values[start - 1] for start in self._starts)
            if not any(value == self._actual(index) for index, value in enumerate(above)):
                raise fault(
                    table, last.row, msg("inputs.case_count", declared=last.value, found=count)
                )
            return claims
        return [*others, last._replace(rank=Rank.GUESS)]

    def _claims(self, gap: int) -> list[Claim]:
        table, count = self._table, len(self._cases)
        start = self._ends[gap - 1] if gap else 0
        end = self._starts[gap] if gap < count else len(table.shapes)
        claims = []
        if gap and (note := table.contexts[start - 1].note):
            # A number alone after the last line is an answer, unless every line has its note.
            alone = not (any(map(str.isalpha, note)) or table.contexts[start - 2].note)
            for claim in _claim_in_words(note, start - 1, -_SURELY):
                claims.append(claim._replace(rank=Rank.OUTPUT) if alone else claim)
        if end > start:
            ends_with_heading = gap < count and self._numbered
            claims += self._between(gap, start, end - 1 if ends_with_heading else end)
        if gap < count and not table.contexts[end].bare:
            for words in (table.contexts[end].label, table.contexts[end].note):
                claims += (c for c in _claim_in_words(words, end, _SURELY) if c.rank > Rank.GUESS)
        return claims

    def _between(self, gap: int, start: int, end: int) -> Iterator[Claim]:
        table, count = self._table, len(self._cases)
        near_above = _reach(table, range(start, end)) if gap else start - 1
        near_below = _reach(table, range(end - 1, start - 1, -1)) if gap < count else end
        gutter = _gutter(table, start, end)
        all_commented = table.contexts[self._starts[min(gap, count - 1)]].commented
        # What the words above, such as `Answer:`, say of the next lone number.
        cue = Rank.GUESS
        # Whether a heading such as `Example 2` has introduced the case below.
        opened = False
        # Rows of numbers that are left to read, before those far from both cases are skipped.
        room = count + 50
        for row in range(start, end):
            shape, context, value = table.shapes[row], table.contexts[row], table.values[row]
            far = near_above < row < near_below
            if row in gutter or (far and (room < 0 or not _leads_to_number(table, row))):
                continue
            lean = _BY_HEADING if opened else 0
            # A blank line parts a number from the case on that side.
            if table.blank_before(row):
                lean += 1
            if table.blank_before(row + 1):
                lean -= 1
            if shape != TEXT:
                room -= 1
            if shape in SINGLE and not (context.label or context.note):
                marked = context.heading or (context.commented and not all_commented)
                numbers_next = marked and gap < count and (value, row) == (gap + 1, end - 1)
                if cue > Rank.GUESS:
                    yield Claim(value, row, cue, lean, far=far)
                elif marked and (value == _PROBLEM_NUMBER or (gap == 0 and value >= _TITLES)):
                    yield Claim(value, row, Rank.GUESS, lean, far=far)
                elif numbers_next:
                    opened = True
                elif cue == Rank.GUESS:
                    heads = context.heading and (
                        gap == 0 or (self._headed and gap < count and row == end - 1)
                    )
                    rank = Rank.GUESS if heads or (opened and gap == count) else Rank.OUTPUT
                    yield Claim(value, row, rank, lean, not context.heading, far)
                cue = Rank.GUESS
            elif shape == PAIR and context.commented and context.bare:
                if value[0] == gap or (gap == count and value[0] <= count):
                    yield Claim(value[1], row, Rank.OUTPUT, -_SURELY, far=far)
            elif shape in (PAIR, GROUP) and gap == count == len(value):
                rank = remark(context.label).rank if context.label else cue
                yield from (Claim(number, row, rank, far=True) for number in value)
            elif _has_words(text := table.text(row)):
                said = remark(text)
                if said.value is not None and not _numbers_a_heading(table, row, end, said):
                    if said.opens:
                        lean += 1
                    yield Claim(said.value, row, said.rank, lean, far=far)
                    cue = Rank.GUESS
                else:
                    cue = said.rank
                    opened = said.opens or (opened and said.rank == Rank.GUESS)


def _claim_in_words(words: str, row: int, lean: int) -> list[Claim]:
    said = remark(words)
    return [] if said.value is None else [Claim(said.value, row, said.rank, lean)]


def _set_apart(table: Table, row: int) -> bool:
    return table.blank_before(row) and not table.blank_before(row + 1)


def _has_words(text: str) -> bool:
    """False for a fence or a rule."""
    return any(char.isalnum() for char in text[:200]) or text.endswith(("->", "=>", "→"))


def _reach(table: Table, rows: range) -> int:
    """The last of the rows that is within `_NEAR` lines of words or numbers from the first."""
    words = 0
    for row in rows[: 4 * _NEAR]:
        if table.shapes[row] != TEXT or _has_words(table.values[row]):
            words += 1
        if words >= _NEAR:
            break
    return row if rows else rows.start


def _leads_to_number(table: Table, row: int) -> bool:
    return table.shapes[row : row + 3].strip(TEXT) != ""


def _numbers_a_heading(table: Table, row: int, end: int, said: Remark) -> bool:
    """Whether this is `Output 1`, with the answer itself below."""
    if said.firm or said.rank == Rank.GUESS:
        return False
    below = row + 1
    if below < end:
        is_rule = table.shapes[below] == TEXT and not _has_words(table.values[below])
        if is_rule or table.text(below).startswith("```"):
            below += 1
    return below < end and table.shapes[below] in SINGLE and table.contexts[below].bare


def _gutter(table: Table, start: int, end: int) -> range:
    """A code box's line numbers, which a browser copies as a column above its lines."""
    length = table.values[end - 1] if end > start and table.shapes[end - 1] in SINGLE else 0
    if 3 <= length <= end - start and table.values[end - length : end] == [*range(1, length + 1)]:
        return range(end - length, end)
    return range(0)
