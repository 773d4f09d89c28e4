"""Nothing damaged passes for sound, and a recovery finds every row that is intact."""

import contextlib
import random
import shutil
import sqlite3
from pathlib import Path

import pytest
from damage import PAGE, Rows, flipped, overwritten
from hardship import FIXTURES, events_file, history_file

READERS = ["list", "stats", "trend", "get", "export", "graph a.png", "report a.pdf", "backup a.db"]
READERS += ["measure list", "event list"]


@pytest.fixture
def small(computer):
    """A diary with a note, an edit, a deletion, a goal and some records."""
    computer.load([80, 80.5, 81, 81.5])
    first, second, *_ = (entry["id"] for entry in computer.entries())
    computer.run("edit", first, "--note", "took 10 mg")
    computer.run("delete", second)
    computer.run("set", "goal", "75 kg")
    waist = computer.json("measure", "add", "waist", 90, "--weigh-in", first)["id"]
    computer.run("measure", "edit", waist, "--value", 89)
    computer.run("event", "add", "Tirzepatide", "--amount", "2.5 mg")
    return computer


def assert_every_reader_refuses(computer):
    for line in READERS:
        result = computer.run(*line.split(), status=1)
        assert "damaged" in result.stderr and result.stdout == "", line
    assert list(computer.home.glob("a.*")) == []


@pytest.mark.parametrize(
    "text, place, bit",
    [(b"took 10 mg", 5, 3), (b"75.0 kg", 1, 0), (b"2.5 mg", 0, 0), (b"90000", 0, 0)],
)
def test_a_flipped_bit_in_a_text_is_damage(small, text, place, bit):
    sound = small.diary.read_bytes()
    small.diary.write_bytes(flipped(sound, sound.rindex(text) + place, bit))
    assert_every_reader_refuses(small)


@pytest.mark.parametrize(
    "rows", ["note IS NOT NULL", "deleted", "sequence = 1"], ids=["current", "deleted", "replaced"]
)
def test_a_flip_in_shown_neither_hides_nor_shows_an_entry(small, rows):
    before = small.entries()
    with contextlib.closing(sqlite3.connect(small.diary)) as database, database:
        changed = database.execute(f"UPDATE entry_revision SET shown = 1 - shown WHERE {rows}")
        assert changed.rowcount == 1
    if small.run("list", status=None).returncode:
        assert_every_reader_refuses(small)
        small.run("recover")
    assert small.entries() == before


@pytest.mark.parametrize("seed", range(4))
def test_a_flipped_bit_changes_nothing_or_is_damage(small, seed):
    export = ["export", "--format", "json"]
    expected = small.run(*export).stdout
    sound = small.diary.read_bytes()
    chance = random.Random(seed)
    # Most of a small diary is empty space, where a flip would prove nothing.
    rows = Rows(small.diary)
    in_rows = [x for _, (place,) in rows.places for x in range(place.start, place.stop)]
    in_use = [offset for offset, byte in enumerate(sound) if byte]
    refusals = 0
    for offset in chance.sample(in_rows, 30) + chance.sample(in_use, 20):
        bit = chance.randrange(8)
        small.diary.write_bytes(flipped(sound, offset, bit))
        result = small.run(*export, status=None)
        if (result.returncode, result.stdout) != (0, expected):
            assert (result.returncode, result.stdout) == (1, ""), (offset, bit)
            assert "damaged" in result.stderr, (offset, bit)
            refusals += 1
    assert refusals > 20


def without_snapshots(computer):
    shutil.rmtree(computer.folder / "snapshots")


def zeroed(data, *offsets, size=PAGE):
    for offset in offsets:
        data = overwritten(data, offset, bytes(size))
    return data


DAMAGE = {
    "header": lambda rows: zeroed(rows.data, 0, size=16),
    "first page": lambda rows: zeroed(rows.data, 0),
    "root of the table": lambda rows: zeroed(rows.data, rows.root_page),
    "two pages": lambda rows: zeroed(rows.data, rows.leaf_pages[2], rows.leaf_pages[-3]),
    "top of a page": lambda rows: zeroed(rows.data, rows.leaf_pages[4], size=512),
    "misplaced page": lambda rows: overwritten(
        rows.data, rows.leaf_pages[-1], rows.data[rows.leaf_pages[3] :][:PAGE]
    ),
    "cut short": lambda rows: rows.data[: rows.leaf_pages[-4] + PAGE // 2],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_every_intact_row_is_recovered(computer, kind):
    computer.run("add", "70 kg", "--at", "2020-02-01", "--note", "over several pages " * 500)
    computer.run("import", history_file(computer.home / "old.csv", 2020, 999))
    without_snapshots(computer)
    before = computer.entries()
    rows = Rows(computer.diary)
    damaged = DAMAGE[kind](rows)
    harmed = rows.harmed_ids(damaged)
    computer.diary.write_bytes(damaged)

    computer.run("list", status=1)
    # Without --json first, so that what was found is compared even where that flag is unknown.
    shutil.copytree(computer.folder, computer.home / "copy")
    computer.run("recover")
    assert computer.entries() == [entry for entry in before if entry["id"] not in harmed]

    shutil.rmtree(computer.folder)
    (computer.home / "copy").rename(computer.folder)
    report = computer.json("recover")
    assert report["entries"] == 1000 - len(harmed)
    assert (report["unreadable"] > 0) == bool(harmed)
    assert (report["snapshot"], report["passedOver"]) == (None, [])
    assert Path(report["keptAs"]).read_bytes() == damaged


@pytest.mark.parametrize("kind", DAMAGE)
def test_every_intact_record_is_recovered(computer, kind):
    computer.run("event", "add", "over several pages " * 500, "--at", "2019-01-01")
    computer.run("import", events_file(computer.home / "old.json", 2020, 499))
    without_snapshots(computer)
    before = computer.json("event", "list")
    rows = Rows(computer.diary, "record")
    damaged = DAMAGE[kind](rows)
    harmed = rows.harmed_ids(damaged)
    computer.diary.write_bytes(damaged)

    computer.run("event", "list", status=1)
    report = computer.json("recover")
    assert computer.json("event", "list") == [x for x in before if x["id"] not in harmed]
    assert report["records"] == 500 - len(harmed)
    assert (report["unreadable"] > 0) == bool(harmed)


def test_a_lost_setting_is_counted_as_unreadable(small):
    without_snapshots(small)
    rows = Rows(small.diary)
    small.diary.write_bytes(zeroed(rows.data, rows.settings_page.stop - 512, size=512))
    report = small.json("recover")
    assert (report["entries"], small.run("get", "goal").stdout) == (3, "none\n")
    assert report["unreadable"] > 0


def test_the_rows_of_a_version_1_diary_are_recovered(computer):
    sound = (FIXTURES / "version-1/diary.sqlite").read_bytes()
    computer.folder.mkdir(parents=True)
    computer.diary.write_bytes(zeroed(sound, 0))
    computer.run("recover")
    assert computer.weights() == [80.95, 180, 179]
    assert computer.run("get", "goal").stdout == "74.0 kg..76.0 kg\n"


def test_a_recovery_names_the_snapshot_it_used_and_those_it_passed_over(computer):
    computer.run("add", "80 kg")
    computer.load([81, 82], until=1)
    *spoiled, good = (each["file"] for each in computer.json("snapshots"))
    for file in [*spoiled, computer.diary]:
        Path(file).write_bytes(b"ruined")
    report = computer.json("recover")
    assert (report["entries"], report["snapshot"], report["passedOver"]) == (1, good, spoiled)
    assert report["unreadable"] > 0
    assert report["wholeUntil"]


def test_what_a_snapshot_replaces_is_not_counted_as_unreadable(computer):
    computer.run("import", history_file(computer.home / "old.csv", 2020, 300))
    rows = Rows(computer.diary)
    computer.diary.write_bytes(zeroed(rows.data, rows.leaf_pages[1]))
    report = computer.json("recover")
    assert (report["entries"], report["unreadable"]) == (300, 0)
