from pathlib import Path

import pytest

from snake_debug.messages import set_language
from snake_debug.ui.debugger import document
from snake_debug.ui.kit import rescue
from tests.support.driver import opened
from tests.support.naive import SAMPLE_1


def broken(*_):
    secret = "".join(["a lo", "cal"])
    raise ZeroDivisionError(len(secret))


async def test_a_crash_first_saves_every_edit_and_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "unsaved-case.in").write_text("mine")
    with pytest.raises(ZeroDivisionError):
        async with opened(SAMPLE_1, SAMPLE_1) as user:
            await user.burst("e", "x", "escape", ">", "right", "t", "p", "t", "down", "right")
            played = user.app.screen.game.live.puzzle().text()
            user.app.call_later(broken)
            await user.poll(lambda: user.app.crash)
    edited = user.shared.document.puzzle.text()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "unsaved-case.in": "mine",
        "unsaved-case-2.in": "x" + SAMPLE_1.text(),
        "unsaved-case-3.in": edited,
        "unsaved-game.in": played,
    }
    assert "ZeroDivisionError" in str(user.app.crash) and "a local" not in str(user.app.crash)
    set_language("ko")
    assert str(user.app.rescued[-1].message).endswith(
        f"보관했습니다: {Path.cwd() / 'unsaved-game.in'}"
    )


def test_text_that_crashes_the_reader_counts_as_unsaved(monkeypatch):
    edited = document.Document(document.Case(SAMPLE_1, "case.in"))
    monkeypatch.setattr(document, "read_text", broken)
    with pytest.raises(ZeroDivisionError):
        edited.edit("6")
    assert edited.unsaved and edited.text == "6"


def test_the_next_folder_takes_what_one_refuses(tmp_path, monkeypatch):
    gone, work = tmp_path / "gone", [rescue.Unsaved("../a: b.in", "6")]
    monkeypatch.setattr(Path, "cwd", lambda: gone)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert rescue.rescue(work)[0].path == tmp_path / "unsaved-a-b.in"
    monkeypatch.setattr(Path, "home", lambda: gone)
    monkeypatch.setattr(rescue.tempfile, "gettempdir", lambda: str(gone))
    assert "could not be written" in str(rescue.rescue(work)[0].message)
