import os
import pty

import pytest
from hardship import ConfinedComputer, syncing


@pytest.fixture
def computer(tmp_path):
    """Its backup holds 80 kg. The diary has gained 81 kg since."""
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    computer.run("add", "80", "--note", "kept")
    assert "1 entry" in computer.run("backup", "copy.sqlite").stdout
    computer.run("add", "81")
    return computer


def test_a_restore_says_what_it_removes_and_can_be_undone(computer):
    plan = computer.run("restore", "copy.sqlite", "--dry-run").stdout
    assert all(part in plan for part in ["1 entry will be removed", "81.0 kg", "every synced"])
    assert computer.weights() == [80, 81]
    done = computer.run("restore", "copy.sqlite").stdout
    assert done.startswith(plan) and "health-beat undo" in done
    assert computer.weights() == [80]
    computer.run("undo")
    assert computer.weights() == [80, 81]


@pytest.mark.parametrize(
    "flags, typed, status, weights",
    [([], b"\n", 1, [80, 81]), ([], b"y\n", 0, [80]), (["--yes"], b"", 0, [80])],
)
def test_a_person_at_a_terminal_is_asked_first(computer, flags, typed, status, weights):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    process = computer.start("restore", "copy.sqlite", *flags, stdin=terminal, stdout=terminal)
    process.communicate(timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert (process.returncode, computer.weights()) == (status, weights)


def test_a_backup_is_private_and_moves_a_diary_to_a_new_computer(computer, tmp_path):
    computer.run("backup", "copy.sqlite")
    assert (computer.home / "copy.sqlite").stat().st_mode & 0o777 == 0o600
    new = ConfinedComputer(tmp_path / "new")
    assert "nothing to back up" in new.run("backup", computer.home / "copy.sqlite", status=1).stderr
    new.run("restore", computer.home / "copy.sqlite")
    assert new.entries() == computer.entries()


def test_a_listed_snapshot_can_be_restored(computer):
    computer.run("restore", "copy.sqlite")
    snapshots = computer.json("snapshots")
    assert [(each["reason"], each["entries"]) for each in snapshots] == [
        ("restore", 2),
        ("daily", 1),
    ]
    assert snapshots[0]["file"] in computer.run("snapshots").stdout
    computer.run("restore", snapshots[0]["file"])
    assert computer.weights() == [80, 81]


def test_restoring_onto_a_damaged_diary_removes_nothing(computer):
    computer.run("sync")
    computer.diary.write_bytes(b"ruined")
    computer.run("restore", "copy.sqlite", "--dry-run")
    assert computer.diary.read_bytes() == b"ruined"
    assert "set aside" in computer.run("restore", "copy.sqlite").stdout
    assert computer.weights() == [80, 81]
    assert "not damaged" in computer.run("recover", status=1).stderr
