#!/usr/bin/python3
"""Times imports of made-up files beside their baselines. docs/importing.md has the method."""

import argparse
import datetime
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_mib: float


class Result(NamedTuple):
    name: str
    cost: Cost
    baseline_name: str
    baseline: Cost
    most_times_baseline: float
    most_mib: float = float("inf")

    @property
    def is_met(self) -> bool:
        """Goes by CPU time, which other work on the machine disturbs least."""
        allowed = self.most_times_baseline * self.baseline.cpu_seconds
        return self.cost.cpu_seconds <= allowed and self.cost.peak_mib < self.most_mib

    def __str__(self) -> str:
        lines = [
            f"{name:28} {cost.wall_seconds:7.2f} s wall {cost.cpu_seconds:7.2f} s CPU"
            f" {cost.peak_mib:6.0f} MiB"
            for name, cost in [(self.name, self.cost), (self.baseline_name, self.baseline)]
        ]
        verdict = (
            f"  {self.cost.cpu_seconds / self.baseline.cpu_seconds:.2f} times the CPU time and"
            f" {self.cost.wall_seconds / self.baseline.wall_seconds:.2f} times the wall time;"
            f" at most {self.most_times_baseline}: {'met' if self.is_met else 'MISSED'}"
        )
        return "\n".join([*lines, verdict])


def apple_records(size: int) -> Iterator[str]:
    """Ten years of heart rates and steps, with one weight a day."""

    def record(kind: str, unit: str, when: str, value: float, inner: str = "") -> str:
        return (
            f' <Record type="HKQuantityTypeIdentifier{kind}" sourceName="Sam’s Watch"'
            ' sourceVersion="10.1" device="&lt;&lt;HKDevice: 0x2831&gt;, name:Watch&gt;"'
            f' unit="{unit}" creationDate="{when}" startDate="{when}" endDate="{when}"'
            f' value="{value}"' + (f">\n{inner} </Record>\n" if inner else "/>\n")
        )

    noise = random.Random(1)
    motion = '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>\n'
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_GB">\n'
    for day in range(3650):
        when = f"{datetime.date(2015, 1, 1) + datetime.timedelta(day)} 07:05:00 +0100"
        yield record("BodyMass", "kg", when, round(noise.gauss(80, 0.5), 1))
        pair = record("HeartRate", "count/min", when, 61, motion)
        pair += record("StepCount", "count", when, 90)
        yield pair * (size // 3650 // len(pair.encode()) + 1)
    yield "</HealthData>\n"


def csv_lines(count: int) -> Iterator[str]:
    noise = random.Random(1)
    yield "Date,Weight (kg)\n"
    for index in range(count):
        when = datetime.datetime(1960, 1, 1) + datetime.timedelta(minutes=30 * index)
        yield f"{when},{noise.gauss(80, 0.5):.1f}\n"


def measure(command: list[str]) -> Cost:
    """Runs a command once, with an empty diary."""
    with tempfile.TemporaryDirectory() as home:
        start = time.monotonic()
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise RuntimeError(f"{command} failed")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Cost(time.monotonic() - start, cpu_seconds, usage.ru_maxrss / 1024)


def medians(first: list[str], second: list[str], runs: int) -> tuple[Cost, Cost]:
    """The two commands take turns, so that both meet the same load."""
    pairs = [(measure(first), measure(second)) for _ in range(runs)]
    one, other = (
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*pairs, strict=True)
    )
    return one, other


def run(binary: Path, runs: int = 3) -> list[Result]:
    """Prints each result as it comes. Needs xmllint, and 1.3 GB of temporary space."""
    with tempfile.TemporaryDirectory() as folder:

        def importing(name: str, pieces: Iterator[str]) -> list[str]:
            with Path(folder, name).open("w", encoding="utf-8") as file:
                file.writelines(pieces)
            return [str(binary), "import", file.name]

        apple = importing("export.xml", apple_records(10**9))
        ours, theirs = medians(apple, ["xmllint", "--stream", "--noout", apple[-1]], runs)
        results = [Result("Apple Health, 1 GB", ours, "xmllint --stream", theirs, 1.2, 100)]
        print(results[-1], flush=True)
        large, small = (importing(f"{rows}.csv", csv_lines(rows)) for rows in (10**6, 10**5))
        million, tenth = medians(large, small, runs)
        results.append(Result("CSV, 1,000,000 rows", million, "CSV, 100,000 rows", tenth, 12))
        print(results[-1], flush=True)
        return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of health-beat")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    outcome = run(arguments.binary.resolve(), arguments.runs)
    raise SystemExit(0 if all(result.is_met for result in outcome) else 1)
