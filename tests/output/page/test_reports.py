import html
import json
import random
import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from snake_debug.cli.main import main
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import LANGUAGES, plain, set_language
from snake_debug.output.page.content import Content, Listed
from snake_debug.output.page.findings import check_content, diff_content
from snake_debug.output.page.html import as_html
from snake_debug.output.page.markdown import as_markdown
from snake_debug.output.page.replay import replay_content
from snake_debug.output.text.lines import ReportLine, prose
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.game.engine import record
from snake_debug.snake.game.slips.catalogue import slipped_rules
from tests.support.browser import needs_chromium
from tests.support.debugging import BITES_THE_START
from tests.support.groups import RIGHT, WRONG, written
from tests.support.naive import LONGEST, SAMPLE_1, wandering_puzzle

MARKUP = "</script><img src=x onerror=alert(1)><!--<script>"
# Windows allows no < in a file's name.
HOSTILE_NAME = "a.py" if sys.platform == "win32" else "<img src=y onerror=alert(2)>&amp;.py"
HOSTILE_SOURCE = (
    WRONG.replace("    time += 1", f"    time += 1; note = '{MARKUP}'; print(note)")
    .replace("while True:", '"""\n```\n</details>\n````\n# title\n"""\nwhile True:')
    .replace("== 2:", "== 2:  # ``` <b>")
)
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])

pytestmark = pytest.mark.usefixtures("short_check")


@pytest.fixture(scope="module")
def hostile_file(tmp_path_factory):
    return written(tmp_path_factory.mktemp("hostile"), HOSTILE_NAME, HOSTILE_SOURCE)


@pytest.fixture
def hostile(hostile_file, investigated_once):
    return Investigation(load_program(hostile_file), budget=300).run()


@needs_chromium
@pytest.mark.usefixtures("investigated_once")
def test_the_page_steps_by_second_and_line_and_makes_no_request(tmp_path, browser, solution):
    page = tmp_path / "report.html"
    assert main(["check", str(solution), "--fix", "--budget", "300", "--report", str(page)]) == 1
    browser.open(page)
    assert browser.text("h1").startswith("3190.py: Wrong answer")
    assert browser.text("#input pre") == "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n"
    browser.value("for (const one of hints) one.open = one.id != 'hint-edit'")
    browser.settle()
    browser.slide_to(4)
    assert browser.text(".lit") == "22    if board[x][y] == 2:"
    assert browser.texts("figure .hit") == ["X"] and len(browser.texts("#boards figure")) == 2
    assert "time=4" in browser.texts("#variables > div")

    browser.press("ArrowUp", "ArrowUp")
    assert browser.text(".lit").startswith("19 ") and browser.texts("#variables .changed") == ["0"]
    browser.press("ArrowLeft", "ArrowLeft")
    assert browser.tick == 2
    assert browser.texts("#boards .list") == ["Snake, tail to head: (0,0) (0,1) (1,1)"] * 2
    browser.slide_to(5)
    assert browser.text("#output") == "5"
    browser.value("document.getElementById('reset').click()")
    assert browser.tick == 0 and browser.text(".lit").startswith("16")

    assert "board[0][0] = 2" in browser.text("details:not([open])")
    assert (browser.requests, browser.complaints) == ([page.as_uri()], [])


@needs_chromium
@pytest.mark.parametrize("language", LANGUAGES)
def test_markup_in_the_code_a_value_the_output_and_the_name_stays_text(
    tmp_path, browser, hostile, language
):
    set_language(language)
    page = written(tmp_path, "report.html", as_html(check_content(hostile)))
    browser.open(page, width=360)
    assert browser.text("h1").startswith(HOSTILE_NAME)
    browser.click("#next-hint")
    assert browser.texts("figcaption")[1] == HOSTILE_NAME
    assert MARKUP in browser.text("#code") and MARKUP in browser.text("#output")
    assert f"note='{MARKUP}'" in browser.texts("#variables > div")
    assert browser.texts("img") == [] and len(browser.texts("script")) == 2
    assert (browser.requests, browser.complaints) == ([page.as_uri()], [])
    assert browser.value("document.documentElement.lang") == language
    assert browser.value("document.documentElement.scrollWidth") <= 360


@needs_chromium
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.quick_rows(2)
def test_the_page_shows_each_second_as_it_was_recorded(tmp_path, browser, seed):
    game = record(wandering_puzzle(random.Random(seed), ("baekjoon", "codetree")[seed % 2]))
    browser.open(written(tmp_path, "replay.html", as_html(replay_content(game, None, ["a"], 0))))
    for second in random.Random(seed).sample(range(len(game)), min(len(game), 8)):
        browser.slide_to(second)
        state = game[second]
        cells = browser.value("[...document.querySelectorAll('.cell')].map((c) => c.className)")
        drawn = {(at // game.size + 1, at % game.size + 1): one for at, one in enumerate(cells)}
        snake = {cell for cell, one in drawn.items() if re.search("head|body|tail", one)}
        assert snake == set(state.snake) - {state.hit}
        apples = {cell for cell, one in drawn.items() if "apple" in one}
        assert apples == set(state.apples) - set(state.snake)
        listed = browser.text(".list").split(": ")[1].split()
        assert listed == [f"({row},{col})" for row, col in state.snake]


@needs_chromium
def test_the_page_outlines_an_apple_that_stays_under_the_snake(tmp_path, browser):
    kept = record(SAMPLE_1, slipped_rules(["apple-kept"], "baekjoon"))
    content = replay_content(record(SAMPLE_1), kept, ["a", "b"], 5)
    browser.open(written(tmp_path, "replay.html", as_html(content)))
    assert browser.texts("figure .differs") == ["▼", "▼"]
    browser.slide_to(7)
    assert browser.texts("figure .differs") == ["~", "●"]
    browser.slide_to(4)
    assert browser.texts("figure .differs") == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_of_the_longest_game_is_small_and_says_what_it_left_out(tmp_path, language):
    set_language(language)
    diagnosis = Investigation(load_program(written(tmp_path, "a.py", RIGHT))).trace(LONGEST)
    snapshot = Snapshot(diagnosis.program, diagnosis=diagnosis)
    for content in (diff_content(snapshot), replay_content(record(LONGEST), None, ["a"], 0)):
        page = as_html(content)
        assert len(page.encode()) < 2_000_000
        assert '"first":0,"last":10000' in page
        left_out = re.search('<section id="left-out">(.*?)</section>', page)[1]
        assert "10,000" in left_out
        assert (f"{diagnosis.steps.count:,}" in left_out) == bool(content.program)


def test_a_short_game_leaves_nothing_out(tmp_path, capsys):
    given, page = written(tmp_path, "a.in", SAMPLE_1.text()), tmp_path / "a.html"
    assert main(["export", str(given), "-o", str(page)]) == 0
    assert 'id="left-out"' not in page.read_text(encoding="utf-8")


def test_fences_in_the_source_do_not_break_the_markdown(hostile):
    tokens = MARKDOWN.parse(as_markdown(check_content(hostile)))
    fences = [token.content for token in tokens if token.type == "fence"]
    assert HOSTILE_SOURCE in fences and "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n" in fences
    assert [token.tag for token in tokens if token.type == "heading_open"] == ["h3"]
    assert sum("</details>" in one.content for one in tokens if one.type == "html_block") == 1


@given(st.text("`*_<>[]()!#|\\~&;-+=1. ab\n", min_size=1).map(plain).filter(str.strip))
def test_no_text_becomes_markup_in_markdown(text):
    table = [Listed(["a", "b"], "heading"), Listed([text, "end"], "plain")]
    content = Content(prose(text), [prose(text), ReportLine(text, "code")], table=table)
    page = MARKDOWN.render(as_markdown(content))
    ours = {"h3", "p", "pre", "code", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", page)) <= ours
    assert page.count("<pre>") == 1 and "<td>end</td>" in page


def test_a_report_replaces_a_file_only_when_forced(tmp_path, capsys):
    program, given = (
        written(tmp_path, "snake.py", WRONG),
        written(tmp_path, "a.in", SAMPLE_1.text()),
    )
    notes = written(tmp_path, "notes.md", "my notes")
    words = ["diff", str(program), str(given), "--report"]
    assert main([*words, str(notes)]) == main([*words, str(program), "--force"]) == 2
    assert (notes.read_text(), program.read_text(encoding="utf-8")) == ("my notes", WRONG)
    said = capsys.readouterr()
    assert "--force" in said.err and ".html or .md" in said.err and not said.out
    main([*words, str(notes), "--force"])
    assert notes.read_text(encoding="utf-8").startswith("### snake.py")


@pytest.mark.parametrize(
    ("target", "name"),
    [("3190.py", "a.html"), ("", "a.md"), ("3190.py", "a.md"), ("", "a.html")],
)
@pytest.mark.usefixtures("proving", "investigated_once")
def test_a_report_holds_the_edit_only_with_fix(tmp_path, capsys, solution, target, name):
    folder, report = solution.parent, tmp_path / name
    words = ["check", str(folder / target), "--yes", "--budget", "300", "--json", "--force"]
    for options in ([], ["--fix"]):
        main([*words, "--report", str(report), *options])
        suspect = json.loads(capsys.readouterr().out)["suspect"]
        assert suspect == {"line": 16, "proven": True, "missing": True}
        assert ("board[0][0] = 2" in report.read_text("utf-8")) == bool(options)


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize("command", ["check", "diff"])
@pytest.mark.usefixtures("proving", "investigated_once")
def test_the_text_and_the_report_show_the_second_as_it_ran(
    tmp_path, capsys, solution, command, name
):
    given, report = written(tmp_path, "a.in", BITES_THE_START.text()), tmp_path / name
    main([command, str(solution), str(given), "--budget", "300", "--report", str(report)])
    saved = report.read_text("utf-8")
    page = MARKDOWN.render(saved) if name == "a.md" else saved
    shown = html.unescape(re.sub(r"<(script|style).*?</\1>|<[^>]*>", " ", page, flags=re.DOTALL))
    for text in (capsys.readouterr().out, shown):
        text = " ".join(text.replace("`", "").split())
        order = text[text.index("The order of second 4:") : text.index("The tests of second 4:")]
        ran = [("18", "clock"), ("19", "aim"), ("25", "tail"), ("28", "head")]
        assert re.findall(r"line (\d+) (\w+)", order) == ran
        assert re.search("clock .* aim .* collide .* eat or shed .* turn", order)
        assert "line 22: board[x][y] == 2 false" in text
        assert "Beside the mended program" in text
