"""Holds the reports on seeded mutants against an instrumented run, statement by statement.

python -m benchmarks.claims --seeds 1000 2000 --jobs 2       # check, with one or two bugs
python -m benchmarks.claims --suffix .cpp --bugs 1 --fix     # and the edit
"""

import argparse
import sys
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from traceback import format_exc

from tests.support.claims.claims import Verdict, false_among
from tests.support.claims.scoring import RESULTS, Score, score, score_beside_original

_VERDICTS = ("true", "unchecked", "false")


def scored(args: argparse.Namespace, seed: int) -> Score:
    # Mutants are compiled in this process too.
    warnings.simplefilter("ignore")
    try:
        count = args.bugs or 1 + seed % 2
        if args.no_search:
            return score_beside_original(seed, args.suffix, count)
        return score(seed, args.suffix, count, not args.diff, args.fix)
    except Exception:
        failure = Verdict("traceback", "false", why=format_exc())
        return Score(seed, "", [], "", "traceback", verdicts=(failure,))


def report(one: Score, shows_unchecked: bool) -> str:
    """One line, and for a mutant that needs a look, enough to make it again."""
    lines = [f"{one.seed} {one.style}: {one.result} (said {one.second}, is {one.true_second})"]
    listed = false_among(one.verdicts)
    listed += [said for said in one.verdicts if shows_unchecked and said.result == "unchecked"]
    if listed or one.result == "silent" or one.edit == "wrong":
        lines += [f"line {bug.line}: {bug.text.strip()}" for bug in one.bugs]
        lines += [f"input: {one.input}"]
        lines += [f"{one.edit or 'the'} edit, line {n}: {text.strip()}" for n, text in one.mended]
        lines += [f"{said.result} {said.name}: {said.said} -- {said.why}" for said in listed]
    return "\n    ".join(lines)


def summary(scores: list[Score], is_fixing: bool) -> str:
    results = Counter(dict.fromkeys(RESULTS, 0))
    results.update(one.result for one in scores)
    results.update(f"edit {one.edit or 'not found'}" for one in scores if is_fixing)
    for one in scores:
        if len(one.bugs) == 1 and one.is_proven:
            where = "the mutated" if one.is_at_bug(one.suspect) else "another"
            results[f"one bug, proven suspect on {where} line"] += 1
    said = Counter((verdict.name, verdict.result) for one in scores for verdict in one.verdicts)
    table = [("statement", *_VERDICTS)]
    for name in sorted({name for name, _ in said}):
        table.append((name, *(str(said[name, verdict]) for verdict in _VERDICTS)))
    rows = ["{:24}{:>8}{:>11}{:>7}".format(*row) for row in table]
    return "\n".join(["", *(f"{name}: {count}" for name, count in results.items()), "", *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suffix", default=".py")
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 100))
    parser.add_argument("--bugs", type=int)
    parser.add_argument("--diff", action="store_true", help="the report of diff on a failing game")
    parser.add_argument("--fix", action="store_true", help="the whole search for the edit")
    parser.add_argument("--no-search", action="store_true", help="mend it with the original")
    parser.add_argument("--unchecked", action="store_true", help="list what could not be checked")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    scores = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for one in pool.map(partial(scored, args), range(*args.seeds)):
            scores.append(one)
            print(report(one, args.unchecked), flush=True)
    print(summary(scores, args.fix))
    sys.exit(any(one.result in ("false", "traceback") for one in scores))


if __name__ == "__main__":
    main()
