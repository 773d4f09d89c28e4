"""The goal dialog, the summary's remarks, and weights that are easy to mistake."""

import re

import pytest
from product import days_ago, today


@pytest.fixture
def dieter(computer):
    """Has lost 24 kg in 48 weeks, down to 80 kg yesterday. Mondays read 0.3 kg high."""
    computer.load(
        (
            round(80 + (ago - 1) / 14 + 0.35 * ((today().weekday() - ago) % 7 == 0), 2)
            for ago in range(337, 0, -1)
        ),
        until=1,
    )
    computer.run("set", "height", "180 cm")
    return computer


def labels(window, dialog):
    return [node.name for node in window.find(dialog, "dialog").walk() if node.role == "label"]


def dialog_says(window, text):
    window.wait(lambda: any(text in label for label in labels(window, "Goal")), text)


def remarks(window):
    return [node.name.removeprefix("Why? ") for node in window.nodes(re.compile(r"^Why\? "))]


def add(window, text):
    window.press("ctrl+n")
    window.focus_is("Weight")
    window.type(text)


def test_the_goal_dialog_previews_what_is_typed_and_saves_it_as_one_change(dieter, launch):
    window = launch()
    window.press("ctrl+g")
    window.focus_is("Weight (kg)")
    window.type("58")
    dialog_says(window, "This goal is a BMI of 17.9")
    window.press("ctrl+a")
    window.type("74")
    for text in "−24.", "%) since ", "% of the way", "If you keep this pace", "Passed ":
        dialog_says(window, text)
    assert not any("BMI" in label for label in labels(window, "Goal"))
    window.tab_to("Target Date")
    window.type(days_ago(-35))
    dialog_says(window, "Would a later date do?")
    assert dieter.json("stats")["goal"] is None

    window.press("Return")
    window.find(re.compile(r"^Goal 74.0 kg, 6.\d kg to go.* takes −1.2\d? kg a week"), "button")
    goal = dieter.json("stats")["goal"]
    assert goal["startDate"] <= days_ago(330) and goal["targetDate"] == days_ago(-35)
    window.gone(role="dialog")
    window.press("ctrl+z")
    window.find("Set a Goal…", "button")


def test_a_new_target_keeps_the_start_until_another_is_chosen(dieter, launch):
    dieter.run("set", "goal", "78")
    dieter.run("set", "goal-start", days_ago(141))
    window = launch()
    window.press("ctrl+g")
    window.focus_is("Weight (kg)")
    window.type("77.5\n")
    window.find(re.compile(r"^Goal 77.5 kg, .* (79|80)% of the way"), "button")

    window.gone(role="dialog")
    window.press("ctrl+g")
    window.click(window.find(re.compile("^Count from [^T]"), "button"))
    window.click("Count from Today")
    window.focus_is("Start")
    window.press("Return")
    window.wait(lambda: dieter.json("stats")["goal"]["startDate"] == days_ago(0))


def test_a_wrong_date_is_explained_and_a_goal_is_removed(dieter, launch):
    dieter.run("set", "goal", "78")
    window = launch()
    window.press("ctrl+g")
    window.tab_to("Target Date")
    window.type(days_ago(3) + "\n")
    window.says("A target date must be after today.")
    window.tab_to("Remove Goal")
    window.press("space")
    window.find("Set a Goal…", "button")


def test_a_goal_moved_past_the_trend_is_no_achievement(dieter, launch):
    dieter.run("set", "goal", "78")
    dieter.run("set", "goal-start", "suggested")
    window = launch()
    window.says("Goal 78.0 kg")
    dieter.run("set", "goal", "82")
    window.says("Goal 82.0 kg, Reached")
    window.settle()
    assert not window.events("badge")


def test_two_remarks_show_each_with_its_why_and_a_save_brings_the_swing(dieter, launch):
    window = launch()
    window.says("Mondays read 0.3 kg high")
    assert len(remarks(window)) == 2
    assert not window.has(re.compile("against the days around them"))
    window.click("Why? Mondays read 0.3 kg high")
    window.says("against the days around them")

    add(window, "80.9\n")
    window.wait(lambda: remarks(window)[:1] == ["Above your usual swing"])
    assert len(remarks(window)) == 2
    window.click(window.row("80.9 kilograms"))
    assert "Above your usual swing" in labels(window, "Weigh-In")
    assert any("was to be expected" in label for label in labels(window, "Weigh-In"))


def test_a_save_on_the_graph_tells_the_swing_in_a_toast(dieter, launch):
    window = launch(state={"page": "graph"})
    add(window, "80.1\n")
    window.find("Within your usual swing", "label")
    window.click("Why?")
    assert any("was to be expected" in label for label in labels(window, "Weigh-In"))


def test_a_typo_is_marked_and_casts_no_doubt_on_the_next_weight(computer, launch):
    computer.load([85] * 20 + [58.1], until=1)
    window = launch()
    assert window.row("58.1 kilograms").name.endswith("Far from your trend")
    add(window, "85.1\n")
    assert "Far from" not in window.row("85.1 kilograms").name


def test_stones_are_echoed_and_a_decimal_offers_pounds(computer, launch):
    computer.run("set", "unit", "st")
    window = launch()
    add(window, "13.4")
    window.says("Read as 13 st 5.6 lb")
    window.click("Use 13 st 4.0 lb")
    window.gone("Read as 13 st 5.6 lb")
    window.press("Return")
    window.row("13 stone 4.0 pounds")


def test_a_baby_is_weighed_in_grams(computer, launch):
    computer.run("add", "3290 g", "--at", days_ago(21))
    window = launch()
    add(window, "3920\n")
    window.click("Use 3.920 kg")
    window.press("Up", "Return")
    assert "change +640 g" in window.row("3.930 kilograms").name


def test_a_stale_diary_names_its_dates_and_makes_no_remark(computer, launch):
    computer.load((round(90 - day / 14, 2) for day in range(100)), until=640)
    window = launch()
    summary = window.find(re.compile("^Trend, "), "list item").name
    year = days_ago(640)[:4]
    assert re.search(rf"Change in the trend, up to [^.]*{year}\. 7 days, −0.5 kg, From ", summary)
    assert remarks(window) == []
    window.find(re.compile(r"^\w+ \d{4}, Trend −\d.\d kg, Average"), "list item")
