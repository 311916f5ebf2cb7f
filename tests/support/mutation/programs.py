"""The right programs whose mutants are scored."""

from typing import NamedTuple

from tests.support import codetree_programs, right_programs
from tests.support.paths import SOLUTIONS

# No case was chosen for a mutant of these, so their score shows how well the core carries over.
HELD_OUT = {
    "grid_of_directions",
    "head_apart",
    "misleading_names",
    "parallel_lists",
    "trail_and_length",
    "right_programs.LEGS",
    "right_programs.CLASS",
    "codetree_programs.WALLED",
    "codetree_programs.CLASS",
}


class RightProgram(NamedTuple):
    name: str
    source: str

    @property
    def dialect(self) -> str:
        return "codetree" if "codetree" in self.name.lower() else "baekjoon"


def right_programs_of(dialect: str) -> list[RightProgram]:
    found = [
        RightProgram(path.stem, path.read_text("utf-8")) for path in sorted(SOLUTIONS.glob("*.py"))
    ]
    for module in (right_programs, codetree_programs):
        prefix = module.__name__.removeprefix("tests.support.")
        names = filter(str.isupper, vars(module))
        found += [RightProgram(f"{prefix}.{name}", getattr(module, name)) for name in names]
    return [program for program in found if program.dialect == dialect]
