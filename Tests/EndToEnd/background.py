"""The background service, and a wall clock that stands where a test puts it."""

import datetime
import subprocess
from pathlib import Path
from zoneinfo import ZoneInfo

from driving.desktop_services import DAEMON
from driving.window import APPLICATION_ID
from product import ZONE, wait_for

FLAG = "--gapplication-service"


class Clock:
    """Stops the wall clock of a computer's programs, through libfaketime. Timers still run.

    It always stands a tenth of a second before a full minute. The service looks at the clock as
    each minute begins, and so does that ten times a second.
    """

    def __init__(self, computer, when):
        self.file = computer.home.parent / f"{computer.home.name}-clock"
        # Unless it is given shared memory, the library makes its own and adds it to the
        # environment. Swift then no longer finds the program's arguments.
        command = ["faketime", "-f", "+0", "sh", "-c", "echo $FAKETIME_SHARED && exec cat"]
        self.keeper = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        computer.env |= {
            "FAKETIME_SHARED": self.keeper.stdout.readline().strip(),
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_FMT": "%s",
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }
        self.set(when)

    def close(self):
        self.keeper.communicate()

    def set(self, when):
        """`when` is a day in March 2026 and a time, such as "02 07:30". The 2nd is a Monday."""
        minute = datetime.datetime.fromisoformat(f"2026-03-{when}").replace(tzinfo=ZoneInfo(ZONE))
        self.seconds = int(minute.timestamp()) + 59
        self.file.with_suffix(".new").write_text(f"{self.seconds}.9\n")
        self.file.with_suffix(".new").replace(self.file)


class Service:
    """One run of the service. It has no display unless `env` gives it one."""

    def __init__(self, computer, env=None):
        self.log = computer.home.parent / f"{computer.home.name}-service.log"
        quiet = {"G_DEBUG": "fatal-criticals", "HEALTH_BEAT_TRACE": "1"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                computer.command(FLAG), env=computer.env | quiet | (env or {}), stderr=log
            )

    def count(self, event):
        assert self.process.poll() is None, f"The service ended:\n{self.messages()}"
        return self.log.read_text().count(f" {event}\n")

    def messages(self):
        return "\n".join(x for x in self.log.read_text().splitlines() if x[:6] != "trace ")

    def look(self, clock, when=None):
        """Sets the clock, and waits until the service has acted on that time and looked again."""
        if when:
            clock.set(when)
        event = f"reminders-checked {clock.seconds}"
        before = self.count(event)
        wait_for(lambda: self.count(event) >= before + 3, event)

    def kill(self):
        self.process.kill()
        self.process.wait()


def autostart_file(computer):
    return computer.home / f".config/autostart/{APPLICATION_ID}.desktop"


def let_bus_start(bus, service_file, env):
    """Gives the bus a D-Bus service file, and the environment in which to run its program."""
    (bus.services / service_file.name).write_text(service_file.read_text())
    assert bus.call(*DAEMON, "ReloadConfig")
    assert bus.call(*DAEMON, "UpdateActivationEnvironment", "a{ss}", env)


def write_service_file(computer):
    """Returns a D-Bus service file for the program under test."""
    file = computer.home / f"{APPLICATION_ID}.service"
    file.write_text(
        f"[D-BUS Service]\nName={APPLICATION_ID}\nExec={computer.command()[0]} {FLAG}\n"
    )
    return file
