import contextlib
import re
import sqlite3

import pytest
from hardship import ConfinedComputer, SmallDiskComputer, read_only, syncing


@pytest.fixture
def computer(request, tmp_path):
    if "full_disk" not in request.node.name:
        yield ConfinedComputer(tmp_path / "home")
        return
    with SmallDiskComputer(tmp_path / "home") as computer:
        yield computer


def refuses_and_keeps_what_was_typed(window, cause):
    window.press("ctrl+n")
    window.focus_is("Weight")
    window.type("80.25\n")
    dialog = window.find("New Weigh-In", "dialog")
    window.wait(lambda: any(cause in node.name for node in dialog.walk()), cause)
    assert window.find("Weight", "text").text == "80.25"


def saves_on_a_second_try(window):
    window.press("Return")
    window.row("80.25 kilograms")


def test_a_full_disk(computer, launch):
    computer.run("add", 80)
    window = launch()
    computer.fill()
    refuses_and_keeps_what_was_typed(window, "The disk is full")
    computer.free()
    saves_on_a_second_try(window)


def test_a_read_only_diary(computer, launch):
    computer.run("add", 80)
    before = computer.diary.read_bytes()
    with read_only(computer.diary):
        window = launch()
        refuses_and_keeps_what_was_typed(window, "read-only")
    assert computer.diary.read_bytes() == before
    saves_on_a_second_try(window)


def test_a_locked_diary(computer, launch):
    computer.run("add", 80)
    window = launch()
    with contextlib.closing(sqlite3.connect(computer.diary)) as other:
        other.execute("BEGIN IMMEDIATE")
        refuses_and_keeps_what_was_typed(window, "locked by another program")
    saves_on_a_second_try(window)


def test_a_diary_from_a_newer_version(computer, launch):
    computer.run("add", 80)
    with contextlib.closing(sqlite3.connect(computer.diary)) as other:
        other.execute("PRAGMA user_version = 99")
    before = computer.diary.read_bytes()
    window = launch()
    window.says("newer version")
    assert not window.has("Add First Weigh-In")
    refuses_and_keeps_what_was_typed(window, "newer version")
    assert computer.diary.read_bytes() == before


def test_a_damaged_diary_is_set_aside_and_the_snapshot_offered(computer, launch):
    computer.load([80, 81])
    damaged = b"garbage" * 1000
    computer.diary.write_bytes(damaged)
    window = launch()
    window.says("The newest good backup")
    window.press("Escape")
    refuses_and_keeps_what_was_typed(window, "damaged")
    assert computer.diary.read_bytes() == damaged
    window.press("Escape")
    window.click("Recover…")
    window.click("Recover")
    window.says("It is known to be whole up to")
    window.press("Escape")
    window.row("81.0 kilograms")
    window.gone("Recover…")
    assert any(
        file.read_bytes() == damaged for file in computer.folder.rglob("*") if file.is_file()
    )


def test_a_failed_snapshot_is_shown(computer, launch):
    computer.folder.mkdir(parents=True)
    (computer.folder / "snapshots").write_text("in the way")
    window = launch()
    window.press("ctrl+n")
    window.type("80\n")
    window.row("80.0 kilograms")
    window.find(re.compile("(snapshot|backup) failed"), "label")


def test_a_snapshot_is_restored_after_a_warning_and_taken_back(computer, launch):
    for weight in 80, 81:
        computer.run("add", weight)
    window = launch()
    window.act("backups")
    window.says("1 weigh-in ·")
    window.click(re.compile("^Restore the backup of"))
    window.says("1 weigh-in will be removed")
    window.click("Restore")
    window.says("Backup restored")
    assert computer.weights() == [80]
    window.click("Undo")
    window.row("81.0 kilograms")


def test_backing_up_to_a_file_and_restoring_it(computer, launch):
    computer.run("add", 80)
    file = computer.home / "copy.sqlite"
    window = launch()
    window.act("backups")
    window.click("Back Up to a File…")
    window.choose_file("Back Up", file)
    window.says("Backed up 1 weigh-in")
    computer.run("delete", computer.entries()[0]["id"])
    window.act("backups")
    window.click("Restore from a File…")
    window.choose_file("Restore", file)
    window.says("1 weigh-in will be brought back")
    window.click("Restore")
    window.row("80.0 kilograms")


def test_sync_is_chosen_in_backups_and_arrivals_show_by_themselves(computer, launch, tmp_path):
    shared = tmp_path / "shared"
    laptop = syncing(tmp_path / "laptop", shared)
    window = launch()
    window.act("backups")
    window.says("not encrypted")
    window.tab_to("Choose Sync Folder")
    window.press("space")
    window.choose_file("Choose Sync Folder", shared)
    window.says("No other computer yet")
    window.press("Escape")
    laptop.run("add", 80)
    laptop.run("sync")
    window.row("80.0 kilograms")
    window.press("ctrl+n")
    window.type("80.5\n")
    window.wait(lambda: laptop.run("sync") and laptop.weights() == [80, 80.5])
    shared.rename(tmp_path / "unplugged")
    window.click("Details")
    window.says("is missing")
    assert computer.weights() == [80, 80.5]


def test_the_losing_change_is_restored_from_the_details(computer, launch, tmp_path):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    computer.run("set", "sync-folder", tmp_path / "shared")
    entry = computer.json("add", 80)["id"]
    computer.run("sync")
    laptop.run("sync")
    computer.run("edit", entry, "--note", "mine")
    laptop.run("edit", entry, "--weight", 80.5)
    laptop.run("sync")
    window = launch()
    window.says("One edit was set aside")
    window.click("Show")
    window.find("Changed on Two Computers")
    window.says("mine")
    window.click("Restore")
    window.gone("Changed on Two Computers")
    window.press("Escape")
    window.row("80.0 kilograms")
    assert not window.has("Show")
    window.wait(lambda: laptop.run("sync") and laptop.entries()[0]["note"] == "mine")
