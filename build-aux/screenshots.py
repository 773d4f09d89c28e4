"""screenshots.py FOLDER: takes the manual's pictures. Run it through scripts/screenshots."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from bluetooth.bluez import BlueZ
from bluetooth.scales import MiScale
from driving.accessibility import Bus
from driving.window import Window
from driving.x11 import X11
from product import Computer, days_ago, made_up_weights

WINDOW_HEIGHT = 600
PHONE_WIDTH = 360
DIALOG_WIDTH = 520
CORNER_RADIUS = 12
# GTK hides the focus ring three seconds after the last key.
FOCUS_RING_SECONDS = 3.2
REPORT_DOTS_PER_INCH = 80


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


def crop_to_window(file: Path, width: int, border: int) -> None:
    """Cuts the screen's border off a screenshot, and rounds its corners as GNOME does."""
    crop = ["-shave", str(border), "+repage"]
    outline = f"roundrectangle 0,0 {width - 1},{WINDOW_HEIGHT - 1} {CORNER_RADIUS},{CORNER_RADIUS}"
    mask = ["-size", f"{width}x{WINDOW_HEIGHT}", "xc:black", "-fill", "white", "-draw", outline]
    apply_mask = ["-alpha", "off", "-compose", "CopyOpacity", "-composite"]
    run("convert", file, *crop, "(", *mask, ")", *apply_mask, f"PNG32:{file}")


def join_side_by_side(files: list[Path], output: Path) -> None:
    """Gives each picture a shadow, and puts them in a row."""
    shadow = ["(", "+clone", "-background", "black", "-shadow", "35x5+0+2", ")", "+swap"]
    shadow += ["-background", "none", "-layers", "merge", "+repage"]
    pictures = [word for file in files for word in ["(", file, *shadow, ")"]]
    run("convert", *pictures, "+append", "-depth", 8, "-strip", output)


class DemoPictures:
    """Takes pictures of the demo diary, in British English, and keeps them in a scratch folder."""

    def __init__(self, scratch: Path, screen: X11, bus: Bus) -> None:
        self.scratch = scratch
        self.screen = screen
        self.bus = bus
        self.picture_count = 0
        run("localedef", "-i", "en_GB", "-f", "UTF-8", scratch / "en_GB.UTF-8")
        self.computer = Computer(scratch / "home")
        self.computer.env |= {"LANG": "en_GB.UTF-8", "LOCPATH": str(scratch)}
        self.computer.env |= {"TMPDIR": str(scratch)}
        self.adopt_demo_diary()

    def adopt_demo_diary(self) -> None:
        """Makes the diary of a killed demo the computer's own, so that it has no banner."""
        Window(self.computer, self.screen, self.bus, "--demo").kill()
        self.computer.folder.parent.mkdir(parents=True, exist_ok=True)
        next(self.scratch.glob("health-beat-*")).rename(self.computer.folder)

    def window(
        self,
        width: int,
        keys: list[str],
        is_dark: bool = False,
        then: Callable[[Window], object] = lambda _: None,
    ) -> Path:
        """Returns a picture of a new window after the keys have been pressed and `then` has run."""
        self.picture_count += 1
        file = self.scratch / f"{self.picture_count}.png"
        border = self.screen.border
        window = Window(
            self.computer,
            self.screen,
            self.bus,
            env={"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if is_dark else "prefer-light"},
            gtk={"gtk-decoration-layout": ":close"},
        )
        try:
            self.screen.resize(width + 2 * border, WINDOW_HEIGHT + 2 * border)
            window.settle()
            window.press(*keys)
            window.settle()
            then(window)
            self.screen.move(0, 0)
            window.settle(FOCUS_RING_SECONDS)
            window.screenshot().save(file)
        finally:
            window.kill()
        crop_to_window(file, width, border)
        return file

    def report(self) -> Path:
        """Returns a picture of the report's first page."""
        pdf = self.scratch / "report.pdf"
        self.computer.run("report", pdf)
        run("pdftoppm", "-png", "-r", REPORT_DOTS_PER_INCH, "-singlefile", pdf, pdf.with_suffix(""))
        return pdf.with_suffix(".png")


def save_overview_pictures(demo: DemoPictures, output: Path) -> None:
    history = demo.window(width=1000, keys=["alt+1"])
    graph = demo.window(width=640, keys=["alt+2"])
    join_side_by_side([history, graph], output / "overview.png")

    new_entry = demo.window(PHONE_WIDTH, keys=["alt+1", "ctrl+n"], is_dark=True)
    details = demo.window(PHONE_WIDTH, keys=["Down"] * 6 + ["Return"], is_dark=True)
    graph_cursor = demo.window(PHONE_WIDTH, keys=["alt+2", "Left"], is_dark=True)
    join_side_by_side([new_entry, details, graph_cursor], output / "phone.png")

    join_side_by_side([demo.report()], output / "report.png")


def save_pictures_of_one_diary(demo: DemoPictures, output: Path) -> None:
    def measure_a_period(window: Window) -> None:
        window.press("End", *["shift+Left"] * 30)

    graph = demo.window(900, keys=["alt+2"], then=measure_a_period)
    join_side_by_side([graph], output / "graph.png")
    join_side_by_side([demo.window(DIALOG_WIDTH, keys=["alt+1", "ctrl+g"])], output / "goal.png")

    table = demo.computer.home / "weights.csv"
    weights = enumerate(made_up_weights(300))
    rows = [f"{days_ago(1400 - day)},{weight + 13:.1f}\n" for day, weight in weights]
    table.write_text("Date,Weight (kg)\n" + "".join(rows))

    def choose_table(window: Window) -> None:
        window.press("Return")
        window.choose_file("Import", table)

    preview = demo.window(DIALOG_WIDTH, keys=["ctrl+o"], then=choose_table)
    join_side_by_side([preview], output / "import.png")

    for age in 14, 7:
        demo.computer.run("event", "add", "Vitamin B12", "--amount", "1 mg", "--at", days_ago(age))
    waist = demo.window(PHONE_WIDTH, keys=["ctrl+n"])
    dose = demo.window(PHONE_WIDTH, keys=["ctrl+e"])
    join_side_by_side([waist, dose], output / "measurements.png")

    backups = demo.window(DIALOG_WIDTH, keys=["alt+1"], then=lambda window: window.act("backups"))
    join_side_by_side([backups], output / "backups.png")


def save_pictures_of_a_household(demo: DemoPictures, output: Path) -> None:
    def add_scale(window: Window) -> None:
        window.tab_to("Add Scale…", "shift+Tab")
        window.press("Return")
        bluez.advertise(MiScale(), MiScale().packet(81.25, settled=False))

    with tempfile.TemporaryDirectory() as folder, closing(BlueZ(Path(folder))) as bluez:
        demo.computer.env["DBUS_SYSTEM_BUS_ADDRESS"] = bluez.address
        scale = demo.window(DIALOG_WIDTH, keys=["ctrl+comma"], then=add_scale)
    join_side_by_side([scale], output / "scale.png")

    demo.computer.run("person", "rename", "Me", "Sam")
    demo.computer.run("person", "add", "Alex")
    demo.computer.run("person", "add", "Kim", "--kind", "child")
    people = demo.window(PHONE_WIDTH, keys=["F10", "o"])
    join_side_by_side([people, demo.window(PHONE_WIDTH, keys=["ctrl+n"])], output / "people.png")

    def switch_on_reminder(window: Window) -> None:
        window.tab_to("Reminder to Weigh In")
        window.press("space")
        window.settle()
        window.tab_to("Add Scale…")

    reminder = demo.window(DIALOG_WIDTH, keys=["ctrl+comma"], then=switch_on_reminder)
    join_side_by_side([reminder], output / "reminder.png")


def main(output: Path) -> None:
    output.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        screen = X11(scratch)
        bus = Bus(scratch)
        try:
            screen.reset()
            demo = DemoPictures(scratch, screen, bus)
            save_overview_pictures(demo, output)
            save_pictures_of_one_diary(demo, output)
            save_pictures_of_a_household(demo, output)
        finally:
            bus.close()
            screen.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
