import re

import pytest

from docs.make_keys import PAGE, page
from tests.support.paths import ROOT

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def test_the_keys_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python docs/make_keys.py"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", path.read_text(encoding="utf-8"))
    links = re.findall(r"\]\(([^)#:]+)[)#]", prose)
    assert [link for link in links if not (path.parent / link).exists()] == []


@pytest.mark.parametrize("readme", ["README.md", "README.ko.md"])
def test_the_readmes_list_every_page(readme):
    text = (ROOT / readme).read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in text] == []


@pytest.mark.parametrize("readme", ["README.md", "README.ko.md"])
def test_the_readmes_give_a_way_to_start_without_a_launcher(readme):
    assert "py -m snake_debug" in (ROOT / readme).read_text(encoding="utf-8")
