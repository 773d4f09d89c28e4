"""What the window says and asks when sync or damage could cost entries."""

import re
import sqlite3
from contextlib import closing

import pytest
from hardship import syncing


@pytest.fixture
def shared(tmp_path):
    return tmp_path / "shared"


@pytest.fixture
def laptop(tmp_path, shared):
    return syncing(tmp_path / "laptop", shared)


def choose_sync_folder(window, folder):
    window.act("backups")
    window.click("Choose Sync Folder")
    window.choose_file("Choose Sync Folder", folder)


def test_joining_shows_what_would_come_and_asks(computer, launch, laptop, shared):
    laptop.load([80.5] * 6, until=3)
    laptop.run("set", "height", "165 cm")
    laptop.run("sync")
    # The file chooser would complete the folder's path to that of its only file.
    (shared / "another file").touch()
    computer.load([80, 80])
    window = launch()
    choose_sync_folder(window, shared)
    for text in "6 new weigh-ins", "2 weigh-ins of yours will go", "Afterwards: 165 cm":
        window.says(text)
    assert [node.name for node in window.nodes(role="dialog")] == ["Join Sync Folder"]
    window.press("Escape")
    window.says("Sync is off")
    assert len(computer.entries()) == 2 and len(list(shared.glob("*.hbsync"))) == 1

    window.click("Choose Sync Folder")
    window.choose_file("Choose Sync Folder", shared)
    window.click("Merge")
    window.wait(lambda: len(computer.entries()) == 8)
    assert computer.json("snapshots")[0]["reason"] == "sync"


def test_another_persons_weights_wait_until_they_are_accepted(computer, launch, laptop, shared):
    laptop.load([60] * 6)
    laptop.run("sync")
    computer.load([85] * 6)
    computer.run("set", "sync-folder", shared)
    window = launch()
    window.says("seem to be another person’s, and were not merged")
    window.click("Review…")
    window.says("Merging would mix the two diaries")
    assert computer.weights() == [85] * 6 and len(list(shared.glob("*.hbsync"))) == 1
    window.click("Merge")
    window.gone("Review…")
    assert len(computer.entries()) == 12


def test_entries_that_a_command_saw_removed_can_be_brought_back(computer, launch, laptop, shared):
    laptop.load([80] * 5, until=1)
    computer.run("set", "sync-folder", shared)
    for device in laptop, computer:
        device.run("sync")
    laptop.run("undo")
    for device in laptop, computer:
        device.run("sync")
    computer.run("add", 81)
    window = launch()
    window.says("Another computer has removed 5 weigh-ins")
    window.click("Bring Back…")
    window.says("5 weigh-ins will be brought back")
    window.click("Restore")
    window.says("Backup restored")
    window.gone("Bring Back…")
    assert computer.weights() == [80] * 5 + [81]


def test_a_sync_folder_that_the_portal_lost_is_chosen_again(computer, launch, shared):
    computer.run("add", 80)
    shared.mkdir()
    with (computer.folder / "device.ini").open("a") as settings:
        settings.write("sync-folder=/run/user/1000/doc/0a1b2c3d/shared\n")
    window = launch()
    window.click("Choose Again…")
    window.choose_file("Choose Sync Folder", shared)
    window.gone("Choose Again…")
    window.wait(lambda: list(shared.glob("*.hbsync")))


def test_damage_that_only_sync_meets_offers_recovery_until_a_command_mends_it(
    computer, launch, laptop, shared
):
    computer.run("add", 80, "--note", "took 10 mg")
    computer.run("add", 81)
    computer.run("set", "sync-folder", shared)
    window = launch()
    window.wait(lambda: list(shared.glob("*.hbsync")))
    with closing(sqlite3.connect(computer.diary)) as database, database:
        database.execute("UPDATE entry_revision SET note = 'took 90 mg' WHERE sequence = 1")
    laptop.run("add", 82)
    laptop.run("sync")
    window.find("Damaged Diary", "dialog")
    window.press("Escape")
    window.find("Recover…", "button")
    assert not window.has(re.compile("90 mg"))
    computer.run("recover")
    window.gone("Recover…")
    window.row("82.0 kilograms")
    assert not window.has("Details", "button")


def test_the_backup_folder_and_a_restores_old_and_new_values(computer, launch, tmp_path):
    entry = computer.json("add", 80)["id"]
    computer.run("edit", entry, "--weight", 80.5)
    disk = tmp_path / "disk"
    disk.mkdir()
    window = launch()
    window.act("backups")
    window.click("Choose Backup Folder")
    window.choose_file("Choose Backup Folder", disk)
    window.find("Stop Using the Backup Folder")
    assert len(list(disk.glob("*.sqlite"))) == 1

    window.tab_to(re.compile("^Restore the backup of"))
    window.press("space")
    window.find(re.compile("^Backup of "), "label")
    window.says("Now: 80.5 kg\nAfterwards: 80.0 kg")
    window.quit()


def test_no_export_is_saved_over_a_backup(computer, launch):
    computer.run("add", 80)
    target = computer.folder / "snapshots/weights.csv"
    window = launch()
    window.act("export-csv")
    window.choose_file("Export", target)
    window.says("one of its files or backups")
    assert not target.exists()


def test_calm_mode_is_switched_in_preferences_and_help_opens(computer, launch):
    computer.run("add", 80)
    window = launch()
    window.press("ctrl+comma")
    for name, mode in ("Calm Mode", "trend-only"), ("Hide All Figures", "direction-only"):
        window.click(name, "label")
        window.wait(lambda mode=mode: computer.run("get", "calm").stdout == f"{mode}\n")
    window.press("Escape")
    window.gone(role="dialog")
    window.press("F1")
    window.click("Read the Trend", "label")
    window.says("Water and food move your weight")


def test_records_in_a_join_a_conflict_and_a_restore(computer, launch, laptop, shared):
    entry = laptop.json("add", 80)["id"]
    waist = laptop.json("measure", "add", "waist", 90, "--weigh-in", entry)["id"]
    laptop.run("sync")
    # The file chooser would complete the folder's path with what its files' names have in common.
    (shared / "another file").touch()
    computer.run("event", "add", "<b>Flu</b>")
    computer.run("add", 80.5, "--at", "2020-01-01")
    window = launch()
    choose_sync_folder(window, shared)
    for text in "Waist 90 cm", "1 measurement or event of yours will go":
        window.says(text)
    window.click("Merge")
    window.wait(lambda: len(list(shared.glob("*.hbrecords"))) == 2)
    computer.run("backup", "copy.sqlite")
    window.press("Escape")

    computer.run("measure", "edit", waist, "--value", 88)
    laptop.run("measure", "edit", waist, "--value", 89)
    laptop.run("sync")
    window.says("was changed on two computers")
    window.click("Show")
    window.says("Changed on Two Computers")
    window.click("Restore")
    window.wait(lambda: computer.json("measure", "list")[0]["value"] == 88)
    window.gone("Show", "button")
    window.press("Escape")

    computer.run("event", "delete", computer.json("event", "list")[0]["id"])
    window.act("backups")
    window.click("Restore from a File…")
    window.choose_file("Restore", computer.home / "copy.sqlite")
    for text in "Now: Waist 88 cm", "Afterwards: Waist 90 cm", "Note: <b>Flu</b>":
        window.says(text)
    window.click("Restore")
    window.says("Backup restored")
    assert len(computer.json("event", "list")) == 1
