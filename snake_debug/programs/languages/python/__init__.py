"""Python: judged, traced and edited."""

SUFFIXES = (".py",)
COMMENT = "#"
READS = r"(?<![\w.])input\s*\(|\bstdin\b|(?<![\w.])open\s*\("
PRINTS = r"(?<![\w.])print\s*\(|\bstdout\.write\b"
SIGNS = (READS, PRINTS)
RUNS_NOTEBOOKS = True
