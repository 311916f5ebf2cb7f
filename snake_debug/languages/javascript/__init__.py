"""JavaScript, on Node.js."""

SUFFIXES = (".js", ".cjs", ".mjs")
COMMENT = "//"
