"""Filling a new computer, or taking that back, costs the old one nothing."""

import pytest
from hardship import ConfinedComputer, history_file, syncing
from new_computer import ORDERS, WAYS, assert_the_old_diary_prevails, live_with, state


@pytest.fixture
def old(tmp_path):
    return ConfinedComputer(tmp_path / "old")


@pytest.fixture
def new(tmp_path):
    return ConfinedComputer(tmp_path / "new")


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("way", WAYS)
def test_the_old_diary_prevails(old, new, tmp_path, way, order):
    assert_the_old_diary_prevails(old, new, tmp_path / "shared", way, order)


def test_a_restore_after_choosing_the_folder_but_before_syncing_revives_nothing(old, tmp_path):
    live_with(old)
    expected = state(old)
    new = syncing(tmp_path / "new", tmp_path / "shared")
    old.run("set", "sync-folder", tmp_path / "shared")
    old.run("sync")
    new.run("restore", old.home / "backup.sqlite")
    for computer in new, old, new:
        computer.run("sync")
    assert state(old) == state(new) == expected


def test_a_restore_by_a_computer_that_has_seen_the_deletions_does_revive(old, tmp_path):
    live_with(old)
    new = syncing(tmp_path / "new", tmp_path / "shared")
    old.run("set", "sync-folder", tmp_path / "shared")
    for computer in old, new:
        computer.run("sync")
    new.run("restore", old.home / "backup.sqlite")
    restored = state(new)
    assert (len(restored["entries"]), restored["goal"]) == (10, "68.0 kg\n")
    for computer in new, old, new:
        computer.run("sync")
    assert state(old) == state(new) == restored


def test_an_undo_removes_only_the_rows_that_no_other_computer_imported(tmp_path):
    desk, laptop = (syncing(tmp_path / name, tmp_path / "shared") for name in ("desk", "laptop"))
    desk.run("import", history_file(tmp_path / "short.csv", 2020, 5))
    kept = desk.entries()
    laptop.run("import", history_file(tmp_path / "long.csv", 2020, 12))
    for computer in desk, laptop, desk:
        computer.run("sync")
    assert len(desk.entries()) == 12
    laptop.run("undo")
    for computer in laptop, desk, laptop:
        computer.run("sync")
    assert desk.entries() == laptop.entries() == kept
