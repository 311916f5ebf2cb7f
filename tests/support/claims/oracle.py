"""What a program really does, seen without the product's tracer or its recognition.

Each style program says in comments where a second is complete and which cells its snake covers
then (`snake:`), and where its head aims (`aim:`). The oracle turns those comments into code, adds
a probe for each expression that it is asked about, and runs that copy.
"""

import ast
import contextlib
import io
import sys
from typing import NamedTuple
from unittest import mock

from tests.support.claims.text import NOTE, text_of
from tests.support.naive import simulate

_MOST_LINES = 300_000


class Probe(NamedTuple):
    when: str
    """`test` for a condition as it is evaluated; `before` or `after` a line runs. A function's
    header runs as it is entered. Without being asked, a run notes `snake`, `aim` and `threw`."""
    line: int = 0
    code: str = ""


CELLS = "<cells>"
"""The code of a probe that reads the snake as the style's note does."""


class Event(NamedTuple):
    at: int
    """Its place among all the events of the run."""
    probe: Probe
    value: object
    """For a test: its outcome, and each evaluated part's number and outcome."""


class Seen:
    """One run. A moment is the number of seconds that were complete."""

    def __init__(self, source, game):
        self.judge, self.output, self.has_crashed, self.is_cut = simulate(game), "", False, False
        self.size = game.size
        form = next(found[1] for found in NOTE.finditer(source) if found[1] != "aim")
        self.is_head_only = form == "head"
        self.snakes = [] if form == "from second 0" else [{(1, 1)}]
        self.aims, self.events = [], []
        self.error = ""
        """The name of what it crashed with, where the language gives one."""
        self.unprobed = set()
        """The probes that could not be put into the program."""
        self._parts = {}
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
        self.note(Probe("snake"), self.moment)
        if self.moment > len(self.judge) + 1:
            raise Enough

    def note_aim(self, cell):
        self.aims.append((self.moment, tuple(cell)))
        self.note(Probe("aim"), tuple(cell))
        if len(self.aims) > 4 * len(self.judge) + 200:
            raise Enough

    def note(self, probe, value):
        self.events.append(Event(len(self.events), probe, value))

    def note_test(self, probe, part, value):
        if part < 0:
            self.note(probe, (bool(value), tuple(self._parts.pop(probe, ()))))
        else:
            self._parts.setdefault(probe, []).append((part, bool(value)))
        return value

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


def observe(source, game, probes=()):
    """A Python program's run, in this process."""
    seen, style, output = Seen(source, game), text_of(source), io.StringIO()
    lines = style.with_tests(probes, "_seen.note_test(_probes[{}], {}, (".format, "))")
    hooks = {"aim": "_seen.note_aim"}
    text = NOTE.sub(
        lambda note: f"_noting({hooks.get(note[1], '_seen.note_snake')}, lambda: ({note[2]}))",
        "\n".join(lines.values()),
    )
    watcher = _Watcher(seen, probes, style, ast.parse(text))
    scope = {"_seen": seen, "_probes": probes, "_noting": watcher.noting, "__name__": "__main__"}
    code = compile(text, "<program>", "exec", dont_inherit=True)
    with mock.patch("sys.stdin", io.StringIO(game.text())), contextlib.redirect_stdout(output):
        outer, limit = sys.gettrace(), sys.getrecursionlimit()
        sys.settrace(watcher.trace)
        try:
            exec(code, scope)
        except SystemExit:
            pass
        except Enough:
            seen.is_cut = True
        except Exception as error:
            seen.has_crashed, seen.error = True, type(error).__name__
        finally:
            sys.settrace(outer)
            sys.setrecursionlimit(limit)
    seen.output = output.getvalue()
    return seen


class _Watcher:
    def __init__(self, seen, probes, style, tree):
        self._seen, self._notes, self._probes = seen, style.notes, {}
        for probe in probes:
            self._probes.setdefault(probe[:2], []).append(probe)
        self._snakes = [note[2] for note in style.notes.values() if note[1] != "aim"]
        self._starts = {
            line: node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.stmt) and not hasattr(node, "body")
            for line in range(node.lineno, node.end_lineno + 1)
        }
        self._headers = style.functions
        self._last, self._count, self._is_noting, self._error = {}, 0, False, None

    def noting(self, hook, value):
        """A note that a bug makes fail is no crash of the program. It sees an empty snake."""
        self._is_noting = True
        try:
            hook(value())
        except Exception:
            hook(())
        finally:
            self._is_noting = False

    def trace(self, frame, event, argument):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != "<program>" or self._is_noting:
            return None
        self._count += 1
        if self._count > _MOST_LINES:
            raise Enough
        line = self._starts.get(frame.f_lineno, frame.f_lineno)
        if event == "exception" and argument[1] is not self._error:
            self._error = argument[1]
            self._last.pop(frame, None)
            self._seen.note(Probe("threw"), line)
        elif name[0] == "<" and name != "<module>":
            pass
        elif event == "call":
            self._evaluate("before", line, frame)
        elif event == "return" or (event == "line" and line != self._last.get(frame)):
            self._evaluate("after", self._last.pop(frame, None), frame)
            if event == "line" and line not in self._notes and line not in self._headers:
                self._evaluate("before", line, frame)
                self._last[frame] = line
        return self.trace

    def _evaluate(self, when, line, frame):
        for probe in self._probes.get((when, line), ()):
            scope = frame
            # A field may be named through a variable of a caller.
            while scope and scope.f_code.co_filename == "<program>":
                try:
                    self._seen.note(probe, self._value(probe, scope.f_globals | scope.f_locals))
                    break
                except NameError:
                    scope = scope.f_back
                except Exception:
                    break

    def _value(self, probe, names):
        if probe.code == CELLS:
            return list(map(tuple, eval(self._snakes[0], names)))
        return _shown(eval(probe.code, names))


def _shown(value):
    """A scalar as it is written, and anything else as its scalars: a set's in no order."""
    if isinstance(value, (int, float, str, type(None))):
        return repr(value)
    if isinstance(value, (set, frozenset)):
        return "{" + " ".join(map(_shown, value))
    if isinstance(value, dict):
        value = value.items()
    elif hasattr(value, "__dict__"):
        value = [item for item in vars(value).values() if not hasattr(item, "__dict__")]
    return "[" + " ".join(map(_shown, value))
