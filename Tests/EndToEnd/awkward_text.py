"""Text that is hard to lay out, and a way to put any of it in a diary."""

import datetime
import hashlib

from product import today

NONCHARACTERS = [*range(0xFDD0, 0xFDF0)]
NONCHARACTERS += [plane << 16 | end for plane in range(17) for end in (0xFFFE, 0xFFFF)]
CONTROLS = [*range(0x01, 0x20), *range(0x7F, 0xA0)]
DIRECTION_CONTROLS = [*range(0x2066, 0x206A), *range(0x202A, 0x202F)]

AWKWARD = {
    "noncharacters": "".join(map(chr, NONCHARACTERS)),
    "controls": "".join(map(chr, CONTROLS)),
    "direction controls": "".join(map(chr, DIRECTION_CONTROLS)),
    "accents": "a" + "\u0301" * 60_000,
    "joiners": "a" + "\u200d" * 60_000,
    "variation selectors": "a" + "\ufe0f" * 60_000,
    "one syllable": "\u1100" * 30_000,
    "one word": "x" * 30_000,
    "tabs": "\t" * 9000,
    "line breaks": "-\n" * 15_000,
}
NOTES = {kind: f"before {text} after" for kind, text in AWKWARD.items()}
ENDLESS_NOTE = "before " + "words " * 300_000


def receive_notes(computer, notes, device="laptop"):
    """Syncs one weigh-in a day up to today, of 80 kg, 81 kg and so on, each with a note.

    A sync file is the only way in that puts no limit on a note's length.
    """
    escapes = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})
    null = "\\N"
    first_day = (today() - datetime.date(1970, 1, 1)).days - len(notes) + 1
    lines = ["health-beat sync 1", f"device\t{device.translate(escapes)}"]
    for index, note in enumerate(notes):
        entry_id = index + 1
        stamp = [1000 + index, 7]
        moment = [first_day + index, null, null]
        weigh_in = [(80 + index) * 1000, 0, null, note.translate(escapes)]
        fields = ["entry", entry_id, *stamp, *moment, *weigh_in, *stamp, null, null, 0]
        lines.append("\t".join(map(str, fields)))
    body = "".join(line + "\n" for line in lines).encode()
    checksum = hashlib.sha256(body).hexdigest()

    folder = computer.home / "sync"
    folder.mkdir()
    (folder / "health-beat-1000000000000007.hbsync").write_bytes(
        body + f"end\t{checksum}\n".encode()
    )
    computer.run("set", "sync-folder", folder)
    computer.run("sync")
    assert len(computer.entries()) == len(notes)
