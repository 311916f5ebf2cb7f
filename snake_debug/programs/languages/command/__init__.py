"""Any other language, started by --command. The comments of its files may still hold cases."""

SUFFIXES = (".ts", ".kt", ".swift", ".go", ".cs")
COMMENT = "//"
SIGNS = ()
