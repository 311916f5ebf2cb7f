import pytest

from snake_debug.snake.game.puzzle import Puzzle
from snake_debug.ui.kit.dialogs.menu import Choice, Menu
from snake_debug.ui.kit.dialogs.prompt import Prompt
from tests.support.driver import opened
from tests.support.monkey import click_events, session
from tests.support.monkey_places import PLACES
from tests.support.naive import SAMPLE_1
from tests.support.tiers import tiers


async def test_two_enters_choose_once_and_keep_the_edits():
    async with opened(SAMPLE_1) as user:
        await user.burst("right", "t", "l")
        await user.burst("enter", "enter")
        assert user.app.screen is user.debugger and user.shared.document.unsaved
        await user.burst("g", "3")
        await user.burst("enter", "enter", "escape", "escape")
        assert user.app.screen is user.debugger and user.view.second == 3


async def test_keys_typed_ahead_reach_the_screen_that_the_earlier_ones_open():
    async with opened(SAMPLE_1) as user:
        await user.burst("g", "escape", "0", "7", "enter", "left", "e", "delete", "8", "escape")
        assert (user.view.second, user.view.recording.size) == (6, 8)
        assert user.app.screen is user.debugger and not user.view.editing


@tiers("at_once", False, True)
async def test_a_double_click_does_not_fall_through_its_dialog(at_once):
    async with opened(Puzzle(14, (), ())) as user:
        await user.burst("l")
        x, y = user.place_of("14x14   ")
        first, second = click_events(x, y), click_events(x, y)
        for event in second:
            event.time = first[0].time
        for burst in [first + second] if at_once else [first, second]:
            await user.burst(*burst)
        assert user.app.screen is user.debugger and user.view.chosen is None
        later = click_events(x, y)
        for event in later:
            event.time += 1
        await user.burst(*later)
        assert user.view.chosen


async def test_a_dialog_may_be_closed_twice_and_before_it_is_mounted():
    async with opened(SAMPLE_1) as user:
        answers, prompt = [], Prompt("Name", str)
        prompt.open(answers.append)
        prompt.close("first")
        prompt.close("second")
        await user.wait_until(lambda: answers)
        assert (answers, user.app.screen) == (["first"], user.debugger)


async def test_paging_through_a_list_without_room_does_nothing():
    async with opened(SAMPLE_1, size=(3, 3)) as user:
        (menu := Menu("Choose", [Choice("one", 1)])).open()
        await user.burst("pagedown", "pageup")
        assert user.app.screen is menu and user.app.crash is None


@pytest.mark.parametrize("place", ["editor", "play", "saving.named"])
def test_a_short_monkey_run(place):
    tally = session([*PLACES].index(place), 20)
    assert (tally.failures, tally.sent.total()) == ([], 20)


@pytest.mark.exhaustive
@pytest.mark.usefixtures("short_check")
@pytest.mark.parametrize("seed", range(len(PLACES)), ids=[*PLACES])
def test_a_monkey_run_from_every_place(seed):
    tally = session(seed, 120)
    assert (tally.failures, tally.sent.total()) == ([], 120)
