"""Prints each measure beside its baseline and target. Run it through scripts/bench."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import importing
from driving.accessibility import Bus
from driving.x11 import X11
from window import Desk

ROOT = Path(__file__).resolve().parents[1]
BINARY = ROOT / ".build/release/health-beat"
misses: list[str] = []


def show(measure: str, ours: str, baseline: str, result: str, target: str, holds: bool) -> None:
    print(
        f"| {measure} | {ours} | {baseline} | {result} | {target} |{'' if holds else ' MISSED'}",
        flush=True,
    )
    if not holds:
        misses.append(measure)


def show_ratio(measure: str, ours: float, baseline: float, most: float) -> None:
    time, base = (f"{t:.2f} s" if ours >= 1 else f"{t * 1000:.1f} ms" for t in (ours, baseline))
    ratio = ours / baseline
    show(measure, time, base, f"{ratio:.2f} times", f"at most {most}", ratio <= most)


def show_excess(measure: str, ours: float, baseline: float, most: float) -> None:
    sizes = f"{ours:.1f} MiB", f"{baseline:.1f} MiB"
    show(measure, *sizes, f"{ours - baseline:+.1f} MiB", f"at most {most}", ours - baseline < most)


def show_growth(measure: str, ours: float, tenth: float) -> None:
    """Memory for ten times the data."""
    sizes = f"{ours:.0f} MiB", f"{tenth:.0f} MiB"
    show(measure, *sizes, f"{ours / tenth:.2f} times", "at most 10", ours <= 10 * tenth)


def launch(desk: Desk) -> None:
    empty, small, large = desk.launch_seconds([None, 3650, 100_000], runs=21)
    show_ratio("Launch, ten years", small, empty, 1.35)
    show_ratio("Launch, 100,000 entries", large, empty, 1.6)


def memory(desk: Desk) -> None:
    empty = desk.mebibytes_at_rest(None)
    show_excess("Memory at rest, ten years", desk.mebibytes_at_rest(3650), empty, 25)
    show_excess("Memory at rest, 100,000 entries", desk.mebibytes_at_rest(100_000), empty, 45)


def graph(_: Desk) -> None:
    output = subprocess.check_output([BINARY.with_name("ChartBenchmark")])
    steady_stroke, steady, stroke, small, large, million = json.loads(output)
    show_ratio("Graph frame, ten steady years", steady, steady_stroke, 0.15)
    show_ratio("Graph frame, ten years of swings", small, stroke, 0.15)
    show_ratio("Graph frame, 100,000 entries", large, small, 1.5)
    show_ratio("Graph frame, a million entries", million, large, 10)


def save(desk: Desk) -> None:
    rounds = [(desk.save_seconds(3650), desk.save_seconds(10)) for _ in range(5)]
    large, small = map(median, zip(*rounds, strict=True))
    show_ratio("Save until redrawn, ten years", large, small, 1.5)


def rest(desk: Desk) -> None:
    frames, seconds = desk.rest()
    figures = f"{frames} frames, {seconds:.2f} s CPU"
    show("Ten seconds at rest", figures, "", "", "none", frames == 0 and seconds <= 0.02)


def dialog(desk: Desk) -> None:
    early, late = desk.mebibytes_after_dialogs()
    show_excess("Memory after 1,000 dialogs", late, early, 2)


def million(desk: Desk) -> None:
    (seconds, size), (tenth_seconds, tenth_size) = (desk.walk_seconds(n) for n in (10**6, 10**5))
    show_ratio("A million entries: CPU to open, scroll and draw", seconds, tenth_seconds, 10)
    show_growth("The same: memory", size, tenth_size)


def imports(desk: Desk) -> None:
    ours, xmllint = importing.apple_health(BINARY, desk.folder)
    show_ratio("Import 1 GB of Apple Health: CPU", ours.cpu_seconds, xmllint.cpu_seconds, 1.2)
    size = f"{ours.peak_mib:.0f} MiB"
    show("The same: peak memory", size, "", "", "under 100 MiB", ours.peak_mib < 100)
    large, small = importing.csv(BINARY, desk.folder)
    show_ratio("Import a million CSV rows: CPU", large.cpu_seconds, small.cpu_seconds, 12)
    show_growth("The same: peak memory", large.peak_mib, small.peak_mib)


def main() -> int:
    every: list[Callable[[Desk], None]] = [
        launch,
        memory,
        graph,
        save,
        rest,
        dialog,
        million,
        imports,
    ]
    groups = {group.__name__: group for group in every}
    if unknown := set(sys.argv[1:]) - groups.keys():
        sys.exit(f"Choose from {', '.join(groups)}, and not {', '.join(unknown)}.")
    with tempfile.TemporaryDirectory() as folder:
        screen, bus = X11(Path(folder)), Bus(Path(folder))
        env = screen.env | bus.env | {"XDG_CACHE_HOME": f"{folder}/cache"}
        try:
            screen.reset()
            desk = Desk(Path(folder), BINARY, ROOT / ".build/empty-window", env)
            print("| Measure | Health Beat | Baseline | Result | Target |\n|---|---|---|---|---|")
            for name in sys.argv[1:] or groups:
                groups[name](desk)
        finally:
            bus.close()
            screen.close()
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
