"""Finds every case in a text, with the answer stated beside it."""

from __future__ import annotations

import re
from array import array

from snake_debug.cases.case import Case, InputError, NoCase
from snake_debug.cases.reading.checks import check_length, checked
from snake_debug.cases.reading.decoding import check_size, decode
from snake_debug.cases.reading.faults import check_gap, stray_warning
from snake_debug.cases.reading.matching import matches
from snake_debug.cases.reading.rows import COMMAND, PLAIN, TURN
from snake_debug.cases.reading.table import Table
from snake_debug.messages import msg

_NOT_JUDGE_FORMAT = re.compile(r"[^\s0-9LDRUldru]")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_NUMBERED_LINES = r"(?m)^[ \t]*1[ \t|:]+\S.*\n[ \t]*2[ \t|:].*\n[ \t]*3[ \t|:]"


def read_bytes(data: bytes, name: str) -> list[Case]:
    return read_text(decode(data, name), name)


def read_text(text: str, name: str, *, amid_code: bool = False) -> list[Case]:
    """Every case in `text`, at least one. Raises InputError.

    `amid_code` is for a program's comments, where loose numbers are no sign of a case.
    """
    check_size(len(text), name)
    try:
        cases = _listed_cases(text, name) or _written_cases(text, name, amid_code)
    except MemoryError:
        cases = []
    if not cases:
        # Raised out here, where the failed attempt has been freed.
        raise InputError(msg("inputs.out_of_memory"), name)
    if len(cases) > 1:
        for index, case in enumerate(cases):
            cases[index] = case._replace(name=f"{name} #{index + 1}", whole_file=False)
    return cases


def _listed_cases(text: str, name: str) -> list[Case]:
    if not _JSON.match(text):
        return []
    from snake_debug.cases.answer_files import listed_tests, with_answers

    cases = []
    for number, (given, expected) in enumerate(listed_tests(text, name), 1):
        if given.strip():
            place = f"{name} #{number}"
            cases += with_answers(_written_cases(given, place), expected, place)
    return [case._replace(name=name, line=1, whole_file=False) for case in cases]


def _written_cases(text: str, name: str, amid_code: bool = False) -> list[Case]:
    try:
        cases = _cases(text, name, amid_code)
    except InputError as error:
        if not re.search(_NUMBERED_LINES, text):
            raise
        try:
            cases = _cases(_without_line_numbers(text), name, amid_code)
        except InputError:
            raise error from None
        cases[0] = cases[0]._replace(whole_file=False)
    for case in cases:
        check_length(case, name)
    return cases


def _cases(text: str, name: str, amid_code: bool) -> list[Case]:
    table = Table(text, name)
    try:
        return _cases_in(table, text, amid_code)
    except InputError as error:
        from snake_debug.cases.reading.typos import at_typo

        raise at_typo(table, error) from None


def _cases_in(table: Table, text: str, amid_code: bool) -> list[Case]:
    name = table.name
    cases: list[Case] = []
    starts, ends, strays = array("i"), array("i"), {}
    end, has_more = 0, False

    def account_for(stop: int) -> None:
        nonlocal has_more
        has_more = True
        row = check_gap(
            table, end, stop, alone=not (cases or amid_code or stop < len(table.shapes))
        )
        if row is not None and (not amid_code or table.shapes[row] in (TURN, COMMAND)):
            strays[row] = max(len(cases) - 1, 0)

    for match in matches(table):
        start = match.head.start
        if start > end:
            account_for(start)
        puzzle, warnings = checked(table, match)
        cases.append(Case(puzzle, name, line=table.lines[start], warnings=warnings))
        end = match.end
        has_more |= bool(match.surplus_rows)
        starts.append(start)
        ends.append(end)
    if end < len(table.shapes):
        account_for(len(table.shapes))
    if not cases:
        raise NoCase(msg("inputs.no_case" if table.shapes else "inputs.empty"), name)

    if has_more or table.contexts.count(PLAIN) < len(table.contexts):
        from snake_debug.cases.reading.stated import add_stated_answers

        for row in add_stated_answers(table, cases, starts, ends):
            strays.pop(row, None)
    for row, index in strays.items():
        cases[index] = cases[index].warned(stray_warning(table, row))
    if len(cases) == 1 and not has_more and not _NOT_JUDGE_FORMAT.search(text):
        cases[0] = cases[0]._replace(whole_file=True)
    return cases


def _without_line_numbers(text: str) -> str:
    """Undoes a viewer's numbering of the lines, wherever it runs on from 1."""
    expected = 1

    def strip(numbered: re.Match[str]) -> str:
        nonlocal expected
        if int(numbered[1]) not in (1, expected):
            return numbered[0]
        expected = int(numbered[1]) + 1
        return ""

    return re.sub(r"(?m)^[ \t]*(\d{1,9})(?:[ \t|:]+|\r?$)", strip, text)
