import pytest

from snake_debug.programs.running.build import Build
from snake_debug.programs.running.pool import open_pool
from snake_debug.programs.running.runs import Run

COUNT = 200


def streamed(doubted_at, doubted):
    """Each item with where it ran, when the reader calls `distrust` after one of them."""
    with open_pool(Build(("once",), ("worker",)), None) as pool:

        def run_some(batch):
            return [Run("ok", "worker")] * len(batch) if pool.has_worker else [Run("ok", "fresh")]

        seen = []
        for item, run in pool.stream(range(COUNT), run_some):
            seen.append((item, run.output))
            if item == doubted_at:
                pool.distrust(doubted)
        return seen


@pytest.mark.parametrize("last", [0, 9, 10, 50, COUNT - 2, COUNT - 1])
def test_what_a_dropped_worker_ran_ahead_is_run_again(last):
    expected = [(item, "worker" if item <= last else "fresh") for item in range(COUNT)]
    assert streamed(last, Run("ok", "wrong")) == expected


def test_a_worker_that_was_only_slow_keeps_its_runs():
    assert streamed(10, Run("timeout", "")) == [(item, "worker") for item in range(COUNT)]
