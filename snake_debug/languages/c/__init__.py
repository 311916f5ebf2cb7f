"""C, under gcc or clang."""

SUFFIXES = (".c",)
COMMENT = "//"
