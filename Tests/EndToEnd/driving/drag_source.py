"""A stand-in for a file manager: a window from which one file can be dragged."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

address = GLib.Bytes.new(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
label = Gtk.Label(label=sys.argv[1])
label.add_controller(
    Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", address))
)
Gtk.Window(title="Files", child=label, default_width=300, default_height=300).present()
GLib.MainLoop().run()
