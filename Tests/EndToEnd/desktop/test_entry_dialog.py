import re

import pytest
from product import days_ago, today


@pytest.fixture
def window(computer, launch):
    computer.load([80, 80.5, 81], until=1)
    return launch()


def open_dialog(window):
    window.press("ctrl+n")
    window.focus_is("Weight")
    return window.find("New Weigh-In", "dialog")


def test_every_field_is_saved(computer, window):
    open_dialog(window)
    assert window.find("Weight", "text").text == "81.0"
    window.type("178,4 LB")
    for field, text in [("Date", days_ago(9)), ("Time", "7:05 pm"), ("Body fat (%)", "21,5")]:
        window.tab_to(field)
        window.type(text)
    window.tab_to("Note")
    window.type("two\nlines")
    window.press("ctrl+Return")
    window.row("80.9 kilograms")
    entry = computer.entries()[0]
    assert [entry[key] for key in ("date", "time", "weight", "unit", "bodyFat", "note")] == [
        days_ago(9),
        "19:05:00",
        178.4,
        "lb",
        21.5,
        "two\nlines",
    ]


def test_the_calendar_fills_the_date(window):
    open_dialog(window)
    assert window.find("Date", "text").text == today().strftime("%m/%d/%Y")
    window.click("Choose Date", None)
    window.find("Calendar")
    window.settle()
    window.tab_to("Calendar")
    window.press("Down", "Down", "Right", "space")
    window.wait(lambda: window.find("Date", "text").text != today().strftime("%m/%d/%Y"))
    assert re.fullmatch(r"\d\d/\d\d/\d{4}", window.find("Date", "text").text)


def test_escape_cancels_and_returns_the_focus(computer, window):
    window.focus_is(re.compile("^Trend, "))
    window.press("Down", "Down")
    window.focus_is(re.compile("^81.0 kilograms"))
    open_dialog(window)
    window.type("82")
    window.press("Escape")
    window.gone("New Weigh-In")
    window.focus_is(re.compile("^81.0 kilograms"))
    assert len(computer.entries()) == 3


def test_errors_show_beside_their_field(computer, window):
    open_dialog(window)
    window.type("8e1\n")
    error, field = window.says("without an exponent"), window.find("Weight", "text")
    assert 0 < window.centre(error)[1] - window.centre(field)[1] < 80
    window.type("935\n")
    window.says("Did you mean 93.5 kg?")
    window.click("Use 93.5 kg")
    window.wait(lambda: field.text == "93.5")
    window.tab_to("Date")
    window.type("1899-01-01\n")
    window.says("from 1900 to tomorrow")
    assert len(computer.entries()) == 3


def test_a_far_weight_asks_once(computer, window):
    open_dialog(window)
    window.type("91\n")
    window.says("That is far from your trend of")
    assert len(computer.entries()) == 3
    window.press("Return")
    window.row("91.0 kilograms")


def test_nothing_behind_the_dialog_responds(computer, window, screen):
    behind = [window.find("Graph", "page tab"), window.find("Main Menu"), window.row("80.5")]
    places = [window.centre(node) for node in behind]
    places[2] = (120, places[2][1])
    open_dialog(window)
    before = window.screenshot()
    for place in places:
        screen.move(*place)
        screen.click()
    screen.click(3)
    screen.wheel(5)
    window.press("alt+2", "F10", "ctrl+comma", "ctrl+g", "ctrl+o", "ctrl+n")
    window.act("undo")
    after = window.screenshot()
    for area in (0, 0, 820, 110), (0, 0, 200, 680):
        assert before.crop(area).tobytes() == after.crop(area).tobytes()
    dialog = {node.path for node in window.find("New Weigh-In", "dialog").walk()}
    for _ in range(16):
        window.press("Tab")
        assert window.wait(window.focus).path in dialog
    assert not window.has(role="list item") and not window.has(role="menu item")
    assert len(computer.entries()) == 3 and window.last("pager") == [0]


@pytest.mark.parametrize("size", [(1100, 800), (420, 640)])
def test_the_card_stays_centred(window, screen, size):
    card = open_dialog(window)
    screen.resize(*size)

    def is_centred():
        x, y = window.centre(card)
        return abs(x - size[0] / 2) <= 1 and abs(y - size[1] / 2) <= 1

    window.wait(is_centred)


@pytest.mark.parametrize("key", ["Menu", "ctrl+period", "ctrl+semicolon"])
def test_a_key_for_a_menu_brings_back_a_field_that_was_scrolled_away(window, screen, key):
    screen.resize(360, 300)
    window.wait(lambda: window.size[1] < 300)
    open_dialog(window)
    window.settle()
    field = window.focus()
    screen.move(25, 200)
    screen.wheel(20)
    window.wait(lambda: window.centre(field)[1] < 50)
    window.settle()
    window.press(key)
    window.wait(lambda: window.centre(field)[1] > 50)


def test_a_thrown_dialog_can_show_a_menu_as_soon_as_it_is_opened_again(window, screen):
    """The card fell where there is no monitor, and a menu there is a critical error for GDK."""
    open_dialog(window)

    def throw():
        x, y = window.centre(window.find("New Weigh-In", "label"))
        screen.move(x, y)
        screen.button(True)
        screen.move(x + 30, y + 100)
        screen.move(x + 60, y + 300)
        screen.button(False)
        window.settle()
        return window.last("dialog") == [0]

    # A busy machine may slow the hand, so that the card snaps back and has to be thrown again.
    window.wait(throw)
    with window.paused():
        window.press("ctrl+n", "Menu")
    window.settle()
    # The accessibility tree leaves this menu out. Without it, Escape would close the dialog.
    window.press("Escape")
    window.settle()
    window.press("ctrl+a")
    window.type("79.5\n")
    window.row("79.5 kilograms")


def test_a_short_window_scrolls_to_the_focused_field(computer, window, screen):
    screen.resize(360, 300)
    window.wait(lambda: window.size[1] < 300)
    open_dialog(window)
    for name in "Body fat (%)", "Note", "Weight":
        field = window.tab_to(name)
        window.settle()
        assert 50 < window.centre(field)[1] < 290
    window.type("80.8")
    window.click("Save")
    window.wait(lambda: computer.weights()[-1] == 80.8)
