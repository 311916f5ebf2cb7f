import pytest

from tests.support.browser import needs_chromium, needs_firefox, started, started_firefox


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with started(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(started, id="chromium", marks=needs_chromium),
        pytest.param(started_firefox, id="firefox", marks=[needs_firefox, pytest.mark.exhaustive]),
    ],
)
def each_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser
