"""A duplicate adds no weigh-in, and fills in what the kept one lacks."""

from product import Computer

PLAIN = "Date,Weight (kg),Note\n2025-03-02 07:05,81.4,mine\n2025-03-03 07:05,81.2,\n"
DETAILED = """Date,Weight (kg),Body fat (%),Waist (cm),Note
2025-03-02,81.41,21.5,90,theirs
2025-03-03,81.2,,89.5,late
2025-03-09,,,89,
"""


def save(computer, text, name="file"):
    (computer.home / name).write_text(text)
    return name


def state(computer):
    return computer.entries(), computer.json("measure", "list")


def test_a_duplicate_fills_in_and_one_undo_takes_it_back(computer):
    computer.run("import", save(computer, PLAIN))
    before = state(computer)
    file = save(computer, DETAILED)
    assert "Would add 3 measurements." in computer.run("import", file, "--dry-run").stdout
    report = computer.json("import", file)
    counts = [report[name] for name in ["added", "duplicates", "completed", "measurements"]]
    assert counts == [0, 2, 2, 3]
    entries, measurements = state(computer)
    assert [(e["weight"], e["bodyFat"], e["note"]) for e in entries] == [
        (81.4, 21.5, "mine"),
        (81.2, None, "late"),
    ]
    assert [(m["time"], m["value"]) for m in measurements] == [
        ("07:05:00", 90),
        ("07:05:00", 89.5),
        (None, 89),
    ]
    computer.run("undo")
    assert state(computer) == before


def test_measurements_never_double(computer):
    file = save(computer, DETAILED)
    computer.run("measure", "add", "waist", "35.43 in", "--at", "2025-03-02T06:00")
    assert computer.json("import", file)["measurements"] == 2
    for measurement in computer.json("measure", "list")[-2:]:
        computer.run("measure", "edit", measurement["id"], "--value", "70 cm")
    before = state(computer)
    assert computer.json("import", file)["measurements"] == 0
    assert state(computer) == before


def test_two_computers_that_import_one_file_have_it_once(computer, tmp_path):
    (tmp_path / "shared").mkdir()
    other = Computer(tmp_path / "other")
    other.env["TZ"] = "Asia/Tokyo"
    for each in computer, other:
        each.run("import", save(each, DETAILED))
        each.run("set", "sync-folder", tmp_path / "shared")
    for each in computer, other, computer:
        each.run("sync")
    assert [len(part) for part in state(computer)] == [2, 3]


def test_our_own_export_brings_its_records(computer, tmp_path):
    computer.run("import", save(computer, DETAILED))
    computer.run("measure", "define", "Glucose", "--unit", "mmol/L")
    computer.run("measure", "define", "Unused", "--unit", "x")
    computer.run("measure", "add", "Glucose", "5.4")
    computer.run("event", "add", "Semaglutide", "--kind", "dose", "--amount", "0.5 mg")
    computer.run("event", "add", "Cut", "--kind", "phase", "--at", "2025-03-01")
    computer.run("export", tmp_path / "export.json")

    other = Computer(tmp_path / "other")
    report = other.json("import", tmp_path / "export.json")
    assert (report["added"], report["measurements"], report["events"]) == (2, 4, 2)
    assert other.run("export", "--format", "json").stdout == (tmp_path / "export.json").read_text()
    again = other.json("import", tmp_path / "export.json")
    assert (again["added"], again["measurements"], again["events"]) == (0, 0, 0)


def test_an_export_of_records_alone_comes_back(computer, tmp_path):
    computer.run("event", "add", "Moved house")
    computer.run("export", tmp_path / "export.json")
    other = Computer(tmp_path / "other")
    other.run("import", tmp_path / "export.json")
    assert other.json("event", "list") == computer.json("event", "list")
