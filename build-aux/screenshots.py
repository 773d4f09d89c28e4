"""screenshots.py FOLDER: takes the manual's pictures. Run it through scripts/screenshots."""

import subprocess
import sys
import tempfile
from pathlib import Path

from driving.accessibility import Bus
from driving.window import Window
from driving.x11 import X11
from product import Computer

WINDOW_HEIGHT = 600
PHONE_WIDTH = 360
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

    def window(self, width: int, keys: list[str], is_dark: bool = False) -> Path:
        """Returns a picture of a new window after the keys have been pressed."""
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


def save_pictures(demo: DemoPictures, output: Path) -> None:
    history = demo.window(width=1000, keys=["alt+1"])
    graph = demo.window(width=640, keys=["alt+2"])
    join_side_by_side([history, graph], output / "overview.png")

    new_entry = demo.window(PHONE_WIDTH, keys=["alt+1", "ctrl+n"], is_dark=True)
    details = demo.window(PHONE_WIDTH, keys=["Down"] * 6 + ["Return"], is_dark=True)
    graph_cursor = demo.window(PHONE_WIDTH, keys=["alt+2", "Left"], is_dark=True)
    join_side_by_side([new_entry, details, graph_cursor], output / "phone.png")

    join_side_by_side([demo.report()], output / "report.png")


def main(output: Path) -> None:
    output.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        screen = X11(scratch)
        bus = Bus(scratch)
        try:
            screen.reset()
            save_pictures(DemoPictures(scratch, screen, bus), output)
        finally:
            bus.close()
            screen.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
