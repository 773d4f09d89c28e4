"""In calm mode no dialog shows or speaks a figure that the mode hides."""

import re

import pytest
from hardship import history_file
from product import made_up_weights

# A time or a date has no decimal point.
ANY_FIGURE = re.compile(r"\d\.\d")
# Only the readings that these tests add have two decimals.
A_READING = re.compile(r"\d\.\d\d|Lowest|Highest|Average|swing")


def words_in_dialog(window, title):
    dialog = window.find(title, "dialog")
    window.settle()
    return [text for n in dialog.walk() for text in (n.name, n.description, n.text) if text]


@pytest.mark.parametrize(
    ("mode", "hidden"), [("trend-only", A_READING), ("direction-only", ANY_FIGURE)]
)
def test_dialogs_hide_what_calm_mode_hides(computer, launch, mode, hidden):
    computer.load(made_up_weights(60), until=1)
    computer.run("add", 80.15, "--body-fat", 21.55)
    computer.run("set", "height", 180)
    computer.run("set", "goal", 55)
    computer.run("set", "calm", mode)
    window = launch(state={"page": "graph"}, animations=False)

    def check(title):
        """Returns whether the dialog gives any figure, as it may of the trend."""
        words = words_in_dialog(window, title)
        assert not [text for text in words if hidden.search(text)]
        return any(map(ANY_FIGURE.search, words))

    shows_trend = mode == "trend-only"
    window.press("ctrl+n")
    window.says("Today is already logged")
    assert not check("New Weigh-In")
    window.type("95\n")
    window.says("Is it right?")
    assert check("New Weigh-In") == shows_trend
    window.press("ctrl+a")
    window.type("80.25\n")
    window.gone(role="dialog")
    assert not window.has(re.compile("swing"))

    window.settle()
    window.press("End", "Return")
    window.focus_is("Edit")
    window.press("Left")
    assert check("Weigh-In") == shows_trend
    window.press("Return")
    window.focus_is("Weight")
    window.press("Up")
    assert not check("Edit Weigh-In")
    window.tab_to("Note")
    window.type("Fine")
    window.press("ctrl+Return")
    window.focus_is("Edit")
    entry = computer.entries()[-2]
    assert (entry["weight"], entry["bodyFat"], entry["note"]) == (80.15, 21.55, "Fine")
    window.press("Delete")
    window.says("Deleted the weigh-in of")

    window.press("ctrl+g")
    window.says("counts as underweight")
    assert check("Goal") == shows_trend
    window.tab_to("Target Date")
    window.type("2099-01-01\n")
    window.gone(role="dialog")
    assert computer.run("get", "goal").stdout.startswith("55")


def test_the_import_preview_shows_weights_only_when_asked(computer, launch):
    computer.run("set", "calm", "trend-only")
    window = launch("--open", history_file(computer.home / "old.csv", 2020, 3))
    window.find("3 new weigh-ins", "label")
    assert not any(map(ANY_FIGURE.search, words_in_dialog(window, "Import")))
    window.click("Show Weights")
    window.says("70.1 kg")


def test_the_badge_names_no_weight(computer, launch):
    computer.load([80] * 10, until=20)
    computer.run("set", "goal", 78.5)
    computer.run("set", "calm", "direction-only")
    computer.load([79.5 - day / 5 for day in range(20)])
    window = launch()
    window.find("Goal reached", "label")
    assert not window.has("78.5 kg", "label")
