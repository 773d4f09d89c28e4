import pytest
from releases import BINARIES


@pytest.fixture(scope="session", autouse=True)
def both_programs():
    for binary in BINARIES.values():
        assert binary.exists(), f"{binary} is missing. Run `scripts/test compatibility` once."
    released, today = (binary.read_bytes() for binary in BINARIES.values())
    assert released != today, "The released program would be compared with itself."
