"""How the app waits for the line to edit, shows it, and leads back to it."""

import re
from threading import Event

import pytest

from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair import find
from snake_debug.investigation.snapshot import Snapshot, Suspect
from snake_debug.programs.running.process import Cancelled
from tests.support.debugging import BITES_THE_START, WRONG, debugging, lit_line, settled
from tests.support.driver import PATIENCE

LOOKING, NAMED = "Looking for the line...", "Add a statement by line 16."
PADDING = "# A line between.\n" * 40

pytestmark = pytest.mark.usefixtures("proving")


class Gate:
    """Holds a stage until it is opened, or its work is cancelled."""

    def __init__(self):
        self.opened, self.arrivals = Event(), 0

    def wait(self, cancel):
        self.arrivals += 1
        for _ in range(int(PATIENCE * 50)):
            if cancel.is_set():
                raise Cancelled
            if self.opened.wait(0.02):
                return


@pytest.fixture
def search(monkeypatch):
    gate, repair = Gate(), Investigation.repair

    def held(investigation, snapshot, publish, cancel, *limits, **options):
        gate.wait(cancel)
        return repair(investigation, snapshot, publish, cancel, *limits, **options)

    monkeypatch.setattr(Investigation, "repair", held)
    return gate


@pytest.fixture(scope="module")
def searches():
    return {}


@pytest.fixture(autouse=True)
def searched_once(searches, monkeypatch):
    find_fix = find.find_fix

    def once(program, *others, **options):
        if program.text not in searches:
            searches[program.text] = find_fix(program, *others, **options)
        return searches[program.text]

    monkeypatch.setattr(find, "find_fix", once)


async def looking(user, search):
    await user.wait_until(lambda: search.arrivals and user.view.goes_wrong)


def shows_line(user, line):
    return re.search(rf"^ +{line}[!>] ", user.text, re.MULTILINE)


async def test_it_is_looking_until_it_names_one_line_and_goes_there(tmp_path, search):
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        suspects = []
        user.shared.on_change.append(lambda: suspects.append(user.view.suspect))
        await looking(user, search)
        assert LOOKING in user.prose and not any(suspects)
        assert (user.view.second, lit_line(user)) == (4, "if board[x][y] == 2:")
        await user.press("enter")
        assert "Still looking for the line to edit" in user.prose
        await user.press("escape")
        search.opened.set()
        await settled(user)
        assert NAMED in user.prose and LOOKING not in user.prose
        assert lit_line(user) == "snake = deque([(0, 0)])" and shows_line(user, 16)
        assert "A statement is missing beside this line" in user.prose
        await user.press("f", "escape", "!")
        await settled(user)
        first = next(at for at, suspect in enumerate(suspects) if suspect)
        assert set(suspects[first:]) == {user.view.suspect}


@pytest.mark.parametrize("keys", [["left"], ["up"], ["h"], ["tab", "up"]], ids=" ".join)
@pytest.mark.quick_rows(1)
async def test_a_cursor_that_the_user_has_moved_stays(tmp_path, search, keys):
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await looking(user, search)
        await user.press(*keys)
        moved = user.view
        search.opened.set()
        await settled(user)
        assert NAMED in user.prose and user.view.diagnosis.divergence.comparison
        assert (user.view.cursor, user.view.picked_step) == (moved.cursor, moved.picked_step)


@pytest.mark.exhaustive
async def test_a_suspect_far_from_the_wrong_line_is_in_view(tmp_path):
    source = WRONG.replace("while True:", f"{PADDING}while True:")
    async with debugging(tmp_path / "snake.py", source) as user:
        await settled(user)
        suspect, wrong = user.view.suspect.line, user.view.diagnosis.divergence.line
        assert wrong - suspect > 24 and shows_line(user, suspect)
        await user.press("!")
        assert shows_line(user, wrong) and not shows_line(user, suspect)


@pytest.mark.parametrize("place", ["far below a test", "above every line that ran"])
@pytest.mark.quick_rows(1)
async def test_a_suspect_that_never_ran_is_in_view(tmp_path, monkeypatch, place):
    """The suspect is given. The first line stands for a global array, which has no step in C."""
    source = PADDING + WRONG.replace("while True:", f"if n < 0:\n{PADDING}    n = 0\nwhile True:")
    line = source.splitlines().index("    n = 0") + 1 if place == "far below a test" else 1

    def found(_, snapshot, *__):
        return snapshot._replace(has_searched=True)

    given = property(lambda snapshot: Suspect(line, True) if snapshot.has_searched else None)
    monkeypatch.setattr(Investigation, "prove_suspect", found)
    monkeypatch.setattr(Snapshot, "suspect", given)
    async with debugging(tmp_path / "snake.py", source) as user:
        await settled(user)
        assert line not in user.view.diagnosis.steps.executed_lines()
        assert shows_line(user, line) and f"Line {line}: A small edit here" in user.prose
        await user.press("down")
        assert shows_line(user, user.view.diagnosis.steps.line(user.view.code.step))


@pytest.mark.exhaustive
async def test_it_looks_again_once_the_fix_dialog_is_cancelled(tmp_path, search):
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await looking(user, search)
        await user.press("f")
        await user.wait_until(lambda: search.arrivals == 2)
        await user.press("escape")
        await user.wait_until(lambda: search.arrivals == 3)
        assert LOOKING in user.prose
        search.opened.set()
        await settled(user)
        assert NAMED in user.prose and shows_line(user, 16)
        assert user.features.investigating.told.fix is None


@pytest.mark.exhaustive
async def test_a_fix_asked_for_during_the_trace_is_the_only_search(tmp_path, search, monkeypatch):
    tracing, trace = Gate(), Investigation.trace

    def held(investigation, puzzle, cancel, snapshot):
        tracing.wait(cancel)
        return trace(investigation, puzzle, cancel, snapshot)

    monkeypatch.setattr(Investigation, "trace", held)
    search.opened.set()
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await user.wait_for("WA snake.py")
        await user.press("f")
        tracing.opened.set()
        await user.wait_for("| board[0][0] = 2")
        await user.press("escape")
        await settled(user)
        assert "below line 16" in user.prose and shows_line(user, 16) and search.arrivals == 1


@pytest.mark.exhaustive
async def test_hints_that_do_not_fit_do_not_end_the_looking(tmp_path, search):
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await looking(user, search)
        await user.press("v", "end", "ctrl+u")
        await user.type("snake=absent")
        await user.press("enter")
        await user.wait_until(lambda: search.arrivals == 2)
        search.opened.set()
        await settled(user)
        assert NAMED in user.prose


async def test_b_goes_back_one_link_at_a_time(tmp_path):
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await settled(user)
        await user.press("!")
        for line, second, said in [
            ("x, y = x + dx[d]", 4, "gets its value 0 here"),
            ("board = [[0] * n", 0, "board[x][y] gets its value 0 here"),
            ("snake = deque(", 0, "A statement is missing"),
            ("x, y = x + dx[d]", 4, "gets its value 0 here"),
        ]:
            await user.press("b")
            assert lit_line(user).startswith(line) and user.view.second == second
            assert said in user.prose


async def test_the_report_is_of_the_failing_input_in_view(tmp_path):
    async with debugging(tmp_path / "snake.py", WRONG, BITES_THE_START, (80, 100)) as user:
        await settled(user)
        for key, heading in [("!", "snake.py fails on this input"), ("m", "Wrong answer (WA)")]:
            await user.press(key)
            await settled(user)
            await user.press("enter")
            assert heading in user.prose and "missing beside line 16" in user.prose
            assert "The order of second 4:" in user.prose
            assert "clock line 18 clock time = 4" in user.prose
            await user.press("escape")
