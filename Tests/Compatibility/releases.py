"""The two programs that are compared: the released one, which scripts/test builds, and today's."""

import os
from pathlib import Path

from product import BINARY, ROOT, Computer

COMMIT = Path(__file__).with_name("RELEASED_COMMIT").read_text().strip()
RELEASED_SOURCE = Path(os.environ.get("HEALTH_BEAT_RELEASED", ROOT / ".build/released" / COMMIT))
BINARIES = {"released": RELEASED_SOURCE / ".build/debug/health-beat", "today": Path(BINARY)}


def running(version, home):
    """A computer that runs the "released" program or "today"'s."""
    computer = Computer(home)
    install(version, computer)
    return computer


def install(version, computer):
    """Changes the computer's program, and keeps its diary."""
    computer.binary = str(BINARIES[version])
