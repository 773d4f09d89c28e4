"""Random input raises no GTK warning. Run it with `scripts/test monkey`.

Where each event lands depends on timing as well as on the seed, so it is not among the usual tests.
"""

import os

import pytest
from driving.monkey import Monkey
from driving.screens import prepare
from driving.window import POISONED_MEMORY
from product import days_ago

STEPS = int(os.environ.get("MONKEY_STEPS", 2500))
SEED = int(os.environ.get("MONKEY_SEED", 1))


@pytest.mark.timeout(300 + STEPS)
def test_a_monkey_raises_no_warning_and_leaves_a_sound_diary(computer, launch):
    prepare(computer)
    computer.run("measure", "add", "waist", "90 cm")
    computer.run("event", "add", "Iron", "--amount", "5 mg", "--at", days_ago(3))
    computer.run("event", "add", "Holiday", "--kind", "phase", "--at", days_ago(30))
    computer.run("person", "add", "Kim")
    # It must reach neither a real browser nor a real printer.
    computer.install_viewer("text/html", computer.home / "viewed.html")
    gtk = {"gtk-decoration-layout": ":", "gtk-print-backends": "file"}
    window = launch(gtk=gtk, env=POISONED_MEMORY)
    window.row("80.15 kilograms")
    Monkey(window, SEED).run(STEPS)
    computer.run("backup", "sound.sqlite")
