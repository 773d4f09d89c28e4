"""Motion is judged by what the window traces. Each animation's length is the one that libadwaita
plans for it, so a busy machine cannot fail these."""

import re

import pytest
from product import days_ago, made_up_weights


@pytest.fixture
def screen(wayland):
    return wayland


@pytest.fixture(params=[True, False], ids=["animated", "still"])
def window(request, computer, launch, screen):
    computer.load(made_up_weights(200), until=1)
    window = launch(animations=request.param)
    window.is_animated = request.param
    screen.move(400, 560)
    window.settle()
    yield window
    assert all(seconds <= 0.6 for _, seconds in window.events("animation"))


def pull_dialog(window, seconds, text=""):
    """Returns the card, and where it was, with the button still down."""
    window.press("ctrl+n")
    window.focus_is("Weight")
    window.type(text)
    card = window.find("New Weigh-In", "dialog")
    centre = window.centre(card)
    x, y = window.centre(window.find("New Weigh-In", "label"))
    window.screen.move(x, y)
    window.screen.button(True)
    window.screen.glide((x, y), (x + 160, y + 60), seconds)
    window.wait(lambda: window.last("card") == [160, 60])
    return card, centre


def test_a_click_or_a_key_slides_the_page_in_250_ms(window):
    window.click("Graph", "page tab")
    window.wait(lambda: window.last("pager") == [1])
    window.press("alt+1")
    window.wait(lambda: window.last("pager") == [0])
    assert [seconds for _, seconds in window.events("animation")] == [0.25, 0.25]
    assert window.is_animated or {event[1] for event in window.events("pager")} == {0, 1}


def test_a_card_let_go_gently_snaps_back(window):
    # A busy machine may draw no frame of the overshoot, so the card gets three tries to show it.
    for _ in range(3):
        card, centre = pull_dialog(window, seconds=1)
        assert window.centre(card) == (centre[0] + 160, centre[1] + 60)
        moves, animations = len(window.events("card")), len(window.events("animation"))
        window.screen.button(False)
        window.wait(lambda: window.last("card") == [0, 0])
        assert window.centre(card) == centre
        [(_, seconds)] = window.events("animation")[animations:]
        assert seconds > 0.25
        way_back = {event[1] for event in window.events("card")[moves:]}
        if min(way_back) < 0 or not window.is_animated:
            break
    assert -25 < min(way_back) < 0 if window.is_animated else way_back == {0}


def test_a_thrown_card_keeps_its_velocity_falls_out_and_cancels(computer, window):
    pull_dialog(window, seconds=0.08)
    window.screen.button(False)
    window.gone("New Weigh-In")
    window.settle()
    x, y = window.last("card")
    assert x == pytest.approx(160 + 2000 * 0.45, rel=0.1) and y > 500
    assert len(computer.entries()) == 200
    card, centre = pull_dialog(window, seconds=1)
    assert centre == pytest.approx((400, 300), abs=1)


def test_a_card_with_unsaved_changes_cannot_be_thrown(window):
    card, centre = pull_dialog(window, seconds=0.08, text="80.25")
    window.screen.button(False)
    window.wait(lambda: window.last("card") == [0, 0])
    assert window.centre(card) == centre and window.find("Weight", "text").text == "80.25"


def test_a_refused_value_shakes_its_field(window):
    window.press("ctrl+n")
    window.focus_is("Weight")
    window.settle()
    window.type("0\n")
    window.says("A weight must be")
    window.settle()
    offsets = [event[1] for event in window.events("shake")]
    assert offsets[-1] == 0 and max(map(abs, offsets)) <= 10
    assert any(offsets) == window.is_animated


def test_typing_during_the_fade_loses_no_digit(computer, window):
    """The window is paused while the keys arrive, so they are all there as the fade begins."""
    with window.paused():
        window.press("ctrl+n", "8", "0", "period", "2", "5", "Return")
    window.row("80.25 kilograms")
    assert computer.weights()[-1] == 80.25
    assert window.events("animation")[0][1] == 0.25
    assert window.is_animated or {event[1] for event in window.events("dialog")} == {0, 1}


@pytest.mark.parametrize("age", [0, 90])
def test_a_new_entry_scrolls_into_view_and_is_highlighted(window, age):
    window.screen.wheel(-1 if age else 40)
    window.press("ctrl+n")
    window.focus_is("Weight")
    window.type(f"82.25\t\t\t{days_ago(age)}\n")
    window.wait(lambda: window.events("saved"))
    window.settle(0.7)
    rows = window.find("History", "list").children
    row = next(row for row in rows if re.match("82.25 kilo", row.name))
    assert 47 < window.centre(row)[1] < 600
    assert [event[1] for event in window.events("highlight")] == [
        "true",
        "false",
    ] * window.is_animated


def test_at_rest_no_frame_is_drawn(window):
    window.press("alt+2", "Left", "plus")
    window.wait(lambda: window.last("pager") == [1])
    window.settle(4)  # GTK hides the focus ring three to four seconds after the last key.
    frames = len(window.events("frame"))
    window.settle(1)
    assert len(window.events("frame")) == frames
