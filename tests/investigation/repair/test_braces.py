"""Edits of the languages with braces: those that are offered, and the builds that run them."""

from itertools import combinations
from pathlib import Path

import pytest

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair.edits import all_edits
from snake_debug.investigation.repair.search.edit_runner import open_edit_runner
from snake_debug.investigation.repair.wording import describe
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.syntax.edit import can_join, edited
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.claims.scoring import passes_independent_games
from tests.support.offering import offered, support_for
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.styles import TOOLS, needs_tool

FRAMES = {
    "cpp": "#include <iostream>\nint main() {{\n    std::cin >> n;\n    {}\n}}\n",
    "c": "int main() {{\n    {}\n}}\n",
    "java": "class Main {{\n  static void main(String[] a) {{\n    {}\n  }}\n}}\n",
    "javascript": "{}\n",
}
SWITCH = "switch (c) {\n case 'L':\n  d = 3;\n%s case 'D':\n  d = 1;\n}"
POINT = "class P { int x, y; }\n P p = new P(); while (true) { p.x++; q.add(%s); }"
LEGS = "for (int i = 0; i %s n; i++) { %s while (t < x) t++; }"
STYLES = ["cpp/game_class.cpp", "java/instance_fields_and_enums.java", "c/linked_queue.c"]
STYLES += ["javascript/readline_and_objects.js", "cpp/macros.cpp"]


@pytest.mark.parametrize(
    ("language", "kind", "wrong", "right"),
    [
        ("cpp", "negative", "d = (d - 1) % 4;", "d = (d + 3) % 4;"),
        ("java", "negative", "d = (d + side) % 4;", "d = (d + side + 4) % 4;"),
        ("c", "wrap", "while (1) d--;", "while (1) d = (d + 3) % 4;"),
        *((name, "fall_through", SWITCH % "", SWITCH % "  break;\n") for name in FRAMES),
        ("c", "uninitialised", "int t; t++;", "int t = 0; t++;"),
        ("cpp", "uninitialised", "int a[9][9];", "int a[9][9] = {0};"),
        ("cpp", "size", "int a[100]; a[i] = 1;", "int a[101]; a[i] = 1;"),
        ("c", "size", "const int M = 9; int a[M]; a[i]++;", "const int M = 10; int a[M]; a[i]++;"),
        ("java", "off_by_one", "a = new int[n]; a[n] = 1;", "a = new int[n + 1]; a[n] = 1;"),
        ("cpp", "test_assigns", "if (c = 'D') d++;", "if (c == 'D') d++;"),
        ("javascript", "chained", "if (0 <= x < n) t++;", "if (0 <= x && x < n) t++;"),
        ("java", "empty_body", "if (a); t++;", "if (a) t++;"),
        ("c", "letter_read", 'scanf("%d%c", &t, &c);', 'scanf("%d %c", &t, &c);'),
        ("java", "narrow", "byte t = 0; while (a) t++;", "int t = 0; while (a) t++;"),
        ("java", "equals", 'if (s != "D") d++;', 'if (!s.equals("D")) d++;'),
        ("java", "equals", "Integer t, u; b = t == u;", "Integer t, u; b = t.equals(u);"),
        ("java", "shared", POINT % "p", POINT % "new P(p.x, p.y)"),
        ("javascript", "text", "let t, u; b = t === u;", "let t, u; b = t === Number(u);"),
        ("javascript", "shared", "g = Array(n).fill([]);", "g = Array(n).fill().map(() => []);"),
        (
            "javascript",
            "no_equals",
            "q.includes([x, y]);",
            "q.some(([a, b]) => a === x && b === y);",
        ),
        ("javascript", "no_return", "function f(t) { f(t); }", "function f(t) { return f(t); }"),
        (
            "cpp",
            "run_on",
            LEGS % ("<", "cin >> x;"),
            LEGS % ("<=", "if (i < n) cin >> x; else x = 10001;"),
        ),
        (
            "java",
            "run_on",
            LEGS % ("<", "x = in.nextInt();"),
            LEGS % ("<=", "x = (i < n ? in.nextInt() : 10001);"),
        ),
        (
            "cpp",
            "run_on",
            "while (n--) { cin >> x; while (t < x) t++; }",
            "while (n-- >= 0) { if (n >= 0) cin >> x; else x = 10001; while (t < x) t++; }",
        ),
        ("java", "bound", "int[][] q = new int[n * n][2];", "int[][] q = new int[10001][2];"),
        ("cpp", "end", "x = q.back();", "x = q.front();"),
        (
            "cpp",
            "apple",
            "while (1) { if (a[x][y] == 1) n++; }",
            "while (1) { if (a[x][y] == 1) { a[x][y] = 0; n++; } }",
        ),
    ],
)
def test_a_trap_has_its_edit(language, kind, wrong, right):
    text = FRAMES[language].format(wrong)
    found = [edit.apply(text) for edit in offered(text, language) if edit.kind == kind]
    assert FRAMES[language].format(right) in found


@pytest.mark.exhaustive
@pytest.mark.parametrize("style", STYLES)
def test_edits_behind_switches_do_what_they_do_when_compiled_alone(style):
    needs_tool(Path(style).suffix)
    program, trials = load_program(SOLUTIONS / style), opening_trials("baekjoon")[:3]
    with SnakeJudge(program) as runner:
        support = runner.language.edit_support(program)
        source = support.parse(program.text)
        with open_edit_runner(runner, support, source, False, Budget(600)) as schema:
            edits = [e for e in all_edits(source, support.traps) if e.cost > 2.5][::23]
            edits = [edit for edit in edits if not schema.needs_own_build(edit)][:60]
            schema.prepare((), edits)
            pairs = [pair for pair in combinations(edits, 2) if can_join(pair[0], pair[1:])]
            pairs = list(filter(schema.is_ready, pairs))[::10]
            chains = [(), *((edit,) for edit in edits), *pairs]
            runs = {chain: schema.run(chain, trials, 50_000, False) for chain in chains}
    assert [run.output.strip() for run in runs[()]] == ["9", "21", "13"]
    assert any(run.code == OUT_OF_FUEL for found in runs.values() for run in found)
    finished = {chain: found for chain, found in runs.items() if all(r.code == 0 for r in found)}
    assert len(finished) > len(runs) / 4
    # The first chain to give each of the answers, so that a pair does what no edit of it does.
    answers = {tuple(run.output for run in finished[one]): one for one in reversed(finished)}
    for size in (1, 2):
        chosen = [(outputs, chain) for outputs, chain in answers.items() if len(chain) == size]
        assert chosen
        for outputs, chain in chosen[:2]:
            with SnakeJudge(program.with_source(edited(program.text, chain))) as alone:
                assert tuple(alone.fresh(trial).output for trial in trials) == outputs


@pytest.mark.parametrize(
    "path",
    [path for path in sorted(SOLUTIONS.rglob("*.*")) if path.suffix in TOOLS],
    ids=lambda path: path.name,
)
@pytest.mark.quick_rows(3)
def test_every_edit_of_any_style_can_be_made_and_told(path):
    program = load_program(path)
    source = support_for(program.text, program.language).parse(program.text)
    edits = offered(program.text, program.language)
    assert len(edits) > 200
    for edit in {edit.kind: edit for edit in edits}.values():
        assert describe(source, (edit,), 0).edits


@pytest.mark.parametrize("language", ["cpp", "java"])
def test_no_edit_uses_a_variable_outside_its_scope(language):
    branch = "if (t > 1) {\n int inner = t;\n t = inner;\n}"
    game = f"int t = 0;\nwhile (true) {{\n{branch}\nt++;\n}}"
    text = FRAMES[language].format(game)
    for edit in offered(text, language):
        before, _, after = edit.apply(text).partition("int inner")
        assert "inner" not in before + after.partition("}")[2] or not after


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("front_back.cpp", [(22, "end")]),
        ("starts_south.cpp", [(4, "directions"), (4, "directions")]),
        ("empty_queue.cpp", [(25, "guard")]),
        ("array_one_short.cpp", [(7, "size"), (7, "size")]),
        ("uninitialised_clock.cpp", [(15, "uninitialised")]),
        ("java_alias/Main.java", [(36, "shared")]),
        ("java_equals/Main.java", [(14, "no_equals"), (44, "equals")]),
        ("java_byte/Main.java", [(24, "narrow")]),
        ("no_apples.js", [(4, "extra_test")]),
    ],
)
def test_the_edit_is_at_the_cause(short_check, name, edits):
    needs_tool(Path(name).suffix)
    investigation = Investigation(load_program(LEARNERS / name), budget=600)
    fix = investigation.repair(investigation.run()).fix.fix
    assert [(edit.line, edit.kind) for edit in fix.edits] == edits
    if name == "java_equals/Main.java":
        assert passes_independent_games(investigation.program.with_source(fix.source), "baekjoon")


@pytest.mark.exhaustive
@pytest.mark.parametrize("work", [800, 2000])
def test_a_search_that_is_cut_short_offers_no_step_that_wrecks_the_body(short_check, work):
    needs_tool(".cpp")
    investigation = Investigation(load_program(LEARNERS / "front_back.cpp"), budget=600)
    edit = investigation.repair(investigation.run(), work=work).fix.offered
    assert edit is None or edit.line == 22
