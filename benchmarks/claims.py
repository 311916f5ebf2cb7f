"""Holds the reports on seeded mutants against an instrumented run, claim by claim.

python -m benchmarks.claims --seeds 1000 2000             # check, on mutants with one or two bugs
python -m benchmarks.claims --suffix .cpp --bugs 1 --fix     # and the edit
"""

import argparse
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from traceback import format_exc

from tests.support.claims.scoring import Score, score


def scored(args: argparse.Namespace, seed: int) -> Score:
    # Mutants are compiled in this process too.
    warnings.simplefilter("ignore")
    try:
        return score(seed, args.suffix, args.bugs or 1 + seed % 2, not args.diff, args.fix)
    except Exception:
        return Score(seed, "", [], "", "traceback", None, None, [format_exc()], None, False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suffix", default=".py")
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 100))
    parser.add_argument("--bugs", type=int)
    parser.add_argument("--diff", action="store_true", help="one failing game, and no edit search")
    parser.add_argument("--fix", action="store_true", help="the whole search for the edit")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    results, lines = Counter(), Counter()
    with ProcessPoolExecutor(args.jobs) as pool:
        for one in pool.map(partial(scored, args), range(*args.seeds)):
            results[one.result] += 1
            is_missed = len(one.bugs) == 1 and not args.diff and not one.is_at_bug(one.suspect)
            results.update([f"edit {one.edit or 'not found'}"] * args.fix)
            if len(one.bugs) == 1 and not args.diff:
                lines["proven" if one.is_proven else "guessed", not is_missed] += 1
            if (
                is_missed
                or one.edit == "wrong"
                or one.result in ("false", "silent", "head only", "traceback")
            ):
                print(one, flush=True)
    print(*(f"{name}: {count}" for name, count in results.most_common()), sep="\n")
    for (how, is_hit), count in sorted(lines.items()):
        print(f"one bug, suspect {how}, {'the mutated' if is_hit else 'another'} line: {count}")


if __name__ == "__main__":
    main()
