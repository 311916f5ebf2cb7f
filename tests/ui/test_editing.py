import os

import pytest
from textual.events import Paste

from snake_debug.snake.game.live import LiveGame
from snake_debug.snake.game.puzzle import Puzzle, Turn
from snake_debug.ui.play.setup import GameFile
from tests.support.driver import opened, write
from tests.support.naive import SAMPLE_1

SHORT = Puzzle(3, (), (Turn(1, "D"),))
NOTES = f"# My notes\n\n{SAMPLE_1.text()}answer: 8\n\n{SHORT.text()}answer: 4\n"


async def paste(user, text):
    user.app.post_message(Paste(text))
    await user.pilot.pause()
    await user.pilot.pause()


async def test_the_case_list_shows_answers_and_a_wrong_stated_one(tmp_path):
    async with opened(write(tmp_path / "notes.md", NOTES)) as user:
        assert user.text.splitlines()[1].startswith(" !")
        await user.press("l")
        assert "6x6 9 8 1 warning" in user.prose and "3x3 4 4" not in user.prose
        await user.press("down", "enter")
        assert user.view.recording.puzzle == SHORT


async def test_pasting_opens_every_case_and_broken_text_opens_the_editor():
    async with opened(SHORT) as user:
        await paste(user, NOTES.replace("\n", "\r"))
        assert user.view.recording.puzzle == SAMPLE_1
        assert len(user.shared.documents) == 3
        await paste(user, "6\n1\n9 9\n1\n3 D\n")
        assert user.view.editing and "Line 3" in user.prose


async def test_typing_replays_and_keeps_the_second():
    async with opened(SAMPLE_1) as user:
        await user.press("7", "enter", "e", "delete")
        assert user.shared.document.error
        await user.press("8")
        assert (user.view.recording.answer, user.view.second) == (11, 7)
        await user.press("ctrl+z", "ctrl+z")
        assert user.view.recording.puzzle == SAMPLE_1


async def test_a_click_toggles_an_apple_and_a_key_cycles_a_turn():
    async with opened(SAMPLE_1) as user:
        await user.press("e")
        await user.click(". . . @ . .", offset=6)
        assert (3, 4) not in user.view.recording.puzzle.apples
        await user.press("escape", "right", "t")
        assert user.view.recording.puzzle.turns[0] == Turn(1, "D")
        await user.press("t", "t", "u", "u", "u", "u")
        assert user.view.recording.puzzle == SAMPLE_1


async def test_saving_asks_before_it_replaces_a_file(tmp_path):
    path = write(tmp_path / "one.in", SAMPLE_1.text())
    async with opened(path) as user:
        await user.press("right", "t", "s", "enter", "enter")
        assert path.read_text() == SAMPLE_1.text()
        await user.press("s", "enter", "down", "enter")
        assert path.read_text() == user.view.recording.puzzle.text() != SAMPLE_1.text()


async def test_saving_never_flattens_a_file_of_notes(tmp_path):
    path = write(tmp_path / "notes.md", NOTES)
    async with opened(path) as user:
        await user.press("right", "t", "s", "ctrl+u")
        await paste_into_prompt(user, str(path))
        assert "would destroy" in user.prose
        await user.press("escape", "s", "enter")
        assert (tmp_path / "my-case.in").read_text() == user.view.recording.puzzle.text()
    assert path.read_text() == NOTES


async def test_notes_added_while_the_question_is_open_are_kept(tmp_path):
    path = write(tmp_path / "one.in", SAMPLE_1.text())
    async with opened(path, size=(200, 24)) as user:
        await user.burst("right", "t", "s", "enter")
        assert "Replace it" in user.text
        write(path, NOTES)
        notices = []
        user.shared.on_change.append(lambda: notices.append(user.shared.notice))
        await user.burst("down", "enter")
        assert "would destroy" in str(notices)
        assert any(document.unsaved for document in user.shared.documents)
    assert path.read_text() == NOTES


def test_notes_added_to_the_file_of_a_game_are_kept(tmp_path):
    file, live = GameFile(tmp_path / "game.in", False), LiveGame(SAMPLE_1)
    file.follow(live, fresh=True)
    for direction in "ES":
        live.press(direction)
        live.step()
        file.write()
        if direction == "E":
            write(tmp_path / "game.in", NOTES)
    assert (tmp_path / "game.in").read_text() == NOTES
    assert (tmp_path / "game-2.in").read_text() == live.puzzle().text()


async def test_a_name_that_no_file_can_have_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(SAMPLE_1) as user:
        await user.burst("s", "ctrl+u", Paste("9" * 300), "enter")
        assert "cannot save" in user.shared.notice[0]


async def paste_into_prompt(user, text):
    user.app.focused.post_message(Paste(text))
    await user.pilot.pause()
    await user.press("enter")


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
async def test_quitting_with_edits_asks_first(key):
    async with opened(SAMPLE_1) as user:
        await user.press("right", "t", key)
        assert "Unsaved edits" in user.text and user.app.is_running


async def test_a_changed_file_reloads_and_edits_survive_it(tmp_path):
    path = write(tmp_path / "one.in", SAMPLE_1.text())
    async with opened(path) as user:
        await user.press("right", "right")
        write(path, SHORT.text())
        await user.wait_until(lambda: user.view.recording.puzzle == SHORT)
        assert user.view.second == 2
        await user.press("t")
        edited = user.view.recording.puzzle
        write(path, SAMPLE_1.text())
        await user.wait_for("Your edits are kept")
        assert [case.puzzle for case in user.shared.documents] == [SAMPLE_1, edited]


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids these names")
async def test_markup_and_escapes_show_as_text(tmp_path):
    folder = tmp_path / "a["
    folder.mkdir()
    path = write(folder / "board[i][j]\x1b[31m.in", SAMPLE_1.text())
    async with opened(path, size=(160, 45)) as user:
        assert "board[i][j]\\x1b[31m.in" in user.text
        await user.press("l")
        assert "board[i][j]\\x1b[31m.in" in user.text
        await paste(user, "6\n1\n[/x] board[i][j] \x1b[2J\n")
        assert "[/x] board[i][j]" in user.text and "\x1b" not in user.text
        await user.press("escape", "/")
        await paste_into_prompt(user, "[/x] \x1b[2J")
        assert "[/x] \\x1b[2J" in user.text and "\x1b" not in user.text
