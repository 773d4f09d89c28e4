"""A diary's pages, dialogs and session leave nothing behind when they are torn down.

The program in Tests/WindowLifetime does the building, the tearing down and the counting.
"""

import os
import subprocess
from pathlib import Path

import pytest
from family import start_family
from product import BINARY, made_up_weights

PROGRAM = Path(BINARY).with_name("window-lifetime")


@pytest.fixture
def run_rounds(computer, screen, bus, tmp_path):
    computer.load(made_up_weights(10))
    computer.run("add", 80)  # The day's snapshot then exists before the first round.
    (tmp_path / "sync").mkdir()
    computer.run("set", "sync-folder", tmp_path / "sync")
    (tmp_path / "import.csv").write_text("Date,Weight\n01/02/2020,80\n02/02/2020,81\n")
    env = computer.env | screen.env | bus.env
    env |= {"G_DEBUG": "fatal-criticals", "GSK_RENDERER": "cairo", "ADW_DISABLE_PORTAL": "1"}
    env |= {"GSETTINGS_BACKEND": "memory", "SWIFT_BACKTRACE": "enable=no"}

    def run(rounds, *fault):
        command = [PROGRAM, computer.folder, tmp_path / "import.csv", str(rounds), *fault]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


def growth(result):
    """Returns how many more things of each kind are alive after the rounds than before."""
    assert result.returncode == 0, result.stderr
    lines = (line.split(" ", 1) for line in result.stdout.splitlines())
    return {kind: int(count) for count, kind in lines}


def assert_nothing_leaked(result):
    grown = growth(result)
    # GTK's caches of styles hold a few more or fewer from moment to moment. A leak would add at
    # least one for every third round.
    styles = [kind for kind in grown if kind.startswith("GObject GtkCss")]
    assert sum(grown.pop(kind) for kind in styles) < 20
    assert grown == {}
    assert "WARNING" not in result.stderr


@pytest.mark.timeout(600)
def test_teardowns_leak_nothing(run_rounds):
    # A round takes about a second, so the second pass, on the newest GTK, makes fewer of them.
    rounds = 12 if "HEALTH_BEAT_GTK" in os.environ else 100
    assert_nothing_leaked(run_rounds(rounds))


def test_a_hundred_switches_between_people_leak_nothing(run_rounds, computer):
    start_family(computer)
    assert_nothing_leaked(run_rounds(102))  # The same person is then in view as at the start.


def test_each_kind_of_leak_is_noticed(run_rounds):
    leaked = growth(run_rounds(3, "leak"))
    for kind in "Swift Session", "Swift EntryDialog":
        assert leaked[kind] == 3, kind
    assert leaked["threads"] >= 3
    assert leaked["GObject GtkTextView"] == 6  # The entry dialog has one, and so has the event's.
    assert leaked["file descriptors"] >= 3


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("critical", "Gtk-CRITICAL"),
        ("missing-id", "field.ui has no object with the id “nonsense”"),
        ("wrong-type", "“field” in field.ui is a GtkEntry, not a GtkLabel"),
    ],
)
def test_a_misuse_of_gtk_stops_the_program_and_says_why(run_rounds, fault, message):
    result = run_rounds(0, fault)
    assert result.returncode != 0
    assert message in result.stderr
