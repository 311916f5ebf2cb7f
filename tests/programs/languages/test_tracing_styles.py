"""Whole solutions in learners' styles play the same game traced, and leave its values behind."""

import re

import pytest

from snake_debug.investigation.diagnosis.recognition.games import reference_game
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.values import GONE
from tests.support.paths import SOLUTIONS
from tests.support.tracing import LIMITS, Traced

PATHS = sorted(path for path in SOLUTIONS.glob("*/*") if path.suffix != ".pyc")


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_a_style_is_recorded(tmp_path, path):
    game = reference_game("codetree" if path.name.startswith("codetree") else "baekjoon")
    source, seconds = path.read_text(encoding="utf-8"), game.last_second
    run = Traced(tmp_path, path.suffix[1:], source, game.puzzle.text())
    trace = run.trace
    assert (trace.output.strip(), trace.ending.kind) == (str(seconds), "finished")
    names = r"\b(time|t|sec\w*|clock|elapsed|now|cnt|total|answer)$"
    clocks = [key for key in trace.histories if re.search(names, key)]
    counted = " ".join(map(str, range(1, seconds)))
    assert any(counted in " ".join(run.history(key)) for key in clocks)

    # Reading a variable only at the marks gives what reading it at every step does.
    watched = run.tracer.record(game.puzzle.text(), LIMITS, Watch(list(trace.histories)))
    assert (watched.steps, watched.marks) == (trace.steps, trace.marks)
    lasting = [key for key in watched.histories if re.match(r"(main:|[^:]*$)", key)]
    assert lasting
    for step, _, _ in trace.marks:
        for key in lasting:
            seen = trace.after(key, step - 1)
            assert seen is GONE or watched.after(key, step - 1) == seen, key
