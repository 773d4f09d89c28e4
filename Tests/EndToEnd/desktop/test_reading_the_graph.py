"""What tells a newcomer what the Graph shows: its heading, legend and buttons. Also calm mode."""

import io
import re

from PIL import Image
from product import days_ago, made_up_weights

GRAPH = {"page": "graph"}
RANGES = ["One Month", "Three Months", "Six Months", "One Year", "Everything"]
MARKS = ["Trend", "Weigh-ins", "Highest and lowest", "Max, average, min"]
MARKS += ["Forecast", "Goal", "At this pace", "Notes"]
WEIGHT = r"\d\d\.\d (kg|kilograms)"


def chart(window):
    return window.find(re.compile("^Weight, "), "image")


def graph_texts(window):
    """All that a screen reader can read in the Graph's page."""
    window.settle()
    path = chart(window).path
    node = window.root
    while True:  # The page is the innermost node that holds both the chart and the ranges.
        inner = [
            child
            for child in node.children
            if any(n.path == path for n in child.walk())
            and any(n.name == "Everything" for n in child.walk())
        ]
        if not inner:
            return [text for n in node.walk() for text in (n.name, n.description) if text]
        node = inner[0]


def legend(window):
    return [text for text in graph_texts(window) if text in MARKS]


def lit_ranges(window):
    window.settle()
    buttons = [node for node in window.nodes() if node.name in RANGES]
    return [node.name for node in buttons if node.has("pressed") or node.has("checked")]


def drag(window, start, end):
    window.screen.move(start, 250)
    window.screen.button(True)
    for step in range(1, 6):
        window.screen.move(start + (end - start) * step / 5, 250)
    window.settle()  # Holding still leaves no momentum.
    window.screen.button(False)


def test_heading_legend_ranges_and_measuring(computer, launch, screen):
    computer.load(100 - day / 20 for day in range(300))
    computer.run("set", "goal", "75")
    window = launch(state=GRAPH, animations=False)
    window.find(re.compile(r"^Trend −4\.[4-7] kg$"), "label")
    window.find(re.compile(r"^−0\.[34]\d* kg a week$"), "label")
    assert legend(window) == MARKS[:-1]
    assert not window.has("Choose What to Show")
    assert window.last("chart")[2] > 82  # The goal is too far away to be given room.

    assert lit_ranges(window) == ["Three Months"]
    assert not window.find("One Year").has("sensitive")
    for _ in range(2):
        window.click("One Month", None)
        assert lit_ranges(window) == ["One Month"]
    window.find(re.compile(r"^Trend −1\.[3-6] kg$"), "label")
    drag(window, 300, 500)
    assert lit_ranges(window) == []
    window.press(*["minus"] * 6)
    assert lit_ranges(window) == ["Everything"]
    drag(window, 300, 500)
    assert lit_ranges(window) == ["Everything"]

    days = window.last("chart")[:2]
    window.click("Measure", None)
    window.says("Drag from one day to another")
    drag(window, 200, 400)
    screen.move(600, 300)
    window.settle()
    day_count = int(window.find(re.compile(r" · \d+ days$"), "label").name.split()[-2])
    change = window.find(re.compile("^Trend −"), "label").name.split()[1]
    assert 80 < day_count < 100 and abs(float(change[1:]) - (day_count - 1) / 20) < 0.11
    assert window.last("chart")[:2] == days
    window.press("Escape")
    window.find(re.compile(r"^Trend −1[45]\.\d kg$"), "label")


def test_a_diamond_among_ten_years_opens_its_own_note(computer, launch, screen):
    computer.load(made_up_weights(3650))
    noted = computer.json("list", "--from", days_ago(1800), "--to", days_ago(1800))[0]
    computer.run("edit", noted["id"], "--note", "Moved house")
    window = launch(state=GRAPH | {"range": "all"})
    assert legend(window)[-1] == "Notes"

    # The diamond is the only dark thing in the rows just above the dates.
    _, top, _, height = window.place(chart(window))
    foot = screen.border + top + height
    strip = window.screenshot().convert("L").crop((30, foot - 31, 740, foot - 24))
    left, _, right, _ = strip.point(lambda grey: grey < 170).getbbox()
    assert right - left < 12
    screen.move(30 + right, foot - 27)
    window.wait(lambda: "Moved house" in chart(window).description)
    screen.click()
    assert window.find(role="dialog") and window.find("Moved house", "label")


def test_calm_mode_hides_readings_and_then_figures(computer, launch, screen):
    computer.load([*made_up_weights(200)][:-1] + [82.9])
    computer.run("set", "goal", "79")
    window = launch(state=GRAPH, animations=False)

    def copied_colours():
        screen.copy("nothing yet")
        window.press("ctrl+c")
        png = window.wait(lambda: (data := screen.clipboard("image/png"))[1:4] == b"PNG" and data)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        return {colour for _, colour in picture.getcolors(1 << 20)}

    def has_weigh_ins(colours):
        """Only the weigh-ins are a strong blue."""
        return any(blue - red > 110 for red, _, blue in colours)

    window.settle()
    window.press("End")
    assert "82.9" in " ".join(graph_texts(window)) and has_weigh_ins(copied_colours())

    computer.run("set", "calm", "trend-only")
    window.gone("Weigh-ins", "label")
    assert "82.9" not in " ".join(graph_texts(window))
    assert re.search(f"Trend {WEIGHT}$", chart(window).description)
    assert not has_weigh_ins(copied_colours())

    computer.run("set", "calm", "direction-only")
    window.find("Trend falling", "label")
    window.press("shift+Left", "shift+Left")
    assert not re.search("kg|kilograms", " ".join(graph_texts(window)))
