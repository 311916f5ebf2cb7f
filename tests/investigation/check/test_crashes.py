import pytest

from snake_debug.investigation.check.crash_causes import crash_cause
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.programs.running.runs import Fault
from snake_debug.snake.cases.generating.trials import trial_of
from tests.support.naive import LONGEST
from tests.support.slipped_programs import CODETREE
from tests.support.sources import line_of, write
from tests.support.styles import puzzle

TURN = "    d = turned(d, time)\n"
QUEUED = "    if turns[0][0] == time:\n        d = (d + (1 if turns.pop(0)[1] == 'D' else 3)) % 4\n"
SPLITS = """rows = [row for row in open(0).read().split('\\n') if row[0]]
input = iter(rows).__next__
n = int(input())"""
ENDLESS = "def wait():\n    return wait()\nwait()"
RECURSIVE = "def wait(left):\n    return left and wait(left - 1)\nwait(time)\nprint(time)"


@pytest.mark.parametrize(
    ("suffix", "edits", "place", "cause"),
    [
        ("py", [(TURN, QUEUED)], "turns[0][0]", None),
        ("py", [(TURN, TURN + "    ([0] * 500)[time]\n")], "* 500", "long_game"),
        ("py", [(TURN, TURN + "    ([0] * (n * n + 1))[time]\n")], "n * n", "long_for_board"),
        ("py", [("print(time)", ENDLESS)], "return wait", None),
        ("py", [("n = int(input())", "n, m = map(int, input().split())")], "n, m", None),
        ("py", [("n = int(input())", "n, m = []")], "n, m", None),
        ("py", [("print(time)", RECURSIVE)], "left and", "long_game"),
        ("py", [("[[0] * (n + 2) for", "[[0] * 60 for")], "board[", "large_board"),
        (
            "py",
            [("turns = [", "[[0] * 10000][0][int(lines[-1][0])]\nturns = [")],
            "10000",
            "late_turn",
        ),
        (
            "py",
            [
                ("(n + 2) for _ in range(n + 2)", "n for _ in range(n)"),
                ("if not (0", "if board[r][c] == 2 or not (0"),
            ],
            "or not",
            None,
        ),
        ("py", [("n = int(input())", "import snake_helpers")], "import", "missing_module"),
        ("py", [("n = int(input())", SPLITS)], "row[0]", "final_newline"),
        ("java", [("? 1 : 3", "? 1 : -1")], "r += dr[d]", None),
        ("js", [("? 1 : 3", "? 1 : -1")], "r += steps", None),
        (
            "cpp",
            [
                ("int main() {", "int twice(int x) { if (x < 9) return 2 * x; }\nint main() {"),
                ("    printf(", "    if (t == 9) abort();\n    printf("),
            ],
            "abort()",
            None,
        ),
    ],
)
@pytest.mark.quick_rows(1)
def test_a_crash_has_its_line_and_only_what_was_shown(judge, tmp_path, suffix, edits, place, cause):
    program = write(tmp_path, suffix, *edits)
    report = judge(program)
    assert report.verdict == "RE"
    assert place in program.lines[report.fault.line - 1]
    explanation = report.fault.explanation
    assert (explanation and explanation.key) == (cause and f"faults.{cause}")


@pytest.mark.exhaustive
def test_sanitizers_find_the_line_behind_a_wrong_answer_in_cpp(judge, tmp_path):
    program = write(tmp_path, "cpp", ("? 1 : 3", "? 1 : -1"))
    report = judge(program)
    assert report.verdict in ("WA", "RE", "TLE")
    assert report.fault.line == line_of(program, "r += dr[d]")
    assert "index -1 out of bounds" in report.fault.words
    assert report.fault.explanation is None


def test_a_tail_that_leaves_the_board_is_not_put_down_to_a_long_game(tmp_path):
    # The tail steps the way that the head does, so it strays only once the snake has grown.
    stray = "        board[tr][tc] = 0\n        tr, tc = tr + dr[d], tc + dc[d]\n"
    program = write(
        tmp_path,
        "py",
        ("(n + 2) for _ in range(n + 2)", "n for _ in range(n)"),
        ("r = c = 0", "r = c = tr = tc = 0"),
        ("        tr, tc = snake.pop(0)\n        board[tr][tc] = 0\n", stray),
        ("    if board[r][c] == 2:\n        break\n", ""),
        source=CODETREE,
    )
    trial = trial_of(puzzle(2, "2,1", "1R 1D 1L 1U 1R 1D", "codetree"))
    with SnakeJudge(program, "codetree") as runner:

        def crash(trial):
            run = runner.fresh(trial)
            return None if run.status == "ok" else runner.language.read_crash(program, run)

        fault = crash(trial)
        assert fault.line == line_of(program, "board[tr][tc] = 0")
        assert crash_cause(trial, fault, {"index"}, crash) is None


def test_a_full_stack_is_not_blamed_on_a_change_that_happens_to_spare_it():
    trial, fault = trial_of(LONGEST._replace(apples=())), Fault(1, "too deep")

    def retry(other):
        return fault if other.puzzle == trial.puzzle else None

    assert crash_cause(trial, fault, {"index"}, retry).key == "faults.no_apples"
    assert crash_cause(trial, fault, {"recursion"}, retry).key.startswith("faults.long")
