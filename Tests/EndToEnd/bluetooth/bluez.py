"""As much of bluetoothd as Health Beat uses, on a bus that it starts for itself."""

import queue
import subprocess
import threading

from gi.repository import Gio, GLib
from gi.repository.GLib import Variant
from product import wait_for

from bluetooth.scales import full_uuid

ADAPTER_PATH = "/org/bluez/hci0"
MANAGER, PROPERTIES = "org.freedesktop.DBus.ObjectManager", "org.freedesktop.DBus.Properties"
ADAPTER, DEVICE, CHARACTERISTIC, AGENTS = (
    f"org.bluez.{name}1" for name in ("Adapter", "Device", "GattCharacteristic", "AgentManager")
)
# The types that each method takes, and after ">" the one that it returns.
METHODS = {
    MANAGER: {"GetManagedObjects": "> a{oa{sa{sv}}}"},
    AGENTS: {"RegisterAgent": "o s", "UnregisterAgent": "o"},
    ADAPTER: {"SetDiscoveryFilter": "a{sv}", "StartDiscovery": "", "StopDiscovery": ""},
    DEVICE: {"Connect": "", "Disconnect": "", "Pair": ""},
    CHARACTERISTIC: {"StartNotify": "", "ReadValue": "a{sv} > ay", "WriteValue": "ay a{sv}"},
}
CONFIG = """<busconfig><listen>unix:path={socket}</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
{rules}</policy></busconfig>"""


def start_bus(folder, rules=""):
    """Returns the process of a new bus, and its address."""
    config = folder / "system-bus.conf"
    config.write_text(CONFIG.format(socket=folder / "bus", rules=rules))
    command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert process.stdout.readline()
    return process, f"unix:path={folder / 'bus'}"


def interface_info(interface):
    xml = ""
    for method, types in METHODS[interface].items():
        taken, _, returned = types.partition(">")
        xml += f'<method name="{method}">'
        xml += "".join(f'<arg type="{kind}"/>' for kind in taken.split())
        xml += "".join(f'<arg type="{kind}" direction="out"/>' for kind in returned.split())
        xml += "</method>"
    node = Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="{interface}">{xml}</interface></node>'
    )
    return node.lookup_interface(interface)


def on_own_thread(method):
    """Has the mock's thread run a method, and waits for it."""

    def run(self, *arguments, **options):
        if threading.current_thread() is self.thread:
            return method(self, *arguments, **options)
        done = queue.Queue()
        source = GLib.Idle()
        source.set_callback(lambda *_: done.put(method(self, *arguments, **options)))
        source.attach(self.context)
        return done.get(timeout=30)

    return run


class Refusal(Exception):
    """Its argument is the last part of the name of one of BlueZ's errors."""


class BlueZ:
    def __init__(self, folder, rules=""):
        self.folder, self.rules = folder, rules
        self.daemon, self.address = start_bus(folder, rules)
        self.calls = []
        self.context = GLib.MainContext()
        self.loop = GLib.MainLoop(self.context)
        self.thread = threading.Thread(target=self.serve, daemon=True)
        self.thread.start()
        self.start()

    def serve(self):
        self.context.push_thread_default()
        self.loop.run()

    def close(self):
        self.stop()
        self.loop.quit()
        self.daemon.terminate()
        self.daemon.wait()

    # What a test does.

    @on_own_thread
    def start(self):
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            self.address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )
        self.objects, self.scales, self.registrations = {}, {}, {}
        self.scanners, self.subscribed = set(), set()
        self.filter = self.agent = None
        self.add("/", MANAGER, {})
        self.add("/org/bluez", AGENTS, {})
        self.plug_in()
        daemon = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        name = Variant("(su)", ("org.bluez", 0))
        self.bus.call_sync(*daemon, "RequestName", name, None, 0, -1, None)
        self.bus.signal_subscribe(
            daemon[0], daemon[2], "NameOwnerChanged", None, None, 0, self.forget_client
        )

    @on_own_thread
    def stop(self):
        """Goes without a word, as in a crash."""
        self.scanners.clear()
        if not self.bus.is_closed():
            self.bus.flush_sync()
            self.bus.close_sync()

    def restart_bus(self):
        self.stop()
        self.daemon.terminate()
        self.daemon.wait()
        self.daemon, _ = start_bus(self.folder, self.rules)
        self.start()

    @on_own_thread
    def plug_in(self):
        self.add(ADAPTER_PATH, ADAPTER, {"Powered": Variant("b", True)})

    @on_own_thread
    def unplug(self):
        self.scanners.clear()
        for path in [path for path in self.objects if path.startswith(ADAPTER_PATH)][::-1]:
            self.remove(path)

    @on_own_thread
    def power(self, is_on):
        self.end_scan()
        self.change(ADAPTER_PATH, Powered=Variant("b", is_on))

    @on_own_thread
    def end_scan(self):
        self.scanners.clear()
        self.change(ADAPTER_PATH, Discovering=Variant("b", False))

    def advertise(self, scale, packet=None):
        """Waits until someone scans, and then lets them hear one packet."""
        wait_for(lambda: self.scanners, "a scan")
        assert self.filter == {"Transport": "le", "DuplicateData": True}
        self.hear(scale, packet)

    @on_own_thread
    def hear(self, scale, packet=None):
        values = {"RSSI": Variant("n", -60)}
        if data := (packet or {}).get("services"):
            pairs = {full_uuid(uuid): Variant("ay", value) for uuid, value in data.items()}
            values["ServiceData"] = Variant("a{sv}", pairs)
        if data := (packet or {}).get("manufacturer"):
            pairs = {key: Variant("ay", value) for key, value in data.items()}
            values["ManufacturerData"] = Variant("a{qv}", pairs)
        path = self.path_of(scale)
        self.scales[path] = scale
        if path in self.objects:
            return self.change(path, **values)
        values["Address"] = Variant("s", scale.address)
        values["Paired"] = Variant("b", scale.is_paired)
        values["UUIDs"] = Variant("as", [full_uuid(scale.service)] if scale.service else [])
        if scale.name:
            values["Name"] = Variant("s", scale.name)
        self.add(path, DEVICE, values)

    @on_own_thread
    def hang_up(self, scale):
        device = self.path_of(scale)
        self.change(device, ServicesResolved=Variant("b", False), Connected=Variant("b", False))
        for path in [path for path in self.objects if path.startswith(f"{device}/")]:
            self.subscribed.discard(path)
            self.remove(path)

    @on_own_thread
    def run(self, action, *arguments):
        """Lets a connected scale do something unasked."""
        action(*arguments)

    @on_own_thread
    def is_connected(self, scale):
        return self.has(self.path_of(scale), "Connected")

    # The objects.

    @staticmethod
    def path_of(scale):
        return f"{ADAPTER_PATH}/dev_{scale.address.replace(':', '_')}"

    def has(self, path, flag):
        return path in self.objects and bool(self.objects[path][1].get(flag))

    def emit(self, path, interface, name, types, *values):
        self.bus.emit_signal(None, path, interface, name, Variant(f"({types})", values))

    def add(self, path, interface, values):
        self.objects[path] = (interface, values)
        self.registrations[path] = self.bus.register_object(
            path, interface_info(interface), self.called, None, None
        )
        self.emit("/", MANAGER, "InterfacesAdded", "oa{sa{sv}}", path, {interface: values})

    def remove(self, path):
        interface, _ = self.objects.pop(path)
        self.bus.unregister_object(self.registrations.pop(path))
        self.emit("/", MANAGER, "InterfacesRemoved", "oas", path, [interface])

    def change(self, path, **values):
        interface, known = self.objects[path]
        known.update(values)
        self.emit(path, PROPERTIES, "PropertiesChanged", "sa{sv}as", interface, values, [])

    # What Health Beat calls.

    def forget_client(self, *signal):
        name, _, new_owner = signal[5].unpack()
        if not new_owner:
            self.scanners.discard(name)

    def called(self, _bus, sender, path, _interface, method, arguments, call):
        self.calls.append(method)
        try:
            if method == "Pair":
                return self.pair(path, call)
            call.return_value(self.perform(method, sender, path, *arguments.unpack()))
            if method == "Connect":
                self.resolve_services(path)
        except Refusal as refusal:
            call.return_dbus_error(f"org.bluez.Error.{refusal}", str(refusal))

    def perform(self, method, sender, path, *arguments):
        match method:
            case "GetManagedObjects":
                objects = {path: {name: values} for path, (name, values) in self.objects.items()}
                return Variant("(a{oa{sa{sv}}})", (objects,))
            case "SetDiscoveryFilter":
                self.filter = arguments[0]
            case "StartDiscovery":
                if not self.has(path, "Powered"):
                    raise Refusal("NotReady")
                self.scanners.add(sender)
                self.change(path, Discovering=Variant("b", True))
            case "StopDiscovery":
                self.scanners.discard(sender)
                self.change(path, Discovering=Variant("b", bool(self.scanners)))
            case "RegisterAgent":
                self.agent = (sender, arguments[0])
            case "UnregisterAgent":
                self.agent = None
            case "Connect":
                if sender in self.scanners or not self.scales[path].characteristics:
                    raise Refusal("Failed")
                self.change(path, Connected=Variant("b", True))
            case "Disconnect":
                self.hang_up(self.scales[path])
            case _:
                return self.use_characteristic(method, path, *arguments)

    def resolve_services(self, device):
        scale = self.scales[device]

        def notify(uuid, value):
            if f"{device}/{uuid.replace('-', '_')}" in self.subscribed:
                self.change(f"{device}/{uuid.replace('-', '_')}", Value=Variant("ay", value))

        scale.notify = notify
        for uuid, flags in scale.characteristics.items():
            values = {"UUID": Variant("s", full_uuid(uuid)), "Flags": Variant("as", flags)}
            self.add(f"{device}/{uuid.replace('-', '_')}", CHARACTERISTIC, values)
        self.change(device, ServicesResolved=Variant("b", True))

    def use_characteristic(self, method, path, *arguments):
        device, _, name = path.rpartition("/")
        scale, uuid = self.scales[device], name.replace("_", "-")
        if scale.passkey and not self.has(device, "Paired"):
            raise Refusal("NotPermitted")
        if method == "ReadValue":
            return Variant("(ay)", (scale.read(uuid),))
        if method == "StartNotify":
            self.subscribed.add(path)
            return scale.subscribed(uuid)
        needed = "write" if arguments[1]["type"] == "request" else "write-without-response"
        if needed not in scale.characteristics[uuid]:
            raise Refusal("NotSupported")
        scale.written(uuid, bytes(arguments[0]))

    def pair(self, device, call):
        def answered(bus, result):
            try:
                is_right = bus.call_finish(result).unpack() == (self.scales[device].passkey,)
            except GLib.Error:
                is_right = False
            if not is_right:
                return call.return_dbus_error("org.bluez.Error.AuthenticationFailed", "Failed")
            self.change(device, Paired=Variant("b", True))
            call.return_value(None)

        question = ("org.bluez.Agent1", "RequestPasskey", Variant("(o)", (device,)))
        self.bus.call(*self.agent, *question, None, 0, 60_000, None, answered)
