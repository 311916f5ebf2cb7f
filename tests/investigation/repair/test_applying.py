import codecs
import errno
import os

import pytest

from snake_debug.investigation.repair.applying import apply_edit
from snake_debug.messages import UserError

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


def test_a_file_in_two_encodings_keeps_every_byte_outside_the_edit(saved):
    comments = "# 답\n".encode() + "# 뱀\n".encode("cp949")
    program = saved(comments + b"print(8)\n")
    apply_edit(program, program.text.replace("print(8)", "print(9)"))
    assert program.path.read_bytes() == comments + b"print(9)\n"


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


def test_a_hard_link_gets_the_edit_and_loses_it_again(saved):
    program = saved(BEFORE)
    other = program.path.with_name("other.py")
    os.link(program.path, other)
    applied = apply_edit(program, AFTER + "# longer\r\n")
    assert other.read_bytes() == program.path.read_bytes() != program.raw
    applied.undo()
    assert other.samefile(program.path) and other.read_bytes() == program.raw


def test_a_linked_file_is_whole_after_a_write_that_fails(saved, monkeypatch):
    def sync(descriptor):
        if os.path.samestat(os.fstat(descriptor), program.path.stat()) and not failed:
            failed.append(descriptor)
            raise OSError(errno.ENOSPC, "No space left on device")

    program, failed = saved(BEFORE), []
    os.link(program.path, program.path.with_name("other.py"))
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(UserError, match="No space"):
        apply_edit(program, AFTER)
    assert program.path.read_bytes() == program.raw
