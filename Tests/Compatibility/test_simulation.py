"""Three computers, one of them running the release, do things at random and join one by one.

They must end alike, and an entry may vanish only when someone who had it deleted it. A measurement
or an event counts as an entry here, which only the two that run today's program see.
`--seeds N` runs more of these.
"""

import json
import random
from dataclasses import dataclass
from pathlib import Path

from hardship import history_file
from ledger import Act, Kind, acts_on, must_be_gone, must_be_there, standing, with_originals
from releases import running

STEPS = 45
# How often each action is chosen, against the others.
ACTIONS = {
    **{"sync": 8, "add": 2, "edit": 3, "delete": 2, "set": 1},
    **{"import": 4, "backup": 2, "restore": 3, "undo": 6, "redo": 2},
}
RECORD_ACTIONS = {"measure": 3, "event": 2, "edit record": 4, "delete record": 2}
# The fields that are compared, for each member of an export.
FIELDS = {
    "entries": ["date", "time", "weight", "note"],
    "measurements": ["date", "value"],
    "events": ["date", "label"],
}


@dataclass
class Change:
    """One step of a device's undo history."""

    command: str
    acts: list[Act]
    # For a restore, the acts that went into its backup.
    originals: frozenset[Act]


@dataclass
class Backup:
    file: Path
    version: str
    acts: frozenset[Act]


class Device:
    def __init__(self, version, home, joins_at):
        self.version = version
        self.computer = running(version, home)
        self.joins_at = joins_at
        self.has_joined = False
        self.known = set()
        # The acts by which this device's undos brought entries back.
        self.revivals = set()
        self.done = []
        self.undone = []
        self.entries = {}
        # The ids among those entries, by the export's member.
        self.ids = {member: [] for member in FIELDS}
        self.goal = None

    def look(self):
        export = json.loads(self.computer.run("export", "--format", "json").stdout)
        self.ids = {member: [x["id"] for x in export.get(member, [])] for member in FIELDS}
        self.entries = {
            x["id"]: [x[name] for name in fields]
            for member, fields in FIELDS.items()
            for x in export.get(member, [])
        }
        goal = export["settings"].get("goal")
        self.goal = goal and [goal[name] for name in ("target", "startDate", "startKg")]

    def note(self, entry, kind, cancels=None, originals=()):
        act = Act(entry, kind, acts_on(entry, self.known), cancels, acts_on(entry, originals))
        self.known.add(act)
        return act

    def run(self, *words):
        """Runs a command. Returns the ids that came, that changed and that went."""
        print(f"{self.computer.home.name}:", *words)
        before = self.entries
        self.computer.run(*words)
        self.look()
        came = sorted(self.entries.keys() - before.keys())
        changed = [x for x in before if self.entries.get(x, before[x]) != before[x]]
        went = sorted(before.keys() - self.entries.keys())
        print(f"    came {came}, changed {changed}, went {went}")
        return came, changed, went

    def note_effects(self, command, came, changed, went, originals=()):
        kinds = dict.fromkeys(came, Kind.COPIED) | dict.fromkeys(changed, Kind.TOUCHED)
        if command in ("add", "edit", "measure", "event"):
            kinds = dict.fromkeys(kinds, Kind.TYPED)
        kinds |= dict.fromkeys(went, Kind.DELETED)
        return [self.note(entry, kind, originals=originals) for entry, kind in kinds.items()]

    def change(self, command, *words, originals=frozenset()):
        goal = self.goal
        acts = self.note_effects(command, *self.run(command, *words), originals)
        if acts or self.goal != goal:
            self.done.append(Change(command, acts, originals))
            self.undone = []

    def undo(self):
        change = self.done.pop()
        self.undone.append(change)
        came, changed, went = self.run("undo")
        for act in change.acts:
            if act.kind is not Kind.DELETED:
                self.take_back(act)
        deleted = [entry for entry in went if self.undo_deletes(entry, change)]
        acts = self.note_effects("undo", came, changed, deleted)
        self.revivals |= {act for act in acts if act.kind is Kind.COPIED}
        for entry in set(went) - set(deleted):
            assert not must_be_there(entry, self.known), f"The undo took {entry}"

    def take_back(self, act):
        """Deleting the entry and undoing that, since the act, gave it no life of its own."""
        self.note(act.entry, Kind.TAKEN_BACK, cancels=act)
        for revival in acts_on(act.entry, self.revivals):
            if act.kind is Kind.COPIED and act in revival.seen:
                self.note(act.entry, Kind.TAKEN_BACK, cancels=revival)
                self.note(act.entry, Kind.TOUCHED)

    def undo_deletes(self, entry, change):
        """Whether an undo counts as deleting the entry, and not only this device's copy of it."""
        if change.command not in ("import", "restore"):
            return True
        # The release cannot help deleting the other copies that it has merged.
        return self.version == "released" and bool(standing(entry, self.known))

    def redo(self):
        change = self.undone.pop()
        change.acts = self.note_effects("redo", *self.run("redo"), change.originals)
        self.done.append(change)


class Simulation:
    def __init__(self, folder, seed, actions):
        self.actions = actions
        self.chance = random.Random(seed)
        self.folder = folder
        (folder / "shared").mkdir()
        joins = [0, self.chance.randrange(STEPS // 2), self.chance.randrange(STEPS)]
        self.chance.shuffle(joins)
        self.devices = [
            Device(version, folder / f"{version}-{number}", joins[number])
            for number, version in enumerate(["released", "today", "today"])
        ]
        # The longer file begins with the rows of the shorter.
        self.files = [history_file(folder / f"{count}.csv", 2020, count) for count in (2, 4)]
        self.backups = []
        self.sent = set()

    def sync(self, device):
        if not device.has_joined:
            device.computer.run("set", "sync-folder", self.folder / "shared")
            device.has_joined = True
        _, _, went = device.run("sync")
        self.sent |= device.known
        device.known |= self.sent
        assert [entry for entry in went if must_be_there(entry, device.known)] == []

    def try_step(self, number):
        """Returns False where the action that was drawn is not possible."""
        device = self.chance.choice(self.devices)
        (action,) = self.chance.choices(list(self.actions), list(self.actions.values()))
        entry = self.chance.choice(device.ids["entries"] or [None])
        if action in RECORD_ACTIONS:
            return device.version == "today" and self.try_on_records(device, action, entry, number)
        match action:
            case "sync" if number >= device.joins_at:
                self.sync(device)
            case "add":
                device.change("add", "70.5 kg", "--at", f"2020-01-02T08:{number:02}")
            case "edit" if entry:
                device.change("edit", entry, "--note", f"note {number}")
            case "delete" if entry:
                device.change("delete", entry)
            case "set":
                device.change("set", "goal", f"{60 + number / 10} kg")
            case "import":
                device.change("import", self.chance.choice(self.files))
            case "backup" if entry:
                file = self.folder / f"{number}.sqlite"
                device.run("backup", file)
                self.backups.append(Backup(file, device.version, with_originals(device.known)))
            case "restore" if backups := self.backups_for(device):
                backup = self.chance.choice(backups)
                device.change("restore", backup.file, originals=backup.acts)
            case "undo" if device.done:
                device.undo()
            case "redo" if device.undone:
                device.redo()
            case _:
                return False
        return True

    def try_on_records(self, device, action, entry, number):
        choices = [("measure", x, "--value") for x in device.ids["measurements"]]
        choices += [("event", x, "--label") for x in device.ids["events"]]
        # Early records are favoured, so that computers often change the same one.
        command, record, option = self.chance.choice(choices[:3] or [(None, None, None)])
        match action:
            case "measure":
                weigh_in = ["--weigh-in", entry] if entry else ["--at", "2020-01-03"]
                device.change("measure", "add", "waist", 50 + number, *weigh_in)
            case "event":
                device.change("event", "add", f"note {number}", "--at", "2020-01-03")
            case "edit record" if record:
                device.change(command, "edit", record, option, 100 + number)
            case "delete record" if record:
                device.change(command, "delete", record)
            case _:
                return False
        return True

    def backups_for(self, device):
        """The release is not promised to open a later version's backup."""
        return [backup for backup in self.backups if device.version in (backup.version, "today")]


def test_an_entry_vanishes_only_when_someone_who_had_it_deleted_it(tmp_path, seed):
    play(Simulation(tmp_path, seed, ACTIONS))


def test_the_same_holds_among_measurements_and_events(tmp_path, record_seed):
    play(Simulation(tmp_path, record_seed, ACTIONS | RECORD_ACTIONS))


def play(simulation):
    for number in range(STEPS):
        while not simulation.try_step(number):
            pass
    devices = simulation.devices
    for device in devices * 3:
        simulation.sync(device)
    assert [device.computer.json("sync")["sent"] for device in devices] == [False] * 3

    released, first, second = devices
    assert (second.entries, second.goal) == (first.entries, first.goal)
    weigh_ins = {x: first.entries[x] for x in first.ids["entries"]}
    assert (released.entries, released.goal) == (weigh_ins, first.goal)
    every_id = {act.entry for act in simulation.sent}
    assert every_id and every_id >= first.entries.keys()
    assert [x for x in every_id - first.entries.keys() if must_be_there(x, simulation.sent)] == []
    assert [x for x in first.entries if must_be_gone(x, simulation.sent)] == []
