"""A whole investigation whose result does not depend on the machine's speed."""

from snake_debug.investigation import pipeline
from tests.support.claims.scoring import short_checks

_SECONDS = 900


def investigated(program, dialect, work):
    """The investigation and its last snapshot. With no `work`, the search is that of `--fix`."""
    investigation = pipeline.Investigation(program, dialect=dialect, budget=_SECONDS)
    with short_checks():
        snapshot = investigation.run()
        if snapshot.is_looking or snapshot.report.undefined_on:
            snapshot = investigation.repair(snapshot, work=work)
    return investigation, snapshot
