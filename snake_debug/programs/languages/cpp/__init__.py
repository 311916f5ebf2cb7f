"""C++, under g++ or clang++."""

SUFFIXES = (".cpp", ".cc", ".cxx", ".c++")
COMMENT = "//"
SWITCHED_OFF = r"(?m:(?<=^#if 0).+?(?:^#endif|\Z))"
SIGNS = (
    r"^[ \t]*#[ \t]*include[ \t]*[<\"]",
    r"\bmain\s*\([^()]*\)\s*(?://.*\s*)?\{",
    r"\busing\s+namespace\b|\bstd::|include[ \t]*<(?:\w+|bits/.*)>",
)
