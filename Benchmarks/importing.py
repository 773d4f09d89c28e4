"""Times imports of made-up files beside their baselines. docs/performance.md has the method."""

import datetime
import os
import random
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    cpu_seconds: float
    peak_mib: float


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
    """Runs a command once, with an empty diary.

    GNU time starts it, as a direct child would count this process's peak memory as its own.
    """
    with tempfile.TemporaryDirectory() as home:
        report = Path(home) / "cost"
        timed = ["time", "--format=%U %S %M", f"--output={report}", *command]
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        subprocess.run(timed, env=environment, stdout=subprocess.DEVNULL, check=True)
        user, system, kib = map(float, report.read_text().split())
        return Cost(user + system, kib / 1024)


def medians(first: list[str], second: list[str]) -> tuple[Cost, Cost]:
    """The two commands take turns, so that both meet the same load."""
    pairs = [(measure(first), measure(second)) for _ in range(5)]
    one, other = (
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*pairs, strict=True)
    )
    return one, other


def importing(binary: Path, file: Path, pieces: Iterator[str]) -> list[str]:
    """Writes a file, and gives the command that imports it."""
    with file.open("w", encoding="utf-8") as stream:
        stream.writelines(pieces)
    return [str(binary), "import", str(file)]


def apple_health(binary: Path, folder: Path) -> tuple[Cost, Cost]:
    """A 1 GB export, and xmllint on the same file."""
    command = importing(binary, folder / "export.xml", apple_records(10**9))
    return medians(command, ["xmllint", "--stream", "--noout", command[-1]])


def csv(binary: Path, folder: Path) -> tuple[Cost, Cost]:
    """A million rows, and a tenth of that."""
    large, small = (importing(binary, folder / f"{n}.csv", csv_lines(n)) for n in (10**6, 10**5))
    return medians(large, small)
