import pytest
from PIL import Image

from snake_debug.cli.main import main
from snake_debug.snake.cases.samples import samples_folder


@pytest.fixture
def export(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, sample="sample-1"):
        status = main(["export", str(samples_folder() / f"{sample}.in"), *words])
        return status, capsys.readouterr().err

    return run


def description(path):
    return path.read_text(encoding="utf-8").partition("<title>")[2].partition("</desc>")[0]


@pytest.mark.parametrize(
    ("words", "title", "sentence"),
    [
        ((), "Second 9 of 9", "(7,4)"),
        (("--tick", "5"), "Second 5 of 9", "(3,4) and ate the apple"),
        (("--tick", "5", "--zero-based"), "Second 5 of 9", "(2,3) and ate the apple"),
        (("--tick", "0", "--lang", "ko"), "0초 / 9초", "시작은 0초"),
        (("--tick", "3", "--compare", "turn-early"), "Second 3 of 9", "s to (2,3)"),
        (("--compare", "walls-wrap"), "Second 10 of", "never ends"),
    ],
)
def test_an_svg_tells_the_chosen_second(export, tmp_path, words, title, sentence):
    assert export("-o", "a.svg", *words) == (0, "")
    assert title in description(tmp_path / "a.svg")
    assert sentence in description(tmp_path / "a.svg")


@pytest.mark.parametrize(
    ("words", "count"),
    [((), 10), (("--tick", "4"), 5), (("--from", "7"), 3), (("--every", "4"), 4)],
)
def test_a_gif_covers_the_whole_game_or_a_range(export, tmp_path, words, count):
    assert export("-o", "a.gif", *words) == (0, "")
    with Image.open(tmp_path / "a.gif") as image:
        assert image.n_frames == count


def test_a_very_long_game_is_thinned_with_a_warning(export, tmp_path, monkeypatch):
    monkeypatch.setattr("snake_debug.output.pictures.exporting._MOST_STEPS", 4)
    status, errors = export("-o", "a.gif")
    assert (status, "every 3 seconds" in errors) == (0, True)
    with Image.open(tmp_path / "a.gif") as image:
        assert image.n_frames == 4


def test_an_existing_file_needs_force(export, tmp_path):
    (tmp_path / "a.png").write_bytes(b"mine")
    status, errors = export("-o", "a.png")
    assert (status, "--force" in errors, (tmp_path / "a.png").read_bytes()) == (2, True, b"mine")
    assert export("-o", "a.png", "--force", sample="codetree-3") == (0, "")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "--output"),
        (("-o", "a.bmp"), ".svg, .png or .gif"),
        (("-o", "a.png", "--tick", "10"), "from 0 to 9"),
        (("-o", "a.png", "--from", "1"), "for an animation"),
        (("-o", "a.gif", "--from", "5", "--tick", "4"), "empty"),
        (("-o", "a.gif", "--every", "0"), "at least 1"),
        (("-o", "a.gif", "--compare", "nothing"), "no slip"),
        (("-o", "a.gif", "--case", "2"), "no case 2"),
        (("-o", "nowhere/a.gif"), "no folder"),
    ],
)
def test_bad_usage_is_named_and_writes_nothing(export, tmp_path, words, cause):
    status, errors = export(*words)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in errors
