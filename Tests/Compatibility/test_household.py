"""A household shares its sync folder with the released program, which knows of one person."""

import pytest
from family import assert_nobody_is_mixed_up, counts, history_of, start_family, weights_of
from product import days_ago
from releases import running


@pytest.fixture
def computers(tmp_path):
    (tmp_path / "shared").mkdir()
    versions = {"desk": "today", "laptop": "today", "old": "released"}
    computers = [running(version, tmp_path / name) for name, version in versions.items()]
    for computer in computers:
        computer.run("set", "sync-folder", tmp_path / "shared")
    return computers


def settle(computers):
    for computer in computers * 3:
        assert computer.json("sync")["warnings"] == []
    assert not any(computer.json("sync")["sent"] for computer in computers)


def test_the_released_program_notices_nothing_of_a_family(computers):
    desk, laptop, old = computers
    start_family(desk)
    old.run("add", 85, "--at", days_ago(1))
    settle(computers)
    mistake = old.json("add", 62.4)["id"]
    settle(computers)
    assert old.weights() == [85] * 7 + [62.4]

    laptop.run("move", mistake, "Alex")
    old.run("add", 85.5)
    desk.run("person", "remove", "Sam", "--yes")
    settle(computers)
    assert old.weights() == [85] * 7 + [85.5]
    desk.run("person", "restore", "Sam")
    settle(computers)
    for computer in desk, laptop:
        assert counts(computer) == {"Sam": 8, "Alex": 7, "Kim": 6}
        assert_nobody_is_mixed_up(computer)


def test_a_released_computer_of_another_persons_becomes_a_new_person(computers):
    desk, laptop, old = computers
    desk.run("person", "rename", "Me", "Sam")
    desk.run("import", history_of(desk, "Sam"))
    settle([desk, laptop])
    # The released program merges whatever it finds, so from here on it shows both people.
    old.run("import", history_of(old, "Alex"))
    old.run("sync")
    assert "--accept-as" in desk.run("sync").stderr
    assert desk.json("sync", "--accept-as", "Alex")["newPeople"] == ["Alex"]

    old.run("add", 62.5)
    old.run("delete", next(entry["id"] for entry in old.entries() if entry["weight"] == 85))
    settle([old, desk, laptop])
    for computer in desk, laptop:
        assert weights_of(computer, "Sam") == [85] * 6
        assert weights_of(computer, "Alex") == [62] * 6 + [62.5]


def test_a_newcomer_leaves_the_top_of_the_folder_to_the_released_program(computers):
    desk, _, old = computers
    old.run("import", history_of(old, "Sam"))
    old.run("sync")
    desk.run("person", "rename", "Me", "Alex")
    desk.run("import", history_of(desk, "Alex"))
    desk.run("sync", "--accept-as", "Sam")
    desk.run("add", 85.5, "--person", "Sam")
    settle(computers)
    assert old.weights() == [85] * 6 + [85.5]
    assert desk.weights() == [62] * 6
