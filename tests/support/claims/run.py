"""The oracle's run as a check sees it: cut into seconds, with whatever probes are asked for."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from tests.support.claims.brace_oracle import KITS, observe_braces
from tests.support.claims.oracle import CELLS, Probe, observe
from tests.support.claims.text import text_of

_SCALAR = re.compile(r"'[^']*'|\"[^\"]*\"|(?<![\w.])(?:-?\d+(?:\.\d+)?|True|False|None)\b")


class Untrue(Exception):
    """The run contradicts the statement."""


class Unchecked(Exception):
    """The oracle cannot see what the statement is about."""


def require(holds, why):
    if not holds:
        raise Untrue(why)
    return holds


class Run:
    """A probe that is new has no events until `refresh`, so checks repeat until none is new."""

    def __init__(self, name, source, game):
        self.name, self.source, self.game, self.text = name, source, game, text_of(source)
        self.suffix = Path(name).suffix
        self.has_braces = self.suffix in KITS
        self.observe = partial(
            partial(observe_braces, KITS[self.suffix]) if self.has_braces else observe, source
        )
        self.loops = self.text.game_loops()
        self._probes = dict.fromkeys(Probe("before", line, "0") for line in sorted(self.loops))
        self.plain = self.seen = self.observe(game, list(self._probes))
        self._probed, self._disturbing = len(self._probes), set()
        self.starts = self.datings()[0]

    def refresh(self):
        """Whether there were new probes to run it with."""
        if self._probed == len(self._probes):
            return False
        self._probed = len(self._probes)
        self._observe()
        if self._is_disturbed():
            # As a probe of `board[x][y]` is, in a pass in which a guard keeps the program from it.
            risky = (one for one in self._probes if re.search(r"[\[(.>]", one.code))
            self._disturbing |= {one for one in risky if one.when != "test"}
            self._observe()
            assert not self._is_disturbed(), "the probes change the run"
        return True

    def _observe(self):
        """A line's visit comes before the values that are read on it."""
        kept = [probe for probe in self._probes if probe not in self._disturbing]
        self.seen = self.observe(self.game, sorted(kept, key=lambda probe: probe.code != "0"))

    def _is_disturbed(self):
        both = self.plain, self.seen
        is_cut = all(one.is_cut for one in both)
        ours, theirs = ((one.snakes, one.output, one.has_crashed) for one in both)
        return not (is_cut or self.plain.is_undefined or ours == theirs)

    def datings(self):
        """Each fair way to cut the run into seconds, as the first event of each second from 1.

        A second is a pass of a game loop that aims or moves. A program that aims at the end of
        one pass and moves in the next may be counted by either. What follows the last move, with
        no aim of its own, may be a second or not.
        """
        lap, aims, moves = None, [], []
        for at, probe, value in self.seen.events:
            if probe.when == "before" and probe.code == "0" and probe.line in self.loops:
                lap = at
            elif probe.when == "aim" or (probe.when == "snake" and value):
                (aims if probe.when == "aim" else moves).append(lap or 0)
        is_ahead = any(note[1] == "from second 0" for note in self.text.notes.values())
        found = []
        for laps in (aims, moves) if is_ahead else (aims + moves,):
            starts = sorted(set(laps))
            if lap is not None and lap not in starts:
                found.append([*starts, lap])
            found.append(starts)
        return found

    def span(self, second):
        bounds = [0, *self.starts, len(self.seen.events)]
        return range(*bounds[second : second + 2]) if 0 <= second < len(bounds) - 1 else range(0)

    def ask(self, *probes):
        for probe in probes:
            require(probe.line in self.text.code, f"there is no line {probe.line}")
            self._probes.setdefault(probe)

    def noted(self, when, second=None):
        """The events that need no probe."""
        return self._events(Probe(when), second)

    def events(self, probe, second=None):
        self.ask(probe)
        if probe in self.seen.unprobed or probe in self._disturbing:
            raise Unchecked(f"no probe for `{probe.code}` on line {probe.line}")
        return self._events(probe, second)

    def _events(self, probe, second):
        events = self.seen.events
        span = range(len(events)) if second is None else self.span(second)
        return [event for event in events[span.start : span.stop] if event.probe == probe]

    def visits(self, line, second=None):
        require(self.text.code.get(line), f"line {line} has no code")
        return self.events(Probe("before", line, "0"), second)

    def tests(self, line, code, second=None):
        require(self.text.condition(line, code), f"line {line} has no test `{code}`")
        return self.events(Probe("test", line, code), second)

    def result_probe(self, line, code):
        """Of the value that a line leaves. That of an argument is seen in the function called."""
        named = code
        if code == CELLS:
            named = next(note[2] for note in self.text.notes.values() if note[1] != "aim")
        if line in self.text.functions:
            return Probe("before", line, code)
        for function in self.text.callees(line):
            hands_on = function in self.loops if code == CELLS else not self.text.stores(line, code)
            if hands_on and self.text.takes(function, named):
                return Probe("before", function, code)
        return Probe("after", line, self._in_scope(line, code))

    def history(self, line, place):
        """The value of what this line calls `place`, after each statement that can change it."""
        writers, owner = self.text.writers(line, place), self.text.owner(line, place)
        writers += [owner] if owner and self.text.takes(owner, place) else []
        probes = {self.result_probe(writer, place): None for writer in writers}
        self.ask(*probes)
        return sorted(event for probe in probes for event in self.events(probe))

    def _in_scope(self, line, code):
        """A field is named through its object, which its own methods need not do."""
        if not self.has_braces or code == CELLS:
            return code
        code = re.sub(r"@\d+", "", code)
        field = re.sub(r"^[\w.]*\.", "", code)
        name, text = re.match(r"\w*", field)[0], self.text.code[line]
        if field != code and re.search(rf"this(\.|->){name}\b", text):
            return ("this->" if self.suffix == ".cpp" else "this.") + field
        return field if re.search(rf"(?<![\w.>]){name}\b", text) and "new " not in text else code

    def matcher(self, said):
        """Tells whether a probe's value is the one that a sentence writes so."""
        if not self.has_braces:
            return partial(_is_written_as, said)
        if re.fullmatch(r"'[^\\]'", said):
            return str(ord(said[1])).__eq__
        members = re.findall(r"enum (?:class )?\w* ?\{([\w,\s]*)\}", self.source)
        numbers = {"true": 1, "false": 0, r"'\0'": 0}
        for names in members:
            numbers |= {name: at for at, name in enumerate(re.findall(r"\w+", names))}
        if said not in numbers and not re.fullmatch(r"-?\d+", said):
            raise Unchecked(f"{said} is no scalar")
        return str(numbers.get(said, said)).__eq__


def _is_written_as(said, value):
    """Of a shortened list, the part that is shown must be its beginning and its end."""
    if value[:1] not in "[{":
        return said == value
    if "..." in said and not re.search(r"\.\.\., ", said):
        said = said.rpartition(",")[0] + "..."
    said = re.sub(r"('[^']*'|-?\w+) x(\d+)", lambda run: ", ".join([run[1]] * int(run[2])), said)
    first, gap, last = said.partition("...")
    first, last, whole = map(_SCALAR.findall, (first, last, value))
    if value[0] == "{":
        return Counter(first) <= Counter(whole) if gap else Counter(first) == Counter(whole)
    if not gap:
        return first == whole and said[-1] in ")]}"
    return first == whole[: len(first)] and last == whole[len(whole) - len(last) :]
