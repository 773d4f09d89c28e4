"""Touchpad swipes and drags from the side, on a real compositor.

The device's events all arrive at once, and GTK merges those that are still queued. So where it
matters how a gesture begins or ends, a test waits for that part to show before it sends the rest.
"""

import re
from datetime import datetime

import pytest
from driving.wayland import HORIZONTAL
from product import days_ago, made_up_weights

PAGES = ["history", "graph"]


@pytest.fixture
def screen(wayland):
    return wayland


@pytest.fixture
def start(computer, launch, screen):
    def start(page=0, state=None, **options):
        computer.load(made_up_weights(200))
        window = launch(state={"page": PAGES[page]} | (state or {}), **options)
        screen.move(400, 400)
        window.settle()
        return window

    return start


def rests_on(window, page):
    window.settle()
    assert window.last("pager") == [page]
    assert window.find(PAGES[page].title(), "page tab").has("selected")


def position(window, wanted):
    window.wait(lambda: window.last("pager")[0] == pytest.approx(wanted, abs=0.005), wanted)


def top_row(window):
    return window.find(re.compile("^Trend, "), "list item").box[1]


@pytest.mark.parametrize("page", [0, 1])
def test_a_slow_swipe_returns_short_of_half_way_and_switches_past_it(start, screen, page):
    window, way = start(page), 1 - 2 * page
    for share, result in (0.3, page), (0.45, page), (0.7, 1 - page):
        screen.swipe(way * 0.05)
        position(window, page + way * 0.05)
        screen.swipe(way * (share - 0.05))
        position(window, page + way * share)
        screen.lift()
        rests_on(window, result)


@pytest.mark.parametrize("page", [0, 1])
def test_a_flick_switches_without_turning_back(start, screen, page):
    window, way = start(page), 1 - 2 * page
    screen.swipe(way * 0.03, seconds=0.008, steps=1)
    position(window, page + way * 0.03)
    screen.swipe(way * 0.12, seconds=0.032, steps=4)
    screen.lift()
    rests_on(window, 1 - page)
    path = [event[1] * way for event in window.events("pager")[-8:]]
    assert path == sorted(path)


def test_both_pages_follow_the_fingers_there_and_back_without_repainting(start, screen):
    window = start(1)
    screen.move(150, 20)
    graph = window.screenshot()
    screen.move(150, 300)
    painted = len(window.events("chart"))
    for share, shift in (-0.5, 400), (0.25, 200):
        screen.swipe(share)
        with screen.holding():
            seen = window.screenshot().crop((shift + 10, 100, 790, 590))
        assert seen.tobytes() == graph.crop((10, 100, 790 - shift, 590)).tobytes()
    screen.lift()
    rests_on(window, 1)
    assert len(window.events("chart")) == painted


@pytest.mark.parametrize("page", [0, 1])
def test_there_is_nothing_beyond_the_ends(start, screen, page):
    window = start(page)
    moves = len(window.events("pager"))
    screen.swipe((2 * page - 1) * 0.8, seconds=0.1)
    screen.lift()
    rests_on(window, page)
    assert {event[1] for event in window.events("pager")[moves:]} <= {page}
    screen.swipe((1 - 2 * page) * 0.8)  # The same fingers do move it the other way.
    screen.lift()
    rests_on(window, 1 - page)


def test_escape_cancels_a_swipe(start, screen):
    window = start()
    screen.swipe(0.8)
    position(window, 0.8)
    window.press("Escape")
    rests_on(window, 0)
    screen.swipe(0.6, seconds=0.4)  # After a longer gap it would count as a new swipe.
    screen.lift()
    rests_on(window, 0)


def test_a_new_swipe_catches_one_that_is_settling(start, screen):
    window = start()
    screen.swipe(0.55)
    screen.lift()
    screen.swipe(-0.05, steps=2)
    with screen.holding():
        window.settle()
    assert 0.49 <= window.last("pager")[0] <= 0.951  # Held, and not taken from the page's start.
    screen.swipe(-0.6)
    screen.lift()
    rests_on(window, 0)


def test_wandering_fingers_and_wheels_only_scroll(start, screen):
    window = start()
    top, moves = top_row(window), len(window.events("pager"))

    def scrolls():
        screen.scroll(1, 8)
        window.settle(0.1)
        return top_row(window) < top

    window.wait(scrolls)
    for _ in range(12):
        screen.rest(0.05)
        screen.scroll(30, 2)
    screen.rest()
    screen.lift()
    window.wait(lambda: top_row(window) < top - 30)
    for clicks in 3, 30:
        screen.wheel(clicks, HORIZONTAL)
    screen.wheel(1)
    window.settle()
    assert len(window.events("pager")) == moves


def test_only_a_touchpad_swipes_and_no_swipe_stays_unfinished(start, screen):
    window = start()
    moves = len(window.events("pager"))
    for _ in range(20):
        screen.rest(0.02)
        screen.spin(10)
    window.settle()
    assert len(window.events("pager")) == moves

    for share, result in (0.3, 0), (0.7, 1):  # The fingers never say that they have lifted.
        screen.swipe(share)
        position(window, share)
        window.wait(lambda page=result: window.last("pager") == [page], "the swipe to end")
    rests_on(window, 1)


def test_a_swipe_does_not_scroll_the_list(start, screen):
    window = start()
    top = top_row(window)
    for _ in range(10):
        screen.rest(0.05)
        screen.scroll(10, 3)
    position(window, 0.25)
    screen.rest()
    screen.lift()
    rests_on(window, 0)
    assert top_row(window) == top


def drag(screen, start, end, seconds=2):
    screen.move(*start)
    screen.button(True)
    screen.glide(start, end, seconds)


def test_drags_from_either_side(start, screen):
    window = start()
    for x, distance, seconds, during, result in [
        (772, -240, 2, 0.3, 0),
        (772, -560, 2, 0.7, 1),
        (20, 240, 2, 0.7, 1),
        (20, 120, 0.06, 0.85, 0),
    ]:
        drag(screen, (x, 300), (x + distance, 310), seconds)
        position(window, during)
        screen.button(False)
        rests_on(window, result)
    assert not window.has(role="dialog")


def test_a_drag_from_the_middle_is_the_graphs_and_coasts_on(start, screen):
    window = start(1, state={"range": "1m"})
    before = window.last("chart")
    drag(screen, (200, 200), (500, 200), seconds=0.15)
    screen.button(False)
    rests_on(window, 1)
    dragged = (before[1] - before[0]) * 300 / 735
    assert before[0] - window.last("chart")[0] > dragged * 1.5


def test_the_scrollbar_stays_usable(start, screen):
    window = start()
    moves = len(window.events("pager"))
    screen.glide((700, 70), (795, 70), 0.3)
    window.settle(0.5)
    drag(screen, (795, 70), (700, 70))
    screen.glide((700, 70), (700, 400), 1)
    screen.button(False)
    window.settle()
    rows = window.find("History", "list").children
    shown = [row.name for row in rows if " kilograms, " in row.name and 47 < row.box[1] < 600]
    day = datetime.strptime(re.search(r"\w+ \d+, \d{4}", shown[-1])[0], "%B %d, %Y").date()
    assert day.isoformat() < days_ago(60)
    assert len(window.events("pager")) == moves


def test_the_focus_follows_and_the_hidden_page_takes_no_keys(computer, start, screen):
    window = start()
    window.press("Down", "Down")
    window.focus_is(re.compile("kilograms, "))
    screen.swipe(0.7)
    screen.lift()
    window.focus_is(re.compile("^Weight, "))
    window.press("Delete")
    for _ in range(12):
        window.press("Tab")
        assert window.wait(window.focus).role != "list item"
    assert len(computer.entries()) == 200


def test_no_swipe_works_behind_a_dialog(start, screen):
    window = start()
    window.click("Add Weigh-In")
    window.find("New Weigh-In", "dialog")
    moves = len(window.events("pager"))
    for x in 60, 400:
        screen.move(x, 300)
        screen.swipe(0.8)
        screen.lift()
    drag(screen, (775, 300), (100, 300))
    screen.button(False)
    window.settle()
    assert len(window.events("pager")) == moves


def test_right_to_left_mirrors(start, screen):
    window = start(env={"GTK_DEBUG": "invert-text-dir"})
    assert window.find("Graph", "page tab").box[0] < window.find("History", "page tab").box[0]
    screen.swipe(-0.7)
    with screen.holding():
        position(window, 0.7)
        window.settle()
        assert window.find("History", "list").box[0] > 560
    screen.lift()
    rests_on(window, 1)


def test_without_animations_a_release_is_instant(start, screen):
    window = start(animations=False)
    screen.swipe(0.6)
    position(window, 0.6)
    moves = len(window.events("pager"))
    screen.lift()
    rests_on(window, 1)
    assert {event[1] for event in window.events("pager")[moves:]} == {1}
