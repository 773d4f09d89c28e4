"""Starts a window, presses its keys, and reads its trace and what it costs."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

TIMEOUT_SECONDS = 120
IDLE_CPU_SECONDS = 0.001


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not do what was expected of it")
        time.sleep(0.005)


class RunningWindow:
    """A program that prints a line "trace SECONDS EVENT" for each frame and other event."""

    def __init__(self, program: Path, env: dict[str, str]) -> None:
        self.env = env
        self.log = Path(env["HOME"], "log")
        with self.log.open("w") as log:
            self.start_time = time.monotonic()
            self.process = subprocess.Popen([program], env=env, stderr=log)
        time.sleep(0.5)  # Polling the log any sooner would take CPU time from the launch.
        wait_for(lambda: self.times_of("frame"))

    def times_of(self, event: str) -> list[float]:
        """Returns each time that the event was traced, on the monotonic clock."""
        finished_lines = self.log.read_text().split("\n")[:-1]
        times = []
        for line in finished_lines:
            match line.split(" ", 2):
                case ["trace", seconds, traced_event] if traced_event == event:
                    times.append(float(seconds))
        return times

    def wait_until_idle(self, seconds: float = 0.5) -> None:
        """Waits until the window has traced nothing and used next to no CPU for that long."""
        while True:
            log_size = self.log.stat().st_size
            cpu_seconds = self.cpu_seconds()
            time.sleep(seconds)
            is_working = self.cpu_seconds() - cpu_seconds > IDLE_CPU_SECONDS
            if self.log.stat().st_size == log_size and not is_working:
                return

    def press(self, key: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "2", key], env=self.env, check=True)

    def press_and_wait(self, key: str, event: str) -> None:
        count = len(self.times_of(event))
        self.press(key)
        wait_for(lambda: len(self.times_of(event)) > count)

    def show_history(self) -> None:
        self.press_and_wait("alt+1", event="pager 0.0")

    def show_graph(self) -> None:
        self.press_and_wait("alt+2", event="pager 1.0")

    def visit_both_pages(self) -> None:
        self.wait_until_idle()
        self.show_graph()
        self.wait_until_idle()
        self.show_history()
        self.wait_until_idle()

    def resident_mib(self) -> float:
        resident_pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(resident_pages) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        """Returns the user and system time of all its threads so far."""
        clock = ctypes.c_int()
        if error := ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock)):
            raise OSError(error, os.strerror(error))
        return time.clock_gettime(clock.value)

    def time_a_save(self) -> float:
        """Returns the seconds from Enter in the dialog until the new entry has been drawn."""
        self.press("ctrl+n")
        self.wait_until_idle(0.15)
        self.press_and_wait("Return", event="saved")
        self.wait_until_idle(0.15)
        started = self.times_of("save")[-1]
        stored = self.times_of("saved")[-1]
        drawn = min(frame for frame in self.times_of("frame") if frame > stored)
        return drawn - started

    def time_a_switch(self) -> float:
        """Returns the seconds from the key that switches person until their diary is drawn."""
        self.press_and_wait("ctrl+Next", event="show-diary")
        self.wait_until_idle(0.15)
        started = self.times_of("show-diary")[-1]
        return min(frame for frame in self.times_of("frame") if frame > started) - started

    def time_a_search(self, letter: str) -> float:
        """Returns the seconds from a letter in the search field until its results are drawn."""
        self.press_and_wait(letter, event="search-found")
        self.wait_until_idle(0.1)
        found = self.times_of("search-found")[-1]
        drawn = min(frame for frame in self.times_of("frame") if frame > found)
        return drawn - self.times_of("search-typed")[-1]
