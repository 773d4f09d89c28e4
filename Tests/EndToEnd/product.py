"""The built program, run as a user would, in a home folder of its own."""

import datetime
import json
import math
import os
import random
import subprocess
import time
from pathlib import Path
from zoneinfo import ZoneInfo

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("HEALTH_BEAT", str(ROOT / ".build/debug/health-beat"))
ZONE = "Europe/Berlin"


def today():
    return datetime.datetime.now(ZoneInfo(ZONE)).date()


def days_ago(count):
    return (today() - datetime.timedelta(days=count)).isoformat()


def wait_for(condition, what=None, seconds=30):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what or condition}"
        time.sleep(0.02)
    return value


def made_up_weights(days, seed=1):
    """Noisy kilograms, one a day and oldest first, that are falling at the end."""
    noise = random.Random(seed)
    water = 0
    for left in range(days - 1, -1, -1):
        water = water / 2 + noise.gauss(0, 0.3)
        yield round(80 + 4 * math.sin(left / 90) + left / 700 + water, 1)


class Computer:
    """One user's home folder, with a diary in it."""

    def __init__(self, home):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.launcher = []
        self.binary = None  # Another program than BINARY, such as the released one.
        self.folder = self.home / ".local/share/health-beat"
        self.diary = self.folder / "diary.sqlite"
        self.env = {
            # No test may reach the machine's own Bluetooth.
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.home}/no-bus",
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
            "TZ": ZONE,
        }
        if prefix := os.environ.get("HEALTH_BEAT_GTK"):
            self.env |= {
                "LD_LIBRARY_PATH": f"{prefix}/lib",
                "XDG_DATA_DIRS": f"{prefix}/share:/usr/share",
            }

    def command(self, *words):
        return [*self.launcher, self.binary or BINARY, *map(str, words)]

    def run(self, *words, status=0, env=None):
        """Runs a command and checks its exit status, unless that is None."""
        result = subprocess.run(
            self.command(*words),
            env=self.env | (env or {}),
            cwd=self.home,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert status in (None, result.returncode), (words, result.returncode, result.stderr)
        return result

    def json(self, *words, **options):
        return json.loads(self.run(*words, "--json", **options).stdout)

    def entries(self):
        return self.json("list")

    def weights(self):
        return [entry["weight"] for entry in self.entries()]

    def install_viewer(self, mime_type, copy):
        """The viewer copies the file that it is given."""
        folder = self.home / ".local/share/applications"
        folder.mkdir(parents=True)
        entry = f"Type=Application\nName=Viewer\nExec=cp %f {copy}"
        (folder / "viewer.desktop").write_text(f"[Desktop Entry]\n{entry}\n")
        (folder / "mimeapps.list").write_text(f"[Default Applications]\n{mime_type}=viewer.desktop")

    def load(self, weights, until=0):
        """Imports one weigh-in a day, the last `until` days ago. None is a day without one.

        Today's is at midnight, so that it comes before one that a test adds, whatever the hour.
        """
        weights = list(weights)
        rows = []
        for index, weight in enumerate(weights):
            age = until + len(weights) - 1 - index
            time_of_day = f"07:{index * 7 % 60:02}" if age else "00:00"
            if weight is not None:
                rows.append(f"{days_ago(age)} {time_of_day},{weight}")
        file = self.home / "loaded.csv"
        file.write_text("\n".join(["Date,Weight (kg)", *rows, ""]))
        self.run("import", file)
