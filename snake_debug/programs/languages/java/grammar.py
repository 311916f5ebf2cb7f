"""Java's syntax and library, in neutral terms."""

from __future__ import annotations

from typing import Any

from snake_debug.programs.syntax.grammar import Grammar, NodeKind, SyntaxNode

_FRONT = ("peek", "peekFirst", "getFirst", "element", "firstElement")
_PATTERNS = ("type_pattern", "record_pattern_component")
_STORES = ("assignment_expression", "update_expression", *_PATTERNS)


class JavaGrammar(Grammar):
    kinds = {
        "block": "block constructor_body switch_block",
        "if": "if_statement",
        "switch": "switch_expression",
        "case": "switch_block_statement_group",
        "while": "while_statement",
        "do": "do_statement",
        "for": "for_statement",
        "each": "enhanced_for_statement",
        "label": "labeled_statement",
        "compound": "try_statement try_with_resources_statement catch_clause finally_clause"
        " synchronized_statement switch_rule",
        "break": "break_statement",
        "continue": "continue_statement",
        "return": "return_statement throw_statement",
        "declaration": "local_variable_declaration field_declaration",
        "simple": "expression_statement assert_statement yield_statement",
        "prologue": "explicit_constructor_invocation",
        "class": "class_body enum_body interface_body",
        "function": "method_declaration constructor_declaration lambda_expression",
        "declarator": "variable_declarator",
        "name": "identifier type_identifier",
        "this": "this",
        "number": "decimal_integer_literal",
        "constant": "string_literal character_literal true false null_literal",
        "member": "field_access",
        "subscript": "array_access",
        "call": "method_invocation object_creation_expression",
        "list": "array_initializer",
        "binary": "binary_expression",
        "assign": "assignment_expression",
        "unary": "unary_expression",
        "update": "update_expression",
        "choice": "ternary_expression",
        "group": "parenthesized_expression cast_expression",
        "inline": "argument_list formal_parameters inferred_parameters enum_body_declarations",
        "skip": "line_comment block_comment modifiers dimensions switch_label type_arguments"
        " type_parameters method_reference class_literal",
    }
    roles = {
        "field": "name",
        "array": "object",
        "parameters": "parameter",
        "object_creation_expression.type": "name",
        "spread_parameter.": "name",
        "labeled_statement.": "name",
        "break_statement.": "name",
        "continue_statement.": "name",
    }
    mutators = {
        "add", "addAll", "addFirst", "addLast", "append", "clear", "offer", "offerFirst",
        "offerLast", "poll", "pollFirst", "pollLast", "pop", "push", "put", "remove", "removeFirst",
        "removeLast", "removeIf", "set", "sort", "setLocation", "translate",
    }  # fmt: skip
    writers = {"fill": 1, "reverse": 1, "rotate": 1}
    searches = {"contains", "containsKey", "indexOf", "anyMatch", "noneMatch"}
    measures = {"equals", "isEmpty", "empty"}
    integer_suffixes = "lL"
    accessors = {
        **dict.fromkeys(_FRONT, 0),
        **dict.fromkeys(("peekLast", "getLast", "lastElement"), -1),
        "get": "item",
        "charAt": "item",
        "size": "size",
        "length": "size",
    }

    def kind_of(self, native: Any) -> NodeKind:
        """These two are left out, unless they give a variable its value."""
        if native.type in ("switch_label", "method_reference") and _stores(native):
            return "other"
        return super().kind_of(native)

    def adjust(self, node: SyntaxNode) -> None:
        if node.native.type == "object_creation_expression":
            node.operator = "new"
        elif node.kind == "update":
            node.operator = "++" if "++" in node.words else "--"
        elif node.native.type == "spread_parameter":
            # The type of `int... rest` stands in no field either.
            del node.children[:-1]

    def introduced(self, node: SyntaxNode) -> list[SyntaxNode]:
        kind = node.native.type
        if kind == "catch_clause":
            return node.children[:1]
        if kind == "try_with_resources_statement":
            return [one for one in node.children[0].children if one.child("value")]
        if kind == "instanceof_expression":
            return node.all("name") + _pattern_names(node.all("pattern"))
        if kind in ("switch_rule", "switch_block_statement_group"):
            labels = (one for one in node.children if one.native.type == "switch_label")
            return _pattern_names([label.children[0] for label in labels])
        return []

    def accessor(self, node: SyntaxNode, declaration: SyntaxNode | None) -> int | str | None:
        # `peek` gives a queue's first item, but a Stack's last.
        root = [*node.ancestors()][-1]
        if node.name == "peek" and "Stack" in (declaration or root).text:
            is_surely_stack = declaration is not None and declaration.kind == "declaration"
            return -1 if is_surely_stack else None
        return super().accessor(node, declaration)


def _stores(native: Any) -> bool:
    return native.type in _STORES or any(map(_stores, native.named_children))


def _pattern_names(patterns: list[SyntaxNode]) -> list[SyntaxNode]:
    parts = (part for pattern in patterns for part in pattern.walk())
    named = (part.children[-1] for part in parts if part.native.type in _PATTERNS)
    return [name for name in named if name.native.type == "identifier" and name.text != "_"]
