"""What a language supplies so that its programs can be repaired."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from snake_debug.syntax.edit import Edit, EditKind
from snake_debug.syntax.nodes import Expression, Statement
from snake_debug.syntax.text import SourceText


class ParseError(Exception):
    """The language's parser cannot read the text."""


class Tree(SourceText, ABC):
    """One text of a program, parsed. The search ranks and words edits through this alone."""

    comment_start: str
    """What begins a comment that runs to the end of its line."""

    @abstractmethod
    def statements(self) -> list[Statement]:
        """From the top down, each before those inside it."""

    @abstractmethod
    def expressions(self) -> list[Expression]:
        """Each before those inside it."""

    @abstractmethod
    def edits(self) -> list[Edit]:
        """Cheapest first, each change of the text once. An edited text need not parse."""

    @abstractmethod
    def has_game(self) -> bool:
        """Whether some loop or recursion could move a snake."""

    @abstractmethod
    def kinds_mending(self, crash: str) -> set[EditKind]:
        """The kinds of edit that often mend a crash with these words."""


Parse = Callable[[str], Tree]
"""Raises ParseError."""
