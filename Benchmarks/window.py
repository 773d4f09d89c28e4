"""Measures the window beside its baselines, under Xvfb.

docs/reference/performance.md has the method.
"""

import contextlib
import datetime
import json
import math
import os
import random
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from running_window import RunningWindow

# The number of entries, at one a day.
TEN_YEARS = 3650

# With the weight and the body fat, these make six series. Each has its usual value.
MEASUREMENTS = {"Muscle mass (kg)": 58, "Bone mass (kg)": 3.1, "Water (%)": 55, "Waist (cm)": 90}

NOTE_WORDS = ["after", "Café", "dinner", "früh", "Geburtstag", "gym", "long", "slept", "walk"]

APPLICATION_SETTINGS = """[io/github/healthbeat/HealthBeat]
window-width=900
window-height=640
range='all'
"""
GTK_SETTINGS = "[Settings]\ngtk-font-name=Cantarell 11\n"
GTK_WITHOUT_ANIMATIONS = "gtk-cursor-blink=0\ngtk-enable-animations=0\n"


def made_up_csv(entry_count: int) -> str:
    """Returns weigh-ins up to yesterday: one a day, or more if ten years have too few days."""
    noise = random.Random(1)
    day_count = min(entry_count, TEN_YEARS)
    midnight = datetime.datetime.combine(datetime.date.today(), datetime.time())
    lines = ["Date,Weight (kg)\n"]
    for index in range(entry_count):
        days_ago = day_count - index * day_count / entry_count
        weight = 80 + 4 * math.sin(days_ago / 90) + days_ago / 700 + noise.gauss(0, 0.35)
        lines.append(f"{midnight - datetime.timedelta(days_ago):%F %T},{weight:.1f}\n")
    return "".join(lines)


def with_made_up_notes(csv: str) -> str:
    """Adds a note of six words to each row."""
    chance = random.Random(1)
    heading, *rows = csv.splitlines()
    lines = [f"{row},{' '.join(chance.choices(NOTE_WORDS, k=6))}\n" for row in rows]
    return "".join([f"{heading},Note\n", *lines])


def with_made_up_measurements(csv: str) -> str:
    """Adds body fat and each of `MEASUREMENTS` to every row."""
    noise = random.Random(1)
    usual_values = {"Body fat (%)": 22} | MEASUREMENTS
    heading, *rows = csv.splitlines()
    lines = [",".join([heading, *usual_values])]
    for row in rows:
        values = [f"{usual * noise.gauss(1, 0.015):.1f}" for usual in usual_values.values()]
        lines.append(",".join([row, *values]))
    return "\n".join([*lines, ""])


class Diary(NamedTuple):
    """What a made-up diary holds."""

    entry_count: int
    with_notes: bool = False
    with_measurements: bool = False
    # The second person's diary is like the first's.
    with_second_person: bool = False


class Opening(NamedTuple):
    """What it costs to open the window."""

    first_frame_seconds: float
    cpu_seconds_until_idle: float
    mib: float


SIX_SERIES = Diary(TEN_YEARS, with_measurements=True)


class WindowBench:
    """Opens the window on made-up diaries, and measures it.

    A `diary` of None stands for the baseline: a program that shows only an empty window.
    """

    def __init__(self, folder: Path, binary: Path, empty_window: Path, env: dict[str, str]) -> None:
        self.folder = folder
        self.binary = binary
        self.empty_window = empty_window
        self.env = env | {
            "PATH": os.defpath,
            "LANG": "C.UTF-8",
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile",
            "HEALTH_BEAT_TRACE": "1",
        }

    @contextlib.contextmanager
    def open(self, diary: Diary | None, animations: bool = True) -> Iterator[RunningWindow]:
        """Opens the window in a fresh home folder, and kills it afterwards."""
        home = self.folder / "home"
        shutil.rmtree(home, ignore_errors=True)
        if diary:
            shutil.copytree(self._home_with_diary(diary), home)
        gtk_settings = GTK_SETTINGS if animations else GTK_SETTINGS + GTK_WITHOUT_ANIMATIONS
        config_files = {
            "glib-2.0/settings/keyfile": APPLICATION_SETTINGS,
            "gtk-4.0/settings.ini": gtk_settings,
        }
        for name, text in config_files.items():
            path = home / ".config" / name
            path.parent.mkdir(parents=True)
            path.write_text(text)
        os.sync()  # Otherwise the copy would be written to disk during the measurement.

        program = self.binary if diary else self.empty_window
        window = RunningWindow(program, self.env | {"HOME": str(home)})
        try:
            yield window
        finally:
            window.process.kill()
            window.process.wait()

    def _home_with_diary(self, diary: Diary) -> Path:
        """Returns a home folder to copy, which is made on first use."""
        home = self.folder / "-".join(map(str, diary))
        if not home.exists():
            text = made_up_csv(diary.entry_count)
            if diary.with_measurements:
                text = with_made_up_measurements(text)
            table = self.folder / "rows.csv"
            table.write_text(with_made_up_notes(text) if diary.with_notes else text)
            env = self.env | {"HOME": str(home)}
            commands = [["import", str(table)], ["set", "goal", "75"]]
            if diary.with_second_person:
                theirs = [[*command, "--person", "Kim"] for command in commands]
                commands += [["person", "add", "Kim"], *theirs]
            for arguments in commands:
                subprocess.run([self.binary, *arguments], env=env, check=True, capture_output=True)
            if diary.with_measurements:
                listed = subprocess.check_output(
                    [self.binary, "measure", "list", "--json"], env=env
                )
                assert len(json.loads(listed)) == len(MEASUREMENTS) * diary.entry_count
        return home

    def openings(self, diaries: list[Diary | None], runs: int) -> list[Opening]:
        """Returns the medians for each diary. They take turns, so that all meet the same load."""

        def measure(diary: Diary | None) -> Opening:
            with self.open(diary) as window:
                window.wait_until_idle()
                seconds = window.times_of("frame")[0] - window.start_time
                return Opening(seconds, window.cpu_seconds(), window.resident_mib())

        rounds = [[measure(diary) for diary in diaries] for _ in range(runs)]
        return [
            Opening(*map(median, zip(*openings, strict=True)))
            for openings in zip(*rounds, strict=True)
        ]

    def mib_at_rest(self, diary: Diary | None) -> float:
        def measure() -> float:
            with self.open(diary) as window:
                if diary:
                    window.visit_both_pages()
                window.wait_until_idle()
                return window.resident_mib()

        return median(measure() for _ in range(3))

    def save_seconds(self, entry_count: int) -> float:
        """Only the visible page is drawn, so a save on each page is timed and the two are added."""
        with self.open(Diary(entry_count), animations=False) as window:
            window.visit_both_pages()
            on_history = median(window.time_a_save() for _ in range(5))
            window.show_graph()
            on_graph = median(window.time_a_save() for _ in range(5))
            return on_history + on_graph

    def search_seconds(self, entry_count: int) -> float:
        """Returns the median time from a typed letter to its results, with a note on each entry."""
        with self.open(Diary(entry_count, with_notes=True), animations=False) as window:
            window.wait_until_idle()
            window.press("ctrl+f")
            window.wait_until_idle()
            return median(window.time_a_search(letter) for letter in "geburtstag")

    def switch_seconds(self, entry_count: int) -> float:
        """Returns the median time to switch between two people who each have that many entries."""
        with self.open(Diary(entry_count, with_second_person=True), animations=False) as window:
            window.wait_until_idle()
            return median(window.time_a_switch() for _ in range(11))

    def idle_sync_seconds(self, entry_count: int) -> float:
        """Returns the median time of `health-beat sync` when two computers already agree."""
        shared = self.folder / f"shared-{entry_count}"
        shared.mkdir()
        desk = shutil.copytree(self._home_with_diary(Diary(entry_count)), f"{shared}-desk")
        laptop = f"{shared}-laptop"

        def run(home: str, *words: str) -> float:
            start = time.monotonic()
            env = self.env | {"HOME": home}
            subprocess.run([self.binary, *words], env=env, check=True, capture_output=True)
            return time.monotonic() - start

        for home in desk, laptop:
            run(home, "set", "sync-folder", str(shared))
            run(home, "sync")
        run(desk, "sync")
        assert len(list(shared.glob("*.hbsync"))) == 2
        return median(run(desk, "sync") for _ in range(21))

    def activity_at_rest(self) -> tuple[int, float]:
        """Returns the frames drawn and the CPU seconds used while nothing happens for 10 s."""
        with self.open(Diary(TEN_YEARS)) as window:
            window.visit_both_pages()
            window.wait_until_idle(4)  # GTK hides the focus ring three seconds after the last key.
            frames_before = len(window.times_of("frame"))
            seconds_before = window.cpu_seconds()
            time.sleep(10)
            frames = len(window.times_of("frame")) - frames_before
            return frames, window.cpu_seconds() - seconds_before

    def mib_after_dialogs(self) -> tuple[float, float]:
        """Returns the memory in use after opening the entry dialog 100 times, and 1,000 times."""
        with self.open(Diary(TEN_YEARS), animations=False) as window:

            def mib_after_opening(times: int) -> float:
                for _ in range(times):
                    window.press_and_wait("ctrl+n", event="frame")
                    window.press_and_wait("Escape", event="dialog 0.0")
                window.wait_until_idle()
                return window.resident_mib()

            window.visit_both_pages()
            after_100 = mib_after_opening(100)
            after_1000 = mib_after_opening(900)
            return after_100, after_1000

    def cost_of_viewing_everything(self, entry_count: int) -> tuple[float, float]:
        """Returns the CPU seconds and MiB to open, go to the oldest entry and draw the graph."""
        with self.open(Diary(entry_count), animations=False) as window:
            window.wait_until_idle()
            window.press_and_wait("End", event="frame")
            window.visit_both_pages()
            return window.cpu_seconds(), window.resident_mib()
