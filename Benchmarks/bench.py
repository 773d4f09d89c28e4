"""Prints each measure beside its baseline and target. Run it through scripts/bench."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import idle_service
import importing
import scaling
from driving.accessibility import Bus
from driving.x11 import X11
from window import SIX_SERIES, TEN_YEARS, Diary, WindowBench

ROOT = Path(__file__).resolve().parents[1]
BINARY = ROOT / ".build/release/health-beat"
EMPTY_WINDOW = ROOT / ".build/empty-window"
NEWEST_GTK = ROOT / ".build/newest-gtk"
missed_measures: list[str] = []


def print_row(
    measure: str, ours: str, target: str, is_met: bool, baseline: str = "", result: str = ""
) -> None:
    """Prints a row of the table in docs/reference/performance.md."""
    row = f"| {measure} | {ours} | {baseline} | {result} | {target} |"
    print(row if is_met else f"{row} MISSED", flush=True)
    if not is_met:
        missed_measures.append(measure)


def print_time_ratio(measure: str, seconds: float, baseline: float, limit: float) -> None:
    def text(time: float) -> str:
        return f"{time:.2f} s" if seconds >= 1 else f"{time * 1000:.1f} ms"

    ratio = seconds / baseline
    print_row(
        measure,
        ours=text(seconds),
        baseline=text(baseline),
        result=f"{ratio:.2f} times",
        target=f"at most {limit}",
        is_met=ratio <= limit,
    )


def print_extra_memory(measure: str, mib: float, baseline: float, limit: float) -> None:
    extra = mib - baseline
    print_row(
        measure,
        ours=f"{mib:.1f} MiB",
        baseline=f"{baseline:.1f} MiB",
        result=f"{extra:+.1f} MiB",
        target=f"at most {limit}",
        is_met=extra < limit,
    )


def print_memory_ratio(measure: str, mib: float, baseline: float, limit: float) -> None:
    ratio = mib / baseline
    print_row(
        measure,
        ours=f"{mib:.0f} MiB",
        baseline=f"{baseline:.0f} MiB",
        result=f"{ratio:.2f} times",
        target=f"at most {limit}",
        is_met=ratio <= limit,
    )


def launch(bench: WindowBench) -> None:
    diaries = [None, Diary(TEN_YEARS), SIX_SERIES, Diary(100_000)]
    empty, ten_years, six_series, large = bench.openings(diaries, runs=21)
    for diary, ours, limit in (
        ("ten years", ten_years, 1.25),
        ("ten years of six series", six_series, 1.35),
        ("100,000 entries", large, 1.35),
    ):
        seconds = ours.first_frame_seconds
        print_time_ratio(f"First frame, {diary}", seconds, empty.first_frame_seconds, limit)
    for diary, ours, limit in ("ten years", ten_years, 1.5), ("100,000 entries", large, 1.9):
        seconds = ours.cpu_seconds_until_idle
        print_time_ratio(f"CPU until idle, {diary}", seconds, empty.cpu_seconds_until_idle, limit)
    for diary, ours, limit in ("ten years", ten_years, 20), ("100,000 entries", large, 30):
        print_extra_memory(f"Memory on opening, {diary}", ours.mib, empty.mib, limit)


def memory(bench: WindowBench) -> None:
    empty_window = bench.mib_at_rest(None)
    ten_years = bench.mib_at_rest(Diary(TEN_YEARS))
    print_extra_memory("Memory after both pages, ten years", ten_years, empty_window, limit=25)
    six_series = bench.mib_at_rest(SIX_SERIES)
    measure = "Memory after both pages, ten years of six series"
    print_extra_memory(measure, six_series, empty_window, limit=45)
    large = bench.mib_at_rest(Diary(100_000))
    print_extra_memory("Memory after both pages, 100,000 entries", large, empty_window, limit=45)


def graph(_: WindowBench) -> None:
    seconds = json.loads(subprocess.check_output([BINARY.with_name("ChartBenchmark")]))

    def compare(diary: str, job: str, baseline_job: str, limit: float) -> None:
        print_time_ratio(f"Graph frame, {diary}", seconds[job], seconds[baseline_job], limit)

    compare("ten steady years", "steadyFrame", "steadyStroke", limit=0.15)
    compare("ten years of swings", "swingsFrame", "swingsStroke", limit=0.4)
    compare("100,000 entries", "hundredThousandFrame", "swingsFrame", limit=1.5)
    compare("a million entries", "millionFrame", "hundredThousandFrame", limit=10)


def swipe(bench: WindowBench) -> None:
    at_125, at_150, at_200 = scaling.swipe_frame_seconds(bench, NEWEST_GTK, [1.25, 1.5, 2])
    print_time_ratio("Swipe frame at 125%", at_125, at_200, limit=1.3)
    print_time_ratio("Swipe frame at 150%", at_150, at_200, limit=1.3)


def save(bench: WindowBench) -> None:
    ten_years = []
    ten_entries = []
    for _ in range(5):
        ten_years.append(bench.save_seconds(TEN_YEARS))
        ten_entries.append(bench.save_seconds(10))
    measure = "Save until redrawn, ten years"
    print_time_ratio(measure, median(ten_years), median(ten_entries), limit=1.5)


def search(bench: WindowBench) -> None:
    seconds = bench.search_seconds(100_000)
    measure = "A letter typed until its results, 100,000 notes"
    print_row(measure, f"{seconds * 1000:.1f} ms", target="under 100 ms", is_met=seconds < 0.1)
    print_time_ratio("The same, beside 10,000", seconds, bench.search_seconds(10_000), limit=10)


def switch(bench: WindowBench) -> None:
    seconds = bench.switch_seconds(TEN_YEARS)
    measure = "Switching person, ten years each"
    print_row(measure, f"{seconds * 1000:.1f} ms", target="under 100 ms", is_met=seconds < 0.1)
    ten_times = bench.switch_seconds(10 * TEN_YEARS)
    print_time_ratio("The same, with ten times the entries", ten_times, seconds, limit=1.5)


def sync(bench: WindowBench) -> None:
    seconds = bench.idle_sync_seconds(365_000)
    measure = "`sync` with nothing new, 365,000 entries beside 36,500"
    print_time_ratio(measure, seconds, bench.idle_sync_seconds(36_500), limit=1.5)


def rest(bench: WindowBench) -> None:
    frames, cpu_seconds = bench.activity_at_rest()
    is_idle = frames == 0 and cpu_seconds < 0.005
    figures = f"{frames} frames, {cpu_seconds:.2f} s CPU"
    print_row("Ten seconds at rest", ours=figures, target="none", is_met=is_idle)


def service(bench: WindowBench) -> None:
    mib, cpu_seconds = idle_service.idle_costs(bench)
    print_row("The service: memory", f"{mib:.1f} MiB", target="under 45 MiB", is_met=mib < 45)
    measure = "The service: CPU in ten idle minutes"
    print_row(measure, f"{cpu_seconds:.2f} s", target="under 0.1 s", is_met=cpu_seconds < 0.1)


def dialog(bench: WindowBench) -> None:
    after_100, after_1000 = bench.mib_after_dialogs()
    print_extra_memory("Memory after 1,000 dialogs", after_1000, after_100, limit=2)


def million(bench: WindowBench) -> None:
    seconds, mib = bench.cost_of_viewing_everything(1_000_000)
    baseline_seconds, baseline_mib = bench.cost_of_viewing_everything(100_000)
    measure = "A million entries: CPU to open, scroll and draw"
    print_time_ratio(measure, seconds, baseline_seconds, limit=10)
    print_memory_ratio("The same: memory", mib, baseline_mib, limit=10)


def imports(bench: WindowBench) -> None:
    ours, xmllint = importing.apple_health_costs(BINARY, bench.folder)
    measure = "Import 1 GB of Apple Health: CPU"
    print_time_ratio(measure, ours.cpu_seconds, xmllint.cpu_seconds, limit=1.2)
    peak = f"{ours.peak_mib:.0f} MiB"
    print_row("The same: peak memory", peak, target="under 100 MiB", is_met=ours.peak_mib < 100)

    large, small = importing.csv_costs(BINARY, bench.folder)
    measure = "Import a million CSV rows: CPU"
    print_time_ratio(measure, large.cpu_seconds, small.cpu_seconds, limit=12)
    print_memory_ratio("The same: peak memory", large.peak_mib, small.peak_mib, limit=10)


def limits(bench: WindowBench) -> None:
    for name, cost in importing.refusal_costs(BINARY, bench.folder).items():
        result = f"{cost.cpu_seconds:.2f} s, {cost.peak_mib:.0f} MiB"
        print_row(f"Refuse: {name}", result, target="under 5 s", is_met=cost.cpu_seconds < 5)
    cost = importing.largest_export_cost(BINARY, bench.folder)
    result = f"{cost.cpu_seconds:.2f} s, {cost.peak_mib:.0f} MiB"
    is_met = cost.peak_mib < 1024
    print_row("Import our export of a million", result, target="within 1 GB", is_met=is_met)


GROUPS: dict[str, Callable[[WindowBench], None]] = {
    "launch": launch,
    "memory": memory,
    "graph": graph,
    "swipe": swipe,
    "save": save,
    "search": search,
    "switch": switch,
    "sync": sync,
    "rest": rest,
    "service": service,
    "dialog": dialog,
    "million": million,
    "imports": imports,
    "limits": limits,
}


def main(group_names: list[str]) -> int:
    if unknown := set(group_names) - GROUPS.keys():
        sys.exit(f"Choose from {', '.join(GROUPS)}, and not {', '.join(unknown)}.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        screen = X11(folder)
        bus = Bus(folder)
        env = screen.env | bus.env | {"XDG_CACHE_HOME": str(folder / "cache")}
        try:
            screen.reset()
            bench = WindowBench(folder, BINARY, EMPTY_WINDOW, env)
            print("| Measure | Health Beat | Baseline | Result | Target |\n|---|---|---|---|---|")
            for group_name in group_names or GROUPS:
                GROUPS[group_name](bench)
        finally:
            bus.close()
            screen.close()
    return 1 if missed_measures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
