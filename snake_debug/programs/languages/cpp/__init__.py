"""C++, under g++ or clang++."""

SUFFIXES = (".cpp", ".cc", ".cxx", ".c++")
COMMENT = "//"
SIGNS = (
    r"^[ \t]*#[ \t]*include[ \t]*[<\"]",
    r"\bmain\s*\([^()]*\)\s*(?://.*\s*)?\{",
    r"\busing\s+namespace\b|\bstd::|include[ \t]*<(?:\w+|bits/.*)>",
)
