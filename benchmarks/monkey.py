"""Sends seeded bursts of keys, clicks, pastes and resizes to every screen of the app.

    python -m benchmarks.monkey --events 100000

Each session starts a fresh app at one of PLACES, in a scratch folder. A seed fixes the events, but
not when the app's timers and background work fall between them. To repeat a session, give its seed
with `--seed` and 500 events.
"""

import argparse
import gc
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tests.support.monkey import SESSION_EVENTS, Tally, session
from tests.support.monkey_places import PLACES


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=len(PLACES) * SESSION_EVENTS)
    parser.add_argument("--seed", type=int, default=0, help="of the first session")
    parser.add_argument("--jobs", type=int, default=1, help="sessions to run at once")
    args = parser.parse_args()
    counts = [min(SESSION_EVENTS, left) for left in range(args.events, 0, -SESSION_EVENTS)]
    seeds = range(args.seed, args.seed + len(counts))
    total, started = Tally(), time.monotonic()
    with ProcessPoolExecutor(args.jobs, initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        for seed, tally in zip(seeds, pool.map(session, seeds, counts), strict=True):
            total.sent += tally.sent
            total.reached += tally.reached
            total.failures += tally.failures
            progress = f"seed {seed}: {total.sent.total():,} events so far"
            print(*tally.failures, progress, sep="\n", file=sys.stderr, flush=True)
    print(f"Seeds {seeds[0]} to {seeds[-1]}, {time.monotonic() - started:.0f} s")
    print(f"{total.sent.total():,} events:", ", ".join(f"{n:,} {k}" for k, n in total.sent.items()))
    print("Bursts sent to each screen, and openings of each dialog:")
    for name in dict.fromkeys([*PLACES, *total.reached]):
        print(f"{total.reached[name]:8,}  {name}")
    print(f"Tracebacks, internal errors, hangs, processes left: {len(total.failures)}")
    return int(bool(total.failures))


if __name__ == "__main__":
    sys.exit(main())
