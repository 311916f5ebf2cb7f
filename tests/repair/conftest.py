import pytest

from snake_debug.languages.loading import load_program
from snake_debug.repair import verifying
from snake_debug.repair.search import quick_tests


@pytest.fixture
def saved(tmp_path):
    def save(source):
        path = tmp_path / "snake.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return load_program(path)

    return save


@pytest.fixture
def short_check(judge, monkeypatch):
    """`judge`, with the screening and the verification of an edit cut down to match."""
    monkeypatch.setattr(quick_tests, "_SCREENING", 100)
    monkeypatch.setattr(verifying, "FRESH_CASES", 100)
    monkeypatch.setattr(verifying, "_LEAST_CASES", 300)
    return judge
