"""Scales that build their packets from the layouts, and answer as the real ones are said to."""

import datetime
import functools
import operator
import struct
from zoneinfo import ZoneInfo

from product import ZONE

CLOCK, BODY, WEIGHT, USER_CONTROL = "2a2b", "2a9c", "2a9d", "2a9f"
MI_HISTORY = "00002a2f-0000-3512-2118-0009af100700"
UNSET = datetime.datetime(1970, 1, 1, 10, 26, 21)


def full_uuid(uuid):
    return f"0000{uuid}-0000-1000-8000-00805f9b34fb" if len(uuid) == 4 else uuid


def now():
    return datetime.datetime.now(ZoneInfo(ZONE)).replace(tzinfo=None, microsecond=0)


def date_bytes(time):
    return struct.pack("<H5B", *time.timetuple()[:6])


class Scale:
    """The radio sets `notify`, which sends a characteristic's value to the computer."""

    address = "C8:47:8C:12:34:56"
    name = None
    service = None
    characteristics = {}
    # The number that it shows while pairing, if it needs that.
    passkey = None
    is_paired = False

    def __init__(self):
        self.writes = []
        self.notify = None
        self.clock = None

    def subscribed(self, uuid):
        pass

    def read(self, uuid):
        return date_bytes(self.clock or now()) + bytes(3)

    def written(self, uuid, value):
        self.writes.append((uuid, value))
        if uuid == CLOCK:
            self.clock = None
        else:
            self.answer(uuid, value)

    def answer(self, uuid, value):
        pass


class OKOK(Scale):
    address = "A4:C1:38:5B:0E:77"
    name = "Yoda1"

    def packet(self, kilograms, settled=True, count=1):
        data = struct.pack(">HH2xB", round(kilograms * 100), 5000, 0x24 | settled)
        return {
            "manufacturer": {count << 8 | 0xC0: data + bytes.fromhex(self.address.replace(":", ""))}
        }


class MiScale(Scale):
    name = "MI SCALE2"
    service = "181d"
    characteristics = {
        CLOCK: ["read", "write"],
        WEIGHT: ["notify"],
        MI_HISTORY: ["write", "notify"],
    }

    def __init__(self, memory=()):
        super().__init__()
        self.memory = memory
        self.acknowledged = False

    @staticmethod
    def record(kilograms, time, flags=0x22):
        return struct.pack("<BH", flags, round(kilograms * 200)) + date_bytes(time)

    def packet(self, kilograms, settled=True, time=UNSET):
        return {"services": {"181d": self.record(kilograms, time, 0x22 if settled else 0x02)}}

    def answer(self, uuid, value):
        if value == b"\x02":
            records = [self.record(*stored) for stored in self.memory]
            for start in range(0, len(records), 2):
                self.notify(MI_HISTORY, b"".join(records[start : start + 2]))
            self.notify(MI_HISTORY, b"\x03")
        self.acknowledged |= value[0] == 4


class QN(Scale):
    name = "QN-Scale"
    service = "fff0"
    characteristics = {"fff1": ["notify"], "fff2": ["write-without-response"]}

    def __init__(self, kilograms, finishes=True):
        super().__init__()
        self.kilograms = kilograms
        self.finishes = finishes
        self.has_settled = False

    def send(self, opcode, body):
        frame = bytes([opcode, len(body) + 4, 0xFF]) + body
        self.notify("fff1", frame + bytes([sum(frame) % 256]))

    def send_weight(self, kilograms, state, fat=0):
        self.send(0x10, struct.pack(">BBH4xH", 0xFE, state, round(kilograms * 100), fat))

    def subscribed(self, uuid):
        self.send(0x12, bytes(13))

    def answer(self, uuid, value):
        assert value[1:2] + value[-1:] == bytes([len(value), sum(value[:-1]) % 256])
        if value[0] == 0x13:
            self.send(0x14, bytes(7))
        elif value[0] == 0x20:
            self.send(0x21, b"\x01")
        elif value[0] == 0xA0:
            self.send_weight(self.kilograms - 9, state=0)
            self.notify("fff1", b"\x10\x0e\xff")
            self.send_weight(self.kilograms, state=1)
            self.has_settled = True
            for _ in range(2 * self.finishes):
                self.send_weight(self.kilograms, state=2, fat=215)


class Yunmai(Scale):
    name = "YUNMAI-SIGNAL-M1US"
    service = "ffe0"
    characteristics = {"ffe4": ["notify"], "ffe9": ["write"]}

    def __init__(self, kilograms):
        super().__init__()
        self.kilograms = kilograms

    def send(self, kind, body):
        frame = bytes([0x1F, len(body) + 5, kind]) + body
        self.notify("ffe4", b"\x0d" + frame + bytes([functools.reduce(operator.xor, frame)]))

    def answer(self, uuid, value):
        weight = round(self.kilograms * 100)
        self.send(1, struct.pack(">IH", 230, weight - 40))
        self.send(2, struct.pack(">xIIHHH", 234, 1, weight, 500, 2290))


class Beurer(Scale):
    name = "BF720"
    service = "181d"
    passkey = 271828
    characteristics = {
        CLOCK: ["read", "write"],
        WEIGHT: ["indicate"],
        BODY: ["indicate"],
        USER_CONTROL: ["write", "indicate"],
        **{uuid: ["write"] for uuid in ("2a85", "2a8c", "2a8e", "2a99", "0006")},
    }

    def __init__(self, memory=()):
        super().__init__()
        self.memory = memory
        self.codes = []

    def answer(self, uuid, value):
        if uuid != USER_CONTROL:
            return
        if value[0] == 1:
            self.codes.append(value[1:])
            self.notify(USER_CONTROL, bytes([0x20, 1, 1, len(self.codes)]))
        elif self.codes[value[1] - 1 : value[1]] != [value[2:]]:
            self.notify(USER_CONTROL, bytes([0x20, 2, 5]))
        else:
            self.notify(USER_CONTROL, bytes([0x20, 2, 1]))
            for kilograms, time in self.memory:
                steps = round(kilograms * 200)
                self.notify(WEIGHT, struct.pack("<BH", 0x06, steps) + date_bytes(time) + value[1:2])
                # Fat, the share of muscle, and a mass of water that is 55% of the weight.
                self.notify(BODY, struct.pack("<4H", 0x0110, 194, 407, round(steps * 0.55)))
