"""Statements and expressions, as far as they are alike in every language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(eq=False)
class Node:
    start: int
    end: int
    line: int
    last_line: int
    native: Any
    """The parser's own node, which only its language looks at."""


@dataclass(eq=False)
class Statement(Node):
    indent: str
    has_block: bool
    header_end: int
    """The header of a branch or a loop ends with its test or range. Others are all header."""
    names: frozenset[str]
    """The variables in the header."""


@dataclass(eq=False)
class Expression(Node):
    statement: Statement
    kind: Literal["and_or", "comparison", "unary", "other"]
