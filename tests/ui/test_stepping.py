from textual.events import MouseScrollDown

from snake_debug.messages import tr
from snake_debug.snake.game.phases import Cursor
from tests.support.driver import opened
from tests.support.naive import LONGEST, SAMPLE_1


async def test_the_wall_hit_is_drawn_outside_the_board():
    async with opened(SAMPLE_1) as user:
        await user.press("end")
        user.matches_golden("wall")


async def test_origin_and_raw_grid():
    async with opened(SAMPLE_1) as user:
        await user.press("5", "enter", "o", "r")
        user.matches_golden("raw-from-zero")


async def test_a_large_board_follows_the_head_and_zooms_out():
    async with opened(LONGEST) as user:
        await user.type("150")
        await user.press("enter")
        user.matches_golden("large")
        await user.press("z")
        user.matches_golden("large-zoomed")


async def test_keys_move_by_second_event_and_phase():
    async with opened(SAMPLE_1) as user:
        seen = []
        for key in ["left", "right", "]", "]", "]", "]", "[", "home", "end", "pageup"]:
            await user.press(key)
            seen.append(user.view.second)
        assert seen == [0, 1, 3, 5, 9, 9, 5, 0, 9, 0]
        await user.press("down", "down")
        assert user.view.cursor == Cursor(1, "collide")
        await user.press("right", "up")
        assert user.view.cursor == Cursor(1, "turn")


async def test_a_second_past_the_end_is_refused_in_place():
    async with opened(SAMPLE_1) as user:
        await user.press("1", "0", "enter")
        assert "from 0 to 9" in user.prose
        await user.press("escape")
        assert user.view.second == 0


async def test_playback_runs_to_either_end_and_stops():
    async with opened(SAMPLE_1) as user:
        await user.press("+", "+", "space")
        await user.wait_until(lambda: user.view.second == 9)
        assert not user.view.playing
        await user.press("backspace")
        await user.wait_until(lambda: user.view.second == 0)
        assert not user.view.playing


async def test_clicks_and_the_wheel_move_the_cursor():
    async with opened(SAMPLE_1) as user:
        await user.click("(4,4) S")
        assert user.view.second == 6
        await user.click("-D-", offset=1)
        assert user.view.second == 3
        user.app.post_message(MouseScrollDown(None, 2, 2, 0, 0, 0, False, False, False))
        await user.wait_until(lambda: user.view.second == 4)


async def test_a_resize_gives_the_screen_of_that_size():
    async with opened(SAMPLE_1) as user:
        await user.press("5", "enter")
        await user.pilot.resize_terminal(160, 45)
        await user.pilot.pause()
        user.matches_golden("replay-en-160x45")
        await user.pilot.resize_terminal(12, 4)
        await user.press("right", "left")
        await user.pilot.resize_terminal(80, 24)
        await user.pilot.pause()
        user.matches_golden("replay-en-80x24")


async def test_language_and_theme_switch_in_place_with_the_ime_on():
    async with opened(SAMPLE_1) as user:
        await user.press("5", "enter", "ㅏ", "ㅇ")
        user.matches_golden("replay-ko-80x24")
        assert not user.app.current_theme.dark


async def test_help_lists_the_keys_that_work_and_runs_one():
    async with opened(SAMPLE_1, size=(100, 70)) as user:
        listed = user.debugger.active_keys()
        await user.press("?")
        assert sum(tr(key.name) in user.text for key in listed) == 10
        await user.press("?")
        assert all(f"  {key.label:10}" in user.text for key in listed)
        await user.press("down", "enter")
        assert user.view.second == 1
