"""C, under gcc or clang."""

SUFFIXES = (".c",)
COMMENT = "//"
SWITCHED_OFF = r"(?m:(?<=^#if 0).+?(?:^#endif|\Z))"
SIGNS = (r"^[ \t]*#[ \t]*include[ \t]*[<\"]", r"\bmain\s*\([^()]*\)\s*(?://.*\s*)?\{")
