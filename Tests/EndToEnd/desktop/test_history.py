"""Finding one's way in History: its columns, months, search, selection and calm mode."""

import datetime
import re

import pytest
from product import days_ago, made_up_weights, today

SEARCH = "Search notes, or type a date"
# How far down the list a heading at its top is, and the row under a heading.
TOP, UNDER_HEADING = 12, 70
NARROW = {"window-width": 370, "window-height": 650}
WIDE = {"window-width": 1790, "window-height": 1000}


@pytest.fixture
def diarist(computer):
    computer.load(made_up_weights(1100))
    note = "We had a very large dinner at the Café"
    computer.run("add", 84.25, "--at", f"{days_ago(730)}T19:00", "--note", note)
    computer.run("add", 81.25, "--at", f"{days_ago(40)}T19:00", "--note", "CAFE breakfast")
    computer.run("add", 80.25, "--at", f"{days_ago(41)}T19:00", "--note", "A walk")
    return computer


def month_name(date):
    return date.strftime("%B %Y")


def wait_for_row(window, depth, start):
    """Waits until a row covers the line that is so many pixels below the top of the list."""

    def placed():
        history = window.find("History", "list")
        line = history.box[1] + depth
        for row in history.children:
            if row.name.startswith(start) and (box := row.box) and 0 <= line - box[1] < box[3]:
                return row

    return window.wait(placed, start)


def pinned(window, month):
    return window.find(re.compile(f"^{month}, Trend .*(up from|down from|as in) "), "button")


def click_holding(window, key, row):
    window.screen.hold(key, True)
    window.click(row)
    window.screen.hold(key, False)


def test_a_wide_window_keeps_the_summary_and_overview_beside_the_list(diarist, launch, screen):
    window = launch(state=WIDE)
    summary = window.find(re.compile(r"^Trend, [\d.]+ kg, .*\. Latest, "))
    window.find(re.compile("^The trend since "), "image")
    window.settle()
    before = window.place(summary)
    row = window.place(window.focus())
    assert before[0] + before[2] <= row[0] and row[0] + row[2] - before[0] > 1400

    window.click(window.find(re.compile(f"^{today().year - 1}, Trend [−+0]"), "button"))
    april = window.find(re.compile(f"^April {today().year - 1}, Trend .* kg, Average"), "button")
    trend = {day["date"]: day["smoothedKg"] for day in diarist.json("trend")}
    change = trend[f"{today().year - 1}-04-30"] - trend[f"{today().year - 1}-03-31"]
    assert f"Trend {change:+.1f} kg".replace("-", "−") in april.name
    window.click(april)
    heading = wait_for_row(window, TOP, april.name)
    assert re.search(r"(from [\d.]+|as) in March$", heading.name)
    assert window.place(summary) == before

    screen.resize(700, 600)
    window.gone(re.compile(f"^{today().year - 1}, "), "button")
    window.settle()
    window.press("Home")
    window.find(re.compile("^Trend, "), "list item")


def test_the_month_in_view_is_named_and_opens_the_overview(diarist, launch, screen):
    window = launch(state=NARROW)
    window.settle()
    screen.move(180, 400)
    last_month = month_name(today().replace(day=1) - datetime.timedelta(days=1))
    for month in month_name(today()), last_month:
        for _ in range(60):
            if window.has(re.compile(f"^{month}, "), "button"):
                break
            screen.wheel(1)
        window.find(re.compile(f"^{month}, "), "button")

    window.type(f"15 june {today().year - 2}\n")
    window.gone(SEARCH)
    window.click(pinned(window, f"June {today().year - 2}"))
    window.focus_is(re.compile(f"^June {today().year - 2}, Trend"))
    window.settle()
    overview = window.find("Months and Years")
    title = next(node for node in overview.walk() if node.name == "Average")
    for month in "December", "January":
        row = window.find(re.compile(f"^{month} {today().year - 2}, "), "button")
        assert title.box[1] < row.box[1] < overview.box[1] + overview.box[3] - row.box[3]
    window.tab_to(re.compile(f"^{today().year}, "), "Up")
    window.press("Return")
    window.settle()
    window.press("Down", "Return")
    window.gone("Months and Years")
    window.focus_is(re.compile(f"^{month_name(today())}, "))
    window.press("Return")
    window.find("Months and Years")
    window.press("Escape")
    window.gone("Months and Years")
    assert window.focus().role == "list item"


def test_typing_searches_notes_and_escape_stays_at_the_result(diarist, launch):
    window = launch()
    window.focus_is(re.compile("^Trend, "))
    window.type("cafe")
    window.wait(lambda: [name[:5] for name in window.rows()] == ["81.25", "84.25"])
    assert window.wait(lambda: window.rows()[1]).endswith("…at the Café")
    diarist.run("add", 79.25, "--note", "Café again")
    window.wait(lambda: len(window.rows()) == 3)

    window.type("z")
    window.find("No Notes Found")
    window.press("BackSpace")
    window.wait(lambda: len(window.rows()) == 3)
    window.press("Down")
    window.tab_to(re.compile("^84.25"), "Down")
    window.press("Escape")
    window.gone(SEARCH)
    assert wait_for_row(window, UNDER_HEADING, "84.25").has("focused")
    assert len(window.rows()) > 3


def test_search_goes_to_a_date_from_either_tab(diarist, launch):
    window = launch(state={"page": "graph"})
    window.type("x")
    window.press("ctrl+f")
    window.find(SEARCH)
    window.type(f"march {today().year - 2}")
    wait_for_row(window, TOP, f"March {today().year - 2}, Trend")
    window.click(f"Go to March {today().year - 2}")
    window.gone(SEARCH)

    window.click("Search", None)
    window.type(days_ago(730) + "\n")
    window.gone(SEARCH)
    assert wait_for_row(window, UNDER_HEADING, "84.25").has("focused")


def test_several_rows_are_deleted_and_brought_back_as_one_change(computer, launch):
    weights = [80, 80.1, 80.2, 80.3, 80.4, 80.5]
    computer.load(weights)
    window = launch(state=WIDE)
    click_holding(window, "ctrl", window.row("80.5 kilograms"))
    click_holding(window, "shift", window.row("80.3 kilograms"))
    window.find("3 selected")
    window.click(window.row("80.4 kilograms"))
    window.find("2 selected")
    assert [name[:4] for name in window.rows() if name.endswith("Selected")] == ["80.5", "80.3"]
    window.click("Delete")
    window.says("Deleted 2 weigh-ins")
    assert computer.weights() == [80, 80.1, 80.2, 80.4]
    window.click("Undo")
    window.says("Undone: deleting 2 weigh-ins")
    assert computer.weights() == weights

    window.press("alt+1", "End", "Up")
    window.focus_is(re.compile("^80.1 kilograms"))
    window.press("Menu")
    window.find("Select", "menu item")
    window.press("s")
    window.find("1 selected")
    window.gone("Undone: deleting 2 weigh-ins")
    window.press("shift+Up", "shift+Up")
    window.find("3 selected")
    window.press("Escape")
    window.gone("3 selected")
    window.press("ctrl+a", "Delete")
    window.find("Add First Weigh-In")
    window.press("ctrl+z")
    window.wait(lambda: computer.weights() == weights)


def test_tab_passes_the_list_in_one_stop_and_the_ring_fits_the_card(diarist, launch):
    window = launch(state=WIDE, animations=False)
    window.find(re.compile(f"^{today().year}, "), "button")
    window.focus_is(re.compile(f"^{month_name(today())}"))
    start = window.focus().path
    stops = []
    while not stops or stops[-1].path != start:
        window.press("Tab")
        window.settle(0.03)
        stops.append(window.focus())
        assert len(stops) < 16, stops
    assert [stop.role for stop in stops].count("list item") == 1
    assert sum(bool(re.match(r"(\w+ )?\d{4}, ", stop.name)) for stop in stops) == 2

    window.press("Down")
    window.focus_is(re.compile(r"^[\d.]+ kilograms"))
    picture = window.screenshot()
    x, y, width, _ = (window.screen.border + value for value in window.place(window.focus()))

    def is_ring(dx, dy):
        red, _, blue = picture.getpixel((x + dx, y + dy))
        return blue > red + 40

    # The card's top corners have a radius of 12 pixels.
    assert is_ring(width // 2, 1) and is_ring(4, 4) and not is_ring(2, 2)


def test_calm_mode_hides_readings_and_then_every_figure(diarist, launch):
    diarist.run("set", "height", "180 cm")
    diarist.run("set", "goal", "70")
    diarist.run("add", 79.55, "--note", "Last one")
    window = launch(state=WIDE)

    def showing(pattern):
        window.settle()
        return [node.name for node in window.nodes(re.compile(pattern))]

    window.row("79.55 kilograms")
    diarist.run("set", "calm", "trend-only")
    window.gone(re.compile("^79.55"))
    assert showing(r"79\.55|kilograms|BMI|change [−+]") == []
    assert showing(r"^Trend, [\d.]+ kg") and showing("^Goal 70.0 kg")
    window.type("cafe")
    window.says("CAFE breakfast")
    assert showing(r"8\d\.25") == []
    window.press("Escape")

    diarist.run("set", "calm", "direction-only")
    window.find(re.compile("^Trend, Falling"))
    assert showing(r"\d\.\d|kg|kcal|%") == []
    window.find(re.compile(f"^{today().year}, Trend (rising|falling|steady)$"), "button")


def test_a_long_toast_wraps_in_a_narrow_window(computer, launch, locales):
    computer.run("add", 80.15, "--at", "2025-09-30")
    window = launch(env=locales("de_DE"), state=NARROW)
    window.settle()
    window.press("End", "Delete")
    message = window.find(re.compile("^80,15 kg gelöscht"), "label")
    one_line = window.find("Health Beat", "label").box[3]
    window.wait(lambda: message.box[3] > 1.5 * one_line, "a second line")


def test_the_list_does_not_follow_the_row_under_the_pointer(diarist, launch, screen):
    """GTK keeps such a row alive, and can then free it in the midst of a layout, which crashes."""
    window = launch(state=WIDE)
    window.settle()
    history = window.find("History", "list")
    hovered = window.wait(lambda: window.rows()[3:])[0]
    x, y = window.centre(window.row(hovered))
    for position in (x + 2, y), (x, y), (x, 10):
        screen.move(*position)
        window.settle()
    assert hovered in [row.name for row in history.children]

    window.type(f"15 june {today().year - 2}\n")
    pinned(window, f"June {today().year - 2}")
    assert hovered not in [row.name for row in history.children]


def test_a_date_typed_faster_than_frames_are_drawn_raises_no_warning(diarist, launch):
    """End and Home leave GTK's rows unmeasured, and it cannot then scroll by a distance."""
    window = launch(state=NARROW)
    for month in f"December {today().year - 2}", f"March {today().year - 1}":
        window.settle()
        with window.paused():
            window.press("End", "Home")
            window.type(f"{month}\n")
        assert wait_for_row(window, TOP, month).has("focused")
        window.gone(SEARCH)
    assert not window.complaints()


def test_leaving_a_search_before_a_jump_is_drawn_raises_no_warning(computer, launch):
    table = computer.home / "walks.csv"
    rows = (f"{days_ago(age)},{80 + age / 100},A walk\n" for age in range(1, 500))
    table.write_text("Date,Weight (kg),Note\n" + "".join(rows))
    computer.run("import", table)
    window = launch(state=NARROW)
    window.settle()
    window.type("walk")
    window.wait(lambda: window.events("search-found"))
    window.press("Down", "End")
    window.settle()
    with window.paused():
        window.press("Home", "End", "Home", "Escape")
    window.gone(SEARCH)
    window.row("80.01 kilograms")
    assert not window.complaints()


def test_the_menu_key_opens_no_menu_beside_the_window_as_the_page_slides_in(diarist, launch):
    """There may be no monitor there, which GDK reports as a critical error."""
    window = launch(state=NARROW)
    window.settle()
    window.press("End", "alt+2")
    window.wait(lambda: window.last("pager") == [1])
    window.settle()
    with window.paused():
        window.press("alt+1", "Menu")
    window.wait(lambda: window.last("pager") == [0])
    window.settle()
    assert not window.has(role="menu item")
    window.press("Menu")
    window.find("Select", "menu item")


@pytest.mark.parametrize("key", ["Menu", "ctrl+period"])
def test_the_search_field_opens_no_menu_beside_the_window_either(diarist, launch, key):
    window = launch()
    window.press("ctrl+f")
    window.focus_is(SEARCH)
    window.press("alt+2")
    window.wait(lambda: window.last("pager") == [1])
    window.settle()
    with window.paused():
        window.press("ctrl+f", key)
    window.wait(lambda: window.last("pager") == [0])
    window.settle()
    # The accessibility tree leaves this menu out. Without it, Escape would end the search.
    window.type("wa")
    window.press("Menu")
    window.settle()
    window.press("Escape")
    window.settle()
    window.type("lk")
    window.wait(lambda: window.find(SEARCH).text == "walk")
