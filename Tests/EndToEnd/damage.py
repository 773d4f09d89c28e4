"""Finds where a diary's rows lie in its file, so that a test knows which ones damage has spared.

It reads SQLite's file format (sqlite.org/fileformat.html) itself, and only from a sound file.
"""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

PAGE = 4096
INTERIOR_PAGE = 5
# SQLite's limits for how much of a row stays on its own page.
MOST_LOCAL = PAGE - 35
LEAST_LOCAL = (PAGE - 12) * 32 // 255 - 23


def flipped(data: bytes, offset: int, bit: int) -> bytes:
    return data[:offset] + bytes([data[offset] ^ 1 << bit]) + data[offset + 1 :]


def overwritten(data: bytes, offset: int, new: bytes) -> bytes:
    return (data[:offset] + new + data[offset + len(new) :])[: len(data)]


class Rows:
    """The revisions of entries and of records in a sound diary."""

    def __init__(self, diary: Path, item: str = "entry") -> None:
        """`root_page` and `leaf_pages` are those of the table of `item`: "entry" or "record"."""
        self.data = diary.read_bytes()
        with contextlib.closing(sqlite3.connect(diary)) as database:
            assert database.execute("PRAGMA page_size").fetchone() == (PAGE,)
            ids = {
                name: dict(database.execute(f"SELECT rowid, {name} FROM {name}_revision"))
                for name in ("entry", "record")
            }
            roots = dict(database.execute("SELECT name, rootpage - 1 FROM sqlite_master"))
        # Pages are given by their offsets. A few settings fit on one page.
        self.root_page = roots[f"{item}_revision"] * PAGE
        settings = roots["setting_revision"] * PAGE
        self.settings_page = slice(settings, settings + PAGE)
        self.leaf_pages = list(self._leaves(self.root_page))
        # For each revision, its entry's or record's id and the stretches of the file that hold it.
        self.places = [
            (id_text(ids[name][row]), stretches)
            for name in ids
            for page in self._leaves(roots[f"{name}_revision"] * PAGE)
            for row, stretches in self._cells(page)
        ]
        assert len(self.places) == sum(map(len, ids.values()))

    def harmed_ids(self, damaged: bytes) -> set[str]:
        """The entries and records that have a revision of which any byte differs in `damaged`."""
        return {
            item
            for item, stretches in self.places
            if any(damaged[stretch] != self.data[stretch] for stretch in stretches)
        }

    def _number(self, offset: int, size: int) -> int:
        return int.from_bytes(self.data[offset : offset + size])

    def _page_named_at(self, offset: int) -> int:
        return (self._number(offset, 4) - 1) * PAGE

    def _varint(self, offset: int) -> tuple[int, int]:
        """Returns the value, which is below 2^56, and the offset after it."""
        value = 0
        while True:
            value = value << 7 | self.data[offset] & 0x7F
            offset += 1
            if self.data[offset - 1] < 0x80:
                return value, offset

    def _cell_offsets(self, page: int) -> list[int]:
        first = page + (12 if self.data[page] == INTERIOR_PAGE else 8)
        count = self._number(page + 3, 2)
        return [page + self._number(first + 2 * index, 2) for index in range(count)]

    def _leaves(self, page: int) -> Iterator[int]:
        if self.data[page] != INTERIOR_PAGE:
            yield page
            return
        for offset in [*self._cell_offsets(page), page + 8]:
            yield from self._leaves(self._page_named_at(offset))

    def _cells(self, page: int) -> Iterator[tuple[int, list[slice]]]:
        for start in self._cell_offsets(page):
            size, offset = self._varint(start)
            row, offset = self._varint(offset)
            if size <= MOST_LOCAL:
                yield row, [slice(start, offset + size)]
                continue
            local = LEAST_LOCAL + (size - LEAST_LOCAL) % (PAGE - 4)
            local = local if local <= MOST_LOCAL else LEAST_LOCAL
            link = offset + local
            stretches = [slice(start, link + 4)]
            for left in range(size - local, 0, -(PAGE - 4)):
                link = self._page_named_at(link)
                stretches.append(slice(link, link + 4 + min(left, PAGE - 4)))
            yield row, stretches


def id_text(number: int) -> str:
    digits = f"{number % (1 << 64):016x}"
    return "-".join(digits[start : start + 4] for start in range(0, 16, 4))
