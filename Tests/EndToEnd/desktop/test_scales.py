"""Scales in the window, against a pretend BlueZ."""

import re

from bluetooth.scales import OKOK, QN, Beurer, Scale, Yunmai, now
from product import days_ago, wait_for


def open_add_scale(window):
    window.act("preferences")
    window.tab_to("Add Scale…", "shift+Tab")
    window.press("Return")


def test_a_scale_is_added_with_one_click_and_logs_by_itself(computer, bluez, launch):
    scale, unknown = OKOK(), Scale()
    unknown.name = "<b>Tiles</b>"
    computer.run("add", "80 kg", "--at", days_ago(1))
    computer.run("set", "unit", "kg")
    bluez.power(False)
    window = launch(animations=False)
    window.find("Trend")
    assert bluez.calls == []
    open_add_scale(window)
    window.says("Bluetooth is off")
    bluez.power(True)
    window.find("Step on your scale")
    bluez.advertise(unknown, {"manufacturer": {7: bytes.fromhex("c8478c123456beef")}})
    window.click("My Scale Is Not Listed")
    window.find(unknown.name)
    window.click("Save Log…")
    log = computer.home / "log.txt"
    window.choose_file("Save Log", log)
    wait_for(lambda: log.exists() and "07 00 xx xx xx xx xx xx be ef" in log.read_text())
    bluez.advertise(scale, scale.packet(79.5, settled=False))
    window.find("79.5 kg")
    window.click("Add")
    window.says("Scale added")

    wait_for(lambda: bluez.calls.count("StartDiscovery") == 2)
    bluez.advertise(scale, scale.packet(61.25, settled=False))
    window.find("61.25 kg")
    for _ in range(2):
        bluez.advertise(scale, scale.packet(80.25))
    window.find("Saved 80.25 kg")
    window.gone("61.25 kg")
    assert computer.weights() == [80, 80.25]
    window.click("Undo")
    wait_for(lambda: computer.weights() == [80])

    for weight in (80.25, 23, 95):
        bluez.advertise(scale, scale.packet(weight))
    window.says("2 weigh-ins from the scale are waiting")
    window.click("Review…")
    for left in (1, 0):
        dialog = window.find("Whose Weigh-In?", "dialog")
        asked = dialog.description
        if asked.startswith("23.0 kg"):
            window.click("Discard")
        else:
            window.tab_to("Me")
            window.press("Return")
        if left:
            window.wait(lambda dialog=dialog, asked=asked: dialog.description != asked)
    window.gone("Review…")
    assert computer.weights() == [80, 95]

    window.act("preferences")
    window.tab_to("Remove Scale", "shift+Tab")
    window.press("space")
    wait_for(lambda: not bluez.scanners)
    assert computer.json("scale", "list") == []


def test_connected_scales_pair_and_keep_calm(computer, bluez, launch):
    beurer, others = Beurer([(80.4, now())]), [QN(80.2), Yunmai(80.6)]
    computer.run("set", "calm", "trend-only")
    window = launch(animations=False)
    open_add_scale(window)
    bluez.advertise(beurer)
    window.click("Add")
    window.focus_is("Date of Birth")
    window.type("1980-05-17")
    window.click("Add")
    window.focus_is("Number on the Scale")
    window.type(f"{beurer.passkey}\n")
    window.find("Weigh-in saved")
    assert dict(beurer.writes)["2a85"].hex() == "bc070511"
    bluez.hang_up(beurer)

    # The open window follows what a command adds.
    for count, scale in enumerate(others, start=2):
        scale.address = f"C8:47:8C:00:00:0{count}"
        computer.run("scale", "add", scale.address)
        wait_for(lambda scale=scale: bluez.advertise(scale) or scale.writes)
        wait_for(lambda count=count: len(computer.weights()) == count)
        bluez.hang_up(scale)
    assert sorted(computer.weights()) == [80.2, 80.4, 80.6]
    assert not window.has(re.compile(r"80\.[246]"))
    window.quit()
