"""A diary that cannot be used gets a clear message, and is left as it is."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest
from hardship import FIXTURES, ConfinedComputer, SmallDiskComputer, history_file, read_only, syncing


@pytest.fixture
def computer(tmp_path):
    computer = ConfinedComputer(tmp_path / "home")
    computer.run("add", "80")
    return computer


def changes(computer):
    """One of each command that changes the diary."""
    computer.run("backup", "earlier.sqlite")
    entry = computer.json("add", "81")["id"]
    return [
        ("add", "82"),
        ("edit", entry, "--note", "new"),
        ("delete", entry),
        ("measure", "add", "waist", "90"),
        ("event", "add", "Flu"),
        ("undo",),
        ("set", "unit", "lb"),
        ("import", history_file(computer.home / "old.csv", 2001, 3)),
        ("restore", "earlier.sqlite"),
    ]


def assert_refused(computer, commands, message, diary=None):
    diary = diary or computer.diary
    before = diary.read_bytes()
    for words in commands:
        assert message in computer.run(*words, status=1).stderr, words
        assert diary.read_bytes() == before, words


def test_a_full_disk_loses_nothing(tmp_path):
    with SmallDiskComputer(tmp_path / "home") as computer:
        computer.run("add", "80")
        commands = changes(computer)
        computer.fill()
        assert_refused(computer, commands, "disk is full", computer.disk / "diary.sqlite")
        assert computer.weights() == [80, 81]
        computer.run("backup", "rescued.sqlite")
        computer.free()
        computer.run("add", "82")
        assert computer.weights() == [80, 81, 82]


def test_an_import_is_whole_or_absent_wherever_the_disk_fills(tmp_path):
    with SmallDiskComputer(tmp_path / "home", kilobytes=2048) as computer:
        computer.run("add", "80")
        file = history_file(tmp_path / "old.csv", 2001, 900)
        for room in range(0, 400, 16):
            computer.fill(leaving_kilobytes=room)
            result = computer.run("import", file, status=None)
            if result.returncode == 0:
                break
            assert "disk is full" in result.stderr
            assert computer.weights() == [80]
        assert room > 64
        assert len(computer.entries()) == 901


@pytest.mark.parametrize("part", ["diary", "folder"])
def test_a_read_only_diary_can_still_be_read(computer, part):
    commands = changes(computer)
    with read_only(getattr(computer, part)):
        assert_refused(computer, commands, "read-only")
        assert computer.weights() == [80, 81]


@pytest.mark.parametrize("part", ["diary", "folder", "disk"])
def test_an_older_diary_that_cannot_be_upgraded_can_still_be_read(tmp_path, part):
    with contextlib.ExitStack() as stack:
        if part == "disk":
            computer = stack.enter_context(SmallDiskComputer(tmp_path / "old"))
            diary = Path(shutil.copy(FIXTURES / "version-1/diary.sqlite", computer.disk))
            computer.fill()
        else:
            computer = ConfinedComputer(tmp_path / "old")
            computer.folder.mkdir(parents=True)
            diary = Path(shutil.copy(FIXTURES / "version-1/diary.sqlite", computer.folder))
            stack.enter_context(read_only(getattr(computer, part)))
        assert computer.weights() == [80.95, 180, 179]
        computer.run("backup", "rescued.sqlite")
        computer.run("add", "80 kg", status=1)
        assert computer.json("snapshots") == []
        assert diary.read_bytes() == (FIXTURES / "version-1/diary.sqlite").read_bytes()


def test_a_locked_diary(computer):
    before = computer.diary.read_bytes()
    with contextlib.closing(sqlite3.connect(computer.diary)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for process in [computer.start("add", "81"), computer.start("list")]:
            assert "locked by another program" in process.communicate()[1]
            assert process.returncode == 1
    assert computer.diary.read_bytes() == before


def test_a_newer_diary(computer):
    commands = changes(computer) + [("list",), ("recover",), ("backup", "copy.sqlite")]
    with contextlib.closing(sqlite3.connect(computer.diary)) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert_refused(computer, commands, "newer version")


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"",
        lambda good: b"not a diary" * 500,
        lambda good: good[: len(good) // 2],
        lambda good: good[:8192] + b"\xff" * 4096 + good[12288:],
    ],
    ids=["blank", "foreign", "cut short", "broken page"],
)
def test_a_damaged_diary_is_refused_until_it_is_recovered(computer, damage):
    commands = changes(computer)[:-1] + [("list",), ("get",), ("backup", "earlier.sqlite")]
    damaged = damage(computer.diary.read_bytes())
    computer.diary.write_bytes(damaged)
    assert_refused(computer, commands, "health-beat recover")
    assert "damaged file is kept" in computer.run("recover").stdout
    assert computer.weights()[0] == 80
    assert [file.read_bytes() for file in computer.folder.glob("damaged-*")] == [damaged]


def test_sync_and_recovery_on_a_full_disk_can_be_run_again(tmp_path):
    other = syncing(tmp_path / "other", tmp_path / "shared")
    other.run("add", "79")
    other.run("sync")
    with SmallDiskComputer(tmp_path / "home") as computer:
        diary = computer.disk / "diary.sqlite"
        computer.run("add", "80")
        computer.run("set", "sync-folder", tmp_path / "shared")
        computer.fill()
        assert_refused(computer, [("sync",)], "disk is full", diary)
        diary.write_bytes(b"ruined")
        computer.fill()
        assert_refused(computer, [("recover",)], "No space left", diary)
        computer.free()
        computer.run("recover")
        assert computer.weights() == [79, 80]


def test_a_failed_snapshot_is_told_and_does_not_stop_the_change(computer):
    shutil.rmtree(computer.folder / "snapshots")
    (computer.folder / "snapshots").mkdir(mode=0o500)
    for words in [("add", "81"), ("set", "unit", "lb"), ("undo",)]:
        assert "snapshot failed" in computer.run(*words).stderr
    assert computer.weights() == [80, 81]
