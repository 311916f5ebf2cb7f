"""Separates one line's data from its marks, labels and notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from snake_debug.snake.cases.reading.rows import (
    COMMAND,
    LETTER,
    PLAIN,
    TEXT,
    TOO_LONG,
    TURN,
    Context,
    TableRow,
    numbers_row,
)
from snake_debug.snake.game.puzzle import Turn

_ORDINARY: dict[int, str | None] = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_ORDINARY |= dict.fromkeys((0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF))
_ORDINARY |= dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0), " ")
_ORDINARY |= dict.fromkeys(map(ord, "‘’“”"), '"') | {ord("−"): "-"}
_ORDINARY |= {ord("①") + index: f"{index + 1}) " for index in range(20)}

_ENTITY = re.compile(r"&#?\w{1,8};")
_BREAK = re.compile(
    r"\\n|(?<=\w)\s{1,9}/\s{1,9}(?=\w)|[\v\f\x85\u2028\u2029]|<br\s?/?>|</(?:p|div|li|td|th|tr|pre|h\d)>",
    re.IGNORECASE,
)
_MARKUP = re.compile(
    r"\x1b\[[\d;]{0,20}m|\\[rt]"
    r"|</?(?:p|div|li|[uo]l|t[dhr]|table|tbody|pre|code|span|font|[bi]|em|strong|h\d)"
    r"(?:\s[^<>]{0,500})?>",
    re.IGNORECASE,
)
_RESPELLINGS = (
    # 10,000 D and 10,000 are one number; the apple 3,100 is two.
    (re.compile(r"(?<![\d,])(\d{1,3}),(0\d\d|\d{3}(?= +[LDR]\b))(?![\d,])"), r"\1\2"),
    (re.compile(r"(?<![\d.])(\d+)\.0+(?![\w.])"), r"\1"),
    (re.compile(r"(\d ?[LDR])(?=[가-힣])"), r"\1 "),
)
_COMMENTED = re.compile(r"\s*(?:#|//)")
_HEADING = re.compile(
    r"\W{0,80}?(?:(?:[(\[<]\s?|#|(?:##|==|--)\s)(\d{1,9})|(\d{1,9})(?:[.):]|\s?[-=]{2}))\W{0,80}"
)
_ENUMERATOR = re.compile(
    r"\W{0,20}?(?:[(\[]\d{1,3}[)\]]|\d{1,3}[.)]|\d{1,3}:(?=[\d\sLDRU]+$))\s+(?=\S)"
)
_LONE_LETTER = re.compile(r"\W{0,20}([LDRU])\W{0,20}", re.IGNORECASE)
# Between two of these lie only numbers, direction letters, and the marks that may part them.
_NOT_DATA = re.compile(
    r"""https?://\S+
    | \b\d+(?:[.:-]\d+){1,5}\w* | \b\d{4}/\d\d?/\d\d?\b     # decimals, dates and times
    | \b(?!(?:\d+(?:[LDRU]\d*)?|[LDRU]\d*)\b)\w+            # words
    | \(\s?\w+\s?\) | // | /\* | (?<=[\w-])- | -(?!\d)
    | [^\w\s,;/|"'`*\[\](){}-]+""",
    re.IGNORECASE | re.VERBOSE,
)
_TOKEN = re.compile(r"(-?\d+)|[LDRU]", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"\w")
_SEPARATOR = re.compile(r"""[-:=>)\]("'`|\[→]\W*$""")
_COMMENT = re.compile(r"\s(?:#(?!\d)|//|/\*|<-|←)")
_CODE = re.compile(
    r"""\w\[\w{0,20}[]:[]|[\w\])]\s?(?:[=!<>+*-]=)\s?[\w'"(-]|\+\+|&&|\w\s?=\s?[\[({]|\)\s?[;{]"""
    r"""|\w\([\w(\[]{1,20},|['"]\w{1,3}['"]\s?:|\w\s=\s[a-z]\w*;"""
)
# The first and the last line of a case that is the argument of a call.
_CALL_OPENS = re.compile(r"""(?P<code>.{0,200}\w\(.{0,200}?)['"`]{1,3}(?P<data>[\d ]{1,20})""")
_CALL_CLOSES = re.compile(
    r"""(?P<data>\d{1,9} [LD]|[LDRU] \d{1,9})['"`]{1,3}(?P<code>\s?[,.)].{0,200})"""
)
_ARGUMENT = re.compile(r"(?<![\w.])\d{1,9}(?![\w.])")
_BRACKET = re.compile(r"[][()]")
_NOTE_MARK = re.compile(r"#|//|/\*|<-|←|[(;]|--")


class _Chunk(NamedTuple):
    """Numbers and letters with no word between them."""

    start: int
    end: int
    tokens: list[int | str]

    @property
    def is_case(self) -> bool:
        return len(self.tokens) >= 5 and any(isinstance(token, str) for token in self.tokens)


def split_line(line: str) -> Iterator[TableRow]:
    if "&" in line:
        from html import unescape

        line = _ENTITY.sub(lambda entity: unescape(entity[0]), line)
    if not line.isascii():
        line = line.translate(_ORDINARY)
    plain = Context(commented=True) if _COMMENTED.match(line) else PLAIN
    start = 0
    for mark in _BREAK.finditer(line):
        yield from _split_part(line[start : mark.start()], plain)
        start = mark.end()
    yield from _split_part(line[start:], plain)


def _split_part(text: str, plain: Context) -> Iterator[TableRow]:
    text = _MARKUP.sub(" ", text).strip()
    if call := _CALL_OPENS.fullmatch(text) or _CALL_CLOSES.fullmatch(text):
        # Of the code, only its numbers are kept: one of them may be the answer.
        guesses = [(TEXT, number, plain) for number in _ARGUMENT.findall(call["code"])[:3]]
        data = _split_part(call["data"], plain)
        yield from chain(guesses, data) if call.re is _CALL_OPENS else chain(data, guesses)
        return
    if not _DIGIT.search(text):
        if letter := _LONE_LETTER.fullmatch(text):
            yield LETTER, letter[1].upper(), plain
        elif text.strip("#/>*|,;\"' \t") or text.startswith(('"""', "'''")):
            yield TEXT, text, plain
        return
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    if heading := _HEADING.fullmatch(text):
        yield numbers_row([int(heading[1] or heading[2])], plain._replace(heading=True))
        return
    enumerator = _ENUMERATOR.match(text)
    done = enumerator.end() if enumerator else 0
    chunks = _data_chunks(text, done)
    if not chunks:
        yield TEXT, text, plain
    for chunk in chunks:
        label = text[done : chunk.start]
        note = text[chunk.end :] if chunk is chunks[-1] else ""
        tokens = chunk.tokens
        done = chunk.end
        if len(tokens) == 3 and isinstance(tokens[1], str) and note.strip()[:1].isalpha():
            # `3 D 3 seconds in`: the second number opens the note.
            note = f" {tokens.pop()}{note}"
        first = last = plain
        if _WORD.search(label):
            first = plain._replace(label=label, loose=not _follows_separator(text, chunk))
        if _WORD.search(note):
            last = plain._replace(note=note)
        yield from _with_context(_rows(tokens), first, last, plain)


def _data_chunks(text: str, start: int) -> list[_Chunk]:
    """The chunks that may be data, as opposed to numbers in a sentence."""
    chunks = _chunks(text, start)
    last = leading = next(chunks, None)
    if last is None or leading is None:
        return []
    kept = [leading]
    for last in chunks:
        if last.is_case or _follows_separator(text, last):
            kept.append(last)
    cases = [chunk for chunk in kept if chunk.is_case]
    leads = not _WORD.search(text, start, leading.start)
    if _CODE.search(text) and not (leads and _NOTE_MARK.match(text[leading.end :].lstrip())):
        return [chunk for chunk in cases if not _BRACKET.search(text, chunk.start, chunk.end)]
    if cases:
        return cases
    if leads:
        between = text[leading.end : last.start]
        # In `1 input: 6` the first number belongs to the label.
        is_label = len(leading.tokens) == 1 and between.rstrip().endswith(":")
        if not is_label or _NOTE_MARK.search(between) or _WORD.search(text, last.end):
            return [leading]
        return [last]
    first_word = _WORD.search(text, start)
    comment = _COMMENT.search(text, first_word.end() if first_word else start)
    end = comment.start() if comment else len(text)
    if labelled := [c for c in kept if c.start < end and _follows_separator(text, c)]:
        return labelled
    # Failing that, numbers with no word after them, as in `board size 6`.
    for chunk in (last, leading):
        if chunk.start < end and not _WORD.search(text, chunk.end, end):
            return [chunk]
    return []


def _follows_separator(text: str, chunk: _Chunk) -> bool:
    return bool(_SEPARATOR.search(text, max(chunk.start - 12, 0), chunk.start))


def _chunks(text: str, start: int) -> Iterator[_Chunk]:
    others = (other.span() for other in _NOT_DATA.finditer(text, start))
    for end, following in chain(others, [(len(text), len(text))]):
        if _DIGIT.search(text, start, end):
            # The 1 of `[Example 1] 6` ends with its bracket.
            bracket = _BRACKET.search(text, start, end)
            cut = bracket.end() if bracket and bracket[0] in ")]" else start
            for span in ((start, cut), (cut, end)):
                if _DIGIT.search(text, *span):
                    yield _chunk(text, *span)
        start = following


def _chunk(text: str, start: int, end: int) -> _Chunk:
    tokens: list[int | str] = []
    for token in _TOKEN.finditer(text, start, end):
        if not tokens:
            start = token.start()
        digits = token[1]
        if not digits:
            tokens.append(token[0].upper())
        elif len(digits) <= 18:
            tokens.append(int(digits))
        else:
            tokens.append(TOO_LONG)
    return _Chunk(start, token.end(), tokens)


def _rows(tokens: list[int | str]) -> Iterator[TableRow]:
    """Cuts the turns or commands out of a chunk. The numbers between them stay together."""
    commands = _holds_commands(tokens)
    numbers: list[int] = []
    letter = ""
    for token in tokens:
        if isinstance(token, int):
            if letter:
                yield COMMAND, Turn(token, letter), PLAIN
            else:
                numbers.append(token)
            letter = ""
        elif letter or not (commands or numbers):
            yield TEXT, token, PLAIN
        else:
            time = None if commands else numbers.pop()
            if len(numbers) >= 4 and len(numbers) == 2 * numbers[2] + 4:
                # The count of cases, or the answer of the case before.
                yield numbers_row([numbers.pop(0)])
            if numbers:
                yield numbers_row(numbers)
            numbers = []
            if time is None:
                letter = token
            else:
                yield TURN, Turn(time, token), PLAIN
    if numbers:
        yield numbers_row(numbers)


def _holds_commands(tokens: list[int | str]) -> bool:
    """Whether a letter goes with the number after it, as in Codetree."""
    head = next((index for index, token in enumerate(tokens) if isinstance(token, str)), None)
    if head is None or head < 3 or isinstance(tokens[-1], str):
        return head == 0
    apples, commands = tokens[1:3]
    return head - 3 == 2 * apples and commands == sum(isinstance(token, str) for token in tokens)


def _with_context(
    rows: Iterator[TableRow], first: Context, last: Context, plain: Context
) -> Iterator[TableRow]:
    """The label goes to the first row, and the note to the last."""
    shape, value, _ = next(rows)
    context = first
    for following in rows:
        yield shape, value, context
        shape, value, _ = following
        context = plain
    yield shape, value, context._replace(note=last.note) if last.note else context
