"""Programs as people write them, in each language."""

import pytest

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.messages import UserError
from snake_debug.programs.languages import language_of
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.sources import SOURCES, line_of, write

FIRST_READ = "n = int(input())\n"
PRINT = "print(time)"
JS_READ = 'require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");\n'
JS_BY_LINES = (
    (
        "const lines = " + JS_READ,
        "const lines = [];\n"
        'const reader = require("readline").createInterface({ input: process.stdin });\n'
        'reader.on("line", (line) => lines.push(line)).on("close", () => {\n',
    ),
    ("console.log(t);", "console.log(t);\nprocess.exit();\n});"),
)


def build(program):
    return language_of(program).build(program)


def blocked(report):
    return [(blocker.kind, blocker.line) for blocker in report.blockers]


@pytest.mark.parametrize(
    ("suffix", "edit"),
    [
        ("cpp", ("    board[1][1] = 2;\n", "")),
        ("java", ("        board[1][1] = 2;\n", "")),
        ("js", ("snake.includes(cell)", "snake.includes(cell, t > snake.length ? 0 : 1)")),
    ],
)
@pytest.mark.exhaustive
def test_a_slip_is_named_in_every_language(judge, tmp_path, suffix, edit):
    report = judge(write(tmp_path, suffix, edit))
    assert (report.verdict, report.slips) == ("WA", ("start-unmarked",))
    assert (report.counterexample.trial.expected, report.counterexample.printed) == (4, 5)


@pytest.mark.parametrize(
    ("suffix", "edits"),
    [
        (
            "py",
            [(FIRST_READ, "input = open(0).readline\n" + FIRST_READ), (PRINT, PRINT + "\nexit()")],
        ),
        ("py", [(FIRST_READ, "import sys\nsys.stdin = open('/dev/stdin')\n" + FIRST_READ)]),
        ("py", [(PRINT, "import os\nprint(time, flush=True)\nos._exit(0)\nprint(0)")]),
        (
            "py",
            [
                (
                    PRINT,
                    "import math\nmath.n = getattr(math, 'n', 0) + 1\nprint(time * math.n)",
                )
            ],
        ),
        ("py", [(PRINT, "import builtins\nprint(time)\nbuiltins.print = builtins.input = None")]),
        ("cpp", [("return 0;", "exit(0);")]),
        ("java", [("println(t);", "println(t);\nSystem.exit(0);\nSystem.out.println(0);")]),
        ("js", JS_BY_LINES),
        (
            "js",
            [
                (
                    "console.log(t);",
                    "Array.prototype.runs = ([].runs || 0) + 1;\nconsole.log(t * [].runs);",
                )
            ],
        ),
    ],
)
@pytest.mark.quick_rows(5)
def test_the_worker_runs_common_styles_and_leaks_no_state(tmp_path, suffix, edits):
    trials = opening_trials("baekjoon")
    with SnakeJudge(write(tmp_path, suffix, *edits)) as runner:
        runs = runner.run(trials)
        assert [run.output for run in runs] == [f"{trial.expected}\n" for trial in trials]
        assert runner.pool.has_worker == (runner.pool.build.worker is not None)
        assert not any(run.remarks for run in runs)
        assert runner.passes(trials[0], runner.fresh(trials[0]))


@pytest.mark.parametrize(
    "start",
    [
        "import io, os\ninput = io.StringIO(os.read(0, 1 << 20).decode()).readline\n",
        "import threading\n",
    ],
)
def test_a_program_that_does_not_suit_the_worker_gets_processes(tmp_path, start):
    trials = opening_trials("baekjoon")[:4]
    with SnakeJudge(write(tmp_path, "py", (FIRST_READ, start + FIRST_READ))) as runner:
        assert not runner.pool.has_worker
        assert runner.first_failure(trials) is None


@pytest.mark.parametrize(
    ("suffix", "edits", "expected"),
    [
        (
            "py",
            [
                (FIRST_READ, "import sys\nsys.stdin = open('input.txt')\nn = int(input('N? '))\n"),
                ("    d = turned(d, time)\n", "    d = turned(d, time)\n    print(r, c)\n"),
                (PRINT, "print(time)\nprint('done')\nsys.exit(3)"),
            ],
            {
                "input.txt": "reads-file",
                "N?": "extra-output",
                "print(r, c)": "extra-output",
                "done": "extra-output",
                "exit(3)": "exit-code",
            },
        ),
        ("py", [(PRINT, "import os\nprint(time)\nos._exit(0)")], {"_exit": "unflushed-exit"}),
        ("py", [(PRINT, "print('answer:', time)")], {"answer:": "extra-output"}),
        (
            "cpp",
            [
                (
                    '    scanf("%d %d", &n',
                    '    freopen("C:/in.txt", "r", stdin);\n    scanf("%d %d", &n',
                ),
                ("    return 0;", '    printf("at %d\\n", r);\n    return 1;'),
            ],
            {"freopen": "reads-file", "at %d": "extra-output", "return 1": "exit-code"},
        ),
        (
            "java",
            [
                ("import java.io.*;", "package week3.snake;\nimport java.io.*;"),
                ("class Main", "class Boj_3190"),
                ("InputStreamReader(System.in)", 'FileReader("res/input.txt")'),
                ("println(t);", 'println(t);\n        System.out.println("끝");'),
            ],
            {
                "package": "java-package",
                "Boj_3190": "java-class-name",
                "FileReader": "reads-file",
                "끝": "extra-output",
            },
        ),
        (
            "js",
            [
                ('"/dev/stdin"', '__dirname + "/input.txt"'),
                ("console.log(t);", "console.log(snake);\nconsole.log(t);"),
            ],
            {"input.txt": "reads-file", "log(snake)": "extra-output"},
        ),
    ],
)
@pytest.mark.quick_rows(2)
def test_the_logic_is_judged_and_each_blocker_has_its_line(
    judge, tmp_path, suffix, edits, expected
):
    program = write(tmp_path, suffix, *edits, encoding="cp949")
    report = judge(program)
    assert (report.verdict, report.accepted) == ("AC", False)
    assert blocked(report) == [(kind, line_of(program, text)) for text, kind in expected.items()]


@pytest.mark.exhaustive
def test_a_file_with_windows_line_ends_is_served_as_one(judge, tmp_path):
    program = write(tmp_path, "js", ('"/dev/stdin"', '"input.txt"'), ('"\\n"', '"\\r\\n"'))
    report = judge(program)
    assert (report.verdict, blocked(report)) == ("AC", [("reads-file", 1), ("line-ends", 1)])


@pytest.mark.parametrize(
    ("start", "expected"), [("\n# 뱀\n", [("encoding", 2)]), ("# coding: cp949\n# 뱀\n", [])]
)
@pytest.mark.quick_rows(1)
def test_python_needs_to_be_told_of_cp949(judge, tmp_path, start, expected):
    report = judge(write(tmp_path, "py", (FIRST_READ, start + FIRST_READ), encoding="cp949"))
    assert (report.verdict, blocked(report)) == ("AC", expected)


@pytest.mark.parametrize(
    ("suffix", "edit"),
    [
        (
            "py",
            (
                FIRST_READ,
                "try:\n    input = open('in').readline\nexcept OSError:\n    pass\n" + FIRST_READ,
            ),
        ),
        (
            "cpp",
            (
                "int main() {\n",
                'int main() {\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n',
            ),
        ),
    ],
)
@pytest.mark.quick_rows(1)
def test_a_file_that_is_read_only_at_home_is_no_blocker(judge, tmp_path, suffix, edit):
    assert judge(write(tmp_path, suffix, edit)).accepted


def test_the_users_files_are_left_alone(judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kept = tmp_path / "output.txt"
    kept.write_text("mine", encoding="utf-8")
    program = write(tmp_path, "py", (PRINT, f"open({str(kept)!r}, 'w').write('')\n{PRINT}"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert blocked(judge(program)) == [("writes-file", line_of(program, "open("))]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("suffix", "edit", "words"),
    [
        ("py", (PRINT, "// oops"), "SyntaxError"),
        ("cpp", ("return 0;", "return oops;"), "snake.cpp:32"),
        ("java", ("println(t)", "println(oops)"), "cannot find symbol"),
        ("js", ("console.log(t);", "console.log(t oops);"), "SyntaxError"),
    ],
)
@pytest.mark.quick_rows(1)
def test_a_compile_error_has_the_compilers_words_and_line(judge, tmp_path, suffix, edit, words):
    program = write(tmp_path, suffix, edit)
    report = judge(program)
    assert (report.verdict, report.cases, report.counterexample) == ("CE", 0, None)
    assert report.fault.line == line_of(program, "oops")
    assert words in report.fault.words


@pytest.mark.parametrize(("suffix", "hint"), [("cpp", "g\\+\\+"), ("java", "JDK"), ("js", "Node")])
def test_a_missing_toolchain_says_what_to_install(tmp_path, monkeypatch, suffix, hint):
    from snake_debug.programs.languages.loading import load_program

    path = tmp_path / f"snake.{suffix}"
    path.write_text(SOURCES[suffix], encoding="utf-8")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(UserError, match=hint):
        build(load_program(path))


def test_an_unchanged_program_is_not_compiled_again(tmp_path, monkeypatch):
    program = write(tmp_path, "cpp", ("return 0;", "exit(0);"))
    first = build(program)
    monkeypatch.setattr("snake_debug.programs.running.build.run_process", None)
    assert build(program) == first
