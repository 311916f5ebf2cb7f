"""Python's scopes, blocks and library, in the terms that edits are written in."""

from __future__ import annotations

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from snake_debug.programs.languages.python.edits.nodes import read
from snake_debug.programs.syntax.edit import Splice
from snake_debug.programs.syntax.editing.phrases import NewQueue, Phrases, QueueEnd
from snake_debug.programs.syntax.editing.source import Place, Source
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.nodes import blocks

_FRONT = QueueEnd("{}[0]", "{}.popleft()", needs="deque"), QueueEnd("{}[0]", "{}.pop(0)")
_BACK = (QueueEnd("{}[-1]", "{}.pop()"),)


class PythonSource(Source):
    phrases = Phrases(
        comment="#",
        readers=("input", "readline", "read", "readlines", "split"),
        printers=("print",),
        printing="print({})",
        exiting="exit()",
        outside_world=(
            "open",
            "os",
            "shutil",
            "subprocess",
            "pathlib",
            "Path",
            "socket",
            "eval",
            "exec",
        ),
        pushes={"append": _FRONT, "appendleft": _BACK, "insert": _BACK, "add": ()},
        pops=("pop", "popleft"),
        other_ends={
            "pop()": ("popleft()", "pop(0)"),
            "pop(-1)": ("pop(0)",),
            "pop(0)": ("pop()",),
            "popleft()": ("pop()",),
            "popleft(0)": ("pop(0)",),
            "append(": ("appendleft(", "insert(0, "),
            "appendleft(": ("append(",),
            "insert(0, ": ("append(",),
            "insert(0,": ("append(",),
            "extend(": ("append(",),
        },
        removals={
            **dict.fromkeys(("in", "not in"), ("{0}.remove({1})", "del {0}[{1}]")),
            "count": ("{0}.remove({1})",),
            "get": ("{0}.pop({1})",),
        },
        membership=(("{1} in {0}", "{1} not in {0}"),),
        lengths=("len({})",),
        is_filled="{}",
        mends={
            "IndexError": {"guard", "wrap", "boundary", "bound", "run_on", "test_order"},
            "KeyError": {"guard", "text"},
            "TypeError": {"text", "tuple", "nesting", "float", "reused_name"},
            "NameError": {"name"},
            "UnboundLocalError": {"global"},
            "RecursionError": {"recursion"},
        },
        operators={"&&": "and", "||": "or", "!": "not "},
        true="True",
        false="False",
        inside="{0} <= {1} {2} {3}",
        pairs=("({}, {})", "[{}, {}]"),
        unpacking="{0}, {1} = {2}",
        pair_additions=("{0}.append([{1}, {2}])", "{0}[{1}] = {2}"),
        each_then_last="{0} in [{1} for _ in {2}] + [{3}]",
        choice="{0} if {1} else {2}",
        new_queue=NewQueue(make="{0} = [{1}]", push="{0}.append({1})", pop="{0}.pop(0)"),
        container_makers=("deque",),
        not_numbers=("list", "tuple", "deque"),
        exact_arguments=("len", "int"),
        constructor="__init__",
        called_implicitly=r"__\w+",
        empty_statement="pass",
        else_if="elif",
        has_negative_remainders=False,
    )

    def __init__(self, text: str) -> None:
        super().__init__(text, read(text))
        self._visible: dict[SyntaxNode, dict[str, str]] = {}

    @cached_property
    def bound(self) -> dict[SyntaxNode | None, dict[str, int]]:
        """The names of each function and of the top level, with the line that first sets them.

        The top level is None. The line is 0 for a name that is there from the start.
        """
        bound: dict[SyntaxNode | None, dict[str, int]] = defaultdict(dict)
        natives = [node.native for node in self.statements]
        shared = {name for one in natives if isinstance(one, ast.Global) for name in one.names}
        for node in self.statements:
            is_defined = isinstance(node.native, ast.FunctionDef | ast.ClassDef)
            if is_defined and node.parent and node.parent.kind != "class":
                bound[node.inside("function")][node.name] = 0
        for node in self.all("name"):
            if node.role == "parameter":
                bound[node.parent][node.native.arg] = 0
            elif isinstance(getattr(node.native, "ctx", None), ast.Store) and node.text != "_":
                if node.text in shared:
                    bound[None].setdefault(node.text, 0)
                else:
                    bound[node.inside("function")].setdefault(node.text, node.line)
        return bound

    def visible(self, node: SyntaxNode) -> dict[str, str]:
        statement = self.statement(node)
        if statement not in self._visible:
            scope, loops = node.inside("function"), self.loops(node)
            # In a loop, a name that is set further down is there from the second pass on.
            last_line = (loops[-1] if loops else statement).last_line
            names = [name for name, line in self.bound[scope].items() if line <= last_line]
            if scope:
                names += self.bound[None]
            self._visible[statement] = dict.fromkeys(names, "")
        return self._visible[statement]

    def is_undefined(self, name: str) -> bool:
        return not hasattr(builtins, name) and not re.search(rf"import.*\b{name}\b", self.text)

    def branch(self, test: str, lines: Sequence[str]) -> list[str]:
        return [f"if {test}:", *(self.indent_step + line for line in lines)]

    def otherwise(self, lines: Sequence[str]) -> list[str]:
        return ["else:", *(self.indent_step + line for line in lines)]

    def inline(self, place: Place, lines: Sequence[str]) -> Splice | None:
        old = place.statement
        if blocks(old) or any(line.endswith(":") for line in lines):
            return None
        ordered = [old.text, *lines] if place.after else [*lines, old.text]
        return self.splice(old, "; ".join(ordered))

    def leaving(self, node: SyntaxNode) -> str:
        return "return" if node.inside("function") else self.phrases.exiting
