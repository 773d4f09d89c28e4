"""A command's exit status is the truth about the disk, whenever a sync or the power fails."""

import random
import shutil

import pytest
from hardship import FIXTURES, history_file
from power_cuts import (
    ALL_KEPT,
    NOTHING_KEPT,
    SYNCS,
    Disk,
    Luck,
    read_tree,
    run_with_fault,
    trace,
    write_tree,
)


def cut_the_power_after(computer, *words):
    """Runs a command, and then takes away all that it did not sync."""
    disk = Disk(computer.home)
    assert list(disk.run(computer, *words))
    write_tree(disk.after_cut(NOTHING_KEPT), computer.home)


def test_the_model_loses_what_was_not_synced(computer):
    script = "open('a', 'w').write('1'); file = open('b', 'w'); file.write('2'); file.flush()\n"
    script += "import os; os.fsync(file.fileno()); os.fsync(os.open('.', 0)); os.rename('b', 'c')"
    computer.binary = "/usr/bin/python3"
    disk = Disk(computer.home)
    assert len(list(disk.run(computer, "-c", script))) == 7
    assert disk.after_cut(ALL_KEPT) == {"a": b"1", "c": b"2"}
    assert disk.after_cut(NOTHING_KEPT) == {"a": b"", "b": b"2"}


def test_the_first_add_survives_a_power_cut(computer):
    cut_the_power_after(computer, "add", "80 kg")
    assert computer.weights() == [80]
    assert len(computer.json("snapshots")) == 1


def test_an_upgrade_and_a_measurement_survive_a_power_cut_at_any_moment(computer):
    computer.folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "version-1/diary.sqlite", computer.diary)
    disk = Disk(computer.home)
    chance = random.Random(1)
    cuts = []
    for _ in disk.run(computer, "measure", "add", "waist", 90):
        cuts += [disk.after_cut(luck) for luck in (NOTHING_KEPT, Luck(0.7, chance))]
    counts = []
    for tree in [*chance.sample(cuts, 20), disk.after_cut(NOTHING_KEPT)]:
        write_tree(tree, computer.home)
        assert computer.weights() == [80.95, 180, 179]
        counts.append(len(computer.json("measure", "list")))
    assert set(counts) == {0, 1} and counts[-1] == 1


def test_a_finished_recovery_survives_a_power_cut(computer):
    computer.run("add", "80 kg")
    computer.diary.write_bytes(b"ruined")
    cut_the_power_after(computer, "recover")
    assert computer.weights() == [80]
    assert [file.read_bytes() for file in computer.folder.glob("damaged-*")] == [b"ruined"]


@pytest.mark.parametrize("onwards", ["", "+"], ids=["once", "from then on"])
@pytest.mark.parametrize("line", ["add 81kg", "import old.csv", "undo"])
def test_a_command_fails_only_if_it_saved_nothing_whichever_sync_fails(computer, line, onwards):
    computer.run("add", "80 kg")
    history_file(computer.home / "old.csv", 2020, 3)
    start = read_tree(computer.home)
    syncs = [call for call in trace(computer, *line.split()) if call.name in SYNCS]
    expected = {0: computer.weights(), 1: [80]}
    statuses = set()
    for call in syncs:
        write_tree(start, computer.home)
        fault = f"{call.name}:error=EIO:when={call.number}{onwards}"
        result = run_with_fault(computer, fault, *line.split())
        assert computer.weights() == expected[result.returncode], (fault, result.stderr)
        statuses.add(result.returncode)
    assert statuses == {0, 1}
