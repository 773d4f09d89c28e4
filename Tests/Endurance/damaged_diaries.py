"""One round makes a diary and damages it in many ways. No snapshot or sync file is left to help."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from damage import PAGE, Rows, flipped, overwritten
from hardship import events_file, history_file
from power_cuts import SECTOR, read_tree, write_tree
from product import Computer
from tally import LISTS, Export, Tally, export_of

DIARIES_A_ROUND = 50
HEADER = 100
FORMAT_VERSION = slice(60, 64)


def fill(computer: Computer, chance: random.Random) -> list[Export]:
    """Returns what the diary held after each change."""
    states = []

    def change(*words: object) -> Export:
        computer.run(*words)
        state = export_of(computer)
        assert state
        states.append(state)
        return state

    change("set", "goal", "68 kg")
    change("import", events_file(computer.home / "a.json", 2001, chance.randrange(20, 150)))
    state = change("import", history_file(computer.home / "a.csv", 2001, chance.randrange(50, 400)))
    for day in range(10, 14):
        edited, deleted = (entry["id"] for entry in chance.sample(state["entries"], 2))
        note = f"took {day} mg " * chance.choice([1, 50, 900])
        change("add", "160 lb", "--at", f"2002-01-{day}T07:30", "--body-fat", "21.5")
        change("edit", edited, "--note", note)
        change("measure", "add", "waist", 70 + day, "--at", f"2002-01-{day}")
        change("event", "edit", chance.choice(state["events"])["id"], "--label", note)
        state = change("delete", deleted)
    change("undo")
    shutil.rmtree(computer.folder / "snapshots")
    return states


def kinds_of_damage(sound: bytes, chance: random.Random) -> Iterator[tuple[str, bytes]]:
    def start_of_a(size: int) -> int:
        return chance.randrange(0, len(sound), size)

    in_use = [offset for offset, byte in enumerate(sound) if byte]
    while True:
        for _ in range(2):
            yield "a flipped bit", flipped(sound, chance.choice(in_use), chance.randrange(8))
        yield "a flip in the header", flipped(sound, chance.randrange(HEADER), chance.randrange(8))
        many = sound
        for offset in chance.sample(in_use, 20):
            many = flipped(many, offset, chance.randrange(8))
        yield "20 flipped bits", many
        yield "a zeroed header", overwritten(sound, 0, bytes(chance.choice([16, HEADER, PAGE])))
        yield "a zeroed sector", overwritten(sound, start_of_a(SECTOR), bytes(SECTOR))
        one_page = overwritten(sound, start_of_a(PAGE), bytes(PAGE))
        yield "two zeroed pages", overwritten(one_page, start_of_a(PAGE), bytes(PAGE))
        yield "a page of noise", overwritten(sound, start_of_a(PAGE), chance.randbytes(PAGE))
        source = start_of_a(PAGE)
        yield "a misplaced page", overwritten(sound, start_of_a(PAGE), sound[source:][:PAGE])
        yield "cut short", sound[: chance.randrange(HEADER, len(sound))]


def check(computer: Computer, rows: Rows, damaged: bytes, states: list[Export]) -> str:
    """Returns how the case ended, or fails an assertion."""
    sound = states[-1]
    found = export_of(computer)
    if found is not None:
        assert found == sound, "the damage passed for sound"
        return "read as before"
    is_later_version = damaged[FORMAT_VERSION] > rows.data[FORMAT_VERSION]
    if is_later_version and "newer version" in computer.run("list", status=1).stderr:
        assert computer.diary.read_bytes() == damaged, "a refused diary was changed"
        return "refused as a newer version's"
    report = computer.json("recover")
    found = export_of(computer)
    assert found is not None, "still refused after the recovery"
    if found == sound:
        return "recovered whole"

    assert report["unreadable"] > 0, "the recovery did not tell of its loss"
    harmed = rows.harmed_ids(damaged)
    for name in LISTS:
        spared = [[x for x in state[name] if x["id"] not in harmed] for state in (sound, found)]
        assert spared[0] == spared[1], f"{len(spared[0])} {name} were intact, and not all came back"
        for item in found[name]:
            is_genuine = item["id"] not in harmed or any(item in x[name] for x in states)
            assert is_genuine, f"{item} was never entered"
    if damaged[rows.settings_page] == rows.data[rows.settings_page]:
        assert found["settings"] == sound["settings"], "the settings were intact"
    return "recovered but for the rows that were hit"


def damage_a_diary(root: Path, seed: int, wanted: dict[str, int]) -> Tally:
    chance = random.Random(seed)
    computer = Computer(root / "home")
    states = fill(computer, chance)
    rows = Rows(computer.diary)
    start = read_tree(computer.folder)
    tally = Tally()
    count = min(DIARIES_A_ROUND, wanted["damaged diaries"])
    cases = (case for case in kinds_of_damage(rows.data, chance) if case[1] != rows.data)
    for _, (kind, damaged) in zip(range(count), cases, strict=False):
        write_tree(start | {computer.diary.name: damaged}, computer.folder)
        try:
            outcome = check(computer, rows, damaged, states)
        except AssertionError as failure:
            outcome = "failed"
            first = next(
                (x for x, byte in enumerate(damaged) if byte != rows.data[x]), len(damaged)
            )
            tally.failures.append(f"Seed {seed}, {kind} at byte {first}: {failure}")
        tally.count("damaged diaries", f"by {kind}", outcome)
    return tally
