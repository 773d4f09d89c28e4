"""Measures a frame of a swipe at several display scales, on headless sway with the newest GTK."""

import time
from pathlib import Path
from statistics import median

from driving.wayland import Wayland
from running_window import RunningWindow, wait_for
from window import TEN_YEARS, Diary, WindowBench

WINDOW_SIZE = 900, 640
ROUND_COUNT = 3
STEPS_EACH_WAY = 50
# A page is 400 of these units, so the swipe goes most of the way.
UNITS_PER_STEP = 7.3


def swipe_frame_seconds(bench: WindowBench, gtk_prefix: Path, scales: list[float]) -> list[float]:
    """Returns the median for each scale. They take turns, so that all meet the same load."""
    rounds = [[_measure(bench, gtk_prefix, scale) for scale in scales] for _ in range(ROUND_COUNT)]
    return [median(seconds) for seconds in zip(*rounds, strict=True)]


def _measure(bench: WindowBench, gtk_prefix: Path, scale: float) -> float:
    screen = Wayland(WINDOW_SIZE, scale)
    env = bench.env | screen.env
    env["LD_LIBRARY_PATH"] = f"{gtk_prefix}/lib"
    env["XDG_DATA_DIRS"] = f"{gtk_prefix}/share:/usr/share"
    binary = Path(f"{gtk_prefix}-build/debug/health-beat")
    try:
        with WindowBench(bench.folder, binary, bench.empty_window, env).open(
            Diary(TEN_YEARS)
        ) as window:
            window.wait_until_idle()
            screen.move(450, 400)
            screen.swipe(0.05)  # This builds and paints the Graph, which later frames only move.
            window.wait_until_idle()
            return _swipe_there_and_back(window, screen)
    finally:
        screen.close()


def _swipe_there_and_back(window: RunningWindow, screen: Wayland) -> float:
    """Returns the CPU seconds for each frame."""

    def step(distance: float) -> None:
        sent = time.monotonic()
        screen.rest(1 / 60)
        screen.scroll(distance)
        wait_for(lambda: window.times_of("frame")[-1] > sent)

    frames_before = len(window.times_of("frame"))
    seconds_before = window.cpu_seconds()
    for distance in [UNITS_PER_STEP] * STEPS_EACH_WAY + [-UNITS_PER_STEP] * STEPS_EACH_WAY:
        step(distance)
    frame_count = len(window.times_of("frame")) - frames_before
    return (window.cpu_seconds() - seconds_before) / frame_count
