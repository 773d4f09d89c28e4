import re

import pytest
from driving.window import GNOME
from product import made_up_weights

GRAPH = {"page": "graph"}


@pytest.fixture
def graph(computer, launch):
    computer.load(made_up_weights(500))
    computer.run("set", "goal", "78")
    window = launch(state=GRAPH)
    window.settle()
    return window


def chart(window):
    return window.find(re.compile("^(Weight|Body Fat), "), "image")


def days(window):
    window.settle()
    return window.last("chart")[:2]


def length(window):
    first, last = days(window)
    return last - first


def drag(window, start, end):
    window.screen.move(*start)
    window.screen.button(True)
    for step in range(1, 6):
        window.screen.move(*(a + (b - a) * step / 5 for a, b in zip(start, end, strict=True)))
    window.settle()  # Holding still leaves no momentum.
    window.screen.button(False)


@pytest.mark.parametrize("scale", [1, 2])
def test_grid_lines_are_one_device_pixel_wide(computer, launch, scale):
    computer.load(made_up_weights(200))
    hidden = ["weigh-ins", "trend", "forecast", "guidelines"]
    window = launch(env={"GDK_SCALE": str(scale)}, state=GRAPH | {"hidden-layers": hidden})
    picture = window.screenshot()
    assert picture.size == (820 * scale, 680 * scale)
    area = picture.crop([side * scale for side in (30, 130, 730, 600)])
    width, height = area.size
    for lines in (
        [
            "".join(".#"[area.getpixel((x, y)) != (255,) * 3] for x in range(width))
            for y in range(6)
        ],
        [
            "".join(".#"[area.getpixel((x, y)) != (255,) * 3] for y in range(height))
            for x in range(6)
        ],
    ):
        marks = re.findall("#+", min(lines, key=lambda line: line.count("#")))
        assert len(marks) > 15 and set(marks) == {"#"}


def test_ranges(graph):
    for name, past in (
        ("One Month", 31),
        ("Six Months", 182),
        ("One Year", 365),
        ("Everything", 500),
    ):
        graph.click(name, None)
        assert abs(length(graph) - past - min(30, past / 3)) <= 4


def test_it_redraws_when_data_unit_size_or_theme_change(computer, graph, screen):
    computer.run("add", 70)
    graph.find(re.compile("to 70.0 kilograms$"), "image")
    graph.wait(lambda: graph.last("chart")[2] <= 70)
    computer.run("set", "unit", "lb")
    graph.wait(lambda: graph.last("chart")[2] > 140)
    count = len(graph.events("chart"))
    screen.resize(600, 500)
    graph.wait(lambda: len(graph.events("chart")) > count)
    for setting in 'Gtk/FontName "Cantarell 15"', "Xft/DPI 147456":
        before = graph.screenshot().crop((20, 200, 580, 490)).tobytes()
        screen.add_setting(setting)
        graph.wait(
            lambda b=before: graph.screenshot().crop((20, 200, 580, 490)).tobytes() != b, setting
        )
    graph.set_keys(GNOME, {"color-scheme": "prefer-dark"})
    graph.wait(lambda: graph.screenshot().convert("L").resize((1, 1)).getpixel((0, 0)) < 80)


def test_hover_reads_an_entry_without_repainting_and_a_click_opens_it(computer, graph, screen):
    latest = computer.entries()[-1]
    computer.run("edit", latest["id"], "--note", "<i>after lunch</i>")
    graph.settle()
    painted, before = len(graph.events("chart")), graph.screenshot()
    for x in range(200, 701, 50):
        screen.move(x, 250)
    graph.wait(lambda: "<i>after lunch</i>" in chart(graph).description)
    assert re.search(rf"{latest['weight']:.1f} kg, Trend \d\d\.\d kg", chart(graph).description)
    assert graph.screenshot().tobytes() != before.tobytes()
    assert len(graph.events("chart")) == painted
    screen.click()
    assert graph.find("Weigh-In", "dialog") and graph.find("<i>after lunch</i>", "label")


def test_a_drag_pans_and_stops_at_the_end(graph):
    first, last = days(graph)
    drag(graph, (300, 200), (550, 200))
    moved = days(graph)
    assert moved[1] - moved[0] == pytest.approx(last - first)
    assert first - moved[0] == pytest.approx((last - first) * 250 / 745, rel=0.05)
    drag(graph, (740, 200), (100, 200))
    assert max(event[2] for event in graph.events("chart")) > last + 2
    assert days(graph)[1] == pytest.approx(last, abs=1)
    assert graph.last("pager") == [1]


def test_ctrl_scroll_zooms_about_the_pointer_from_a_week_to_everything(graph, screen):
    def under_pointer():
        first, last = days(graph)
        return first + (last - first) * (300 - 17) / 745

    screen.move(300, 200)
    before, whole = under_pointer(), length(graph)
    screen.wheel(-2)
    assert length(graph) == whole
    screen.hold("ctrl", True)
    screen.wheel(-3)
    assert length(graph) < whole * 0.6 and under_pointer() == pytest.approx(before, abs=1)
    screen.wheel(-15)
    assert length(graph) == pytest.approx(7)
    screen.wheel(25)
    assert length(graph) == pytest.approx(530, abs=1)


def test_shift_drag_measures(graph, screen):
    before = days(graph)
    screen.hold("shift", True)
    drag(graph, (100, 200), (400, 200))
    assert re.search(r"[45]\d days, Trend −\d\.\d kg, −0\.\d+ kg a week", chart(graph).description)
    assert re.search(r"Trend from 8\d\.\d kg to 8\d\.\d kg", chart(graph).description)
    assert days(graph) == before


def test_the_goal_line_is_dragged_to_a_round_value_and_undone(computer, graph):
    picture = graph.screenshot()
    y = next(y for y in range(100, 660) if picture.getpixel((300, y)) == (0xA8, 0x5C, 0))
    drag(graph, (300, y), (300, y - 90))
    graph.find("Undo", "button")
    assert computer.json("stats")["goal"]["lowKg"] in (78.5, 79, 79.5)
    graph.click("Undo")
    graph.wait(lambda: computer.run("get", "goal").stdout == "78.0 kg\n")


def test_all_of_it_works_by_keyboard(computer, graph):
    weights = list(made_up_weights(500))

    def reads(key, text):
        graph.press(key)
        graph.wait(lambda: text in chart(graph).description, text)

    reads("Left", f", {weights[-1]} kg")
    reads("Left", f", {weights[-2]} kg")
    reads("shift+Left", "2 days")
    start, whole = days(graph)[0], length(graph)
    reads("Home", f", {weights[0]} kg")
    assert days(graph)[0] < start - 300
    graph.press("plus")
    assert length(graph) < whole
    graph.press("minus", "minus")
    assert length(graph) > whole
    reads("End", f", {weights[-1]} kg")
    graph.press("ctrl+Down")
    graph.says("Goal 77.5 kg")
    graph.press("Return")
    graph.find("Weigh-In", "dialog")


def test_layers_and_body_fat_are_in_the_menus(computer, graph):
    for weight, fat in (80, 22), (80.2, 21.5):
        computer.run("add", weight, "--body-fat", fat)
    whole = length(graph)
    graph.click("Graph Options", None)
    graph.find("Forecast")
    graph.press("f")
    assert length(graph) == pytest.approx(whole - 30, abs=1)
    graph.gone("Forecast")
    graph.click("Choose What to Show", None)
    graph.find("Body Fat")
    graph.press("b")
    graph.find(re.compile("^Body Fat, .* from 22.0% to 21.5%"), "image")


@pytest.mark.parametrize("animations", [True, False])
def test_reaching_the_goal_shows_a_badge_once(computer, launch, animations):
    computer.load([82, 82, 82], until=6)
    computer.run("set", "goal", "81.5")
    window = launch(animations=animations)
    window.settle()
    assert not window.events("badge")
    computer.load([81, 80.5, 80.4, 80, 80, 80])
    window.wait(lambda: window.events("badge"))
    window.click(window.find(re.compile("^Goal 81.5 kg, Reached"), "button"))  # Through the badge.
    window.find("Goal", "dialog")
    window.wait(lambda: window.last("badge") == [0.9])
    assert (len(window.events("badge")) > 1) == animations
    window.press("Escape")
    window.quit()
    window = launch()
    window.settle()
    assert not window.events("badge")
