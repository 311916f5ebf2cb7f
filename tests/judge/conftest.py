from functools import partial

import pytest

from snake_debug.judge import check, testing, trials


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    return tmp_path_factory.mktemp("builds")


@pytest.fixture(autouse=True)
def own_cache(builds, monkeypatch):
    monkeypatch.setenv("SNAKE_DEBUG_CACHE", str(builds))


@pytest.fixture
def judge(monkeypatch):
    """`check` on the first 300 cases, which hold every edge case, with time for a busy machine."""
    monkeypatch.setattr(testing, "standard_trials", partial(trials.standard_trials, total=300))
    for name in ("_SHRINKING_SECONDS", "_SURVEY_SECONDS", "_RETRY_SECONDS"):
        monkeypatch.setattr(check, name, 60)
    return partial(check.check, budget=300)
