import csv
import io

import pytest
from product import Computer


@pytest.mark.parametrize("name", ["out.csv", "out.json"])
def test_an_export_gives_the_same_diary_elsewhere(computer, tmp_path, name):
    computer.run("add", "12st 11lb", "--at", "2025-03-02", "--note", '=1+1\n"so", he said')
    computer.run("add", "12st 11lb", "--at", "2025-03-02")
    computer.run("add", "80.95 kg", "--at", "2025-03-03T23:30-05:00", "--body-fat", "21.5")
    computer.run("set", "goal", "75 kg")
    computer.run("set", "goal-start", "2025-03-02")
    computer.run("set", "goal-date", "2099-01-01")
    computer.run("set", "calm", "trend-only")
    computer.run("export", tmp_path / name)

    other = Computer(tmp_path / "other")
    assert other.json("import", tmp_path / name)["added"] == 3
    assert other.entries() == computer.entries()
    goal = computer.json("stats")["goal"] if name.endswith("json") else None
    assert other.json("stats")["goal"] == goal
    assert other.run("get", "calm").stdout == ("trend-only\n" if goal else "off\n")

    other.run("edit", other.entries()[0]["id"], "--weight", "70 kg")
    assert other.json("import", tmp_path / name)["duplicates"] == 3


def test_a_note_is_no_formula(computer):
    computer.run("add", "81.4 kg", "--note", "=1+1")
    header, row = csv.reader(io.StringIO(computer.run("export").stdout))
    assert ",".join(header) == "Date,Time,UTC offset,Weight,Unit,Body fat (%),Note,Id"
    assert row[6] == "'=1+1"


def test_the_diary_is_not_written_over(computer):
    computer.run("add", "81.4 kg")
    computer.run("export", computer.diary, status=2)
    computer.run("export", "no/such/folder.csv", status=1)
    assert computer.weights() == [81.4]


def test_openscale_and_trale_get_kilograms_and_a_time_for_every_row(computer):
    note = 'a, "b"\n2025-03-09,08:00:00,55'
    computer.run("add", "180 lb", "--at", "2025-03-02", "--note", note)
    computer.run("add", "12st 11lb", "--at", "2025-03-02")
    computer.run("add", "81 kg", "--at", "2025-03-02T12:00", "--body-fat", "21.5")
    computer.run("set", "unit", "lb")
    assert computer.run("export", "--format", "openscale").stdout.splitlines() == [
        "DATE,TIME,WEIGHT,BODY_FAT,COMMENT",
        '2025-03-02,12:00:00,81.647,,"a, ""b"" 2025-03-09,08:00:00,55"',
        "2025-03-02,12:00:01,81.193,,",
        "2025-03-02,12:00:02,81.0,21.5,",
    ]


@pytest.fixture
def measured(computer):
    computer.run("set", "unit", "lb")
    computer.run("set", "height", "70 in")
    computer.run("add", "200 lb", "--at", "2025-03-02", "--body-fat", "25", "--note", "=1+1")
    computer.run("add", "90 kg", "--at", "2025-03-09")
    computer.run("measure", "define", '=Grip, "left" (best)', "--unit", "")
    computer.run("measure", "define", "# Ketones", "--unit", "mmol/L (blood)")
    for kind, value, day in [
        ("waist", "91.44 cm", "01"),
        ("upper-arm", "13.25 in", "05"),
        ("waist", "35 in", "05"),
        ("waist", "35.5 in", "05"),
        ("visceral-fat", "9", "05"),
        ('=Grip, "left" (best)', "31", "05"),
        ("# Ketones", "0.125", "06"),
    ]:
        computer.run("measure", "add", kind, value, "--at", f"2025-03-{day}")
    return computer


def table_of(computer):
    return list(csv.reader(io.StringIO(computer.run("export", "--format", "table").stdout)))


def test_the_table_has_a_column_for_each_series_in_the_display_units(measured):
    headings, *rows = table_of(measured)
    assert headings == [
        *["Date", "Time", "UTC offset", "Weight (lb)", "Body fat (%)", "Fat mass (lb)"],
        *["Lean mass (lb)", "Waist (in)", "Waist-to-height", "Upper arm (in)", "Visceral fat"],
        *["# Ketones (mmol/L (blood))", '\'=Grip, "left" (best) ()', "Note", "Id"],
    ]
    assert [",".join([row[0], *row[3:-1]]) for row in rows] == [
        "2025-03-01,,,,,36,0.514,,,,,",
        "2025-03-02,200,25,50,150,,,,,,,'=1+1",
        "2025-03-05,,,,,35,0.5,13.25,9,,31,",
        "2025-03-05,,,,,35.5,0.507,,,,,",
        "2025-03-06,,,,,,,,,0.125,,",
        "2025-03-09,198.4,,,,,,,,,,",
    ]


def test_the_table_imports_again(measured, tmp_path):
    measured.run("export", tmp_path / "table.csv", "--format", "table")
    other = Computer(tmp_path / "other")
    other.run("set", "unit", "lb")
    other.run("set", "height", "70 in")
    result = other.json("import", tmp_path / "table.csv")
    assert (result["added"], result["measurements"]) == (2, 7)
    assert sorted(table_of(other)) == sorted(table_of(measured))
    result = measured.json("import", tmp_path / "table.csv")
    assert (result["added"], result["measurements"]) == (0, 0)
