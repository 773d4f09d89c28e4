"""A killed command has happened wholly or not at all. One that finished has happened."""

import contextlib
import json
import random
import shutil
import signal
import sqlite3
import subprocess
import time

import pytest
from hardship import history_file, syncing

KILLS_EACH = 50


def facts(computer):
    """The entries and measurements, less the ids, which are random when typed."""
    export = json.loads(computer.run("export", "--format", "json").stdout)
    entries = [(entry["date"], entry["time"], entry["weight"]) for entry in export["entries"]]
    return entries, [(each["date"], each["value"]) for each in export["measurements"]]


@pytest.mark.parametrize("name", ["add", "delete", "import", "restore", "sync"])
def test_kills_at_random_moments(tmp_path, name):
    world, saved = tmp_path / "world", tmp_path / "saved"
    world.mkdir()
    computer, other = (syncing(world / home, world / "shared") for home in ["home", "other"])
    file = history_file(tmp_path / "old.csv", 2001, 120)
    other.run("import", file)
    other.run("measure", "add", "waist", 80)
    other.run("sync")
    other.run("backup", tmp_path / "copy.sqlite")
    for weight in [90, 91, 92]:
        entry = computer.json("add", weight)["id"]
    for kind in ["waist", "hips"]:
        computer.run("measure", "add", kind, 99, "--weigh-in", entry)
    # Without today's snapshot, the command has that to be killed in too.
    shutil.rmtree(computer.folder / "snapshots")
    shutil.copytree(world, saved)
    words = {
        "add": ["add", "93", "--at", "2002-02-02"],
        "delete": ["delete", entry],
        "import": ["import", file],
        "restore": ["restore", tmp_path / "copy.sqlite"],
        "sync": ["sync"],
    }[name]
    before, start = facts(computer), time.monotonic()
    computer.run(*words)
    duration, after = time.monotonic() - start, facts(computer)
    assert before != after

    chance, kills = random.Random(name), 0
    while kills < KILLS_EACH:
        shutil.rmtree(world)
        shutil.copytree(saved, world)
        process = computer.start(*words, stdout=subprocess.DEVNULL, stderr=None)
        # The first part of a run only loads the program.
        time.sleep(duration * chance.uniform(0.3, 1))
        process.kill()
        if process.wait() == 0:
            assert facts(computer) == after
            duration *= 0.95
            continue
        assert process.returncode == -signal.SIGKILL
        kills += 1
        found = facts(computer)
        assert found in (before, after)
        duration *= 1.05 if found == before else 1  # Keeps the kills around the moment of commit.
        for path in [computer.diary, *computer.folder.glob("snapshots/*.sqlite")]:
            with contextlib.closing(sqlite3.connect(path)) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if name == "sync":
            assert computer.json("sync")["warnings"] == []
            assert facts(computer) == after
