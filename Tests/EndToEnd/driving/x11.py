"""Xvfb with a window manager, and xdotool for the pointer and the keys."""

import io
import os
import signal
import subprocess

from PIL import Image
from product import wait_for

# No key or mouse binding, so that every event reaches the window.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/>
<applications><application class="*" type="normal"><position force="yes"><x>0</x><y>0</y></position>
</application></applications></openbox_config>"""


class X11:
    border = 5  # Without a compositor, GTK draws a frame in place of its shadow.

    def __init__(self, folder):
        read, write = os.pipe()
        command = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1800x1440x24", "-noreset"]
        server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        with os.fdopen(read) as announcement:
            self.env = {"DISPLAY": ":" + announcement.readline().strip(), "GDK_BACKEND": "x11"}
        self.tools = self.env | {"PATH": os.defpath, "HOME": str(folder), "LANG": "C.UTF-8"}
        (folder / "rc.xml").write_text(OPENBOX)
        command = ["openbox", "--config-file", folder / "rc.xml"]
        manager = subprocess.Popen(command, env=self.tools, stderr=subprocess.DEVNULL)
        self.processes = [manager, server]
        self.settings, self.settings_daemon = folder / "xsettings", None
        wait_for(lambda: self.run("xdotool", "get_num_desktops", check=False), "openbox")

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        result = subprocess.run(words, env=self.tools, capture_output=True, check=check, timeout=60)
        return result.stdout

    def reset(self):
        """Lets go of all that a test held, and puts the pointer out of the way."""
        self.run(
            "xdotool", "keyup", "ctrl", "keyup", "shift", "mouseup", 1, "mousemove", 1790, 1430
        )
        self._stop_settings_daemon()
        self.settings.write_text("")

    def add_setting(self, line):
        """Changes a desktop setting under the running window, as the Settings app would."""
        with self.settings.open("a") as settings:
            settings.write(line + "\n")
        if self.settings_daemon:
            self.settings_daemon.send_signal(signal.SIGHUP)
        else:
            command = ["xsettingsd", "-c", self.settings]
            self.settings_daemon = subprocess.Popen(
                command, env=self.tools, stderr=subprocess.DEVNULL
            )

    def _stop_settings_daemon(self):
        if self.settings_daemon:
            self.settings_daemon.terminate()
            self.settings_daemon.wait()
        self.settings_daemon = None

    def windows(self, title):
        return self.run("xdotool", "search", "--onlyvisible", "--name", title, check=False).split()

    def active_title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname", check=False).decode().strip()

    def resize(self, width, height):
        self.run("xdotool", "getactivewindow", "windowsize", width, height)

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", 5, *keys)

    def hold(self, key, down):
        self.run("xdotool", "keydown" if down else "keyup", key)

    def type(self, text):
        self.run("xdotool", "type", "--delay", 5, "--", text.replace("\n", "\r"))

    def move(self, x, y):
        self.run("xdotool", "mousemove", round(x), round(y))

    def button(self, down, number=1):
        self.run("xdotool", "mousedown" if down else "mouseup", number)

    def click(self, number=1):
        """Held as by a finger, since GTK can lose a click of no length while it animates."""
        self.run("xdotool", "mousedown", number, "sleep", 0.05, "mouseup", number)

    def wheel(self, clicks):
        self.run("xdotool", "click", "--delay", 5, "--repeat", abs(clicks), 5 if clicks > 0 else 4)

    def copy(self, text):
        """xclip stays behind to serve the text, until the next copy or the server's end."""
        command = ["xclip", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, input=text.encode(), env=self.tools, check=True, **quiet)
        wait_for(lambda: self.clipboard("UTF8_STRING") == text.encode(), "the clipboard")

    def clipboard(self, kind):
        return self.run("xclip", "-selection", "clipboard", "-t", kind, "-o", check=False)

    def screenshot(self):
        words = (
            self.run("xdotool", "getactivewindow", "getwindowgeometry", "--shell").decode().split()
        )
        size = dict(word.split("=") for word in words)
        area = f"{size['WIDTH']}x{size['HEIGHT']}+0+0"
        picture = self.run(
            "import", "-silent", "-window", "root", "-crop", area, "-depth", 8, "ppm:-"
        )
        return Image.open(io.BytesIO(picture)).convert("RGB")

    def close(self):
        self._stop_settings_daemon()
        for process in self.processes:
            process.terminate()
            process.wait()
