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
