"""Which names a statement stores to is the language's to say, where no assignment shows it."""

import tree_sitter_cpp
import tree_sitter_java

from snake_debug.programs.languages.cpp.grammar import NativeGrammar
from snake_debug.programs.languages.java.grammar import JavaGrammar
from snake_debug.programs.syntax.nodes import is_stored


def stored_names(grammar, text):
    nodes = grammar.parse(text).walk()
    return [node.text for node in nodes if node.kind == "name" and is_stored(node)]


def test_reading_input_stores_in_cpp():
    text = 'void f() { cin >> n >> k; scanf("%d", &size); total = n + k; }'
    names = stored_names(NativeGrammar(tree_sitter_cpp.language()), text)
    assert names == ["n", "k", "size", "total"]


def test_a_shift_stores_nothing_in_java():
    text = "class Main { void f() { row = cell >> bits; } }"
    assert stored_names(JavaGrammar(tree_sitter_java.language()), text) == ["row"]
