"""The lists from which the user picks an input, the loop, the grids and the position."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from snake_debug.investigation.any_problem.choosing import is_number
from snake_debug.investigation.any_problem.examples import Example, pasted_examples
from snake_debug.messages import UserError, plain, tr
from snake_debug.output.text.any_problem import outcome
from snake_debug.programs.judging.outcomes import Result
from snake_debug.programs.trace.variables import Variable
from snake_debug.ui.any_problem.sample import SampleDialog
from snake_debug.ui.any_problem.state import AnyState
from snake_debug.ui.kit.dialogs.menu import Choice, Menu, choose_action
from snake_debug.ui.kit.rows import Row, fit

_NAME_WIDTH, _TEXT_WIDTH = 24, 56


def choose_input(state: AnyState) -> None:
    report = state.report
    assert report
    choices = []
    for result in report.results:
        name, text, _ = result.trial
        row: Row = (
            (fit(plain(name), _NAME_WIDTH), ""),
            (fit(f" {result.verdict or '-'}", 6), "bad" if result.fails else "good"),
            (fit(plain(" / ".join(text[:200].splitlines())), _TEXT_WIDTH - 12), "quiet"),
        )
        choices.append(Choice(row, result, [((str(outcome(result)), ""),)]))
    start = report.results.index(state.result) if state.result in report.results else 0

    def chosen(result: Result[Example]) -> None:
        # A new check may have replaced these inputs while the list was open.
        if state.report is report:
            state.open(result)

    Menu(tr("any.inputs"), choices, start=start, detail_height=2).open(chosen)


def ask_sample(state: AnyState, pasted: str | None = None) -> None:
    """Starts from the pasted text, or else from the input in view."""
    name = tr("sample.name", number=len(state.investigation.examples) + 1)
    try:
        found = pasted_examples(pasted, name) if pasted else []
    except UserError as error:
        state.say(str(error), "bad")
        return
    if found and found[0].expected is not None:
        state.add_examples(found)
        return
    in_view = state.result.trial if state.result else Example(name, "")
    start = found[0] if found else in_view
    SampleDialog(name, start.text, start.expected or "").open(state.add_examples)


def choose_view(state: AnyState) -> None:
    actions = {
        tr("any.choose_loop"): lambda: _choose_loop(state),
        tr("any.choose_grid"): lambda: _choose_grid(state),
        tr("any.choose_second_grid"): lambda: _choose_second_grid(state),
        tr("any.choose_position"): lambda: _choose_position(state),
    }
    choose_action(tr("any.choose"), actions)


def _choose_loop(state: AnyState) -> None:
    followed = state.followed
    if not (followed and followed.loop):
        state.say(tr("any.nothing_to_choose"))
        return
    program = followed.run.program
    loops = sorted(followed.recorded.loops, key=lambda loop: loop.line)
    choices = [
        Choice(
            (
                (f"{program.place(loop.line)!s:>5} ", "quiet"),
                (fit(plain(program.line(loop.line).expandtabs(2)), _TEXT_WIDTH), ""),
                (" " + tr("any.passes", count=loop.passes), "quiet"),
            ),
            loop.number,
        )
        for loop in loops
    ]
    menu = Menu(tr("any.choose_loop"), choices, start=loops.index(followed.loop))
    menu.open(lambda number: state.choose(state.choices._replace(loop=number)))


def _choose_grid(state: AnyState) -> None:
    grids = [one for one in state.variables or () if one.rows]
    _choose_key(
        state,
        "any.choose_grid",
        grids,
        lambda key: state.choose(state.choices._replace(grids=(key,))),
    )


def _choose_second_grid(state: AnyState) -> None:
    first = state.followed.grids[:1] if state.followed else ()
    others = [one for one in state.variables or () if one.rows and one.key not in first]

    def chosen(key: str) -> None:
        state.choose(state.choices._replace(grids=(*first, key) if key else first))

    _choose_key(state, "any.choose_second_grid", others, chosen, may_be_none=True)


def _choose_position(state: AnyState) -> None:
    numbers = list(filter(is_number, state.variables or ()))

    def chosen(*keys: str) -> None:
        state.choose(state.choices._replace(position=keys))

    def row_chosen(row: str) -> None:
        if not row:
            chosen()
            return
        others = [one for one in numbers if one.key != row]
        _choose_key(state, "any.choose_column", others, lambda column: chosen(row, column))

    _choose_key(state, "any.choose_row", numbers, row_chosen, may_be_none=True)


def _choose_key(
    state: AnyState,
    heading: str,
    variables: Sequence[Variable],
    then: Callable[[str], object],
    may_be_none: bool = False,
) -> None:
    choices = [
        Choice(
            ((fit(one.name, _NAME_WIDTH), "code-name"), (fit(one.text, _TEXT_WIDTH - 8), "")),
            one.key,
        )
        for one in variables
    ]
    if not choices:
        state.say(tr("any.nothing_to_choose"))
        return
    if may_be_none:
        choices.append(Choice(tr("any.none"), ""))
    Menu(tr(heading), choices).open(then)
