"""Typed words win, and an edit that loses is told of and can be taken up."""

import pytest
from hardship import syncing


@pytest.fixture
def pair(tmp_path):
    """Two computers that share one entry."""
    pair = [syncing(tmp_path / name, tmp_path / "shared") for name in ("desk", "laptop")]
    pair[0].run("add", "80 kg")
    settle(pair)
    return pair


@pytest.fixture
def entry(pair):
    return pair[0].entries()[0]["id"]


def settle(computers):
    for computer in [*computers, *computers]:
        computer.run("sync")


def notes(computers):
    return [entry["note"] for computer in computers for entry in computer.entries()]


@pytest.mark.parametrize("slip", [["delete"], ["edit", "--weight", "81 kg"]], ids=lambda x: x[0])
@pytest.mark.parametrize("first", [0, 1], ids=["the typist syncs first", "the other syncs first"])
def test_a_slip_that_was_undone_loses_to_a_typed_note(pair, entry, slip, first):
    desk, laptop = pair
    desk.run("edit", entry, "--note", "took 10 mg")
    laptop.run(slip[0], entry, *slip[1:])
    laptop.run("undo")
    settle([pair[first], pair[1 - first]])
    assert notes(pair) == ["took 10 mg"] * 2
    assert desk.weights() == laptop.weights() == [80]


@pytest.fixture
def disputed(pair, entry):
    """Each computer has typed a note. Only the laptop's, which is the later, has been sent."""
    for computer, note in zip(pair, ["earlier", "later"], strict=True):
        computer.run("edit", entry, "--note", note)
    pair[1].run("sync")
    return entry


def test_sync_says_that_an_edit_was_set_aside_and_leads_to_it(pair, disputed):
    desk, laptop = pair
    said = desk.run("sync").stdout
    assert "set aside" in said and "health-beat conflicts" in said
    assert laptop.json("sync")["setAside"] == [disputed]
    assert "earlier" in desk.run("conflicts").stdout


def test_a_round_without_a_conflict_sets_nothing_aside(pair, entry):
    desk, laptop = pair
    laptop.run("edit", entry, "--note", "alone")
    laptop.run("sync")
    assert desk.json("sync")["setAside"] == []
    assert desk.json("conflicts") == []
    desk.run("conflicts", "--use", entry, status=2)


def test_the_version_set_aside_is_listed_and_taken_up_everywhere(pair, disputed):
    desk, laptop = pair
    settle(pair)
    (current,) = desk.entries()
    (conflict,) = desk.json("conflicts")
    assert (conflict["id"], conflict["current"]) == (disputed, current)
    assert (current["note"], conflict["setAside"]) == ("later", current | {"note": "earlier"})
    assert laptop.json("conflicts") == [conflict]

    desk.run("conflicts", "--use", disputed)
    settle(pair)
    assert notes(pair) == ["earlier"] * 2
    desk.run("undo")
    assert notes([desk]) == ["later"]


def test_a_deletion_that_lost_is_listed_and_can_be_taken_up(pair, entry):
    desk, laptop = pair
    desk.run("edit", entry, "--note", "typed")
    laptop.run("delete", entry)
    settle(pair)
    (conflict,) = laptop.json("conflicts")
    assert (conflict["current"]["note"], conflict["setAside"]) == ("typed", None)
    laptop.run("conflicts", "--use", entry)
    settle(pair)
    assert desk.entries() == laptop.entries() == []


def test_one_of_several_versions_is_chosen_by_its_number(pair, entry, tmp_path):
    computers = [*pair, syncing(tmp_path / "tablet", tmp_path / "shared")]
    settle(computers)
    for computer, note in zip(computers, ["first", "second", "third"], strict=True):
        computer.run("edit", entry, "--note", note)
    settle(computers)
    desk = computers[0]
    numbers = {each["setAside"]["note"]: each["number"] for each in desk.json("conflicts")}
    assert set(numbers) == {"first", "second"}
    desk.run("conflicts", "--use", entry, "--number", 9, status=2)
    desk.run("conflicts", "--use", entry, "--number", numbers["first"])
    settle(computers)
    assert notes(computers) == ["first"] * 3
