import pytest

from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair import find
from tests.support.groups import WRONG, written


@pytest.fixture(scope="module")
def results():
    """Of the slow stages. They hold messages, not text, so they serve either language."""
    return {}


@pytest.fixture(scope="module")
def solution(tmp_path_factory):
    return written(tmp_path_factory.mktemp("study"), "3190.py", WRONG)


@pytest.fixture
def investigated_once(results, monkeypatch):
    """The commands run as usual, but a program is checked, and its edit found, only once."""

    def remember(owner, name, path_of):
        stage = getattr(owner, name)

        def once(first, *others, **options):
            key = name, path_of(first)
            if key not in results:
                results[key] = stage(first, *others, **options)
            return results[key]

        monkeypatch.setattr(owner, name, once)

    remember(Investigation, "run", lambda investigation: investigation.program.path)
    remember(find, "find_fix", lambda program: program.path)
    remembered = Investigation.run

    def at_its_level(investigation, *others):
        return remembered(investigation, *others)._replace(reveal=investigation.reveal)

    monkeypatch.setattr(Investigation, "run", at_its_level)
