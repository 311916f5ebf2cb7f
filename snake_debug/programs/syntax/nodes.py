"""What a node is or holds, in any language."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snake_debug.programs.syntax.grammar import NodeKind, SyntaxNode

LOOPS: tuple[NodeKind, ...] = ("while", "do", "for", "each")
JUMPS: tuple[NodeKind, ...] = ("break", "continue", "goto", "return")
ORDERS = ("<", "<=", ">", ">=")
EQUALS = ("==", "!=")
COMPARISONS = (*ORDERS, *EQUALS, "in", "not in", "is", "is not")
LOGIC = ("&&", "||")
SIGNS = ("+", "-")
BODIES = ("then", "else", "body")

Pair = tuple[SyntaxNode, SyntaxNode]


def is_statement(node: SyntaxNode) -> bool:
    parent = node.parent
    if parent is None or (node.kind == "block" and node.role in BODIES and parent.kind != "case"):
        return False
    if parent.kind in ("if", *LOOPS):
        return node.role in BODIES
    if parent.kind in ("case", "label"):
        return node.role not in ("value", "name")
    if parent.parent is None:
        return True
    # The children of a switch's body are its cases, which are no statements.
    return parent.kind in ("block", "class") and parent.parent.kind != "switch"


def blocks(node: SyntaxNode) -> list[list[SyntaxNode]]:
    """The lists of statements directly inside it. A body without braces is a list of one."""
    if node.kind == "block" or node.parent is None:
        found = [node.children]
    elif node.kind == "switch":
        found = [case.children for body in node.all("body") for case in body.children]
    else:
        inner = (child for child in node.children if child.role in BODIES or child.kind == "block")
        found = [child.children if child.kind == "block" else [child] for child in inner]
    lists = (list(filter(is_statement, nodes)) for nodes in found)
    return [statements for statements in lists if statements]


def is_binary(node: SyntaxNode | None, *operators: str) -> bool:
    return bool(node and node.kind == "binary" and node.operator in operators)


def sides(node: SyntaxNode) -> Pair:
    """Of an operator or an assignment. The `<` of `0 <= x < n` has `x` on its left."""
    left, right = node.children[0], node.children[-1]
    if is_binary(node, *COMPARISONS) and is_binary(left, *COMPARISONS):
        left = left.children[-1]
    return left, right


def clauses(node: SyntaxNode) -> list[SyntaxNode]:
    """The parts of `a || b || c`."""
    left, right = sides(node)
    earlier = clauses(left) if is_binary(left, node.operator) else [left]
    return [*earlier, right]


def bracketed(node: SyntaxNode) -> SyntaxNode:
    """With the brackets around it, other than those of an `if` or a loop."""
    parent = node.parent
    if parent and parent.kind == "group" and not is_condition(parent):
        return bracketed(parent)
    return node


def holder(node: SyntaxNode) -> SyntaxNode:
    """Its parent, past any brackets."""
    parent = node.parent or node
    return holder(parent) if parent.kind == "group" else parent


def is_condition(node: SyntaxNode) -> bool:
    return node.role == "condition" and bool(node.parent and node.parent.kind != "choice")


def expression_of(statement: SyntaxNode) -> SyntaxNode | None:
    """Of a statement that is one expression, or that returns one."""
    has_one = statement.kind in ("simple", "return") and len(statement.children) == 1
    return statement.children[0] if has_one else None


def condition_of(statement: SyntaxNode) -> SyntaxNode | None:
    found = statement.child("condition") if statement.kind != "switch" else None
    if found and found.kind == "group":
        return found.children[-1]
    return found


def stored(node: SyntaxNode) -> Pair | None:
    """The target and the value of a plain assignment, or of a declaration with a value."""
    if node.kind == "assign" and node.operator == "=":
        return sides(node)
    name, value = node.child("name"), node.child("value")
    return (name, value) if node.kind == "declarator" and name and value else None


def stores(node: SyntaxNode) -> Iterator[Pair]:
    """Each target with its own value, where several are assigned at once."""
    if found := stored(node):
        target, value = found
        if target.kind == value.kind == "list":
            yield from zip(target.children, value.children, strict=False)
        else:
            yield found


def is_stored(node: SyntaxNode) -> bool:
    """Whether it is assigned to, declared, or read from the input."""
    parent = node.parent
    if parent is None:
        return False
    if node.is_filled:
        return True
    if parent.kind in ("list", "group"):
        return is_stored(parent)
    if parent.kind in ("assign", "update"):
        return node is parent.children[0]
    return node.role == "name" and parent.kind in ("declarator", "declaration", "each")


def is_variable(node: SyntaxNode) -> bool:
    """A name that is no field, method, label or type, and is not being defined as a function."""
    parent = node.parent
    if node.kind != "name" or parent is None or node.role in ("parameter", "type"):
        return False
    if parent.kind == "call":
        return node.role != "name" or not (parent.child("object") or parent.operator)
    return node.role != "name" or is_stored(node)


def integer(node: SyntaxNode | None) -> int | None:
    """The value of a whole-number literal, with its sign."""
    if node is None:
        return None
    if node.kind == "unary" and node.operator in SIGNS:
        value = integer(node.children[-1])
        return -value if value and node.operator == "-" else value
    if node.kind == "number" and re.fullmatch(r"[-+]?(0|[1-9][0-9_]*)", node.text):
        return int(node.text)
    return None


def quoted(node: SyntaxNode) -> str | None:
    """The text of a string or a character."""
    found = re.fullmatch(r"""(["'`])(.*)\1""", node.text) if node.kind == "constant" else None
    return found[2] if found else None


def is_literal(node: SyntaxNode) -> bool:
    return node.kind in ("number", "constant") or integer(node) is not None


def increment(node: SyntaxNode) -> SyntaxNode | None:
    """What it adds one to."""
    if node.kind == "update":
        return node.children[0] if node.operator == "++" else None
    if node.kind != "assign":
        return None
    target, value = sides(node)
    if node.operator == "=" and is_binary(value, "+") and value.children[0].text == target.text:
        return target if integer(value.children[-1]) == 1 else None
    return target if node.operator == "+=" and integer(value) == 1 else None


def pair_of(node: SyntaxNode) -> Pair | None:
    """The two parts of `grid[a][b]`, of a list of two, or of a call with two arguments."""
    inner = node.child("object")
    if node.kind == "subscript" and inner and inner.kind == "subscript":
        parts = [*inner.all("index"), *node.all("index")]
    else:
        parts = node.children if node.kind == "list" else node.all("argument")
    return (parts[0], parts[1]) if len(parts) == 2 else None


def called(node: SyntaxNode | None) -> str:
    """The name of the function or method that it calls, or ""."""
    return node.name if node and node.kind == "call" else ""


def names_in(node: SyntaxNode) -> frozenset[str]:
    return frozenset(part.text for part in node.walk() if is_variable(part))


def calls_in(node: SyntaxNode) -> set[str]:
    return set(map(called, node.walk()))
