"""Measures the window beside its baselines, under Xvfb. docs/performance.md has the method."""

import contextlib
import datetime
import math
import os
import random
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not do what was expected of it")
        time.sleep(0.005)


class Run:
    """One running window, and the events that it traces."""

    def __init__(self, command: Path, env: dict[str, str]) -> None:
        self.env, self.log = env, Path(env["HOME"], "log")
        with self.log.open("w") as log:
            self.started = time.monotonic()
            self.process = subprocess.Popen([command], env=env, stderr=log)
        time.sleep(0.5)  # Looking at the log would take time from the launch.
        wait_for(lambda: self.times("frame"))

    def times(self, event: str) -> list[float]:
        lines = (line.split(" ", 2) for line in self.log.read_text().split("\n")[:-1])
        return [float(words[1]) for words in lines if words[0] == "trace" and words[2] == event]

    def settle(self, seconds: float = 0.5) -> None:
        before = None
        while before != (before := (self.log.stat().st_size, self.cpu_seconds())):
            time.sleep(seconds)

    def press(self, *keys: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "2", *keys], env=self.env, check=True)

    def press_until(self, event: str, *keys: str) -> None:
        count = len(self.times(event))
        self.press(*keys)
        wait_for(lambda: len(self.times(event)) > count)

    def visit_both_pages(self) -> None:
        self.settle()
        self.press_until("pager 1.0", "alt+2")
        self.settle()
        self.press_until("pager 0.0", "alt+1")
        self.settle()

    def mebibytes(self) -> float:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def save(self) -> float:
        """Seconds from Enter in the dialog to the end of the first frame with the new entry."""
        self.press("ctrl+n")
        self.settle(0.15)
        self.press_until("saved", "Return")
        self.settle(0.15)
        saved = self.times("saved")[-1]
        return min(at for at in self.times("frame") if at > saved) - self.times("save")[-1]


class Desk:
    """Home folders with diaries of several sizes, and a display to open them on."""

    def __init__(self, folder: Path, binary: Path, empty: Path, env: dict[str, str]) -> None:
        self.folder, self.binary, self.empty = folder, binary, empty
        self.env = env | {"PATH": os.defpath, "LANG": "C.UTF-8", "GSK_RENDERER": "cairo"}
        self.env |= {"GSETTINGS_BACKEND": "keyfile", "HEALTH_BEAT_TRACE": "1"}

    @contextlib.contextmanager
    def open(self, entries: int | None, is_still: bool = False) -> Iterator[Run]:
        """Opens a copy of a diary, or the empty window for None."""
        home = self.folder / "home"
        shutil.rmtree(home, ignore_errors=True)
        if entries:
            shutil.copytree(self._diary(entries), home)
        files = {
            "glib-2.0/settings/keyfile": "[io/github/healthbeat/HealthBeat]\n"
            "window-width=900\nwindow-height=640\nrange='all'\n",
            "gtk-4.0/settings.ini": "[Settings]\ngtk-font-name=Cantarell 11\n"
            + "gtk-cursor-blink=0\ngtk-enable-animations=0\n" * is_still,
        }
        for name, text in files.items():
            (home / ".config" / name).parent.mkdir(parents=True)
            (home / ".config" / name).write_text(text)
        os.sync()
        run = Run(self.binary if entries else self.empty, self.env | {"HOME": str(home)})
        try:
            yield run
        finally:
            run.process.kill()
            run.process.wait()

    def _diary(self, entries: int) -> Path:
        """Ten years up to yesterday, or one entry a day where there are too few for that."""
        home = self.folder / str(entries)
        if not home.exists():
            noise, days = random.Random(1), min(entries, 3650)
            end = datetime.datetime.combine(datetime.date.today(), datetime.time())
            lines = ["Date,Weight (kg)\n"]
            for index in range(entries):
                left = days - index * days / entries
                weight = 80 + 4 * math.sin(left / 90) + left / 700 + noise.gauss(0, 0.35)
                lines.append(f"{end - datetime.timedelta(left):%F %T},{weight:.1f}\n")
            (self.folder / "rows.csv").write_text("".join(lines))
            for words in ["import", str(self.folder / "rows.csv")], ["set", "goal", "75"]:
                env = self.env | {"HOME": str(home)}
                subprocess.run([self.binary, *words], env=env, check=True, capture_output=True)
        return home

    def launch_seconds(self, sizes: list[int | None], runs: int) -> list[float]:
        """The sizes take turns, so that all meet the same load."""

        def once(size: int | None) -> float:
            with self.open(size) as run:
                return run.times("frame")[0] - run.started

        rounds = [[once(size) for size in sizes] for _ in range(runs)]
        return [median(seconds) for seconds in zip(*rounds, strict=True)]

    def mebibytes_at_rest(self, entries: int | None) -> float:
        def once() -> float:
            with self.open(entries) as run:
                if entries:
                    run.visit_both_pages()
                run.settle()
                return run.mebibytes()

        return median(once() for _ in range(3))

    def save_seconds(self, entries: int) -> float:
        """Only the visible page is drawn, so a save on each page is timed and the two are added."""
        with self.open(entries, is_still=True) as run:
            run.visit_both_pages()
            history = median(run.save() for _ in range(5))
            run.press_until("pager 1.0", "alt+2")
            return history + median(run.save() for _ in range(5))

    def rest(self) -> tuple[int, float]:
        """Frames and CPU seconds over ten seconds."""
        with self.open(3650) as run:
            run.visit_both_pages()
            run.settle(4)  # GTK hides the focus ring three seconds after the last key.
            frames, seconds = len(run.times("frame")), run.cpu_seconds()
            time.sleep(10)
            return len(run.times("frame")) - frames, run.cpu_seconds() - seconds

    def mebibytes_after_dialogs(self) -> list[float]:
        """After 100 openings, and after 1,000."""
        with self.open(3650, is_still=True) as run:
            run.visit_both_pages()
            sizes = []
            for count in 100, 900:
                for _ in range(count):
                    run.press_until("frame", "ctrl+n")
                    run.press_until("dialog 0.0", "Escape")
                run.settle()
                sizes.append(run.mebibytes())
            return sizes

    def walk_seconds(self, entries: int) -> tuple[float, float]:
        """CPU seconds and memory to open, scroll to the oldest entry and draw everything."""
        with self.open(entries, is_still=True) as run:
            run.settle()
            run.press_until("frame", "End")
            run.visit_both_pages()
            return run.cpu_seconds(), run.mebibytes()
