"""What a disk could hold had the power failed while a command ran.

A command runs once under strace, and its calls are replayed on a model of the disk. The model
promises no more than POSIX does. A file's bytes are safe once that file is synced, and a name is
safe once its folder is. Any part of the rest may or may not have reached the disk.
"""

import codecs
import os
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from product import Computer

# Each path under the root with its bytes, or with None for a folder. Parents come first.
Tree = dict[str, bytes | None]

SECTOR = 512
SYNCS = ["fsync", "fdatasync"]
# strace takes a name that starts with a slash as a pattern. Architectures differ in these calls.
TRACED = "/^(open|mkdir|mknod|unlink|link|rename)(at2?)?$,write,pwrite64,ftruncate,fsync,fdatasync"
LINE = re.compile(r"(?P<name>\w+)\((?P<arguments>.*)\) += (?P<result>-?\d+)")


def read_tree(root: Path) -> Tree:
    paths = sorted(root.rglob("*"))
    return {str(x.relative_to(root)): None if x.is_dir() else x.read_bytes() for x in paths}


def write_tree(tree: Tree, root: Path) -> None:
    """Replaces all that is in `root`."""
    shutil.rmtree(root)
    root.mkdir()
    for name, contents in tree.items():
        if contents is None:
            (root / name).mkdir()
        else:
            (root / name).write_bytes(contents)


@dataclass(frozen=True)
class Call:
    """One system call, as strace printed it."""

    name: str
    # Which call of that name it was, counting from 1. strace picks a call to spoil by this.
    number: int
    arguments: list[str]
    result: int

    def text(self, index: int) -> bytes:
        """A quoted argument, or the path that follows a descriptor."""
        escaped = re.split('["<>]', self.arguments[index])[1]
        return codecs.escape_decode(escaped)[0]

    def paths(self, working_folder: Path) -> list[Path]:
        found = []
        base = working_folder
        for index, argument in enumerate(self.arguments):
            if argument.startswith('"'):
                found.append(base / os.fsdecode(self.text(index)))
            elif "<" in argument:
                base = Path(os.fsdecode(self.text(index)))
        return found


def run_with_strace(
    computer: Computer, options: Sequence[object], words: Sequence[object]
) -> subprocess.CompletedProcess[str]:
    command = ["strace", "-qq", *map(str, options), *computer.command(*words)]
    return subprocess.run(
        command, env=computer.env, cwd=computer.home, capture_output=True, text=True, timeout=120
    )


def trace(computer: Computer, *words: object) -> list[Call]:
    """Runs a command, which must succeed, and returns the calls of its main thread."""
    with tempfile.NamedTemporaryFile("r") as log:
        options = ["-o", log.name, "-y", "-xx", "-s", 1 << 26, "-e", f"trace={TRACED}"]
        result = run_with_strace(computer, options, words)
        assert result.returncode == 0, (words, result.stderr)
        calls = []
        counts: Counter[str] = Counter()
        for match in filter(None, map(LINE.match, log)):
            name = match["name"]
            counts[name] += 1
            arguments = match["arguments"].split(", ")
            calls.append(Call(name, counts[name], arguments, int(match["result"])))
        return calls


def run_with_fault(
    computer: Computer, fault: str, *words: object
) -> subprocess.CompletedProcess[str]:
    """Runs a command with one of strace's faults, such as `fsync:error=EIO:when=2`."""
    options = ["-o", os.devnull, "-e", f"trace={fault.split(':')[0]}", "-e", f"inject={fault}"]
    return run_with_strace(computer, options, words)


@dataclass(frozen=True)
class Luck:
    """Decides which of the changes that were not synced reach the disk."""

    share: float
    chance: random.Random

    def keeps(self) -> bool:
        return self.chance.random() < self.share


NOTHING_KEPT = Luck(0, random.Random(0))
ALL_KEPT = Luck(1, random.Random(0))


class File:
    def __init__(self, contents: bytes = b"") -> None:
        self.synced = contents
        # Each is an offset and the bytes written there, or None where the file was cut there.
        self.changes: list[tuple[int, bytes | None]] = []

    def write(self, offset: int, data: bytes) -> None:
        """A write can be torn at each sector's edge."""
        while data:
            room = SECTOR - offset % SECTOR
            self.changes.append((offset, data[:room]))
            offset += room
            data = data[room:]

    def contents(self, luck: Luck) -> bytes:
        contents = bytearray(self.synced)
        for offset, data in self.changes:
            if luck.keeps():
                contents.extend(bytes(max(0, offset - len(contents))))
                contents[offset : None if data is None else offset + len(data)] = data or b""
        return bytes(contents)

    def sync(self) -> None:
        self.synced = self.contents(ALL_KEPT)
        self.changes = []


class Folder:
    def __init__(self) -> None:
        self.synced: dict[str, File | Folder] = {}
        # Each happens whole or not at all. None removes a name.
        self.changes: list[dict[str, File | Folder | None]] = []

    def contents(self, luck: Luck) -> "dict[str, File | Folder]":
        names: dict[str, File | Folder | None] = dict(self.synced)
        for change in self.changes:
            if luck.keeps():
                names |= change
        return {name: node for name, node in names.items() if node}

    def sync(self) -> None:
        self.synced = self.contents(ALL_KEPT)
        self.changes = []

    def tree(self, luck: Luck, prefix: str = "") -> Tree:
        tree: Tree = {}
        for name, node in sorted(self.contents(luck).items()):
            if isinstance(node, File):
                tree[prefix + name] = node.contents(luck)
            else:
                tree[prefix + name] = None
                tree |= node.tree(luck, f"{prefix}{name}/")
        return tree


def load(path: Path) -> File | Folder:
    if not path.is_dir():
        return File(path.read_bytes())
    folder = Folder()
    folder.synced = {child.name: load(child) for child in path.iterdir()}
    return folder


class Disk:
    """The model of one folder. What is in the folder at the start counts as synced."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.top = load(self.root)
        # Where each open descriptor writes next.
        self.offsets: dict[int, int] = {}

    def after_cut(self, luck: Luck) -> Tree:
        assert isinstance(self.top, Folder)
        return self.top.tree(luck)

    def run(self, computer: Computer, *words: object) -> Iterator[Call]:
        """Runs a command, and then replays it. Stops after each call that touched the disk.

        The caller may do as it likes with the real folder meanwhile, which is put right at the end.
        """
        calls = trace(computer, *words)
        real = read_tree(self.root)
        for call in calls:
            if call.result >= 0 and self.replay(call, computer.home):
                yield call
        assert self.after_cut(ALL_KEPT) == real, f"The model missed something that {words} did"
        write_tree(real, self.root)

    def find(self, path: Path) -> File | Folder | None:
        """Returns None for a path that is missing or lies outside the root."""
        path = Path(os.path.normpath(path))
        if not path.is_relative_to(self.root):
            return None
        node: File | Folder | None = self.top
        for name in path.relative_to(self.root).parts:
            node = node.contents(ALL_KEPT).get(name) if isinstance(node, Folder) else None
        return node

    def replay(self, call: Call, working_folder: Path) -> bool:
        """Returns whether the call touched the disk."""
        if call.name in ("write", "pwrite64", "ftruncate", *SYNCS):
            return self.replay_on_descriptor(call)
        paths = call.paths(working_folder)
        old, new = paths[0], paths[-1]
        node = self.find(old)
        flags = " ".join(call.arguments)
        match re.sub("at2?$", "", call.name):
            case "open":
                self.offsets[call.result] = 0
                if isinstance(node, File) and "O_TRUNC" in flags:
                    node.changes.append((0, None))
                    return True
                return node is None and "O_CREAT" in flags and self.rebind({new: File()})
            case "mknod":
                return self.rebind({new: File()})
            case "mkdir":
                return self.rebind({new: Folder()})
            case "link":
                return self.rebind({new: node})
            case "unlink":
                return self.rebind({old: None})
            case _:
                return self.rebind({old: None, new: node})

    def replay_on_descriptor(self, call: Call) -> bool:
        node = self.find(Path(os.fsdecode(call.text(0))))
        if node and call.name in SYNCS:
            node.sync()
        elif not isinstance(node, File):
            return False
        elif call.name == "ftruncate":
            node.changes.append((int(call.arguments[1]), None))
        elif call.name == "pwrite64":
            node.write(int(call.arguments[3]), call.text(1)[: call.result])
        else:
            descriptor = int(call.arguments[0].split("<")[0])
            node.write(self.offsets[descriptor], call.text(1)[: call.result])
            self.offsets[descriptor] += call.result
        return True

    def rebind(self, names: dict[Path, File | Folder | None]) -> bool:
        """Adds, replaces or removes names. Those in one folder change together."""
        touched = False
        for parent in {path.parent for path in names}:
            if isinstance(folder := self.find(parent), Folder):
                folder.changes.append({x.name: names[x] for x in names if x.parent == parent})
                touched = True
        return touched
