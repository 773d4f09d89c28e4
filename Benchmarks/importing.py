"""Times imports of made-up files beside their baselines.

docs/reference/performance.md has the method.
"""

import datetime
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from oversized import MEMORY_CAP, OVERSIZED, write_plain

DAYS_IN_APPLE_EXPORT = 3650
RUNS = 5


class Cost(NamedTuple):
    cpu_seconds: float
    peak_mib: float


def apple_record(kind: str, unit: str, when: str, value: float, children: str = "") -> str:
    ending = f">\n{children} </Record>\n" if children else "/>\n"
    return (
        f' <Record type="HKQuantityTypeIdentifier{kind}" sourceName="Sam’s Watch"'
        ' sourceVersion="10.1" device="&lt;&lt;HKDevice: 0x2831&gt;, name:Watch&gt;"'
        f' unit="{unit}" creationDate="{when}" startDate="{when}" endDate="{when}"'
        f' value="{value}"{ending}'
    )


def apple_export(byte_count: int) -> Iterator[str]:
    """Yields one weight a day for ten years, among enough other records to reach the size."""
    noise = random.Random(1)
    bytes_per_day = byte_count // DAYS_IN_APPLE_EXPORT
    metadata = '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>\n'
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_GB">\n'
    for day in range(DAYS_IN_APPLE_EXPORT):
        when = f"{datetime.date(2015, 1, 1) + datetime.timedelta(day)} 07:05:00 +0100"
        yield apple_record("BodyMass", "kg", when, round(noise.gauss(80, 0.5), 1))
        filler = apple_record("HeartRate", "count/min", when, 61, metadata)
        filler += apple_record("StepCount", "count", when, 90)
        yield filler * (bytes_per_day // len(filler.encode()) + 1)
    yield "</HealthData>\n"


def csv_lines(row_count: int) -> Iterator[str]:
    noise = random.Random(1)
    yield "Date,Weight (kg)\n"
    for index in range(row_count):
        when = datetime.datetime(1960, 1, 1) + datetime.timedelta(minutes=30 * index)
        yield f"{when},{noise.gauss(80, 0.5):.1f}\n"


def write_file(path: Path, pieces: Iterator[str]) -> Path:
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(pieces)
    return path


def measure(command: list[str | Path], status: int = 0) -> Cost:
    """Runs a command once, with an empty diary, and checks its exit status.

    GNU time starts it, because a direct child would count this process's peak memory as its own.
    """
    with tempfile.TemporaryDirectory() as home:
        report = Path(home) / "cost"
        timed = ["time", "--quiet", "--format=%U %S %M", f"--output={report}", *command]
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        result = subprocess.run(timed, env=environment, capture_output=True, check=False)
        assert result.returncode == status, result.stderr
        user_seconds, system_seconds, peak_kib = map(float, report.read_text().split())
        return Cost(user_seconds + system_seconds, peak_kib / 1024)


def median_cost(costs: list[Cost]) -> Cost:
    return Cost(
        cpu_seconds=median(cost.cpu_seconds for cost in costs),
        peak_mib=median(cost.peak_mib for cost in costs),
    )


def compare(command: list[str | Path], baseline: list[str | Path]) -> tuple[Cost, Cost]:
    """Returns the median cost of each. They take turns, so that both meet the same load."""
    costs = []
    baseline_costs = []
    for _ in range(RUNS):
        costs.append(measure(command))
        baseline_costs.append(measure(baseline))
    return median_cost(costs), median_cost(baseline_costs)


def apple_health_costs(binary: Path, folder: Path) -> tuple[Cost, Cost]:
    """Returns the cost of importing a 1 GB export, and the cost of xmllint reading it."""
    export = write_file(folder / "export.xml", apple_export(byte_count=10**9))
    return compare([binary, "import", export], ["xmllint", "--stream", "--noout", export])


def csv_costs(binary: Path, folder: Path) -> tuple[Cost, Cost]:
    """Returns the costs of importing a million rows and 100,000 rows."""
    large = write_file(folder / "large.csv", csv_lines(1_000_000))
    small = write_file(folder / "small.csv", csv_lines(100_000))
    return compare([binary, "import", large], [binary, "import", small])


def refusal_costs(binary: Path, folder: Path) -> dict[str, Cost]:
    """Returns the cost of refusing each oversized file, with 1 GB of address space."""
    costs = {}
    for name, (_, write) in OVERSIZED.items():
        write(folder / "oversized")
        costs[name] = measure([*MEMORY_CAP, binary, "import", folder / "oversized"], status=2)
        (folder / "oversized").unlink()
    return costs


def largest_export() -> Iterator[bytes]:
    """Yields our JSON export of a million weigh-ins, each with body fat and a short note."""
    yield b'{"format": "health-beat", "version": 1,\n"entries": ['
    for index in range(1_000_000):
        when = datetime.datetime(1960, 1, 1) + datetime.timedelta(minutes=30 * index)
        yield (
            f'{"," if index else ""}\n  {{"id": "{index + 1:016x}", "date": "{when.date()}",'
            f' "time": "{when.time()}", "utcOffset": "+01:00", "kg": 81.4, "weight": 81.4,'
            ' "unit": "kg", "bodyFat": 21.5, "note": "after a long walk by the sea"}'
        ).encode()
    yield b"\n]}\n"


def largest_export_cost(binary: Path, folder: Path) -> Cost:
    write_plain(folder / "export.json", largest_export())
    return measure([*MEMORY_CAP, binary, "import", folder / "export.json"])
