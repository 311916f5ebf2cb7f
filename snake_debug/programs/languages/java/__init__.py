"""Java, from JDK 8 on."""

SUFFIXES = (".java",)
COMMENT = "//"
SIGNS = (r"\bclass\s+\w+", r"\bvoid\s+main\s*\(\s*(?:final\s+)?String\b")
