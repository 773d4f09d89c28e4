"""A headless sway, with a virtual touchpad and mouse that send it real events.

The device stamps its events by a clock of its own, so a gesture has the speed that the test asks
for however busy the machine is. It speaks zwlr_virtual_pointer_v1 with the standard library alone.
"""

import contextlib
import io
import os
import socket
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from PIL import Image
from product import wait_for

from driving import fractional_scale

VERTICAL, HORIZONTAL = 0, 1
WHEEL, FINGER, CONTINUOUS = 0, 1, 2
UNITS_PER_PAGE = 400
DISPLAY, REGISTRY, FIRST_CALLBACK, MANAGER, POINTER, CALLBACK = range(1, 7)
MOTION, BUTTON, AXIS, FRAME, AXIS_SOURCE, AXIS_STOP, AXIS_DISCRETE = range(1, 8)


class Wayland:
    border = 0

    def __init__(self, size=(800, 600), scale=1):
        """The screen has `scale` times as many pixels each way as `size`."""
        self.size = size
        width, height = (round(side * scale) for side in size)
        self.folder = tempfile.TemporaryDirectory()
        folder = Path(self.folder.name)
        (folder / "config").write_text(
            f"output HEADLESS-1 resolution {width}x{height} scale {scale}\n"
            "default_border none\nxwayland disable\n"
        )
        user = {}
        if os.getuid() == 0:  # sway refuses to run as root.
            os.chown(folder, 65534, 65534)
            user = {"user": 65534, "group": 65534, "extra_groups": []}
        self.env = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "wayland-1"}
        self.env["GDK_BACKEND"] = "wayland"
        self.tools = self.env | {"PATH": os.defpath, "LANG": "C.UTF-8"}
        env = {"PATH": os.defpath, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        env |= {"WLR_LIBINPUT_NO_DEVICES": "1"}
        sway = subprocess.Popen(
            ["sway", "-c", folder / "config"], env=env, stderr=subprocess.DEVNULL, **user
        )
        self.socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self.socket.connect_ex(str(folder / "wayland-1")) == 0, "sway")
        if scale != 1:
            fractional_scale.serve(str(folder / "scaled"), str(folder / "wayland-1"), scale)
            self.env["WAYLAND_DISPLAY"] = "scaled"
        # A keyboard that stays plugged in keeps the window active between key presses.
        keyboard = subprocess.Popen(["wtype", "-k", "Shift_L", "-s", "2000000"], env=self.tools)
        self.processes = [keyboard, sway]
        self.stream = self.socket.makefile("rb")
        self.clock = time.monotonic()
        self.fingers_are_down = False
        self._send(DISPLAY, 1, "I", REGISTRY)
        interface = b"zwlr_virtual_pointer_manager_v1\0"
        name = next(body for body in self._sync(FIRST_CALLBACK) if interface in body)[:4]
        self._send(REGISTRY, 0, "4sI32sII", name, len(interface), interface, 1, MANAGER)
        self._send(MANAGER, 0, "II", 0, POINTER)
        self._sync()

    def rest(self, seconds=0.5):
        """Holds still, by the device's clock."""
        self.clock += seconds

    def move(self, x, y):
        self._send(POINTER, MOTION, "5I", self._now(), round(x), round(y), *self.size)
        self._frame()

    def glide(self, start, end, seconds, steps=12):
        for step in range(1, steps + 1):
            self.rest(seconds / steps)
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))

    def button(self, down, number=1):
        self._send(POINTER, BUTTON, "3I", self._now(), {1: 0x110, 3: 0x111}[number], down)
        self._frame()

    def click(self, number=1):
        self.rest()
        self.button(True, number)
        self.button(False, number)

    def scroll(self, dx, dy=0):
        if not self.fingers_are_down:
            # Fingers start from rest. Newer GTK now and then loses a gesture's first event.
            self.fingers_are_down = True
            self.scroll(1 / 256)
        for axis, distance in (VERTICAL, dy), (HORIZONTAL, dx):
            if distance:
                self._send(POINTER, AXIS, "IIi", self._now(), axis, int(distance * 256))
                self._send(POINTER, AXIS_SOURCE, "I", FINGER)  # It applies to the axis named last.
        self._frame()

    def swipe(self, pages, seconds=1.0, steps=20):
        """Moves two fingers towards the next page, and leaves them down."""
        for _ in range(steps):
            self.rest(seconds / steps)
            self.scroll(pages * UNITS_PER_PAGE / steps)

    @contextlib.contextmanager
    def holding(self):
        """Keeps the fingers trembling, as the window takes two silent seconds for a lift."""
        done = threading.Event()

        def tremble():
            distance = 1 / 256
            while not done.wait(0.7):
                self.scroll(distance)
                distance = -distance

        thread = threading.Thread(target=tremble)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def lift(self):
        self.fingers_are_down = False
        for axis in VERTICAL, HORIZONTAL:
            self._send(POINTER, AXIS_STOP, "II", self._now(), axis)
            self._send(POINTER, AXIS_SOURCE, "I", FINGER)
        self._frame()
        self.rest()

    def wheel(self, clicks, axis=VERTICAL):
        self._send(POINTER, AXIS_DISCRETE, "IIii", self._now(), axis, clicks * 15 * 256, clicks)
        self._send(POINTER, AXIS_SOURCE, "I", WHEEL)
        self._frame()

    def spin(self, dx):
        """Scrolls sideways as a trackpoint does: by pixels, and with no event for the end."""
        self._send(POINTER, AXIS, "IIi", self._now(), HORIZONTAL, int(dx * 256))
        self._send(POINTER, AXIS_SOURCE, "I", CONTINUOUS)
        self._frame()

    def press(self, *keys):
        words = []
        for key in keys:
            *modifiers, name = key.split("+")
            words += [word for modifier in modifiers for word in ("-M", modifier)] + ["-k", name]
            words += [word for modifier in modifiers for word in ("-m", modifier)]
        self._wtype(*words)

    def type(self, text):
        self._wtype("--", text)

    def screenshot(self):
        command = ["grim", "-t", "ppm", "-"]
        picture = subprocess.run(command, env=self.tools, capture_output=True, check=True).stdout
        return Image.open(io.BytesIO(picture)).convert("RGB")

    def close(self):
        self.stream.close()
        self.socket.close()
        for process in self.processes:
            process.terminate()
            process.wait()
        self.folder.cleanup()

    def _wtype(self, *words):
        subprocess.run(["wtype", "-s", "50", *words], env=self.tools, check=True)

    def _now(self):
        return round(self.clock * 1000) & 0xFFFFFFFF

    def _frame(self):
        self._send(POINTER, FRAME)
        self._sync()

    def _send(self, target, opcode, layout="", *values):
        body = struct.pack("=" + layout, *values)
        self.socket.sendall(struct.pack("II", target, (len(body) + 8) << 16 | opcode) + body)

    def _sync(self, callback=CALLBACK):
        """Waits until the compositor has handled all that was sent. Returns the events before."""
        self._send(DISPLAY, 0, "I", callback)
        events = []
        while True:
            sender, header = struct.unpack("II", self.stream.read(8))
            body = self.stream.read((header >> 16) - 8)
            if sender == DISPLAY and header & 0xFFFF == 0:
                raise RuntimeError(body)
            if sender == callback:
                return events
            events.append(body)
