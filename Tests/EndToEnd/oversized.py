"""Files that pass a limit of the import, each with the words that its refusal must have."""

import random
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

MEGABYTE = 1 << 20
MEMORY_CAP = ["prlimit", f"--as={1 << 30}"]
HEADER = b"Date,Weight (kg),Note\n"
TAPE_HEADER = b"Date,Weight (kg),Waist (cm),Hips (cm),Chest (cm),Neck (cm),Thigh (cm),Calf (cm)\n"
TAPE_ROW = b"2025-03-02,81.4,90,100,100,40,55,38\n"
TWO_TABLES = b"Date,kg\n2025-03-02,81\nDate,lb\n2025-03-02,179\n"
EXPORT = b'{"format": "health-beat", "version": 1, "entries": ['
LONG_ENTRY = b'{"date": "2025-03-02", "weight": 81, "unit": "kg", "note": "%s"},' % (
    b"note " * 1990
)

Pieces = Iterable[bytes]


def repeated(start: bytes, piece: bytes, count: int, end: bytes = b"") -> Pieces:
    yield start
    per_block = max(1, MEGABYTE // len(piece))
    block = piece * per_block
    for _ in range(count // per_block):
        yield block
    yield piece * (count % per_block) + end


def write_plain(path: Path, pieces: Pieces) -> None:
    with path.open("wb") as file:
        file.writelines(pieces)


def write_zip(path: Path, members: dict[str, Pieces], level: int = 1) -> None:
    """Level 1 packs at most about 230 times, which is within the limit on an archive's ratio."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=level) as archive:
        for name, pieces in members.items():
            with archive.open(name, "w") as member:
                for piece in pieces:
                    member.write(piece)


def write_excel(path: Path, rows: Pieces, strings: Pieces = (b"<sst/>",)) -> None:
    sheets = b'<workbook xmlns:r="r"><sheets><sheet name="Log" r:id="a"/></sheets></workbook>'
    links = b'<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>'
    members = {"xl/workbook.xml": [sheets], "xl/_rels/workbook.xml.rels": [links]}
    write_zip(path, {**members, "xl/sharedStrings.xml": strings, "xl/sheet.xml": rows})


def long_notes(megabytes: int) -> Pieces:
    return repeated(HEADER, b"2025-03-02,81.4," + b"note " * 1990 + b"\n", megabytes * 105)


def one_long_note_in_every_row(path: Path) -> None:
    row = b'<row><c t="inlineStr"><t>2025-03-02</t></c><c><v>81</v></c><c t="s"><v>0</v></c></row>'
    note = b"<sst><si><t>" + b"note " * 100_000 + b"</t></si></sst>"
    write_excel(path, repeated(b"<sheetData>", row, 100_000, b"</sheetData>"), [note])


def repeated_cells(path: Path) -> None:
    path.write_text(
        '<document><table><table-row number-rows-repeated="900000">'
        f'<table-cell number-columns-repeated="1000"><p>{"note " * 200}</p></table-cell>'
        "</table-row></table></document>"
    )


def bytes_that_triple(path: Path) -> None:
    """Each of these bytes is one character in Windows-1252, and takes three bytes in UTF-8."""
    note = "the café was “fine” ".encode("windows-1252") + b"\x80" * 9000
    write_plain(path, repeated(HEADER, b"2025-03-02,81.4," + note + b"\n", 5200))


def many_members(path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(100_001):
            archive.writestr(f"{number}.csv", "")


def understated_size(path: Path) -> None:
    write_zip(path, {"a.csv": long_notes(2)})
    stated = zipfile.ZipFile(path).infolist()[0].file_size.to_bytes(4, "little")
    path.write_bytes(path.read_bytes().replace(stated, (1000).to_bytes(4, "little")))


def large_database(path: Path) -> None:
    with path.open("wb") as file:
        file.write(b"SQLite format 3\0")
        file.truncate(5 << 30)


def noise(megabytes: int) -> Pieces:
    return [random.Random(1).randbytes(megabytes * MEGABYTE)]


# These are refused only after a long read, which takes minutes without optimisation. So the tests
# leave them to the benchmark.
SLOW_UNOPTIMISED = {
    "our own export with long notes",
    "many measurements",
    "many weigh-ins",
    "many unreadable rows",
    "many columns of words",
    "many tables",
}

OVERSIZED: dict[str, tuple[str, Callable[[Path], None]]] = {
    "zip of long notes": (
        "128 MB of text",
        lambda path: write_zip(path, {"a.csv": long_notes(140)}),
    ),
    "zip of blank lines": (
        "500 times its size",
        lambda path: write_zip(path, {"a.csv": repeated(HEADER, b"\n", 40 * MEGABYTE)}, level=9),
    ),
    "blank lines beside a picture": (
        "2,000,000 lines",
        lambda path: write_zip(
            path, {"a.raw": noise(1), "a.csv": repeated(HEADER, b"\n", 3 * MEGABYTE)}, level=9
        ),
    ),
    "member larger than it states": ("damaged", understated_size),
    "many members": ("100,000 files", many_members),
    "many columns": (
        "16,000,000 cells",
        lambda path: write_plain(
            path, repeated(HEADER, b"2025-03-02,81" + b"," * 999 + b"\n", 17_000)
        ),
    ),
    "text that grows when decoded": ("128 MB of text", bytes_that_triple),
    "JSON of many values": (
        "4,000,000 cells or values",
        lambda path: write_plain(path, repeated(b'[{"weight": 81}', b",0", 5_000_000, b"]")),
    ),
    "JSON of long strings": (
        "128 MB of text",
        lambda path: write_zip(path, {"a.json": repeated(b"[", LONG_ENTRY, 14_000, b"{}]")}),
    ),
    "our own export with long notes": (
        "128 MB of text",
        lambda path: write_zip(path, {"a.json": repeated(EXPORT, LONG_ENTRY, 40_000, b"{}]}")}),
    ),
    "many measurements": (
        "300,000 measurements",
        lambda path: write_plain(path, repeated(TAPE_HEADER, TAPE_ROW, 900_000)),
    ),
    "many weigh-ins": (
        "1,000,000 weigh-ins",
        lambda path: write_plain(path, repeated(HEADER, b"2025-03-02,81.4\n", 1_900_000)),
    ),
    "many unreadable rows": (
        "200,000 rows cannot be read",
        lambda path: write_plain(path, repeated(HEADER, b"2025-03-02,heavy\n", 1_900_000)),
    ),
    "many columns of words": (
        "only words",
        lambda path: write_plain(path, repeated(HEADER, b"a b," * 999 + b"\n", 15_000)),
    ),
    "many tables": (
        "too many tables",
        lambda path: write_plain(path, repeated(b"", TWO_TABLES, 400_000)),
    ),
    "large database": ("4 GB when unpacked", large_database),
    "XML of many elements": (
        "8,000,000 cells or values",
        lambda path: write_plain(path, repeated(b"<HealthData>", b"<a/>", 9_000_000)),
    ),
    "large workbook": (
        "256 MB when unpacked",
        lambda path: write_excel(path, repeated(b"<sheetData>", b"<row/>", 45 * MEGABYTE)),
    ),
    "workbook with one long note in every row": ("128 MB of text", one_long_note_in_every_row),
    "workbook of repeated cells": ("16,000,000 cells", repeated_cells),
}
