"""One test in two sizes: a quick one by default, and the full one in the exhaustive tier."""

import pytest
from hypothesis import given, settings


def tiers(name, quick, full):
    return pytest.mark.parametrize(name, [quick, pytest.param(full, marks=pytest.mark.exhaustive)])


def given_in_tiers(quick, full, *strategies):
    """Hypothesis's `given`, with so many examples in each tier."""

    def decorate(test):
        @tiers("examples", quick, full)
        def run(examples):
            settings(max_examples=examples)(given(*strategies)(test))()

        return run

    return decorate
