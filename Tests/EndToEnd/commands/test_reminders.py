"""Reminders, set by commands and given by the service, which has no display here."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from background import FLAG, Clock, Service, autostart_file, let_bus_start, write_service_file
from driving.accessibility import Bus
from driving.desktop_services import DesktopServices
from driving.window import APPLICATION_ID
from gi.repository import Gio
from product import BINARY, Computer, wait_for

WEIGH_IN = "Time to weigh in"
LATER = "Remind Me in an Hour"


@pytest.fixture
def bus(tmp_path, computer):
    with closing(Bus(tmp_path)) as bus:
        computer.env |= bus.env
        yield bus


@pytest.fixture
def desktop(request, bus, computer):
    with closing(DesktopServices(bus, APPLICATION_ID, getattr(request, "param", "gtk"))) as desktop:
        computer.env |= desktop.env
        yield desktop


@pytest.fixture
def clock(computer):
    with closing(Clock(computer, "02 07:00")) as clock:
        yield clock


@pytest.fixture
def start(computer, desktop):
    """Starts the service. A crash or a message from it fails the test."""
    services = []

    def start():
        services.append(Service(computer))
        return services[-1]

    yield start
    for service in services:
        status = service.process.poll()
        service.kill()
        assert status in (None, 0, -9) and service.messages() == ""


def get(computer, *words):
    return computer.run("get", *words).stdout.strip()


def test_each_person_has_their_own_and_the_last_one_takes_autostart_away(computer):
    assert get(computer, "reminder") == "none"
    computer.run("set", "reminder", "none")
    assert not (computer.home / ".config").exists()

    computer.run("person", "add", "Sam")
    result = computer.run("set", "reminder", "7:30 thu,mon")
    assert result.stdout.split() == ["reminder", "07:30", "mon,thu"]
    assert "next log in" in result.stderr
    computer.run("set", "reminder", "21:00", "--person", "Sam")
    assert get(computer, "reminder") == "07:30 mon,thu"
    assert get(computer, "reminder", "--person", "Sam") == "21:00"
    assert "07:30" not in computer.run("export", "--format", "json").stdout

    computer.run("set", "reminder", "none")
    assert autostart_file(computer).exists()
    computer.run("set", "reminder", "none", "--person", "Sam")
    assert not autostart_file(computer).exists()


def test_a_dose_reminder_belongs_to_a_medicine_that_was_logged(computer):
    assert "Log a dose first" in computer.run("set", "dose-reminder", "9 every 7", status=2).stderr
    for medicine, day in ("Iron", "01"), ("Vitamin D", "02"):
        computer.run("event", "add", medicine, "--kind", "dose", "--at", f"2026-03-{day}")
    computer.run("set", "dose-reminder", "09:00 every 7 days")
    computer.run("set", "dose-reminder", "20:00", "every", "day", "iron")
    both = "09:00 every 7 days Vitamin D\n20:00 every 1 day Iron"
    assert get(computer, "dose-reminder") == both
    computer.run("set", "dose-reminder", "none Vitamin D")
    assert get(computer, "dose-reminder") == "20:00 every 1 day Iron"
    computer.run("set", "dose-reminder", both)

    for key, text, cause in [
        ("reminder", "25:00", "time"),
        ("reminder", "07:30 mon,someday", "“someday” is not a day"),
        ("dose-reminder", "09:00", "09:00 every 7 days"),
        ("dose-reminder", "09:00 every 0 days", "from 1 to 365"),
        ("dose-reminder", "09:00 every 7 Zinc", "Vitamin D, Iron"),
        ("dose-reminder", "none Zinc", "has no reminder"),
    ]:
        assert cause in computer.run("set", key, text, status=2).stderr
    assert (get(computer, "reminder"), get(computer, "dose-reminder")) == ("none", both)


def test_the_autostart_file_starts_the_service_from_any_folder(computer, desktop):
    computer.binary = computer.home / 'my "odd" $HOME\\ programs' / "health-beat"
    computer.binary.parent.mkdir()
    shutil.copy(BINARY, computer.binary)
    computer.run("set", "reminder", "00:00")
    context = Gio.AppLaunchContext()
    for name in context.get_environment():
        context.unsetenv(name.partition("=")[0])
    for name, value in computer.env.items():
        context.setenv(name, value)
    Gio.DesktopAppInfo.new_from_filename(str(autostart_file(computer))).launch([], context)
    desktop.wait_for_titles(WEIGH_IN)

    computer.run("set", "reminder", "none")
    desktop.wait_for_titles()
    wait_for(lambda: not desktop.is_running(), "the service to end")


def test_setting_a_reminder_starts_the_service_at_once(computer, bus, desktop):
    let_bus_start(bus, write_service_file(computer), computer.env)
    assert computer.run("set", "reminder", "00:00").stderr == ""
    desktop.wait_for_titles(WEIGH_IN)


@pytest.mark.parametrize("desktop", ["freedesktop", "gtk", "portal"], indirect=True)
def test_it_comes_when_due_can_be_put_off_and_goes_with_a_weigh_in(computer, desktop, clock, start):
    computer.run("set", "reminder", "07:30")
    service = start()
    service.look(clock, "02 07:29")
    assert desktop.sent == []
    service.look(clock, "02 07:30")
    desktop.wait_for_titles(WEIGH_IN)

    desktop.click(WEIGH_IN, LATER)
    wait_for(lambda: "put-off" in (computer.folder / "device.ini").read_text())
    service.look(clock, "02 08:29")
    assert desktop.titles() == []
    service.look(clock, "02 08:30")
    desktop.wait_for_titles(WEIGH_IN)

    computer.run("add", "81.4 kg")
    desktop.wait_for_titles()
    computer.run("add", "81.2 kg", "--at", "2026-03-03")
    service.look(clock, "03 07:30")
    assert len(desktop.sent) == 2
    computer.run("set", "reminder", "none")
    assert service.process.wait(30) == 0


def test_sleep_a_clock_change_and_a_new_login_neither_skip_nor_double(
    computer, desktop, clock, start
):
    computer.run("set", "reminder", "07:30 mon,tue,thu")
    service = start()
    for when, count in [
        ("02 07:00", 0),
        ("02 18:00", 1),  # It wakes long after the time.
        ("02 07:10", 1),  # The clock is set back,
        ("02 07:30", 1),  # and passes the time again.
        ("04 09:00", 1),  # It has slept through all of Tuesday.
        ("05 07:30", 2),
    ]:
        service.look(clock, when)
        assert len(desktop.sent) == count, when
    service.kill()
    start().look(clock, "05 08:00")
    assert len(desktop.sent) == 2


def test_it_follows_the_computer_into_another_zone(computer, desktop, clock, start, tmp_path):
    def travel(zone):
        (etc / "new").symlink_to(f"/usr/share/zoneinfo/{zone}")
        (etc / "new").replace(etc / "localtime")

    computer.run("set", "reminder", "07:30")
    etc = tmp_path / "etc"
    etc.mkdir()
    shutil.copy("/etc/passwd", etc)
    travel("Europe/Berlin")
    del computer.env["TZ"]
    own_etc = 'mount --bind "$0" /etc && exec "$@"'
    computer.launcher = ["unshare", "--map-current-user", "--keep-caps", "--mount"]
    computer.launcher += ["sh", "-c", own_etc, etc]
    service = start()
    service.look(clock, "02 07:00")
    assert desktop.sent == []
    travel("Europe/Helsinki")
    desktop.wait_for_titles(WEIGH_IN)
    for zone in "Europe/London", "Europe/Helsinki":
        travel(zone)
        service.look(clock)
    assert len(desktop.sent) == 1


def test_people_and_doses_are_reminded_without_a_medicine_or_a_figure(
    computer, desktop, clock, start
):
    computer.run("person", "add", "Sam")
    sam = ("--person", "Sam")
    dose = ("event", "add", "Semaglutide", "--kind", "dose", "--amount", "2.5 mg", *sam)
    computer.run("add", "81.4 kg", *sam)
    computer.run(*dose)
    computer.run("set", "reminder", "07:30 mon")
    service = start()
    computer.run("set", "reminder", "07:30 mon", *sam)
    computer.run("set", "dose-reminder", "07:30 every 7", *sam)
    service.look(clock, "02 07:30")
    desktop.wait_for_titles(WEIGH_IN)
    clock.set("09 07:30")
    desktop.wait_for_titles(WEIGH_IN, "Time for Sam to weigh in", "Time for a dose for Sam")
    assert not re.search(r"(?i)semaglutide|2\.5|81\.4", "".join(x.whole for x in desktop.sent))

    computer.run(*dose)
    desktop.wait_for_titles(WEIGH_IN, "Time for Sam to weigh in")
    computer.run("person", "remove", "Sam", "--yes")
    desktop.wait_for_titles(WEIGH_IN)


def test_a_weigh_in_on_a_synced_computer_counts(computer, desktop, clock, start, tmp_path):
    other = Computer(tmp_path / "other")
    (tmp_path / "shared").mkdir()
    for each in computer, other:
        each.run("set", "sync-folder", tmp_path / "shared")
    computer.run("set", "reminder", "06:00")
    other.run("add", "81.4 kg", "--at", "2026-03-02")
    other.run("sync")
    service = start()
    service.look(clock)
    assert desktop.sent == []

    clock.set("03 07:00")
    desktop.wait_for_titles(WEIGH_IN)
    other.run("add", "81.2 kg", "--at", "2026-03-03")
    other.run("sync")
    desktop.wait_for_titles()

    computer.run("add", "81.0 kg", "--at", "2026-03-01")
    wait_for(lambda: other.run("sync") and 81.0 in other.weights(), "the service to send it")


def test_it_catches_up_on_the_daily_backup(computer, clock, start, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    computer.run("set", "backup-folder", drive)
    computer.run("set", "reminder", "07:30")
    computer.run("add", "81.4 kg")
    computer.run("add", "81.2 kg")
    clock.set("03 07:00")
    start()
    for folder in computer.folder / "snapshots", drive:
        wait_for(lambda folder=folder: list(folder.glob("*2026-03-03*_daily_2.sqlite")), folder)


def test_a_recovery_does_not_trip_over_it(computer, desktop, clock, start):
    computer.run("add", "81.4 kg")
    computer.run("set", "reminder", "07:30")
    service = start()
    service.look(clock)
    with computer.diary.open("r+b") as diary:
        diary.write(bytes(4096))
    clock.set("03 07:30")
    desktop.wait_for_titles(WEIGH_IN)
    computer.run("recover")
    computer.run("add", "81.2 kg")
    desktop.wait_for_titles()
    assert computer.weights() == [81.4, 81.2]
    with closing(sqlite3.connect(computer.diary, timeout=30)) as database:
        database.execute("BEGIN EXCLUSIVE")  # The service holds no lock while it waits.


def test_after_an_upgrade_the_new_program_takes_over(computer, desktop, clock, start):
    computer.binary = computer.home / "bin/health-beat"
    computer.binary.parent.mkdir()
    shutil.copy(BINARY, computer.binary)
    computer.run("set", "reminder", "07:00")
    service = start()
    desktop.wait_for_titles(WEIGH_IN)

    shutil.copy(BINARY, computer.home / "new")
    (computer.home / "new").replace(computer.binary)
    wait_for(lambda: service.count("service needed") == 2, "the service to start afresh")
    assert computer.binary.samefile(f"/proc/{service.process.pid}/exe")
    service.look(clock, "02 07:05")
    computer.run("add", "81.4 kg")
    desktop.wait_for_titles()
    assert len(desktop.sent) == 1


def test_a_flatpak_asks_the_portal_and_explains_a_refusal(computer, desktop, start):
    computer.env["FLATPAK_ID"] = APPLICATION_ID
    desktop.allows_background = False
    assert "“Run in Background”" in computer.run("set", "reminder", "07:30").stderr
    assert get(computer, "reminder") == "07:30"
    assert start().process.wait(30) == 0

    desktop.allows_background = True
    assert "Run in Background" not in computer.run("set", "reminder", "07:45").stderr
    request = desktop.background_requests[-1]
    assert request["autostart"] and request["commandline"] == ["health-beat", FLAG]
    computer.run("set", "reminder", "none")
    assert not desktop.background_requests[-1]["autostart"]
    assert not autostart_file(computer).exists()


def test_a_flatpak_without_a_portal_says_how_to_start_it(computer, bus):
    result = computer.run("set", "reminder", "07:30", env={"FLATPAK_ID": APPLICATION_ID})
    assert f"flatpak run {APPLICATION_ID} {FLAG}" in result.stderr


def test_a_click_without_a_display_does_not_end_the_service(computer, desktop, clock):
    computer.run("set", "reminder", "07:00")
    with subprocess.Popen(computer.command(FLAG), env=computer.env, stderr=subprocess.PIPE) as run:
        try:
            desktop.wait_for_titles(WEIGH_IN)
            desktop.click(WEIGH_IN)
            clock.set("03 07:00")
            desktop.wait_for_titles(WEIGH_IN)
        finally:
            run.kill()
        assert b"needs a display" in run.stderr.read()
