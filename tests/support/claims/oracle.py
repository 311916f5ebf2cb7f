"""What a program really does, seen without the product's tracer or its recognition.

Each style program says in comments where a second is complete and which cells its snake covers
then (`snake:`), and where its head aims (`aim:`). The oracle turns those comments into code, adds
a probe for each expression that it is asked about, and runs that copy.
"""

import contextlib
import io
import re
import sys
from typing import NamedTuple
from unittest import mock

from tests.support.naive import simulate

NOTE = re.compile(r"(?:#|//) (snake|head|from second 0|aim): (.*)")
_MOST_LINES = 300_000


class Probe(NamedTuple):
    when: str
    """`test` for a condition as it is evaluated; `before` or `after` a line runs."""
    line: int
    code: str


class Seen:
    """One run. A moment is the number of seconds that were complete."""

    def __init__(self, source, game):
        self.judge, self.output, self.has_crashed, self.is_cut = simulate(game), "", False, False
        form = next(found[1] for found in NOTE.finditer(source) if found[1] != "aim")
        self.is_head_only = form == "head"
        self.snakes = [] if form == "from second 0" else [{(1, 1)}]
        self.aims, self.events = [], []
        self._aims_before = []
        self.follows_aims = False
        """Whether the seconds are those of the head, as they are in a report on the head alone."""
        self.is_undefined = False
        """Whether it did what the language leaves undefined, so that no two builds need agree."""

    @property
    def moment(self):
        return max(0, len(self.snakes) - 1)

    @property
    def ends_between_moves(self):
        """A crash in the turn, or an end that is said to be in the second just played."""
        has_aimed = any(at == self.moment for at, _ in self.aims)
        return not has_aimed and (self.has_crashed or self.output.split() == [str(self.moment)])

    def note_snake(self, cells):
        self.snakes.append(set(map(tuple, cells)))
        if self.moment > len(self.judge) + 1:
            raise Enough

    def note_aim(self, cell):
        self.aims.append((self.moment, tuple(cell)))
        if len(self.aims) > 4 * len(self.judge) + 200:
            raise Enough

    def note(self, probe, value):
        self.events.append((self.moment, probe, value))
        self._aims_before.append(len(self.aims))
        return value

    def values(self, probe, second):
        """A second's lines run between the notes of the seconds before and after it."""
        return [
            value
            for (at, one, value), aims in zip(self.events, self._aims_before, strict=True)
            if one == probe and 0 <= second - (aims if self.follows_aims else at) <= 1
        ]

    def wrong_second(self):
        """None when the snake and the answer are both right."""
        last, moves = len(self.judge) - 1, self.moment
        last_move = last - (self.judge[last][3] != "commands")
        for second, cells in enumerate(self.snakes[1 : last_move + 1], 1):
            snake = self.judge[second][0]
            if cells != set(snake[-1:] if self.is_head_only else snake):
                return second
        if moves < last_move:
            return moves + 1
        is_answered = self.output.split() == [str(last)] and not (self.has_crashed or self.is_cut)
        return None if moves == last_move and is_answered else last


class Enough(BaseException):
    pass


def occurrences(code):
    return re.compile(rf"(?<![\w.]){re.escape(code)}(?![\w\[(])")


def observe(source, game, probes=()):
    """A Python program's run, in this process."""
    seen, lines, output = Seen(source, game), source.splitlines(), io.StringIO()
    for number, (when, line, code) in enumerate(probes):
        if when == "test":
            wrapped = rf"_seen.note(_probes[{number}], \g<0>)"
            lines[line - 1] = occurrences(code).sub(wrapped, lines[line - 1])
    hooks = {"aim": "_seen.note_aim"}
    notes = {number for number, line in enumerate(lines, 1) if NOTE.search(line)}
    text = NOTE.sub(
        lambda note: f"_noting({hooks.get(note[1], '_seen.note_snake')}, lambda: ({note[2]}))",
        "\n".join(lines),
    )
    watcher = _Watcher(seen, probes, notes)
    scope = {"_seen": seen, "_probes": probes, "_noting": watcher.noting, "__name__": "__main__"}
    with mock.patch("sys.stdin", io.StringIO(game.text())), contextlib.redirect_stdout(output):
        outer = sys.gettrace()
        sys.settrace(watcher.trace)
        try:
            exec(compile(text, "<program>", "exec", dont_inherit=True), scope)
        except SystemExit:
            pass
        except Enough:
            seen.is_cut = True
        except Exception:
            seen.has_crashed = True
        finally:
            sys.settrace(outer)
    seen.output = output.getvalue()
    return seen


class _Watcher:
    def __init__(self, seen, probes, notes):
        self._seen, self._probes, self._notes = seen, probes, notes
        self._last, self._count, self._is_noting = {}, 0, False

    def noting(self, hook, value):
        """A note that a bug makes fail is no crash of the program. It sees an empty snake."""
        self._is_noting = True
        try:
            hook(value())
        except Exception:
            hook(())
        finally:
            self._is_noting = False

    def trace(self, frame, event, _):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != "<program>" or self._is_noting:
            return None
        self._count += 1
        if self._count > _MOST_LINES:
            raise Enough
        if event in ("line", "return") and (name == "<module>" or name[0] != "<"):
            self._evaluate("after", self._last.pop(frame, None), frame)
            if event == "line" and frame.f_lineno not in self._notes:
                self._evaluate("before", frame.f_lineno, frame)
                self._last[frame] = frame.f_lineno
        return self.trace

    def _evaluate(self, when, line, frame):
        for probe in self._probes:
            scope = frame if probe[:2] == (when, line) else None
            # A field may be named through a variable of a caller.
            while scope:
                with contextlib.suppress(Exception):
                    self._seen.note(
                        probe, _shown(eval(probe.code, scope.f_globals, scope.f_locals))
                    )
                    break
                scope = scope.f_back


def _shown(value):
    """A scalar as it is written, and anything else as its scalars in order."""
    if isinstance(value, (int, float, str, type(None))):
        return repr(value)
    if isinstance(value, dict):
        value = value.items()
    elif hasattr(value, "__dict__"):
        value = [item for item in vars(value).values() if not hasattr(item, "__dict__")]
    return " ".join(map(_shown, value))
