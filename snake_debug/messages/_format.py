"""Fills templates, and keeps users' text from acting on the terminal.

Beyond `str.format`, a field may name a Korean particle, as in `{cell:을}`, which is bent to fit
the value, or two English forms, as in `{count:# apple|# apples}`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

# Each particle's form after a final consonant, and after a vowel.
_PARTICLES = {
    "은": ("은", "는"),
    "이": ("이", "가"),
    "을": ("을", "를"),
    "과": ("과", "와"),
    "으로": ("으로", "로"),
    "이라": ("이라", "라"),
}
_RIEUL = 8
_LONGEST_NAME = 80
# The final consonant of a digit or a letter that is read in Korean, numbered as in Unicode's
# syllables. A number that ends in 0 always has one: 영, 십, 백, 천, 만.
_FINALS = {"0": 21, "1": _RIEUL, "3": 16, "6": 1, "7": _RIEUL, "8": _RIEUL}
_FINALS |= {"l": _RIEUL, "r": _RIEUL, "m": 16, "n": 4}
# A name in code is read as a word where it can be, as `time` is 타임, and otherwise by its letters,
# as `dr` is 디알.
_LAST_WORD = re.compile(r"(?:[A-Z]?[a-z]+|[A-Z]+)(?=[\W_]*$)")
_ENDS_IN_RIEUL = re.compile(r"le?$")  # tail 테일, apple 애플
_ENDS_IN_CONSONANT = re.compile(
    r"(?:m|n|ng|[aeiouy][mn]e)$"  # item 아이템, turn 턴, time 타임
    r"|(?<![aeiou])[aeiou](?:ck|[kpt])$"  # stack 스택, map 맵, visit 비짓; but not count 카운트
)

_BIDI_CONTROLS = (0x2028, 0x2029, *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_VISIBLE = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}
_VISIBLE |= {code: f"\\u{code:04x}" for code in _BIDI_CONTROLS}
_VISIBLE |= {ord("\t"): " ", ord("\n"): "\\n", ord("\r"): "\\r"}


def plain(text: str, *, multiline: bool = False) -> str:
    """`text` with everything that a terminal would act on spelled out."""
    if multiline:
        lines = text.replace("\r\n", "\n").split("\n")
        return "\n".join(plain(line.expandtabs(4)) for line in lines)
    if text.isprintable():
        return text
    # A file name that is not in the system's encoding holds lone surrogates.
    return text.translate(_VISIBLE).encode("utf-8", "backslashreplace").decode("utf-8")


def fill(template: str, values: Mapping[str, object]) -> str:
    return template.format_map({name: _Field(value) for name, value in values.items()})


class _Field:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if "|" in spec:
            one, many = spec.split("|")
            return (one if value == 1 else many).replace("#", f"{value:,}")
        if spec in _PARTICLES:
            text = plain(str(value))
            return text + _particle(text, spec)
        return plain(format(value, spec) if spec else str(value))


def _final(text: str) -> int:
    """The consonant in which it ends when it is read aloud, or 0 for a vowel."""
    last = next((char for char in reversed(text) if char.isalnum()), "")
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    found = _LAST_WORD.search(text[-_LONGEST_NAME:])
    word = found[0].lower() if found else ""
    if len(word) < 3 or not re.search("[aeiouy]", word):
        return _FINALS.get(last.lower(), 0)
    return _RIEUL if _ENDS_IN_RIEUL.search(word) else int(bool(_ENDS_IN_CONSONANT.search(word)))


def _particle(word: str, spec: str) -> str:
    final = _final(word)
    after_consonant, after_vowel = _PARTICLES[spec]
    # 으로 alone treats a final ㄹ like a vowel: 1로, but 3으로.
    if final == 0 or (spec == "으로" and final == _RIEUL):
        return after_vowel
    return after_consonant
