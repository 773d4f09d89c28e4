"""One run of the application, as a user sees and touches it."""

import configparser
import contextlib
import re
import signal
import subprocess
import time
from pathlib import Path

from product import wait_for

APPLICATION_ID = "io.github.healthbeat.HealthBeat"
GNOME = "org/gnome/desktop/interface"
# Freed memory is overwritten at once, so that a later use of it crashes every time.
POISONED_MEMORY = {
    "G_SLICE": "always-malloc",
    "GLIBC_TUNABLES": "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0",
}


def matches(text, wanted):
    return bool(wanted.search(text)) if isinstance(wanted, re.Pattern) else text == wanted


class Window:
    def __init__(
        self,
        computer,
        screen,
        bus,
        *words,
        env=None,
        state=None,
        gtk=None,
        animations=True,
        opening=None,
    ):
        """`state` presets GSettings, and `gtk` presets GtkSettings.

        `opening` is called to get the window from a program that starts without one.
        """
        self.computer, self.screen, self.bus = computer, screen, bus
        self.config = computer.home / ".config"
        self.set_keys(APPLICATION_ID.replace(".", "/"), state or {})
        # GTK on Wayland takes these from GNOME, and on X11 from its own file. A blinking caret
        # would keep drawing frames.
        gnome = {
            "font-name": "Cantarell 11",
            "cursor-blink": False,
            "enable-animations": animations,
        }
        self.set_keys(GNOME, gnome)
        own = {f"gtk-{key}": value for key, value in gnome.items()} | {"gtk-xft-rgba": "none"}
        merge_keys(self.config / "gtk-4.0/settings.ini", "Settings", own | (gtk or {}), str)
        self.env = computer.env | screen.env | bus.env
        self.env |= {"G_DEBUG": "fatal-criticals", "GSETTINGS_BACKEND": "keyfile"}
        self.env |= {"GSK_RENDERER": "cairo", "HEALTH_BEAT_TRACE": "1", "ADW_DISABLE_PORTAL": "1"}
        self.env |= {"SWIFT_BACKTRACE": "enable=no"} | (env or {})
        self.log = computer.home.parent / f"{computer.home.name}-window.log"
        with self.log.open("w") as log:
            command = computer.command(*words)
            self.process = subprocess.Popen(command, env=self.env, stderr=log, cwd=computer.home)
        if opening:
            opening()
        self.wait(lambda: self.events("frame") or self.events("empty-frame"), "the first frame")
        self.root = self.wait(self._application, "the accessibility tree")
        if hasattr(screen, "active_title"):
            self.wait(lambda: screen.active_title() == "Health Beat", "the focus")

    def set_keys(self, group, keys):
        """Changes GSettings, also under a running window."""
        merge_keys(self.config / "glib-2.0/settings/keyfile", group, keys, repr)

    def _application(self):
        return next((node for node in self.bus.desktop.children[::-1] if node.children), None)

    def wait(self, condition, what=None):
        def checked():
            assert self.process.poll() is None, f"The application ended:\n{self.messages()}"
            return condition()

        return wait_for(checked, what or condition)

    # The log

    def messages(self):
        return "\n".join(x for x in self.log.read_text().splitlines() if x and x[:6] != "trace ")

    def complaints(self):
        """GTK's and libadwaita's warnings."""
        return re.findall(r"(?:Gtk|GLib-GObject|Adwaita|Pango)-WARNING.*", self.messages())

    def events(self, name):
        """Each traced event of a name, as its time followed by its values."""
        lines = (line.split() for line in self.log.read_text().split("\n")[:-1])
        return [
            [number_or_word(word) for word in [words[1], *words[3:]]]
            for words in lines
            if words[:1] == ["trace"] and words[2] == name
        ]

    def last(self, name):
        return (self.events(name) or [[None]])[-1][1:]

    def settle(self, quiet=0.25):
        """Waits until the application is idle and has drawn no frame for a while."""

        def is_still():
            size = self.log.stat().st_size
            time.sleep(quiet)
            return self.is_asleep() and self.root.role and self.log.stat().st_size == size

        self.wait(is_still, "the window to come to rest")

    def is_asleep(self):
        """On a busy machine, a window that draws nothing may only be waiting for a processor."""
        return "State:\tS" in Path(f"/proc/{self.process.pid}/status").read_text()

    # Looking

    def nodes(self, name=None, role=None):
        for node in self.root.walk():
            if (name is None or matches(node.name, name)) and role in (None, node.role):
                yield node

    def has(self, name=None, role=None):
        return next(self.nodes(name, role), None)

    def find(self, name=None, role=None):
        return self.wait(lambda: self.has(name, role), f"{role or 'something'} named {name!r}")

    def gone(self, name=None, role=None):
        self.wait(lambda: not self.has(name, role), f"{name!r} to go")

    def says(self, text):
        return self.find(re.compile(re.escape(text)))

    def focus(self):
        return next((node for node in [*self.root.walk()][:1:-1] if node.has("focused")), None)

    def focus_is(self, name):
        self.wait(lambda: (node := self.focus()) and matches(node.name, name), f"focus on {name}")

    def rows(self):
        """The names of History's first entries."""
        names = (node.name for node in self.nodes(role="list item"))
        return [name for name in names if re.match(r"[\d.,]+ (kilo|pounds|stone)", name)]

    def row(self, start):
        return self.find(re.compile("^" + re.escape(start)), "list item")

    def screenshot(self):
        self.settle()
        return self.screen.screenshot()

    # Acting

    def press(self, *keys):
        self.screen.press(*keys)

    def type(self, text):
        """Tab goes by the fields' places, so it waits until a new dialog has been laid out."""
        if "\t" in text:
            self.settle(0.1)
        self.screen.type(text)

    @contextlib.contextmanager
    def paused(self):
        """Input that is sent within this reaches the application at once, with no frame between."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @property
    def size(self):
        return self.root.children[0].children[0].box[2:]

    def place(self, node):
        """A node's box, from the window's inner corner."""
        (left, top, *_), box = self.root.children[0].box, node.box
        return box and (box[0] - left, box[1] - top, *box[2:])

    def centre(self, node):
        """Waits until the node has its place."""

        def placed():
            box = self.place(node)
            time.sleep(0.04)
            return box and box[2] > 0 and self.place(node) == box and box

        x, y, width, height = self.wait(placed, f"{node} to be placed")
        return self.screen.border + x + width / 2, self.screen.border + y + height / 2

    def click(self, target, role="button", number=1):
        node = target if hasattr(target, "box") else self.find(target, role)
        x, y = self.centre(node)
        # A hand arrives in steps, and after a menu GTK 4.8 needs one to find the pointer again.
        for offset in 2, 0:
            self.screen.move(x + offset, y)
            time.sleep(0.02)
        self.screen.click(number)

    def act(self, action):
        """Runs one of the menu's actions."""
        path = f"/{APPLICATION_ID.replace('.', '/')}/window/1"
        call = (APPLICATION_ID, path, "org.gtk.Actions", "Activate", "sava{sv}", action, [], {})
        assert self.bus.call(*call)

    def tab_to(self, name, key="Tab"):
        for _ in range(30):
            before = self.focus()
            if before and matches(before.name, name):
                return before
            self.press(key)
            self.settle(0.03)
        raise AssertionError(f"{key} never reached {name!r}")

    def choose_file(self, title, path):
        """Pastes a path into GTK's own file chooser, whose completion would garble a typed one."""
        self.wait(lambda: self.screen.active_title() == title, "the file chooser")
        self.screen.copy(str(path))
        self.press("ctrl+l", "ctrl+a", "ctrl+v")
        pasted = str(path), f"{path}/"
        self.wait(lambda: any(node.text in pasted for node in self.nodes(role="text")), path)

        # The chooser ignores Return until it has looked the path up. The key is repeated only after
        # a long pause, because one that came as the chooser closed would reach the main window.
        self.settle(0.2)
        next_press = 0

        def accepted():
            nonlocal next_press
            active = self.screen.active_title()
            if active == title and time.monotonic() > next_press:
                self.press("Return")
                next_press = time.monotonic() + 3
            return active == "Health Beat"

        self.wait(accepted, "the file chooser to close")

    def quit(self):
        self.press("ctrl+q")
        assert self.process.wait(30) == 0, self.messages()

    def kill(self):
        self.process.kill()
        self.process.wait()


def number_or_word(word):
    try:
        return float(word)
    except ValueError:
        return word


def merge_keys(path, group, keys, spell):
    file = configparser.ConfigParser(interpolation=None)
    file.read(path)
    spelled = {k: str(v).lower() if isinstance(v, bool) else spell(v) for k, v in keys.items()}
    file.read_dict({group: spelled})
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".new").open("w") as new:
        file.write(new, space_around_delimiters=False)
    path.with_suffix(".new").replace(path)
