"""What every tracer records alike. A new one needs its row in FORMS."""

from textwrap import indent
from typing import NamedTuple

import pytest

from snake_debug.programs.languages import folders, language_named
from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE, RETURN
from snake_debug.programs.trace.operands import Outside
from snake_debug.programs.trace.record import TraceLimits, Watch
from tests.support.tracing import LIMITS, Traced


class Form(NamedTuple):
    suffix: str
    whole: str
    """Around FUNCTIONS and BODY, with a 4 by 4 `grid` and the means to PRINT a number."""
    words: dict
    has_braces: bool = True


class Code(NamedTuple):
    """The same statements on the same lines, in the two kinds of syntax."""

    braces: str
    indented: str

    def replace(self, old, new):
        return Code(*(text.replace(old, new) for text in self))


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
    "python": Form(
        "py",
        "import sys\nsys.setrecursionlimit(2000)\ngrid = [[0] * 4 for _ in range(4)]\nFUNCTIONS\n"
        "def main():\nBODY\nmain()\n",
        {
            "PRINT": "print", "EXIT": "sys.exit", "CRASH": "grid[9][9] = 0",
            "||": "or", "&&": "and", "!(": "not (",
        },
        has_braces=False,
    ),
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
TRACED = [name for name in FORMS if language_named(name).can_trace]
EACH = pytest.mark.parametrize("name", TRACED)
EACH_WITH_BRACES = pytest.mark.parametrize("name", [one for one in TRACED if FORMS[one].has_braces])
NO_FUNCTIONS = Code("", "")


def spelt(name, text):
    for word, own in FORMS[name].words.items():
        text = text.replace(word, own)
    return text


def traced(folder, name, body, functions=NO_FUNCTIONS, **options):
    form = FORMS[name]
    if form.has_braces:
        functions, body = functions.braces, body.braces
    else:
        functions, body = functions.indented, indent(body.indented, "    ")
    source = form.whole.replace("FUNCTIONS", functions).replace("BODY", body)
    return Traced(folder, form.suffix, spelt(name, source), **options)


def test_every_language_that_traces_has_its_row():
    assert set(TRACED) == {name for name in folders() if language_named(name).can_trace}


WALK = Code(
    """VARIABLE x = 0, sum = 0; // 한글
for (VARIABLE i = 0; i < 3; i++) {
    if (i == 1) continue;
    VARIABLE next = twice(i) + 1;
    if (next > 3 || !(grid[next][x + 1] == 0 && x < 9)) break;
    else grid[next][x + 1] = 7;
    sum += next;
}
PRINT(sum + x);""",
    """x = sum = 0  # 한글
for i in range(3):
    if i == 1: continue
    next = twice(i) + 1
    if next > 3 || !(grid[next][x + 1] == 0 && x < 9): break
    else: grid[next][x + 1] = 7
    sum += next

PRINT(sum + x)""",
)
TWICE = Code(
    "FUNCTION twice(PARAMETER k) {\nreturn k < 0 ? 0 : 2 * k;\n}",
    "def twice(k):\n    return 0 if k < 0 else 2 * k",
)


@EACH
@pytest.mark.quick_rows(2)
def test_steps_values_operands_and_outcomes(tmp_path, name):
    run = traced(tmp_path, name, WALK, TWICE)
    trace, first = run.trace, run.line("sum = 0")
    assert (trace.output, trace.ending.kind, trace.complete) == ("1\n", "finished", True)
    assert run.steps.line(trace.prints[0].step) == first + 8
    assert [line - first for line in run.lines() if first <= line <= first + 8] == [
        *(0, 1, 2, 3, 3, 4, 5, 6),
        *(1, 2, 2),
        *(1, 2, 3, 3, 4, 4),
        8,
    ]
    assert run.history("main:i") == ["0", "1", "2"]
    assert run.history("twice:k") == ["0", "2"]
    assert trace.histories["main:next"].steps[0] == run.steps_on("twice(i)")[1]
    assert trace.histories["grid"].steps[-1] == run.steps_on("= 7")[0]
    assert trace.after("grid", len(trace.steps))[1] == (0, 7, 0, 0)
    assert set(run.variables("sum += next")) == {"x", "sum", "i", "next", "grid"}
    outliving = set() if FORMS[name].has_braces else {"i", "next"}
    assert set(run.variables("sum + x")) == {"x", "sum", "grid", *outliving}
    assert [call.function for call in run.steps.stack(run.steps_on("2 * k")[0])][-2:] == [
        "main",
        "twice",
    ]

    assert run.operands("next > 3") == {"next": 1, "grid[next][x + 1]": 0, "x + 1": 1, "x": 0}
    # In place of a cell that is not there, Python's host gives what it can read on the way to it.
    instead = {} if FORMS[name].has_braces else {"grid": ""}
    assert run.operands("next > 3", 1) == {"next": 5, "x + 1": 1, "x": 0, **instead}
    whole = spelt(name, "next > 3 || !(grid[next][x + 1] == 0 && x < 9)")
    assert run.outcomes("next > 3") == [
        *(("next > 3", False), ("grid[next][x + 1] == 0", True), ("x < 9", True), (whole, False)),
        *(("next > 3", True), (whole, True)),
    ]
    assert run.outcomes("2 * k") == [("k < 0", False)] * 2

    test, leaving = (trace.site(step) for step in run.steps_on("next > 3")[-2:])
    assert (test.kind, test.traits, test.function) == ("test", {"orders"}, "main")
    assert test.reads == {"main:next", "main:x", "grid"}
    assert (leaving.kind, leaving.traits, trace.sites[leaving.parent]) == ("exit", {"breaks"}, test)
    assert trace.site(run.steps_on("= 7")[0]).writes == {"grid"}
    assert trace.site(run.steps_on("k)")[0]).writes == {"twice:k"}

    headers = [step for step, line in enumerate(run.lines()) if line == first + 1]
    loop = trace.site(headers[0]).loop
    marks = [(step, kind) for step, number, kind in trace.marks if number == loop]
    starts = [*headers, run.steps_on("sum + x")[0]]
    assert marks == list(zip(starts, (ENTER, AGAIN, AGAIN, LEAVE), strict=True))

    watched = run.tracer.record("", LIMITS, Watch(["main:sum"], {"grid": [(1, 1), (9, 9)]}))
    assert watched.steps == trace.steps
    assert {key: list(history) for key, history in watched.histories.items()} == {
        "main:sum": [0, 1],
        "grid[]": [(0, None), (7, None)],
    }
    assert (watched.outcomes, dict(watched.operands)) == ([], {})


BRACES_ONLY = """VARIABLE x = 0, sum = 0;
for (VARIABLE i = 0; i < 3; i++) sum = i;
do x++;
while (x < 2);
switch (x) {
    case 2: sum--;
        break ;
    default: sum = 99;
}
while (++x < 4);
PRINT(sum + x);"""


@EACH_WITH_BRACES
@pytest.mark.exhaustive
def test_a_counting_loop_a_do_a_switch_and_an_empty_body(tmp_path, name):
    run = traced(tmp_path, name, Code(BRACES_ONLY, ""))
    first = run.line("x = 0")
    assert run.trace.output == "5\n"
    lines = [line - first for line in run.lines() if first + 2 <= line <= first + 10]
    assert lines == [2, 2, 3, 2, 3, 4, 5, 6, 9, 9, 10]
    assert run.history("main:x") == ["0", "1", "2", "3", "4"]
    assert run.operands("i < 3", 4) == {"i": 2}
    assert run.trace.site(run.steps_on("break ;")[0]).kind == "plain"
    watched = run.tracer.record("", LIMITS, Watch(["main:sum"]))
    assert list(watched.histories["main:sum"]) == [0, 1, 2, 1]


@pytest.mark.exhaustive
def test_python_reads_an_operand_from_a_grid_that_is_too_large_to_record(tmp_path):
    source = "board = [[0] * 1001 for _ in range(1001)]\nboard[1][2] = 7\nprint(board[1][2])\n"
    run = Traced(tmp_path, "py", source)
    assert run.history("board") == ["<too large to show>"]
    assert run.operands("print") == {"board[1][2]": 7}


DOWN = Code(
    """FUNCTION down(PARAMETER left) {
if (left == 0) { ENDING; }
VARIABLE below = down(left - 1);
return below + left;
}""",
    """def down(left):
    if left == 0: ENDING
    below = down(left - 1)
    return below + left""",
)


@EACH
@pytest.mark.exhaustive
def test_a_recursion_is_a_loop_and_each_call_has_its_own_values(tmp_path, name):
    run = traced(
        tmp_path,
        name,
        Code("PRINT(down(2));", "PRINT(down(2))"),
        DOWN.replace("ENDING", "return 0"),
    )
    assert run.trace.output == "3\n"
    assert run.history("down:left") == ["2", "1", "0", "1", "2"]
    assert [mark.kind for mark in run.trace.marks] == [ENTER, AGAIN, AGAIN, LEAVE]
    assert run.operands("below + left", 1) == {"below + left": 3, "below": 1, "left": 2}


@EACH
@pytest.mark.parametrize(("ending", "kind"), [("CRASH", "crash"), ("EXIT(0)", "finished")])
@pytest.mark.exhaustive
def test_a_run_that_ends_inside_calls_keeps_its_recording(tmp_path, name, ending, kind):
    body = Code("PRINT(5);\ndown(2);", "PRINT(5)\ndown(2)")
    run = traced(tmp_path, name, body, DOWN.replace("ENDING", ending))
    line = run.line("left == 0")
    assert run.trace.ending[:2] == (kind, line if kind == "crash" else None)
    assert (run.trace.output, run.lines()[-1]) == ("5\n", line)
    assert run.history("down:left")[:3] == ["2", "1", "0"]


@EACH
@pytest.mark.exhaustive
def test_a_stack_overflow_keeps_its_recording(tmp_path, name):
    body = Code("VARIABLE start = -1;\nPRINT(down(start));", "start = -1\nPRINT(down(start))")
    limits = TraceLimits(10**7, 60, grace=60)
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
    body = Code(
        "VARIABLE t = 0;\nwhile (t >= 0) { t = (t + 1) % 5; PRINT(t); }",
        "t = 0\nwhile t >= 0: t = (t + 1) % 5; PRINT(t)",
    )
    run = traced(tmp_path, name, body, limits=TraceLimits(100, 60, 100))
    assert (run.trace.ending.kind, run.trace.complete) == ("halted", False)
    assert 100 <= run.steps.count < 105
    assert run.history("main:t")[:6] == ["0", "1", "2", "3", "4", "0"]
    graced = run.tracer.record("", TraceLimits(100, 60, grace=0.3), Watch())
    steps = list(run.trace.steps)
    if not FORMS[name].has_braces:
        # Python's host also keeps the step at which it found the recording full.
        steps.append(run.trace.steps[run.steps_on("t >= 0")[0]])
    assert (graced.ending.kind, list(graced.steps)) == ("timeout", steps)
    assert graced.output.startswith("1\n2\n3\n")


@EACH
@pytest.mark.exhaustive
def test_a_program_runs_on_once_the_recording_is_full(tmp_path, name):
    body = Code(
        "VARIABLE t = 0;\nwhile (t < 5000) t++;\nPRINT(t);",
        "t = 0\nwhile t < 5000: t += 1\nPRINT(t)",
    )
    trace = traced(tmp_path, name, body, limits=TraceLimits(100, 60, grace=60)).trace
    assert (trace.ending.kind, trace.complete, trace.output) == ("finished", False, "5000\n")


def test_cpp_stops_where_a_function_falls_off_its_end_and_c_runs_on(tmp_path):
    functions = Code("int mark(int k) {\nif (k == 0) return 0;\nmark(k - 1); // last\n}", "")
    body = Code("PRINT(5);\nmark(2);\nPRINT(6);", "")
    run = traced(tmp_path, "cpp", body, functions)
    ending, last = run.trace.ending, run.line("// last")
    assert (ending.kind, ending.line, run.trace.output) == ("crash", last, "5\n")
    assert "no_return" in run.language.kinds_of_crash(ending.error)
    assert run.lines()[-3:] == [last - 1, last - 1, last]
    legal = traced(tmp_path, "c", body, functions).trace
    assert (legal.ending.kind, legal.complete, legal.output) == ("finished", True, "5\n6\n")


ENDS = """typedef void nothing;
using none = nothing;
typedef struct Cell { int x; Cell() { x = 0; } ~Cell() { x = 1; } } Cell;
void plain() { grid[0][0]++; }
nothing aliased() { if (grid[1][1]) return plain(); }
none twice_aliased() { plain(); }
auto deduced() { plain(); }
auto trailing() -> void { plain(); }
template <class T> T generic() { plain(); }
void *pointer() { plain(); }
Cell object() { plain(); }
auto late() -> int { plain(); }"""


@pytest.mark.exhaustive
def test_cpp_tells_which_functions_must_return(tmp_path):
    body = """int which = getchar();
auto quiet = [&]() { plain(); };
auto valued = [&](int k) { if (k) return 1; };
aliased(); twice_aliased(); deduced(); trailing(); generic<void>(); quiet(); Cell();
if (which == 'p') pointer();
if (which == 'o') object();
if (which == 'l') late();
if (which == 'v') valued(0);"""
    run = traced(tmp_path, "cpp", Code(body, ""), Code(ENDS, ""))
    assert run.trace.ending.kind == "finished"
    for part in ("pointer() {", "object() {", "late() ->", "valued ="):
        ending = run.tracer.record(part, LIMITS, Watch()).ending
        assert (ending.kind, ending.line) == ("crash", run.line(part))
        assert "value-returning" in ending.error


THROWING = Code(
    """FUNCTION same(PARAMETER k) {
return k;
}
FUNCTION inner(PARAMETER k) {
for (VARIABLE i = 0; i < 2; i++)
    if (k == 0) THROW; // at once
return ITEM(same(k)); // after a call
}
FUNCTION outer(PARAMETER k) {
return inner(same(k)) + 1;
}""",
    """def same(k):
    return k
def inner(k):
    for i in range(2):
        if k == 0: THROW # at once
    return ITEM(same(k)) # after a call
def outer(k):
    return inner(same(k)) + 1""",
)
CATCHING = Code(
    """for (VARIABLE k = 0; k < 10; k += 9) {
try { outer(k); }
CATCH {} // empty
}
try { PRINT(ITEM(same(9))); } // beside it
CATCH { // full
    PRINT(outer(1));
}
try { same(1); } CATCH { PRINT(7); }""",
    """for k in (0, 9):
    try: outer(k)
    except IndexError: ... # empty
try: PRINT(ITEM(same(9))) # beside it
except IndexError: # full
    PRINT(outer(1))
try: same(1)
except IndexError: PRINT(7)""",
)
THROWS = {
    "python": ("raise IndexError", "", "(lambda at: grid[at][0])"),
    "javascript": ("throw 1", "catch", "(at => grid[at][0])"),
    "java": (
        "throw new Error()", "catch (Error | RuntimeException e)",
        "java.util.Arrays.asList(0, 0).get",
    ),
    "cpp": ("throw 1", "catch (...)", "std::vector<int>(2).at"),
}  # fmt: skip


@pytest.mark.parametrize("name", THROWS)
@pytest.mark.quick_rows(2)
def test_a_handler_is_a_step_that_follows_the_statement_that_threw(tmp_path, name):
    body, functions = CATCHING, THROWING
    for word, own in zip(("THROW", "CATCH", "ITEM"), THROWS[name], strict=True):
        body, functions = body.replace(word, own), functions.replace(word, own)
    if name == "cpp":
        functions = Code(f"#include <vector>\n{functions.braces}", "")
    run = traced(tmp_path, name, body, functions)
    trace, steps = run.trace, run.steps
    assert (trace.ending.kind, trace.output) == ("finished", "1\n")
    caught = [step for step in range(steps.count) if "catches" in trace.site(step).traits]
    assert [steps.line(step) for step in caught] == list(map(run.line, ("empty", "empty", "full")))
    assert {(trace.site(step).kind, trace.site(step).function) for step in caught} == {
        ("plain", "main")
    }
    depth = steps.depth(run.steps_on("outer(1)")[0])
    assert {steps.depth(step) for step in caught} == {depth}
    threw = [max(at for at in range(step) if trace.steps[at] != RETURN) for step in caught]
    assert [(steps.line(step), steps.depth(step) - depth) for step in threw] == [
        (run.line("at once"), 2),
        (run.line("after a call"), 2),
        (run.line("beside it"), 0),
    ]
    # A call that ends well adds no step: here the statement, and its two returns.
    assert len(run.steps_on("+ 1;" if FORMS[name].has_braces else "+ 1")) == 3 * 3
    assert run.tracer.record("", LIMITS, Watch()).steps == trace.steps


@EACH
@pytest.mark.quick_rows(2)
def test_a_condition_knows_its_operands(tmp_path, name):
    test = "if (x + 10 < y || twice(x) == 9 || grid[x + 1][y] == 7)"
    body = Code(f"VARIABLE x = 1, y = 2;\n{test} y++;", f"x, y = 1, 2\n{test}: y += 1")
    run = traced(tmp_path, name, body, TWICE)
    trace = run.trace
    found = [
        {one.text: one.value for one in trace.operands_of(step, number)}
        for step, number, _ in trace.outcomes
        if trace.conditions[number].line == run.line("x + 10")
    ]
    first, last = {"x + 10": 11, "x": 1, "y": 2}, {"grid[x + 1][y]": 0, "x + 1": 2, "x": 1, "y": 2}
    assert found == [first, {"x": 1}, last, first | last]
    elsewhere = next(n for n, one in enumerate(trace.conditions) if one.text == "k < 0")
    assert trace.operands_of(run.steps_on("x + 10")[0], elsewhere) == ()


def all_outside(run):
    """Each once, though a statement that makes a call has several steps."""
    found = ((step, one) for step in range(run.steps.count) for one in run.trace.outside(step))
    return list(dict.fromkeys((run.steps.line(step), *one) for step, one in found))


@EACH
@pytest.mark.quick_rows(2)
def test_a_subscript_outside_its_container(tmp_path, name):
    body = Code(
        """VARIABLE r = 4, c = 1, far = 400000000;
if (r > 3 || grid[r][c] == 1) c++;
if (!(c > 0 && r < 4) && c == 2 ? c < 0 : grid[r][c] == 1) c++;
if (twice(r) < 8 && grid[r][c] == 1) c++;
if (r > 9 || twice(c) > 0 && grid[far + 1][c] == 1) c++;""",
        """r, c, far = 4, 1, 400000000
if r > 3 || grid[r][c] == 1: c += 1
if c < 0 if not (c > 0 && r < 4) && c == 2 else grid[r][c] == 1: c += 1
if twice(r) < 8 && grid[r][c] == 1: c += 1
if r > 9 || twice(c) > 0 && grid[far + 1][c] == 1: c += 1""",
    )
    run = traced(tmp_path, name, body, TWICE)
    bad = Outside("grid[far + 1]", "grid", 400000001, 4)
    assert all_outside(run) == [(run.line("far + 1"), *bad)]
    assert run.trace.ending.kind == "crash"
    assert run.trace.outside(run.steps.count - 1) == (bad,)
    start = run.steps_on("far + 1")[0]
    assert run.tracer.record("", LIMITS, Watch()).outside(start) == ()
    again = run.steps.reruns.run(Watch(window=range(start, run.steps.count), operands=1), None)
    assert again.outside(start) == (bad,)


RANGES = {
    "py": (
        """big, when, q = [0] * 200000, "200000", []
def attempt(which):
    if which == 0: return big[-1] + big[-200000] + {9: 1}[9] + len(big[300000:])
    if which == 1: big[int(when)] = 1
    if which == 2: return sum(q[at] for at in (-1,))
    if which == 3: return when.split()[1]
for which in range(4):
    try: attempt(which)
    except IndexError: pass""",
        [
            (4, "big[int(when)]", "big", 200000, 200000),
            (5, "q[at]", "q", -1, 0),
            (6, "when.split()[1]", "when.split()", 1, 1),
        ],
    ),
    "js": (
        """let a = [1, 2], i = 2, x, table = {5: 1, 6: 2}, long = "x".repeat(3000);
function back() { i = 0; }
x = a[-1] + a.at(-1) + a[i] + a.at(-3) + table[i] + long[2500];
x = (i--, a[i]), i = 2;
x = [back(), a[i]];
i = 2; a[i] = 7;
x = a.push(1) + a[3];
x = a[0] ?? a[9];
for (let k = 3; a[k]; k++);""",
        [
            (3, "a[-1]", "a", -1, 2),
            (3, "a[i]", "a", 2, 2),
            (3, "a.at(-3)", "a", -3, 2),
            (9, "a[k]", "a", 4, 4),
        ],
    ),
    "java": (
        """public class Main { public static void main(String[] args) {
java.util.List<Integer> list = java.util.Arrays.asList(1); String s = "ab"; int i = 2;
int[][] rows = {{1}, {1, 2, 3}}; int[] big = new int[200000];
try { list.get(i); } catch (RuntimeException e) {}
try { s.charAt(i); } catch (RuntimeException e) {}
try { rows[0][i] = rows[1][i] + big[199999]; } catch (RuntimeException e) {}
} }""",
        [
            (4, "list.get(i)", "list", 2, 1),
            (5, "s.charAt(i)", "s", 2, 2),
            (6, "rows[0][i]", "rows[0]", 2, 1),
        ],
    ),
    "cpp": (
        """#include <string>
#include <vector>
int big[200000], wide[300][300], tall[10000][100], grid[4][4], *end; char word[8] = "ab";
int main() {
int i = 4, x; std::string s = "abcd"; std::vector<int> v(4); int (*rows)[4] = grid + 1;
x = big[199999] + wide[299][299] + tall[9999][0] + word[i] + s[i] + v[(i - 5) % v.size()];
end = &grid[0][i]; x = rows[-1][0];
x = grid[1][i] + grid[1][(i - 5) % 4];
return v.at(i);
}""",
        [
            (8, "grid[1][i]", "grid[1]", 4, 4),
            (8, "grid[1][(i - 5) % 4]", "grid[1]", -1, 4),
            (9, "v.at(i)", "v", 4, 4),
        ],
    ),
}


@pytest.mark.parametrize("suffix", RANGES)
@pytest.mark.quick_rows(2)
def test_outside_follows_the_languages_rule_and_gives_only_what_is_certain(tmp_path, suffix):
    source, expected = RANGES[suffix]
    assert all_outside(Traced(tmp_path, suffix, source)) == expected
