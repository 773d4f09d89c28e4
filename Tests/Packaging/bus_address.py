"""Answers as org.a11y.Bus, which Flatpak before 1.16 asks in place of reading the environment."""

import os

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.a11y.Bus">
<method name="GetAddress"><arg type="s" direction="out"/></method></interface></node>"""


def answer(*call):
    call[-1].return_value(GLib.Variant("(s)", [os.environ["AT_SPI_BUS_ADDRESS"]]))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/a11y/bus", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, "org.a11y.Bus", Gio.BusNameOwnerFlags.NONE)
GLib.MainLoop().run()
