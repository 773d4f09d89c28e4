import re

import pytest
from product import days_ago, today


def test_a_weigh_in_for_yesterday_gets_no_present_time(computer, launch):
    computer.load([80, None, 80.4])
    window = launch()
    window.press("ctrl+n")
    window.says("Today is already logged (80.4 kg, 00:00)")
    time = window.find("Time", "text")
    present_time = time.text
    window.type("80.2")
    window.tab_to("Date")
    window.type("soon\n")
    window.says(f"Write it like {today():%m/%d/%Y}.")
    for word, expected in ("Yesterday", ""), ("today", present_time), ("yesterday", ""):
        window.press("ctrl+a")
        window.type(word)
        window.wait(lambda expected=expected: time.text == expected)
    assert not window.has(re.compile("already logged"))
    window.press("Return")
    window.row("80.2 kilograms")
    entry = computer.entries()[1]
    assert (entry["date"], entry["time"], entry["weight"]) == (days_ago(1), None, 80.2)


def test_yesterday_is_read_in_the_users_language(computer, launch, locales):
    computer.load([80], until=3)
    window = launch(env=locales("de_DE"))
    window.press("ctrl+n")
    window.type("80,2")
    window.tab_to("Datum")
    window.type("gestern\n")
    window.wait(lambda: computer.entries()[-1]["date"] == days_ago(1))


def test_escape_asks_before_a_typed_note_is_thrown_away(computer, launch):
    computer.load([80], until=1)
    window = launch()
    window.press("ctrl+n")
    window.tab_to("Note")
    window.type("Slept badly")
    window.press("Escape")
    window.focus_is("Keep Editing")
    window.press("Escape")
    window.focus_is("Note")
    assert window.find("Note", "text").text == "Slept badly"
    window.press("Escape")
    window.click("Discard")
    window.gone(role="dialog")
    window.press("ctrl+n")
    assert window.find("Note", "text").text == ""
    assert computer.weights() == [80]


def test_the_details_step_through_the_weigh_ins(computer, launch):
    computer.run("add", 80, "--at", days_ago(2))
    computer.run("add", 80.5, "--at", days_ago(1), "--note", "A\ntaller\ncard")
    computer.run("add", 81)
    window = launch()
    window.click(window.row("81.0 kilograms"))
    dialog = window.find("Weigh-In", "dialog")

    def shows(weight):
        window.wait(lambda: dialog.description.startswith(f"{weight} kilograms"), weight)

    previous = window.find("Previous Weigh-In")
    place = window.centre(previous)
    assert not window.find("Next Weigh-In").has("sensitive")
    window.click(previous)
    shows(80.5)
    assert window.centre(previous) == place
    window.click(previous)
    shows(80.0)
    window.focus_is("Next Weigh-In")
    window.press("Left", "Right")
    shows(80.5)
    window.press("Delete")
    window.wait(lambda: computer.weights() == [80, 81])


def test_a_text_field_still_has_its_menu(computer, launch, screen):
    window = launch()
    window.press("ctrl+e")
    screen.copy("Pasted words")
    window.click(window.find("Note", "text"), number=3)
    window.click("Paste", "menu item")
    window.wait(lambda: window.find("Note", "text").text == "Pasted words")


@pytest.mark.parametrize("way", ["Menu", "shift+F10", "right click"])
def test_a_click_outside_closes_the_emoji_chooser_after_asking_for_a_menu(launch, screen, way):
    window = launch()
    window.press("ctrl+e")
    note = window.find("Note", "text")
    window.click(note)
    window.press("ctrl+period")
    search = window.wait(lambda: (node := window.focus()) and node.role == "search box" and node)
    if way == "right click":
        # GTK 4.8 misreports how far across the chooser is. It is centred on the note's caret.
        for offset in 42, 40:
            screen.move(window.place(note)[0] + offset, window.centre(search)[1])
        screen.click(3)
    else:
        window.press(way)
    window.settle()
    window.type("cat")
    window.wait(lambda: search.text == "cat")
    screen.move(40, 100)
    screen.click()
    window.gone(role="search box")
    window.focus_is("Note")
