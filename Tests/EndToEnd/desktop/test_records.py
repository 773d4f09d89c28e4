"""Measurements and events are logged, read, changed and deleted in the window."""

import re
import subprocess

from driving.window import Window
from hardship import syncing
from product import days_ago, made_up_weights

OWN_NAME = "<b>Sleep</b> & rest"
WIDE = {"window-width": 1000, "window-height": 760, "range": "all"}
PHONE = {"window-width": 370, "window-height": 480}


def measurements(computer):
    return {(m["kind"], m["value"], m["unit"]) for m in computer.json("measure", "list")}


def events(computer):
    return [(e["label"], e["date"], e["amount"]) for e in computer.json("event", "list")]


def fields(window):
    return [node.name for node in window.find(role="dialog").walk() if node.role == "text"]


def save(window):
    window.press("ctrl+Return")
    window.gone(role="dialog")


def add_event(window, kind, first_field, typed):
    window.press("ctrl+e")
    window.click(kind, None)
    window.focus_is(first_field)
    window.type(typed)
    save(window)


def check_history_and_graph(window):
    window.press("alt+1")
    window.row(f"Waist 36.5 in · {OWN_NAME} 7.5 h, ")
    window.row("Phase, Low carb, ")
    window.row("Dose, Tirzepatide 2.5 mg · Left thigh, ")
    assert len([*window.nodes(re.compile("^Dose, Tirzepatide 5 mg, "), "list item")]) == 2
    window.press("alt+2")
    assert window.find(re.compile("^Weight, "), "image").name.endswith("; 3 doses; 1 phase")


def show_series(window, place):
    """Chooses the series at this place in the Graph's menu, where Weight is at 0."""
    window.click("Choose What to Show", None)
    window.find(role="menu")
    window.settle(0.1)
    window.press(*["Down"] * place, "Return")
    window.gone(role="menu")


def check_report(path):
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True).stdout
    for words in "Waist", "36.5 in", OWN_NAME, "7.5 h", "Tirzepatide", "2 doses", "Low carb":
        assert words in text


def test_a_waist_an_own_measure_doses_and_a_phase_reach_every_view_and_device(
    computer, launch, screen, bus, tmp_path
):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    computer.load([80.4, None, 80.2, None, 80], until=4)
    computer.run("set", "sync-folder", tmp_path / "shared")
    window = launch(state=WIDE, animations=False)

    window.press("ctrl+n")
    window.click("Add Measurement")
    window.click("Waist")
    window.focus_is("Waist (cm)")
    window.type("900\n")
    window.says("Waist must be from 10 to 300 cm.")
    window.type('36 1/2"')
    window.says("No weight will be saved.")
    assert window.find("Weight", "text").text == ""
    window.click("Add Measurement")
    window.click("Something Else…")
    window.type(f"{OWN_NAME}\th\n")
    window.focus_is(f"{OWN_NAME} (h)")
    window.type("7,5")
    save(window)
    assert computer.weights() == [80.4, 80.2, 80]

    add_event(window, "Dose", "Medicine", f"Tirzepatide\t2.5 mg\tLeft thigh\t{days_ago(8)}")
    window.press("ctrl+e")
    window.focus_is("Medicine")
    window.type(f"\t5 mg\t\t{days_ago(4)}")
    save(window)
    window.click(window.row("Dose, Tirzepatide 5 mg"))
    window.says("4 days after the dose before")
    window.settle(0.6)  # A click that comes sooner could be half of a double click.
    window.click("Repeat Now")
    window.says("Logged Tirzepatide 5 mg")
    add_event(window, "Phase", "Name", f"Low carb\t{days_ago(6)}")

    check_history_and_graph(window)
    window.press("ctrl+p")
    window.click("Save…")
    window.choose_file("Save Report", computer.home / "report.pdf")
    window.says("Saved “report.pdf”")
    check_report(computer.home / "report.pdf")
    window.quit()

    window = launch(animations=False)
    check_history_and_graph(window)
    show_series(window, 1)
    window.find(re.compile("^Waist, .*36.5 in"), "image")
    show_series(window, 2)
    window.find(re.compile(f"^{OWN_NAME}, .*7.5 h"), "image")
    window.quit()

    # The laptop's window syncs by itself.
    window = Window(laptop, screen, bus, state=WIDE, animations=False)
    try:
        check_history_and_graph(window)
        assert not window.complaints()
    finally:
        window.kill()
    laptop.run("report", laptop.home / "report.pdf")
    check_report(laptop.home / "report.pdf")


def test_a_diary_of_weights_alone_stays_plain(computer, launch):
    computer.load(made_up_weights(30), until=1)
    window = launch(state=WIDE, animations=False)

    def extras():
        """Whatever is on the screen about measurements or events."""
        window.settle()
        words = re.compile(r"measurement|waist|dose|phase|event|show \d+ more", re.IGNORECASE)
        return {node.name for node in window.nodes(words)}

    assert extras() == set()
    window.press("F10")
    window.find(role="menu item")
    assert extras() == {"Add Note, Dose or Phase…"}
    window.press("Escape")
    window.gone(role="menu item")
    window.press("ctrl+n")
    assert fields(window) == ["Weight", "Date", "Time", "Body fat (%)", "Note"]
    assert extras() == {"Add Measurement"}
    window.type("80.15\n")

    row = window.row("80.15 kilograms")
    assert [node.role for node in row.walk()].count("label") == 4
    window.click(row)
    window.find("Weigh-In", "dialog")
    assert extras() == set()
    window.press("Escape", "alt+2")
    window.find(re.compile("^Weight, "), "image")
    assert extras() == set() and not window.has("Choose What to Show")
    assert measurements(computer) == set()


def test_without_any_weigh_in_records_are_found_edited_deleted_and_restored(
    computer, launch, tmp_path
):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    computer.run("set", "sync-folder", tmp_path / "shared")
    computer.run("measure", "add", "hips", 101, "--at", days_ago(3))
    dose = ["--kind", "dose", "--amount", "5 mg", "--at", days_ago(2)]
    dose_id = computer.json("event", "add", "Iron", *dose)["id"]
    for device in computer, laptop:
        device.run("sync")
    for device, amount in (laptop, "6 mg"), (computer, "7 mg"):
        device.run("event", "edit", dose_id, "--amount", amount)
    for device in laptop, computer:
        device.run("sync")
    window = launch(animations=False)

    window.click(window.row("Dose, Iron 7 mg"))
    window.find("Changed on Two Computers")
    window.click("Restore")
    window.gone("Changed on Two Computers")
    window.press("Escape")
    window.act("repeat-dose")
    window.says("Logged Iron 6 mg")
    add_event(window, "Note", "Note", "Caught a cold\nStayed in")
    logged = [("Iron", days_ago(2), "6 mg"), ("Iron", days_ago(0), "6 mg")]
    logged.append(("Caught a cold\nStayed in", days_ago(0), None))
    assert events(computer) == logged

    window.click(window.row("Hips 101 cm"), number=3)
    window.find("Edit", "menu item")
    window.press("e")
    window.focus_is("Hips (cm)")
    assert fields(window) == ["Date", "Time", "Hips (cm)"]
    window.type("1 m\n")
    window.row("Hips 100 cm")

    window.type("COLD")
    window.gone(re.compile("^Dose, "))
    window.press("Down", "F2")
    window.find("Edit Note", "dialog")
    window.type("!")
    save(window)
    window.row("Note, Caught a cold Stayed in!")
    window.press("Delete")
    window.says("Deleted the note of")
    window.press("Escape")

    window.row("Hips 100 cm")
    window.press("ctrl+a", "Delete")
    window.says("Deleted 3 items")
    window.find("Add First Weigh-In")
    window.press("ctrl+z")
    window.row("Hips 100 cm")
    assert events(computer) == logged[:2]


def test_a_scales_kinds_fit_a_phone_and_calm_mode_can_remove_what_it_hides(computer, launch):
    table = computer.home / "scale.csv"
    table.write_text(
        "Date,Weight (kg),Body fat (%),Muscle mass (kg),Bone mass (kg),Water (%),"
        "Skeletal muscle (%),Visceral fat,Pulse (bpm)\n"
        f"{days_ago(1)} 07:00,80,21.5,55.5,3.5,56.5,40.5,7.5,62\n"
    )
    computer.run("import", table)
    imported = measurements(computer)
    assert len(imported) == 6
    window = launch(state=PHONE, animations=False)

    window.press("ctrl+n")
    assert len(fields(window)) == 5
    window.type("80.0")
    window.tab_to("Show 6 More")
    window.press("space")
    window.focus_is("Muscle Mass (kg)")
    for name in "Muscle Mass (kg)", "Pulse (bpm)":
        field = window.tab_to(name)
        window.settle()
        x, y = window.centre(field)
        assert 60 < y < window.size[1] - 20 and x < window.size[0]
    window.type("64\n")
    window.gone(role="dialog")
    assert computer.weights() == [80, 80]
    assert measurements(computer) == imported | {("pulse", 64, "bpm")}

    computer.run("set", "calm", "trend-only")
    window.gone(re.compile("64 bpm"))
    window.press("End", "F2")
    window.focus_is("Weight")
    assert not [
        node for node in window.root.walk() if re.search(r"\d\.5", node.name + (node.text or ""))
    ]
    for name in "Remove Body fat (%)", "Remove Bone Mass (kg)":
        window.tab_to(name)
        window.press("space")
        window.gone(name)
    window.tab_to("Body Water (%)")
    window.type("57")
    save(window)
    assert computer.entries()[0]["bodyFat"] is None
    gone = {("bone-mass", 3.5, "kg"), ("water", 56.5, "%")}
    assert measurements(computer) == imported - gone | {("pulse", 64, "bpm"), ("water", 57, "%")}
