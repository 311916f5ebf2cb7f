"""Finds the cases of a table of rows, the broken ones too, with the answers stated beside them."""

from __future__ import annotations

import re
from array import array
from functools import cached_property

from snake_debug.messages import msg
from snake_debug.snake.cases.case import AnyCase, BrokenCase, Case, InputError, NoCase, readable
from snake_debug.snake.cases.reading.checks import check_length, checked
from snake_debug.snake.cases.reading.faults import Breakage, broken_end, check_gap, stray_warning
from snake_debug.snake.cases.reading.matching import FoundCase, matches
from snake_debug.snake.cases.reading.rows import COMMAND, PLAIN, TURN
from snake_debug.snake.cases.reading.table import Table

_NOT_JUDGE_FORMAT = re.compile(r"[^\s0-9LDRUldru]")
_MOST_BROKEN = 100
"""Past this the text is something else than cases, and is refused."""


def cases_in(table: Table, text: str, amid_code: bool) -> list[AnyCase]:
    """At least one is readable. Raises InputError."""
    return _Finding(table, text, amid_code).run()


class _Finding:
    """One pass down a table, which sorts every row into a case, a broken case or a remark.

    `matching` gives the cases whose counts add up, `faults` explains the rows between them, and
    `stated` then adds the answers. `run` may be called once.
    """

    def __init__(self, table: Table, text: str, amid_code: bool) -> None:
        self._table = table
        self._text = text
        self._amid_code = amid_code
        self._cases: list[AnyCase] = []
        self._errors: list[InputError] = []
        self._starts, self._ends = array("i"), array("i")
        self._strays: dict[int, int] = {}
        """For each row of data outside any case, the index of the case that gets its warning."""
        self._end = 0
        """The first row that is not yet accounted for."""
        self._has_more = False
        """Whether the text holds anything besides readable cases."""

    def run(self) -> list[AnyCase]:
        table, cases = self._table, self._cases
        for match in matches(table):
            self._account_for(match.head.start)
            self._take(match)
        self._account_for(len(table.shapes))
        if not readable(cases):
            missing = NoCase(msg("inputs.no_case" if table.shapes else "inputs.empty"), table.name)
            raise next(iter(self._errors), missing)
        if self._has_more or table.contexts.count(PLAIN) < len(table.contexts):
            from snake_debug.snake.cases.reading.stated import add_stated_answers

            for row in add_stated_answers(table, cases, self._starts, self._ends):
                self._strays.pop(row, None)
        for row, index in self._strays.items():
            if isinstance(case := cases[index], Case):
                cases[index] = case.warned(stray_warning(table, row))
        if len(cases) == 1 and not (self._has_more or _NOT_JUDGE_FORMAT.search(self._text)):
            return [readable(cases)[0]._replace(whole_file=True)]
        if self._errors:
            return [self._with_text(index) for index in range(len(cases))]
        return cases

    def _take(self, match: FoundCase) -> None:
        table, rows = self._table, range(match.head.start, match.end)
        try:
            puzzle, warnings = checked(table, match)
            case = Case(puzzle, table.name, line=table.lines[rows.start], warnings=warnings)
            check_length(case, table.name)
        except InputError as error:
            self._add_broken(error, rows)
        else:
            self._has_more |= bool(match.surplus_rows)
            self._add(case, rows)

    def _account_for(self, stop: int) -> None:
        """Records the broken cases and the first stray row between the last case and `stop`."""
        table, cases = self._table, self._cases
        while self._end < stop:
            self._has_more = True
            if cases and isinstance(cases[-1], BrokenCase):
                self._end = self._ends[-1] = broken_end(table, self._end, stop)
            alone = not (cases or self._amid_code or stop < len(table.shapes))
            found = check_gap(table, self._end, stop, alone=alone)
            if isinstance(found, Breakage):
                self._add_broken(*found)
                continue
            if found is not None and (not self._amid_code or table.shapes[found] in TURN + COMMAND):
                self._strays[found] = max(len(cases) - 1, 0)
            return

    def _add_broken(self, error: InputError, rows: range) -> None:
        from snake_debug.snake.cases.reading.typos import at_typo

        self._errors.append(at_typo(self._table, error))
        if len(self._errors) > _MOST_BROKEN:
            raise self._errors[0]
        line = self._table.lines[rows.start]
        self._add(BrokenCase(self._errors[-1], "", self._table.name, line=line), rows)

    def _add(self, case: AnyCase, rows: range) -> None:
        self._cases.append(case)
        self._starts.append(rows.start)
        self._ends.append(rows.stop)
        self._end = rows.stop

    def _with_text(self, index: int) -> AnyCase:
        """A broken case's lines as they were written, for the editor."""
        case = self._cases[index]
        if isinstance(case, Case):
            return case
        ends = case.line, self._table.lines[self._ends[index] - 1], case.error.line or case.line
        return case._replace(text="\n".join([*self._lines[min(ends) - 1 : max(ends)], ""]))

    @cached_property
    def _lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self._text)
