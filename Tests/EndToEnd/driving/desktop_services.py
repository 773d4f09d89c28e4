"""Stand-ins for the desktop's notification servers and its portal, on a test's private bus."""

import threading
from contextlib import suppress
from dataclasses import dataclass

from gi.repository import Gio, GLib
from product import wait_for

PLAIN = "org.freedesktop.Notifications"
SHELL = "org.gtk.Notifications"
PORTAL = "org.freedesktop.portal.Desktop"
PORTAL_PATH = "/org/freedesktop/portal/desktop"
DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
# The name under which each of GLib's notification backends finds its server.
SERVERS = {"freedesktop": PLAIN, "gtk": SHELL, "portal": PORTAL}
# Each interface's path, and the types of its methods' arguments and results.
INTERFACES = {
    PLAIN: (
        "/org/freedesktop/Notifications",
        {"Notify": ("s u s s s as a{sv} i", "u"), "CloseNotification": ("u", "")},
    ),
    SHELL: (
        "/org/gtk/Notifications",
        {"AddNotification": ("s s a{sv}", ""), "RemoveNotification": ("s s", "")},
    ),
    "org.freedesktop.portal.Notification": (
        PORTAL_PATH,
        {"AddNotification": ("s a{sv}", ""), "RemoveNotification": ("s", "")},
    ),
    "org.freedesktop.portal.Background": (PORTAL_PATH, {"RequestBackground": ("s a{sv}", "o")}),
}


@dataclass
class Notification:
    id: object
    title: str
    # The action and the target of each button by its label, and of a click under "".
    actions: dict
    # All that the server was sent.
    whole: str


def describe(interface, methods):
    def arguments(types, direction):
        return "".join(f'<arg type="{each}" direction="{direction}"/>' for each in types.split())

    body = "".join(
        f'<method name="{name}">{arguments(given, "in")}{arguments(returned, "out")}</method>'
        for name, (given, returned) in methods.items()
    )
    xml = f'<node><interface name="{interface}">{body}</interface></node>'
    return Gio.DBusNodeInfo.new_for_xml(xml).interfaces[0]


class DesktopServices:
    """Answers on a thread of its own, so that a test may wait for a command meanwhile."""

    def __init__(self, bus, application_id, backend="gtk"):
        self.bus, self.application_id, self.backend = bus, application_id, backend
        self.env = {"GNOTIFICATION_BACKEND": backend}
        if backend == "portal":
            self.env |= {"GTK_USE_PORTAL": "1", "GIO_USE_PORTALS": "1"}
        self._received = []
        self.showing = {}
        self.background_requests = []
        self.allows_background = True
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            bus.env["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        context = GLib.MainContext()
        context.push_thread_default()
        for interface, (path, methods) in INTERFACES.items():
            self.connection.register_object(path, describe(interface, methods), self._answer)
        context.pop_thread_default()
        self.loop = GLib.MainLoop(context)
        self.thread = threading.Thread(target=self.loop.run, daemon=True)
        self.thread.start()
        for name in {SERVERS[backend], PORTAL}:
            arguments = GLib.Variant("(su)", (name, 0))
            self.connection.call_sync(*DAEMON, "RequestName", arguments, None, 0, -1)

    def close(self):
        self.connection.close_sync()
        wait_for(self.loop.is_running)
        self.loop.quit()
        self.thread.join()

    @property
    def sent(self):
        """Every notification that the application has sent, even one that was still on its way.

        The bus keeps a sender's messages in order, so the answer to a ping arrives after them.
        """
        ping = (self.application_id, "/", "org.freedesktop.DBus.Peer", "Ping", None, None)
        with suppress(GLib.Error):  # The application may have ended.
            self.connection.call_sync(*ping, Gio.DBusCallFlags.NO_AUTO_START, -1)
        answered = threading.Event()
        marker = GLib.idle_source_new()
        marker.set_callback(lambda *_: answered.set())
        marker.attach(self.loop.get_context())
        wait_for(answered.is_set, "the notifications that have arrived to be read")
        return list(self._received)

    def titles(self):
        """Of the notifications that are showing."""
        return sorted(each.title for each in list(self.showing.values()))

    def wait_for_titles(self, *titles):
        wait_for(lambda: self.titles() == sorted(titles), f"the notifications {titles}")

    def click(self, title, button=""):
        """Clicks a notification or its button, which also takes it away."""
        notification = next(each for each in list(self.showing.values()) if each.title == title)
        del self.showing[notification.id]
        action, target = notification.actions[button]
        if self.backend == "freedesktop":
            arguments = GLib.Variant("(us)", (notification.id, action))
            self.connection.emit_signal(
                None, INTERFACES[PLAIN][0], PLAIN, "ActionInvoked", arguments
            )
        else:
            name = action.removeprefix("app.")
            self.ask("ActivateAction", "sava{sv}", name, [GLib.Variant("s", target)])

    def ask(self, method, signature, *values):
        """Calls the application as the desktop does, with a token for taking the focus."""
        path = "/" + self.application_id.replace(".", "/")
        token = {"desktop-startup-id": GLib.Variant("s", "test_TIME0")}
        call = (self.application_id, path, "org.freedesktop.Application", method, signature)
        assert self.bus.call(*call, *values, token)

    def is_running(self):
        return self.bus.call(*DAEMON, "NameHasOwner", "s", self.application_id)

    def _answer(self, _connection, sender, _path, _interface, method, arguments, invocation):
        values = arguments.unpack()
        result = None
        if method == "Notify":
            number = values[1] or len(self._received) + 1
            pairs = zip(values[5][::2], values[5][1::2], strict=True)
            actions = {label: (action, None) for action, label in pairs}
            self._show(Notification(number, values[3], actions, str(values)))
            result = GLib.Variant("(u)", (number,))
        elif method == "AddNotification":
            name, content = values[-2:]
            buttons = content.get("buttons", [])
            actions = {each["label"]: (each["action"], each["target"]) for each in buttons}
            actions[""] = (content["default-action"], content["default-action-target"])
            self._show(Notification(name, content["title"], actions, str(values)))
        elif method == "RequestBackground":
            result = GLib.Variant("(o)", (self._respond(sender, values[1]),))
        else:
            self.showing.pop(values[-1], None)
        invocation.return_value(result)

    def _show(self, notification):
        self._received.append(notification)
        self.showing[notification.id] = notification

    def _respond(self, sender, options):
        """Answers a request to the Background portal, and returns the request's path."""
        self.background_requests.append(options)
        path = f"{PORTAL_PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        allowed = self.allows_background
        results = {
            "background": GLib.Variant("b", allowed),
            "autostart": GLib.Variant("b", allowed and options["autostart"]),
        }
        response = GLib.Variant("(ua{sv})", (0 if allowed else 1, results))
        self.connection.emit_signal(
            sender, path, "org.freedesktop.portal.Request", "Response", response
        )
        return path
