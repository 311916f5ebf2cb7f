"""Runs the benchmark's own programs in this process, with a limit on their steps."""

import ast
import builtins
import io
import sys
from collections.abc import Iterable
from itertools import repeat
from operator import length_hint
from types import CodeType

_STEP = ast.parse("_step()").body[0]


def compiled(source: str) -> CodeType:
    """Each pass of a loop is a step. Endless recursion ends by itself."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, _STEP)
    return compile(tree, "program", "exec")


def run(code: CodeType, text: str, most_steps: int) -> tuple[str | None, int]:
    """The output, or None after a crash or too many steps; and the steps taken."""
    steps, printed = repeat(None, most_steps), []
    before, depth = sys.stdin, sys.getrecursionlimit()
    sys.stdin = stdin = io.StringIO(text)
    names = {
        "__name__": "__main__",
        "__builtins__": builtins,
        "_step": steps.__next__,
        "input": lambda: next(stdin)[:-1],
        "print": printed.append,
        "exit": sys.exit,
    }
    try:
        exec(code, names)
    except SystemExit:
        pass
    except Exception:
        return None, most_steps - length_hint(steps)
    finally:
        sys.stdin = before
        sys.setrecursionlimit(depth)
    return "\n".join(map(str, printed)), most_steps - length_hint(steps)


def first_failure(source: str, cases: Iterable[tuple[str, int, int]]) -> str | None:
    """The first input that it gets wrong. A case is an input, its answer and the steps allowed."""
    code = compiled(source)
    return next((text for text, want, most in cases if run(code, text, most)[0] != str(want)), None)
