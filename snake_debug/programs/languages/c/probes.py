"""Describes a C program's types to the recorder, from their declarations."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from snake_debug.programs.languages.cpp.grammar import NativeGrammar
from snake_debug.programs.languages.cpp.probes import NativeProbes, declarators, is_bit_field
from snake_debug.programs.languages.sources import code_only
from snake_debug.programs.syntax.grammar import SyntaxNode
from snake_debug.programs.syntax.instrument import instrument
from snake_debug.programs.syntax.scopes import Binding
from snake_debug.programs.trace.values import Spelling

_OPAQUE = "sd_describe(SD_OPAQUE, 0, 0, 0)"
_KINDS = {"struct_specifier": "SD_RECORD", "enum_specifier": "SD_ENUM"}


class CProbes(NativeProbes):
    spelling = Spelling("true", "false", "NULL", '"', "{}", "{}", "{}")

    def __init__(self) -> None:
        super().__init__()
        self._opened: list[Any] = []
        """The definitions of the structs and enums in use. Each has an opener of its number."""

    def instrumented(self, source: str) -> tuple[str, str]:
        import tree_sitter_c

        # A `register` variable has no address to give to the recorder.
        for found in re.finditer(r"\bregister\b", code_only(source)):
            source = source[: found.start()] + " " * len(found[0]) + source[found.end() :]
        done = instrument(source, NativeGrammar(tree_sitter_c.language()), self)
        text = self.completed(done)
        # The list grows while it is read, by the structs inside these.
        openers = [self._opener(*numbered) for numbered in enumerate(self._opened)]
        ahead = "".join(f"static sd_opener sd_open{number};" for number in range(len(openers)))
        return f"{ahead}\n#line 1\n{text}{''.join(openers)}", done.sites

    def describe(self, binding: Binding, value: str) -> str:
        return self._declared(binding.node.native, value, binding.scope.kind == "function")

    def describe_enumerator(self, enumerator: SyntaxNode) -> tuple[str, str]:
        return self._specified(enumerator.native.parent.parent, enumerator.name), enumerator.name

    def _declared(self, name: Any, value: str, is_parameter: bool = False) -> str:
        """The type that the declaration of this name gives to `value`."""
        declaration = name.parent
        while declaration.type.endswith("_declarator"):
            declaration = declaration.parent
        specifier = declaration.child_by_field_name("type")
        if not specifier:
            return _OPAQUE
        return self._shaped(declarators(name), specifier, value, is_parameter)

    def _shaped(self, shape: Sequence[Any], specifier: Any, value: str, is_parameter: bool) -> str:
        if not shape:
            alias = specifier.type == "type_identifier" and self._definition(specifier)
            if alias:
                return self._declared(alias, value, is_parameter)
            return self._specified(specifier, value)
        if shape[0].type == "function_declarator":
            return _OPAQUE
        item = self._shaped(shape[1:], specifier, f"{value}[0]", False)
        if shape[0].type == "array_declarator" and not is_parameter:
            return f"SD_ARRAY_OF({value}, {item})"
        return f"SD_POINTER_TO({item})"

    def _specified(self, specifier: Any, value: str) -> str:
        if specifier.type not in _KINDS:
            is_known = specifier.type != "union_specifier" and specifier.text != b"void"
            return f"SD_TYPE({value})" if is_known else _OPAQUE
        found = specifier if specifier.child_by_field_name("body") else self._definition(specifier)
        if not found:
            return _OPAQUE
        if found not in self._opened:
            self._opened.append(found)
        opener = f"sd_open{self._opened.index(found)}"
        return f"sd_describe({_KINDS[found.type]}, sizeof({value}), 0, {opener})"

    def _definition(self, use: Any) -> Any:
        """A typedef's name, or the struct or enum with this tag, from the nearest block."""
        tag = use.child_by_field_name("name")
        around = use
        while around := around.parent:
            if around.type not in ("compound_statement", "translation_unit"):
                continue
            for node in _outside_blocks(around):
                if not tag and node.type == "type_definition":
                    for name in _declared_names(node):
                        if name.text == use.text and name.end_byte <= use.start_byte:
                            return name
                elif tag and node.type == use.type and node.child_by_field_name("body"):
                    name = node.child_by_field_name("name")
                    if name and name.text == tag.text:
                        return node
        return None

    def _opener(self, number: int, definition: Any) -> str:
        """A function that lists a struct's fields, for the end of the file.

        The struct may have no name there, so the function repeats its definition.
        """
        fields = [
            name
            for declaration in definition.child_by_field_name("body").named_children
            for name in _declared_names(declaration)
            if not is_bit_field(name) and not name.parent.text.endswith(b"[]")
        ]
        body = f"const {definition.text.decode()} *sd_value = sd_opened;" if fields else ""
        for field in fields:
            name = field.text.decode()
            value = f"sd_value->{name}"
            body += f'sd_field("{name}", &{value}, {self._declared(field, value)});'
        return f"static void sd_open{number}(const void *sd_opened) {{ {body} }}\n"


def _outside_blocks(node: Any) -> Iterator[Any]:
    for child in node.named_children:
        if child.type not in ("compound_statement", "initializer_list"):
            yield child
            yield from _outside_blocks(child)


def _declared_names(declaration: Any) -> Iterator[Any]:
    for name in declaration.children_by_field_name("declarator"):
        while name.type.endswith("_declarator"):
            name = name.child_by_field_name("declarator") or name.named_children[-1]
        yield name
