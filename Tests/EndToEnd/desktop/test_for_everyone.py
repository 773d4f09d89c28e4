import re

from driving.screens import prepare, tour
from hardship import history_file

CONTROLS = {"button", "toggle button", "radio button", "check box", "combo box", "text", "page tab"}
CONTROLS |= {"list item", "menu item", "check menu item", "dialog", "progress bar", "scroll bar"}


def unnamed(window):
    """Controls with no name, or with only that of their class."""
    return [
        node
        for node in window.root.walk()
        if (node.role in CONTROLS or (node.has("focusable") and node.role not in ("frame", "menu")))
        and not re.sub(r"^(Gtk|Adw)\w+$", "", node.name)
    ]


def test_no_control_on_any_screen_is_unnamed(computer, launch):
    window = launch()
    window.find("Add First Weigh-In")
    found = {"welcome": unnamed(window)}
    prepare(computer)
    window.row("80.15 kilograms")
    found |= {name: unnamed(window) for name in tour(window)}
    window.press("ctrl+n")
    window.click("Choose Date", None)
    window.find("Calendar")
    found["calendar"] = unnamed(window)
    assert len(found) == 20
    assert {name: nodes for name, nodes in found.items() if nodes} == {}


def test_the_keyboard_alone_adds_edits_imports_and_sets_a_goal(computer, launch):
    window = launch()
    window.focus_is("Add First Weigh-In")
    window.press("Return")
    window.type("81,4\n")
    window.focus_is(re.compile("^Trend, "))
    window.press("Down", "Down", "Return")
    window.focus_is("Edit")
    window.press("Return")
    window.focus_is("Weight")
    window.press("Up", "Return")
    window.focus_is("Edit")
    window.press("Escape")
    window.focus_is(re.compile("^81.5 kilograms"))

    window.press("ctrl+o")
    window.focus_is("Choose Files…")
    window.press("Return")
    window.choose_file("Import", history_file(computer.home / "old.csv", 2020, 3))
    window.focus_is("Import")
    window.press("Return")
    window.says("Added 3 weigh-ins")

    window.press("ctrl+g")
    window.tab_to("Stay in a Range", "shift+Tab")
    window.press("space")
    window.tab_to("From (kg)")
    window.type("74\t76\n")
    window.says("Goal 74.0 kg – 76.0 kg")
    assert computer.weights() == [70, 70.1, 70.2, 81.5]


def test_nothing_clips_on_a_phone_in_german(computer, launch, locales):
    prepare(computer)
    window = launch(env=locales("de_DE"), state={"window-width": 370, "window-height": 610})
    assert window.centre(window.find("Verlauf", "page tab"))[1] > 540
    for name in tour(window):
        assert window.size == (360, 600), name
        if "menu" not in name:
            # An import's columns scroll sideways.
            scrolled = {node.path for table in window.nodes("Spalten") for node in table.walk()}
            boxes = [
                (node, window.place(node))
                for node in window.root.walk()
                if node.role in {*CONTROLS, "label"} and node.path not in scrolled
            ]
            # A node that has gone in the meantime, such as a toast, has no box.
            shown = [(node, box) for node, box in boxes if box and box[2]]
            assert not [node for node, box in shown if box[0] < -1 or box[0] + box[2] > 360], name


def test_dates_times_and_numbers_follow_the_locale(computer, launch, locales):
    computer.run("add", "81.45 kg", "--at", "2025-03-04T19:05")
    window = launch(env=locales("en_US"))
    window.row("179.6 pounds, Tuesday, March 4, 2025, 7:05 PM")
    window.quit()
    window = launch(env=locales("de_DE"))
    window.click(window.row("81,45 Kilogramm, Dienstag, 4. März 2025, 19:05"))
    window.click("Bearbeiten")
    assert window.find("Datum", "text").text == "04.03.2025"


def test_large_text_and_high_contrast_reach_the_graph(computer, launch, screen):
    computer.load([80] * 9)
    options = {"state": {"page": "graph", "window-width": 1100}, "animations": False}

    def ink(window):
        """How many pixels of the guideline's label are dark, and the darkest."""
        line = round(window.centre(window.find(re.compile("^Weight, "), "image"))[1])
        label = window.screenshot().convert("L").crop((10, line - 74, 300, line - 6))
        return sum(label.histogram()[:130]), label.getextrema()[0]

    window = launch(**options)
    amount, darkest = ink(window)
    window.quit()
    window = launch(env={"ADW_DEBUG_HIGH_CONTRAST": "1"}, **options)
    assert ink(window)[1] < darkest - 40
    window.quit()
    screen.add_setting("Xft/DPI 196608")
    window = launch(**options)
    window.wait(lambda: ink(window)[0] > 2.5 * amount)
