"""A slip of the hand, or a change from elsewhere at a bad moment, loses nothing."""

import re

import pytest
from driving.window import POISONED_MEMORY
from product import made_up_weights


@pytest.fixture
def window(computer, launch):
    computer.load(made_up_weights(60), until=1)
    window = launch(animations=False)
    window.focus_is(re.compile("^Trend, "))
    return window


def hold(window, key):
    """Keeps a key down for longer than it takes to start repeating."""
    window.screen.run("xdotool", "keydown", key, "sleep", 1.2, "keyup", key)
    window.settle()


def test_a_double_click_on_a_row_cannot_hit_delete(computer, window, screen):
    window.press("Down", "Down", "Return")
    x, y = window.centre(window.find("Delete", "button"))
    window.press("Escape")
    window.gone(role="dialog")
    screen.add_setting("Net/DoubleClickTime 20000")  # However slow this machine is.
    window.settle()
    screen.move(x, y)
    screen.click()
    window.click("Delete")
    window.settle()
    assert len(computer.entries()) == 60


def test_a_held_delete_key_removes_one_entry(computer, window):
    window.press("Down", "Down")
    hold(window, "Delete")
    assert len(computer.entries()) == 59


def test_a_held_enter_key_does_not_answer_a_question(computer, window):
    window.press("ctrl+n")
    window.type("8.1")
    hold(window, "Return")
    window.says("Is it right?")
    assert len(computer.entries()) == 60


def test_an_edit_survives_the_entry_being_deleted_elsewhere(computer, window):
    window.press("Down", "Down", "Return")
    window.focus_is("Edit")
    window.press("Return")
    window.focus_is("Weight")
    window.type("80.25")
    computer.run("delete", computer.entries()[-1]["id"])
    window.settle(0.5)
    window.press("Return")
    window.row("80.25 kilograms")


def test_an_unreadable_height_holds_preferences_open_once(window):
    window.press("ctrl+comma")
    window.click("Height", "text")
    window.type("1800x")
    close = next(node for node in window.find(role="dialog").walk() if node.name == "Close")
    window.click(close)
    window.says("not a known unit")
    window.click(close)
    window.gone(role="dialog")


def test_a_sideways_drag_on_the_goal_pans(computer, window, screen):
    computer.load(made_up_weights(400), until=61)  # There must be earlier days to pan to.
    computer.run("set", "goal", "78.3")
    goal = computer.json("stats")["goal"]
    window.press("alt+2")
    picture = window.screenshot()
    y = next(y for y in range(100, 660) if picture.getpixel((300, y)) == (0xA8, 0x5C, 0))
    first, last = window.last("chart")[:2]
    screen.move(300, y)
    screen.button(True)
    screen.move(400, y + 2)
    window.settle()
    screen.button(False)
    window.settle()
    assert computer.json("stats")["goal"] == goal
    # The drag is about an eighth of the graph's width, towards earlier days.
    moved = [before - now for before, now in zip((first, last), window.last("chart"), strict=False)]
    assert moved == pytest.approx([(last - first) / 7.5] * 2, rel=0.2)


def test_the_diary_shrinks_during_a_measurement(computer, window, screen):
    computer.run("add", 80)
    window.press("alt+2")
    window.settle()
    screen.hold("shift", True)
    screen.move(740, 200)
    screen.button(True)
    screen.move(400, 200)
    window.settle()
    painted = len(window.events("chart"))
    computer.run("undo")
    window.wait(lambda: len(window.events("chart")) > painted)
    screen.move(300, 200)
    screen.button(False)
    window.settle()
    assert window.process.poll() is None


def test_a_burst_of_toasts_ends_with_the_last_one(computer, launch):
    """libadwaita 1.2 crashes if a toast is dismissed while it slides in."""
    computer.load([80, 81])
    window = launch()
    for _ in range(3):
        window.press(*["ctrl+shift+z"] * 8)
        window.says("There is nothing to redo.")
        window.settle()
    window.press("ctrl+shift+z", "ctrl+z")
    window.find("Welcome to Health Beat")
    window.gone("There is nothing to redo.")
    window.quit()


def test_a_toast_can_be_closed_while_it_slides_in(computer, launch):
    computer.load([80, 81])
    window = launch(env=POISONED_MEMORY)
    message = "There is nothing to redo."

    def replace_the_toast_and_press(*keys):
        window.press("ctrl+shift+z")
        window.says(message)
        window.settle()
        window.press("ctrl+shift+z", *keys)
        window.settle()

    replace_the_toast_and_press("Escape")
    window.gone(message)
    replace_the_toast_and_press("Escape", "ctrl+shift+z")
    window.says(message)
    window.press("Escape")
    window.gone(message)
    window.quit()
