"""Nothing false is said of the learners' programs. The truths are model-labelled.

A row of `learners.jsonl` has a failing `input` (null for the counter-example), its first wrong
`second` (null if it fails outside any), the `line` on which that shows (null where the report may
be silent), the `slips` that the program has, the `suspects` at which it can be mended or crashes,
and whether a search must prove one. A row with `edits` gets the whole search of `--fix`, which must
offer exactly those, in at most `most_tried` tries. They mend the program unless it `is_step`.
"""

import json
from pathlib import Path

import pytest

from snake_debug import parse
from snake_debug.output.text.check import check_lines
from snake_debug.output.text.fix import fix_lines
from snake_debug.programs.languages.loading import load_program
from tests.support.investigating import investigated
from tests.support.paths import LEARNERS
from tests.support.styles import needs_tool, puzzle

_LINES = Path(__file__).with_name("learners.jsonl").read_text(encoding="utf-8").splitlines()
ROWS = sorted(map(json.loads, _LINES), key=lambda row: row["program"] != "blank_suspect.py")
LITTLE_WORK = 800

SAID = {
    "BOJ_3190_뱀.java": ["line 70 turn d = 3", "<- too early", "`pollLast()`"],
    "blank_suspect.py": [
        "that is missing beside line 7",
        "With the edit, that test is true",
    ],
    "codetree/SwallowedException.java": ["index 3, and `eatenFacing` has 3", "handler on line 38"],
    "codetree/tail_stays.py": ["The usual way is a queue"],
    "debug_copy.py": ["Line 13: More than the answer is printed"],
    "codetree/PaddingForGuard.java": ["asks for index 1"],
    "codetree/lagging_list_read_as_snake.js": ["by second 3 at the latest"],
    "loop_end_called_collision.c": ["`i <= many` is false, and the game ends"],
    "Skipped.java": ["`now > span` false"],
    "wall_crash_called_last_turn.js": ["`yard[a]` asks for index -1", "line 32: `a < 0` true"],
    "wrong_clause_quoted.js": ["`tick - stamp[a][b] < reach` false"],
    "proven_head_hides_body.js": ["line 18 tail the snake loses", "line 21 tail the snake gains"],
    "helper_turn.py": ["`global`"],
    "readline_newline.py": ["drops the line end"],
}
NOT_SAID = {
    "BOJ_3190_뱀.java": ["popleft"],
    "codetree/keyword_letters.py": ["No fix was searched for"],
    "count_as_time.py": ["past the last turn"],
    "crash_in_input.py": ["That is in second"],
    "fall_off_traced.cpp": ["= way ="],
    "look_ahead.py": ["Both games end"],
    "method_alias_lags.js": ["this.slots"],
    "mirrored_reading.cpp": ["(col,row)", "apples-transposed"],
    "mirrored_steps.py": ["apples-transposed"],
    "needless_size_edit.c": ["across[5]"],
    "one_guard.cpp": ["j <= count"],
    "wall_crash_called_last_turn.js": ["past the last turn"],
    "wrong_clause_quoted.js": ["the last row"],
}


def words(lines):
    return " ".join(" ".join(line.text for line in lines).split())


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["program"])
@pytest.mark.quick_rows(1)
def test_nothing_false_is_said(row):
    name = row["program"]
    needs_tool(Path(name).suffix)
    dialect = "codetree" if name.startswith(("codetree/", "Nearest")) else "baekjoon"
    work = None if "edits" in row or row["is_proven"] else LITTLE_WORK
    investigation, snapshot = investigated(load_program(LEARNERS / name), dialect, work)
    report, diagnosis, suspect = snapshot.report, snapshot.diagnosis, snapshot.suspect
    assert list(report.slips) == row["slips"]

    game = row["input"] and parse(row["input"].replace(" / ", "\n"))
    if diagnosis and game and game != diagnosis.puzzle:
        diagnosis = investigation.trace(game, snapshot=snapshot)
    if found := diagnosis and diagnosis.divergence:
        assert found.second >= row["second"] if found.at_latest else found.second == row["second"]
    assert row["line"] in (None, found and found.line)

    assert suspect is None or suspect.line in row["suspects"]
    assert not row["is_proven"] or suspect.is_proven
    if "edits" in row:
        search = snapshot.fix
        told = [str(edit.what) for edit in search.offered.edits] if search.offered else []
        assert (told, bool(search.partial)) == (row["edits"], row.get("is_step", False))
        assert not search.fix or search.tried <= row["most_tried"]
    text = words(check_lines(snapshot))
    assert "should be `" not in text
    text += words(fix_lines(snapshot.fix, snapshot.program)) if snapshot.fix else ""
    assert [part for part in SAID.get(name, ()) if part not in text] == []
    assert [part for part in NOT_SAID.get(name, ()) if part in text] == []


@pytest.mark.exhaustive
def test_a_first_move_before_the_loop_is_second_1():
    needs_tool(".js")
    investigation, _ = investigated(
        load_program(LEARNERS / "first_move_before_loop.js"), "baekjoon", LITTLE_WORK
    )
    found = investigation.trace(puzzle(6, "1,2 3,4", "3D 5D 7D 9D"))
    assert (found.recognition.snake.keys, found.is_wrong, found.notes) == (("worm",), False, ())
    assert found.replay[1].snake == ((1, 1), (1, 2))
