"""Conditions and `explain` on the longest game, against the time to record it."""

import asyncio
import statistics
import time
from functools import partial

from benchmarks.common import interleaved_medians, report
from snake_debug.investigation.check.naming.explain import explain
from snake_debug.investigation.check.naming.search import Clue
from snake_debug.snake.cases.generating import separating
from snake_debug.snake.game.conditions.condition import EXAMPLES, judge_hits, parse_condition
from snake_debug.snake.game.engine import answer, record
from snake_debug.snake.game.slips.catalogue import slip_names, slipped_rules
from tests.support.naive import LONGEST

ROUNDS = 15
CONDITIONS = (*EXAMPLES, "(row + 1, col) in snake", "head in apples or tail == (1,1)")


def milliseconds(work) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def beside_recording(work) -> list[float]:
    measures = [partial(milliseconds, job) for job in (work, partial(record, LONGEST))]
    return interleaved_medians(measures, ROUNDS)


def search(text: str, recording) -> None:
    judge_hits(parse_condition(text), recording)


def single_slips(got: int | None) -> None:
    """The first report with its question, from cold as in a new process."""
    separating._batch.cache_clear()
    next(explain([Clue(LONGEST, got)]))


async def waits_while(work) -> list[float]:
    """How late an event loop's 5 ms timer fires while `work` runs in a thread, as in the app."""
    job, waits = asyncio.ensure_future(asyncio.to_thread(work)), []
    while not job.done():
        started = time.perf_counter()
        await asyncio.sleep(0.005)
        waits.append((time.perf_counter() - started - 0.005) * 1000)
    return waits


def main() -> None:
    for text in CONDITIONS:
        report(text, *beside_recording(partial(search, text, record(LONGEST))), "ms", "3x")

    printed = {
        answer(LONGEST, slipped_rules([name], "baekjoon")) for name in slip_names("baekjoon")
    }
    times = {got: beside_recording(partial(single_slips, got)) for got in printed - {10_000}}
    ranked = sorted(times, key=lambda got: times[got][0] / times[got][1])
    for label, got in (("median", ranked[len(ranked) // 2]), ("slowest", ranked[-1])):
        report(f"explain, {label} of {len(ranked)}: --got {got}", *times[got], "ms", "30x")

    started = time.perf_counter()
    waits = asyncio.run(waits_while(lambda: list(explain([Clue(LONGEST, 9_999)]))))
    print(
        f"with pairs: {time.perf_counter() - started:.2f} s in a thread; the event loop waits "
        f"{statistics.median(waits):.1f} ms (median), {max(waits):.1f} ms at most"
    )


if __name__ == "__main__":
    main()
