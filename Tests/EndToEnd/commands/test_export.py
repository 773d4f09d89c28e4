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
