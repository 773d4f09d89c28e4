import os
import re

import pytest
from hardship import ConfinedComputer, read_only, syncing


def test_entries_and_settings_travel_but_the_folder_choice_does_not(tmp_path):
    shared = tmp_path / "shared"
    desk, laptop = syncing(tmp_path / "desk", shared), syncing(tmp_path / "laptop", shared)
    desk.run("add", "180 lb", "--note", "two\nlines")
    desk.run("set", "height", "180 cm")
    assert desk.json("sync")["sent"]
    desk.run("set", "sync-folder", "none")
    arrived = laptop.json("sync")
    assert (arrived["added"], arrived["settings"], len(arrived["devices"])) == (1, 1, 1)
    assert laptop.entries() == desk.entries()
    assert laptop.run("get", "height").stdout == desk.run("get", "height").stdout
    assert laptop.run("get", "sync-folder").stdout == f"{shared}\n"
    assert "Sync is off" in desk.run("sync", status=1).stderr
    assert [file.suffix for file in shared.iterdir()] == [".hbsync"] * 2


def test_a_round_with_nothing_new_reads_no_sync_file_and_misses_no_change(tmp_path):
    shared = tmp_path / "shared"
    desk, laptop = syncing(tmp_path / "desk", shared), syncing(tmp_path / "laptop", shared)
    desk.run("add", "80 kg")
    for computer in desk, laptop, desk:
        computer.run("sync")
    calls = tmp_path / "calls"
    desk.launcher = ["strace", "--follow-forks", "--trace=openat", f"--output={calls}"]
    assert len(desk.json("sync")["devices"]) == 1
    assert "diary.sqlite" in calls.read_text() and ".hbsync" not in calls.read_text()

    laptop.run("add", "81 kg")
    assert laptop.json("sync")["sent"]
    assert desk.json("sync")["added"] == 1 and ".hbsync" in calls.read_text()
    for file in shared.iterdir():
        file.unlink()
    assert desk.json("sync")["sent"]


def test_a_folder_that_cannot_serve_is_refused(tmp_path):
    computer = ConfinedComputer(tmp_path / "home")
    assert "no such folder" in computer.run("set", "sync-folder", "nowhere", status=2).stderr
    assert "diary itself" in computer.run("set", "sync-folder", computer.home, status=2).stderr


def test_trouble_in_the_folder_is_told(tmp_path):
    shared = tmp_path / "shared"
    computer = syncing(tmp_path / "home", shared)
    computer.run("add", "80")
    with read_only(shared):
        assert "Cannot write" in computer.run("sync", status=1).stderr
    (shared / "health-beat-1000000000000000.hbsync").write_text("health-beat sync 2\n")
    assert "newer version" in computer.run("sync").stderr
    shared.rename(tmp_path / "unplugged")
    assert "is missing" in computer.run("sync", status=1).stderr
    assert computer.weights() == [80]


def test_a_nextcloud_placeholder_is_told(tmp_path):
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    (tmp_path / "shared/health-beat-1000000000000000.hbsync.nextcloud").write_text(" ")
    (tmp_path / "shared/holiday.jpg.nextcloud").write_text(" ")
    (warning,) = computer.json("sync")["warnings"]
    assert "placeholder" in warning and "1000000000000000" in warning


@pytest.mark.parametrize(
    "folder_mode, file_mode", [(0o700, 0o600), (0o750, 0o640), (0o2770, 0o660), (0o775, 0o664)]
)
def test_sync_files_follow_the_folders_permissions(tmp_path, folder_mode, file_mode):
    shared = tmp_path / "shared"
    computer = syncing(tmp_path / "home", shared)
    computer.launcher += ["sh", "-c", 'umask 077 && exec "$@"', "sh"]
    shared.chmod(folder_mode)
    computer.run("add", "80")
    computer.run("sync")
    assert {file.stat().st_mode & 0o7777 for file in shared.iterdir()} == {file_mode}
    assert computer.diary.stat().st_mode & 0o777 == 0o600


def test_a_folder_that_a_portal_no_longer_offers_is_to_be_chosen_again(tmp_path):
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    runtime_folder = f"/run/user/{os.getuid()}"
    device = computer.folder / "device.ini"
    vanished = f"{runtime_folder}/doc/0a1b2c3d/Diary"
    device.write_text(device.read_text().replace(str(tmp_path / "shared"), vanished))
    message = computer.run("sync", status=1).stderr
    assert re.search("[Cc]hoose .*again", message), message
