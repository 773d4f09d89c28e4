"""Another person's diary is held back, and a round that changes much leaves a way back."""

import shutil
import socket

import pytest
from hardship import syncing


@pytest.fixture
def shared(tmp_path):
    return tmp_path / "shared"


def person(home, folder, weights, height="180 cm", until=0):
    computer = syncing(home, folder)
    computer.load(weights, until)
    computer.run("set", "height", height)
    computer.run("set", "goal", f"{weights[0] - 5} kg")
    return computer


def whole_diary(computer):
    return computer.run("export", "--format", "json").stdout


def assert_holds_back(computer):
    before = whole_diary(computer)
    report = computer.json("sync")
    assert whole_diary(computer) == before
    assert report["heldBack"] == [socket.gethostname()]
    assert any("sync --accept" in warning for warning in report["warnings"])
    assert "sync --accept" in computer.run("sync").stderr
    assert whole_diary(computer) == before


def test_a_joiner_takes_and_sends_nothing_until_it_accepts(tmp_path, shared):
    sam = person(tmp_path / "sam", shared, [90] * 10)
    sam.run("sync")
    files = {file: file.read_bytes() for file in shared.iterdir()}
    kim = person(tmp_path / "kim", shared, [60] * 10, height="160 cm")
    assert_holds_back(kim)
    assert {file: file.read_bytes() for file in shared.iterdir()} == files

    report = kim.json("sync", "--accept")
    assert (report["added"], report["heldBack"], report["sent"]) == (10, [], True)
    sam.run("add", "90.5 kg")
    sam.run("sync")
    assert kim.json("sync")["heldBack"] == []
    assert len(kim.entries()) == 21
    kim.run("restore", report["snapshot"])
    assert (kim.weights(), kim.run("get", "height").stdout) == ([60] * 10, "160 cm\n")


def test_a_member_holds_a_strangers_file_back_and_goes_on_syncing(tmp_path, shared):
    desk = person(tmp_path / "desk", shared, [90] * 10, until=1)
    laptop = syncing(tmp_path / "laptop", shared)
    for computer in desk, laptop:
        computer.run("sync")
    kim = person(tmp_path / "kim", tmp_path / "elsewhere", [60] * 10, height="160 cm")
    kim.run("sync")
    shutil.copytree(tmp_path / "elsewhere", shared, dirs_exist_ok=True)
    assert_holds_back(desk)
    desk.run("add", "90.5 kg")
    assert desk.json("sync")["sent"]
    laptop.run("sync")
    assert laptop.weights() == [90] * 10 + [90.5]


@pytest.mark.parametrize(
    "own, other, weeks_between, is_held",
    [
        ([80] * 5, [88] * 5, 0, True),
        ([80] * 5, [72] * 5, 0, True),
        ([80] * 5, [85] * 5, 0, False),
        ([80] * 4, [88] * 5, 0, False),
        ([80] * 3, [102] * 3, 0, True),
        ([80] * 3, [94] * 3, 0, False),
        ([80] * 5, [102], 0, True),
        ([80], [102] * 5, 0, True),
        ([80] * 2, [102] * 2, 0, False),
        ([80] * 5, [90] * 5, 2, True),
        ([80] * 5, [90] * 5, 8, False),
        ([80] * 5, [110] * 5, 8, True),
    ],
)
def test_only_what_is_plainly_another_persons_is_held(
    tmp_path, shared, own, other, weeks_between, is_held
):
    person(tmp_path / "other", shared, other, until=7 * weeks_between).run("sync")
    joiner = person(tmp_path / "joiner", shared, own)
    assert bool(joiner.json("sync")["heldBack"]) == is_held
    assert len(joiner.entries()) == len(own) + (0 if is_held else len(other))


def test_a_known_computer_is_not_held_back_when_its_weights_move(tmp_path, shared):
    desk = person(tmp_path / "desk", shared, [90] * 10, until=10)
    laptop = syncing(tmp_path / "laptop", shared)
    for computer in desk, laptop, desk:
        computer.run("sync")
    laptop.load([78] * 10)
    laptop.run("sync")
    assert desk.json("sync")["heldBack"] == []
    assert len(desk.entries()) == 20


def sync_snapshots(computer):
    return [each for each in computer.json("snapshots") if each["reason"] == "sync"]


def test_a_snapshot_precedes_a_join(tmp_path, shared):
    person(tmp_path / "desk", shared, [80.5] * 6).run("sync")
    laptop = person(tmp_path / "laptop", shared, [80, 80])
    said = laptop.run("sync").stdout
    (snapshot,) = sync_snapshots(laptop)
    assert snapshot["entries"] == 2 and len(laptop.entries()) == 8
    assert "health-beat restore" in said and snapshot["file"] in said
    assert laptop.json("sync")["snapshot"] is None


@pytest.mark.parametrize("count", [3, 4])
def test_a_snapshot_precedes_the_removal_of_more_than_three(tmp_path, shared, count):
    desk = person(tmp_path / "desk", shared, [80] * 8)
    laptop = syncing(tmp_path / "laptop", shared)
    for computer in desk, laptop, desk:
        computer.run("sync")
    before = desk.entries()
    earlier = sync_snapshots(desk)
    for entry in before[:count]:
        laptop.run("delete", entry["id"])
    laptop.run("sync")
    report = desk.json("sync")
    assert report["removed"] == count
    if count == 3:
        assert report["snapshot"] is None and sync_snapshots(desk) == earlier
        return
    assert sync_snapshots(desk)[0]["file"] == report["snapshot"]
    desk.run("restore", report["snapshot"])
    for computer in desk, laptop:
        computer.run("sync")
        assert computer.entries() == before
