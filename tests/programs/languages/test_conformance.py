"""What every folder of `languages/` has to do. A new folder needs only its row in KITS."""

import shlex
import sys
from typing import NamedTuple

import pytest
from pygments.lexers import get_lexer_by_name

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.check.prints import located_prints
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair.edits import all_edits
from snake_debug.investigation.repair.obstacles import missing_part
from snake_debug.messages import UserError
from snake_debug.programs.judging.blockers import run_blockers
from snake_debug.programs.languages import COMMAND, folders, language_named, language_of
from snake_debug.programs.languages.loading import command_program, load_program
from snake_debug.programs.running.build import CompileError
from snake_debug.snake.cases.files import cases_in_program
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.naive import SAMPLE_1
from tests.support.sources import line_of, write

TRIALS = opening_trials("baekjoon")[:6]
SAMPLE, CRASHING = TRIALS[:2]


class Kit(NamedTuple):
    """The right program's line that answers, and lines to put beside it."""

    suffix: str
    answer: str
    crash: str
    """In a game of 21 seconds."""
    noise: str = ""
    exit: str = ""


# Under MinGW an abort is only the exit code 3.
FATAL = "*(volatile int *)0 = 0" if sys.platform == "win32" else "abort()"
NATIVE = ('printf("%d\\n", t);', f"if (t == 21) {FATAL};", 'puts("noise");', "exit(3);")
KITS = {
    "python": Kit("py", "print(time)", "if time == 21: [][0]", "print('noise')", "exit(3)"),
    "cpp": Kit("cpp", *NATIVE),
    "c": Kit("c", *NATIVE),
    "java": Kit(
        "java",
        "System.out.println(t);",
        "if (t == 21) dr[t]++;",
        'System.out.println("noise");',
        "System.exit(3);",
    ),
    "javascript": Kit(
        "js",
        "console.log(t);",
        "if (t === 21) [][0].x;",
        'console.log("noise");',
        "process.exit(3);",
    ),
    COMMAND: Kit("py", "print(time)", "if time == 21: [][0]"),
}
FILES = [name for name in KITS if name != COMMAND]


def written(folder, name, before="", after=""):
    kit = KITS[name]
    program = write(folder, kit.suffix, (kit.answer, f"{before}\n{kit.answer}\n{after}"))
    if name == COMMAND:
        return command_program(shlex.join([sys.executable, "-S", str(program.path)]))
    return program


@pytest.fixture(scope="module", params=KITS)
def runner(request, tmp_path_factory):
    """On a program that is right, but for a crash in the second sample."""
    name = request.param
    with SnakeJudge(written(tmp_path_factory.mktemp(name), name, KITS[name].crash)) as runner:
        yield runner


def test_every_folder_has_a_kit():
    assert set(KITS) == set(folders())


@pytest.mark.parametrize("name", KITS)
def test_a_folder_names_its_files_their_comments_and_a_lexer(name, tmp_path):
    assert get_lexer_by_name(language_named(name).lexer)
    folder = folders()[name]
    for suffix in folder.SUFFIXES:
        path = tmp_path / f"a{suffix}"
        commented = [f"{folder.COMMENT} {line}\n" for line in SAMPLE_1.text().splitlines()]
        path.write_text("".join(commented), encoding="utf-8")
        assert [case.puzzle for case in cases_in_program(path)[0]] == [SAMPLE_1]
        if name != COMMAND:
            assert load_program(path).language == name


def test_a_worker_and_a_fresh_process_give_the_same_answers(runner):
    trials = [trial for trial in TRIALS if trial != CRASHING] * 2
    assert [run.output for run in runner.run(trials)] == [f"{t.expected}\n" for t in trials]
    assert runner.fresh(SAMPLE).output == "9\n"
    assert runner.pool.has_worker == (runner.pool.build.worker is not None)
    assert list(runner.language.blockers(runner.program)) == list(run_blockers(runner)) == []


def test_a_crash_is_the_same_in_a_worker_and_in_a_fresh_process(runner):
    language, program = runner.language, runner.program
    runs = [*runner.run([CRASHING]), runner.fresh(CRASHING)]
    assert [run.status for run in runs] == ["crash", "crash"]
    assert len({language.crash_signature(program, run) for run in runs}) == 1
    fault = language.read_crash(program, runs[1])
    assert language.kinds_of_crash(fault.words) & {"index", "lookup"}
    # Without a sanitizer a native crash has no line, and a command has no source.
    has_line = program.language not in ("c", "cpp", COMMAND)
    assert fault.line == (line_of(program, "== 21") if has_line else None)


@pytest.mark.parametrize("name", FILES)
def test_a_compile_error_has_its_line_and_no_scratch_name(tmp_path, name):
    program = written(tmp_path, name, "oops oops oops;")
    with pytest.raises(CompileError) as raised, SnakeJudge(program):
        pass
    fault = language_of(program).read_compile_error(program, raised.value.words)
    assert fault.line == line_of(program, "oops")
    assert fault.words and f"main.{KITS[name].suffix}" not in fault.words


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.exhaustive) if n == "java" else n for n in FILES]
)
def test_extra_output_and_an_exit_code_have_their_lines(tmp_path, name):
    kit = KITS[name]
    program = written(tmp_path, name, kit.noise, kit.exit)
    with SnakeJudge(program) as runner:
        assert runner.suspects() == []
        found = [*run_blockers(runner), *located_prints(runner, None).extra]
    assert [(kind, line) for kind, line, _ in found] == [
        ("exit-code", line_of(program, kit.exit)),
        ("extra-output", line_of(program, "noise")),
    ]


def test_tracing_agrees_with_the_check_or_is_refused(runner):
    investigation = Investigation(runner.program)
    if not investigation.can_trace:
        with pytest.raises(UserError):
            investigation.trace(SAMPLE.puzzle)
        return
    right, crashed = investigation.trace(SAMPLE.puzzle), investigation.trace(CRASHING.puzzle)
    assert (right.aligned, right.is_wrong, right.output) == (True, False, "9\n")
    fault = runner.language.read_crash(runner.program, runner.fresh(CRASHING))
    # Only its recording gives a native crash its line.
    line = line_of(runner.program, KITS[runner.program.language].crash)
    assert crashed.ending == ("crash", line, fault.words) and fault.line in (line, None)


@pytest.mark.parametrize("name", FILES)
def test_an_editor_reads_a_program_and_finds_its_game(tmp_path, name):
    program = written(tmp_path, name)
    support = language_of(program).edit_support(program)
    source = support.parse(program.text)
    assert missing_part(source) is None
    assert any(KITS[name].answer in node.text for node in source.all("simple"))
    assert len({edit.apply(program.text) for edit in all_edits(source, support.traps)}) > 100
