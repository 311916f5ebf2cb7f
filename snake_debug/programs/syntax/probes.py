"""What a language supplies so that its programs can be instrumented."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.scopes import Binding
from snake_debug.programs.trace.values import Spelling

Around = tuple[str, str]
"""The texts to put before and after something."""

NOTHING: Around = ("", "")


class Probes(ABC):
    """The text of the calls to a language's recorder, which `instrument` puts into a source.

    No text may hold a line break, so that a crash in the copy names the user's own line. A probe
    must leave the program's values, types and order of evaluation as they are. The methods that
    are not abstract insert nothing, and are for what only some languages need.
    """

    spelling = Spelling()
    has_handlers = False
    """Set by `instrument`. Only then must the recorder learn which calls end by a throw."""

    @abstractmethod
    def step(self, site: int) -> str:
        """A statement that records a step."""

    @abstractmethod
    def function(
        self, node: SyntaxNode, site: int, loop: int, bound: Sequence[Binding], borrows: str
    ) -> Around:
        """Just inside its braces: records the entry and the return, and binds the parameters.

        `loop` is 0 unless it calls itself. `borrows` is what `borrowed` gave, for after the entry.
        """

    @abstractmethod
    def loop(self, site: int, loop: int) -> Around:
        """Around a loop, inside braces: marks and steps its first pass, and marks its end."""

    @abstractmethod
    def again(self, site: int, loop: int) -> str:
        """A statement that marks and steps the next pass."""

    @abstractmethod
    def condition(self, node: SyntaxNode, number: int) -> Around:
        """Records whether the expression is true."""

    @abstractmethod
    def declared(self, bound: Sequence[Binding]) -> str:
        """After their declaration, also of globals. For a header's, at the start of the body."""

    @abstractmethod
    def caught(self, site: int) -> str:
        """A statement that records the step into a handler."""

    def returning(self, has_value: bool) -> Around:
        """Around the value of a `return`, or around one that has none."""
        return NOTHING

    def leave(self, loop: int) -> str:
        """A statement that ends a loop early, for a `continue` of one around it."""
        return ""

    def declared_in_for(self, bound: Sequence[Binding]) -> str:
        """Before the condition of the `for` that declares them, whose body may never run."""
        return ""

    def declaring(self, bound: Sequence[Binding]) -> str:
        """Before their declaration, during which they must not show an earlier pass's values."""
        return ""

    def borrowed(self, bound: Sequence[Binding]) -> str:
        """Statements that tell which outer variables a closure was made with."""
        return ""

    def matched(self, bound: Sequence[Binding]) -> Around:
        """Around a test that gives these variables their values if it holds."""
        return NOTHING

    def assigned(self, binding: Binding) -> Around:
        """Around an assignment to, or an increment of, a local as a whole."""
        return NOTHING

    def members(self, node: SyntaxNode, fields: Sequence[Binding]) -> Around:
        """Just inside the braces of a class."""
        return NOTHING

    def loop_body(self) -> Around:
        """Around a loop's body, which `again` follows."""
        return NOTHING

    def expression_body(self) -> Around | None:
        """Makes a statement of a function's body that is an expression. None leaves it alone."""
        return None

    def is_fixed(self, node: SyntaxNode) -> bool:
        """Whether nothing may go into this function, declaration or expression."""
        return False

    def is_testable(self, node: SyntaxNode) -> bool:
        """Whether a `condition` may go around it."""
        return True

    def is_single(self, members: SyntaxNode) -> bool:
        """Whether the class has one object, whose fields the host reports as globals."""
        return False

    def text(self, node: SyntaxNode) -> str:
        """As the user wrote it, on one line."""
        return " ".join(line.strip() for line in node.text.splitlines())


class MethodProbes(Probes):
    """For a language with `try` and `finally`, whose probes are methods of one recorder."""

    recorder: str

    def step(self, site: int) -> str:
        return f"{self.recorder}.step({site});"

    def caught(self, site: int) -> str:
        return f"{self.recorder}.caught({site});"

    def loop(self, site: int, loop: int) -> Around:
        return f"{self.recorder}.enter({site},{loop});try{{", f"}}finally{{{self.leave(loop)}}}"

    def leave(self, loop: int) -> str:
        return f"{self.recorder}.leave({loop});"

    def again(self, site: int, loop: int) -> str:
        return f"{self.recorder}.again({site},{loop});"
