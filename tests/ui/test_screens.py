"""What can be read off the screen, at the sizes that people use."""

import re
import shlex
import shutil
import sys

import pytest

from snake_debug.investigation.pipeline import Investigation
from snake_debug.messages import set_language
from snake_debug.programs.languages.loading import command_program
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.debugging import RIGHT, WRONG, debugging, settled
from tests.support.driver import opened, write
from tests.support.naive import SAMPLE_1
from tests.support.tiers import tiers

SIZES = [(80, 24), (120, 30), (150, 14), (160, 45)]
SPIRAL = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4), (4, 4), (4, 3)]
SPIRAL += [(4, 2), (4, 1), (3, 1), (2, 1), (2, 2), (2, 3), (3, 3), (3, 2)]
FULL_BOARD = Puzzle(4, tuple(SPIRAL[1:]), tuple(Turn(x, "D") for x in (3, 6, 9, 11, 13, 14)))
STEPS = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}
CHATTY = RIGHT.replace("    time += 1\n", '    time += 1\n    print("[/x] now", time, file=err)\n')
CHATTY = f"from sys import stderr as err\n{CHATTY}"

pytestmark = pytest.mark.usefixtures("short_check")


def rows_of(user, pane):
    return ["".join(text for text, _ in row) for row in user.debugger._panes[pane].rows]


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_replay_and_the_comparison_at_each_size(language):
    set_language(language)
    async with opened(SAMPLE_1) as user:
        for name, slips in (("replay", ()), ("comparison", ("turn-early",))):
            if slips:
                user.features.comparing.open(slips)
            user.shared.go(5)
            for size in SIZES:
                await user.pilot.resize_terminal(*size)
                await user.pilot.pause()
                user.matches_golden(f"{name}-{language}-{size[0]}x{size[1]}")


@tiers("language", "en", "ko")
async def test_the_program_view_at_each_size(language, tmp_path):
    set_language(language)
    async with debugging(tmp_path / "snake.py", WRONG) as user:
        await settled(user)
        await user.wait_until(lambda: user.features.lines.variables)
        for size in SIZES:
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            user.matches_golden(f"program-{language}-{size[0]}x{size[1]}")
            assert len(rows_of(user, "source")) > 6
            assert any("XX" in row for row in rows_of(user, "board"))


async def test_a_snake_that_fills_the_board_is_followed_by_its_marks_alone():
    async with opened(FULL_BOARD, size=(80, 14)) as user:
        user.shared.go(15)
        await user.pilot.pause()
        drawn = [re.match(r" *(\d) +(\S.*)", row) for row in rows_of(user, "board")]
        left = min(row.start(2) for row in drawn if row and not row[2][0].isdigit())
        rows = {int(row[1]): row.string[left:] for row in drawn if row and not row[2][0].isdigit()}
    path = [(1, 1)]
    assert rows[1].startswith("o>")
    while len(path) < 16:
        row, col = path[-1]
        down, right = STEPS[rows[row][2 * col - 1]]
        path.append((row + down, col + right))
    assert path == SPIRAL


async def test_with_room_the_segments_have_the_numbers_of_the_list():
    async with opened(FULL_BOARD, size=(160, 45)) as user:
        user.shared.go(15)
        await user.pilot.pause()
        numbers = [re.findall(r"\d+", row)[1:] for row in rows_of(user, "board")[2:]]
    shown = [" ".join(row) for row in numbers if row]
    assert shown == ["1 2 3 4", "12 13 14 5", "11 15 6", "10 9 8 7"]


async def test_the_whole_snake_list_is_reached_and_an_entry_lights_its_cell():
    async with opened(FULL_BOARD) as user:
        user.features.comparing.open(("answer-plus-one",))
        user.shared.go(15)
        await user.press("n", "pageup", "pageup")
        for number, (row, col) in enumerate(SPIRAL, 1):
            assert re.search(rf">{number}: +\({row},{col}\)", user.text)
            assert user.view.lit_cells == ((row, col), (row, col))
            await user.press("down")


@pytest.mark.parametrize("size", [(150, 14), (80, 12), (80, 24)])
async def test_the_cell_that_differs_is_never_cropped(size):
    far = Puzzle(60, (), (Turn(40, "D"), Turn(70, "D")))
    async with opened(far, size=size) as user:
        user.features.comparing.open(("turn-late",))
        for second in (41, 71):
            user.shared.go(second)
            await user.pilot.pause()
            assert len(re.findall(r">>|vv|<<", "".join(rows_of(user, "board")))) == 2


@pytest.mark.exhaustive
async def test_cells_are_counted_as_the_program_counts_them(tmp_path):
    swapped = RIGHT.replace("append((x, y))", "append((y, x))").replace("tx, ty =", "ty, tx =")
    async with debugging(tmp_path / "snake.py", swapped, SAMPLE_1, (120, 30)) as user:
        await settled(user)
        user.shared.go(2)
        await user.pilot.pause()
        assert "(col,row) from 0, as in your code" in user.text and "(2,0)" in user.prose
        await user.press("o")
        assert "(1,3)" in user.prose and "as in your code" not in user.text


@pytest.mark.exhaustive
async def test_a_print_leads_to_its_step_and_the_case_list_has_the_answers(tmp_path):
    async with debugging(tmp_path / "snake.py", CHATTY, SAMPLE_1, (120, 40)) as user:
        await settled(user)
        user.shared.go(4)
        await user.wait_for("[/x] now 4")
        assert "now 5" not in user.text
        await user.click("[/x] now 2")
        assert user.view.second == 2
        await user.press("i", "down", "enter")
        assert user.view.second == 3
        await user.press("w")
        assert "Watch a variable" in user.text
        await user.press("escape", "l")
        await user.wait_for("6x6 9 9")


@pytest.mark.exhaustive
async def test_the_prints_of_a_command_are_shown(tmp_path):
    words = [sys.executable, str(write(tmp_path / "snake.txt", CHATTY))]
    command = (
        " ".join(f'"{word}"' for word in words) if sys.platform == "win32" else shlex.join(words)
    )
    async with opened(SAMPLE_1, size=(120, 40)) as user:
        user.features.investigating.begin(Investigation(command_program(command), budget=300), True)
        await user.wait_for("[/x] now 9")


@pytest.mark.exhaustive
@pytest.mark.skipif(not shutil.which("javac"), reason="no JDK is installed")
async def test_the_prints_of_java_are_shown(tmp_path):
    source = """public class Main {
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.err.println("size " + n);
        System.out.println(n);
    }
}"""
    async with debugging(tmp_path / "Main.java", source, SAMPLE_1, (120, 40)) as user:
        await settled(user)
        await user.press("i")
        await user.wait_for("size 6")
