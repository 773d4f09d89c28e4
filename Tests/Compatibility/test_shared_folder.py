"""The released program and today's keep one diary through one sync folder."""

import pytest
from comparing import differences
from diaries import NOTE, SETTINGS, fill, settings_of
from hardship import history_file
from releases import install, running


@pytest.fixture(params=[("released", "today"), ("today", "released")], ids="-".join)
def pair(request, tmp_path):
    (tmp_path / "shared").mkdir()
    computers = [running(version, tmp_path / version) for version in request.param]
    for computer in computers:
        computer.run("set", "sync-folder", tmp_path / "shared")
    return computers


def settle(computers):
    """Syncs until all is quiet. Returns the entries, on which the computers agree."""
    for computer in computers * 2:
        assert computer.json("sync")["warnings"] == []
    assert [computer.json("sync")["sent"] for computer in computers] == [False] * len(computers)
    # Today's entries may have more members, so the one with the fewest goes first.
    lists = sorted((computer.entries() for computer in computers), key=lambda each: len(str(each)))
    for other in lists[1:]:
        assert differences(lists[0], other) == []
    return lists[0]


def test_everything_travels_there_and_back(pair):
    desk, laptop = pair
    fill(desk)
    entries = settle(pair)
    assert len(entries) == 93 and entries[2]["note"] == NOTE
    assert settings_of(laptop) == SETTINGS

    laptop.run("delete", entries[0]["id"])
    laptop.run("edit", entries[1]["id"], "--note", "from the laptop")
    laptop.run("add", "80.5 kg")
    laptop.run("set", "goal", "none")
    laptop.run("sync")
    arrived = desk.json("sync")
    assert [arrived[name] for name in ("added", "changed", "removed", "settings")] == [1, 1, 1, 1]
    entries = settle(pair)
    assert (entries[0]["note"], entries[-1]["weight"]) == ("from the laptop", 80.5)
    assert settings_of(desk) == SETTINGS | {"goal": "none"}


def test_changes_made_apart_end_alike(pair):
    desk, laptop = pair
    desk.load([80, 80.1, 80.2])
    disputed, spared, doomed = (entry["id"] for entry in settle(pair))
    desk.run("edit", disputed, "--note", "earlier")
    laptop.run("edit", disputed, "--note", "later")
    desk.run("edit", spared, "--note", "edited")
    laptop.run("delete", spared)
    for computer, height in (desk, "170 cm"), (laptop, "180 cm"):
        computer.run("delete", doomed)
        computer.run("set", "height", height)
    assert [entry["note"] for entry in settle(pair)] == ["later", "edited"]
    assert [computer.run("get", "height").stdout for computer in pair] == ["180 cm\n"] * 2


def test_a_file_that_both_imported_does_not_double(pair, tmp_path):
    for computer in pair:
        computer.run("import", history_file(tmp_path / "old.csv", 2020, 20))
    assert len(settle(pair)) == 20


def test_an_undo_a_redo_and_a_restore_travel(pair, tmp_path):
    desk, _ = pair
    desk.run("add", "71 kg", "--at", "2020-02-01")
    desk.run("backup", "copy.sqlite")
    settle(pair)
    for words, count in [
        (["import", history_file(tmp_path / "old.csv", 2020, 20)], 21),
        (["undo"], 1),
        (["redo"], 21),
        (["restore", "copy.sqlite"], 1),
        (["undo"], 21),
    ]:
        desk.run(*words)
        assert len(settle(pair)) == count, words


def test_one_computers_file_is_enough_for_the_other_version(pair, tmp_path):
    """Each file relays all that its device knows."""
    desk, laptop = pair
    fill(desk)
    desk.run("sync")
    desks_files = list((tmp_path / "shared").glob("*.hbsync"))
    laptop.run("sync")
    for file in desks_files:
        file.unlink()
    newcomer = running("today", tmp_path / "newcomer")
    newcomer.binary = desk.binary
    newcomer.run("set", "sync-folder", tmp_path / "shared")
    newcomer.run("sync")
    assert newcomer.entries() == desk.entries()
    assert settings_of(newcomer) == SETTINGS


def test_an_upgrade_between_rounds_changes_nothing(pair):
    fill(pair[0])
    before = settle(pair)
    for computer in pair:
        install("today", computer)
    assert differences(before, settle(pair)) == []


@pytest.mark.parametrize("slip", [["delete"], ["edit", "--weight", "81 kg"]], ids=lambda x: x[0])
@pytest.mark.parametrize("step", [1, -1], ids=["the typist syncs first", "the other syncs first"])
def test_a_slip_that_was_undone_loses_to_a_typed_note(pair, slip, step):
    desk, laptop = pair
    entry = desk.json("add", "80 kg")["id"]
    settle(pair)
    desk.run("edit", entry, "--note", "took 10 mg")
    laptop.run(slip[0], entry, *slip[1:])
    laptop.run("undo")
    assert [(each["weight"], each["note"]) for each in settle(pair[::step])] == [(80, "took 10 mg")]


def test_a_stranger_is_held_back_even_when_the_release_relays_their_diary(pair, tmp_path):
    today, released = sorted(pair, key=lambda computer: computer.home.name != "today")
    today.load([90] * 10)
    today.run("set", "height", "190 cm")
    before = settle(pair)
    stranger = running("released", tmp_path / "stranger")
    stranger.load([60] * 10)
    stranger.run("set", "height", "160 cm")
    stranger.run("set", "sync-folder", tmp_path / "shared")
    earlier_files = set((tmp_path / "shared").iterdir())
    stranger.run("sync")
    assert released.json("sync")["added"] == 10
    (strangers_file,) = set((tmp_path / "shared").iterdir()) - earlier_files
    for _ in range(2):
        report = today.json("sync")
        assert differences(before, today.entries()) == []
        assert today.run("get", "height").stdout == "190 cm\n"
        assert report["heldBack"]
        strangers_file.unlink(missing_ok=True)
    today.run("sync", "--accept")
    assert len(settle(pair)) == 20


def test_a_sync_file_that_the_release_wrote_comes_to_follow_the_folder(tmp_path):
    shared = tmp_path / "shared"
    shared.mkdir()
    shared.chmod(0o750)
    computer = running("released", tmp_path / "home")
    computer.run("add", "80 kg")
    computer.run("set", "sync-folder", shared)
    computer.run("sync")
    install("today", computer)
    computer.run("sync")
    assert {file.stat().st_mode & 0o777 for file in shared.iterdir()} == {0o640}
