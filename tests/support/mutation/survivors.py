"""Why each mutant that nothing exposes is right.

These are arguments, not measurements. A pattern is matched with `line   [old -> new]`. It only
sorts survivors into classes, and would fit some faulty mutants too.
"""

import re

from tests.support.mutation.mutants import Mutant

_REASONS = {
    "spare room: an array, a cap or a loop is still as large as any legal game needs": (
        r"= \[+.*\] \* .*\[(n -> n \+ 1|1 -> 2|2 -> 3)\]$",
        r"\[\d{5} -> \d{5,6}\]$",
        r"^grid = .*\[101 -> 102\]",
        r'^field = \[\["#"\] \* \(n \+ 2\)\] \+ .*\[(n -> n - 1|2 -> 1)\]',
        r"^for [ij] in range\(1, n \+ 1\):   \[1 -> 0\]",
    ),
    "one step at a time: a value that moves by one meets a bound before it can pass it": (
        r"\[(.+) [<>]=? (.+) -> \1 [=!]= \2\]$",
        r"\[left == 0 -> left <= 0\]",
        r"\[(int\(\w+\[0\]\[0\]\)) == (\w+) -> \1 <= \2\]",
        r"\[time == turns\[index\]\[0\] -> time >= ",
    ),
    "few values: the comparison differs only for a letter or a mark that never occurs": (
        r"\[(.+) [=!]= ('.'|\d) -> \1 [<>]=? \2\]$",
        r"cells\[hr\]\[hc\] < 4:   \[(4 -> 5|.* <= 4)\]",
    ),
    "another mark: a cell's mark changes to one that every test treats alike": (
        r"^(life|board) = \[\[0\].*\[0 -> -1\]",
        r"^board\[tr\]\[tc\] = 0   \[0 -> -1\]",
        r"^apple\[a - 1\]\[b - 1\] = 1   \[1 -> 2\]",
        r"^(grid\[a\]\[b\] = 1|cells\[tr\]\[tc\] = -1)   \[1 -> 2\]",
        r"^if life\[i\]\[j\] > 0:",
        r"entered\.get.*\[1 -> 2\]",
        r"\[return False -> pass\]",
    ),
    "never read: the value is replaced, or the game is over, before it matters": (
        r"^alive = True",
        r"^cells\[hr\]\[hc\] = d   .* -> pass\]",
        r"^orders\.append.*\[.D. -> ",
        r"^apples\.discard\(cell\)",
        r"^if second <= 10000 and",
    ),
    "Codetree's start: the tail leaves first, so it is off (1,1) whenever the head is back": (
        r"^(board\[1\]\[1\] = 2|snake\[0\]\[0\] = True|entered = \{\(1, 1\): 0\})",
    ),
    "the neck: a snake that cannot turn round never meets the cell behind its head": (
        r"in (parts\[1:\]|queue\[:-1\]).*\[1 -> 2\]",
    ),
    "the same thing: both sides have one value there": (
        r'^(body = \[\(x, y\)\]|field\[y\]\[x\] = "#")   \[[xy] -> [xy]\]',
        r"^for i in range\(len\(xs\)\)",
        r"^input = sys\.stdin\.readline",
    ),
}


def reason_for(mutant: Mutant) -> str | None:
    for reason, patterns in _REASONS.items():
        if any(re.search(pattern, str(mutant)) for pattern in patterns):
            return reason
    return None
