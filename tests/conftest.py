import gc
import sys
from collections import Counter
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from snake_debug import messages
from snake_debug.investigation import pipeline
from snake_debug.investigation.check import check, testing
from snake_debug.investigation.repair import verifying
from snake_debug.investigation.repair.search import quick_tests
from snake_debug.messages import set_language
from snake_debug.programs.judging import check as judging
from snake_debug.snake.cases.generating import trials

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Tests make so many objects that the usual threshold keeps scanning the whole heap.
gc.set_threshold(100_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    rows = Counter()
    for item in items:
        if quick := item.get_closest_marker("quick_rows"):
            rows[item.function] += 1
            if rows[item.function] > quick.args[0]:
                item.add_marker("exhaustive")


@pytest.fixture(autouse=True)
def usual_recursion_limit():
    """Some tests run learners' programs in this process, and those raise the limit."""
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("SNAKE_DEBUG_LANG", "en")
    monkeypatch.setenv("SNAKE_DEBUG_UTF8", "1")
    set_language("en")


@pytest.fixture(autouse=True)
def own_faults(monkeypatch):
    """The product turns its own faults into notes. They fail a test, unless it takes them out."""
    faults, worded = [], messages._own_fault

    def noted(error):
        faults.append(error)
        return worded(error)

    monkeypatch.setattr(messages, "_own_fault", noted)
    yield faults
    if faults:
        raise faults[0]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SNAKE_DEBUG_CACHE", str(tmp_path_factory.mktemp("builds")))
        yield


@pytest.fixture(autouse=True)
def no_proving(request, monkeypatch):
    """The search that follows a check runs for seconds of real time, so a test asks for it.

    Otherwise it ends at once, as one that found nothing.
    """

    def found_nothing(_, snapshot, *__, **___):
        return snapshot._replace(has_searched=True) if snapshot.is_looking else snapshot

    if "proving" not in request.fixturenames:
        monkeypatch.setattr(pipeline.Investigation, "prove_suspect", found_nothing)


@pytest.fixture
def proving(short_check):
    """See `no_proving`."""


@pytest.fixture
def judge(monkeypatch):
    """`check` on the first 300 cases, which hold every edge case, with time for a busy machine."""
    monkeypatch.setattr(testing, "standard_trials", partial(trials.standard_trials, total=300))
    for name in ("_SHRINKING_SECONDS", "_SURVEY_SECONDS", "_RETRY_SECONDS"):
        monkeypatch.setattr(check, name, 60)
    monkeypatch.setattr(judging, "_CONFIRMING_SECONDS", 60)
    return partial(check.check, budget=300)


@pytest.fixture
def short_check(judge, monkeypatch):
    """`judge`, with the screening and the verification of an edit cut down to match."""
    monkeypatch.setattr(quick_tests, "_SCREENING", 100)
    monkeypatch.setattr(verifying, "FRESH_CASES", 100)
    monkeypatch.setattr(verifying, "_LEAST_CASES", 300)
    return judge
