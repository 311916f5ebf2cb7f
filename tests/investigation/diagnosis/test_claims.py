"""No diagnosis of a mutant says anything that an instrumented run contradicts."""

import inspect
import json
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from pathlib import Path

import pytest

from snake_debug.investigation.diagnosis import statements
from snake_debug.investigation.diagnosis.diagnose import Known, diagnose
from snake_debug.investigation.diagnosis.edited_copy import EditedCopy
from snake_debug.programs.languages.loading import load_program
from tests.support.claims.claims import CHECKS, Case, false_among, suspect_verdict
from tests.support.claims.scoring import judged, last_snapshot
from tests.support.paths import SOLUTIONS
from tests.support.styles import needs_tool, program, puzzle

_ROWS = Path(__file__).with_name("mutants.jsonl").read_text(encoding="utf-8").splitlines()
MUTANTS = list(map(json.loads, _ROWS))
"""Each has its style, its edits as (old, new), a game, and the least that is to be said of it."""


def mutated(style, edits):
    """The mutant, and the right program as its mended copy."""
    right = load_program(SOLUTIONS / style)
    text = right.text
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return right.with_source(text), EditedCopy(right.text, range(1, text.count("\n") + 1))


@pytest.mark.parametrize("row", MUTANTS, ids=lambda row: row["style"])
@pytest.mark.quick_rows(3)
def test_nothing_false_is_said_of_a_mutant(row):
    needs_tool(Path(row["style"]).suffix)
    wrong, copy = mutated(row["style"], row["edits"])
    result, verdicts, _ = judged(
        diagnose(wrong, puzzle(*row["game"]), known=Known(copy=copy)), copy
    )
    assert false_among(verdicts) == []
    assert result in (row["result"], "true second")
    assert sum(one.result == "unchecked" for one in verdicts) <= len(verdicts) / 3
    if row["style"].endswith(".py"):
        # Without the edit, a weaker reading is all that there is.
        assert false_among(judged(diagnose(wrong, puzzle(*row["game"])))[1]) == []


def test_most_mutants_must_get_their_true_second():
    assert sum(row["result"] == "true second" for row in MUTANTS) >= 0.8 * len(MUTANTS)


RING = puzzle(2, "1,2 2,2 2,1", "1D 2D 3D 4D 5D")


@pytest.mark.parametrize(
    ("style", "edits", "game", "second"),
    [
        pytest.param(
            "helpers_and_flags",
            [("r = worm[-1][0]", "r = worm[-1][1]")],
            RING,
            2,
            id="a column that is the next row",
        ),
        pytest.param(
            "helpers_and_flags",
            [("part == [r, c]", "part == [c, c]"), ("food[a - 1]", "food[a - 2]")],
            RING,
            3,
            id="a walk over the body",
        ),
        pytest.param(
            "moves_then_tests",
            [("(0, 1, 0, -1)", "(1, 1, 0, -1)")],
            puzzle(4, "", "9D"),
            1,
            id="a head changed in place",
        ),
        pytest.param(
            "recursion",
            [("c + (1, 0", "c - (1, 0"), ("1 or c < 1", "1 and c < 1")],
            RING,
            1,
            id="a direction in a parameter",
        ),
        pytest.param(
            "tests_at_the_top",
            [("0 <= x < n", "0 <= y < n"), ("board[x][y] == 0", "board[x][x] == 0")],
            puzzle(4, "1,4", "1D"),
            1,
            id="a crash in the test of the wall",
        ),
        pytest.param(
            "moves_then_tests",
            [("parts[0] == last", "parts[0] != last")],
            puzzle(2, "", "1D"),
            1,
            id="a test of the cell just left",
        ),
    ],
)
@pytest.mark.quick_rows(1)
def test_what_only_resembles_the_head_or_its_move_is_not_reported(style, edits, game, second):
    _, copy = mutated(f"{style}.py", [])
    diagnosis = diagnose(program(style, *edits), game, known=Known(copy=copy))
    assert (diagnosis.divergence.second, false_among(Case(diagnosis, copy).verdicts())) == (
        second,
        [],
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("with_check", [True, False], ids=["check", "diff"])
def test_a_whole_investigation_proves_the_mutated_line(proving, with_check):
    wrong = program("deque_and_grid", ("nx >= n or", "nx >= n - 1 or"))
    found = last_snapshot(wrong, puzzle(3, "", "1D"), with_check)
    result, verdicts, _ = judged(found.diagnosis, found.fix.fix.copy, found.suspect)
    assert (result, found.suspect.line, found.suspect.is_proven) == ("true second", 23, True)
    assert {"OtherWay", "suspect"} <= {one.name for one in verdicts}


def test_a_suspect_must_be_a_line_of_code():
    right = program("deque_and_grid")
    results = [suspect_verdict(right, line).result for line in (23, 2, 22, 99)]
    assert results == ["true", "false", "false", "false"]


def concrete_statements(base=statements.Statement):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("snake_debug") and not inspect.isabstract(kind):
            yield kind
        yield from concrete_statements(kind)


def test_every_statement_has_a_check_and_a_planted_falsehood():
    assert set(concrete_statements()) == set(CHECKS)
    assert {name for _, name, _ in FALSEHOODS} >= {kind.__name__ for kind in CHECKS}


_TURN = """\
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
"""
_SCENES = {
    "bite": ([("board[0][0] = 2\n", "pass\n")], puzzle(4, "1,2 2,2 2,1", "1D 2D 3D")),
    "turn": ([("(d + 1) % 4", "(d + 3) % 4")], puzzle(4, "", "2D")),
    "crash": ([("ny >= n:", "ny > n:")], puzzle(3, "", "9D")),
    "answer": ([("print(time)", "print(time + 1)")], puzzle(3, "", "9D")),
    "early": ([(_TURN, ""), ("time += 1\n", "time += 1\n" + _TURN)], puzzle(4, "", "2D")),
}


@cache
def scene(name):
    edits, game = _SCENES[name]
    wrong, copy = mutated("deque_and_grid.py", edits)
    known = Known(slips=[("turn-early",)]) if name == "early" else Known(copy=copy)
    return diagnose(wrong, game, known=known), known.copy


def planted(within, name, change):
    """With the change made to each statement or part of the class so named."""
    if type(within).__name__ == name:
        return change(within)
    if type(within) is tuple:
        return tuple(planted(item, name, change) for item in within)
    if isinstance(within, tuple) and not is_dataclass(within):
        return within._make(planted(item, name, change) for item in within)
    return within


def false_after(scene_name, name, change):
    diagnosis, copy = scene(scene_name)
    parts = {key: planted(getattr(diagnosis, key), name, change) for key in ("divergence", "crash")}
    return {one.name for one in false_among(Case(diagnosis._replace(**parts), copy).verdicts())}


def having(**fields):
    return lambda said: replace(said, **fields)


def shifted(field, **steps):
    """Adds to the line or the second of a moment, or to the numbers of a subscript."""

    def change(said):
        old = getattr(said, field)
        new = old and old._replace(**{key: getattr(old, key) + by for key, by in steps.items()})
        return replace(said, **{field: new})

    return change


def flipped(said):
    return replace(said, outcome=not said.outcome)


FALSEHOODS = [
    ("bite", "Held", having(value="3")),
    ("bite", "Held", shifted("at", second=-3)),
    ("bite", "Held.since", shifted("since", line=1)),
    ("bite", "Held.since", shifted("since", second=-1)),
    ("bite", "Tested", flipped),
    ("bite", "Tested", having(times=2)),
    ("bite", "Tested", lambda said: replace(said, parts=said.parts[:-1])),
    ("bite", "Tested", shifted("at", line=1)),
    ("turn", "EndedGame", flipped),
    ("turn", "EndedGame", lambda said: replace(flipped(said), at=said.at._replace(second=1))),
    ("turn", "Changed", shifted("at", second=-1)),
    ("turn", "Changed", shifted("at", line=1)),
    ("turn", "Changed.way", lambda said: replace(said, way="W" if said.phase == "turn" else None)),
    ("bite", "Moved", having(cell=(4, 4))),
    ("bite", "Moved", shifted("at", line=-1)),
    ("answer", "Reached", shifted("at", line=-12)),
    ("answer", "Reached", having(what="loop")),
    ("answer", "Reached", having(what="second")),
    ("crash", "Threw", shifted("at", line=-2)),
    ("crash", "Threw", shifted("at", second=-1)),
    ("crash", "Threw", having(caught_on=36)),
    ("crash", "Threw.outside", shifted("outside", index=1)),
    ("crash", "Threw.outside", shifted("outside", size=-1)),
    ("turn", "OtherValue", having(value="2")),
    ("turn", "OtherValue", having(mended_value="2")),
    ("bite", "OtherWay", flipped),
    ("bite", "OtherWay", shifted("at", second=-1)),
    ("bite", "Difference", having(target=(1, 2))),
    ("bite", "Difference", having(kind="missed-wall")),
    ("bite", "Difference", having(kind="ended")),
    ("answer", "Difference", having(answer=9)),
    ("bite", "MissedCollision", lambda said: replace(said, test=flipped(said.test))),
    ("early", "OutOfOrder", having(slip="tail-first")),
    ("early", "OutOfOrder", lambda said: replace(said, event=shifted("at", second=-1)(said.event))),
    ("early", "OutOfOrder", having(slip=None)),
]


@pytest.mark.parametrize("name", _SCENES)
def test_the_scenes_are_true_as_they_are(name):
    assert {one.result for one in Case(*scene(name)).verdicts()} == {"true"}


@pytest.mark.parametrize(("scene_name", "name", "change"), FALSEHOODS)
def test_the_checker_catches_a_planted_falsehood(scene_name, name, change):
    assert name in false_after(scene_name, name.partition(".")[0], change)


@pytest.mark.parametrize("field", ["events", "tests"])
def test_the_checker_catches_a_wrong_order(field):
    def reverse(second):
        return second._replace(**{field: getattr(second, field)[::-1]})

    assert false_after("bite", "SecondAsRun", reverse) == {f"order of {field}"}


@pytest.mark.parametrize(
    ("second", "at_latest", "is_false"),
    [(2, False, True), (4, False, True), (2, True, True), (4, True, False)],
)
def test_only_a_second_at_latest_may_be_late(second, at_latest, is_false):
    def dated(found):
        return found._replace(
            difference=replace(found.difference, second=second), at_latest=at_latest
        )

    assert ("second" in false_after("turn", "Divergence", dated)) == is_false


def test_a_statement_without_a_check_is_false():
    @dataclass(frozen=True)
    class Rumour(statements.Reached):
        pass

    assert false_after("answer", "Reached", lambda said: Rumour(said.at, said.what)) == {"Rumour"}
