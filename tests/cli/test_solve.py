import subprocess
import sys

import pytest

from snake_debug.snake.game.limits import MAX_FILE_BYTES
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.spellings import A, B

capped = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on address space")


def run(*words, given=""):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))

    done = subprocess.run(
        [sys.executable, "-m", "snake_debug", *words],
        input=given.encode(),
        capture_output=True,
        preexec_fn=cap if sys.platform == "linux" else None,
    )
    return done.returncode, done.stdout.decode().replace("\r", ""), done.stderr.decode()


def laps(seconds):
    """Round the edge of the largest board, into the wall at about this second."""
    return Puzzle(1000, (), tuple(Turn(time, "D") for time in range(999, seconds - 999, 999)))


def test_answers_go_to_standard_output_and_warnings_to_standard_error():
    status, out, err = run("solve", given=f"{A}\n답: 8\n\n{B}")
    assert (status, out) == (0, "9\n21\n")
    assert "the stated answer is 8, but the judge's is 9" in err


@capped
@pytest.mark.exhaustive
def test_a_million_second_game_plays_in_400_mb():
    game = laps(1_000_000).text()
    assert run("solve", given=game)[:2] == (0, "1000000\n")
    status, out, _ = run("show", "--tick", "999999", given=game)
    assert status == 0 and "999999" in out.replace(",", "")


@capped
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (lambda: "1001\n0\n1\n1 D\n", "1,000"),
        (lambda: laps(1_001_000).text(), "1,000,000"),
        (lambda: "1 1\n" * (MAX_FILE_BYTES // 4 + 1), "16 MB"),
    ],
    ids=["size", "seconds", "bytes"],
)
def test_input_past_a_hard_limit_is_refused_in_400_mb(given, cause):
    status, out, err = run("solve", given=given())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["solve", "trace", "show"])
def test_markup_and_escape_codes_are_shown_as_text(tmp_path, command):
    name = "[b]board[i][j]" + ("" if sys.platform == "win32" else "\x1b[31m")
    (tmp_path / name).write_text(A.replace("15 L", "15 [/x]\x1b]0;t\x07"))
    status, _, err = run(command, str(tmp_path / name))
    assert status == 2 and "[b]board[i][j]" in err
    assert err.strip().isprintable()
