"""Built and hosted as C++ is."""

from snake_debug.languages.cpp.language import Cpp


class C(Cpp):
    lexer = suffix = "c"
    variable, compilers = "SNAKE_DEBUG_CC", ("gcc", "clang")
    standard, later_standard = "gnu11", None


LANGUAGE = C()
