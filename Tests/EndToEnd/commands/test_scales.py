"""The `scale` commands, against a pretend BlueZ."""

import datetime
import sqlite3

import pytest
from bluetooth.bluez import BlueZ
from bluetooth.scales import MI_HISTORY, OKOK, QN, UNSET, Beurer, MiScale, Scale, Yunmai, now
from product import Computer, days_ago, today, wait_for


def mornings_ago(count):
    return datetime.datetime.fromisoformat(f"{days_ago(count)}T07:30:05")


def kilograms(items):
    return [item["kg"] for item in items]


def test_scales_are_added_and_removed_with_none_in_range(computer):
    assert computer.json("scale", "list") == []
    assert "No scale has been added" in computer.run("scale", "listen", status=2).stderr
    for wrong in ("C8:47:8C:12:34", "../../x", "C8:47:8C:12:34:5G"):
        assert "not a Bluetooth address" in computer.run("scale", "add", wrong, status=2).stderr
    computer.run("scale", "add", Scale.address, "--user", "1", status=2)
    computer.run("scale", "add", Scale.address.lower(), "--user", "1", "--code", "42")
    computer.run("scale", "add", Scale.address)
    [added] = computer.json("scale", "list")
    assert (added["address"], added["family"]) == (Scale.address, None)
    computer.run("scale", "remove", Scale.address)
    assert computer.json("scale", "list") == []
    assert "has not been added" in computer.run("scale", "remove", Scale.address, status=2).stderr
    assert computer.json("scale", "add", Scale.address)["users"] == [{"user": 1, "code": 42}]


def test_a_search_tells_scales_from_other_devices_and_logs_no_address(computer, bluez):
    unknown = Scale()
    unknown.name = "Tiles\x1b[2J 3456"
    bluez.hear(unknown, {"manufacturer": {0x3456: bytes.fromhex("128c47c8beef")}})
    bluez.hear(OKOK(), OKOK().packet(80))
    found = computer.json("scale", "search", "--seconds", "1")
    # What BlueZ heard before the search began may be an old weight.
    assert found == [{"address": OKOK.address, "family": "okok-c0", "name": "Yoda1", "kg": None}]
    everything = computer.run("scale", "search", "--seconds", "1", "--all").stdout
    assert Scale.address in everything and "\x1b" not in everything
    log = computer.run("scale", "diagnose", Scale.address, "--seconds", "1").stdout
    assert "name: Tiles [2J xxxx" in log
    assert "manufacturer: xx xx xx xx xx xx be ef" in log
    wait_for(lambda: not bluez.scanners)
    assert "Connect" not in bluez.calls and not computer.diary.exists()


def test_each_reason_for_having_no_bluetooth_is_explained(computer, bluez, tmp_path_factory):
    def complaint():
        assert computer.run("scale", "search", "--json", status=1).stdout == ""
        return computer.run("scale", "listen", status=1).stderr

    computer.run("scale", "add", Scale.address)
    bluez.power(False)
    assert "Bluetooth is off" in complaint()
    bluez.unplug()
    assert "no Bluetooth adapter" in complaint()
    bluez.stop()
    assert "service is not running" in complaint()
    computer.env["DBUS_SYSTEM_BUS_ADDRESS"] += "-that-is-not-there"
    assert "service is not running" in complaint()
    guarded = BlueZ(tmp_path_factory.mktemp("bus"), '<deny send_destination="org.bluez"/>')
    try:
        computer.env["DBUS_SYSTEM_BUS_ADDRESS"] = guarded.address
        assert "no permission" in complaint()
    finally:
        guarded.close()


def test_a_broadcast_is_saved_once_and_a_guest_waits(computer, bluez, listen):
    scale, neighbours = OKOK(), OKOK()
    neighbours.address = "A4:C1:38:00:00:02"
    computer.run("scale", "add", scale.address)
    bluez.hear(scale, scale.packet(77.7))
    listener = listen()
    bluez.advertise(neighbours, neighbours.packet(80.1))
    for packet in (scale.packet(41, settled=False), {"manufacturer": {0xC0: b"\x01"}}):
        bluez.advertise(scale, packet)
    bluez.advertise(scale, scale.packet(80.25))
    listener.wait_for_count(1)
    for weight in (80.25, 80.25, 61, 61, 23):
        bluez.advertise(scale, scale.packet(weight))
    listener.wait_for_count(3)
    printed = listener.finish()
    reasons = {item["kg"]: item["waiting"] for item in printed}
    assert reasons == {80.25: None, 61: "fits-nobody", 23: "fits-nobody"}
    [entry] = computer.entries()
    assert (entry["id"], entry["date"]) == (printed[0]["id"], today().isoformat())
    assert computer.json("scale", "list")[0]["family"] == "okok-c0"

    waiting = {item["kg"]: item["id"] for item in computer.json("scale", "waiting")}
    computer.run("person", "add", "Sam")
    computer.run("scale", "assign", waiting[61], "--person", "Sam")
    computer.run("scale", "assign", waiting[61], status=2)
    computer.run("scale", "discard", waiting[23])
    assert computer.json("scale", "waiting") == []

    listener = listen()
    for weight in (23, 80.25, 61.3):
        bluez.advertise(scale, scale.packet(weight))
    listener.wait_for_count(1)
    assert [(item["kg"], item["person"]) for item in listener.finish()] == [(61.3, "Sam")]
    assert sorted(kilograms(computer.json("list", "--person", "Sam"))) == [61, 61.3]
    assert computer.weights() == [80.25]


def test_two_computers_hear_one_weigh_in(computer, bluez, listen, tmp_path):
    scale, other = OKOK(), Computer(tmp_path / "other")
    other.env["DBUS_SYSTEM_BUS_ADDRESS"] = bluez.address
    (tmp_path / "shared").mkdir()
    for each in (computer, other):
        each.run("set", "sync-folder", tmp_path / "shared")
        each.run("scale", "add", scale.address)
    listeners = [listen(computer), listen(other)]
    wait_for(lambda: len(bluez.scanners) == 2)
    for count, weight in enumerate((80.25, 80.5), start=1):
        bluez.advertise(scale, scale.packet(weight))
        for listener in listeners:
            listener.wait_for_count(count)
    for listener in listeners:
        listener.finish()
    computer.run("undo")
    for each in (computer, other, computer):
        each.run("sync")
    assert computer.weights() == other.weights() == [80.25]
    assert computer.json("conflicts") == []


def test_a_mi_scales_memory_is_fetched_and_only_then_acknowledged(computer, bluez, listen):
    old = [(80.4, mornings_ago(3)), (80.2, mornings_ago(2)), (79.9, UNSET.replace(day=5))]
    scale = MiScale([*old, (80, UNSET)])
    computer.run("scale", "add", scale.address)
    listener = listen()
    bluez.advertise(scale, scale.packet(79, settled=False))
    bluez.advertise(scale, scale.packet(80))
    listener.wait_for_count(4)
    wait_for(lambda: scale.acknowledged and not bluez.is_connected(scale))
    listener.finish()
    entries = [(entry["date"], entry["kg"]) for entry in computer.entries()]
    assert entries == [(days_ago(3), 80.4), (days_ago(2), 80.2), (days_ago(0), 80)]
    assert computer.entries()[0]["time"] == "07:30:05"
    [undated] = computer.json("scale", "waiting")
    assert (undated["kg"], undated["waiting"]) == (79.9, "undated")
    computer.run("scale", "assign", undated["id"], "--at", days_ago(9))
    computer.run("delete", computer.entries()[1]["id"])

    scale = MiScale([*old, (80.1, mornings_ago(1))])
    blocker = computer.folder / "scales/waiting"
    blocker.rmdir()
    blocker.touch()
    listener = listen()
    bluez.advertise(scale, scale.packet(0, settled=False))
    wait_for(lambda: (MI_HISTORY, b"\x02") in scale.writes)
    assert not scale.acknowledged
    blocker.unlink()
    bluez.hang_up(scale)
    assert kilograms(listener.finish()) == [80.1]
    assert not scale.acknowledged
    assert computer.weights() == [79.9, 80.2, 80.1, 80]


def test_a_qn_scale_keeps_its_memory_and_its_unit(computer, bluez, listen):
    scale = QN(74.95)
    computer.run("scale", "add", scale.address, "--display", "lb")
    listener = listen()
    bluez.advertise(scale)
    listener.wait_for_count(1)
    wait_for(lambda: len(scale.writes) == 5)
    assert [(item["kg"], item["bodyFat"]) for item in listener.finish()] == [(74.95, 21.5)]
    assert [value[0] for _, value in scale.writes] == [0x13, 0x20, 0xA0, 0x1F, 0x1F]
    assert scale.writes[0][1][2:4] == b"\xff\x02"
    wait_for(lambda: not bluez.is_connected(scale))


def test_a_yunmai_scale_is_dated_by_the_computer(computer, bluez, listen):
    scale = Yunmai(98.77)
    computer.run("scale", "add", scale.address)
    listener = listen()
    bluez.advertise(scale)
    listener.wait_for_count(1)
    listener.finish()
    [entry] = computer.entries()
    assert (entry["kg"], entry["bodyFat"], entry["date"]) == (98.77, 22.9, today().isoformat())
    assert scale.writes == [("ffe9", bytes.fromhex("0d05130016"))]


def test_a_standard_scale_pairs_registers_once_and_sends_its_memory(computer, bluez, listen):
    scale = Beurer([(80.4, mornings_ago(2)), (80, now())])
    computer.run("set", "height", "183 cm")
    computer.run("scale", "add", scale.address, "--born", "1980-05-17", "--sex", "female")
    listener = listen(typed="111111\n")
    bluez.advertise(scale)
    listener.wait_for_warning("was not paired")
    assert listener.finish() == []

    listener = listen(typed="271 828\n")
    bluez.advertise(scale)
    listener.wait_for_count(2)
    listener.finish()
    assert [(entry["kg"], entry["bodyFat"]) for entry in computer.entries()] == [
        (80.4, 19.4),
        (80, 19.4),
    ]
    measured = {(item["kind"], item["value"]) for item in computer.json("measure", "list")}
    assert measured == {("skeletal-muscle", 40.7), ("water", 55)}
    written = dict(scale.writes)
    assert [written[uuid].hex() for uuid in ("2a85", "2a8c", "2a8e")] == ["bc070511", "01", "b700"]

    computer.run("delete", computer.entries()[0]["id"])
    scale.memory = [*scale.memory, (80.2, mornings_ago(1))]
    listener = listen()
    bluez.advertise(scale)
    listener.wait_for_count(1)
    assert kilograms(listener.finish()) == [80.2]
    assert computer.weights() == [80.2, 80]
    assert (len(scale.codes), bluez.calls.count("Pair"), bluez.agent) == (1, 2, None)


@pytest.mark.parametrize("mishap", ["hang_up", "stop", "unplug", "interrupt"])
def test_a_settled_weight_outlives_a_broken_conversation(computer, bluez, listen, mishap):
    scale = QN(74.95, finishes=False)
    computer.run("scale", "add", scale.address)
    listener = listen()
    bluez.advertise(scale)
    wait_for(lambda: scale.has_settled)
    if mishap == "hang_up":
        bluez.hang_up(scale)
    elif mishap == "interrupt":
        # The scale's later frame gets an answer, so the settled weight has arrived by then.
        bluez.run(scale.send, 0x12, bytes(13))
        wait_for(lambda: len(scale.writes) >= 4)
        listener.finish()
    else:
        getattr(bluez, mishap)()
    listener.wait_for_count(1)
    assert computer.weights() == [74.95]


def test_listening_resumes_after_every_interruption(computer, bluez, listen):
    scale = OKOK()
    computer.run("scale", "add", scale.address)
    listener = listen()
    wait_for(lambda: bluez.scanners)
    interruptions = [
        (bluez.stop, bluez.start),
        (lambda: bluez.power(False), lambda: bluez.power(True)),
        (bluez.unplug, bluez.plug_in),
        # This is what a suspend leaves behind.
        (bluez.end_scan,),
        (bluez.restart_bus,),
    ]
    bluez.advertise(scale, scale.packet(80))
    listener.wait_for_count(1)
    for count, steps in enumerate(interruptions, start=1):
        for step in steps:
            step()
        bluez.advertise(scale, scale.packet(80 + count / 4))
        listener.wait_for_count(count + 1)
    listener.finish()
    assert sorted(computer.weights()) == [80, 80.25, 80.5, 80.75, 81, 81.25]


def test_a_reading_that_can_be_written_nowhere_is_told(computer, bluez, listen):
    scale = OKOK()
    computer.run("set", "unit", "kg")
    computer.run("scale", "add", scale.address)
    listener = listen()
    wait_for(lambda: bluez.scanners)
    (computer.folder / "scales/waiting").touch()
    bluez.advertise(scale, scale.packet(80.25))
    listener.wait_for_warning("scales/waiting")
    assert listener.finish(status=1) == []
    listener.wait_for_warning("80.25 kg")


def test_a_reading_outlives_a_locked_diary_and_a_kill(computer, bluez, listen):
    scale = OKOK()
    computer.run("add", "80 kg", "--at", days_ago(1))
    computer.run("scale", "add", scale.address)
    listener = listen()
    wait_for(lambda: bluez.scanners)
    lock = sqlite3.connect(computer.diary, isolation_level=None)
    lock.execute("BEGIN EXCLUSIVE")
    bluez.advertise(scale, scale.packet(80.5))
    wait_for(lambda: list(computer.folder.glob("scales/waiting/*.ini")))
    listener.kill()
    lock.close()
    listener = listen()
    listener.wait_for_count(1)
    assert kilograms(listener.finish()) == [80.5]
    assert computer.weights() == [80, 80.5]
