"""The prints that a report quotes are those of the run that it speaks of."""

from snake_debug.investigation.diagnosis.diagnose import diagnose
from snake_debug.output.text.output import diagnosis_output, example_output
from snake_debug.programs.running.runs import Run
from tests.support.naive import SAMPLE_1
from tests.support.results import wrong_answer
from tests.support.sources import write


def quoted(lines):
    return [line.text.split("|")[-1].strip() for line in lines[1:]]


def test_a_traced_run_that_ends_otherwise_is_not_quoted(tmp_path):
    traced = diagnose(write(tmp_path, "py", source="print('traced')\nprint(5)\n"), SAMPLE_1)
    ended = wrong_answer(SAMPLE_1, "judged\n5\n", printed=5)
    endless = ended._replace(run=Run("timeout", "judged\non\n"))
    assert quoted(example_output(ended, traced)) == ["traced", "5"]
    assert quoted(example_output(endless, traced)) == ["judged", "on"]


def test_of_a_flood_the_start_is_quoted(tmp_path):
    source = "print('start')\nwhile True:\n    print('again')\n"
    flood = diagnose(write(tmp_path, "py", source=source), SAMPLE_1)
    assert quoted(diagnosis_output(flood))[:2] == ["start", "again"]
