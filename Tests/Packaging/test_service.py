"""The installed service, started by the bus as the desktop starts it."""

from contextlib import closing

import pytest
from background import FLAG, let_bus_start
from driving.desktop_services import DAEMON, DesktopServices
from driving.x11 import X11
from installed import FLATPAK, ID, WORK
from product import wait_for

WEIGH_IN = "Time to weigh in"


@pytest.fixture
def portal(bus):
    with closing(DesktopServices(bus, ID, "portal")) as portal:
        yield portal


def test_the_flatpak_is_activated_reminds_with_no_window_and_follows_an_update(
    flatpak_user, bus, portal
):
    def owner():
        return bus.call(*DAEMON, "GetNameOwner", "s", ID)

    assert "next log in" in flatpak_user.run("set", "reminder", "00:00").stderr
    (request,) = portal.background_requests
    assert request["autostart"] and request["commandline"] == ["health-beat", FLAG]

    let_bus_start(bus, FLATPAK.service_file, flatpak_user.env)
    assert bus.call(*DAEMON, "StartServiceByName", "su", ID, 0)
    portal.wait_for_titles(WEIGH_IN)

    old_owner = owner()
    flags = ["--user", "--reinstall", "--noninteractive", "--no-deps"]
    flatpak_user.flatpak("install", *flags, WORK / "builder/repo", ID)
    wait_for(lambda: owner() not in (None, old_owner), "the new version's service")

    flatpak_user.run("add", "81.4 kg")
    portal.wait_for_titles()
    assert len(portal.sent) == 1
    flatpak_user.run("set", "reminder", "none")
    assert not portal.background_requests[-1]["autostart"]
    wait_for(lambda: not portal.is_running(), "the service to end")


def test_the_desktop_launches_it_over_the_bus_and_it_ends_with_its_window(installed, bus, tmp_path):
    def has_dialog():
        return any(node.name == "New Weigh-In" for node in bus.desktop.walk())

    installation, user = installed
    assert installation.desktop_entry()["DBusActivatable"] == "true"
    with (
        closing(X11(tmp_path)) as screen,
        closing(DesktopServices(bus, installation.id)) as desktop,
    ):
        drawing = {"GSK_RENDERER": "cairo", "ADW_DISABLE_PORTAL": "1"}
        let_bus_start(bus, installation.service_file, user.env | bus.env | screen.env | drawing)
        desktop.ask("ActivateAction", "sava{sv}", "add", [])
        wait_for(has_dialog, "the entry dialog")
        wait_for(lambda: screen.active_title() == "Health Beat", "the focus")
        screen.press("ctrl+q")
        wait_for(lambda: not desktop.is_running(), "the process to end")
        assert desktop.background_requests == []
