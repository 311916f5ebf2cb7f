"""The one place where the bytes of a user's file become text."""

from __future__ import annotations

import codecs
from typing import NamedTuple

# UTF-16 and UTF-32 need their byte order mark. Without one, nearly any even number of bytes is
# valid UTF-16, and it would win over CP949.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_32", "cp1252"]


class Decoded(NamedTuple):
    text: str
    """With its own line ends, and without a byte order mark."""
    encoding: str
    """As `codecs` spells it. It writes a byte order mark if the file has one."""


def decode_file(data: bytes) -> Decoded | None:
    """None if no encoding that we read fits all of the bytes."""
    # Imported late: a command that reads no file should not wait for it.
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        # The library scores samples of the text as prose, and code is not prose: by that score,
        # `x = 0 #dx는` in CP949 reads better as CP1252. With empty samples, a byte order mark
        # decides, then valid UTF-8, then the encoding that finds the most multi-byte characters.
        steps=1,
        chunk_size=0,
        # A line such as `# coding: cp949` stays when an editor saves the file as UTF-8.
        preemptive_behaviour=False,
    ).best()
    if match is None:
        return None
    if match.encoding == "utf_8" and match.bom:
        return Decoded(str(match), "utf-8-sig")
    return Decoded(str(match), codecs.lookup(match.encoding).name)
