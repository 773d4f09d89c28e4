"""The background service listens to scales during the chosen hours."""

from contextlib import closing

import pytest
from background import Service, autostart_file
from bluetooth.scales import OKOK, QN, Beurer, Yunmai, now
from driving.accessibility import Bus
from driving.desktop_services import DesktopServices
from driving.window import APPLICATION_ID
from product import wait_for


@pytest.fixture
def desktop(computer, tmp_path):
    with closing(Bus(tmp_path)) as bus, closing(DesktopServices(bus, APPLICATION_ID)) as desktop:
        computer.env |= bus.env | desktop.env
        yield desktop


def test_the_service_listens_in_its_hours_and_notifies(computer, bluez, desktop):
    broadcaster, beurer = OKOK(), Beurer([(80.8, now())])
    beurer.is_paired = True
    connected = [QN(80.2), Yunmai(80.6), beurer]
    for number, scale in enumerate([broadcaster, *connected]):
        scale.address = f"C8:47:8C:00:00:0{number}"
        computer.run("scale", "add", scale.address)
    assert not autostart_file(computer).exists()
    computer.run("scale", "hours", "6:30-9", status=2)
    computer.run("scale", "hours", f"{(now().hour + 3) % 24}-{(now().hour + 5) % 24}")
    assert autostart_file(computer).exists()
    service = Service(computer)
    try:
        wait_for(lambda: service.count("scales-resting"))
        assert bluez.calls == []
        computer.run("scale", "hours", "0-24")
        bluez.advertise(broadcaster, broadcaster.packet(80.25))
        desktop.wait_for_titles("Weigh-in saved")
        desktop.click("Weigh-in saved", "Undo")
        wait_for(lambda: computer.weights() == [])

        for count, scale in enumerate(connected, start=1):
            wait_for(lambda scale=scale: bluez.advertise(scale) or scale.writes)
            wait_for(lambda count=count: len(computer.weights()) == count)
            bluez.hang_up(scale)
        bluez.advertise(broadcaster, broadcaster.packet(23.5))
        wait_for(lambda: "Whose weigh-in was that?" in desktop.titles())
        assert not any("80." in each.whole or "23." in each.whole for each in desktop.sent)

        computer.run("scale", "hours", "none")
        assert service.process.wait(30) == 0
        assert not autostart_file(computer).exists()
        wait_for(lambda: not bluez.scanners)
    finally:
        service.kill()
