"""What was checked, and what went wrong."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from product import Computer

Export = dict[str, Any]
# The members of an export that list things with ids.
LISTS = ["entries", "measurements", "events"]


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)

    def count(self, kind: str, *details: str) -> None:
        self.counts.update([kind, *(f"{kind}, {detail}" for detail in details)])

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        self.failures += other.failures


def export_of(computer: Computer) -> Export | None:
    """The entries, records and settings, or None if the diary is refused."""
    result = computer.run("export", "--format", "json", status=None)
    assert result.returncode in (0, 1), f"export ended with {result.returncode}: {result.stderr}"
    return None if result.returncode else dict(json.loads(result.stdout))
