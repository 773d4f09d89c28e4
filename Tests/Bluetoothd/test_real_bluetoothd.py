"""`scale listen` against Linux and bluetoothd, which run under qemu with a virtual radio."""

import datetime
import subprocess

import pytest
from bluetooth.bluez import ADAPTER, ADAPTER_PATH, PROPERTIES, start_bus
from bluetooth.listener import Listener
from bluetooth.scales import OKOK, QN, Beurer, MiScale, Yunmai, now
from gi.repository import Gio, GLib
from product import ROOT, Computer, wait_for
from radio import Radio

GUEST = ROOT / ".build/bluetoothd"


def power_on(bus):
    arguments = GLib.Variant("(ssv)", (ADAPTER, "Powered", GLib.Variant("b", True)))
    try:
        bus.call_sync("org.bluez", ADAPTER_PATH, PROPERTIES, "Set", arguments, None, 0, -1)
    except GLib.Error:
        return False
    return True


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    """Gives the radio, and the address of the private bus that bluetoothd is on."""
    folder = tmp_path_factory.mktemp("guest")
    daemon, address = start_bus(folder)
    radio = Radio(folder / "hci")
    qemu = subprocess.Popen(
        ["qemu-system-x86_64", "-accel", "tcg", "-m", "256", "-nic", "none", "-display", "none"]
        + ["-no-reboot", "-kernel", GUEST / "vmlinuz", "-initrd", GUEST / "initrd.cpio"]
        + ["-append", "console=ttyS0 quiet panic=-1", "-serial", f"file:{folder}/guest.log"]
        + ["-serial", f"unix:{folder}/hci", "-chardev", f"socket,id=bus,path={folder}/bus"]
        + ["-device", "virtio-serial-pci", "-device", "virtserialport,chardev=bus"]
    )
    try:
        flags = Gio.DBusConnectionFlags
        bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        wait_for(lambda: power_on(bus), f"an adapter; see {folder}/guest.log", seconds=180)
        yield radio, address
    finally:
        for process in (qemu, daemon):
            process.terminate()
            process.wait()


@pytest.fixture
def radio(guest):
    yield guest[0]
    guest[0].silence()


@pytest.fixture
def computer(guest, tmp_path):
    computer = Computer(tmp_path / "home")
    computer.env["DBUS_SYSTEM_BUS_ADDRESS"] = guest[1]
    return computer


def weigh(computer, radio, scale, packet=None, count=1, typed="", until=lambda: True):
    """Listens until a number of weigh-ins have come, and returns their weights and body fat."""
    computer.run("scale", "add", scale.address)
    listener = Listener(computer, typed)
    try:
        radio.advertise(scale, packet)
        listener.wait_for_count(count)
        wait_for(until)
        assert len(listener.finish()) == count
    finally:
        listener.kill()
    wait_for(lambda: not radio.is_connected(scale), "the scale to be let go")
    assert listener.errors.read_text().count("\n") == bool(typed)
    return [(entry["kg"], entry["bodyFat"]) for entry in computer.entries()]


def at_address(last_byte, scale):
    """BlueZ remembers devices, so each test's scale has an address of its own."""
    scale.address = f"C8:47:8C:12:34:{last_byte}"
    return scale


def test_a_broadcast_is_found_and_saved(computer, radio):
    scale = at_address("01", OKOK())
    radio.advertise(scale, scale.packet(80.25))
    found = wait_for(lambda: computer.json("scale", "search", "--seconds", "3"))
    assert [(each["family"], each["kg"]) for each in found] == [("okok-c0", 80.25)]
    assert weigh(computer, radio, scale, scale.packet(80.25)) == [(80.25, None)]


def test_a_mi_scale_gives_its_weight_and_then_its_memory(computer, radio):
    scale = at_address("02", MiScale([(80.4, now() - datetime.timedelta(days=2))]))
    saved = weigh(computer, radio, scale, scale.packet(80), 2, until=lambda: scale.acknowledged)
    assert saved == [(80.4, None), (80, None)]


def test_a_qn_scale(computer, radio):
    assert weigh(computer, radio, at_address("03", QN(74.95))) == [(74.95, 21.5)]


def test_a_yunmai_scale(computer, radio):
    assert weigh(computer, radio, at_address("04", Yunmai(98.77))) == [(98.77, 22.9)]


def test_a_standard_scale_pairs_once(computer, radio):
    scale = at_address("05", Beurer([(80.4, now() - datetime.timedelta(days=2))]))
    assert weigh(computer, radio, scale, typed=f"{scale.passkey}\n") == [(80.4, 19.4)]
    scale.memory = [*scale.memory, (80, now())]
    assert weigh(computer, radio, scale) == [(80.4, 19.4), (80, 19.4)]
    assert len(scale.codes) == 1
