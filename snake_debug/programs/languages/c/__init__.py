"""C, under gcc or clang."""

SUFFIXES = (".c",)
COMMENT = "//"
SIGNS = (r"^[ \t]*#[ \t]*include[ \t]*[<\"]", r"\bmain\s*\([^()]*\)\s*(?://.*\s*)?\{")
