"""Every command that takes a path, in the real sandbox."""

import tempfile
from pathlib import Path

import pytest

# For each command that writes a file: a name for it, and how it begins.
WRITERS = {
    "export": ("weights.csv", b"Date,"),
    "backup": ("diary.sqlite", b"SQLite"),
    "graph": ("graph.png", b"\x89PNG"),
    "report": ("report.pdf", b"%PDF"),
}
FORWARDING = ["--file-forwarding"]

each_writer = pytest.mark.parametrize("command", WRITERS)


@pytest.fixture
def user(flatpak_user):
    flatpak_user.run("add", "81.4 kg")
    return flatpak_user


@pytest.fixture
def folder(user):
    path = user.home / "My Files"
    path.mkdir()
    return path


def sharing(folder):
    return [f"--filesystem={folder}"]


def assert_refused(user, *words, **options):
    result = user.run(*words, status=1, **options)
    assert result.stdout == ""
    assert "sandbox" in result.stderr and "--filesystem=" in result.stderr, result.stderr


def assert_written(command, file):
    assert file.read_bytes().startswith(WRITERS[command][1])
    assert list(file.parent.iterdir()) == [file]


def test_a_weigh_in_outlives_the_command(user):
    assert user.weights() == [81.4]
    assert user.diary.exists()


@each_writer
def test_a_file_that_would_be_lost_is_refused(user, folder, command):
    name = WRITERS[command][0]
    for path in (name, user.home / name, folder / name, f"/tmp/{name}"):
        assert_refused(user, command, path)


@pytest.mark.parametrize("place", ["/", "/var/tmp/", "/dev/shm/", "/run/", "../"])
def test_the_other_places_of_the_sandbox_are_refused(user, place):
    assert_refused(user, "export", place + "weights.csv")


def test_a_shared_folder_does_not_vouch_for_its_neighbours(user, folder):
    (folder / "way out").symlink_to(user.home)
    for path in (f"{folder}.csv", folder / "../weights.csv", folder / "way out/weights.csv"):
        assert_refused(user, "export", path, flags=sharing(folder))


def test_a_folder_hidden_within_a_shared_home_is_refused(user, folder):
    flags = ["--filesystem=home", f"--nofilesystem={folder}"]
    assert_refused(user, "export", folder / "weights.csv", flags=flags)
    user.run("export", "weights.csv", flags=flags)
    assert "81.4" in (user.home / "weights.csv").read_text()


def test_a_file_shared_without_its_folder_is_left_alone(user, folder):
    file = folder / "weights.csv"
    file.write_text("earlier")
    assert_refused(user, "export", file, flags=sharing(file))
    assert file.read_text() == "earlier"


def test_the_sandbox_is_not_blamed_within_a_shared_folder(user, folder):
    for words in (["export", folder / "absent/a.csv"], ["restore", folder / "absent.sqlite"]):
        message = user.run(*words, flags=sharing(folder), status=1).stderr
        assert "No such file" in message and "sandbox" not in message


@each_writer
def test_writing_to_a_shared_folder(user, folder, command):
    name = WRITERS[command][0]
    user.run(command, name, flags=sharing(folder), cwd=folder)
    assert_written(command, folder / name)


def test_writing_to_the_hosts_temporary_folder_once_it_is_shared(user):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        user.run("export", f"{folder}/weights.csv", flags=sharing("/tmp"))
        assert_written("export", Path(folder) / "weights.csv")


@each_writer
def test_writing_to_a_forwarded_file(user, folder, document_portal, command):
    file = folder / WRITERS[command][0]
    file.touch()
    user.run(command, "@@", file, "@@", flags=FORWARDING)
    assert_written(command, file)


@pytest.mark.parametrize("words", [[], ["/dev/stdout"]])
def test_exporting_to_standard_output(user, folder, words):
    with (folder / "weights.csv").open("w") as file:
        user.run("export", *words, stdout=file)
    assert_written("export", folder / "weights.csv")


@pytest.mark.parametrize("way", ["shared", "forwarded"])
@pytest.mark.parametrize("command", ["import", "restore"])
def test_reading_a_file(user, folder, document_portal, command, way):
    file = folder / "file"
    if command == "import":
        file.write_text("Date,Weight (kg)\n2024-03-01,83.2\n")
    else:
        user.run("add", "83.2 kg", "--at", "2024-03-01")
        user.run("backup", file, flags=sharing(folder))
        user.run("undo")
    assert_refused(user, command, file)
    assert user.weights() == [81.4]
    if way == "shared":
        user.run(command, file, flags=sharing(f"{folder}:ro"))
    else:
        user.run(command, "@@", file, "@@", flags=FORWARDING)
    assert user.weights() == [83.2, 81.4]


def test_syncing_with_a_shared_folder(user, folder):
    user.run("set", "sync-folder", folder, flags=sharing(folder))
    user.run("sync", flags=sharing(folder))
    assert len(list(folder.iterdir())) == 1


def test_a_sync_folder_that_cannot_be_seen_is_refused(user, folder):
    for path in (folder, "/tmp"):
        assert_refused(user, "set", "sync-folder", path)
    assert user.run("get", "sync-folder").stdout == "none\n"


def test_a_sync_folder_that_is_no_longer_shared_is_reported(user, folder):
    user.run("set", "sync-folder", folder, flags=sharing(folder))
    assert_refused(user, "sync")
