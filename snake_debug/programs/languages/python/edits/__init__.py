"""What the search for an edit needs of Python."""

from __future__ import annotations

import re

from snake_debug.programs.languages.edit_support import EditSupport
from snake_debug.programs.languages.python.edits import conversions, idioms
from snake_debug.programs.languages.python.edits.source import PythonSource
from snake_debug.programs.syntax.editing.schema import OUT_OF_FUEL

_WHILE = re.compile(r"^([ \t]*while\b)(?![^\n(]*:=)", re.MULTILINE)
_FOR = re.compile(r"^([ \t]*for\b[^\n:]*?\bin\b)([^\n#]*):(?=[ \t\r]*(#.*)?$)", re.MULTILINE)
_FUEL = (
    "import itertools as _sd, sys as _sd_sys\n"
    f"_sd_stop = map(_sd_sys.exit, _sd.repeat({OUT_OF_FUEL}))\n"
    "_sd_fuel = _sd.chain(_sd.repeat(1, {}), _sd_stop)\n"
    "_sd_burn = _sd_fuel.__next__\n"
)


def _fuelled(text: str, fuel: int) -> str:
    """The text with loops that burn fuel. Patterns find them: parsing costs more than a run."""
    # No line may come before an import from `__future__`, so only the time limit stops these.
    if "__future__" in text:
        return text
    text = _FOR.sub(r"\1 _sd.compress((\2), _sd_fuel):", _WHILE.sub(r"\1 _sd_burn() and ", text))
    return _FUEL.format(fuel) + text


_TRAPS = (
    conversions.identities,
    conversions.numbers_and_text,
    conversions.whole_lines,
    conversions.floats,
    conversions.slices,
    conversions.tuples_and_lists,
    conversions.shared_rows,
    idioms.missing_globals,
    idioms.reused_names,
    idioms.recursion_limit,
    idioms.counted_loops,
)
EDITS = EditSupport(PythonSource, _TRAPS, fuelled=_fuelled)
