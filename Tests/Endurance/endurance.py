"""Runs seeded rounds of kills, power cuts and damage until enough cases have been checked."""

import argparse
import itertools
import os
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from damaged_diaries import damage_a_diary
from interruptions import interrupt_a_session
from tally import Tally

Round = Callable[[Path, int, dict[str, int]], Tally]
MOST_FAILURES_SHOWN = 20


def play(round_: Round, wanted: dict[str, int], seed: int) -> Tally:
    with tempfile.TemporaryDirectory() as folder:
        return round_(Path(folder).resolve(), seed, wanted)


def run_until(round_: Round, goals: dict[str, int], first_seed: int) -> Tally:
    """Plays one round on each core at a time. A round tries only what is still wanted."""
    total = Tally()
    seeds = itertools.count(first_seed)
    cores = len(os.sched_getaffinity(0))
    with ProcessPoolExecutor(cores) as pool:
        while True:
            wanted = {name: max(0, goal - total.counts[name]) for name, goal in goals.items()}
            if not any(wanted.values()):
                return total
            shares = {name: -(-count // cores) for name, count in wanted.items()}
            for tally in pool.map(partial(play, round_, shares), itertools.islice(seeds, cores)):
                assert tally.counts, "A round checked nothing. Can strace trace processes here?"
                total.add(tally)
            progress = ", ".join(f"{total.counts[name]} {name}" for name in goals)
            print(f"{progress}, {len(total.failures)} failures", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/endurance", description=__doc__)
    parser.add_argument("--kills", type=int, default=2500)
    parser.add_argument("--cuts", type=int, default=7500)
    parser.add_argument("--diaries", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first round")
    options = parser.parse_args()

    start = time.monotonic()
    interruptions = {"kills": options.kills, "power cuts": options.cuts}
    total = run_until(interrupt_a_session, interruptions, options.seed)
    total.add(run_until(damage_a_diary, {"damaged diaries": options.diaries}, options.seed))
    for name, count in sorted(total.counts.items()):
        print(f"{count:8} {name}")
    for failure in total.failures[:MOST_FAILURES_SHOWN]:
        print(failure)
    print(f"{len(total.failures)} failures, in {time.monotonic() - start:.0f} s")
    return 1 if total.failures else 0


if __name__ == "__main__":
    sys.exit(main())
