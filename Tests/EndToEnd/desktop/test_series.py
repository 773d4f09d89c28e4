"""The Graph of a diary that has more than weights: other series, doses, phases and notes."""

import csv
import re

from product import days_ago

GRAPH = {"page": "graph", "range": "all"}
OWN_NAME = "<b>Grip_strength</b> & co"


def chart(window):
    return window.find(re.compile(", from .* to |Trend (falling|−)"), "image")


def reads(window, keys, text):
    window.press(*keys.split())
    window.wait(lambda: re.search(text, chart(window).description), text)


def choose(window, *path):
    """Goes through the series' menu by keyboard."""
    window.click("Choose What to Show", None)
    for name in path:
        window.settle(0.1)
        window.tab_to(name, "Down")
        window.press("Return")
    window.settle(0.1)


def chart_point(window, x_share, y):
    """A place on the screen. A negative `y` counts from the chart's foot."""
    left, top, width, height = window.place(chart(window))
    border = window.screen.border
    return border + left + x_share * width, border + top + y % height


def test_series_are_chosen_laid_over_each_other_and_read(computer, launch):
    for week, waist in enumerate([90, 91, 92, 93, 94]):
        computer.run("measure", "add", "waist", waist, "--at", days_ago(7 * week))
    window = launch(state=GRAPH, animations=False)

    # With no weigh-in at all, the graph is of the waist.
    window.find(re.compile("^Waist, .* from 94 cm to 90 cm$"), "image")
    window.find("Trend −4.0 cm", "label")
    window.find("Measurements", "label")
    reads(window, "End Left", "91 cm, Trend 91.0 cm$")
    reads(window, "shift+Home", "22 days, Trend −3.0 cm, −1.0 cm a week, 4 measurements")
    assert "Trend from 94.0 cm to 91.0 cm" in chart(window).description
    assert chart(window).description.endswith("Max 94 cm, Average 92.5 cm, Min 91 cm")
    window.press("End", "Return")
    window.find(role="dialog")
    window.find("90 cm", "label")
    window.press("Escape")
    window.gone(role="dialog")

    computer.load(85 - day / 10 for day in range(29))
    computer.run("measure", "define", OWN_NAME, "--unit", "<i>")
    for days, value in (20, 30), (0, 32.5):
        computer.run("measure", "add", OWN_NAME, value, "--at", days_ago(days))
    window.find(re.compile("^Weight, "), "image")
    choose(window, "Compare With", "Waist")
    window.find("Waist (cm, left axis)", "label")
    window.find("Waist −4.0 cm · −1.0 cm a week", "label")
    window.screen.move(*chart_point(window, 0.4, 60))
    window.wait(lambda: re.search(r"kg, Waist .*9\d(\.\d)? cm$", chart(window).description))

    choose(window, OWN_NAME)
    window.says(f"{OWN_NAME}, ")
    window.find("Measurements +2.5 <i>", "label")

    window.act("export-table")
    window.choose_file("Export", computer.home / "table.csv")
    window.says("Saved “table.csv”")
    headings = next(csv.reader((computer.home / "table.csv").open()))
    assert headings[3:6] == ["Weight (kg)", "Waist (cm)", f"{OWN_NAME} (<i>)"]

    # The choice outlasts a restart. In calm mode, two measurements are too few for a line.
    window.quit()
    computer.run("set", "calm", "direction-only")
    window = launch(state=GRAPH, animations=False)
    window.says("after a few more measurements")
    choose(window, "Waist")
    window.find(re.compile("^Waist, .*Trend falling$"), "image")
    assert not window.has(re.compile(r"\d cm"), "label")


def test_doses_notes_and_phases_are_read_and_a_phase_is_compared(computer, launch, screen):
    computer.load(90 - max(0, day - 59) / 10 for day in range(120))
    for days, amount in (42, "2.5 mg"), (35, "2.5 mg"), (28, "5 mg"):
        dose = ["--kind", "dose", "--amount", amount, "--at", days_ago(days)]
        computer.run("event", "add", "<u>Tirzepatide", *dose)
    computer.run("event", "add", "Had the flu", "--at", days_ago(90))
    computer.run("event", "add", "Low_carb & more", "--kind", "phase", "--at", days_ago(59))
    window = launch(state=GRAPH | {"hidden-layers": ["forecast"]}, animations=False)
    assert chart(window).name.endswith("; 3 doses; 1 phase")
    for mark in "Doses", "Phases", "Notes":
        window.find(mark, "label")

    reads(window, "Up", "<u>Tirzepatide 5 mg$")
    reads(window, "Up Up Up", "Note, Had the flu$")
    reads(window, "Right", "90.0 kg, Trend")
    comparison = r"During: −[56]\.\d kg · −0\.[67]\d? kg a week, Before \(.*\): −?0\.\d kg · "
    reads(window, "shift+Down", comparison)
    window.find("Low_carb & more · 60 days", "label")
    window.press("Escape")
    window.gone("Low_carb & more · 60 days", "label")

    screen.move(*chart_point(window, 0.7, 8))
    window.wait(lambda: "Choose it to compare" in chart(window).description)
    screen.click()
    screen.move(*chart_point(window, 0.2, 200))
    window.settle()
    assert re.search(comparison, chart(window).description)
    screen.click()
    window.gone("Low_carb & more · 60 days", "label")

    choose(window, "Phases", re.compile("^Low_carb & more · "))
    window.find("Low_carb & more · 60 days", "label")
    window.press("Return")
    window.find(role="dialog")
    window.says("During")


def test_the_legend_keeps_to_two_lines_in_german_on_a_phone(computer, launch, locales):
    computer.load(100 - day / 20 for day in range(100))
    computer.run("edit", computer.entries()[-1]["id"], "--note", "Urlaub")
    computer.run("set", "goal", "90")
    state = GRAPH | {"window-width": 370, "window-height": 650}
    window = launch(env=locales("de_DE"), state=state, animations=False)
    window.settle()
    _, top, _, height = window.place(window.find(re.compile("^Gewicht, "), "image"))
    last_top = window.place(window.find("Notizen", "label"))[1]
    label_tops = {box[1] for node in window.nodes(role="label") if (box := window.place(node))}
    assert len([y for y in label_tops if top + height < y <= last_top]) == 2
