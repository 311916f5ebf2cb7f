"""The calls that `instrument` puts into the program."""

from __future__ import annotations

import builtins
import sys
import time
from array import array
from collections import defaultdict, deque
from collections.abc import Callable
from types import FrameType
from typing import Any

from .closures import visible_locals
from .instrument import AGAIN, ENTER, PREFIX, Instrumenter
from .operands import operands
from .shadows import MAX_CHAIN, SCALARS, Shadow, cuts, descend, flatten, pick
from .subscripts import size_if_outside

LEAVE = 2
RETURN = 0
_CHECK_EVERY = 512
_HOOKS = ("step", "lap", "mark", "leave", "call", "back", "caught", "outcome")
_SUBSCRIPT_HOOKS = ("hold", "index")
# Gives its second argument, at a fraction of the cost of a function of our own.
_PASS_ON = dict[int, Any]().get
# The truth of any other type could run the program's code.
_PLAIN_TRUTHS = {*SCALARS, list, tuple, deque, dict, set}


class Recorder:
    """Records every step, the watched variables at each mark, and more inside a window.

    `install` makes the methods in `_HOOKS` builtins, for the program to call. Variables
    are read just before a step is added, so a change belongs to the step before. Reading them runs
    none of the program's functions. Once a limit of the request is reached it calls `on_limit`,
    which must end the process or `uninstall` the hooks.
    """

    def __init__(
        self,
        request: dict[str, Any],
        source: Instrumenter,
        on_limit: Callable[[], None],
    ) -> None:
        self.steps = array("I")
        self.marks: list[tuple[int, int, int]] = []
        self.changes: dict[str, list[tuple[int, Any]]] = defaultdict(list)
        self.inexact: set[str] = set()
        self.operands: list[tuple[int, list[Any]]] = []
        self.outcomes: list[tuple[int, int, bool]] = []
        self.outside: dict[int, list[tuple[str, str, int, int]]] = {}
        self.recursion_limit = sys.getrecursionlimit()
        self.globals: dict[str, Any] = {}
        self._source, self._on_limit = source, on_limit
        self._limit: int = request["steps"]
        self._deadline = time.process_time() + request["seconds"]
        self._next_check = 0
        self._window = range(*request["window"])
        self._max_marks: int = request["marks"]
        self._max_changes: int = request["changes"]
        self._names = dict.fromkeys(request["names"])
        self._moments = frozenset(request["moments"])
        self._most_runs: int = request["most_runs"]
        self._operand_runs: int = request["operands"]
        self._runs: dict[int, int] = defaultdict(int)
        self._condition_runs: dict[int, int] = defaultdict(int)
        # A site is tired once it has run `most_runs` times inside the window.
        self._was_tired = False
        self._watch = [(key, *_locate(key), None) for key in request["keys"]]
        self._watch += [(key, *_locate(key), at) for key, at in request["cells"].items()]
        self._watched_functions = {function for _, function, *_ in self._watch}
        self._shadows: dict[str, Shadow] = defaultdict(Shadow)
        self._live_keys: dict[str, set[str]] = defaultdict(set)
        self._stack: list[tuple[str, FrameType]] = []
        # For each call, the statement that made it and the exception that was being handled.
        self._callers: list[tuple[int, BaseException | None]] = []
        # The statement that the latest return came back to, and whether a throw made it.
        self._resumed, self._was_unwinding = RETURN, False
        # By function, the depth, the entry's site and the frame of each of its running calls.
        self._frames: dict[str, list[tuple[int, int, FrameType]]] = {}
        # By depth, the site and the step of the running statement, if its operands were noted.
        self._noted: dict[int, tuple[int, int]] = {}
        # By depth and subscript, the container that waits for its index.
        self._held: dict[tuple[int, int], Any] = {}
        self._open_loops: list[int] = []
        self._sampling = False
        self.step: Callable[[int], None] = self._fine_step if self._window else self.steps.append
        if self._moments:
            self.step = self._reading_at_moments(self.step)

    def install(self) -> None:
        for name in _HOOKS:
            setattr(builtins, PREFIX + name, getattr(self, name))
        for name in _SUBSCRIPT_HOOKS:
            setattr(builtins, PREFIX + name, _PASS_ON)

    @staticmethod
    def uninstall(on_lap: Callable[..., None]) -> None:
        """Lets the program run on unrecorded. `on_lap` is called at each pass and each call."""
        # `abs` stands in for a hook that does nothing: it takes a number, and is cheap to call.
        for name in _HOOKS:
            setattr(builtins, PREFIX + name, on_lap if name in ("lap", "mark", "call") else abs)
        setattr(builtins, PREFIX + "outcome", lambda _, value: value)
        for name in _SUBSCRIPT_HOOKS:
            setattr(builtins, PREFIX + name, _PASS_ON)

    def hold(self, subscript: int, container: Any) -> Any:
        self._held[len(self._stack), subscript] = container
        return container

    def index(self, subscript: int, index: Any) -> Any:
        depth = len(self._stack)
        size = size_if_outside(self._held.pop((depth, subscript), None), index)
        if size is not None and self._source.subscripts and depth in self._noted:
            site, text, container = self._source.subscripts.rows[subscript]
            running, step = self._noted[depth]
            # A lambda's subscript may run in another statement than its own.
            if running == site and abs(index) <= sys.maxsize:
                self.outside.setdefault(step, []).append((text, container, index, size))
        return index

    def outcome(self, condition: int, value: Any) -> Any:
        step = len(self.steps) - 1
        if step in self._window and type(value) in _PLAIN_TRUTHS:
            self._condition_runs[condition] += 1
            if self._condition_runs[condition] <= self._operand_runs:
                self.outcomes.append((step, condition, bool(value)))
        return value

    def lap(self, site: int) -> None:
        """A step that an endless run must keep taking, so the limits are checked here."""
        if len(self.steps) >= self._next_check:
            self._check_limits()
        self.step(site)

    def mark(self, site: int, loop: int, kind: int) -> None:
        if kind == ENTER:
            self._open_loops.append(loop)
        if kind == ENTER or not self._window or self._runs[site] < self._most_runs:
            self._mark(loop, kind)
        self.lap(site)

    def leave(self, loop: int) -> None:
        self._open_loops.pop()
        self._mark(loop, LEAVE)

    def call(self, site: int, loop: int) -> None:
        if self._sampling:
            raise RuntimeError("comparing values must not run the program's code")
        # The real limit is higher, to leave room for the host's own frames.
        if len(self._stack) + 2 > self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        frame = sys._getframe(1)
        name = frame.f_code.co_name
        if self._source.has_handlers:
            latest = self.steps[-1] if self.steps else RETURN
            self._callers.append((latest or self._resumed, sys.exc_info()[1]))
        self.lap(site)
        self._stack.append((name, frame))
        frames = self._frames.setdefault(name, [])
        frames.append((len(self._stack), site, frame))
        if loop:
            if len(frames) == 1:
                self._open_loops.append(loop)
            # After the entry step, because the arguments are the state that this pass starts in.
            self._mark(loop, ENTER if len(frames) == 1 else AGAIN)

    def back(self, loop: int) -> None:
        name = self._stack[-1][0]
        if self._callers:
            caller, handled = self._callers.pop()
            is_unwinding = sys.exc_info()[1] is not handled
            if is_unwinding:
                self._step_on_thrower()
            self._resumed, self._was_unwinding = caller, is_unwinding
        if loop and self._open_loops[-1:] == [loop]:
            self.leave(loop)
        elif not self._window and name in self._watched_functions:
            self._sample_watched()
        self.step(RETURN)
        self._stack.pop()
        self._frames[name].pop()
        if not self._frames[name]:
            del self._frames[name]

    def caught(self, site: int) -> None:
        self._step_on_thrower()
        self.step(site)

    def finish(self, leave_loops: bool) -> None:
        while leave_loops and self._open_loops:
            self.leave(self._open_loops[-1])
        is_in_window = self._window and len(self.steps) <= self._window.stop
        if self._watch or is_in_window or len(self.steps) - 1 in self._moments:
            self._sample()

    def _step_on_thrower(self) -> None:
        """A statement that throws after a call of its own has come back would pass for the call."""
        if self._resumed and not self._was_unwinding and self.steps[-1] == RETURN:
            self.step(self._resumed)

    def _mark(self, loop: int, kind: int) -> None:
        self.marks.append((len(self.steps), loop, kind))
        self._sample_watched()

    def _check_limits(self) -> None:
        self._next_check = min(len(self.steps) + _CHECK_EVERY, self._limit)
        if (
            len(self.steps) >= self._limit
            or len(self.marks) > self._max_marks
            or sum(map(len, self.changes.values())) > self._max_changes
            or time.process_time() > self._deadline
        ):
            self._on_limit()

    def _reading_at_moments(self, step: Callable[[int], None]) -> Callable[[int], None]:
        steps, counts = self.steps, iter(sorted(moment + 1 for moment in self._moments))
        due = next(counts)

        def read_and_step(site: int) -> None:
            nonlocal due
            if len(steps) == due:
                due = next(counts, -1)
                self._sample()
            step(site)

        return read_and_step

    def _fine_step(self, site: int) -> None:
        steps, window = self.steps, self._window
        if self._noted and site != RETURN and self._source.sites[site][0] != "entry":
            self._noted.pop(len(self._stack), None)
        if window.start <= len(steps) <= window.stop:
            runs = self._runs[site] = self._runs[site] + 1
            is_tired = runs > self._most_runs
            if not (is_tired and self._was_tired):
                self._sample()
            self._was_tired = is_tired
            if runs <= self._operand_runs and site != RETURN and len(steps) < window.stop:
                self._note_operands(site)
        steps.append(site)

    def _sample(self) -> None:
        """The watched variables, or all of them if none is named."""
        if self._watch:
            self._sample_watched()
        else:
            self._sample_scope("", self.globals)
            for function, scope in self._locals().items():
                self._sample_scope(function, scope)

    def _locals(self) -> dict[str, Any]:
        """By function, the variables that its keys stand for now."""
        if not self._source.makers:
            return {function: calls[-1][2].f_locals for function, calls in self._frames.items()}
        latest = sorted(calls[-1] for calls in self._frames.values())
        return visible_locals((self._source.nodes[site][1], frame) for _, site, frame in latest)

    def _sample_watched(self) -> None:
        scopes = {"": self.globals}
        for key, function, name, path, cells in self._watch:
            if function not in scopes:
                if function in self._source.makers:
                    scopes.update(self._locals())
                elif function in self._frames:
                    scopes[function] = self._frames[function][-1][2].f_locals
            scope = scopes.get(function, {})
            if name not in scope:
                continue
            try:
                value = descend(scope[name], path) if path else scope[name]
            except (KeyError, TypeError):
                continue
            if cells is None:
                self._note(key, value)
            else:
                self._note(key + "[]", pick(value, cells))

    def _sample_scope(self, function: str, scope: Any) -> None:
        keys = set()
        prefix = f"{function}:" if function else ""
        for name in self._names or list(scope):
            if name in scope and not name.startswith("__"):
                for key, value in flatten(prefix + name, scope[name]):
                    keys.add(key)
                    self._note(key, value)
        for key in self._live_keys[function] - keys:
            del self._shadows[key]
            self.changes[key].append((len(self.steps) - 1, None))
        self._live_keys[function] = keys

    def _note(self, key: str, value: Any) -> None:
        shadow = self._shadows[key]
        if value is shadow.copied and shadow.kind is not None:
            return
        self._sampling, earlier_cuts = True, cuts.count
        try:
            patch = shadow.update(value)
        except Exception:
            # An odd value, such as an array inside a list, is copied whole and not compared.
            self._shadows[key] = fresh = Shadow()
            patch = fresh.update(value)
            if repr(fresh.copied) == repr(shadow.copied):
                patch = None
        finally:
            self._sampling = False
        if patch is not None:
            if cuts.count > earlier_cuts or (key[-1] == "*" and len(value) == MAX_CHAIN):
                self.inexact.add(key)
            self.changes[key].append((len(self.steps) - 1, patch))

    def _note_operands(self, site: int) -> None:
        parts, scope = self._source.nodes[site]
        if scope.is_generator or self._source.sites[site][0] == "entry":
            return
        local = self._stack[-1][1].f_locals if self._stack else {}

        def lookup(name: str) -> Any:
            return local[name] if name in local or name in scope.locals else self.globals[name]

        if not self.operands:
            for name in _SUBSCRIPT_HOOKS:
                setattr(builtins, PREFIX + name, getattr(self, name))
        self._noted[len(self._stack)] = site, len(self.steps)
        self.operands.append((len(self.steps), operands(parts, scope, lookup)))


def _locate(key: str) -> tuple[str, str, list[str]]:
    """The function, the variable, and the fields that lead from it to the value."""
    function, _, path = key.rpartition(":")
    name, *fields = path.replace("['", ".").replace("']", "").split(".")
    return function, name, fields
