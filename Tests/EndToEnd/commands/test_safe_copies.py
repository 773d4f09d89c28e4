"""Copies of the diary are made when they matter, and nothing writes over them."""

import shutil

import pytest
from hardship import ConfinedComputer, history_file, read_only
from power_cuts import read_tree

# These zones are 25 hours apart, so the second is always a day or two ahead.
ONE_DAY = {"TZ": "Pacific/Pago_Pago"}
A_LATER_DAY = {"TZ": "Pacific/Kiritimati"}


@pytest.fixture
def computer(tmp_path):
    computer = ConfinedComputer(tmp_path / "home")
    computer.run("add", "80 kg", "--at", "2020-03-01", env=ONE_DAY)
    return computer


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def test_an_import_is_followed_by_a_snapshot(computer):
    computer.run("import", history_file(computer.home / "old.csv", 2020, 50), env=ONE_DAY)
    newest = computer.json("snapshots")[0]
    assert (newest["reason"], newest["entries"]) == ("imported", 51)
    computer.diary.write_bytes(b"ruined")
    computer.run("recover")
    assert len(computer.entries()) == 51


def copies_in(folder):
    return sorted(folder.rglob("*.sqlite"))


def test_the_daily_backup_goes_to_a_chosen_folder_at_once_and_then_daily(computer, stick, tmp_path):
    computer.run("set", "backup-folder", stick, env=ONE_DAY)
    assert computer.run("get", "backup-folder").stdout == f"{stick}\n"
    (first,) = copies_in(stick)
    computer.run("add", "81 kg", "--at", "2020-03-02", env=ONE_DAY)
    assert copies_in(stick) == [first]
    computer.run("add", "82 kg", "--at", "2020-03-03", env=A_LATER_DAY)
    (second,) = set(copies_in(stick)) - {first}
    for copy, weights in (first, [80]), (second, [80, 81, 82]):
        new = ConfinedComputer(tmp_path / copy.stem)
        new.run("restore", copy)
        assert new.weights() == weights


def test_a_recovery_uses_the_chosen_folder(computer, stick):
    computer.run("set", "backup-folder", stick)
    shutil.rmtree(computer.folder / "snapshots")
    computer.diary.write_bytes(b"ruined")
    assert computer.json("recover")["snapshot"].startswith(str(stick))
    assert computer.weights() == [80]


def test_a_backup_folder_in_trouble_is_told_and_does_not_stop_a_change(computer, stick):
    computer.run("set", "backup-folder", stick / "missing", status=2)
    computer.run("set", "backup-folder", stick, env=ONE_DAY)
    stick.rename(stick.with_name("unplugged"))
    assert str(stick) in computer.run("add", "81 kg", env=A_LATER_DAY).stderr
    assert computer.weights() == [80, 81] and not stick.exists()
    stick.mkdir()
    with read_only(stick):
        assert str(stick) in computer.run("add", "82 kg", env=A_LATER_DAY).stderr
    assert computer.run("add", "83 kg", env=A_LATER_DAY).stderr == ""
    assert len(copies_in(stick)) == 1


@pytest.mark.parametrize(
    "command, suffix", [("export", "csv"), ("graph", "png"), ("report", "pdf")]
)
def test_no_file_of_the_diary_is_written_over(computer, command, suffix):
    computer.diary.write_bytes(b"ruined")
    computer.run("recover")
    before = read_tree(computer.folder)
    files = [name for name, contents in before.items() if contents is not None]
    kinds = {name.replace("/", "-").split("-")[0] for name in files}
    assert kinds >= {"diary.sqlite", "device.ini", "snapshots", "damaged"}
    for number, name in enumerate(files):
        # A graph or a report must be named for its format, so it gets there through a link.
        link = computer.home / f"{number}.{suffix}"
        link.symlink_to(computer.folder / name)
        for path in link, computer.folder / name:
            computer.run(command, path, status=2)
    computer.run(command, f"{computer.diary}-journal", status=2)
    assert read_tree(computer.folder) == before
