"""JavaScript, on Node.js."""

SUFFIXES = (".js", ".cjs", ".mjs")
COMMENT = "//"
SIGNS = (
    r"\brequire\s*\(\s*['\"`]|\bprocess\.stdin\b|\breadFileSync\b",
    r"\bconsole\.log\b|\bprocess\.stdout\.write\b",
)
