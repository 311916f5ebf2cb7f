"""tree-sitter's nodes for C and C++, as neutral ones, and what the standard library does."""

from __future__ import annotations

import re
from typing import Any

from snake_debug.programs.languages.sources import code_only
from snake_debug.programs.syntax.grammar import Capture, Grammar, SyntaxNode
from snake_debug.programs.syntax.nodes import is_literal
from snake_debug.programs.trace.operands import RangeRule

# What tree-sitter misreads, and the character to give it in place of each of the first group's.
_MASKS = {
    # `x < 0 || x > (n)`, as a template
    r"(?<!<)(<)(?![<=])(?=(?:->|[^<>;{}])*?(?:\|\||&&|\?|\b(?:and|or)\b))": ">",
    # `new int *[n]`
    r"\bnew\b[\w\s:<>,]+(\*[ *]*)(?=[\[;])": " ",
    # `if (x == 3) int stop = 1;`, a line for a breakpoint
    r"(?:\)|\belse\b)\s*(?:int|bool|char)([ \t]+)(?=\w+\s*[=;])": "_",
    # `case 1 ... 3:`
    r"\bcase\b[^:;]*?(\.\.\.[^:;\n]*):": " ",
}
_PAIR_MAKERS = ("make_pair", "make_tuple", "pair", "tuple")


class NativeGrammar(Grammar):
    kinds = {
        "block": "compound_statement",
        "if": "if_statement",
        "switch": "switch_statement",
        "case": "case_statement",
        "while": "while_statement",
        "do": "do_statement",
        "for": "for_statement",
        "each": "for_range_loop",
        "label": "labeled_statement",
        "compound": "try_statement catch_clause",
        "break": "break_statement",
        "continue": "continue_statement",
        "goto": "goto_statement",
        "return": "return_statement throw_statement",
        "declaration": "declaration field_declaration",
        "simple": "expression_statement",
        "class": "field_declaration_list",
        "function": "function_definition lambda_expression",
        "declarator": "init_declarator",
        "name": "identifier field_identifier statement_identifier namespace_identifier"
        " type_identifier operator_name destructor_name",
        "this": "this",
        "number": "number_literal",
        "constant": "string_literal raw_string_literal concatenated_string char_literal true false"
        " null sizeof_expression",
        "member": "field_expression qualified_identifier",
        "subscript": "subscript_expression",
        "call": "call_expression new_expression",
        "list": "initializer_list structured_binding_declarator",
        "binary": "binary_expression",
        "assign": "assignment_expression",
        "unary": "unary_expression",
        "update": "update_expression",
        "choice": "conditional_expression",
        "group": "parenthesized_expression cast_expression pointer_expression",
        "inline": "else_clause condition_clause init_statement argument_list"
        " subscript_argument_list parameter_list template_function template_method template_type"
        " function_declarator abstract_function_declarator pointer_declarator"
        " reference_declarator array_declarator parenthesized_declarator",
        "skip": "comment primitive_type sized_type_specifier placeholder_type_specifier decltype"
        " type_descriptor type_qualifier storage_class_specifier template_argument_list"
        " lambda_capture_specifier trailing_return_type noexcept virtual_specifier ref_qualifier"
        " attribute_specifier",
    }
    roles = {
        **dict.fromkeys(("declarator", "function", "field", "label"), "name"),
        "scope": "object",
        "parameters": "parameter",
        "initializer": "init",
        "indices": "index",
        "default_value": "value",
        "field_expression.argument": "object",
        "subscript_expression.argument": "object",
        "condition_clause.value": "condition",
        "for_range_loop.right": "value",
    }
    # `void f(Cell at = {0, 0})`
    optional = ("compound_literal_expression.type",)
    operators = {"and": "&&", "or": "||", "not": "!", "not_eq": "!="}
    mutators = (
        *("push", "push_back", "push_front", "pop", "pop_back", "pop_front", "insert", "erase"),
        *("emplace", "emplace_back", "emplace_front", "clear", "assign", "resize", "swap"),
        *("remove", "reverse", "sort", "append"),
    )
    writers = {
        **dict.fromkeys(("memset", "memcpy", "memmove", "strcpy", "fill", "fill_n"), 1),
        **dict.fromkeys(("sort", "reverse", "rotate"), 1),
        "swap": 2,
    }
    searches = ("find", "find_if", "count", "count_if", "contains", "any_of", "binary_search")
    measures = ("empty", "abs", "min", "max", "strcmp", "strlen")
    exits = ("exit", "_Exit", "_exit", "quick_exit", "abort")
    integer_suffixes = "lLuU"
    unsigned = r"\b(unsigned|size_t|uint\w*|ull|auto|size|length|\d+[lL]*[uU][lL]*)\b"
    accessors = {
        **dict.fromkeys(("front", "first"), 0),
        **dict.fromkeys(("back", "top"), -1),
        "second": 1,
        "size": "size",
        "length": "size",
        "at": "item",
    }

    def adjust(self, node: SyntaxNode) -> None:
        if node.native.type == "template_type":
            # Its name stands for it, as the class of a method or as a type.
            for child in node.children:
                child.role = "object" if node.role == "object" else "type"
        # A type is no use of a variable, but it may define a class.
        node.children = [c for c in node.children if c.role != "type" or "{" in c.text]
        for child in _filled(node):
            child.is_filled = True
        is_empty = node.kind == "simple" and not node.children
        if is_empty or (node.kind == "declaration" and _is_prototype(node.native)):
            node.kind = "other"
        elif node.kind == "call":
            node.children = [c for c in node.children if (c.role, c.text) != ("object", "std")]
            node.operator = "new" if node.name in _PAIR_MAKERS else ""
        elif node.native.type == "qualified_identifier" and not node.child("object"):
            # `::count` is the global `count`.
            if node.role != "name":
                node.kind = "group"
            node.operator = "::"

    def written(self, node: SyntaxNode) -> list[SyntaxNode]:
        if node.kind == "binary" and node.operator == ">>" and _reads_stream(node):
            return node.all("right")
        if node.kind == "call" and node.name in ("scanf", "fscanf", "sscanf"):
            first_target = 1 if node.name == "scanf" else 2
            return node.all("argument")[first_target:]
        if node.kind == "assign" and node.children[0].name == "tie":
            return node.children[0].all("argument")
        return super().written(node)

    def capture(self, function: SyntaxNode, name: str, declared: SyntaxNode) -> Capture | None:
        if declared.start > function.start:
            return None
        declaration = declared.inside("declaration", "each", "function")
        if declaration and declaration.kind == "declaration" and name != "this":
            value = declared.parent.child("value") if declared.parent else None
            is_constant = declaration.words & {"const", "constexpr"} and value and is_literal(value)
            if is_constant or declaration.words & {"static", "extern", "thread_local"}:
                return None
        # It must come through every lambda on the way.
        ways = [
            _capture(around, name)
            for around in (function, *function.ancestors())
            if around.kind == "function" and not around.start <= declared.start < around.end
        ]
        return ways[0] if ways and all(ways) else None

    def capture_names(self, function: SyntaxNode) -> list[str]:
        named = (re.match(r"&?(\w+)[={(]", capture) for capture in _captures(function))
        return [found[1] for found in named if found]

    def range_rule(self, node: SyntaxNode) -> RangeRule:
        if node.kind == "call":
            return "plain"
        address = node.parent
        if address and address.kind == "group" and address.text.startswith("&"):
            user = address.parent
            is_read_into = user and "scanf" in user.name
            return "plain" if is_read_into else "address"
        return "terminated"

    def accessor(self, node: SyntaxNode, declaration: SyntaxNode | None) -> int | str | None:
        # A field of the program's may have the name of a method of the library's.
        is_call = node.name not in ("first", "second")
        return self.accessors.get(node.name) if is_call == (node.kind == "call") else None


def masked(source: str) -> str:
    """The text for tree-sitter to parse in its place. It is as long as the source."""
    characters = list(source)
    code = re.sub(r"(?m)^[ \t]*#.*", lambda line: ";" * len(line[0]), code_only(source))
    for pattern, character in _MASKS.items():
        for found in re.finditer(pattern, code):
            characters[slice(*found.span(1))] = character * len(found[1])
    return "".join(characters)


def _captures(function: SyntaxNode) -> list[str]:
    """The items between a lambda's square brackets, without spaces."""
    written = function.native.child_by_field_name("captures")
    items = [""]
    for child in written.children[1:-1] if written else ():
        if child.type == ",":
            items.append("")
        elif not child.is_extra:
            items[-1] += "".join(child.text.decode().split())
    return items


def _capture(function: SyntaxNode, name: str) -> Capture | None:
    captures = _captures(function)
    if name == "this":
        if "*this" in captures:
            return "copy"
        return "shared" if {"this", "&", "="}.intersection(captures) else None
    if name in captures or ("=" in captures and f"&{name}" not in captures):
        return "copy"
    return "shared" if {"&", f"&{name}"}.intersection(captures) else None


def _filled(node: SyntaxNode) -> list[SyntaxNode]:
    """The `n` of `cin >> n`, and of the `&n` in `scanf("%d", &n)`."""
    if node.kind == "binary" and node.operator == ">>":
        return [target for target in node.all("right") if not is_literal(target)]
    if node.kind == "group" and node.text.startswith("&"):
        return node.children
    return []


def _reads_stream(node: SyntaxNode) -> bool:
    while node.kind == "binary" and node.operator == ">>":
        node = node.children[0]
    return bool(re.fullmatch(r"(std::)?[cf]?in|i?[fs]s", node.text))


def _is_prototype(declaration: Any) -> bool:
    """`vector<int> row(n);` parses as one too, with `n` for a type."""
    declarator = declaration.child_by_field_name("declarator")
    while declarator and declarator.type in ("pointer_declarator", "reference_declarator"):
        declarator = declarator.named_children[-1]
    if not declarator or declarator.type != "function_declarator":
        return bool(declarator and declarator.type == "operator_cast")
    parameters = declarator.child_by_field_name("parameters").named_children
    first = parameters[0].child_by_field_name("type") if parameters else None
    if declaration.type != "declaration" or not first or first.type != "type_identifier":
        return True
    if declaration.parent.type == "compound_statement":
        named = parameters[0].child_by_field_name("declarator")
        return bool(named and named.type == "identifier")
    root = declaration
    while root.parent:
        root = root.parent
    return not re.search(rb"(?<!using )\b%s\s*=" % first.text, root.text)
