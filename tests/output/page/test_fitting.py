"""The page in two browsers, on a phone and on a small laptop."""

import random
import re

import pytest

from snake_debug.cli.main import main
from tests.support.groups import RIGHT, WRONG, written
from tests.support.naive import LONGEST, SAMPLE_1
from tests.support.paths import LEARNERS, SAMPLES

PHONE, LAPTOP = (390, 720), (1366, 650)
STEPPING = LEARNERS / "stepping"
STOPS_EARLY = RIGHT.replace("while True:", "while time < 3:")
CRASHES = RIGHT.replace("0 <= y < n", "0 <= y <= n")

each_size = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
pytestmark = pytest.mark.usefixtures("proving")


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """Makes each page once."""
    folder = tmp_path_factory.mktemp("pages")
    long, sample = (
        written(folder, "long.in", LONGEST.text()),
        written(folder, "a.in", SAMPLE_1.text()),
    )
    wrong, right = written(folder, "wrong.py", WRONG), written(folder, "right.py", RIGHT)
    commands = {
        "wrong": ["check", wrong, "--fix"],
        "korean": ["check", wrong, "--lang", "ko"],
        "crash": ["check", written(folder, "crash.py", CRASHES)],
        "long": ["diff", right, long],
        "watched": [
            "diff",
            right,
            sample,
            "--watch",
            "time * 2",
            "--watch",
            "len(my.snake)",
            "--where",
            "second == 2",
        ],
        "early": ["diff", written(folder, "early.py", STOPS_EARLY), sample],
        **{
            name: ["diff", STEPPING / f"{name}.py", STEPPING / f"{name}.in", "--any"]
            for name in ("tomato", "wide_dust")
        },
    }
    exports = {"replay": [long], "compared": [SAMPLES / "sample-1.in", "--compare", "turn-early"]}

    def page(name):
        path = folder / f"{name}.html"
        if not path.exists() and name in exports:
            main(["export", *map(str, exports[name]), "-o", str(path)])
        elif not path.exists():
            main([*map(str, commands[name]), "--budget", "300", "--report", str(path)])
        return path

    return page


def unfold(browser, count):
    for _ in range(count):
        browser.click("#next-hint")
        browser.settle()


def all_in_sight(browser, selector):
    seen = browser.in_sight(selector)
    return bool(seen) and all(seen)


@each_size
@pytest.mark.parametrize("name", ["wrong", "korean"])
def test_the_answers_the_input_the_heads_the_line_and_its_values_stay_in_sight(
    each_browser, pages, name, size
):
    browser = each_browser
    browser.open(pages(name), *size)
    unfold(browser, 3)
    browser.slide_to(1)
    places = browser.boxes("#slider, nav button, #code")
    for key in ["ArrowDown"] * 30 + ["ArrowLeft"] * 3 + ["ArrowUp"] * 8:
        browser.press(key)
        for selector in ("figure .head", ".lit", "#facts b", "#given a", "nav button"):
            assert all_in_sight(browser, selector), (browser.tick, selector)
        assert all(browser.in_sight("#variables .named")), browser.text(".lit")
        assert browser.boxes("#slider, nav button, #code") == places
    assert browser.value("document.documentElement.scrollWidth") <= size[0]
    assert browser.complaints == []


@each_size
@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["long", "replay"])
def test_the_longest_games_head_is_always_in_sight(each_browser, pages, name, size):
    browser = each_browser
    browser.open(pages(name), *size)
    slider = browser.boxes("#slider")
    for second in [0, *random.Random(0).sample(range(9_990), 25), 9_994]:
        browser.slide_to(second)
        for key in ("ArrowRight", "ArrowRight", "ArrowDown" if name == "long" else "ArrowLeft"):
            browser.press(key)
            assert browser.in_sight("figure .head") == [True] * (1 + (name == "long")), browser.tick
            assert name == "replay" or all_in_sight(browser, ".lit"), browser.tick
        assert browser.boxes("#slider") == slider
    browser.slide_to(10_000)
    assert "the answer is 10000" in browser.text("#sentence").replace(",", "")
    assert all("of 100" in note for note in browser.texts("#boards .crop"))


def test_hints_unfold_one_at_a_time(each_browser, pages):
    browser = each_browser
    browser.open(pages("wrong"), *PHONE)
    told = []
    for _ in range(5):
        seen = browser.value("document.body.innerText")
        secrets = ("wrong in second 4", "start cell is not marked", "line 16", "board[0][0] = 2")
        marks = (
            browser.value("getComputedStyle(document.querySelector('.marked i')).boxShadow")
            != "none"
        )
        assert marks == ("line 16" in seen)
        lit = [text[:2] for text in browser.texts(".lit")]
        told.append(
            (
                sum(one in seen for one in secrets),
                len(browser.texts("#boards figure")),
                browser.tick,
                lit,
            )
        )
        unfold(browser, 1)
    assert told == [
        (0, 1, 0, []),
        (1, 2, 4, []),
        (2, 2, 4, []),
        (3, 2, 0, ["16"]),
        (4, 2, 0, ["16"]),
    ]
    browser.value("document.getElementById('hint-second').open = false")
    browser.settle()
    assert len(browser.texts("#boards figure")) == 1 and "wrong second" in browser.text(
        "#next-hint"
    )


def test_a_crash_unfolds_its_second_its_name_and_then_its_words(each_browser, pages):
    browser = each_browser
    browser.open(pages("crash"), *PHONE)
    told, leads = [], set()
    for _ in range(4):
        seen = browser.value("document.body.innerText")
        told.append(sum(one in seen for one in ("in second 2", "IndexError", "out of range")))
        leads.add(browser.text("#lead"))
        unfold(browser, 1)
    assert (told, len(leads)) == ([0, 1, 2, 3], 4)


def test_the_board_follows_the_line_and_the_watches_the_second(each_browser, pages):
    browser = each_browser
    browser.open(pages("watched"), *LAPTOP)
    browser.slide_to(6)
    assert browser.texts("#watches .now") == ["6", "12", "2"]
    lists = {}
    while browser.tick < 8:
        browser.press("ArrowDown")
        lists.setdefault(
            browser.text(".lit")[2:].strip(), browser.texts("#boards .list")[1].split(": ")[1]
        )
    assert lists["time += 1"] == "(2,3) (3,3)"
    assert lists["tx, ty = snake.popleft()"] == "(3,3)"
    assert lists["snake.append((x, y))"] == "(3,3) (4,3)"
    assert browser.texts("#watches .now") == ["8", "16", "2"]


def test_a_second_can_be_typed_and_a_button_at_its_end_keeps_the_focus(each_browser, pages):
    browser = each_browser
    browser.open(pages("compared"), *LAPTOP)
    browser.value(
        "document.getElementById('tick').select(); document.getElementById('tick').focus()"
    )
    browser.press("8")
    assert browser.value("slider.value") == "8"
    browser.click("#tick-on")
    assert browser.tick == 9 and browser.texts("#tick-on[aria-disabled=true]:focus")
    assert browser.text("h1") == "Turns a second early: prints 8, and the answer is 9"
    assert "The slip's game ended" in browser.text("#sentence")
    assert "your" not in browser.text("#data").lower().replace("your output", "")


def test_after_the_program_has_ended_the_page_says_so(each_browser, pages):
    browser = each_browser
    browser.open(pages("early"), *LAPTOP)
    browser.slide_to(7)
    assert "Your program has already ended" in browser.text("#sentence")
    assert browser.text("#output") == "3" and "page" not in browser.text("#values")


@each_size
def test_every_tick_of_a_wide_grid_is_kept_and_a_cropped_one_says_so_and_pans(
    each_browser, pages, size
):
    browser = each_browser
    browser.open(pages("wide_dust"), *size)
    assert browser.value("[slider.min, slider.max]") == ["0", "5"]
    for tick in range(1, 6):
        browser.slide_to(tick)
        assert any(browser.in_sight("#boards .changed")) and all_in_sight(browser, ".lit")
    if size == LAPTOP:
        assert len(browser.texts("#boards .cell")) == 7 * 14 and not browser.text("#boards .crop")
        return
    assert browser.text("#boards .crop").startswith("cols 0-")
    for _ in range(4):
        browser.click("#boards .pan-3")
    assert browser.text("#boards .crop").endswith("-13 of 14")
    browser.drag("#boards .grid", 80, 0)
    assert re.search(r"-1[01] of 14", browser.text("#boards .crop"))


@each_size
def test_the_view_of_400_ticks_stays_where_the_action_is(each_browser, pages, size):
    browser = each_browser
    browser.open(pages("tomato"), *size)
    assert browser.value("[slider.min, slider.max]") == ["0", "400"]
    for tick in (1, 2, 100, 162, 399, 200):
        browser.slide_to(tick)
        assert len(browser.texts("#boards .cell")) > 100 and all_in_sight(browser, ".lit")
    writes = 0
    for _ in range(40):
        before = browser.text("#boards .crop")
        browser.press("ArrowDown")
        changed = browser.in_sight("#boards .changed")
        assert all(changed) and (changed or browser.text("#boards .crop") == before)
        writes += len(changed)
    assert writes >= 2
