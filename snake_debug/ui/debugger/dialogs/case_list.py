"""Every open case with its answer. With no input given, it is also the welcome."""

from __future__ import annotations

from collections.abc import Sequence

from snake_debug.cases.samples import samples
from snake_debug.game.engine import answer
from snake_debug.messages import plain, tr
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.kit.dialogs.menu import Choice, Label, Menu
from snake_debug.ui.kit.rows import Row, fit

_NAME_WIDTH = 30


def case_list(
    documents: Sequence[Document], current: Document, welcome: bool
) -> Menu[Document | str]:
    """Its answer is a case, or the text with which a new one starts."""
    about = {sample.case.puzzle: sample.about for sample in samples()}
    columns = fit(tr("editing.column_answer"), 9) + fit(tr("editing.column_stated"), 12)
    entries: list[Choice[Document | str] | Label] = [
        Choice(((tr("editing.new_input"), "key"),), "", [((tr("editing.paste_anywhere"), ""),)]),
        Label(((" " * (_NAME_WIDTH + 11) + columns, "quiet"),)),
    ]
    for document in documents:
        case = document.case
        detail: list[Row] = [((str(warning), "warning"),) for warning in case.warnings]
        if case.puzzle in about:
            detail.append(((str(about[case.puzzle]), ""),))
        entries.append(Choice(_row(document), document, detail))
    intro: list[Row] = [
        ((tr("editing.welcome"), ""),),
        ((tr("editing.welcome_program"), "quiet"), (" " + tr("editing.welcome_command"), "strong")),
    ]
    return Menu(
        "snake-debug" if welcome else tr("editing.cases"),
        entries,
        intro=intro if welcome else (),
        start=documents.index(current) + 2,
        detail_height=2 if welcome else 4,
    )


def _row(document: Document) -> Row:
    case = document.case
    right = answer(case.puzzle)
    wrong = case.stated is not None and case.stated != right
    stated = "" if case.stated is None else f"{case.stated}{' !' * wrong}"
    return (
        (fit(plain(case.name) + "*" * document.unsaved, _NAME_WIDTH), ""),
        (f" {case.puzzle.size}x{case.puzzle.size}".ljust(11), "quiet"),
        (f"{right!s:9}", "good"),
        (f"{stated:12}", "bad" if wrong else "quiet"),
        (tr("editing.warning_count", count=len(case.warnings)) if case.warnings else "", "warning"),
    )
