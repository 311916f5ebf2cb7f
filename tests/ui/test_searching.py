from threading import Event

from snake_debug.investigation.check.naming import explain
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.driver import opened
from tests.support.naive import LONGEST, SAMPLE_1

EARLY, UNCOUNTED = "Turns a second early", "The fatal second is not counted"

BITES_ITS_TAIL = Puzzle(2, ((1, 2), (2, 2), (2, 1)), (Turn(1, "D"), Turn(2, "D"), Turn(3, "D")))


async def test_a_breakpoint_marks_filters_and_stops_playback():
    async with opened(SAMPLE_1) as user:
        await user.press("/")
        await user.type("second in (2, 6)")
        await user.press("enter")
        assert user.view.second == 2
        await user.press("+", "+", "space")
        await user.wait_until(lambda: not user.view.playing)
        assert user.view.second == 6
        await user.press("{", "#")
        user.matches_golden("filtered")
        await user.press("right")
        assert user.view.second == 6
        await user.press("escape")
        assert user.view.condition is None and not user.view.hits


async def test_a_mistake_in_a_condition_is_pointed_at():
    async with opened(SAMPLE_1) as user:
        await user.press("/")
        await user.type("second > lenght")
        await user.press("enter")
        lines = user.text.splitlines()
        typed = next(y for y, line in enumerate(lines) if "second > lenght" in line)
        assert lines[typed + 1].index("^") == lines[typed].index("lenght")


async def test_a_condition_counts_cells_as_the_screen_does():
    async with opened(SAMPLE_1) as user:
        await user.press("o", "/")
        await user.type("head == (1,3)")
        await user.press("enter")
        assert user.view.state.head == (2, 4)


async def test_a_cells_history_by_mouse_and_by_key():
    async with opened(SAMPLE_1) as user:
        await user.click(". . . @ . .", offset=6)
        assert user.view.chosen == (3, 4)
        await user.click("the tail leaves")
        assert user.view.second == 7
        await user.press("up", "[", "[")
        assert (user.view.chosen, user.view.second) == ((2, 4), 4)


async def test_one_key_goes_to_where_the_hit_cell_was_laid():
    async with opened(BITES_ITS_TAIL) as user:
        await user.press("end", "b")
        assert (user.view.second, user.view.chosen) == (0, (1, 1))


async def test_a_comparison_is_overlaid_when_narrow_and_side_by_side_when_wide():
    async with opened(SAMPLE_1) as user:
        await user.press("c", *["down"] * 5, "enter")
        assert user.view.second == 3
        user.matches_golden("compare-80")
        await user.pilot.resize_terminal(120, 30)
        await user.pilot.pause()
        user.matches_golden("compare-120")
        await user.press("m")
        assert user.view.recording.size < 6 and user.view.second == user.view.rival.diverges_at
        await user.press("escape")
        assert user.view.rival is None


async def test_an_endless_slip_is_cut_off_and_closing_it_brings_the_cursor_back():
    async with opened(SAMPLE_1) as user:
        user.features.comparing.open(("walls-wrap",))
        await user.press("end")
        assert "never ends" in user.prose
        await user.press("escape")
        assert user.view.second == 9


async def test_a_wrong_number_is_narrowed_to_one_slip():
    async with opened(SAMPLE_1) as user:
        await user.press("w", "8", "enter")
        await user.wait_for("explanations fit")
        assert EARLY in user.text and UNCOUNTED in user.text
        printed = next(line for line in user.text.splitlines() if EARLY in line).split()[-1]
        await user.press(printed, "enter")
        await user.wait_for("1 explanation fits 2 runs")
        assert UNCOUNTED not in user.text
        await user.press("enter")
        assert (user.view.rival.slips, user.view.second) == (("turn-early",), 3)


async def test_a_number_that_no_slip_gives_is_said_to_be_so():
    async with opened(SAMPLE_1) as user:
        await user.press("w", "7", "7", "enter")
        await user.wait_for("No known slip")


async def test_keys_work_while_pairs_are_searched(monkeypatch):
    released = Event()
    monkeypatch.setattr(explain._Explainer, "try_pairs", lambda *_: released.wait(60))
    async with opened(LONGEST) as user:
        await user.press("w", *"9999", "enter")
        await user.wait_for(UNCOUNTED)
        assert "still searching" in user.prose
        await user.press("escape", "right")
        assert user.view.second == 1
    released.set()
