from PIL import Image

from tests.support.driver import opened
from tests.support.naive import LONGEST, SAMPLE_1


async def test_a_comparison_is_saved_with_its_sentence_and_as_an_animation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(SAMPLE_1) as user:
        user.features.comparing.open(("turn-early",))
        await user.press("x", "down", "enter", "enter")
        await user.wait_for("Saved snake.svg")
        await user.press("x", "down", "down", "enter", "enter", "enter")
        await user.wait_for("Saved snake.gif")
    picture = (tmp_path / "snake.svg").read_text(encoding="utf-8")
    assert "Turns a second early" in picture and "First difference" in picture
    with Image.open(tmp_path / "snake.gif") as animation:
        assert animation.n_frames == 10


async def test_a_cancelled_animation_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(LONGEST) as user:
        await user.press("x", "down", "down", "enter", *"0-10001", "enter")
        assert "such as 0-10000" in user.prose
        await user.press("backspace", "0", "enter")
        user.send("enter")
        await user.poll(lambda: any(tmp_path.iterdir()))
        await user.press("escape")
        assert "Cancelled" in user.text
        await user.wait_until(lambda: not any(tmp_path.iterdir()))


async def test_an_edited_input_is_exported_as_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(SAMPLE_1) as user:
        document = user.shared.document
        document.edit(SAMPLE_1.text().replace("3 D", "4 D"))
        user.shared.load(document)
        await user.press("x", "down", "enter", "enter")
        await user.wait_for("Saved snake.svg")
        await user.press("u", "x", "down", "enter", "enter")
        await user.wait_for("Saved snake-2.svg")
    edited, undone = ((tmp_path / name).read_text("utf-8") for name in ("snake.svg", "snake-2.svg"))
    assert "case.in (your edits)" in edited
    assert "case.in" in undone and "edits" not in undone
