"""Nothing above the level of hint is in any output, and everything up to it is."""

import json
import re
from dataclasses import replace

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.check.report import SnakeReport
from snake_debug.investigation.levels import Level
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.snapshot import Snapshot
from snake_debug.messages import LANGUAGES, msg, set_language
from snake_debug.output.page.findings import check_content, diff_content
from snake_debug.output.page.html import as_html
from snake_debug.output.page.markdown import as_markdown
from snake_debug.output.text.as_json import check_json, diff_json
from snake_debug.output.text.check import check_lines, one_input_lines
from snake_debug.programs.judging.report import UNDEFINED
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.runs import Fault, Objection
from tests.support.debugging import BITES_THE_START
from tests.support.groups import RIGHT, WRONG, written
from tests.support.paths import LEARNERS
from tests.support.results import wrong_answer
from tests.support.secrets import ANY_LINE, levels_in, page_data, up_to
from tests.support.styles import needs_tool

pytestmark = pytest.mark.usefixtures("proving")
each_level = pytest.mark.parametrize("level", Level, ids=lambda level: level.word)


@pytest.fixture
def outputs(tmp_path, capsys, investigated_once):
    """Every form of output of a command, by name."""

    def outputs(*words):
        words = [*map(str, words), "--budget", "300", "--force"]
        found = {}
        for name, options in (("a.html", []), ("a.md", ["--json"])):
            assert main([*words, *options, "--report", str(tmp_path / name)]) == 1
            found["json" if options else "text"] = "".join(capsys.readouterr())
            found[name] = (tmp_path / name).read_text("utf-8")
        return found

    return outputs


@each_level
@pytest.mark.parametrize("command", ["check", "diff"])
def test_each_output_has_the_levels_up_to_its_own(tmp_path, outputs, solution, command, level):
    given = written(tmp_path, "a.in", BITES_THE_START.text())
    found = outputs(command, solution, given, "--reveal", level.word)
    assert {name: levels_in(text) for name, text in found.items()} == dict.fromkeys(
        found, up_to(level)
    )
    assert all("Next: " in text for name, text in found.items() if name != "json")
    data = page_data(found["a.html"])
    assert len(data["frames"]) == 1 + (level >= Level.SECOND)
    assert bool(data["differs"] or data["differences"]) == (level >= Level.SECOND)
    assert bool(data["run"]["remarks"] or data["run"]["shown"]) == (level >= Level.LINE)
    assert [
        step for _, step in data["stops"].values() if step is not None
    ] == [] or level >= Level.LINE


@each_level
def test_each_output_of_a_folder_has_nothing_above_the_level(
    tmp_path, capsys, outputs, solution, level
):
    words = ["check", str(solution.parent), "--yes", "--reveal", level.word]
    found = outputs(*words)
    assert main([*words, "--budget", "300", "--report", f"{tmp_path}/pages/"]) == 1
    found |= {page.name: page.read_text("utf-8") for page in (tmp_path / "pages").iterdir()}
    assert len(found) == 6
    for name, text in found.items():
        is_table = name in ("text", "index.html")
        assert levels_in(text) <= up_to(level) if is_table else levels_in(text) == up_to(level), (
            name
        )
        assert not is_table or bool(re.search(r"[ >]16[ <]", text.split("</style>")[-1])) == (
            level >= Level.LINE
        )


def without_what_is_above(snapshot, level):
    """Another result that differs in all that is above the level, and in nothing else."""
    diagnosis, checked = snapshot.diagnosis, snapshot.checked
    found = diagnosis.divergence
    if level < Level.EDIT:
        fix = snapshot.fix.fix
        edits = tuple(edit._replace(what=edit.why or snapshot.fix.message) for edit in fix.edits)
        snapshot = snapshot._replace(
            fix=snapshot.fix._replace(fix=fix._replace(edits=edits, diff=fix.diff[:1]))
        )
    if level < Level.LINE:
        elsewhere = replace(found.shown.test, at=found.shown.at._replace(step=3, line=5))
        found = found._replace(shown=replace(found.shown, test=elsewhere), values=(), seconds=())
        snapshot = snapshot._replace(fix=None, leads=())
    if level < Level.SLIP:
        checked = replace(checked, slips=(), alternatives=())
    if level < Level.SECOND:
        found = found._replace(difference=replace(found.difference, second=2, kind="ended"))
    return snapshot._replace(checked=checked, diagnosis=diagnosis._replace(divergence=found))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", list(Level)[:-1], ids=lambda level: level.word)
@pytest.mark.usefixtures("investigated_once")
def test_no_byte_depends_on_what_is_above_the_level(solution, level, language):
    def rendered(snapshot):
        contents = [check_content(snapshot), diff_content(snapshot)]
        texts = [
            check_lines(snapshot),
            one_input_lines(snapshot),
            check_json(snapshot),
            diff_json(snapshot),
        ]
        return [*texts, *map(as_html, contents), *map(as_markdown, contents)]

    set_language(language)
    investigation = Investigation(load_program(solution), budget=300, reveal=Level.EDIT)
    whole = investigation.repair_or_prove(investigation.run(), lambda _: None)
    other = without_what_is_above(whole, level)
    assert rendered(whole._replace(reveal=level)) == rendered(other._replace(reveal=level))
    above = Level(level + 1)
    assert rendered(whole._replace(reveal=above)) != rendered(other._replace(reveal=above))


PROGRAMS = {
    "crash.py": RIGHT.replace("    if not (0 <= x < n and 0 <= y < n):\n        break\n", ""),
    "chatty.py": WRONG.replace("    time += 1\n", "    time += 1\n    print('at', x, y)\n"),
    "syntax.py": WRONG.replace("while True:", "while True"),
    "reads_file.py": "import sys\nsys.stdin = open('input.txt')\n" + RIGHT,
    **{
        name: (LEARNERS / name).read_text("utf-8")
        for name in (
            *("crash_in_input.py", "break_inner_loop_only.py", "hidden_crash.py"),
            *("wall_crash_called_last_turn.js", "BOJ_3190_뱀.java", "empty_queue.cpp"),
            *("uninitialised_clock.cpp", "fall_off_traced.cpp", "array_one_short.cpp"),
        )
    },
}


@pytest.mark.quick_rows(3)
@pytest.mark.parametrize("name", PROGRAMS)
def test_below_line_no_fault_blocker_or_print_names_a_line(tmp_path, outputs, name):
    program = written(tmp_path, name, PROGRAMS[name])
    needs_tool(program.suffix)
    secrets = {Level.LINE: ANY_LINE}
    found = outputs("check", program, "--reveal", "slip")
    given = json.loads(found["json"].splitlines()[0])["counterexample"]
    # Undefined behaviour may keep a program from being traced.
    if given and program.suffix != ".cpp":
        words = ["diff", program, written(tmp_path, "a.in", given["input"]), "--reveal", "slip"]
        found |= {f"diff {form}": text for form, text in outputs(*words).items()}
    assert [form for form, text in found.items() if levels_in(text, secrets)] == []
    assert all(levels_in(text, secrets) for text in outputs("check", program).values())


@each_level
@pytest.mark.parametrize("command", ["check", "diff"])
def test_another_problems_crash_has_its_kind_at_slip_and_its_line_at_line(
    tmp_path, outputs, command, level
):
    program = written(
        tmp_path, "a.py", "a = [0] * int(input())\nfor i in range(9):\n    a[i] = i\n"
    )
    secrets = {Level.SLIP: "IndexError", Level.LINE: ANY_LINE}
    found = outputs(
        command, program, written(tmp_path, "a.in", "3\n"), "--any", "--reveal", level.word
    )
    assert {name: levels_in(text, secrets) for name, text in found.items()} == dict.fromkeys(
        found, up_to(level, secrets)
    )
    lit = [step for _, step in page_data(found["a.html"])["stops"].values()]
    assert (lit == [0]) == (level < Level.LINE)


def test_the_watches_table_marks_no_second_at_input(tmp_path, capsys, solution, investigated_once):
    given = written(tmp_path, "a.in", BITES_THE_START.text())
    for level in ("input", "second"):
        main(
            [
                "diff",
                str(solution),
                str(given),
                "--watch",
                "time",
                "--reveal",
                level,
                "--budget",
                "300",
            ]
        )
        assert ("!4" in capsys.readouterr().out) == (level == "second")


@pytest.mark.parametrize("command", [[], ["check"], ["diff"]])
def test_fix_with_a_lower_level_and_an_unknown_level_are_refused(capsys, solution, command):
    assert main([*command, str(solution), "--fix", "--reveal", "slip"]) == 2
    assert "--fix means --reveal edit" in capsys.readouterr().err
    assert main([*command, str(solution), "--reveal", "all"]) == 2
    assert "second" in capsys.readouterr().err


def test_undefined_behaviour_behind_a_failure_is_a_kind_of_mistake(solution):
    wrong = wrong_answer(BITES_THE_START, "5\n", printed=5)
    blocker = Objection(UNDEFINED, 9, msg("blockers.undefined_behaviour"))
    fault = Fault(9, "a.cpp:9: pop on an empty deque", msg("faults.empty"))
    report = SnakeReport(
        "WA", 1, (blocker,), counterexample=wrong, fault=fault, undefined_on=wrong.trial
    )
    secrets = {Level.SLIP: r"undefined(?!_on\": null)|empty container", Level.LINE: ANY_LINE}
    for level in Level:
        snapshot = Snapshot(load_program(solution), checked=report, reveal=level)
        content = check_content(snapshot)
        for text in (as_html(content), as_markdown(content), json.dumps(check_json(snapshot))):
            assert levels_in(text, secrets) == up_to(level, secrets)
