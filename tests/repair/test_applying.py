import codecs

import pytest

from snake_debug.messages import UserError
from snake_debug.repair.applying import apply_edit

BEFORE, AFTER = "# 뱀\r\nprint(8)\r\n", "# 뱀\r\nprint(9)\r\n"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp949"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_only_the_edit_changes_and_undo_restores_every_byte(saved, mark, encoding):
    program = saved(mark + BEFORE.encode(encoding))
    applied = apply_edit(program, AFTER)
    assert program.path.read_bytes() == mark + AFTER.encode(encoding)
    applied.undo()
    assert program.path.read_bytes() == program.raw
    assert [file.name for file in program.path.parent.iterdir()] == ["snake.py"]


def test_a_file_that_has_changed_is_left_alone(saved):
    program = saved(BEFORE)
    applied = apply_edit(program, AFTER)
    program.path.write_bytes(b"print(7)\n")
    for write in (applied.undo, lambda: apply_edit(program, AFTER)):
        with pytest.raises(UserError, match="has changed since"):
            write()
    assert program.path.read_bytes() == b"print(7)\n"


def test_an_edit_that_its_encoding_cannot_hold_is_refused(saved):
    program = saved(BEFORE.encode("cp949"))
    with pytest.raises(UserError, match="encoding"):
        apply_edit(program, "print('\U0001f40d')")
    assert program.path.read_bytes() == program.raw
