import asyncio
from contextlib import asynccontextmanager

import pytest
from textual.events import AppBlur
from textual.pilot import Pilot

from snake_debug.messages import set_language
from snake_debug.snake.cases.case import Case
from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.ui.app import SnakeApp, debugger_for
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.kit.canvas import Canvas
from snake_debug.ui.kit.dialogs.menu import Menu
from snake_debug.ui.play.screen import PlayScreen
from snake_debug.ui.play.setup import GameFile, PlaySetup
from tests.support.naive import SAMPLE_1

FULL_CORNER = Puzzle(4, ((1, 2), (2, 2), (2, 1)), ())


@pytest.fixture(autouse=True)
def keys_are_awaited(monkeypatch):
    """The pilot knows nothing of the app's queue of input."""
    press = Pilot.press

    async def press_and_wait(pilot, *keys):
        for key in keys:
            await press(pilot, key)
            while pilot.app.is_running and not pilot.app.input_queue.is_idle:
                await asyncio.sleep(0.001)

    monkeypatch.setattr(Pilot, "press", press_and_wait)


@asynccontextmanager
async def playing(live=None, size=(80, 24), **setup):
    setup = PlaySetup(**{"turn_based": True, "deal": lambda: LiveGame(SAMPLE_1), **setup})
    screen = PlayScreen(live or setup.deal(), setup, debugger_for)
    async with SnakeApp(screen).run_test(size=size) as pilot:
        yield pilot, screen


async def shown(pilot):
    await pilot.pause()
    rows = (row for pane in pilot.app.screen.query(Canvas) if pane.display for row in pane.rows)
    return " ".join(" ".join("".join(text for text, _ in row) for row in rows).split())


async def test_one_key_is_one_second_and_backspace_takes_it_back():
    async with playing() as (pilot, screen):
        await pilot.press("down")
        assert "first move is east" in await shown(pilot)
        await pilot.press("right", "space", "right", "left")
        assert "cannot reverse" in await shown(pilot)
        await pilot.press("down", "down")
        text = await shown(pilot)
        assert "ate the apple" in text and "Score 1" in text and "Turns 1 3 D" in text
        await pilot.press("backspace", "backspace")
        assert (screen.game.live.second, screen.game.live.score) == (3, 0)
        assert "Turns 0" in await shown(pilot)


@pytest.mark.parametrize(
    ("board", "keys", "words"),
    [
        (FULL_CORNER, "right up", "hit the wall at (0,2). The answer is 2."),
        (FULL_CORNER, "right down left up", "hit the tail at (1,1)"),
        (FULL_CORNER._replace(dialect="codetree"), "right down up", "hit the body at (1,2)"),
    ],
)
async def test_game_over_says_what_was_hit(board, keys, words):
    async with playing(LiveGame(board)) as (pilot, _):
        await pilot.press(*keys.split())
        assert f"Game over. The head {words}" in await shown(pilot)


async def test_the_clock_stops_for_a_pause_a_dialog_and_another_window():
    long_run = LiveGame(Puzzle(500, (), ()))
    async with playing(long_run, turn_based=False, speed=1) as (pilot, screen):
        await pilot.press("right", "space")
        assert screen.game.status == "paused"
        await pilot.press("space", "plus")
        assert (screen.game.status, screen.game.speed) == ("running", 2)
        await pilot.press("question_mark", "escape")
        assert screen.game.status == "paused"
        await pilot.press("right")
        assert screen.game.status == "running"
        pilot.app.post_message(AppBlur())
        await pilot.pause()
        await pilot.pause()
        assert screen.game.status == "paused"


async def test_taking_over_adds_a_game_and_keeps_the_original():
    debugger = Debugger([Document(Case(SAMPLE_1, "sample"))])
    async with SnakeApp(debugger).run_test() as pilot:
        await pilot.press("right", "right", "right", "right", "p", "escape")
        assert pilot.app.screen is debugger and len(debugger.shared.documents) == 1
        await pilot.press("ㅔ")
        assert "Paused" in await shown(pilot)
        await pilot.press("t", "right", "enter")
        original, played = debugger.shared.documents
        assert original.puzzle == SAMPLE_1
        assert played.puzzle.turns == (Turn(3, "D"), Turn(4, "L"))
        assert (debugger.shared.view.second, debugger.shared.view.state.head) == (5, (2, 5))
        assert "played 1*" in await shown(pilot)


async def test_quitting_a_game_that_was_taken_over_asks_about_the_debuggers_edits():
    debugger = Debugger([Document(Case(SAMPLE_1, "sample"))])
    async with SnakeApp(debugger).run_test() as pilot:
        await pilot.press("right", "t", "p", "q")
        await pilot.pause()
        assert isinstance(pilot.app.screen, Menu) and pilot.app.return_code is None


async def test_a_classic_game_goes_to_the_debugger_and_back():
    async with playing(LiveGame.classic_game(6, 1)) as (pilot, screen):
        await pilot.press("down", "down", "left", "enter", "left")
        debugger = pilot.app.screen
        assert debugger.shared.view.state.snake == ((1, 3), (1, 4), (2, 4), (3, 4))
        await pilot.press("p", "right", "enter")
        assert (debugger.shared.view.state.head, debugger.shared.view.second) == ((3, 5), 3)
        assert debugger.shared.view.recording.rules == screen.game.live.recording().rules


@pytest.mark.parametrize("dialect", ["baekjoon", "codetree"])
async def test_the_debugger_opens_before_the_first_move(dialect):
    async with playing(LiveGame(FULL_CORNER._replace(dialect=dialect))) as (pilot, _):
        await pilot.press("enter", "right", "down")
        assert "The start is second 0" in await shown(pilot)


async def test_a_built_test_is_not_lost_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing() as (pilot, screen):
        await pilot.press("right", "down", "n")
        assert isinstance(pilot.app.screen, Menu)
        await pilot.press("escape", "q", "enter", "enter")
        assert "Saved my-game.in" in await shown(pilot)
        assert (tmp_path / "my-game.in").read_text("utf-8") == screen.game.live.puzzle().text()
        await pilot.press("q")
        assert pilot.app.return_code == 0


async def test_the_file_follows_a_game_and_a_new_game_gets_its_own(tmp_path):
    first, second = tmp_path / "game.in", tmp_path / "game-2.in"
    async with playing(file=GameFile(first, replace=False)) as (pilot, _):
        await pilot.press("right", "up")
        assert first.read_text("utf-8").endswith("1\n1 L\n")
        await pilot.press("backspace", "right", "up", "n", "right", "right", "right", "up")
        assert first.read_text("utf-8").endswith("1\n2 L\n")
        await pilot.press("enter", "home", "right", "p", "escape")
        assert second.read_text("utf-8").endswith("1\n3 L\n")
        await pilot.press("end", "p", "right", "up")
        assert second.read_text("utf-8").endswith("1\n4 L\n")
    assert len(list(tmp_path.iterdir())) == 2


async def test_a_file_that_appeared_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "game.in"
    async with playing(size=(200, 30), file=GameFile(path, replace=False)) as (pilot, _):
        path.write_text("notes", encoding="utf-8")
        await pilot.press("right", "up")
        assert "already exists" in await shown(pilot)
    assert path.read_text("utf-8") == "notes"


async def test_the_turn_that_passes_the_judges_limit_brings_a_warning():
    live = LiveGame(Puzzle(2, (), ()))
    for second in range(101):
        live.press("ESWN"[second % 4])
        live.step()
    async with playing(live) as (pilot, _):
        assert "limits" not in await shown(pilot)
        await pilot.press("down")
        assert "Past the judge's limits: there are 101 turns" in await shown(pilot)
        await pilot.press("enter")
        assert "101 turns" in str(pilot.app.screen.features.cases.warnings[0])


@pytest.mark.parametrize(
    "size", [(80, 24), (20, 6), pytest.param((160, 45), marks=pytest.mark.exhaustive)]
)
async def test_korean_at_any_size_and_with_the_ime_on(size):
    set_language("ko")
    async with playing(size=size, turn_based=False) as (pilot, screen):
        await pilot.press("ㅅ", "ㅋ", "right", "up")
        assert screen.game.status == "over"
        assert "게임 종료" in await shown(pilot)
