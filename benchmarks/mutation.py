"""The share of faulty programs that the core and the whole set expose, and why the rest are right.

A mutant is faulty if any input exposes it: one of the check's, or one of the reference's. Exits
with 1 if the core misses a faulty program that it was tuned on, or a survivor has no reason.
"""

import argparse
from collections import Counter

from snake_debug.snake.cases.generating.trials import DEFAULT_COUNT, core_trials
from snake_debug.snake.game.puzzle import DIALECTS
from tests.support.mutation.limit_faults import RIGHT, limit_faults
from tests.support.mutation.mutants import mutants
from tests.support.mutation.programs import HELD_OUT, RightProgram, right_programs_of
from tests.support.mutation.reference import reference_cases
from tests.support.mutation.scoring import STAGES, Scorer
from tests.support.mutation.survivors import reason_for


def score_limit_faults(dialect: str) -> bool:
    scorer, stages = Scorer(RightProgram(dialect, RIGHT[dialect])), Counter()
    for name, source in limit_faults(dialect).items():
        stage, _ = scorer.exposure(source) or ("nothing", "")
        stages[stage] += 1
        if stage != "core":
            print(f"  missed by the core, exposed by {stage}: {name}")
    print_score("limit faults", stages, stages.total())
    return stages["core"] == stages.total()


def score_mutants(label: str, programs: list[RightProgram], lists_survivors: bool) -> Counter:
    stages, reasons = Counter(), Counter()
    for program in programs:
        scorer = Scorer(program)
        for mutant in mutants(program.source):
            stage, text = scorer.exposure(mutant.source) or ("nothing", "")
            stages[stage] += 1
            if stage == "nothing":
                reason = reason_for(mutant)
                reasons[reason or "NO REASON"] += 1
                stages["unexplained"] += not reason
                if lists_survivors or not reason:
                    print(
                        f"  survives ({reason and reason.split(':')[0]}): {program.name}: {mutant}"
                    )
            elif stage != "core":
                shown = text.strip().replace("\n", "/")[:80]
                print(
                    f"  missed by the core, exposed by {stage}: {program.name}: {mutant}: {shown}"
                )
        if scorer.left_out:
            print(
                f"  {program.name} is too slow for {scorer.left_out} cases, which it is not given"
            )
    print_score(f"{label} ({len(programs)} programs)", stages, sum(stages[s] for s in STAGES))
    print(f"  {stages['nothing']} more mutants pass every case (evidence), because (argument):")
    for reason, count in reasons.most_common():
        print(f"  {count:6}  {reason}")
    return stages


def print_score(label: str, stages: Counter, faulty: int) -> None:
    core, whole = stages["core"], stages["core"] + stages["rest"]
    print(
        f"{label}: of {faulty} faulty, the core exposes {core} ({core / faulty:.2%})"
        f" and the whole set {whole} ({whole / faulty:.2%})",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.support.mutation", description=__doc__)
    parser.add_argument("--dialect", choices=DIALECTS)
    parser.add_argument("--survivors", action="store_true", help="list each one with its reason")
    args = parser.parse_args()
    holds = True
    for dialect in [args.dialect] if args.dialect else DIALECTS:
        print(
            f"\n{dialect}: {len(core_trials(dialect))} cases in the core, {DEFAULT_COUNT} in all,"
            f" {len(reference_cases(dialect))} in the reference"
        )
        holds &= score_limit_faults(dialect)
        programs = right_programs_of(dialect)
        tuned, held_out = (
            score_mutants(
                label, [p for p in programs if (p.name in HELD_OUT) == held], args.survivors
            )
            for label, held in (("mutants tuned on", False), ("mutants held out", True))
        )
        holds &= not (tuned["rest"] or tuned["reference"] or (tuned + held_out)["unexplained"])
    return int(not holds)


if __name__ == "__main__":
    raise SystemExit(main())
