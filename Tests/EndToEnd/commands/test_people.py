"""A household through the commands."""

import os
import pty
import shutil
import signal
import subprocess
from itertools import count

import pytest
from family import assert_nobody_is_mixed_up, counts, start_family, weights_of
from hardship import ConfinedComputer, syncing
from power_cuts import run_with_fault

EVERYONE = {"Sam": 6, "Alex": 6, "Kim": 6}


@pytest.fixture
def family(tmp_path):
    computer = ConfinedComputer(tmp_path / "home")
    start_family(computer)
    return computer


def test_a_family_from_adding_to_removal_and_return(family, tmp_path):
    listed = [(person["name"], person["kind"]) for person in family.json("person", "list")]
    assert listed == [("Sam", "adult"), ("Alex", "adult"), ("Kim", "child")]

    mistake = family.json("add", 62.4)["id"]
    family.run("measure", "add", "waist", 70, "--weigh-in", mistake)
    family.run("move", mistake, "alex")
    assert family.json("--person", "Alex", "measure", "list")[0]["value"] == 70
    assert "moving the weigh-in" in family.run("undo").stdout
    assert counts(family) == EVERYONE | {"Sam": 7}
    family.run("--person=Alex", "redo")
    assert family.json("measure", "--person", "Sam", "list") == []

    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    family.run("set", "sync-folder", tmp_path / "shared", "--person", "Kim")
    assert [each["sent"] for each in family.json("sync")["people"]] == [True] * 3
    arrived = laptop.json("sync")
    assert (arrived["added"], sorted(arrived["newPeople"])) == (6, ["Alex", "Kim"])
    assert counts(laptop) == counts(family) == EVERYONE | {"Alex": 7}

    assert "--yes" in family.run("person", "remove", "Kim", status=2).stderr
    assert "diary.sqlite" in family.run("person", "remove", "Kim", "--yes").stdout
    laptop.run("add", 21.2, "--person", "Kim")
    for computer in family, laptop, family:
        computer.run("sync")
    assert "Kim" not in counts(family) and counts(laptop)["Kim"] == 7
    assert [person["name"] for person in family.json("person", "list", "--removed")] == ["Kim"]
    family.run("person", "restore", "Kim")
    family.run("sync")
    assert counts(family) == counts(laptop)
    for computer in family, laptop:
        assert_nobody_is_mixed_up(computer)


def test_a_command_never_guesses_whom_it_is_for(family):
    assert "Sam, Alex, Kim" in family.run("add", 70, "--person", "Alexa", status=2).stderr
    family.run("add", 70, "--person", "", status=2)
    family.run("--person", status=2)
    family.run("person", "add", "ALEX", status=2)
    family.run("person", "add", "Rex", "--kind", "dog", status=2)
    family.run("person", "remove", "Sam", "--yes")
    for words in ["add", 85], ["list"], ["backup", "copy.sqlite"]:
        assert "--person" in family.run(*words, status=2).stderr
    family.run("person", "restore", "Sam")
    assert counts(family) == EVERYONE


def test_removing_asks_a_person_at_a_terminal(family):
    for typed, status in (b"\n", 1), (b"y\n", 0):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed)
        process = family.start("person", "remove", "Kim", stdin=terminal, stdout=terminal)
        process.communicate(timeout=60)
        os.close(keyboard)
        os.close(terminal)
        assert (process.returncode, "Kim" in counts(family)) == (status, status == 1)


def test_a_name_is_only_text_and_a_childs_report_has_it_and_no_bmi(computer):
    name = '../<b>Zoë</b> & "Jo"'
    computer.run("person", "add", name, "--kind", "child")
    for words in ["add", 30], ["set", "height", "135 cm"], ["report", "report.pdf"]:
        computer.run(*words, "--person", name)
    report = subprocess.check_output(["pdftotext", computer.home / "report.pdf", "-"], text=True)
    assert name in report and "BMI" not in report
    assert computer.json("stats", "--person", name)["bmi"] is None
    assert computer.run("set", "goal", 28, "--person", name).stderr == ""
    assert not [path for path in computer.home.parent.rglob("*") if "Zo" in path.name]
    assert computer.entries() == []


def test_another_persons_backup_is_restored_only_on_request(family, tmp_path):
    family.run("backup", "kim.sqlite", "--person", "Kim")
    assert "This backup is of “Kim”" in family.run("restore", "kim.sqlite", status=2).stderr
    assert_nobody_is_mixed_up(family)
    restored = family.run("restore", "kim.sqlite", "--yes", "--person", "Alex")
    assert weights_of(family, "Alex") == [21] * 6
    assert "health-beat --person 'Alex' undo" in restored.stdout
    family.run("--person", "Alex", "undo")

    family.run("backup", "--everyone", tmp_path / "all")
    new = ConfinedComputer(tmp_path / "new")
    new.run("restore", "--everyone", tmp_path / "all", "--dry-run")
    assert counts(new) == {"Me": 0}
    new.run("restore", "--everyone", tmp_path / "all")
    assert counts(new) == EVERYONE
    assert_nobody_is_mixed_up(new)


def test_one_damaged_diary_holds_up_nobody_else(family, tmp_path):
    laptop = syncing(tmp_path / "laptop", tmp_path / "shared")
    family.run("set", "sync-folder", tmp_path / "shared")
    alex = family.json("person", "list")[1]["id"]
    (family.folder / "people" / alex / "diary.sqlite").write_text("damaged")
    assert "Alex: " in family.run("sync", status=1).stderr
    laptop.run("sync")
    assert counts(laptop) == {"Sam": 6, "Kim": 6}
    assert counts(family) == EVERYONE | {"Alex": None}
    family.run("recover", "--person", "Alex")
    assert counts(family) == EVERYONE


@pytest.mark.parametrize("undoing", [False, True], ids=["move", "undo"])
def test_a_kill_at_any_commit_leaves_the_weigh_in_somewhere(family, tmp_path, undoing):
    """Deleting its journal is what commits a diary's change."""
    move = ["move", family.json("add", 62.4)["id"], "Alex"]
    if undoing:
        family.run(*move)
    shutil.copytree(family.folder, tmp_path / "saved")
    outcomes = set()
    for number in count(1):
        shutil.rmtree(family.folder)
        shutil.copytree(tmp_path / "saved", family.folder)
        fault = f"unlink,unlinkat:signal=KILL:when={number}"
        result = run_with_fault(family, fault, *(["undo"] if undoing else move))
        outcomes.add(tuple(62.4 in weights_of(family, name) for name in ["Sam", "Alex"]))
        if result.returncode == 0:
            break
        assert result.returncode == -signal.SIGKILL, result.stderr
    assert outcomes == {(True, False), (True, True), (False, True)}
