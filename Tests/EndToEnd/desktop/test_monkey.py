"""Random input raises no GTK warning. MONKEY_STEPS and MONKEY_SEED ask for another run."""

import os

from driving.monkey import Monkey
from driving.screens import prepare
from product import days_ago

STEPS = int(os.environ.get("MONKEY_STEPS", 300))
SEED = int(os.environ.get("MONKEY_SEED", 1))


def test_a_monkey_raises_no_warning_and_leaves_a_sound_diary(computer, launch):
    prepare(computer)
    computer.run("measure", "add", "waist", "90 cm")
    computer.run("event", "add", "Iron", "--amount", "5 mg", "--at", days_ago(3))
    computer.run("event", "add", "Holiday", "--kind", "phase", "--at", days_ago(30))
    computer.run("person", "add", "Kim")
    # It must reach neither a real browser nor a real printer.
    computer.install_viewer("text/html", computer.home / "viewed.html")
    window = launch(gtk={"gtk-decoration-layout": ":", "gtk-print-backends": "file"})
    window.row("80.15 kilograms")
    Monkey(window, SEED).run(STEPS)
    computer.run("backup", "sound.sqlite")


def test_a_text_field_still_has_its_menu(computer, launch, screen):
    window = launch()
    window.press("ctrl+e")
    screen.copy("Pasted words")
    window.click(window.find("Note", "text"), number=3)
    window.click("Paste", "menu item")
    window.wait(lambda: window.find("Note", "text").text == "Pasted words")
