"""Edits of the languages with braces: those that are offered, and the builds that run them."""

from pathlib import Path

import pytest

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.repair.edits import all_edits
from snake_debug.investigation.repair.search.edit_runner import open_edit_runner
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.budget import Budget
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.claims.scoring import passes_independent_games
from tests.support.offering import offered
from tests.support.paths import LEARNERS, SOLUTIONS
from tests.support.styles import needs_tool

FRAMES = {
    "cpp": "#include <iostream>\nint main() {{\n    std::cin >> n;\n    {}\n}}\n",
    "c": "int main() {{\n    {}\n}}\n",
    "java": "class Main {{\n  static void main(String[] a) {{\n    {}\n  }}\n}}\n",
    "javascript": "{}\n",
}
SWITCH = "switch (c) {\n case 'L':\n  d = 3;\n%s case 'D':\n  d = 1;\n}"
POINT = "class P { int x, y; }\n P p = new P(); while (true) { p.x++; q.add(%s); }"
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
def test_an_edit_behind_a_switch_does_what_it_does_when_compiled_alone(style):
    needs_tool(Path(style).suffix)
    program, trials = load_program(SOLUTIONS / style), opening_trials("baekjoon")[:3]
    with SnakeJudge(program) as runner:
        support = runner.language.edit_support(program)
        source = support.parse(program.text)
        with open_edit_runner(runner, support, False, Budget(600)) as schema:
            edits = [e for e in all_edits(source, support.traps) if e.cost > 2.5][::7]
            edits = [edit for edit in edits if not schema.needs_own_build(source, edit)][:200]
            schema.prepare(source, iter(edits))
            texts = [program.text, *(edit.apply(program.text) for edit in edits)]
            runs = {text: schema.run(text, trials, 50_000, False) for text in texts}
    assert [run.output.strip() for run in runs[program.text]] == ["9", "21", "13"]
    assert any(run.code == OUT_OF_FUEL for found in runs.values() for run in found)
    finished = {text: found for text, found in runs.items() if all(r.code == 0 for r in found)}
    assert len(finished) > len(runs) / 2
    answers = {tuple(run.output for run in found): text for text, found in finished.items()}
    assert len(answers) > 4
    for outputs, text in list(answers.items())[1:4]:
        with SnakeJudge(program.with_source(text)) as alone:
            assert tuple(alone.fresh(trial).output for trial in trials) == outputs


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
