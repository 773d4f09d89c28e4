"""What a screen reader sees, read straight from the AT-SPI bus so that nothing is cached."""

import os
import subprocess

from gi.repository import Gio, GLib
from product import wait_for

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
STATES = {"checked": 4, "focusable": 11, "focused": 12, "pressed": 20, "selected": 23}
STATES |= {"sensitive": 24, "visible": 30, "invalid": 36}
# Newer releases of GTK and AT-SPI renamed these.
ROLE_ALIASES = {"push button": "button", "text box": "text", "entry": "text", "img": "image"}
ROLE_ALIASES |= {"tab": "page tab", "notification": "alert", "window": "frame"}
ROLE_ALIASES |= {"checkbox": "check box", "radio": "radio button"}
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={path}</listen>
<servicedir>{services}</servicedir>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


class Bus:
    """A private bus that serves as both the session's and AT-SPI's.

    It starts only those services whose files are put into the folder `services`.
    """

    def __init__(self, folder):
        config = folder / "bus.conf"
        self.services = folder / "services"
        self.services.mkdir(exist_ok=True)
        config.write_text(BUS_CONFIG.format(path=folder / "bus", services=self.services))
        command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"]
        daemon = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"]},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        address = daemon.stdout.readline().strip()
        self.env = {"DBUS_SESSION_BUS_ADDRESS": address, "AT_SPI_BUS_ADDRESS": address}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        registry = subprocess.Popen(["/usr/libexec/at-spi2-registryd"], env=self.env, **quiet)
        self.processes = [registry, daemon]
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        self.desktop = Node(self, ATSPI + "Registry", ROOT)
        wait_for(lambda: self.desktop.role, "the accessibility registry")

    def call(self, name, path, interface, method, signature=None, *values):
        """Returns None where the object has gone, or lacks the interface."""
        arguments = GLib.Variant(f"({signature})", values) if signature else None
        try:
            reply = self.connection.call_sync(
                name, path, interface, method, arguments, None, 0, 30_000
            )
        except GLib.Error:
            return None
        return reply.unpack()[0] if reply.n_children() else True

    def close(self):
        self.connection.close_sync()
        for process in self.processes:
            process.terminate()
            process.wait()


class Node:
    def __init__(self, bus, owner, path):
        self.bus, self.owner, self.path = bus, owner, path

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def _call(self, interface, *rest):
        return self.bus.call(self.owner, self.path, ATSPI + interface, *rest)

    def _get(self, interface, name):
        properties = "org.freedesktop.DBus.Properties"
        return self.bus.call(
            self.owner, self.path, properties, "Get", "ss", ATSPI + interface, name
        )

    @property
    def name(self):
        return self._get("Accessible", "Name") or ""

    @property
    def description(self):
        return self._get("Accessible", "Description") or ""

    @property
    def role(self):
        role = self._call("Accessible", "GetRoleName")
        return ROLE_ALIASES.get(role, role)

    @property
    def text(self):
        return self._call("Text", "GetText", "ii", 0, self._get("Text", "CharacterCount") or 0)

    @property
    def children(self):
        return [Node(self.bus, *child) for child in self._call("Accessible", "GetChildren") or []]

    @property
    def box(self):
        """x, y, width and height within the window."""
        return self._call("Component", "GetExtents", "u", 1)

    def has(self, state):
        low, high = self._call("Accessible", "GetState") or (0, 0)
        return bool((high << 32 | low) >> STATES[state] & 1)

    def walk(self, rows=14):
        """This node and all within it. Of a long list, only the first rows."""
        yield self
        children = self.children
        for child in children[:rows] if len(children) > 24 else children:
            yield from child.walk(rows)

    def dump(self, depth=0):
        lines = [f"{'  ' * depth}{self} {self.box}"]
        return "\n".join(lines + [child.dump(depth + 1) for child in self.children[:24]])
