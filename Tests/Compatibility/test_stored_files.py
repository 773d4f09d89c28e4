"""Every kind of file that the released program writes opens whole in today's."""

import configparser
import json
import shutil

import pytest
from comparing import differences
from diaries import SETTINGS, fill, settings_of
from releases import install, running


@pytest.fixture
def old(tmp_path):
    computer = running("released", tmp_path / "old")
    fill(computer)
    return computer


@pytest.fixture
def new(tmp_path):
    return running("today", tmp_path / "new")


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


def contents(computer):
    """The entries and the settings, with the day and the weight that the goal started from."""
    export = json.loads(computer.run("export", "--format", "json").stdout)
    return export | {"shown": settings_of(computer)}


def assert_holds(computer, expected):
    assert len(expected["entries"]) >= 93 and expected["shown"] == SETTINGS
    assert differences(expected, contents(computer), loose=set()) == []


def test_the_diary_opens_with_its_undo_history(old):
    expected = contents(old)
    install("today", old)
    assert_holds(old, expected)
    old.run("redo")
    assert old.json("list", "--from", "2024-06-02", "--to", "2024-06-03")[0]["weight"] == 84
    old.run("undo")
    old.run("undo")
    assert old.json("list", "--from", "2024-06-02", "--to", "2024-06-03")[0]["weight"] == 83
    while old.run("undo", status=None).returncode == 0:
        pass
    assert old.entries() == []


def test_the_device_keeps_its_id_and_its_sync_folder(old, shared):
    def device_id():
        file = configparser.ConfigParser(interpolation=None)
        file.read(old.folder / "device.ini")
        return file["Device"]["id"]

    old.run("set", "sync-folder", shared)
    old.run("sync")
    released_id = device_id()
    install("today", old)
    assert old.run("get", "sync-folder").stdout == f"{shared}\n"
    old.run("add", "80 kg")
    assert old.json("sync")["sent"]
    assert device_id() == released_id
    assert [file.name for file in shared.glob("*.hbsync")] == [f"health-beat-{released_id}.hbsync"]


@pytest.mark.parametrize("reason", ["daily", "import", "restore"])
def test_a_snapshot_is_restored(old, new, reason):
    old.run("backup", "copy.sqlite")
    shutil.rmtree(old.folder / "snapshots")
    old.run("add", "80 kg")
    states = {"daily": contents(old)}
    old.run("add", "81 kg")
    states["import"] = contents(old)
    old.load([82], until=200)
    states["restore"] = contents(old)
    old.run("restore", "copy.sqlite")
    (file,) = (each["file"] for each in old.json("snapshots") if each["reason"] == reason)
    new.run("restore", file)
    assert_holds(new, states[reason])


def test_a_snapshot_serves_a_recovery(old):
    expected = contents(old)
    old.load([82], until=200)
    old.diary.write_bytes(b"ruined")
    install("today", old)
    old.run("recover")
    assert_holds(old, expected)


@pytest.mark.parametrize(
    "writing, reading, name",
    [("backup", "restore", "copy.sqlite"), ("export", "import", "export.json")],
)
def test_a_copy_gives_the_entries_and_the_settings(old, new, writing, reading, name):
    old.run(writing, name)
    new.run(reading, old.home / name)
    assert_holds(new, contents(old))


def test_a_csv_export_gives_the_entries(old, new):
    old.run("export", "export.csv")
    assert new.json("import", old.home / "export.csv")["added"] == 93
    assert differences(old.entries(), new.entries()) == []
    assert new.run("export").stdout == old.run("export").stdout


def test_a_sync_file_gives_the_entries_and_the_settings(old, new, shared):
    for computer in old, new:
        computer.run("set", "sync-folder", shared)
        assert computer.json("sync")["warnings"] == []
    assert_holds(new, contents(old))
