"""Computers with a small disk or a read-only diary. They work for root and for ordinary users.

`command(...)` gives the words that start the program under the same limits, also as a window.
"""

import contextlib
import json
import os
import subprocess
from pathlib import Path

from product import Computer

FIXTURES = Path(__file__).resolve().parents[1] / "Fixtures"


class ConfinedComputer(Computer):
    """A computer on which file permissions bind, even for root."""

    def __init__(self, home):
        super().__init__(home)
        powers = "-dac_override,-dac_read_search"
        drop = ["setpriv", f"--bounding-set={powers}", f"--inh-caps={powers}"]
        self.launcher = drop if os.geteuid() == 0 else []

    def start(self, *words, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.Popen(
            self.command(*words), env=self.env, cwd=self.home, text=True, **pipes
        )


@contextlib.contextmanager
def read_only(path):
    """Takes the right to write from a file or folder of a ConfinedComputer."""
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        path.chmod(mode)


class SmallDiskComputer(ConfinedComputer):
    """A computer whose diary folder is a small disk of its own. Use it in a `with`.

    The disk exists only for the program. Tests reach it through `disk`.
    """

    def __init__(self, home, kilobytes=1024):
        super().__init__(home)
        self.folder.mkdir(parents=True)
        script = f'mount -t tmpfs -o size={kilobytes}k,mode=700 small "$0" && echo ready && read _'
        private = ["unshare", "--map-current-user", "--keep-caps", "--mount"]
        self.holder = subprocess.Popen(
            [*private, "sh", "-c", script, self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.holder.stdout.readline() == b"ready\n", "User namespaces are needed"
        self.disk = Path(f"/proc/{self.holder.pid}/root{self.folder}")
        self.launcher = ["nsenter", f"--target={self.holder.pid}", "--user", "--mount"]
        self.launcher += ["--preserve-credentials", f"--wd={self.home}"]

    def fill(self, leaving_kilobytes=0):
        self.free()
        space = os.statvfs(self.disk)
        size = space.f_bavail * space.f_frsize - leaving_kilobytes * 1024
        (self.disk / "ballast").write_bytes(bytes(max(0, size)))

    def free(self):
        (self.disk / "ballast").unlink(missing_ok=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.holder.communicate()


def syncing(home, folder):
    """A computer that syncs through `folder`."""
    folder.mkdir(exist_ok=True)
    computer = ConfinedComputer(home)
    computer.run("set", "sync-folder", folder)
    return computer


def history_file(path, year, count):
    """Writes a CSV of `count` weigh-ins, all in January of `year`."""
    rows = [f"{year}-01-{1 + n // 60:02} 07:{n % 60:02},{70 + n % 90 / 10}" for n in range(count)]
    path.write_text("\n".join(["Date,Weight (kg)", *rows, ""]))
    return path


def events_file(path, year, count):
    """Writes a JSON export of `count` notes, all in January of `year`."""
    events = [{"label": f"note {n}", "date": f"{year}-01-{1 + n // 60:02}"} for n in range(count)]
    path.write_text(json.dumps({"format": "health-beat", "entries": [], "events": events}))
    return path
