"""A page for each learner, and the mentor's table."""

import re
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_debug.cli.main import main
from snake_debug.messages import phrases
from snake_debug.output.page.study import page_names
from tests.support.groups import RIGHT, WRONG, study_folder, written
from tests.support.paths import DOCS
from tests.support.secrets import page_data

FILES = {
    "first/3190.py": WRONG + "# of_first\n",
    "둘째 #2/3190.py": RIGHT.replace("    time += 1", "    time += 1 // (time != 3)")
    + "# of_second\n",
    "third/3190.py": "import sys\nsys.stdin = open('input.txt')\n" + RIGHT + "# of_third\n",
    "fourth/3190.py": RIGHT + "# of_fourth\n",
}
pytestmark = pytest.mark.usefixtures("short_check")


@pytest.fixture(scope="module")
def shelf():
    return {}


@pytest.fixture
def pages(tmp_path_factory, shelf):
    if not shelf:
        folder = study_folder(tmp_path_factory.mktemp("group"), FILES)
        assert (
            main(["check", str(folder), "-y", "--budget", "300", "--report", f"{folder}/pages/"])
            == 1
        )
        shelf["pages"] = folder / "pages"
    return shelf["pages"]


def test_each_page_steps_and_holds_nothing_of_the_others(pages):
    index = (pages / "index.html").read_text("utf-8")
    linked = {unquote(link) for link in re.findall(r'href="([^":]+)"', index)}
    assert linked == {page.name for page in pages.iterdir()} - {"index.html"} and len(linked) == 4
    assert "of_" not in index
    for name, source in FILES.items():
        page = (pages / page_names([name])[name]).read_text("utf-8")
        body = re.sub(r"<(style|script)>.*?</\1>", "", page, flags=re.DOTALL)
        assert re.findall(r"# of_\w+", page) == [source.splitlines()[-1]]
        assert [other for other in FILES if other in page] == [name]
        assert set(re.findall(r'href="(.)', body)) <= {"#", "d"}
        if name.startswith(("first", "둘째")):
            assert page_data(page)["run"]["steps"]


def test_on_a_phone_headings_line_up_cells_are_short_and_a_row_opens_its_page(each_browser, pages):
    browser = each_browser
    browser.open(pages / "index.html", 390, 720)
    edges = [(left, right) for left, _, right, _ in browser.boxes("th")]
    assert [(left, right) for left, _, right, _ in browser.boxes("td")] == edges * 4
    assert browser.value("document.documentElement.scrollWidth") <= 390
    assert set(browser.texts("td:last-child")) == {
        "The start cell is not marked as body",
        "reads a file",
        "ZeroDivisionError",
        "",
    }
    browser.click("tr:last-child td:last-child")
    browser.wait_for_page("3190-py.html")
    assert browser.text("h1").startswith("둘째 #2/3190.py: Runtime error")


def test_a_second_run_needs_force_and_takes_no_page_for_a_solution(pages, capsys):
    words = ["check", str(pages.parent), "--budget", "300", "--report", str(pages)]
    assert main([*words, "-y"]) == 2
    said = capsys.readouterr()
    assert "--force" in said.err and not said.out
    assert main([*words, "--force"]) == 2
    assert "4 programs may solve" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("target", "report", "said"),
    [("a.py", "out/", "For one, name a file"), ("", "a.py/", "is a file"), ("", "no/out/", "no")],
)
def test_a_folder_that_cannot_be_used_is_refused_before_the_check(
    tmp_path, capsys, target, report, said
):
    written(tmp_path, "a.py", WRONG)
    assert main(["check", str(tmp_path / target), "-y", "--report", f"{tmp_path}/{report}"]) == 2
    printed = capsys.readouterr()
    assert said in printed.err and not printed.out
    assert [path.name for path in tmp_path.iterdir()] == ["a.py"]


@given(
    st.lists(
        st.text("aA/.\\:#뱀 ", max_size=90) | st.sampled_from(["index", "CON", "Nul"]), unique=True
    )
)
def test_pages_get_names_of_their_own_that_every_system_takes(names):
    pages = [page.casefold() for page in page_names(names).values()]
    assert len({*pages, "index.html", "con.html", "nul.html"}) == len(names) + 3
    assert all(re.fullmatch(r"\w[\w-]{0,65}\.html", page) for page in pages)


def test_every_blocker_has_a_short_phrase():
    table = (DOCS / "check.md").read_text("utf-8").split("## Blockers")[1].split("\n## ")[0]
    kinds = [
        kind
        for row in re.findall(r"(?m)^\| (`.*?) \|", table)
        for kind in re.findall("`(.*?)`", row)
    ]
    assert len(kinds) > 15 and {kind.replace("-", "_") for kind in kinds} <= set(phrases.MESSAGES)
    assert max(len(text) for texts in phrases.MESSAGES.values() for text in texts) <= 36
