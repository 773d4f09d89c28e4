import json
import re
import subprocess
import sys

import pytest
from hardship import history_file
from product import ROOT

UNITLESS = (
    "Date,Weight,Mood\n03/02/2025,179.4,ok\n04/02/2025,178.5,ok\nsoon,170,\n05/02/2025,176.8,\n"
)


def test_the_preview_changes_the_unit_and_the_import_is_undone(computer, launch):
    file = computer.home / "history.csv"
    file.write_text(UNITLESS)
    window = launch()
    window.click("Import History…")
    window.click("Choose Files…")
    window.choose_file("Import", file)
    window.find("3 new weigh-ins", "label")
    for text in "line 4", "Mood", "Spreadsheet":
        window.says(text)
    window.click("Kilograms", None)
    window.says("179.4 kg")
    window.click("Pounds", None)
    window.says("179.4 lb")
    window.click("Month First", None)
    window.says("Mar 2, 2025 – May 2, 2025")
    window.click("Day First", None)
    window.says("Feb 3, 2025 – Feb 5, 2025")
    assert not computer.entries()
    window.click("Import")
    window.row("80.2 kilograms")
    assert [(e["date"], e["weight"], e["unit"]) for e in computer.entries()] == [
        ("2025-02-03", 179.4, "lb"),
        ("2025-02-04", 178.5, "lb"),
        ("2025-02-05", 176.8, "lb"),
    ]
    window.click("Undo")
    window.find("Add First Weigh-In")
    assert not computer.entries()


def test_open_with_shows_duplicates_columns_and_unusual_readings(computer, launch):
    computer.run("add", 81, "--at", "2025-03-01")
    rows = [f"2025-03-0{day},75,{14.3 if day == 4 else 81 + (day - 1) / 10}" for day in range(1, 9)]
    file = computer.home / "scale.csv"
    file.write_text("\n".join(["Date,Goal (kg),Weight (kg)", *rows]))
    window = launch("--open", file)
    window.says("1 duplicate is left out")
    window.says("1 Unusual Reading")
    window.click("Leave out unusual readings", None)
    window.find("6 new weigh-ins", "label")
    assert not window.has(re.compile("75.0 kg"))
    # A file that needs no help shows no choosers until they are asked for.
    assert not window.has(role="combo box")
    window.tab_to("Choose Columns")
    window.press("space")
    choose_role(window, "Weight (kg)", NOT_IMPORTED)
    choose_role(window, "Goal (kg)", WEIGHT)
    window.says("75.0 kg")


# Places in the list of a column's roles. A negative one counts from its end.
NOT_IMPORTED, DATE, WEIGHT, YEAR, MONTH = 0, 1, 3, -7, -6


def choose(window, chooser, place):
    window.click(chooser)
    window.settle()
    keys = ["Home", *["Down"] * place] if place >= 0 else ["End", *["Up"] * (-1 - place)]
    window.press(*keys, "Return")
    window.settle()


def choose_role(window, heading, place):
    choose(window, window.find(re.compile(re.escape(f"“{heading}”")), "combo box"), place)


def test_a_table_with_unknown_headers_is_rescued_by_choosing_its_columns(computer, launch):
    file = computer.home / "odd.csv"
    file.write_text("Zorp;Mip;<b>Dax;Blick\n2025;3;2;81.4\n2025;3;14;80.9\n")
    computer.run("set", "calm", "trend-only")
    window = launch("--open", file)
    window.find("No weigh-ins found yet", "label")
    window.find("<b>Dax", "label")
    assert not window.has(re.compile(r"81\.4"))
    window.click("Show Weights")
    window.find("81.4", "label")
    for heading, role in [("Zorp", YEAR), ("Mip", MONTH), ("<b>Dax", DATE)]:
        choose_role(window, heading, role)
    window.says("Mar 2, 2025 – Mar 14, 2025")
    window.click("Import")
    window.says("Added 2 weigh-ins.")
    found = [(entry["date"], entry["kg"]) for entry in computer.entries()]
    assert found == [("2025-03-02", 81.4), ("2025-03-14", 80.9)]


def test_a_household_is_shared_out_and_one_undo_takes_it_back(computer, launch):
    computer.run("add", 81, "--at", "2025-02-28")
    computer.run("person", "add", "Ada")
    people = [("Ada", 62), ("Ben", 81), ("<i>Cleo", 21), ("Guest", 95)]
    rows = [f"2025-03-0{day},{name},{kg}.{day}" for day in (1, 2, 3) for name, kg in people]
    file = computer.home / "family.csv"
    file.write_text("\n".join(["Date,Name,Weight (kg)", *rows]))
    window = launch("--open", file)
    window.find("12 new weigh-ins", "label")
    suggested = {name: window.find(name, "combo box").description for name, _ in people}
    assert suggested == {"Ada": "Ada", "Ben": "Me", "<i>Cleo": "New Child", "Guest": "New Adult"}
    leave_out = 5
    choose(window, window.find("Guest", "combo box"), leave_out)
    window.find("9 new weigh-ins", "label")
    window.click("Import")
    window.says("Added 9 weigh-ins.")

    def weights():
        names = [person["name"] for person in computer.json("person", "list")]
        return {n: [e["kg"] for e in computer.json("list", "--person", n)] for n in names}

    assert weights() == {
        "Me": [81, 81.1, 81.2, 81.3],
        "Ada": [62.1, 62.2, 62.3],
        "<i>Cleo": [21.1, 21.2, 21.3],
    }
    window.click("Undo")
    window.says("Undone: the import")
    assert weights() == {"Me": [81], "Ada": [], "<i>Cleo": []}


def test_a_second_range_of_weights_is_left_out_until_it_is_given_to_someone(computer, launch):
    rows = [f"2025-03-0{day} 07:{kg % 60},{kg}" for day in range(1, 6) for kg in (81, 14)]
    file = computer.home / "scale.csv"
    file.write_text("\n".join(["Date,Weight (kg)", *rows, "2025-03-06,81"]))
    window = launch("--open", file)
    window.find("6 new weigh-ins", "label")
    new_pet = 3
    choose(window, window.find(re.compile("About 14"), "combo box"), new_pet)
    window.find("11 new weigh-ins", "label")
    window.click("Import")
    window.focus_is("New Person’s Name")
    window.type("Rex")
    window.click("Import")
    window.says("Added 11 weigh-ins.")
    listed = [
        tuple(person[key] for key in ["name", "kind", "weighIns"])
        for person in computer.json("person", "list")
    ]
    assert listed == [("Me", "adult", 6), ("Rex", "pet", 5)]


def choose_encoding(window, place):
    """Chooses an item of the list of encodings, in which Automatic is at place 0."""
    choose(window, window.find(re.compile("Text Encoding"), "combo box"), place)


def test_a_note_shows_a_wrong_encoding_and_another_can_be_chosen(computer, launch):
    utf_16, cyrillic = 2, 7
    file = computer.home / "russian.csv"
    table = "Date,Weight (kg),Note\n2025-03-01,81,fine\n2025-03-02,81.4,вес\n"
    file.write_text(table, encoding="windows-1251")
    window = launch("--open", file)
    window.says("“âåñ”")
    choose_encoding(window, utf_16)
    window.says("No weights were found")
    assert not window.find("Import", "button").has("sensitive")
    choose_encoding(window, cyrillic)
    window.says("“вес”")
    window.click("Import")
    window.row("81.4 kilograms")
    assert [entry["note"] for entry in computer.entries()] == ["fine", "вес"]


def test_a_file_in_plain_ascii_is_not_asked_for_its_encoding(computer, launch):
    file = computer.home / "plain.csv"
    file.write_text("Date,Weight (kg),Note\n2025-03-01,81,fine\n")
    window = launch("--open", file)
    window.says("“fine”")
    assert not window.has(re.compile("Text Encoding"))


def test_a_file_without_weights_says_so(computer, launch):
    file = computer.home / "letter.txt"
    file.write_text("Dear diary")
    window = launch("--open", file)
    assert "weight" in window.says("letter.txt").name
    assert not window.find("Import", "button").has("sensitive")


def test_long_work_can_be_cancelled_while_the_window_answers(computer, launch):
    file = computer.home / "long.csv"
    rows = (
        f"{1930 + n // 3360}-{1 + n // 280 % 12:02}-{1 + n // 10 % 28:02} 0{n % 10}:00,80"
        for n in range(300_000)
    )
    file.write_text("\n".join(["Date,Weight (kg)", *rows]))
    window = launch("--open", file)
    window.find("Progress", "progress bar")
    window.press("Escape")
    window.find("Add First Weigh-In")
    window.quit()
    assert not computer.entries()


@pytest.mark.parametrize("on_the_list_of_apps", [False, True])
def test_a_dropped_file_opens_the_preview(computer, launch, screen, on_the_list_of_apps):
    file = history_file(computer.home / "dropped.csv", 2020, 5)
    window = launch()
    if on_the_list_of_apps:
        window.press("ctrl+o")
        window.find("Choose Files…")
    command = [sys.executable, ROOT / "Tests/EndToEnd/driving/drag_source.py", file]
    source = subprocess.Popen(
        command, env=screen.tools | {"GSK_RENDERER": "cairo", "GTK_A11Y": "none"}
    )
    try:
        window.wait(lambda: screen.active_title() == "Files")
        screen.run("xdotool", "getactivewindow", "windowmove", "--sync", 1000, 100)
        screen.move(1100, 220)
        screen.button(True)
        for x in range(1080, 400, -60):
            screen.move(x, 300)
            window.settle(0.05)
        screen.button(False)
        window.find("5 new weigh-ins", "label")
    finally:
        source.kill()
        source.wait()


def test_export_from_the_menu(computer, launch):
    computer.load([80, 81])
    window = launch()
    window.press("F10")
    window.find("Export", "menu item")
    window.press("e")
    window.find("Everything (JSON)…", "menu item")
    window.settle()
    window.press("j")
    window.choose_file("Export", computer.home / "out.json")
    window.says("Saved “out.json”")
    assert json.loads((computer.home / "out.json").read_text())["entries"] == computer.entries()
    window.act("export-openscale")
    window.choose_file("Export", computer.home / "out.csv")
    window.says("Saved “out.csv”")
    assert (computer.home / "out.csv").read_text().startswith("DATE,TIME,WEIGHT,")
