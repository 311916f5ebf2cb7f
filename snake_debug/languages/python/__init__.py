"""Python: judged, traced and edited."""

SUFFIXES = (".py",)
COMMENT = "#"
