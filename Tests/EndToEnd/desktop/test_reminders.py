"""Reminders in Preferences, and how the window and the background service meet."""

from contextlib import closing
from pathlib import Path

import pytest
from background import FLAG, Service, autostart_file
from driving.desktop_services import DesktopServices
from driving.window import APPLICATION_ID
from product import days_ago, wait_for

SWITCH = "Reminder to Weigh In"
TALL = {"window-height": 1300}
WEIGH_IN = "Time to weigh in"


@pytest.fixture
def desktop(request, bus, computer):
    with closing(DesktopServices(bus, APPLICATION_ID, getattr(request, "param", "gtk"))) as desktop:
        computer.env |= desktop.env
        yield desktop


def has_become_the_service(window):
    """Whether the process has started afresh, and so no longer has GTK's memory."""
    command_line = Path(f"/proc/{window.process.pid}/cmdline").read_text()
    return FLAG in command_line and len(window.events("service")) == 2


def wait_for_setting(computer, key, value):
    wait_for(lambda: computer.run("get", key).stdout.strip() == value, f"{key} {value}")


def test_preferences_set_reminders_and_the_process_outlives_the_window(computer, desktop, launch):
    for days in 4, 1:
        computer.run("event", "add", "Iron", "--kind", "dose", "--at", f"{days_ago(days)}T21:15")
    window = launch(state=TALL)
    window.act("preferences")
    switch = window.find(SWITCH)
    assert not window.has("Monday")
    window.click(switch)
    wait_for_setting(computer, "reminder", "08:00")
    wait_for(autostart_file(computer).exists)

    window.click("Time", "text")
    window.press("ctrl+a")
    window.type("25\n")
    window.says("not a time")
    window.press("ctrl+a")
    window.type("0:00\n")
    window.click(window.find("Wednesday"))
    wait_for_setting(computer, "reminder", "00:00 mon,tue,thu,fri,sat,sun")

    window.click(window.find("Reminder for Iron"))
    wait_for_setting(computer, "dose-reminder", "21:15 every 3 days Iron")
    window.click("Days Between Doses", "text")
    window.press("ctrl+a")
    window.type("14")
    window.press("Escape")
    wait_for_setting(computer, "dose-reminder", "21:15 every 14 days Iron")

    window.press("ctrl+q")
    window.wait(lambda: has_become_the_service(window), "the service")
    window.wait(desktop.is_running, "the service's name")
    assert desktop.sent == []  # A time that was past when it was set counts from tomorrow.
    computer.run("set", "reminder", "none")
    computer.run("set", "dose-reminder", "none")
    assert window.process.wait(30) == 0
    assert not autostart_file(computer).exists()


@pytest.mark.parametrize("desktop", ["freedesktop"], indirect=True)
def test_a_click_opens_that_persons_dialog_from_the_service(computer, desktop, launch):
    def click_when_shown():
        desktop.wait_for_titles("Time for Sam to weigh in", "Time for a dose for Sam")
        desktop.click("Time for Sam to weigh in")

    sam = ("--person", "Sam")
    computer.run("set", "unit", "kg")
    computer.run("person", "add", "Sam")
    computer.run("event", "add", "Iron", "--kind", "dose", "--at", days_ago(2), *sam)
    computer.run("event", "add", "Zinc", "--kind", "dose", "--at", days_ago(1), *sam)
    computer.run("set", "reminder", "00:00", *sam)
    computer.run("set", "dose-reminder", "00:00 every 2 Iron", *sam)
    window = launch(FLAG, opening=click_when_shown)
    window.wait(lambda: (node := window.focus()) and node.role == "text", "the weight's field")
    window.type("61.4\n")
    window.row("61.4")
    assert [entry["weight"] for entry in computer.json("list", *sam)] == [61.4]
    assert computer.weights() == []

    # The other notification still works after the window has closed.
    window.press("ctrl+q")
    window.gone(role="frame")
    desktop.click("Time for a dose for Sam")
    window.click("Save")
    wait_for(lambda: len(computer.json("event", "list", *sam)) == 3, "the dose")
    assert computer.json("event", "list", *sam)[-1]["label"] == "Iron"
    window.gone(role="dialog")
    window.press("ctrl+q")
    window.wait(lambda: len(window.events("service")) == 2, "the service to start afresh")


def test_a_launch_takes_over_from_a_service_without_a_display(computer, bus, desktop, launch):
    computer.run("set", "reminder", "00:00")
    service = Service(computer, bus.env)
    try:
        desktop.wait_for_titles(WEIGH_IN)
        window = launch("--add")
        assert service.process.wait(30) == 0
    finally:
        service.kill()
    window.wait(lambda: (node := window.focus()) and node.role == "text", "the weight's field")
    window.type("81.4\n")
    desktop.wait_for_titles()
    assert len(desktop.sent) == 1


def test_a_refusal_is_explained_and_with_nothing_on_the_process_ends(computer, desktop, launch):
    desktop.allows_background = False
    flatpak = {"FLATPAK_ID": APPLICATION_ID}
    window = launch(FLAG, env=flatpak, state=TALL, opening=lambda: activate_when_running(desktop))
    window.act("preferences")
    switch = window.find(SWITCH)
    assert desktop.background_requests == []
    window.click(switch)
    advice = window.says("switch on “Run in Background”").name

    desktop.allows_background = True
    window.click("Try Again")
    window.gone(advice)
    window.focus_is(SWITCH)
    window.press("space")
    wait_for(lambda: not desktop.background_requests[-1]["autostart"], "autostart to be removed")
    window.quit()


def activate_when_running(desktop):
    wait_for(desktop.is_running, "the service")
    desktop.ask("Activate", "a{sv}")
