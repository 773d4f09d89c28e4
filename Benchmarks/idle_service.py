"""Measures the background service while it waits. docs/reference/performance.md has the method."""

import subprocess
import time
from typing import NamedTuple

from window import TEN_YEARS, Diary, WindowBench

IDLE_SECONDS = 600


class ServiceCosts(NamedTuple):
    mib: float
    cpu_seconds: float


def idle_costs(bench: WindowBench) -> ServiceCosts:
    """Returns the highest resident memory, and the CPU time, over ten minutes without a window.

    The service is what is left of a window that was closed. It has a reminder and a sync folder.
    """
    with bench.open(Diary(TEN_YEARS)) as program:
        shared_folder = bench.folder / "shared"
        shared_folder.mkdir(exist_ok=True)
        for words in (
            ["add", "80 kg"],
            ["set", "sync-folder", str(shared_folder)],
            ["set", "reminder", "07:30"],
        ):
            subprocess.run([bench.binary, *words], env=program.env, check=True, capture_output=True)
        program.wait_until_idle()
        program.press_and_wait("ctrl+q", event="service needed")
        program.wait_until_idle(2)

        start = program.cpu_seconds()
        mib = program.resident_mib()
        for _ in range(IDLE_SECONDS):
            time.sleep(1)
            mib = max(mib, program.resident_mib())
        assert program.process.poll() is None, "The service has ended"
        return ServiceCosts(mib, program.cpu_seconds() - start)
