"""What every tracer of a language with braces records alike. A new one needs its row in FORMS."""

from typing import NamedTuple

import pytest

from snake_debug.programs.languages import language_named
from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE
from snake_debug.programs.trace.record import TraceLimits, Watch
from tests.support.tracing import LIMITS, Traced


class Form(NamedTuple):
    suffix: str
    whole: str
    """Around FUNCTIONS and BODY, with a 4 by 4 `grid` and the means to PRINT a number."""
    words: dict


NATIVE = """#include <stdio.h>
#include <stdlib.h>
int grid[4][4];
FUNCTIONS
int main() {
BODY
}
"""
NATIVE_WORDS = {
    "FUNCTION": "int", "PARAMETER": "int", "VARIABLE": "int", "PRINT(": 'printf("%d\\n", ',
    "EXIT": "exit", "CRASH": "*(volatile int *)0 = 0",
}  # fmt: skip
FORMS = {
    "javascript": Form(
        "js",
        "const grid = [0, 0, 0, 0].map(() => [0, 0, 0, 0]);\nFUNCTIONS\n"
        "function main() {\nBODY\n}\nmain();\n",
        {
            "FUNCTION": "function", "PARAMETER": "", "VARIABLE": "let", "PRINT": "console.log",
            "EXIT": "process.exit", "CRASH": "grid[9][9] = 0",
        },
    ),
    "java": Form(
        "java",
        "public class Main {\nstatic int[][] grid = new int[4][4];\nFUNCTIONS\n"
        "public static void main(String[] args) {\nBODY\n}\n}\n",
        {
            "FUNCTION": "static int", "PARAMETER": "int", "VARIABLE": "int",
            "PRINT": "System.out.println", "EXIT": "System.exit", "CRASH": "grid[9][9] = 0",
        },
    ),
    "cpp": Form("cpp", NATIVE, NATIVE_WORDS),
    "c": Form("c", NATIVE, NATIVE_WORDS),
}  # fmt: skip
EACH = pytest.mark.parametrize("name", [name for name in FORMS if language_named(name).can_trace])


def traced(folder, name, body, functions="", **options):
    form = FORMS[name]
    source = form.whole.replace("FUNCTIONS", functions).replace("BODY", body)
    for word, spelt in form.words.items():
        source = source.replace(word, spelt)
    return Traced(folder, form.suffix, source, **options)


WALK = """VARIABLE x = 0, sum = 0; // 한글
for (VARIABLE i = 0; i < 3; i++) {
    if (i == 1) continue;
    VARIABLE next = twice(i) + 1;
    if (next > 3 || !(grid[next][x + 1] == 0 && x < 9)) break;
    else grid[next][x + 1] = 7;
    sum += next;
}
do x++;
while (x < 2);
switch (x) {
    case 2: sum--;
        break ;
    default: sum = 99;
}
while (++x < 4);
PRINT(sum + x);"""
TWICE = "FUNCTION twice(PARAMETER k) {\nreturn k < 0 ? 0 : 2 * k;\n}"


@EACH
@pytest.mark.quick_rows(1)
def test_steps_values_operands_and_outcomes(tmp_path, name):
    run = traced(tmp_path, name, WALK, TWICE)
    trace, first = run.trace, run.line("sum = 0")
    assert (trace.output, trace.ending.kind, trace.complete) == ("4\n", "finished", True)
    assert run.steps.line(trace.prints[0].step) == first + 16
    assert [line - first for line in run.lines() if first <= line <= first + 16] == [
        *(0, 1, 2, 3, 3, 4, 5, 6),
        *(1, 2, 2),
        *(1, 2, 3, 3, 4, 4),
        *(8, 8, 9, 8, 9, 10, 11, 12, 15, 15, 16),
    ]
    assert run.history("main:x") == ["0", "1", "2", "3", "4"]
    assert run.history("main:i") == ["0", "1", "2"]
    assert run.history("twice:k") == ["0", "2"]
    assert trace.histories["main:next"].steps[0] == run.steps_on("twice(i)")[1]
    assert trace.histories["grid"].steps[-1] == run.steps_on("= 7")[0]
    assert trace.after("grid", len(trace.steps))[1] == (0, 7, 0, 0)
    assert set(run.variables("sum += next")) == {"x", "sum", "i", "next", "grid"}
    assert set(run.variables("sum + x")) == {"x", "sum", "grid"}
    assert [call.function for call in run.steps.stack(run.steps_on("2 * k")[0])][-2:] == [
        "main",
        "twice",
    ]

    assert run.operands("next > 3") == {"next": 1, "grid[next][x + 1]": 0, "x + 1": 1, "x": 0}
    assert run.operands("next > 3", 1) == {"next": 5, "x + 1": 1, "x": 0}
    assert run.operands("i < 3", 2) == {"i": 2}
    whole = "next > 3 || !(grid[next][x + 1] == 0 && x < 9)"
    assert run.outcomes("next > 3") == [
        *(("next > 3", False), ("grid[next][x + 1] == 0", True), ("x < 9", True), (whole, False)),
        *(("next > 3", True), (whole, True)),
    ]
    assert run.outcomes("2 * k") == [("k < 0", False)] * 2

    test, leaving = (trace.site(step) for step in run.steps_on("next > 3")[-2:])
    assert (test.kind, test.traits, test.function) == ("test", {"orders"}, "main")
    assert test.reads == {"main:next", "main:x", "grid"}
    assert (leaving.kind, leaving.traits, trace.sites[leaving.parent]) == ("exit", {"breaks"}, test)
    assert trace.site(run.steps_on("break ;")[0]).kind == "plain"
    assert trace.site(run.steps_on("= 7")[0]).writes == {"grid"}
    assert trace.site(run.steps_on("k) {")[0]).writes == {"twice:k"}

    loop = trace.site(run.steps_on("i < 3")[0]).loop
    marks = [(step, kind) for step, number, kind in trace.marks if number == loop]
    starts = [*run.steps_on("i < 3"), run.steps_on("do x++")[0]]
    assert marks == list(zip(starts, (ENTER, AGAIN, AGAIN, LEAVE), strict=True))

    watched = run.tracer.record("", LIMITS, Watch(["main:sum"], {"grid": [(1, 1), (9, 9)]}))
    assert watched.steps == trace.steps
    assert {key: list(history) for key, history in watched.histories.items()} == {
        "main:sum": [0, 1, 0],
        "grid[]": [(0, None), (7, None)],
    }
    assert (watched.outcomes, dict(watched.operands)) == ([], {})


DOWN = """FUNCTION down(PARAMETER left) {
if (left == 0) { ENDING; }
VARIABLE below = down(left - 1);
return below + left;
}"""


@EACH
@pytest.mark.exhaustive
def test_a_recursion_is_a_loop_and_each_call_has_its_own_values(tmp_path, name):
    run = traced(tmp_path, name, "PRINT(down(2));", DOWN.replace("ENDING", "return 0"))
    assert run.trace.output == "3\n"
    assert run.history("down:left") == ["2", "1", "0", "1", "2"]
    assert [mark.kind for mark in run.trace.marks] == [ENTER, AGAIN, AGAIN, LEAVE]
    assert run.operands("below + left", 1) == {"below + left": 3, "below": 1, "left": 2}


@EACH
@pytest.mark.parametrize(("ending", "kind"), [("CRASH", "crash"), ("EXIT(0)", "finished")])
@pytest.mark.exhaustive
def test_a_run_that_ends_inside_calls_keeps_its_recording(tmp_path, name, ending, kind):
    run = traced(tmp_path, name, "PRINT(5);\ndown(2);", DOWN.replace("ENDING", ending))
    line = run.line("left == 0")
    assert run.trace.ending[:2] == (kind, line if kind == "crash" else None)
    assert (run.trace.output, run.lines()[-1]) == ("5\n", line)
    assert run.history("down:left")[:3] == ["2", "1", "0"]


@EACH
@pytest.mark.exhaustive
def test_a_stack_overflow_keeps_its_recording(tmp_path, name):
    body, limits = "VARIABLE start = -1;\nPRINT(down(start));", TraceLimits(10**7, 60, grace=60)
    watch = Watch(window=range(20))
    run = traced(
        tmp_path, name, body, DOWN.replace("ENDING", "return 0"), limits=limits, watch=watch
    )
    assert run.trace.ending.kind == "crash"
    assert run.history("down:left")[:3] == ["-1", "-2", "-3"]
    assert run.steps.depth(run.steps.count - 1) > 1000


@EACH
@pytest.mark.exhaustive
def test_an_endless_loop_is_cut_off(tmp_path, name):
    body = "VARIABLE t = 0;\nwhile (t >= 0) { t = (t + 1) % 5; PRINT(t); }"
    run = traced(tmp_path, name, body, limits=TraceLimits(100, 60, 100))
    assert (run.trace.ending.kind, run.trace.complete) == ("halted", False)
    assert 100 <= run.steps.count < 105
    assert run.history("main:t")[:6] == ["0", "1", "2", "3", "4", "0"]
    graced = run.tracer.record("", TraceLimits(100, 60, grace=0.3), Watch())
    assert (graced.ending.kind, graced.steps) == ("timeout", run.trace.steps)
    assert graced.output.startswith("1\n2\n3\n")


@EACH
@pytest.mark.exhaustive
def test_a_program_runs_on_once_the_recording_is_full(tmp_path, name):
    body = "VARIABLE t = 0;\nwhile (t < 5000) t++;\nPRINT(t);"
    trace = traced(tmp_path, name, body, limits=TraceLimits(100, 60, grace=60)).trace
    assert (trace.ending.kind, trace.complete, trace.output) == ("finished", False, "5000\n")
