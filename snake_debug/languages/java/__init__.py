"""Java, from JDK 8 on."""

SUFFIXES = (".java",)
COMMENT = "//"
