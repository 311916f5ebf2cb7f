"""C++, under g++ or clang++."""

SUFFIXES = (".cpp", ".cc", ".cxx")
COMMENT = "//"
