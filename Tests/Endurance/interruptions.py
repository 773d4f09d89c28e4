"""One round is a session of commands from an empty home, each interrupted in many places."""

import contextlib
import functools
import hashlib
import random
import signal
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from damage import overwritten
from hardship import history_file
from power_cuts import NOTHING_KEPT, Disk, Luck, Tree, read_tree, run_with_fault, write_tree
from product import Computer
from tally import LISTS, Export, Tally, export_of

KILLS_A_COMMAND = 10
CUTS_A_COMMAND = 26
CUTS_AFTER_THE_EXIT = 4
# Every so many cases, the diary must also take a new entry afterwards.
WRITE_EVERY = 10


def without_ids(export: Export | None) -> Export | None:
    """A command that is run again gives a typed entry or record another id."""
    if export is None:
        return None
    return export | {name: [item | {"id": None} for item in export[name]] for name in LISTS}


def fingerprint(tree: Tree) -> int:
    """Disks that differ only in a temporary file count as one."""
    return hash(tuple(item for item in tree.items() if "/.health-beat-" not in item[0]))


@functools.lru_cache(maxsize=64)
def is_whole(name: str, contents: bytes) -> bool:
    """Whether a snapshot, a backup or a sync file is complete. Other files pass."""
    if name.endswith((".hbsync", ".hbrecords")):
        body, _, digest = contents.rpartition(b"end\t")
        return hashlib.sha256(body).hexdigest().encode() == digest.strip()
    if not name.endswith(".sqlite") or name.startswith(("diary", "damaged")):
        return True
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        try:
            database.deserialize(contents or b"empty")
            return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        except sqlite3.DatabaseError:
            return False


class Session:
    def __init__(self, root: Path, seed: int, wanted: dict[str, int]) -> None:
        self.root = root
        self.seed = seed
        self.wanted = wanted
        self.chance = random.Random(seed)
        self.tally = Tally()
        self.computer = Computer(root / "home")
        self.other = Computer(root / "other")
        (root / "shared").mkdir()
        for year in 2001, 2002:
            history_file(root / f"{year}.csv", year, self.chance.randrange(5, 150))
        self.other.run("import", root / "2002.csv")
        self.other.run("set", "sync-folder", root / "shared")
        self.other.run("sync")
        self.disk = Disk(root)

    def commands(self) -> Iterator[list[object]]:
        """Each is made only when its turn has come, as it depends on the diary."""
        yield ["add", "72 kg", "--at", "2003-01-01"]
        yield ["import", self.root / "2001.csv"]
        yield ["backup", self.root / "copy.sqlite"]
        yield ["set", "sync-folder", self.root / "shared"]
        actions = ["add", "edit", "delete", "set", "undo", "sync", "sync", "restore", "recover"]
        actions += ["measure", "event"]
        self.chance.shuffle(actions)
        for day, action in enumerate(actions, 10):
            entry = self.chance.choice(self.computer.entries())["id"]
            note = "word " * self.chance.choice([1, 100, 1900])
            match action:
                case "add":
                    yield ["add", "73 kg", "--at", f"2003-01-{day}", "--note", note]
                case "edit":
                    yield ["edit", entry, "--note", note]
                case "delete":
                    yield ["delete", entry]
                case "measure":
                    yield ["measure", "add", "waist", 70 + day, "--weigh-in", entry]
                    yield ["delete", entry]
                case "event":
                    yield ["event", "add", note, "--at", f"2003-01-{day}"]
                case "set":
                    yield ["set", "goal", f"{50 + day} kg"]
                case "undo":
                    list(self.disk.run(self.computer, "delete", entry))
                    yield ["undo"]
                    yield ["redo"]
                case "sync":
                    list(self.disk.run(self.other, "add", "74 kg", "--at", f"2004-01-{day}"))
                    list(self.disk.run(self.other, "measure", "add", "hips", 80 + day))
                    list(self.disk.run(self.other, "sync"))
                    yield ["sync"]
                case "restore":
                    yield ["restore", self.root / "copy.sqlite", "--yes"]
                case "recover":
                    diary = self.computer.diary
                    diary.write_bytes(overwritten(diary.read_bytes(), 0, bytes(16)))
                    self.disk = Disk(self.root)
                    yield ["recover"]

    def lucks(self, count: int) -> list[Luck]:
        shares = [self.chance.choice([0.2, 0.5, 0.9, 0.99]) for _ in range(count - 1)]
        return [NOTHING_KEPT, *(Luck(share, self.chance) for share in shares)]

    def is_wanted(self, kind: str) -> bool:
        return self.tally.counts[kind] < self.wanted[kind]

    def interrupt(self, words: list[object]) -> None:
        start = read_tree(self.root)
        before = without_ids(export_of(self.computer))
        calls = []
        during: dict[int, Tree] = {}
        for call in self.disk.run(self.computer, *words):
            calls.append(call)
            during |= {fingerprint(x): x for x in map(self.disk.after_cut, self.lucks(3))}
        at_exit = map(self.disk.after_cut, self.lucks(CUTS_AFTER_THE_EXIT))
        acknowledged = {fingerprint(tree): tree for tree in at_exit}
        end = read_tree(self.root)
        after = without_ids(export_of(self.computer))
        assert after is not None

        unacknowledged = [tree for key, tree in during.items() if key not in acknowledged]
        self.chance.shuffle(unacknowledged)
        for tree in acknowledged.values():
            self.check_cut(tree, words, "after the exit", [after])
        for tree in unacknowledged[:CUTS_A_COMMAND]:
            self.check_cut(tree, words, "before the exit", [before, after])

        for call in self.chance.sample(calls, min(len(calls), KILLS_A_COMMAND)):
            if self.is_wanted("kills"):
                write_tree(start, self.root)
                fault = f"{call.name}:signal=KILL:when={call.number}"
                if run_with_fault(self.computer, fault, *words).returncode == -signal.SIGKILL:
                    self.check("kills", words, f"at {call.name}", [before, after])
        write_tree(end, self.root)

    def check_cut(
        self, tree: Tree, words: list[object], moment: str, allowed: list[Export | None]
    ) -> None:
        if self.is_wanted("power cuts"):
            write_tree(tree, self.root)
            self.check("power cuts", words, moment, allowed)

    def check(
        self, kind: str, words: list[object], moment: str, allowed: list[Export | None]
    ) -> None:
        """Looks at the disk as an interruption left it. None stands for a damaged diary."""
        self.tally.count(kind, moment, f"in {words[0]}")
        try:
            for name, contents in read_tree(self.root).items():
                assert contents is None or is_whole(Path(name).name, contents), f"{name} is torn"
            found = without_ids(export_of(self.computer))
            assert found in allowed, f"{len(found['entries'])} entries" if found else "refused"
            if found is None:
                self.computer.run("recover")
                assert without_ids(export_of(self.computer)) == allowed[-1], "recovered less"
            if self.tally.counts[kind] % WRITE_EVERY == 0:
                self.computer.run("add", "75 kg")
        except AssertionError as failure:
            self.tally.failures.append(f"Seed {self.seed}, {kind}, {words[0]} {moment}: {failure}")


def interrupt_a_session(root: Path, seed: int, wanted: dict[str, int]) -> Tally:
    session = Session(root, seed, wanted)
    for words in session.commands():
        session.interrupt(words)
        if not any(map(session.is_wanted, wanted)):
            break
    return session.tally
