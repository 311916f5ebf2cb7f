"""Fills templates, and keeps users' text from acting on the terminal.

Beyond `str.format`, a field may name a Korean particle, as in `{cell:을}`, which is bent to fit
the value, or two English forms, as in `{count:# apple|# apples}`.
"""

from __future__ import annotations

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
# The final consonant of a digit or a letter that is read in Korean, numbered as in Unicode's
# syllables. A number that ends in 0 always has one: 영, 십, 백, 천, 만.
_FINALS = {"0": 21, "1": _RIEUL, "3": 16, "6": 1, "7": _RIEUL, "8": _RIEUL}
_FINALS |= {"l": _RIEUL, "R": _RIEUL, "L": _RIEUL, "m": 16, "M": 16, "n": 4, "N": 4}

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


def _particle(word: str, spec: str) -> str:
    last = next((char for char in reversed(word) if char.isalnum()), "")
    is_syllable = "가" <= last <= "힣"
    final = (ord(last) - ord("가")) % 28 if is_syllable else _FINALS.get(last, 0)
    after_consonant, after_vowel = _PARTICLES[spec]
    # 으로 alone treats a final ㄹ like a vowel: 1로, but 3으로.
    if final == 0 or (spec == "으로" and final == _RIEUL):
        return after_vowel
    return after_consonant
