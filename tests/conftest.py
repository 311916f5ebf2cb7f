import pytest
from hypothesis import HealthCheck, settings

from snake_debug.messages import set_language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("SNAKE_DEBUG_LANG", "en")
    set_language("en")
