"""A new computer is filled from a file, and only then shares a folder with the old one."""

from hardship import history_file

# The command that fills the new computer, with a file that the old one wrote or once imported.
WAYS = ["restore backup.sqlite", "import history.csv", "import export.json"]
# What happens next, a letter a step: the old computer syncs, the new one syncs, or it undoes.
ORDERS = ["on", "no", "uon", "uno", "nuon", "nuno", "noun", "onun", "nonun"]


def state(computer):
    entries = [(each["id"], each["weight"], each["note"]) for each in computer.entries()]
    return {"entries": sorted(entries), "goal": computer.run("get", "goal").stdout}


def live_with(old, after_backup=lambda: None):
    """Fills the old computer's diary, writes the files, and goes on changing the diary."""
    old.run("import", history_file(old.home / "history.csv", 2020, 8))
    for day in 1, 2:
        old.run("add", "71 kg", "--at", f"2020-02-0{day}")
    old.run("set", "goal", "68 kg")
    old.run("backup", "backup.sqlite")
    after_backup()
    old.run("export", "export.json")
    first, second, *_, last = (entry["id"] for entry in old.entries())
    old.run("delete", first)
    old.run("delete", last)
    old.run("edit", second, "--note", "typed since")
    old.run("set", "goal", "66 kg")
    old.run("add", "70.5 kg", "--at", "2020-02-03")


def assert_the_old_diary_prevails(old, new, shared, way, order, after_backup=lambda: None):
    live_with(old, after_backup)
    expected = state(old)
    assert (len(expected["entries"]), expected["goal"]) == (9, "66.0 kg\n")
    command, file = way.split()
    new.run(command, old.home / file)
    allowed = [expected]
    if command == "import":
        # An import is a new act that no deletion has seen, so it brings back the deleted rows.
        imported = {entry[0]: entry for entry in state(new)["entries"]}
        both = imported | {entry[0]: entry for entry in expected["entries"]}
        allowed.append(expected | {"entries": sorted(both.values())})
    shared.mkdir()
    has_joined = set()
    for number, step in enumerate(order + "onon"):
        if step == "u":
            new.run("undo")
            continue
        computer = old if step == "o" else new
        if step not in has_joined:
            computer.run("set", "sync-folder", shared)
            has_joined.add(step)
        assert computer.json("sync")["warnings"] == []
        if computer is old:
            assert state(old) in allowed, f"after step {number + 1}"
    assert state(old) == state(new) == (expected if "u" in order else allowed[-1])
    assert [computer.json("sync")["sent"] for computer in (old, new)] == [False, False]
