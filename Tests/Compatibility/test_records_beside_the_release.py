"""The release knows no records. It must neither warn of them nor cost any."""

import json

import pytest
from releases import install, running


@pytest.fixture
def pair(tmp_path):
    """Today's program has a weigh-in with a waist, and other records. The release has synced."""
    (tmp_path / "shared").mkdir()
    today, released = (running(version, tmp_path / version) for version in ("today", "released"))
    released.run("add", "81 kg", "--at", "2026-02-01")
    released.run("backup", "copy.sqlite")
    entry = today.json("add", "80 kg", "--at", "2026-03-01T07:30")["id"]
    today.run("measure", "add", "waist", "36 in", "--weigh-in", entry)
    today.run("measure", "define", "Grip", "--unit", "N")
    today.run("measure", "add", "grip", 410)
    today.run("event", "add", "Semaglutide", "--amount", "0.5 mg")
    for computer in today, released:
        computer.run("set", "sync-folder", tmp_path / "shared")
    settle(today, released)
    return today, released, entry


def settle(*computers):
    for computer in computers * 2:
        result = computer.run("sync", "--json")
        assert (json.loads(result.stdout)["warnings"], result.stderr) == ([], "")


def records(computer):
    export = json.loads(computer.run("export", "--format", "json").stdout)
    return export["measurements"] + export["kinds"] + export["events"]


def test_measurements_outlive_all_that_the_release_does_to_their_weigh_in(pair, tmp_path):
    today, released, entry = pair
    waist, *others = records(today)
    (file,) = (tmp_path / "shared").glob("*.hbrecords")
    contents = file.read_bytes()
    moved = waist | {"date": "2026-02-15", "time": None, "utcOffset": None}
    for words, expected in [
        (["edit", entry, "--weight", "79.5 kg", "--note", "edited"], waist),
        (["edit", entry, "--at", "2026-02-15"], moved),
        (["delete", entry], moved | {"weighIn": None}),
        (["undo"], moved),
        (["restore", "copy.sqlite"], moved | {"weighIn": None}),
    ]:
        released.run(*words)
        settle(released, today)
        assert today.weights() == released.weights(), words
        assert records(today) == [expected, *others], words
    assert file.read_bytes() == contents


def test_the_records_arrive_once_the_release_is_upgraded(pair):
    today, released, _ = pair
    install("today", released)
    settle(released, today)
    assert len(records(released)) == 4 and records(released) == records(today)


def test_a_backup_by_the_release_is_restored_without_costing_records(pair):
    today, released, _ = pair
    printed = today.run("restore", released.home / "copy.sqlite").stdout
    assert "had no measurements or events, so yours stay" in printed
    assert (today.weights(), len(records(today))) == ([81], 4)


def test_the_release_refuses_an_upgraded_diary_and_opens_the_snapshot_before_it(tmp_path):
    computer = running("released", tmp_path / "home")
    computer.run("add", "80 kg")
    install("today", computer)
    computer.run("measure", "add", "waist", 90)
    (snapshot,) = (x["file"] for x in computer.json("snapshots") if x["reason"] == "migration")
    upgraded = computer.diary.read_bytes()
    install("released", computer)
    assert "newer version" in computer.run("add", "81 kg", status=1).stderr
    assert computer.diary.read_bytes() == upgraded
    other = running("released", tmp_path / "other")
    other.run("restore", snapshot)
    assert other.weights() == [80]
