"""A whole investigation whose result does not depend on the machine's speed."""

from unittest.mock import patch

from snake_debug.investigation import pipeline
from snake_debug.investigation.repair import find
from tests.support.claims.scoring import short_checks

_SECONDS = 900


def investigated(program, dialect, most_edits):
    """The investigation and its last snapshot. The search gives up after so many edits."""
    count_try = find._Job._count_try

    def bounded(job, is_rival):
        if job.tried >= most_edits and not is_rival:
            raise find._OutOfTime
        count_try(job, is_rival)

    investigation = pipeline.Investigation(program, dialect=dialect, budget=_SECONDS)
    with short_checks(), patch.object(find._Job, "_count_try", bounded):
        snapshot = investigation.run()
        if snapshot.is_looking or snapshot.report.undefined_on:
            snapshot = investigation.repair(snapshot, searching=_SECONDS)
    return investigation, snapshot
