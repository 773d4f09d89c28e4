"""The `measure` and `event` commands, and what the other commands say about records."""

import json
import shlex

import pytest
from hardship import syncing
from product import days_ago


def pick(objects, *names):
    return [[each[name] for name in names] for each in objects]


def test_measurements_are_logged_as_typed_and_need_no_weight(computer):
    added = computer.json("measure", "add", "waist", "36", "in", "--at", "2026-03-02T07:30")
    expected = {"kind": "waist", "date": "2026-03-02", "time": "07:30:00", "value": 36}
    assert added.items() >= (expected | {"unit": "in", "metricValue": 91.44}).items()
    computer.run("measure", "add", "Upper Arm", "31,5", "--at", "2026-03-01")
    computer.run("set", "unit", "lb")
    assert "Muscle Mass 130 lb" in computer.run("measure", "add", "muscle-mass", 130).stdout
    assert pick(computer.json("measure", "list"), "kind", "value", "unit") == [
        ["upper-arm", 31.5, "cm"],
        ["waist", 36, "in"],
        ["muscle-mass", 130, "lb"],
    ]
    assert computer.json("measure", "list", "waist") == [added]
    assert computer.json("measure", "list", "--from", "2026-03-02", "--to", "2026-03-02") == [added]
    assert computer.entries() == []
    assert len(computer.run("export").stdout.splitlines()) == 1

    edited = computer.json("measure", "edit", added["id"], "--value", "35.5", "--kind", "hips")
    assert edited == added | {"kind": "hips", "value": 35.5, "metricValue": 90.17}
    assert "Hips 35.5 in" in computer.run("measure", "delete", added["id"]).stdout
    assert "deleting the measurement" in computer.run("undo").stdout
    assert computer.json("measure", "list", "hips") == [edited]


def test_a_measurement_follows_its_weigh_in(computer):
    entry = computer.json("add", 80, "--at", "2026-03-01T07:30")["id"]
    computer.run("measure", "add", "waist", 90, "--weigh-in", entry)
    computer.run("edit", entry, "--at", "2026-02-01")
    listed = computer.json("measure", "list")
    assert pick(listed, "date", "time", "weighIn") == [["2026-02-01", None, entry]]
    computer.run("delete", entry)
    assert computer.json("measure", "list") == []
    computer.run("undo")
    assert computer.json("measure", "list") == listed


def test_an_own_kind_is_the_users_text(computer):
    name, unit = "<b>Mood</b> \x1b[31m'; DROP TABLE clock", "%s/../\\N"
    defined = computer.json("measure", "define", name, "--unit", unit)
    assert computer.json("measure", "kinds")[-1] == defined
    added = computer.json("measure", "add", name.upper(), f"-2.5 {unit}")
    assert pick([added], "kind", "value", "unit", "metricValue") == [[name, -2.5, unit, -2.5]]
    printed = [computer.run("measure", word).stdout for word in ("kinds", "list")]
    printed.append(computer.run("measure", "edit", added["id"], "--value", "9e9", status=2).stderr)
    printed.append(
        computer.run("measure", "edit", added["id"], "--value", "2000000", status=2).stderr
    )
    printed += [computer.run("undo").stdout for _ in range(2)]
    assert "<b>Mood</b>" in printed[-1] and "\x1b" not in "".join(printed)


def test_notes_doses_and_phases(computer):
    def add(*words):
        return computer.json("event", "add", *words)

    phase = add("Cut", "--kind", "phase", "--at", days_ago(30))
    dose = add("Semaglutide", "--amount", "0.5 mg", "--site", "thigh", "--at", days_ago(7))
    note = add("Flu\nall week")
    assert computer.json("event", "list") == [phase, dose, note]
    assert pick([phase, dose, note], "kind", "label", "until", "amount", "site") == [
        ["phase", "Cut", None, None, None],
        ["dose", "Semaglutide", None, "0.5 mg", "thigh"],
        ["note", "Flu\nall week", None, None, None],
    ]
    assert len(computer.run("event", "list").stdout.splitlines()) == 3
    assert computer.json("event", "list", "--from", days_ago(3)) == [phase, note]

    def edit(event, *words):
        return computer.json("event", "edit", event["id"], *words)

    assert edit(phase, "--until", days_ago(10)) == phase | {"until": days_ago(10)}
    assert edit(phase, "--until", "", "--label", "Bulk") == phase | {"label": "Bulk"}
    assert edit(dose, "--site", "") == dose | {"site": None}
    computer.run("event", "delete", note["id"])
    assert len(computer.json("event", "list")) == 2


REFUSALS = {
    "measure": "measure add",
    "measure weigh": "no command “measure weigh”",
    "measure add wingspan 90": "measure kinds",
    "measure add waist 900": "from 10 to 300 cm",
    "measure add waist 90 kg": "not a unit of Waist",
    "measure add waist 90 --at 2999-01-01": "--at",
    "measure add waist 90 --weigh-in EVENT": "not an entry’s id",
    "measure edit WAIST": "Say what to change",
    "measure edit WAIST --kind pulse": "not a unit of Pulse",
    "measure delete EVENT": "no measurement",
    "measure define BMI --unit x": "in use",
    "measure define ' '": "Enter a name",
    "event add ''": "Enter the note",
    "event add Cut --kind phase --amount 5": "Only a dose",
    "event add Cut --until 2001-01-01": "before the start",
    "event add Cut --kind party": "note, dose, phase",
    "event edit WAIST --label x": "no event",
    "delete WAIST": "no entry",
}


def test_bad_input_is_refused_with_its_reason(computer):
    waist = computer.json("measure", "add", "waist", 90)["id"]
    event = computer.json("event", "add", "Flu")["id"]
    before = computer.diary.read_bytes()
    for line, reason in REFUSALS.items():
        words = shlex.split(line.replace("WAIST", waist).replace("EVENT", event))
        assert reason in computer.run(*words, status=2).stderr, line
    assert computer.diary.read_bytes() == before


def test_a_restore_shows_a_records_old_and_new_values(computer):
    waist = computer.json("measure", "add", "waist", 90)["id"]
    assert "1 measurement or event" in computer.run("backup", "copy.sqlite").stdout
    computer.run("measure", "edit", waist, "--value", 88)
    computer.run("event", "add", "Flu")
    lines = computer.run("restore", "copy.sqlite").stdout.splitlines()
    assert [line.split("  ")[-1] for line in lines[:5]] == [
        "1 measurement or event will be removed",
        "Note: Flu",
        "1 measurement or event will be changed",
        "Waist 90 cm",
        "Waist 88 cm",
    ]
    assert lines[3].startswith("  Afterwards: ") and lines[4].startswith("  Now: ")
    assert pick(computer.json("measure", "list"), "value") == [[90]]


@pytest.fixture
def pair(tmp_path):
    return [syncing(tmp_path / name, tmp_path / "shared") for name in ("desk", "laptop")]


def test_a_conflict_between_records_is_listed_and_settled(pair):
    desk, laptop = pair
    waist = desk.json("measure", "add", "waist", 90)["id"]
    desk.run("sync")
    assert "Measurements and events added: 1" in laptop.run("sync").stdout
    for computer, value in (desk, 88), (laptop, 89):
        computer.run("measure", "edit", waist, "--value", value)
    laptop.run("sync")
    report = desk.json("sync")
    assert (report["changed"], report["records"]["changed"], report["setAside"]) == (0, 1, [waist])
    (conflict,) = desk.json("conflicts")
    assert [conflict[side]["value"] for side in ("current", "setAside")] == [89, 88]
    assert "Waist 88 cm" in desk.run("conflicts", "--use", waist).stdout
    for computer in pair:
        computer.run("sync")
    assert pick(laptop.json("measure", "list"), "value") == [[88]]
    assert laptop.json("conflicts") == []


def test_a_diary_of_weights_alone_hears_nothing_of_records(pair, tmp_path):
    desk, laptop = pair
    desk.run("add", 80)
    printed = desk.run("backup", "copy.sqlite").stdout + desk.run("sync").stdout
    desk.run("add", 81)
    printed += laptop.run("sync").stdout + desk.run("restore", "copy.sqlite").stdout
    desk.diary.write_bytes(b"ruined")
    printed += desk.run("recover").stdout
    assert "easurement" not in printed.replace(str(tmp_path), "")
    assert {file.suffix for file in (tmp_path / "shared").iterdir()} == {".hbsync"}
    export = json.loads(desk.run("export", "--format", "json").stdout)
    assert pick([export], "version", "measurements", "kinds", "events") == [[1, [], [], []]]
