"""JavaScript's syntax and library, in neutral terms."""

from __future__ import annotations

from snake_debug.programs.syntax.grammar import Grammar, SyntaxNode
from snake_debug.programs.syntax.nodes import is_stored
from snake_debug.programs.trace.operands import RangeRule


class JavaScriptGrammar(Grammar):
    kinds = {
        "block": "program statement_block switch_body",
        "if": "if_statement",
        "switch": "switch_statement",
        "case": "switch_case switch_default",
        "while": "while_statement",
        "do": "do_statement",
        "for": "for_statement",
        "each": "for_in_statement",
        "label": "labeled_statement",
        "compound": "try_statement catch_clause finally_clause",
        "break": "break_statement",
        "continue": "continue_statement",
        "return": "return_statement throw_statement",
        "declaration": "lexical_declaration variable_declaration",
        "simple": "expression_statement",
        "class": "class_body",
        "function": "function_declaration function_expression arrow_function method_definition"
        " generator_function generator_function_declaration",
        "declarator": "variable_declarator",
        "name": "identifier property_identifier private_property_identifier statement_identifier"
        " shorthand_property_identifier shorthand_property_identifier_pattern",
        "this": "this",
        "number": "number",
        "constant": "string regex true false null undefined",
        "member": "member_expression",
        "subscript": "subscript_expression",
        "call": "call_expression new_expression",
        "list": "array array_pattern object_pattern",
        "binary": "binary_expression",
        "assign": "assignment_expression augmented_assignment_expression",
        "unary": "unary_expression",
        "update": "update_expression",
        "choice": "ternary_expression",
        "group": "parenthesized_expression",
        "inline": "else_clause arguments formal_parameters",
        "skip": "comment optional_chain",
    }
    roles = {
        **dict.fromkeys(("function", "constructor", "property", "label", "pair.key"), "name"),
        "assignment_pattern.left": "name",
        "object_assignment_pattern.left": "name",
        "pair_pattern.value": "name",
        "rest_pattern.": "name",
        "for_in_statement.left": "name",
        "for_in_statement.right": "value",
        "switch_statement.value": "condition",
        "parameters": "parameter",
        "initializer": "init",
        "increment": "update",
    }
    operators = {"===": "==", "!==": "!="}
    hoisting = {"var"}
    mutators = {
        "add", "clear", "delete", "dequeue", "enqueue", "fill", "pop", "push", "reverse", "set",
        "shift", "sort", "splice", "unshift",
    }  # fmt: skip
    searches = {"in", "includes", "has", "indexOf", "some", "every", "find", "findIndex"}
    accessors = {"at": "item", "get": "item", "length": "size", "size": "size"}

    def adjust(self, node: SyntaxNode) -> None:
        if node.native.type == "new_expression":
            node.operator = "new"
        elif node.kind == "simple" and node.children[0].text[1:-1] == "use strict":
            node.kind = "prologue"

    def is_use(self, node: SyntaxNode) -> bool:
        return node.native.type.startswith("shorthand_property") or super().is_use(node)

    def range_rule(self, node: SyntaxNode) -> RangeRule:
        if node.kind == "call":
            return "wraps"
        holder = next((one for one in node.ancestors() if one.kind != "list"), node)
        return "grows" if is_stored(node) and holder.operator == "=" else "plain"

    def written(self, node: SyntaxNode) -> list[SyntaxNode]:
        return node.children if node.operator == "delete" else super().written(node)
