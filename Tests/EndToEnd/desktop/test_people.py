"""A household in the window."""

import fcntl
import re
import sqlite3
import subprocess
from contextlib import closing

from family import (
    KILOGRAMS,
    assert_nobody_is_mixed_up,
    counts,
    history_of,
    start_family,
    weights_of,
)
from hardship import syncing
from product import BINARY, Computer


def shows(window, name):
    """Waits until the person is in view, and checks that every row is theirs."""
    window.find(f"{name}, Switch Person")
    for row in window.wait(window.rows, f"the rows of {name}"):
        assert abs(float(row.split()[0]) - KILOGRAMS[name]) < 1, (name, row)


def name_on_report(window):
    window.press("ctrl+p")
    name = window.find("Name (Optional)", "text").text
    window.press("Escape")
    window.gone(role="dialog")
    return name


def test_a_family_from_adding_to_removal_and_return(computer, launch):
    computer.run("import", history_of(computer, "Sam"))
    window = launch(state={"window-width": 360, "report-name": "S. Smith"}, animations=False)
    assert not window.has(re.compile("Switch Person"))
    window.press("F10")
    window.find("Add Person…", "menu item")
    window.press("d")
    window.find("New Person", "dialog")
    window.type("me\n")
    window.says("Someone is called “me” already")
    window.press("ctrl+a")
    window.type("Alex")
    window.tab_to("Your Name")
    window.type("Sam\n")
    window.find("Alex, Switch Person")
    window.find("Add First Weigh-In")
    assert window.size[0] <= 360

    computer.run("import", history_of(computer, "Alex"), "--person", "Alex")
    shows(window, "Alex")
    computer.run("person", "add", "Kim", "--kind", "child")
    computer.run("import", history_of(computer, "Kim"), "--person", "Kim")
    window.settle()
    window.click(window.find("Alex, Switch Person"))
    window.click("Kim")
    shows(window, "Kim")
    assert name_on_report(window) == "Kim"
    window.press("ctrl+Next")
    shows(window, "Sam")
    assert name_on_report(window) == "S. Smith"

    # Alex's weight is noticed, and goes to Alex. The second time it is saved all the same.
    for answer in "Alex", "Sam":
        window.press("ctrl+n")
        assert "For Sam" in window.find("New Weigh-In", "dialog").description
        window.type("62.4\n")
        window.find("Whose Weigh-In Is It?", "dialog")
        window.click(answer, "list item")
        window.gone(role="dialog")
    assert counts(computer) == {"Sam": 7, "Alex": 7, "Kim": 6}

    window.click(window.row("62.4 kilograms"), number=3)
    window.find("Move to Another Person…", "menu item")
    window.press("m")
    window.focus_is("Alex")
    window.press("Return")
    window.says("Moved to Alex")
    assert_nobody_is_mixed_up(computer)
    window.press("ctrl+z")
    window.row("62.4 kilograms")
    assert counts(computer) == {"Sam": 7, "Alex": 7, "Kim": 6}
    window.press("ctrl+shift+z")
    window.says("Redone: moving")
    window.press("ctrl+3")
    shows(window, "Kim")

    window.act("people")
    window.click("Kim", "list item")
    window.click("Remove Person…")
    window.focus_is("Cancel")
    window.click("Remove")
    window.says("Removed Kim")
    shows(window, "Sam")
    assert "Kim" not in counts(computer)
    window.act("people")
    window.click("Bring Back Kim")
    window.gone("Bring Back Kim")
    window.press("Escape")
    window.gone(role="dialog")
    window.press("ctrl+3")
    shows(window, "Kim")
    window.quit()

    shows(launch(), "Kim")
    assert computer.weights() == [85] * 6


def test_switching_during_a_save_an_import_or_a_sync_mixes_nobody_up(computer, launch, tmp_path):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    start_family(laptop)
    laptop.run("sync")
    computer.run("set", "sync-folder", tmp_path / "shared")
    window = launch(animations=False)
    window.says("Added from another computer")
    shows(window, "Sam")
    keys = {
        person["name"]: f"ctrl+{n}" for n, person in enumerate(computer.json("person", "list"), 1)
    }

    # A lock on Sam's diary keeps each change under way while the keys are pressed.
    with closing(sqlite3.connect(computer.diary, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        window.press("ctrl+n")
        window.find(role="dialog")
        window.type("85.5\n")
        window.wait(lambda: window.events("save"))
        window.press(keys["Alex"])
        database.execute("ROLLBACK")
        window.row("85.5 kilograms")

        database.execute("BEGIN IMMEDIATE")
        window.press("ctrl+z", keys["Alex"])
        window.find("Alex, Switch Person")
        database.execute("ROLLBACK")
    window.wait(lambda: computer.weights() == [85] * 6)
    shows(window, "Alex")

    subprocess.run([BINARY, "--open", history_of(computer, "Alex", 8)], env=window.env, check=True)
    confirm = window.find("Import", "button")
    window.wait(lambda: confirm.has("sensitive"))
    window.press(keys["Kim"])
    window.click(confirm)
    window.press(keys["Kim"])
    window.wait(lambda: len(weights_of(computer, "Alex")) == 8)
    window.gone(role="dialog")

    with (computer.folder / "sync.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for name, kilograms in KILOGRAMS.items():
            laptop.run("add", kilograms + 0.5, "--person", name)
        laptop.run("sync")
        for name in "Sam", "Kim":
            window.press(keys[name])
            shows(window, name)
    window.row("21.5 kilograms")
    window.wait(lambda: counts(computer) == {"Sam": 7, "Alex": 9, "Kim": 7})
    for name in KILOGRAMS:
        window.press(keys[name])
        shows(window, name)
    window.quit()
    laptop.run("sync")
    assert counts(laptop) == counts(computer)
    assert_nobody_is_mixed_up(computer)


def test_a_partner_is_accepted_and_everyone_is_backed_up(computer, launch, tmp_path):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    laptop.run("person", "rename", "Me", "Alex")
    laptop.run("import", history_of(laptop, "Alex"))
    laptop.run("sync")
    computer.run("person", "rename", "Me", "Sam")
    computer.run("import", history_of(computer, "Sam"))
    computer.run("set", "sync-folder", tmp_path / "shared")
    window = launch(animations=False)
    window.click("Review…")
    window.click("Add as a New Person…")
    window.find("New Person", "dialog")
    window.press("Return")
    shows(window, "Alex")
    window.wait(lambda: laptop.run("sync") and counts(laptop) == {"Alex": 6, "Sam": 6})
    window.press("ctrl+1")
    shows(window, "Sam")
    window.gone("Review…")

    (tmp_path / "disk").mkdir()
    window.act("backups")
    window.tab_to("Back Up Everyone…")
    window.press("space")
    window.choose_file("Back Up Everyone", tmp_path / "disk")
    window.says("Backed up 2 people")
    (folder,) = (tmp_path / "disk").iterdir()
    # The file chooser would complete the folder's path with what its files' names have in common.
    (folder / "another file").touch()

    computer.run("add", 62.5, "--person", "Alex")
    window.act("backups")
    window.tab_to("Restore from a File…")
    window.press("space")
    window.choose_file("Restore", folder / "health-beat.sqlite")
    window.says("This backup is of “Alex”")
    window.press("Escape")
    window.tab_to("Restore Everyone…")
    window.press("space")
    window.choose_file("Restore Everyone", folder)
    window.says("1 weigh-in will be removed")
    window.click("Restore")
    window.says("Everyone’s backups are restored")
    assert counts(computer) == {"Sam": 6, "Alex": 6}
    assert_nobody_is_mixed_up(computer)


def test_details_offer_moving_and_preferences_say_whose_they_are(computer, launch):
    computer.run("add", "81 kg")
    computer.run("person", "rename", "Me", "Sam")
    computer.run("person", "add", "Alex")
    window = launch(animations=False)
    window.press("ctrl+comma")
    window.find("Preferences for Sam", "dialog")
    window.press("Escape")
    window.gone(role="dialog")
    window.click(window.row("81.0 kilograms"))
    window.click("Move to Another Person…")
    window.focus_is("Alex")
    window.press("Return")
    window.says("Moved to Alex")
    window.gone(role="dialog")
    assert (computer.weights(), len(computer.json("list", "--person", "Alex"))) == ([], 1)


def test_an_unnamed_first_persons_backup_leads_to_everyone(computer, launch, tmp_path):
    old = Computer(tmp_path / "old")
    old.run("add", "81 kg")
    old.run("person", "add", "Alex")
    old.run("add", "62 kg", "--person", "Alex")
    old.run("backup", "--everyone", tmp_path / "all")
    window = launch(animations=False)
    window.act("backups")
    window.tab_to("Restore from a File…")
    window.press("space")
    window.choose_file("Restore", tmp_path / "all/health-beat.sqlite")
    window.find("Restore Everyone…", "button")


def test_a_person_can_be_kept_out_before_sync_is_set_up(computer, launch):
    computer.run("person", "add", "Alex")
    window = launch(animations=False)
    window.press("F10", "o")
    window.click("Alex", "label")
    window.click("Include in Sync", "label")
    window.click("Save")
    window.wait(
        lambda: [each["synced"] for each in computer.json("person", "list")] == [True, False]
    )
