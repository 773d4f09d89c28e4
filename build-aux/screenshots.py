"""screenshots.py FOLDER: takes the manual's pictures. Run it through scripts/screenshots."""

import subprocess
import sys
import tempfile
from pathlib import Path

from driving.accessibility import Bus
from driving.window import Window
from driving.x11 import X11
from product import Computer


def magick(*words: object) -> None:
    subprocess.run(["convert", *map(str, words)], check=True)


def take(work: Path, out: Path, screen: X11, bus: Bus) -> None:
    subprocess.run(["localedef", "-i", "en_GB", "-f", "UTF-8", work / "en_GB.UTF-8"], check=True)
    computer = Computer(work / "home")
    computer.env |= {"LANG": "en_GB.UTF-8", "LOCPATH": str(work), "TMPDIR": str(work)}

    def picture(width: int, height: int, *keys: str, scheme: str = "prefer-light") -> Path:
        window = Window(
            computer,
            screen,
            bus,
            "--demo",
            env={"ADW_DEBUG_COLOR_SCHEME": scheme},
            gtk={"gtk-decoration-layout": ":close"},
        )
        try:
            screen.resize(width + 2 * screen.border, height + 2 * screen.border)
            window.settle()
            window.press(*keys)
            window.settle(3.2)  # The focus ring goes after three seconds.
            file = work / f"{len(list(work.glob('*.png')))}.png"
            window.screenshot().save(file)
        finally:
            window.kill()
        corners = ["-size", f"{width}x{height}", "xc:black", "-fill", "white"]
        corners += ["-draw", f"roundrectangle 0,0 {width - 1},{height - 1} 12,12"]
        magick(
            file,
            "-shave",
            screen.border,
            "+repage",
            "(",
            *corners,
            ")",
            "-alpha",
            "off",
            "-compose",
            "CopyOpacity",
            "-composite",
            f"PNG32:{file}",
        )
        return file

    def in_a_row(name: str, *files: Path) -> None:
        shadow = ["(", "+clone", "-background", "black", "-shadow", "35x5+0+2", ")", "+swap"]
        shadow += ["-background", "none", "-layers", "merge", "+repage"]
        parts = [word for file in files for word in ["(", file, *shadow, ")"]]
        magick(*parts, "+append", "-depth", 8, "-strip", out / name)

    in_a_row("overview.png", picture(520, 600, "alt+1"), picture(780, 600, "alt+2"))
    phone = [["ctrl+n"], ["Down"] * 6 + ["Return"], ["alt+2", "Left"]]
    in_a_row("phone.png", *(picture(360, 600, *keys, scheme="prefer-dark") for keys in phone))

    # A demo that is killed leaves its diary behind.
    computer.folder.parent.mkdir(parents=True, exist_ok=True)
    next(work.glob("health-beat-*")).rename(computer.folder)
    computer.run("report", work / "report.pdf")
    subprocess.run(
        ["pdftoppm", "-png", "-r", "80", "-singlefile", work / "report.pdf", work / "page"],
        check=True,
    )
    in_a_row("report.png", work / "page.png")


with tempfile.TemporaryDirectory() as folder:
    Path(sys.argv[1]).mkdir(exist_ok=True)
    x11, session_bus = X11(Path(folder)), Bus(Path(folder))
    try:
        x11.reset()
        take(Path(folder), Path(sys.argv[1]), x11, session_bus)
    finally:
        session_bus.close()
        x11.close()
