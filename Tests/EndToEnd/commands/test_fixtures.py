"""Files in each format version. Every later release must open them, so they are never remade."""

import json
import shutil

import pytest
from hardship import FIXTURES, syncing

FIELDS = ["date", "time", "utcOffset", "weight", "unit", "bodyFat", "note"]
ENTRIES = [
    ["1999-12-31", None, None, 80.95, "kg", None, "=1+1"],
    ["2024-02-29", "07:30:15", "+05:45", 180, "lb", 21.5, 'Tab\t, "quote" \\N\nCafé 体重'],
    ["2025-06-01", "23:59:00", "-08:00", 179, "lb", None, "edited"],
]
SETTINGS = {"unit": "st", "height": "180 cm", "goal": "74.0 kg..76.0 kg", "trend": "classic"}


@pytest.mark.parametrize(
    "name", ["diary.sqlite", "backup.sqlite", "sync.hbsync", "export.csv", "export.json"]
)
def test_a_stored_format_opens(tmp_path, name):
    file = FIXTURES / "version-1" / name
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    if name == "diary.sqlite":
        shutil.copy(file, computer.diary)
        assert "deleting the weigh-in" in computer.run("undo").stdout
        computer.run("redo")
    elif name == "sync.hbsync":
        shutil.copy(file, tmp_path / "shared")
        computer.run("sync")
    else:
        computer.run("restore" if name == "backup.sqlite" else "import", file)
    assert [[entry[field] for field in FIELDS] for entry in computer.entries()] == ENTRIES
    if name != "export.csv":
        assert {key: computer.run("get", key).stdout.strip() for key in SETTINGS} == SETTINGS


@pytest.mark.parametrize("name", ["diary.sqlite", "backup.sqlite", "sync.hbrecords", "export.json"])
def test_a_stored_format_with_records_opens(tmp_path, name):
    folder = FIXTURES / "version-2"
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    if name == "diary.sqlite":
        shutil.copy(folder / name, computer.diary)
        assert "deleting the event" in computer.run("undo").stdout
        computer.run("redo")
    elif name == "sync.hbrecords":
        for file in folder.glob("sync.*"):
            shutil.copy(file, tmp_path / "shared")
        computer.run("sync")
    else:
        computer.run("restore" if name == "backup.sqlite" else "import", folder / name)
    expected = json.loads((folder / "export.json").read_text())
    found = json.loads(computer.run("export", "--format", "json").stdout)
    for member in ["entries", "measurements", "kinds", "events", "unknownRecords"]:
        assert expected[member], member
        # A later release may add members to an item.
        for old, new in zip(expected[member], found[member], strict=True):
            assert new.items() >= old.items()
