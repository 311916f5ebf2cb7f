"""What scripts may rely on. A later release adds to these lists, and takes nothing out."""

import json
from importlib import import_module

import pytest

import snake_debug
from snake_debug.cli.main import main
from snake_debug.cli.parser import make_parser
from snake_debug.snake.game.slips.catalogue import slip_names
from tests.support.naive import SAMPLE_1
from tests.support.paths import ROOT

WRONG, SAMPLE = ROOT / "docs" / "snake.py", ROOT / "sample_inputs" / "start-is-body.in"

# A flag that takes a value ends in `=`.
FLAGS = {
    None: "--against= --any --break= --budget= --case= --command= --compare= --dialect="
    " --generator= --tick= --version",
    "solve": "",
    "trace": "--board --case= --json --slip= --where=",
    "show": "--case= --tick= --whole",
    "explain": "--all --case= --got= --json --then=",
    "play": "--apples= --case= --classic --dialect= --force --save= --seed= --size= --speed="
    " --turn-based",
    "export": "--case= --compare= --dark --every= --force --from= --output= -o= --speed= --tick="
    " --zero-based",
    "check": "--against= --any --budget= --command= --dialect= --fix --force --generator= --json"
    " --report= --save= --seed= --yes -y",
    "diff": "--against= --any --budget= --case= --force --json --recognise= --recognize= --report=",
}
SLIPS = """apple-kept start-unmarked start-unmarked:erased time-capped time-capped:n*n
time-capped:1000 answer-minus-one answer-plus-one neck-cleared apples-off-by-one apples-transposed
starts-south wall-near wall-far no-body-check never-grows apple-cell-unmarked
apple-cell-unmarked:uneaten walls-wrap"""
DIALECT_SLIPS = {
    "baekjoon": """turn-early turn-early:missed turn-early:stuck turn-late clock-starts-at-1
    clock-starts-at-1:missed clock-starts-at-1:stuck times-as-durations tail-first
    stops-after-last-turn first-turn-only turns-ignored turn-skipped-on-apple
    turn-skipped-on-apple:stuck left-right-swapped""",
    "codetree": "head-first",
}
CELLS, NONE = [[int]], type(None)
CHECK = {
    "verdict": str,
    "cases": int,
    "blockers": [],
    "alternatives": [],
    "skipped": [],
    "notes": [],
}
EXAMPLE = {"input": str, "expected": int, "output": str}
DIVERGENCE = {"second": int, "line": int, "at_latest": bool}
SUSPECT = {"line": int, "proven": bool, "missing": bool}


def fits(value, form):
    """A form is a type, a list of its items' forms, or the least fields of an object."""
    if isinstance(form, dict):
        return all(name in value and fits(value[name], part) for name, part in form.items())
    if isinstance(form, list):
        return type(value) is list and all(value and fits(value[0], part) for part in form)
    return type(value) is form


@pytest.fixture
def printed(capsys, short_check):
    def printed(*words):
        main([*map(str, words), "--json"])
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    return printed


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    parser = make_parser(command)
    import_module(f"snake_debug.cli.{command or 'debug'}").add_arguments(parser)
    known = parser._option_string_actions.items()
    flags = {flag + "=" * (action.nargs != 0) for flag, action in known}
    assert flags >= {*FLAGS[command].split(), "--lang=", "--help", "-h"}


@pytest.mark.parametrize("dialect", DIALECT_SLIPS)
def test_slip_ids(dialect):
    assert set(slip_names(dialect)) >= {*SLIPS.split(), *DIALECT_SLIPS[dialect].split()}


def test_api_names():
    puzzle = snake_debug.parse(text=SAMPLE_1.text())
    game = snake_debug.record(puzzle=snake_debug.parse_all(text=SAMPLE_1.text())[0])
    with pytest.raises(snake_debug.InputError) as raised:
        snake_debug.parse("6\nx\n")
    for value, kind, names in [
        (puzzle, snake_debug.Puzzle, "size apples turns dialect text"),
        (puzzle.turns[0], tuple, "time letter"),
        (game, snake_debug.Recording, "answer puzzle __getitem__ __len__"),
        (
            game[1],
            snake_debug.State,
            "second snake head direction apples events end freed hit board",
        ),
        (raised.value, Exception, "line"),
    ]:
        assert isinstance(value, kind)
        assert [name for name in names.split() if not hasattr(value, name)] == []


def test_json_of_trace_explain_and_diff(printed, proving):
    state = {"second": int, "snake": CELLS, "direction": str, "apples": [], "events": [str]}
    assert fits(printed("trace", SAMPLE, "--board"), state | {"end": str, "board": CELLS})
    question = {"input": str, "answer": int, "prints": [int]}
    form = {"answer": int, "got": int, "explanations": [[str]], "question": question, "cut_off": []}
    assert fits(printed("explain", SAMPLE, "--got", 5), form)
    form = {"aligned": bool, "expected": int, "output": str, "ending": str, "recognised": str}
    found = printed("diff", WRONG, SAMPLE, "--budget", 300)
    assert fits(found, form | {"divergence": DIVERGENCE, "suspect": SUSPECT})


def test_json_of_check(printed, tmp_path):
    form = {"counterexample": EXAMPLE, "slips": [str], "divergence": DIVERGENCE, "error": NONE}
    found = printed("check", WRONG, SAMPLE, "--fix", "--budget", 300)
    assert fits(found, CHECK | form | {"fix": {"line": int, "source": str}})
    assert fits(found, {"suspect": SUSPECT, "other_crash": NONE})
    assert fits(found, {"partial_fix": NONE})
    broken = tmp_path / "broken.py"
    broken.write_bytes("# 뱀\nprint(\n".encode("cp949"))
    form = {"error": {"line": int, "message": str}, "blockers": [{"kind": str, "line": int}]}
    nothing = dict.fromkeys(("counterexample", "divergence", "fix"), NONE)
    assert fits(printed("check", broken, SAMPLE), CHECK | form | nothing)
