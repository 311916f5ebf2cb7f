"""Reads a style's text by its indentation: its loops, functions, assignments and conditions."""

import re
from functools import cache

NOTE = re.compile(r"(?:#|//) (snake|head|from second 0|aim): (.*)")
LOOP = re.compile(r"\s*(?:for|while|do|\} while)\b")
_FUNCTION = re.compile(
    r"\s*(?!\s|(?:if|elif|else|for|while|switch|return|catch|try)\b)[\w<>\[\],:*& ]*?"
    r"(\w+)\((.*)\)(?: const| throws \w+)?(?::| \{)$"
)
_STORE = r"(?:(?<![=!<>])(?:[-+*/%|&^]|//)?=(?!=)|\+\+|--)"
_BEFORE = r"(?:^|[(;=,?:!]|&&|\|\||\b(?:if|elif|while|return|and|or|not))\s*"
_AFTER = r"\s*(?:$|[):;?,\]#]|&&|\|\||(?:else|and|or|for|if)\b)"


@cache
def text_of(source):
    return Text(source)


class Text:
    def __init__(self, source):
        self.lines = dict(enumerate(source.splitlines(), 1))
        self.notes = {n: found for n, line in self.lines.items() if (found := NOTE.search(line))}
        self.code = {
            n: re.sub(r"(^\s*(#|//)|  #).*", "", line).rstrip() for n, line in self.lines.items()
        }
        self.functions = {
            n: found for n, line in self.code.items() if (found := _FUNCTION.match(line))
        }

    def indent(self, line):
        return len(self.lines[line]) - len(self.lines[line].lstrip())

    def statement(self, line):
        """The first line of the statement, which may go on over several in brackets."""

        def is_open(start):
            above = "".join(self.code[n] for n in range(start, line))
            return above.count("(") > above.count(")")

        return next((n for n in range(line - 1, max(0, line - 4), -1) if is_open(n)), line)

    def around(self, line):
        """The headers of the blocks that hold this line, from the inside."""
        depth = self.indent(line)
        for above in range(line - 1, 0, -1):
            if self.code[above] and self.indent(above) < depth:
                depth = self.indent(above)
                yield above

    def function_of(self, line):
        return next((n for n in (line, *self.around(line)) if n in self.functions), None)

    def callees(self, line):
        code = "" if line in self.functions else self.code[line]
        return [n for n, one in self.functions.items() if re.search(rf"\b{one[1]}\(", code)]

    def takes(self, function, code):
        """Whether this expression names a parameter of the function."""
        parameters = set(re.findall(r"(\w+)\s*(?:,|$)", self.functions[function][2])) - {"self"}
        return bool(parameters & set(re.findall(r"(?<![\w.])\w+", code)))

    def game_loops(self):
        """The loops around the notes, through any calls, and the functions that recur so."""
        found, reached, waiting = set(), set(), list(self.notes)
        while waiting:
            reached.add(line := waiting.pop())
            found |= {n for n in (line, *self.around(line)) if LOOP.match(self.code[n])}
            function = self.function_of(line)
            callers = [n for n in self.code if function in self.callees(n)]
            found |= {function for n in callers if self.function_of(n) == function}
            waiting += set(callers) - reached
        return found

    def stores(self, line, place):
        """Whether the line can change this variable, its field or its item."""
        words = re.findall(r"\w+", place.partition("[")[0])
        name = rf"\b(?:{'|'.join(word for word in words if word not in ('self', 'this'))})\b"
        code = re.sub(r"\[[^\[\]]*\]", "[]", self.code[line])
        forms = (
            rf"{name}[\w.\[\], ()>-]*?\s*{_STORE}",
            rf"(?:\+\+|--|>>|&|\bdel )\s*{name}",
            rf"\bfor\b[^;]*{name}[^;]*(?: in | of | : )",
            rf"^\s*[\w.]*?{name}[\[\]]*\.\w+\(|\bfill\({name}|{name}\.(?:pop|poll|remove|shift)",
        )
        return line not in self.functions and any(re.search(form, code) for form in forms)

    def owner(self, line, place):
        """The function whose local variable this is, as the line sees it. None for any other."""
        function, name = self.function_of(line), re.match(r"\w*", place)[0]
        if function is None or name != place:
            return None
        body = "\n".join(code for n, code in self.code.items() if self.function_of(n) == function)
        if self.code[function].endswith("{"):
            declares = rf"\b(?!return|else)\w+[>\]*&]* [*&]?(?:\w+(?: = \w+)?, )*{name}\b *[=;,:]"
            is_own = re.search(declares, body)
        else:
            is_own = re.search(rf"(?m)^[\w, ]*\b{name}\b[\w, ]*(?:[-+]?= | in )", body)
            is_own = is_own and not re.search(rf"(?:global|nonlocal) .*\b{name}\b", body)
        return function if is_own or self.takes(function, name) else None

    def writers(self, line, place):
        """The lines that can change what this line calls `place`."""
        owner = self.owner(line, place)
        return [n for n in self.code if self.stores(n, place) and self.owner(n, place) == owner]

    def condition(self, line, code):
        """Where it stands in the line as a test of its own, or None."""
        text = self.code.get(line, "")
        found = [
            one.span()
            for one in re.finditer(re.escape(code), text)
            if re.search(rf"{_BEFORE}$", text[: one.start()])
            and re.match(_AFTER, text[one.end() :])
        ]
        heads = [span for span in found if re.search(r"(if|while) \(?$", text[: span[0]])]
        return next(iter(heads + found), None)

    def parts(self, line, span):
        """The spans of the tests that and, or and not join into this one."""
        text, (start, stop) = self.code[line], span
        start += len(text[start:stop]) - len(text[start:stop].lstrip())
        stop = start + len(text[start:stop].rstrip())
        flat = _flattened(text[start:stop])
        if re.search(r"\?| if ", flat):
            return [(start, stop)]
        if join := re.search(r"&&|\|\||\b(?:and|or)\b", flat):
            halves = (start, start + join.start()), (start + join.end(), stop)
            return [part for half in halves for part in self.parts(line, half)]
        if sign := re.match(r"not\b|!(?=\S*$)", flat):
            return self.parts(line, (start + sign.end(), stop))
        if re.fullmatch(r"\(_*\)", flat):
            return self.parts(line, (start + 1, stop - 1))
        return [(start, stop)]

    def with_tests(self, probes, opening, closing):
        """The lines, with each test that is asked for and its parts put into a call.

        `opening` is given the probe's number and the part's, which is -1 for the whole.
        """
        marks = {}
        for number, (when, line, code) in enumerate(probes):
            if when == "test" and (whole := self.condition(line, code)):
                for part, (start, stop) in enumerate([whole, *self.parts(line, whole)], -1):
                    marks.setdefault(line, []).append(
                        (start, 1, -stop, part, opening(number, part))
                    )
                    marks[line].append((stop, 0, 0, 0, closing))
        lines = dict(self.lines)
        for line, own in marks.items():
            for at, *_, mark in sorted(own, reverse=True):
                lines[line] = lines[line][:at] + mark + lines[line][at:]
        return lines


def _flattened(code):
    """With all that is inside brackets or quotes blanked."""
    flat, depth = "", 0
    for letter in re.sub(r"'[^']*'|\"[^\"]*\"", lambda found: "_" * len(found[0]), code):
        depth -= letter in ")]}"
        flat += "_" if depth else letter
        depth += letter in "([{"
    return flat
